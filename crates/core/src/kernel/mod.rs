//! The training step, written once for races, sweeps and large networks.
//!
//! It is generic over the [`Arithmetic`] of a hidden unit (complex or real) and over the number: one
//! `f64`, or several [`Lanes`] of them. Where a caller's sizes are constants, inlining removes the loops.
//!
//! Weights lie flat: `w₁ … w_L, b, v` for each hidden unit, then `c`. Samples lie flat: `z₁ … z_L, y`.

mod arithmetic;
mod lanes;
mod pair;
mod tanh;

pub use arithmetic::{Arithmetic, ComplexUnit, RealUnit};
pub use lanes::{Lanes, Pack};
pub use pair::Pair;
pub use tanh::tanh;

/// The output for one input. Leaves each unit's h in `hidden`.
#[inline(always)]
pub fn forward<A: Arithmetic, W: Lanes, N: Lanes + From<W>>(
    weights: &[Pair<W>],
    input: &[Pair<N>],
    hidden: &mut [A::Signal<N>],
) -> Pair<N> {
    let inputs = input.len();
    let mut output = weights[weights.len() - 1].widen();
    for (unit, h) in weights.chunks_exact(inputs + 2).zip(hidden) {
        let mut u = A::bias(unit[inputs].widen());
        for (w, &z) in unit.iter().zip(input) {
            u = u + A::weigh(w.widen(), z);
        }
        *h = A::activate(u);
        output += A::emit(unit[inputs + 1].widen(), *h);
    }
    output
}

/// Adds each weight's update to `change`. `delta` is ε·δ, for δ = y − f: every update is linear in it.
#[inline(always)]
fn backward<A: Arithmetic, W: Lanes, N: Lanes + From<W>>(
    weights: &[Pair<W>],
    input: &[Pair<N>],
    hidden: &[A::Signal<N>],
    delta: Pair<N>,
    change: &mut [Pair<N>],
) {
    let inputs = input.len();
    change[change.len() - 1] += delta;
    let units = weights.chunks_exact(inputs + 2).zip(change.chunks_exact_mut(inputs + 2));
    for ((unit, change), &h) in units.zip(hidden) {
        let e = A::blame(unit[inputs + 1].widen(), h, delta);
        for (w, &z) in change.iter_mut().zip(input) {
            *w += A::for_w(e, z);
        }
        change[inputs] += A::for_b(e);
        change[inputs + 1] += A::for_v(delta, h);
    }
}

/// Samples laid out for [`pass`].
#[derive(Clone, Copy)]
pub struct Rows<'a, N> {
    pub values: &'a [Pair<N>],
    pub inputs: usize,
    /// 1 in the lanes of the last row that hold a sample, 0 in its padding.
    pub filled: N,
}

impl<'a, N: Lanes> Rows<'a, N> {
    #[inline(always)]
    pub fn full(values: &'a [Pair<N>], inputs: usize) -> Self {
        Self { values, inputs, filled: N::from(1.0) }
    }
}

/// Returns Σ|δ|² over the rows, and leaves the sum of their updates at rate `step` in `change`.
#[inline(always)]
pub fn pass<A: Arithmetic, W: Lanes, N: Lanes + From<W>>(
    weights: &[Pair<W>],
    rows: Rows<N>,
    step: f64,
    hidden: &mut [A::Signal<N>],
    change: &mut [Pair<N>],
) -> N {
    change.fill(Pair::nothing());
    let mut squares = N::nothing();
    let mut rest = rows.values;
    while let Some((row, later)) = rest.split_at_checked(rows.inputs + 1) {
        let input = &row[..rows.inputs];
        let mut delta = row[rows.inputs] - forward::<A, W, N>(weights, input, hidden);
        if later.is_empty() {
            delta = delta * rows.filled;
        }
        delta = Pair::new(delta.re.abreast(), delta.im.abreast());
        squares = squares + delta.norm_sqr();
        backward::<A, W, N>(weights, input, hidden, delta * step.into(), change);
        rest = later;
    }
    squares
}

#[inline(always)]
pub fn apply<N: Lanes>(weights: &mut [Pair<N>], change: impl IntoIterator<Item = Pair<N>>) {
    for (weight, change) in weights.iter_mut().zip(change) {
        *weight += change;
    }
}

/// The squared distance from the singular point v = 0.
#[inline(always)]
pub fn distance_sqr<N: Lanes>(weights: &[Pair<N>], inputs: usize) -> N {
    weights.chunks_exact(inputs + 2).fold(N::nothing(), |sum, unit| sum + unit[inputs + 1].norm_sqr())
}
