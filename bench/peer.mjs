// The same work in TensorFlow.js, at its best: its wasm backend, whole arrays at once, gradients written
// by hand, and float32, which is all that it has.

/** Returns the total number of cycles, as the atlas of one sample counts them. */
export function atlas(tf, { samples, rate, tolerance, maxCycles, size, extent }) {
  const { add, sub, mul, tanh, square } = tf;
  const [[zr, zi], [yr, yi]] = [samples[0].input[0], samples[0].target];
  const at = (index) => extent * ((2 * index + 1) / size - 1);
  const grid = (value) => tf.tensor1d(Float32Array.from({ length: size * size }, (_, cell) => value(cell)));
  const dot = (a, b, c, d) => add(mul(a, b), mul(c, d));
  const cross = (a, b, c, d) => sub(mul(a, b), mul(c, d));

  const complex = ([wr, wi, br, bi, vr, vi, cr, ci]) => {
    const [hr, hi] = [tanh(add(cross(wr, zr, wi, zi), br)), tanh(add(dot(wr, zi, wi, zr), bi))];
    const [dr, di] = [sub(yr, add(cross(vr, hr, vi, hi), cr)), sub(yi, add(dot(vr, hi, vi, hr), ci))];
    const [er, ei] = [mul(sub(1, square(hr)), dot(vr, dr, vi, di)), mul(sub(1, square(hi)), cross(vr, di, vi, dr))];
    return [dot(er, zr, ei, zi), cross(ei, zr, er, zi), er, ei, dot(dr, hr, di, hi), cross(di, hr, dr, hi), dr, di];
  };
  const real = ([wr, wi, b, vr, vi, cr, ci]) => {
    const h = tanh(add(dot(wr, zr, wi, zi), b));
    const [dr, di] = [sub(yr, add(mul(vr, h), cr)), sub(yi, add(mul(vi, h), ci))];
    const e = mul(sub(1, square(h)), dot(vr, dr, vi, di));
    return [mul(e, zr), mul(e, zi), e, mul(dr, h), mul(di, h), dr, di];
  };
  const race = (descent, rest) => {
    const w = [grid((cell) => at(cell % size)), grid((cell) => at(Math.floor(cell / size)))];
    let state = [grid(() => 1), ...w, ...rest.map((value) => grid(() => value))];
    let total = 0;
    for (let cycle = 0, running = 1; running > 0 && cycle < maxCycles; cycle++) {
      const next = tf.tidy(() => {
        const [busy, ...weights] = state;
        const steps = descent(weights);
        const [dr, di] = steps.slice(-2);
        const still = mul(busy, tf.cast(tf.greater(dot(dr, dr, di, di), tolerance ** 2), "float32"));
        running = tf.sum(still).dataSync()[0];
        return [still, ...weights.map((weight, index) => add(weight, mul(steps[index], rate)))];
      });
      tf.dispose(state);
      [state, total] = [next, total + running];
    }
    tf.dispose(state);
    return total;
  };
  return race(complex, [0.5, 0.5, 1e-5, 1e-5, 0, 0]) + race(real, [0.5, 1e-5, 1e-5, 0, 0]);
}

/** Returns the error after `maxCycles` batch cycles of a complex network. */
export function train(tf, { network, samples, rate, maxCycles }) {
  const { add, sub, mul, matMul, tanh, square } = tf;
  // Each complex matrix is a pair of real ones.
  const pair = (rows) => [0, 1].map((part) => tf.tensor2d(rows.map((row) => row.map((z) => z[part]))));
  const times = ([a, b], [c, d]) => [sub(matMul(a, c), matMul(b, d)), add(matMul(a, d), matMul(b, c))];
  const conjTimes = ([a, b], [c, d]) => [
    add(matMul(a, c, true), matMul(b, d, true)),
    sub(matMul(a, d, true), matMul(b, c, true)),
  ];
  const timesConj = ([a, b], [c, d]) => [
    add(matMul(a, c, false, true), matMul(b, d, false, true)),
    sub(matMul(b, c, false, true), matMul(a, d, false, true)),
  ];
  const [x, y] = [pair(samples.map(({ input }) => [...input, [1, 0]])), pair(samples.map(({ target }) => [target]))];
  const columns = [...network.w[0].map((_, input) => network.w.map((unit) => unit[input])), network.b];
  let weights = [...pair(columns), ...pair(network.v.map((v) => [v])), ...pair([[network.c]])];
  let error;
  for (let cycle = 0; cycle <= maxCycles; cycle++) {
    const next = tf.tidy(() => {
      const [w, v, c] = [0, 2, 4].map((first) => weights.slice(first, first + 2));
      const h = times(x, w).map((u) => tanh(u));
      const delta = times(h, v).map((f, part) => sub(y[part], add(f, c[part])));
      error = Math.sqrt(tf.mean(add(square(delta[0]), square(delta[1]))).dataSync()[0]);
      const e = timesConj(delta, v).map((back, part) => mul(back, sub(1, square(h[part]))));
      const steps = [...conjTimes(x, e), ...conjTimes(h, delta), ...delta.map((part) => tf.sum(part))];
      return weights.map((weight, index) => add(weight, mul(steps[index], rate / samples.length)));
    });
    tf.dispose(weights);
    weights = next;
  }
  tf.dispose([weights, x, y]);
  return error;
}
