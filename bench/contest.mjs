// The engine against plain JavaScript and against TensorFlow.js, in whichever runtime imports this.

import * as baseline from "./baseline.mjs";
import * as peer from "./peer.mjs";
import { samples, training } from "./problems.mjs";

const one = (z, y) => ({ input: [z], target: y });
const atlas = (samples, rate, size) => ({ samples, rate, size, extent: 2, tolerance: 1e-4, maxCycles: 1000 });
const pattern3 = [one([0.5, 0.25], [-1, 0.5])];
const plateau = [one([0.5, 0], [0, 0.5]), one([0, 0.5], [-0.5, 0])];

/** Each with whether the peer runs it too: on the others it takes minutes. */
const ATLASES = {
  "1 sample, short races (512²)": [atlas(pattern3, 0.5, 512), true],
  "1 sample, short races (32²)": [atlas(pattern3, 0.5, 32), true],
  "1 sample, long races": [atlas([one([1, 0], [0, 1])], 0.03, 128), true],
  "1 sample, uneven races": [atlas([one([-1, 0], [0.5, 0.5])], 0.95, 192)],
  "2 samples, the plateau": [atlas(plateau, 0.5, 96)],
  "5 samples, unstable rate": [atlas(samples(5, 1), 1.1, 32)],
  "11 samples, to the limit": [atlas(samples(11, 1), 0.2, 20)],
};

const TRAININGS = {
  "3-16-1, 1,000 samples": [training(3, 16, 1000, 1000), true],
  "1-3-1, 4 samples": [training(1, 3, 4, 1000), true],
  "1-3-1, 5 samples": [training(1, 3, 5, 1000)],
  "2-7-1, 37 samples": [training(2, 7, 37, 1000)],
  "16-3-1, 5 samples": [training(16, 3, 5, 1000)],
  "1-64-1, 500 samples": [training(1, 64, 500, 100)],
  "16-64-1, 4 samples": [training(16, 64, 4, 1000)],
  "16-64-1, 10,000 samples": [training(16, 64, 10_000, 10), true],
};

/** The best time of each contender. They take turns, so that a busy moment costs them alike. */
async function contest(contenders) {
  const [best, spent, results] = [contenders.map(() => Infinity), contenders.map(() => 0), []];
  for (let round = 0; round < 12; round++) {
    for (const [index, contender] of contenders.entries()) {
      if (round > 1 && spent[index] > 2500) continue;
      const started = performance.now();
      let calls = 0;
      do {
        results[index] = contender();
        calls += 1;
      } while (performance.now() - started < 20);
      spent[index] += performance.now() - started;
      best[index] = Math.min(best[index], (performance.now() - started) / calls);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return [best, results];
}

/** `slack` is how far the contenders' results may differ: they must have done the same work. */
async function compare(name, contenders, summarise, slack) {
  const [[ours, plain, theirs], results] = await contest(contenders.filter(Boolean));
  const [first, ...others] = results.map((result) => (typeof result === "number" ? result : summarise(result)));
  if (others.some((value) => !(Math.abs(value / first - 1) < slack)))
    throw new Error(`${name}: results differ: ${first}, ${others}`);
  const ratio = (time) => (time ? `${(time / ours).toFixed(1)}×` : "");
  return {
    name,
    "engine, ms": Number(ours.toPrecision(3)),
    "against plain JS": ratio(plain),
    "against TensorFlow.js": ratio(theirs),
  };
}

export async function measure(engine, tf) {
  const rows = [];
  const cycles = ({ complex, real }) => complex.cycles.reduce((sum, count, cell) => sum + count + real.cycles[cell], 0);
  for (const [name, [spec, withPeer]] of Object.entries(ATLASES)) {
    const contenders = [
      () => engine.atlas(spec),
      () => baseline.atlas(spec),
      tf && withPeer && (() => peer.atlas(tf, spec)),
    ];
    rows.push(await compare(`atlas: ${name}`, contenders, cycles, 0.02));
  }
  for (const [name, [spec, withPeer]] of Object.entries(TRAININGS)) {
    const contenders = [
      () => engine.train(spec),
      () => baseline.trainComplex(spec),
      tf && withPeer && (() => peer.train(tf, spec)),
    ];
    rows.push(await compare(`train: ${name}`, contenders, ({ error }) => error, 0.001));
  }
  return rows;
}
