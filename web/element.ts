// `argand-race`: defines <argand-race>.

import type { ArgandRaceElement, RaceFinished } from "./stage/element.ts";
import "./stage/stage.ts";

export type { ArgandRaceElement, RaceFinished };

declare global {
  interface HTMLElementTagNameMap {
    "argand-race": ArgandRaceElement;
  }
  interface GlobalEventHandlersEventMap {
    "race-finished": CustomEvent<RaceFinished>;
  }
}
