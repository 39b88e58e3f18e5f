//! What stands between a network and its samples, other than a singular point.

use crate::Complex;
use crate::race::Experiment;
use crate::sample::Sample;
use serde::Serialize;
use std::collections::HashMap;

/// A floor under the error that is smaller than this is rounding.
const ROUNDING: f64 = 1e-7;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Obstacles {
    pub contradiction: Option<Contradiction>,
    /// The lowest error of a real network with one hidden unit, if its targets are not on one line.
    pub off_line: Option<f64>,
    /// What to divide the inputs and the targets by, if they do not suit tanh.
    pub scaling: Option<(f64, f64)>,
}

impl Obstacles {
    pub fn of(Experiment { samples, unseen, networks, .. }: &Experiment) -> Self {
        Self {
            contradiction: contradiction(samples),
            off_line: off_line(samples).filter(|_| networks.real.size() == 1),
            scaling: scaling(samples.iter().chain(unseen)),
        }
    }
}

/// Equal inputs with different targets, which no network can fit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Contradiction {
    /// The two targets of the first such pair.
    pub targets: (Complex, Complex),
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
        pair = pair.or((*target != samples[*first].target).then_some((samples[*first].target, *target)));
        *count += 1.0;
        squares += (target - *mean).norm_sqr() * (*count - 1.0) / *count;
        *mean += (target - *mean) / *count;
    }
    Some(Contradiction { targets: pair?, floor: (squares / samples.len() as f64).sqrt() })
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

/// What to divide the inputs and the targets by to suit tanh, unless they suit it already.
pub fn scaling<'a>(samples: impl IntoIterator<Item = &'a Sample>) -> Option<(f64, f64)> {
    // Powers of ten keep the digits that the visitor knows.
    let divisor = |largest: f64| match largest {
        0.0 | 0.02..=4.0 => 1.0,
        _ => libm::exp10(libm::ceil(libm::log10(largest)).clamp(-300.0, 308.0)),
    };
    let larger = |most: f64, z: &Complex| most.max(z.re.abs()).max(z.im.abs());
    let (inputs, targets) = samples
        .into_iter()
        .fold((0.0, 0.0), |most, s| (s.input.iter().fold(most.0, larger), larger(most.1, &s.target)));
    Some((divisor(inputs), divisor(targets))).filter(|&divisors| divisors != (1.0, 1.0))
}

pub fn scale(samples: &mut [Sample]) {
    let (inputs, targets) = scaling(&*samples).unwrap_or((1.0, 1.0));
    for sample in samples {
        sample.input.iter_mut().for_each(|z| *z /= inputs);
        sample.target /= targets;
    }
}
