//! Trains one network, cycle after cycle.

use crate::error::Result;
use crate::kernel::{self, Pair};
use crate::learner::{self, Learn};
use crate::network::{Network, Weights};
use crate::rules::{self, Finish, Outcome, Referee, Rules};
use crate::sample::{self, Sample};
use crate::settings::Update;
use crate::{limits, presets};
use serde::{Deserialize, Serialize};

/// What `engine.train` takes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TrainSpec {
    pub network: Weights,
    pub samples: Vec<Sample>,
    pub rate: f64,
    #[serde(default = "presets::tolerance")]
    pub tolerance: f64,
    #[serde(default = "presets::max_cycles")]
    pub max_cycles: u32,
    #[serde(default)]
    pub update: Update,
}

/// What `engine.train` returns.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trained {
    pub outcome: Outcome,
    pub cycles: u32,
    pub error: f64,
    /// The distance of v from 0 after one cycle, or at the start if none was needed.
    pub first_distance: f64,
    pub stayed: bool,
    pub network: Weights,
}

pub fn train(spec: &TrainSpec) -> Result<Trained> {
    let rules = Rules { rate: spec.rate, tolerance: spec.tolerance, max_cycles: spec.max_cycles }.check()?;
    let network = spec.network.check(sample::check(&spec.samples, limits::SAMPLES)?)?;
    let mut trainer = Trainer::new(&Position::start(network), &spec.samples, rules, spec.update);
    let (error, Finish { outcome, cycles, stayed }) = trainer.finish();
    let Position { network, first_distance, .. } = trainer.position();
    Ok(Trained { outcome, cycles, error, first_distance, stayed, network: network.weights() })
}

/// All that is needed to take up a run again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    pub cycle: u32,
    pub network: Network,
    pub first_distance: f64,
    /// The cycle in which v left the singular point; 0 if it started away from it.
    pub escape: Option<u32>,
}

impl Position {
    pub fn start(network: Network) -> Self {
        let squared = kernel::distance_sqr(&network.pairs(), network.inputs);
        Self {
            cycle: 0,
            network,
            first_distance: squared.sqrt(),
            escape: (rules::has_left(squared) != 0).then_some(0),
        }
    }
}

/// A run in progress. Call [`Self::measure`], then [`Self::step`], in turn.
pub struct Trainer {
    learner: Box<dyn Learn>,
    weights: Vec<Pair<f64>>,
    /// Its network is the one at the start; `weights` is the one now.
    at: Position,
    referee: Referee,
    samples: usize,
}

impl Trainer {
    pub fn new(from: &Position, samples: &[Sample], rules: Rules, update: Update) -> Self {
        let network = &from.network;
        let learner = learner::new(network, samples, rules.rate, update);
        let referee = Referee::new(rules, samples.len());
        Self { learner, weights: network.pairs(), at: from.clone(), referee, samples: samples.len() }
    }

    pub fn cycle(&self) -> u32 {
        self.at.cycle
    }

    /// The error now, and the finish if the run ends here.
    pub fn measure(&mut self) -> (f64, Option<Finish>) {
        let squares = self.learner.measure(&self.weights);
        let ended = self.referee.undecided(squares) == 0 || self.referee.is_spent(self.at.cycle);
        let finish = ended.then(|| Finish {
            outcome: self.referee.outcome(squares),
            cycles: self.at.cycle,
            stayed: self.at.escape.is_none(),
        });
        (rules::error(squares, self.samples), finish)
    }

    pub fn step(&mut self) {
        self.learner.update(&mut self.weights);
        let at = &mut self.at;
        at.cycle += 1;
        if at.cycle == 1 || at.escape.is_none() {
            let squared = kernel::distance_sqr(&self.weights, at.network.inputs);
            if at.cycle == 1 {
                at.first_distance = squared.sqrt();
            }
            at.escape = at.escape.or((rules::has_left(squared) != 0).then_some(at.cycle));
        }
    }

    /// Runs to the end, and returns the last error too.
    pub fn finish(&mut self) -> (f64, Finish) {
        loop {
            if let (error, Some(finish)) = self.measure() {
                return (error, finish);
            }
            self.step();
        }
    }

    pub fn position(&self) -> Position {
        let flat = self.weights.iter().map(|&z| z.into()).collect();
        Position { network: Network { flat, ..self.at.network }, ..self.at }
    }

    /// The error of the present weights on other samples.
    pub fn error_of(&mut self, other: &Self) -> f64 {
        rules::error(self.learner.measure(&other.weights), self.samples)
    }
}
