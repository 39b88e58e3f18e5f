import type { Verdict } from "../platform/types.ts";

/** The `detail` of a `race-finished` event. */
export type RaceFinished = Verdict;

/** What a program may use of `<argand-race>`. Its attributes are the settings of a link. */
export interface ArgandRaceElement extends HTMLElement {
  play(): void;
  pause(): void;
  /** Pauses on this cycle. */
  seek(cycle: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "argand-race": ArgandRaceElement;
  }
  interface GlobalEventHandlersEventMap {
    "race-finished": CustomEvent<RaceFinished>;
  }
}
