// Seeded inputs for the benchmark. They work in Node and in a browser.

export function random(seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
  return (half) => [half * next(), half * next()];
}

const list = (length, make) => Array.from({ length }, make);

export function samples(count, inputs, point = random(7)) {
  return list(count, () => ({ input: list(inputs, () => point(1)), target: point(1) }));
}

/** A complex network on noise, which it cannot fit, so that every cycle is run. */
export function training(inputs, units, count, maxCycles) {
  const point = random(3);
  const w = list(units, () => list(inputs, () => point(0.5)));
  const network = { kind: "complex", w, b: list(units, () => point(0.5)), v: list(units, () => point(0.1)), c: [0, 0] };
  return { network, samples: samples(count, inputs), rate: 0.1 / units, tolerance: 1e-12, maxCycles, update: "batch" };
}
