//! Larger networks on larger problems, or on the visitor's own samples.

pub mod fit;
mod problems;
pub mod seeds;
mod starts;

use crate::error::{Result, require};
use crate::limits;
use crate::network::{Kind, Sides};
use crate::race::Experiment;
use crate::sample::{self, Sample};
use crate::settings::{Opponent, Problem, Settings, Start};
use serde::Serialize;

/// An experiment in figures, with its defaults worked out.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    pub samples: usize,
    pub unseen: usize,
    pub inputs: usize,
    pub units: Sides<usize>,
    pub parameters: Sides<usize>,
    pub rates: Sides<f64>,
    pub tolerance: f64,
    pub start: Start,
}

impl Outline {
    pub fn of(experiment: &Experiment, settings: &Settings) -> Self {
        let &Experiment { ref samples, ref unseen, ref networks, rates, tolerance, .. } = experiment;
        Self {
            samples: samples.len(),
            unseen: unseen.len(),
            inputs: networks.complex.inputs,
            units: Sides::each(|kind| networks[kind].size()),
            parameters: Sides::each(|kind| networks[kind].parameters()),
            rates,
            tolerance,
            start: settings.lab_start(),
        }
    }
}

impl Settings {
    fn lab_start(&self) -> Start {
        self.start.unwrap_or(if self.problem == Problem::Plateau { Start::Case } else { Start::Near })
    }

    /// The lab's experiment. `own` is used only by the visitor's own problem.
    pub fn lab(&self, own: Vec<Sample>) -> Result<Experiment> {
        let (samples, unseen) = match self.problem {
            Problem::Own if self.holdout => hold_out(own),
            Problem::Own => (own, Vec::new()),
            problem => problem.samples(),
        };
        let inputs = sample::check(&samples, limits::SAMPLES)?;
        let (guide, start) = (self.problem.guide(), self.lab_start());
        let units = self.units.unwrap_or(guide.units) as usize;
        let real_units = match self.opponent {
            // A complex unit has 2L + 4 parameters and a real one 2L + 3.
            Opponent::Nearest => (units * (2 * inputs + 4) + inputs + 1) / (2 * inputs + 3),
            Opponent::Twin => 2 * units,
            Opponent::Units(count) => count as usize,
        };
        let possible = start != Start::Overlap || units.min(real_units) > 1;
        require(possible, "start", format_args!("overlap needs at least two hidden units on each side"))?;

        let complex = starts::network(Kind::Complex, inputs, units, start, self);
        let real = match self.opponent {
            Opponent::Twin => complex.twin(),
            _ => starts::network(Kind::Real, inputs, real_units, start, self),
        };
        let rate = self.rate.unwrap_or(guide.rate.min(self.steady_rate((2 * units).max(real_units))));
        Ok(Experiment {
            samples,
            unseen,
            networks: Sides { complex, real },
            rates: Sides { complex: rate, real: self.realrate.unwrap_or(rate) },
            tolerance: self.tolerance.unwrap_or(guide.tolerance),
            max_cycles: self.limit,
            update: self.update,
        })
    }

    /// A rate that does not diverge when the output sums this many values of tanh.
    ///
    /// The output layer is stable while ε(1 + Σh²) < 2. Unknown data may saturate every unit, so that
    /// Σh² is their number; the built-in problems stay well short of that.
    fn steady_rate(&self, tanhs: usize) -> f64 {
        let room = if self.problem == Problem::Own { 1.6 } else { 3.2 };
        // Two significant digits, so that the rate shown is the rate used.
        let rate = room / (1.0 + tanhs as f64);
        let scale = if rate < 0.1 { 1000.0 } else { 100.0 };
        (rate * scale).floor() / scale
    }
}

fn hold_out(own: Vec<Sample>) -> (Vec<Sample>, Vec<Sample>) {
    let mut index = 0;
    own.into_iter().partition(|_| {
        index += 1;
        index % 5 != 0
    })
}
