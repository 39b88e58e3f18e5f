//! Many small runs at once, one in each SIMD lane. A lane whose run ends takes the next one at once.

use crate::Complex;
use crate::kernel::{self, Arithmetic, Lanes, Pack, Pair, Rows};
use crate::rules::{self, Finish, Outcome, Referee, Rules};

pub type Wide = Pack<4>;
const LANES: usize = Wide::COUNT;
/// Callers sweep about this many runs at a time: enough that idle lanes at the end do not matter, and few
/// enough that memory stays small and a browser, which optimises a function only between calls, gets to.
pub const CHUNK: u32 = 1024;

/// The lanes whose bits are set.
fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// Trains a network with one input and `UNITS` hidden units for each of `entries`.
///
/// `start` gives an entry's weights, and any values of `samples` that are its own.
#[inline(never)]
pub fn sweep<A: Arithmetic, T, const UNITS: usize, const WEIGHTS: usize, const OWN: usize>(
    rules: Rules,
    mut samples: impl AsMut<[Pair<Wide>]>,
    entries: &[T],
    start: impl Fn(&T) -> ([Complex; WEIGHTS], [Complex; OWN]),
) -> Vec<Finish> {
    let samples = samples.as_mut();
    let count = samples.len() / 2;
    let (referee, step) = (Referee::new(rules, count), rules.rate / count as f64);
    let mut weights = [Pair::<Wide>::default(); WEIGHTS];
    let mut finishes =
        vec![Finish { outcome: Outcome::OutOfCycles, cycles: 0, stayed: false }; entries.len()];
    let mut waiting = entries.iter().enumerate();
    // For each lane, its run and the clock when that began. The masks have a bit for each lane.
    let (mut runs, mut began) = ([0; LANES], [0; LANES]);
    let (mut busy, mut near, mut ended) = (0, 0, u32::MAX >> (32 - LANES));
    // No busy lane began before this.
    let mut oldest = 0;

    for clock in 0u32.. {
        for (lane, (run, entry)) in lanes(ended).zip(&mut waiting) {
            let (fresh, own) = start(entry);
            weights.iter_mut().zip(fresh).for_each(|(weight, value)| weight.set(lane, value));
            samples.iter_mut().zip(own).for_each(|(sample, value)| sample.set(lane, value));
            (runs[lane], began[lane], busy, near) = (run, clock, busy | 1 << lane, near | 1 << lane);
        }
        if busy == 0 {
            break;
        }
        if near & busy != 0 {
            near &= !rules::has_left(kernel::distance_sqr(&weights, 1));
        }

        let (mut hidden, mut change) = ([Default::default(); UNITS], [Pair::default(); WEIGHTS]);
        let squares =
            kernel::pass::<A, Wide, Wide>(&weights, Rows::full(samples, 1), step, &mut hidden, &mut change);
        kernel::apply(&mut weights, change);

        ended = busy & !referee.undecided(squares);
        if referee.is_spent(clock - oldest) {
            ended |= lanes(busy)
                .filter(|&lane| referee.is_spent(clock - began[lane]))
                .fold(0, |mask, lane| mask | 1 << lane);
            oldest = lanes(busy & !ended).map(|lane| began[lane]).min().unwrap_or(clock);
        }
        busy &= !ended;
        for lane in lanes(ended) {
            let (outcome, stayed) = (referee.outcome(squares.get(lane)), near >> lane & 1 == 1);
            finishes[runs[lane]] = Finish { outcome, cycles: clock - began[lane], stayed };
        }
    }
    finishes
}
