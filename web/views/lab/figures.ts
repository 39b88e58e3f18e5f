// The figures that the lab adds to a race.

import type { Figure, LegendEntry, Plate } from "../../parts/figure.ts";
import { count, significant } from "../../parts/format.ts";
import { KINDS, LINES, NAMES } from "../../parts/words.ts";
import type { Kind, Problem } from "../../platform/types.ts";
import type { Training } from "./training.ts";

export function fitFigure({ racing, link }: Training, kind: Kind, position = racing.playback.position): Figure {
  const moment = racing.race.moment(kind, Math.floor(position));
  const unseen = moment?.unseen === undefined ? "" : `; on unseen samples ${significant(moment.unseen, 2)}`;
  return {
    name: "plane",
    title: `${NAMES[kind]}: its outputs`,
    tone: kind,
    caption: moment ? `Error ${significant(moment.error, 2)}${unseen}.` : "",
    description: `The ${kind} network’s outputs beside their targets at cycle ${count(moment?.cycle ?? 0)}.`,
    state: [racing.race, moment?.cycle],
    draw: (room) => racing.race.fit(link, kind, Math.floor(position), room),
  };
}

export function unitsFigure({ racing }: Training, kind: Kind): Figure {
  const { position } = racing.playback;
  return {
    name: "units",
    title: `${NAMES[kind]}: |v| of each hidden unit`,
    tone: kind,
    description: `The size of each output weight of the ${kind} network against the cycle.`,
    state: racing.state(Math.floor(position)),
    draw: (room) => racing.race.units(kind, position, room),
  };
}

export function fitLegend(problem: Problem): LegendEntry[] {
  const mapped = problem === "rotation" || problem === "mirror";
  return [
    { mark: "hollow", tone: "text", text: "targets" },
    ...KINDS.map((kind): LegendEntry => ({ mark: "marker", tone: kind, text: `${kind} outputs` })),
    ...(mapped ? [{ mark: "dashes", tone: "text", text: "where the letter should go" } as const] : []),
  ];
}

export function errorLegend({ outline }: Training): LegendEntry[] {
  return outline.unseen > 0 ? [...LINES, { mark: "band", tone: "text", text: "error on unseen samples" }] : LINES;
}

export function racePlate(training: Training, problem: Problem, position: number): Plate {
  const { racing } = training;
  const sides = KINDS.map((kind) => fitFigure(training, kind, position));
  return racing.racePlate(position, sides, fitLegend(problem), () =>
    racing.table({
      error: (moment) => moment.error,
      "unseen error": (moment) => moment.unseen,
      "|v|": (moment) => moment.distance,
    }),
  );
}

export function unitsPlate(training: Training): Plate {
  return {
    name: "units",
    title: "How each hidden unit leaves the singular point",
    legend: [],
    rows: [{ height: 340, figures: KINDS.map((kind) => unitsFigure(training, kind)) }],
    table: () => training.racing.table({ "|v| of all units": (moment) => moment.distance }),
  };
}
