// `argand-race/engine`: the maths, with no DOM, for Node and browsers.

import { flatten, unflatten } from "./platform/flat.ts";
import { loadFull } from "./platform/inlined.ts";
import type {
  AtlasSpec,
  CensusReport,
  CensusSpec,
  Grid,
  Outcome,
  Sample,
  Sides,
  Trained,
  TrainSpec,
} from "./platform/types.ts";

export { OUTCOMES } from "./platform/outcomes.ts";
export type { Complex, Weights } from "./platform/types.ts";
export type { AtlasSpec, CensusReport, CensusSpec, Grid, Outcome, Sample, Trained, TrainSpec };

/** Every call runs on the calling thread, and throws an `Error` that names the field of any bad input. */
export interface Engine {
  /** Trains one network until it converges, diverges or runs out of cycles. */
  train(spec: TrainSpec): Trained;
  /** Races the 1-1-1 and the 2-1-2 network from every starting w on a grid. */
  atlas(spec: AtlasSpec): Sides<Grid>;
  /** Races the complex network, the real one and the twin on random one-sample problems. */
  census(spec: CensusSpec): CensusReport;
  /** Reads samples as spreadsheets, NumPy, pandas, MATLAB and Julia write them, or as people type them. */
  readSamples(text: string): Sample[];
}

export async function loadEngine(): Promise<Engine> {
  const wasm = await loadFull();
  const limits = wasm.limits();
  return {
    train(spec) {
      const samples = flatten(spec?.samples, limits);
      return wasm.train(samples ? { ...spec, samples: [] } : spec, samples);
    },
    atlas: wasm.atlas,
    census: wasm.census,
    readSamples: (text) => unflatten(wasm.readData(text)),
  };
}
