//! A number that is one `f64` or several. Every operation gives the same bits in each lane as it does
//! on a lone `f64`, on every platform: nothing here is fused or approximate.

use std::ops::{Add, BitAnd, Div, Mul, Sub};
use wide::{f64x4, f64x8};

pub trait Lanes:
    Copy + Default + From<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Mask: Copy + BitAnd<Output = Self::Mask>;

    fn below(self, other: Self) -> Self::Mask;
    fn at_most(self, other: Self) -> Self::Mask;
    /// The smaller of the two, or NaN if `self` is NaN.
    fn capped(self, cap: Self) -> Self;
    fn magnitude(self) -> Self;
    /// `self`, which is not negative, with the sign of `other`.
    fn signed_as(self, other: Self) -> Self;
    /// Reads the lowest eleven bits as a biased exponent.
    fn power_of_two(self) -> Self;

    /// The start of a sum. Adding −0, unlike adding 0, changes no number, so the compiler can drop it.
    #[inline(always)]
    fn nothing() -> Self {
        Self::from(-0.0)
    }
}

#[rustfmt::skip]
impl Lanes for f64 {
    type Mask = bool;

    #[inline(always)] fn below(self, other: Self) -> bool { self < other }
    #[inline(always)] fn at_most(self, other: Self) -> bool { self <= other }
    #[inline(always)] fn capped(self, cap: Self) -> Self { if cap < self { cap } else { self } }
    #[inline(always)] fn magnitude(self) -> Self { self.abs() }
    #[inline(always)] fn signed_as(self, other: Self) -> Self { self.copysign(other) }
    #[inline(always)] fn power_of_two(self) -> Self { f64::from_bits(self.to_bits() << 52) }
}

macro_rules! wide_lanes {
    ($($lanes:ty),*) => {$(
        impl Lanes for $lanes {
            type Mask = Self;

            #[inline(always)] fn below(self, other: Self) -> Self { self.simd_lt(other) }
            #[inline(always)] fn at_most(self, other: Self) -> Self { self.simd_le(other) }
            // Not `fast_min`, which treats NaN differently natively and in wasm.
            #[inline(always)] fn capped(self, cap: Self) -> Self { cap.simd_lt(self).select(cap, self) }
            #[inline(always)] fn magnitude(self) -> Self { self.abs() }
            #[inline(always)] fn signed_as(self, other: Self) -> Self { self | (other & Self::nothing()) }
            #[inline(always)] fn power_of_two(self) -> Self { Self::from_bits(self.to_bits() << 52u32) }
        }
    )*};
}

wide_lanes!(f64x4, f64x8);
