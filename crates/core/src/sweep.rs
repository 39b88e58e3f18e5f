//! Many small runs at once, one in each SIMD lane.

use crate::Complex;
use crate::kernel::{self, Arithmetic, Pair, Rows};
use crate::rules::{self, Finish, Referee, Rules};
use std::array::from_fn;

pub type Wide = wide::f64x8;
pub const LANES: usize = 8;
/// Refilling lanes costs about a cycle's work, so short races wait for each other and long ones do not.
const REFILL_EVERY: u32 = 16;

/// One value for each lane.
#[inline(always)]
pub fn gather(runs: [usize; LANES], value: impl Fn(usize) -> Complex) -> Pair<Wide> {
    let values: [Complex; LANES] = from_fn(|lane| value(runs[lane]));
    Pair::new(
        Wide::from_array(from_fn(|lane| values[lane].re)),
        Wide::from_array(from_fn(|lane| values[lane].im)),
    )
}

/// Trains networks with one input and `UNITS` hidden units, and fills in one finish for each.
///
/// `start` gives the weights and the samples of the runs that it is asked for. Callers sweep a chunk at a
/// time, since a browser optimises a function only between calls to it.
#[inline(never)]
pub fn sweep<A: Arithmetic, const UNITS: usize, const WEIGHTS: usize, S: AsRef<[Pair<Wide>]>>(
    rules: Rules,
    finishes: &mut [Finish],
    start: impl Fn([usize; LANES]) -> ([Pair<Wide>; WEIGHTS], S),
) {
    let Some(last) = finishes.len().checked_sub(1) else { return };
    let count = start([0; LANES]).1.as_ref().len() / 2;
    let (referee, step) = (Referee::new(rules, count), Wide::from(rules.rate / count as f64));

    let mut runs = [0; LANES];
    let mut waiting = 0;
    let mut weights = [Pair::<Wide>::default(); WEIGHTS];
    let (mut busy, mut left, mut cycles) = (Wide::ZERO, Wide::ZERO, Wide::ZERO);
    while waiting <= last || busy.any() {
        // Idle lanes take the next runs. Past the end they repeat the last one, which does no harm.
        let was_busy = busy.to_bitmask();
        for (lane, run) in runs.iter_mut().enumerate() {
            if was_busy >> lane & 1 == 0 {
                *run = waiting.min(last);
                waiting += 1;
            }
        }
        let (fresh, samples) = start(runs);
        for (weight, fresh) in weights.iter_mut().zip(fresh) {
            *weight = Pair::new(busy.select(weight.re, fresh.re), busy.select(weight.im, fresh.im));
        }
        (left, cycles, busy) = (left & busy, cycles & busy, !Wide::ZERO);

        let mut final_squares = Wide::ZERO;
        for age in 1.. {
            let (mut hidden, mut descent) = ([Default::default(); UNITS], [Pair::default(); WEIGHTS]);
            left |= busy & rules::has_left(kernel::distance_sqr(&weights, 1));
            let rows = Rows::full(samples.as_ref(), 1);
            let squares = kernel::pass::<A, Wide, Wide>(&weights, rows, &mut hidden, &mut descent);
            final_squares = busy.select(squares, final_squares);
            busy &= referee.goes_on(squares, cycles);
            if busy.none() {
                break;
            }
            kernel::descend(&mut weights, descent, step);
            cycles += busy & Wide::ONE;
            if age % REFILL_EVERY == 0 && waiting <= last && !busy.all() {
                break;
            }
        }

        let (still_busy, escaped) = (busy.to_bitmask(), left.to_bitmask());
        let (squares, cycles) = (final_squares.to_array(), cycles.to_array());
        for lane in (0..LANES).filter(|lane| still_busy >> lane & 1 == 0) {
            let (outcome, stayed) = (referee.outcome(squares[lane]), escaped >> lane & 1 == 0);
            finishes[runs[lane]] = Finish { outcome, cycles: whole(cycles[lane]), stayed };
        }
    }
}

/// `as u32` without its range checks, which are slow in wasm: adding 2⁵² leaves the count in the low bits.
#[inline(always)]
fn whole(count: f64) -> u32 {
    (count + 4_503_599_627_370_496.0).to_bits() as u32
}

pub fn unfinished(count: usize) -> Vec<Finish> {
    vec![Finish { outcome: rules::Outcome::OutOfCycles, cycles: 0, stayed: false }; count]
}
