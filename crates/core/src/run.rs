//! The record of a run, in bounded memory however long the run is.
//!
//! A [`Run`] does no training. It hands out an [`Order`] for the next stretch and takes in the [`Leg`]
//! that comes back, so the training can happen on any thread.

use crate::rules::Finish;
use crate::training::{Position, Trainer};
use serde::{Deserialize, Serialize};

/// A run of up to this many cycles keeps every one. A longer one keeps every 2nd, 4th, 8th….
pub const CAPACITY: u32 = 1024;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Checkpoint {
    pub at: Position,
    pub error: f64,
    /// The error on samples that the network does not train on.
    pub unseen: Option<f64>,
    /// The lowest and highest error since the checkpoint before.
    pub envelope: (f64, f64),
    pub finish: Option<Finish>,
}

/// Train from `from` and measure up to cycle `until`, keeping the multiples of `stride` and the last.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Order {
    pub from: Position,
    pub until: u32,
    pub stride: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leg {
    pub checkpoints: Vec<Checkpoint>,
    /// Where to go on from, unless the run has ended.
    pub next: Option<Position>,
}

const EMPTY_ENVELOPE: (f64, f64) = (f64::INFINITY, 0.0);

fn widen(a: (f64, f64), b: (f64, f64)) -> (f64, f64) {
    (a.0.min(b.0), a.1.max(b.1))
}

impl Order {
    /// `trainer` stands at `self.from`; `examiner` holds the unseen samples.
    pub(crate) fn carry_out(&self, mut trainer: Trainer, mut examiner: Option<Trainer>) -> Leg {
        let (mut checkpoints, mut envelope) = (Vec::new(), EMPTY_ENVELOPE);
        loop {
            let (error, finish) = trainer.measure();
            envelope = widen(envelope, (error, error));
            let last = finish.is_some() || trainer.cycle() >= self.until;
            if last || trainer.cycle().is_multiple_of(self.stride) {
                let unseen = examiner.as_mut().map(|examiner| examiner.error_of(&trainer));
                checkpoints.push(Checkpoint { at: trainer.position(), error, unseen, envelope, finish });
                envelope = EMPTY_ENVELOPE;
            }
            if finish.is_some() {
                return Leg { checkpoints, next: None };
            }
            trainer.step();
            if last {
                return Leg { checkpoints, next: Some(trainer.position()) };
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct Run {
    checkpoints: Vec<Checkpoint>,
    next: Option<Position>,
    /// One replayed cycle that lies between checkpoints.
    replayed: Option<Checkpoint>,
}

/// The spacing of the checkpoints in a run that has reached `cycle`.
fn stride(cycle: u32) -> u32 {
    cycle.div_ceil(CAPACITY).next_power_of_two()
}

impl Run {
    pub fn new(start: Position) -> Self {
        Self { checkpoints: Vec::new(), next: Some(start), replayed: None }
    }

    /// The next `budget` cycles, unless the run has ended.
    pub fn order(&self, budget: u32) -> Option<Order> {
        let from = self.next.clone()?;
        let stride = stride(from.cycle);
        // A leg may end long before its budget, so it keeps the present stride and is held to a size.
        let until = from.cycle + budget.clamp(1, CAPACITY * stride) - 1;
        Some(Order { from, until, stride })
    }

    pub fn absorb(&mut self, leg: Leg) {
        self.checkpoints.extend(leg.checkpoints);
        self.next = leg.next;
        let reached = self.reached();
        let (stride, mut dropped) = (stride(reached), EMPTY_ENVELOPE);
        self.checkpoints.retain_mut(|point| {
            point.envelope = widen(dropped, point.envelope);
            let kept = point.at.cycle.is_multiple_of(stride) || point.at.cycle == reached;
            dropped = if kept { EMPTY_ENVELOPE } else { point.envelope };
            kept
        });
    }

    /// The order that recomputes `cycle`, unless it is at hand.
    pub fn replay(&self, cycle: u32) -> Option<Order> {
        let (from, until) = (&self.at(cycle)?.at, cycle.min(self.reached()));
        (from.cycle < until).then(|| Order { from: from.clone(), until, stride: u32::MAX })
    }

    pub fn absorb_replay(&mut self, mut leg: Leg) {
        self.replayed = leg.checkpoints.pop();
    }

    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The checkpoints up to and including `cycle`.
    pub fn until(&self, cycle: u32) -> &[Checkpoint] {
        &self.checkpoints[..self.checkpoints.partition_point(|point| point.at.cycle <= cycle)]
    }

    /// The latest known state at or before `cycle`. None only before the first leg.
    pub fn at(&self, cycle: u32) -> Option<&Checkpoint> {
        let kept = self.until(cycle).last()?;
        let nearer = |point: &&Checkpoint| (kept.at.cycle + 1..=cycle).contains(&point.at.cycle);
        Some(self.replayed.as_ref().filter(nearer).unwrap_or(kept))
    }

    pub fn reached(&self) -> u32 {
        self.checkpoints.last().map_or(0, |point| point.at.cycle)
    }

    pub fn finish(&self) -> Option<Finish> {
        self.checkpoints.last()?.finish
    }
}
