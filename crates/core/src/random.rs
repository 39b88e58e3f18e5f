//! Seeded randomness that is the same on every platform.

use crate::Complex;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

pub struct Random(SplitMix64);

impl Random {
    /// Each (seed, stream) is a sequence of its own, and costs nothing to start.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(SplitMix64::seed_from_u64(u64::from(seed) << 32 | u64::from(stream)))
    }

    /// Both parts uniform within ±`half`.
    #[inline]
    pub fn square(&mut self, half: f64) -> Complex {
        let mut part = || half * (2.0 * self.0.random::<f64>() - 1.0);
        Complex::new(part(), part())
    }

    /// Circular Gaussian noise with E|z|² = `variance`.
    pub fn noise(&mut self, variance: f64) -> Complex {
        let radius = (-variance * libm::log(1.0 - self.0.random::<f64>())).sqrt();
        polar(radius, std::f64::consts::TAU * self.0.random::<f64>())
    }
}

/// With `libm`, since a platform's sine and cosine vary in their last bit.
pub fn polar(radius: f64, angle: f64) -> Complex {
    Complex::new(radius * libm::cos(angle), radius * libm::sin(angle))
}
