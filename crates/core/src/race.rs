//! A complex and a real network on the same problem, and who won.

use crate::network::{Kind, Network, Sides};
use crate::rules::{Finish, Rules};
use crate::run::{CAPACITY, Leg, Order, Run};
use crate::sample::Sample;
use crate::settings::Update;
use crate::training::{Position, Trainer};
use serde::Serialize;
use std::cmp::Ordering;

#[derive(Debug, Clone)]
pub struct Experiment {
    pub samples: Vec<Sample>,
    /// Never trained on; may be empty.
    pub unseen: Vec<Sample>,
    pub networks: Sides<Network>,
    pub rates: Sides<f64>,
    pub tolerance: f64,
    pub max_cycles: u32,
    pub update: Update,
}

impl Experiment {
    fn rules(&self, kind: Kind) -> Rules {
        Rules { rate: self.rates[kind], tolerance: self.tolerance, max_cycles: self.max_cycles }
    }

    pub fn carry_out(&self, order: &Order) -> Leg {
        let rules = self.rules(order.from.network.kind);
        let trainer = |samples, update| Trainer::new(&order.from, samples, rules, update);
        let examiner = (!self.unseen.is_empty()).then(|| trainer(&self.unseen, Update::Batch));
        order.carry_out(trainer(&self.samples, self.update), examiner)
    }

    /// Trains one side for `cycles` more, from its start or from `from`, and keeps only the last checkpoint.
    pub fn sprint(&self, kind: Kind, from: Option<Position>, cycles: u32) -> Leg {
        let from = from.unwrap_or_else(|| Position::start(self.networks[kind].clone()));
        let until = from.cycle.saturating_add(cycles.max(1) - 1);
        let mut leg = self.carry_out(&Order { from, until, stride: u32::MAX });
        leg.checkpoints.drain(..leg.checkpoints.len() - 1);
        leg
    }
}

/// Fewer cycles wins, converging beats failing, and two failures have no winner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Complex,
    Real,
    Tie,
    Neither,
}

impl Winner {
    pub fn of(complex: Finish, real: Finish) -> Self {
        let time = |finish: Finish| finish.time().unwrap_or(u32::MAX);
        match time(complex).cmp(&time(real)) {
            Ordering::Less => Self::Complex,
            Ordering::Greater => Self::Real,
            Ordering::Equal if complex.time().is_some() => Self::Tie,
            Ordering::Equal => Self::Neither,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    pub complex: Finish,
    pub real: Finish,
    pub winner: Winner,
}

/// Cycles over several runs. The mean covers those that converged.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Average {
    pub mean: Option<f64>,
    pub failed: usize,
    pub stayed: usize,
}

impl Average {
    pub fn of(finishes: &[Finish]) -> Self {
        let times = || finishes.iter().filter_map(|finish| finish.time());
        let solved = times().count();
        Self {
            mean: (solved > 0).then(|| times().map(f64::from).sum::<f64>() / solved as f64),
            failed: finishes.len() - solved,
            stayed: finishes.iter().filter(|finish| finish.stayed).count(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Race {
    pub experiment: Experiment,
    pub runs: Sides<Run>,
}

impl Race {
    pub fn new(experiment: Experiment) -> Self {
        let runs = Sides::each(|kind| Run::new(Position::start(experiment.networks[kind].clone())));
        Self { experiment, runs }
    }

    /// The whole race, run on this thread.
    pub fn run(experiment: Experiment) -> Self {
        let mut race = Self::new(experiment);
        while race.verdict().is_none() {
            race.advance(CAPACITY);
        }
        race
    }

    /// Trains each side for up to `budget` more cycles on this thread.
    pub fn advance(&mut self, budget: u32) {
        for kind in Kind::BOTH {
            if let Some(order) = self.runs[kind].order(budget) {
                self.runs[kind].absorb(self.experiment.carry_out(&order));
            }
        }
    }

    /// The last cycle for which the state of both sides is known.
    pub fn reached(&self) -> u32 {
        let runs = || [&self.runs.complex, &self.runs.real].into_iter();
        let slowest = runs().filter(|run| run.finish().is_none()).map(Run::reached).min();
        slowest.or(runs().map(Run::reached).max()).unwrap_or(0)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let (complex, real) = (self.runs.complex.finish()?, self.runs.real.finish()?);
        Some(Verdict { complex, real, winner: Winner::of(complex, real) })
    }
}
