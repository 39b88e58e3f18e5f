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
use crate::sweep::{self, gather};
use crate::{Complex, limits, presets};
use serde::Deserialize;
use std::ops::Range;

/// Problems are made and raced this many at a time, so memory does not grow with the count.
const CHUNK: u32 = 1024;

/// What `engine.census` takes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CensusSpec {
    pub count: u32,
    pub seed: u32,
    pub rate: f64,
    #[serde(default = "presets::near")]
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
            let (complex, real) = (self.single::<ComplexUnit>(&draws), self.single::<RealUnit>(&draws));
            tally.count(&Trio { complex, real, twin: self.twin(&draws) });
        }
        tally
    }

    fn single<A: Arithmetic>(&self, draws: &[Draw]) -> Vec<Finish> {
        let mut finishes = sweep::unfinished(draws.len());
        sweep::sweep::<A, 1, 4, _>(self.rules(), &mut finishes, |runs| {
            let (w, b) = (gather(runs, |run| draws[run].w), gather(runs, |run| draws[run].b));
            ([w, b, self.v.into(), Pair::default()], sample(draws, runs))
        });
        finishes
    }

    fn twin(&self, draws: &[Draw]) -> Vec<Finish> {
        let mut finishes = sweep::unfinished(draws.len());
        sweep::sweep::<RealUnit, 2, 7, _>(self.rules(), &mut finishes, |runs| {
            let w = |half: usize| gather(runs, |run| twin_w(draws[run].w)[half]);
            let b = |half: usize| gather(runs, |run| twin_b_v(draws[run].b, self.v).0[half]);
            let v = twin_b_v(Complex::ZERO, self.v).1;
            ([w(0), b(0), v[0].into(), w(1), b(1), v[1].into(), Pair::default()], sample(draws, runs))
        });
        finishes
    }
}

#[inline(always)]
fn sample(draws: &[Draw], runs: [usize; sweep::LANES]) -> [Pair<sweep::Wide>; 2] {
    [gather(runs, |run| draws[run].z), gather(runs, |run| draws[run].y)]
}
