// What the paper says, each beside the value computed for it.

import type { Heat, Paper } from "../../platform/types.ts";

export interface Claim {
  says: string;
  found: string;
  holds: boolean;
}

export function claims({ heats, ratio, fastestStarred, slowestUnstarred, farther, level, nearer }: Paper): Claim[] {
  const [one, two, three] = heats as [Heat, Heat, Heat];
  const about = (value: number | undefined): boolean => value?.toFixed(1) === "1.4";
  const stars = ({ average }: Heat): string => `${average.complex.stayed} and ${average.real.stayed}`;
  const starsOnThree = three.average.complex.stayed + three.average.real.stayed;
  return [
    {
      says: "The complex network is about 1.4 times as fast on average, and on pattern 3.",
      found: `${ratio?.toFixed(2)} on average, and ${three.ratio?.toFixed(2)} on pattern 3.`,
      holds: about(ratio) && about(three.ratio),
    },
    {
      says: "On patterns 1 and 2, one complex and three real runs stay at the singular point (we read: on each).",
      found: `${stars(one)} on pattern 1; ${stars(two)} on pattern 2.`,
      holds: [one, two].every((heat) => stars(heat) === "1 and 3"),
    },
    {
      says: "Those runs are uniformly slow, and pattern 3 has none.",
      found: `They take ${fastestStarred} cycles or more, the others on those patterns ${slowestUnstarred} at most. Pattern 3 has ${starsOnThree || "none"}.`,
      holds: (fastestStarred ?? 0) > (slowestUnstarred ?? 0) && starsOnThree === 0,
    },
    {
      says: "After one cycle, the complex v is farther from the singular point in every case.",
      found: `Farther in ${farther} of ${farther + level + nearer}, level to four decimals in ${level}, nearer in ${nearer || "none"}.`,
      holds: level + nearer === 0,
    },
  ];
}
