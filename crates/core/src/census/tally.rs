//! What a census counts. Counts are whole numbers, so they add up alike in any order.

use crate::race::Winner;
use crate::rules::{Finish, Outcome};
use serde::{Deserialize, Serialize};

/// The last bin of a histogram also holds every slower run.
pub const HISTOGRAM: usize = 201;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trio<T> {
    pub complex: T,
    pub real: T,
    pub twin: T,
}

impl<T> Trio<T> {
    pub fn all(&self) -> [&T; 3] {
        [&self.complex, &self.real, &self.twin]
    }

    /// In the order of [`Self::all`].
    pub fn each(mut value: impl FnMut(usize) -> T) -> Self {
        Self { complex: value(0), real: value(1), twin: value(2) }
    }
}

/// One network's runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counts {
    /// Converged runs by their cycles.
    pub histogram: Vec<u32>,
    pub total_cycles: u64,
    pub diverged: u32,
    pub out_of_cycles: u32,
    pub stayed: u32,
}

impl Default for Counts {
    fn default() -> Self {
        Self { histogram: vec![0; HISTOGRAM], total_cycles: 0, diverged: 0, out_of_cycles: 0, stayed: 0 }
    }
}

impl Counts {
    fn count(&mut self, finishes: &[Finish]) {
        for &Finish { outcome, cycles, stayed } in finishes {
            self.stayed += u32::from(stayed);
            match outcome {
                Outcome::Converged => {
                    self.histogram[(cycles as usize).min(HISTOGRAM - 1)] += 1;
                    self.total_cycles += u64::from(cycles);
                }
                Outcome::Diverged => self.diverged += 1,
                Outcome::OutOfCycles => self.out_of_cycles += 1,
            }
        }
    }

    fn add(&mut self, other: &Self) {
        self.histogram.iter_mut().zip(&other.histogram).for_each(|(bin, more)| *bin += more);
        self.total_cycles += other.total_cycles;
        self.diverged += other.diverged;
        self.out_of_cycles += other.out_of_cycles;
        self.stayed += other.stayed;
    }
}

/// The complex network against one opponent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pairing {
    /// Indexed by [`Winner`].
    pub winners: [u32; 4],
    /// Over the problems that both solved, in x and y cycles: Σ1, Σx, Σy, Σx², Σy² and Σxy.
    pub sums: [u64; 6],
}

impl Pairing {
    fn count(&mut self, complex: &[Finish], opponent: &[Finish]) {
        for (&complex, &opponent) in complex.iter().zip(opponent) {
            self.winners[Winner::of(complex, opponent) as usize] += 1;
            if let Some((x, y)) = complex.time().zip(opponent.time()) {
                let (x, y) = (u64::from(x), u64::from(y));
                self.add_sums([1, x, y, x * x, y * y, x * y]);
            }
        }
    }

    fn add(&mut self, other: &Self) {
        self.winners.iter_mut().zip(other.winners).for_each(|(count, more)| *count += more);
        self.add_sums(other.sums);
    }

    #[inline(always)]
    fn add_sums(&mut self, terms: [u64; 6]) {
        self.sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tally {
    pub count: u32,
    pub runs: Trio<Counts>,
    pub real: Pairing,
    pub twin: Pairing,
}

impl Tally {
    pub(super) fn count(&mut self, Trio { complex, real, twin }: &Trio<Vec<Finish>>) {
        self.count += complex.len() as u32;
        self.runs.complex.count(complex);
        self.runs.real.count(real);
        self.runs.twin.count(twin);
        self.real.count(complex, real);
        self.twin.count(complex, twin);
    }

    pub fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.runs.complex.add(&other.runs.complex);
        self.runs.real.add(&other.runs.real);
        self.runs.twin.add(&other.runs.twin);
        self.real.add(&other.real);
        self.twin.add(&other.twin);
    }
}
