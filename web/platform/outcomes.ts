import type { Outcome } from "./types.ts";

/** The names of the codes in an atlas's `outcome`. */
export const OUTCOMES: readonly Outcome[] = ["converged", "diverged", "out-of-cycles"];
