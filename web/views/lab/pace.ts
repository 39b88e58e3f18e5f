import type { Data, Leg, Position } from "../../platform/types.ts";

/** A busy worker cannot be interrupted at once, so no stretch of training should take longer than this. */
const LEG_MS = 40;

/** Sizes the legs of a run by how long the last one took. */
export class Pace {
  cycles = 1;
  msPerCycle = 0;

  readonly #legMs: number;

  constructor(data: Data) {
    // Each leg is sent the samples afresh, so with many of them it must be longer to be worth it.
    this.#legMs = LEG_MS + data.values.length / 5000;
  }

  /** Passes on the result of a leg that goes on from `from`, or from the start. */
  async timed(from: Position | undefined, training: Promise<Leg>): Promise<Leg> {
    const started = performance.now();
    const leg = await training;
    const cycles = (leg.checkpoints.at(-1)?.at.cycle ?? 0) + 1 - (from?.cycle ?? 0);
    this.msPerCycle = (performance.now() - started) / cycles;
    // A leg that its run's end cut short says little about the pace.
    if (leg.next) this.cycles = Math.ceil(Math.min(this.#legMs / this.msPerCycle, 16 * cycles));
    return leg;
  }
}
