//! The paper's 24 races, and the figures on which its claims rest.

use crate::network::{Kind, Sides};
use crate::presets::{self, CASES, PAPER_PATTERNS};
use crate::race::{Average, Race};
use crate::rules::{Finish, Rules};
use crate::sample::Sample;
use crate::settings::Pattern;
use crate::{Complex, modulus};
use serde::Serialize;

/// One network's run from one case.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub finish: Finish,
    pub first_distance: f64,
    pub first_v: Complex,
    pub last_v: Complex,
}

/// The eight cases of one pattern.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heat {
    pub pattern: Pattern,
    pub samples: Vec<Sample>,
    pub cases: Vec<Sides<Entry>>,
    pub average: Sides<Average>,
    /// Real cycles over complex cycles, on the cases that both solved.
    pub ratio: Option<f64>,
}

impl Heat {
    pub fn run(pattern: Pattern, v: Complex, rules: Rules) -> Self {
        let entries = |w| {
            let race = Race::run(presets::experiment(pattern, w, v, rules));
            Sides::each(|kind| {
                let run = &race.runs[kind];
                let v = |cycle| run.at(cycle).expect("the race has run").at.network.v(0);
                let finish = run.finish().expect("the race has run");
                Entry { finish, first_distance: modulus(v(1)), first_v: v(1), last_v: v(u32::MAX) }
            })
        };
        let cases: Vec<_> = CASES.into_iter().map(entries).collect();
        let average =
            Sides::each(|kind| Average::of(&cases.iter().map(|case| case[kind].finish).collect::<Vec<_>>()));
        Self { pattern, samples: pattern.samples(), ratio: ratio(&cases), cases, average }
    }
}

fn ratio(cases: &[Sides<Entry>]) -> Option<f64> {
    let both = cases.iter().filter_map(|case| case.complex.finish.time().zip(case.real.finish.time()));
    let (complex, real) = both.fold((0, 0), |sum, times| (sum.0 + times.0, sum.1 + times.1));
    (complex > 0).then(|| f64::from(real) / f64::from(complex))
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Paper {
    pub heats: Vec<Heat>,
    pub ratio: Option<f64>,
    /// On the patterns that have stars: the fewest cycles of a starred run, the most of any other.
    pub fastest_starred: Option<u32>,
    pub slowest_unstarred: Option<u32>,
    /// Races in which the complex v is farther from 0 after one cycle, level to four decimals, or nearer.
    pub farther: usize,
    pub level: usize,
    pub nearer: usize,
    /// The largest difference in cycles within one race.
    pub widest_gap: u32,
}

impl Paper {
    pub fn run() -> Self {
        let heats: Vec<_> =
            PAPER_PATTERNS.map(|pattern| Heat::run(pattern, presets::NEAR, presets::RULES)).into();
        let races: Vec<_> = heats.iter().flat_map(|heat| heat.cases.iter().copied()).collect();
        let with_stars =
            heats.iter().filter(|heat| heat.average.complex.stayed + heat.average.real.stayed > 0);
        let finishes =
            with_stars.flat_map(|heat| &heat.cases).flat_map(|case| Kind::BOTH.map(|kind| case[kind].finish));
        let cycles = |stayed| {
            finishes.clone().filter(move |finish| finish.stayed == stayed).map(|finish| finish.cycles)
        };
        let printed = |entry: Entry| (entry.first_distance * 1e4).round() as i64;
        let lead = |sign| {
            races.iter().filter(|race| (printed(race.complex) - printed(race.real)).signum() == sign).count()
        };
        let gaps = races.iter().map(|race| race.real.finish.cycles.abs_diff(race.complex.finish.cycles));
        Self {
            ratio: ratio(&races),
            fastest_starred: cycles(true).min(),
            slowest_unstarred: cycles(false).max(),
            farther: lead(1),
            level: lead(0),
            nearer: lead(-1),
            widest_gap: gaps.max().unwrap_or(0),
            heats,
        }
    }
}
