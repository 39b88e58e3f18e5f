//! What stands between a network and its samples, other than a singular point.

use crate::Complex;
use crate::sample::Sample;
use serde::Serialize;
use std::collections::HashMap;

/// A floor under the error that is smaller than this is rounding.
const ROUNDING: f64 = 1e-7;

/// Equal inputs with different targets, which no network can fit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Contradiction {
    /// The first such pair, counted from 0.
    pub samples: (usize, usize),
    /// The lowest error that any function reaches.
    pub floor: f64,
}

pub fn contradiction(samples: &[Sample]) -> Option<Contradiction> {
    let mut groups: HashMap<Vec<[u64; 2]>, (usize, f64, Complex)> = HashMap::with_capacity(samples.len());
    let (mut pair, mut squares) = (None, 0.0);
    for (index, Sample { input, target }) in samples.iter().enumerate() {
        // Adding 0 makes −0 and 0 one key.
        let key = input.iter().map(|z| [z.re, z.im].map(|part| (part + 0.0).to_bits())).collect();
        let (first, count, mean) = groups.entry(key).or_insert((index, 0.0, *target));
        pair = pair.or((*target != samples[*first].target).then_some((*first, index)));
        *count += 1.0;
        squares += (target - *mean).norm_sqr() * (*count - 1.0) / *count;
        *mean += (target - *mean) / *count;
    }
    Some(Contradiction { samples: pair?, floor: (squares / samples.len() as f64).sqrt() })
}

/// A real network with one hidden unit has all its outputs on one line. Returns the targets' root mean
/// square distance from the nearest line, unless they lie on it.
pub fn off_line(samples: &[Sample]) -> Option<f64> {
    let count = samples.len() as f64;
    let mean = samples.iter().map(|s| s.target).sum::<Complex>() / count;
    let offsets = || samples.iter().map(|s| s.target - mean);
    let spread = offsets().map(|z| z.norm_sqr()).sum::<f64>() / count;
    let elongation = crate::modulus(offsets().map(|z| z * z).sum::<Complex>() / count);
    let floor = ((spread - elongation) / 2.0).sqrt();
    (floor > ROUNDING * spread.sqrt()).then_some(floor)
}

/// The largest part among the inputs and among the targets.
fn largest(samples: &[Sample]) -> (f64, f64) {
    let part = |most: f64, z: &Complex| most.max(z.re.abs()).max(z.im.abs());
    (samples.iter().flat_map(|s| &s.input).fold(0.0, part), samples.iter().map(|s| &s.target).fold(0.0, part))
}

/// What to divide the inputs and the targets by to suit tanh, unless they suit it already.
pub fn scaling(samples: &[Sample]) -> Option<(f64, f64)> {
    // Powers of ten keep the digits that the visitor knows.
    let divisor = |largest: f64| match largest {
        0.0 | 0.02..=4.0 => 1.0,
        _ => libm::exp10(libm::ceil(libm::log10(largest)).clamp(-300.0, 308.0)),
    };
    let (inputs, targets) = largest(samples);
    Some((divisor(inputs), divisor(targets))).filter(|&divisors| divisors != (1.0, 1.0))
}

pub fn scale(samples: &mut [Sample]) {
    let (inputs, targets) = scaling(samples).unwrap_or((1.0, 1.0));
    for sample in samples {
        sample.input.iter_mut().for_each(|z| *z /= inputs);
        sample.target /= targets;
    }
}
