// Samples that are too many for the address, kept for each step of this tab's history and across a reload.

/** No browser remembers more steps. */
const MOST_STEPS = 100;
const MOST_CHARACTERS = 100e6;
/** Session storage ends with the tab, so nothing stays behind on a shared computer. */
const STORED = { steps: "argand-race/steps", data: "argand-race/data" };

export class KeptSamples {
  /** Whether closing the tab would lose samples that were not saved to a file. */
  unsaved = false;
  /** The most recently used comes last. */
  readonly #steps = new Map<number, string>();

  constructor() {
    withStorage((storage) => {
      const [steps, data] = [storage.getItem(STORED.steps), storage.getItem(STORED.data)];
      if (steps && data) for (const step of steps.split(",")) this.keep(Number(step), data);
    });
    // A phone may discard a hidden tab without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#store());
  }

  keep(step: number, data: string): void {
    const steps = this.#steps;
    this.unsaved ||= ![...steps.values()].includes(data);
    steps.delete(step);
    steps.set(step, data);
    for (const [old, text] of steps) {
      if (steps.size > MOST_STEPS) steps.delete(old);
      else if (this.#characters() <= MOST_CHARACTERS) break;
      else if (text !== data) steps.delete(old);
    }
  }

  /** Steps with the same samples share one string. */
  #characters(): number {
    return [...new Set(this.#steps.values())].reduce((sum, text) => sum + text.length, 0);
  }

  recall(step: number): string | undefined {
    const data = this.#steps.get(step);
    if (data !== undefined) this.keep(step, data);
    return data;
  }

  #store(): void {
    const data = [...this.#steps.values()].at(-1);
    if (data === undefined) return;
    const steps = [...this.#steps].filter(([, text]) => text === data).map(([step]) => step);
    withStorage((storage) => {
      // In this order, samples that do not fit leave no step pointing at older ones.
      storage.removeItem(STORED.steps);
      storage.setItem(STORED.data, data);
      storage.setItem(STORED.steps, steps.join());
    });
  }
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // It is full, or forbidden in a sandbox. The page still asks before unsaved samples go.
  }
}
