//! Trains one network, cycle after cycle.

use crate::error::Result;
use crate::kernel::{self, Arithmetic, ComplexUnit, Pair, RealUnit, Rows};
use crate::network::{Kind, Network, Weights};
use crate::rules::{self, Finish, Outcome, Referee, Rules};
use crate::sample::{self, Sample};
use crate::settings::Update;
use crate::{limits, presets};
use serde::{Deserialize, Serialize};
use wide::f64x4;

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
            escape: rules::has_left(squared).then_some(0),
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
        let learner: Box<dyn Learn> = match network.kind {
            Kind::Complex => Box::new(Learner::<ComplexUnit>::new(network, samples, rules.rate, update)),
            Kind::Real => Box::new(Learner::<RealUnit>::new(network, samples, rules.rate, update)),
        };
        let referee = Referee::new(rules, samples.len());
        Self { learner, weights: network.pairs(), at: from.clone(), referee, samples: samples.len() }
    }

    pub fn cycle(&self) -> u32 {
        self.at.cycle
    }

    /// The error now, and the finish if the run ends here.
    pub fn measure(&mut self) -> (f64, Option<Finish>) {
        let squares = self.learner.measure(&self.weights);
        let finish = (!self.referee.goes_on(squares, self.at.cycle.into())).then(|| Finish {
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
            at.escape = at.escape.or(rules::has_left(squared).then_some(at.cycle));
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

/// The calls stay separate functions, so that a browser optimises them during a long run.
trait Learn {
    /// Returns Σ|δ|², and keeps the descent for `update`.
    fn measure(&mut self, weights: &[Pair<f64>]) -> f64;
    fn update(&mut self, weights: &mut [Pair<f64>]);
}

/// Samples and working space for [`kernel::pass`] on one kind of number.
struct Bench<A: Arithmetic, N: kernel::Lanes> {
    values: Vec<Pair<N>>,
    filled: N,
    hidden: Vec<A::Signal<N>>,
    descent: Vec<Pair<N>>,
}

impl<A: Arithmetic, N: kernel::Lanes> Bench<A, N> {
    fn new(network: &Network, values: Vec<Pair<N>>, filled: N) -> Self {
        let hidden = vec![Default::default(); network.size()];
        Self { values, filled, hidden, descent: vec![Pair::default(); network.flat.len()] }
    }

    #[inline(never)]
    fn pass(&mut self, weights: &[Pair<f64>], inputs: usize, range: std::ops::Range<usize>) -> N {
        let rows = Rows { values: &self.values[range], inputs, filled: self.filled };
        // One input is the usual case, and as a constant it removes the inner loops.
        match inputs {
            1 => kernel::pass::<A, f64, N>(
                weights,
                Rows { inputs: 1, ..rows },
                &mut self.hidden,
                &mut self.descent,
            ),
            _ => kernel::pass::<A, f64, N>(weights, rows, &mut self.hidden, &mut self.descent),
        }
    }
}

/// The order of a sum decides its last bits. A network that an atlas can run adds its samples in order,
/// as a sweep does; any other puts sample k in lane k mod 4.
struct Learner<A: Arithmetic> {
    in_order: Bench<A, f64>,
    in_lanes: Option<Bench<A, f64x4>>,
    inputs: usize,
    samples: usize,
    rate: f64,
    update: Update,
}

impl<A: Arithmetic> Learner<A> {
    fn new(network: &Network, samples: &[Sample], rate: f64, update: Update) -> Self {
        let inputs = network.inputs;
        let sweepable = inputs == 1 && network.size() == 1 && samples.len() <= limits::ATLAS_SAMPLES;
        let in_lanes = (!sweepable && samples.len() > 1).then(|| {
            let column = |four: &[Sample], index: usize| {
                let value = |s: &Sample| s.input.get(index).copied().unwrap_or(s.target);
                let lanes: [_; 4] = std::array::from_fn(|lane| four.get(lane).map(value).unwrap_or_default());
                Pair::new(lanes.map(|z| z.re).into(), lanes.map(|z| z.im).into())
            };
            let values =
                samples.chunks(4).flat_map(|four| (0..=inputs).map(move |index| column(four, index)));
            let filled: [f64; 4] = std::array::from_fn(|lane| (lane <= (samples.len() - 1) % 4).into());
            Bench::new(network, values.collect(), filled.into())
        });
        let ordered = if in_lanes.is_none() || update == Update::Online { samples } else { &[] };
        let in_order =
            Bench::new(network, ordered.iter().flat_map(Sample::values).map(Pair::from).collect(), 1.0);
        Self { in_order, in_lanes, inputs, samples: samples.len(), rate, update }
    }
}

fn total(lanes: f64x4) -> f64 {
    let [a, b, c, d] = lanes.to_array();
    (a + c) + (b + d)
}

impl<A: Arithmetic> Learn for Learner<A> {
    fn measure(&mut self, weights: &[Pair<f64>]) -> f64 {
        match &mut self.in_lanes {
            Some(bench) => total(bench.pass(weights, self.inputs, 0..bench.values.len())),
            None => self.in_order.pass(weights, self.inputs, 0..self.in_order.values.len()),
        }
    }

    fn update(&mut self, weights: &mut [Pair<f64>]) {
        let (bench, width) = (&mut self.in_order, self.inputs + 1);
        let step = self.rate / self.samples as f64;
        match (self.update, &self.in_lanes) {
            (Update::Batch, None) => kernel::descend(weights, bench.descent.iter().copied(), step),
            (Update::Batch, Some(Bench { descent, .. })) => {
                kernel::descend(weights, descent.iter().map(|z| Pair::new(total(z.re), total(z.im))), step);
            }
            (Update::Online, _) => {
                for sample in 0..self.samples {
                    bench.pass(weights, self.inputs, sample * width..(sample + 1) * width);
                    kernel::descend(weights, bench.descent.iter().copied(), self.rate);
                }
            }
        }
    }
}
