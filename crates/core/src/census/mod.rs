//! One-sample problems that nobody chose, raced by the complex network, the real one and the twin.

mod report;
mod tally;

pub use report::{Best, CensusReport, Curve, Duel, Interval, RATES, Record, Stop};
pub use tally::{Counts, HISTOGRAM, Pairing, Tally, Trio};

use crate::error::{Result, require};
use crate::kernel::{Arithmetic, ComplexUnit, Pair, RealUnit};
use crate::network::{twin_b_v, twin_w};
use crate::random::Random;
use crate::rules::{Finish, Rules};
use crate::settings::Settings;
use crate::sweep::{self, CHUNK};
use crate::{Complex, limits, presets};
use serde::Deserialize;
use std::ops::Range;

/// What `engine.census` takes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CensusSpec {
    pub count: u32,
    pub seed: u32,
    pub rate: f64,
    #[serde(default = "presets::near", deserialize_with = "crate::pairs::one")]
    pub v: Complex,
    #[serde(default = "presets::tolerance")]
    pub tolerance: f64,
    #[serde(default = "presets::max_cycles")]
    pub max_cycles: u32,
}

/// A sample z → y and a start w, b, with every part uniform in [−1, 1].
#[derive(Debug, Clone, Copy)]
pub struct Draw {
    pub z: Complex,
    pub y: Complex,
    pub w: Complex,
    pub b: Complex,
}

impl Draw {
    pub fn new(seed: u32, index: u32) -> Self {
        let mut random = Random::new(seed, index);
        let mut next = || random.square(1.0);
        Self { z: next(), y: next(), w: next(), b: next() }
    }
}

impl Settings {
    pub fn census(&self) -> CensusSpec {
        let Rules { rate, tolerance, max_cycles } = self.rules();
        CensusSpec { count: self.count, seed: self.seed, rate, v: self.v, tolerance, max_cycles }
    }
}

impl CensusSpec {
    fn rules(&self) -> Rules {
        Rules { rate: self.rate, tolerance: self.tolerance, max_cycles: self.max_cycles }
    }

    pub fn check(&self) -> Result<()> {
        self.rules().check()?;
        let sized = (1..=limits::CENSUS_COUNT).contains(&self.count);
        require(sized, "count", format_args!("must be from 1 to {}", limits::CENSUS_COUNT))?;
        require(self.v.is_finite(), "v", format_args!("must be finite"))
    }

    /// Races the problems with these indices. Tallies of any split add up to the tally of the whole.
    pub fn tally(&self, problems: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        for first in problems.clone().step_by(CHUNK as usize) {
            let draws: Vec<_> =
                (first..problems.end.min(first + CHUNK)).map(|i| Draw::new(self.seed, i)).collect();
            let single = |w, b| [w, b, self.v, Complex::ZERO];
            let twin = |w, b| {
                let (w, (b, v)) = (twin_w(w), twin_b_v(b, self.v));
                [w[0], b[0], v[0], w[1], b[1], v[1], Complex::ZERO]
            };
            tally.count(&Trio {
                complex: self.race::<ComplexUnit, 1, 4>(&draws, single),
                real: self.race::<RealUnit, 1, 4>(&draws, single),
                twin: self.race::<RealUnit, 2, 7>(&draws, twin),
            });
        }
        tally
    }

    /// `weights` makes a network from a problem's w and b.
    fn race<A: Arithmetic, const UNITS: usize, const WEIGHTS: usize>(
        &self,
        draws: &[Draw],
        weights: impl Fn(Complex, Complex) -> [Complex; WEIGHTS],
    ) -> Vec<Finish> {
        let start = |&Draw { z, y, w, b }: &Draw| (weights(w, b), [z, y]);
        sweep::sweep::<A, _, UNITS, WEIGHTS, 2>(self.rules(), [Pair::default(); 2], draws, start)
    }
}
