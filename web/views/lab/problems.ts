// What the lab says about its problems.

import { complex, significant } from "../../parts/format.ts";
import type { Obstacles, Problem } from "../../platform/types.ts";

export const PROBLEMS: Record<Problem, { name: string; watch: string }> = {
  rotation: {
    name: "Rotation",
    watch: "Both learn a quarter turn from points on one line. Watch which of them also turns the rest of the plane.",
  },
  mirror: {
    name: "Mirror",
    watch: "Reflect the plane. A complex weight can only turn and stretch, so watch the real network’s advantage.",
  },
  xor: { name: "Complex XOR", watch: "Four corners that no straight map can fit. Watch the grid fold." },
  plateau: {
    name: "Plateau",
    watch:
      "Two samples and one hidden unit. From cases 2 and 6, watch the real network wait while its unit cannot tell them apart.",
  },
  amplifier: {
    name: "Power amplifier",
    watch:
      "Imitate an amplifier that squeezes and twists a 16-point signal (Saleh’s model). Watch the long, slow tail of both errors.",
  },
  equaliser: {
    name: "Channel equaliser",
    watch: "Recover four symbols from three noisy, echoing readings. Watch the cloud of outputs split into four.",
  },
  own: {
    name: "Your own data",
    watch: "Drag the points, edit the table, paste, or drop a file. Nothing leaves your browser.",
  },
};

/** The cases in which no fit exists. */
export function impossibilities({ contradiction, offLine }: Obstacles): string[] {
  const floor = (error: number): string =>
    `error cannot fall below ${significant(error)}. That is not a singular point.`;
  return [
    contradiction &&
      `No network can fit these samples: equal inputs have different targets (${contradiction.targets.map((z) => complex(z, 6)).join(" and ")}), so the ${floor(contradiction.floor)}`,
    offLine &&
      `The real network cannot fit these targets: with one hidden unit its outputs lie on one line, and the targets do not, so its ${floor(offLine)}`,
  ].filter((text) => typeof text === "string");
}
