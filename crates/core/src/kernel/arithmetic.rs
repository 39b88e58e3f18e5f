//! All that differs between a complex hidden unit and a real one.

use super::{Lanes, Pair, tanh};
use std::ops::Add;

pub trait Arithmetic {
    /// What a hidden unit carries: a complex number or a real one.
    type Signal<N: Lanes>: Copy + Default + Add<Output = Self::Signal<N>>;

    fn bias<N: Lanes>(b: Pair<N>) -> Self::Signal<N>;
    /// One input's share of the net input u.
    fn weigh<N: Lanes>(w: Pair<N>, z: Pair<N>) -> Self::Signal<N>;
    fn activate<N: Lanes>(u: Self::Signal<N>) -> Self::Signal<N>;
    /// The unit's share of the output.
    fn emit<N: Lanes>(v: Pair<N>, h: Self::Signal<N>) -> Pair<N>;
    /// e: the error δ, carried back through v and the activation.
    fn blame<N: Lanes>(v: Pair<N>, h: Self::Signal<N>, delta: Pair<N>) -> Self::Signal<N>;
    fn for_v<N: Lanes>(delta: Pair<N>, h: Self::Signal<N>) -> Pair<N>;
    fn for_w<N: Lanes>(e: Self::Signal<N>, z: Pair<N>) -> Pair<N>;
    /// The signal as a pair, which is also b's update when the signal is e.
    fn for_b<N: Lanes>(e: Self::Signal<N>) -> Pair<N>;
}

#[inline(always)]
fn slope<N: Lanes>(h: N) -> N {
    N::from(1.0) - h * h
}

pub struct ComplexUnit;

#[rustfmt::skip]
impl Arithmetic for ComplexUnit {
    type Signal<N: Lanes> = Pair<N>;

    #[inline(always)] fn bias<N: Lanes>(b: Pair<N>) -> Pair<N> { b }
    #[inline(always)] fn weigh<N: Lanes>(w: Pair<N>, z: Pair<N>) -> Pair<N> { w.times(z) }
    #[inline(always)] fn activate<N: Lanes>(u: Pair<N>) -> Pair<N> { Pair::new(tanh(u.re), tanh(u.im)) }
    #[inline(always)] fn emit<N: Lanes>(v: Pair<N>, h: Pair<N>) -> Pair<N> { v.times(h) }
    #[inline(always)] fn blame<N: Lanes>(v: Pair<N>, h: Pair<N>, delta: Pair<N>) -> Pair<N> {
        let back = delta.times_conj(v);
        Pair::new(slope(h.re) * back.re, slope(h.im) * back.im)
    }
    #[inline(always)] fn for_v<N: Lanes>(delta: Pair<N>, h: Pair<N>) -> Pair<N> { delta.times_conj(h) }
    #[inline(always)] fn for_w<N: Lanes>(e: Pair<N>, z: Pair<N>) -> Pair<N> { e.times_conj(z) }
    #[inline(always)] fn for_b<N: Lanes>(e: Pair<N>) -> Pair<N> { e }
}

/// Its w and v are pairs of real weights, and its b has no imaginary part.
pub struct RealUnit;

#[rustfmt::skip]
impl Arithmetic for RealUnit {
    type Signal<N: Lanes> = N;

    #[inline(always)] fn bias<N: Lanes>(b: Pair<N>) -> N { b.re }
    #[inline(always)] fn weigh<N: Lanes>(w: Pair<N>, z: Pair<N>) -> N { w.dot(z) }
    #[inline(always)] fn activate<N: Lanes>(u: N) -> N { tanh(u) }
    #[inline(always)] fn emit<N: Lanes>(v: Pair<N>, h: N) -> Pair<N> { v * h }
    #[inline(always)] fn blame<N: Lanes>(v: Pair<N>, h: N, delta: Pair<N>) -> N { slope(h) * delta.dot(v) }
    #[inline(always)] fn for_v<N: Lanes>(delta: Pair<N>, h: N) -> Pair<N> { delta * h }
    #[inline(always)] fn for_w<N: Lanes>(e: N, z: Pair<N>) -> Pair<N> { z * e }
    #[inline(always)] fn for_b<N: Lanes>(e: N) -> Pair<N> { Pair::new(e, N::nothing()) }
}
