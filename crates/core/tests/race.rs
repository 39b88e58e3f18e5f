//! The paper's experiment, what is said about a race, and the record of a long run.

mod common;

use argand_core::explain::{Anatomy, Standing};
use argand_core::network::Kind;
use argand_core::paper::{Heat, Paper};
use argand_core::presets::{NEAR, RULES};
use argand_core::race::{Race, Winner};
use argand_core::rules::{Outcome, Rules};
use argand_core::run::CAPACITY;
use argand_core::settings::{Pattern, Update};
use argand_core::training::{Position, Trainer};
use common::{assert_near, link};

fn race(text: &str) -> Race {
    Race::run(link(text).race())
}

fn row(heat: &Heat, kind: Kind) -> String {
    let cell = |finish: argand_core::rules::Finish| {
        format!("{}{}", finish.cycles, if finish.stayed { "*" } else { "" })
    };
    heat.cases.iter().map(|case| cell(case[kind].finish)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_paper_tables_hold() {
    let paper = Paper::run();
    let rows: Vec<_> = paper.heats.iter().flat_map(|heat| Kind::BOTH.map(|kind| row(heat, kind))).collect();
    let expected = [
        "4 5 4 6 8 14* 8 6",
        "6 6 8 14* 14* 14* 8 6",
        "9 13* 9 6 4 4 4 6",
        "13* 13* 9 6 6 6 9 13*",
        "4 4 6 8 9 9 7 5",
        "7 6 8 10 11 13 10 8",
    ];
    assert_eq!(rows, expected);
    assert_near(paper.ratio.unwrap(), 1.38, 0.005);
    assert_eq!((paper.farther, paper.level, paper.nearer, paper.widest_gap), (18, 6, 0, 8));
    assert_eq!((paper.fastest_starred, paper.slowest_unstarred), (Some(13), Some(9)));
}

#[test]
fn the_plateau_holds_real_cases_2_and_6() {
    let heat = Heat::run(Pattern::Plateau, NEAR, RULES);
    assert_eq!(row(&heat, Kind::Complex), "114 113 115 93 96 93 115 113");
    assert_eq!(row(&heat, Kind::Real), "150 500 150 110 130 310 130 110");
    for (case, distance) in [(2, 0.16), (6, 0.08)] {
        let waiting = Anatomy::of(&race(&format!("pattern=plateau&case={case}")), Kind::Real, 100).unwrap();
        assert_eq!(waiting.standing, Standing::Plateau);
        assert_near(waiting.v.norm(), distance, 0.005);
        let ended = Anatomy::of(&race(&format!("pattern=plateau&case={case}")), Kind::Real, 1000).unwrap();
        assert!(ended.waited.unwrap() > 100);
    }
}

#[test]
fn verdicts_and_standings_are_true_of_the_run() {
    use Standing::*;
    for (text, winner, standings) in [
        ("case=4", Winner::Complex, [Escaped, Stuck]),
        ("case=6", Winner::Tie, [Stuck, Stuck]),
        ("case=4&rate=1", Winner::Real, [Escaped, Stuck]),
        ("case=1&rate=3", Winner::Neither, [Diverged, Diverged]),
        ("case=1&rate=0.000001", Winner::Neither, [Near, Near]),
        ("case=1&v=far", Winner::Complex, [StartedAway, StartedAway]),
        ("tolerance=2", Winner::Tie, [AlreadyMet, AlreadyMet]),
    ] {
        let race = race(text);
        assert_eq!(race.verdict().unwrap().winner, winner, "{text}");
        assert_eq!(
            Kind::BOTH.map(|kind| Anatomy::of(&race, kind, 1000).unwrap().standing),
            standings,
            "{text}"
        );
    }
}

#[test]
fn the_explained_update_is_the_one_that_is_made() {
    for text in ["pattern=3&case=1", "pattern=plateau&case=3&rate=0.3"] {
        let race = race(text);
        for (kind, cycle) in [(Kind::Complex, 0), (Kind::Complex, 2), (Kind::Real, 0), (Kind::Real, 3)] {
            let [before, after] = [cycle, cycle + 1].map(|cycle| Anatomy::of(&race, kind, cycle).unwrap());
            assert!((before.v + before.change - after.v).norm() < 1e-15);
        }
    }
    let (first, second) = Anatomy::of(&race("pattern=3&case=1"), Kind::Complex, 0).unwrap().terms;
    assert!(first.norm() > 0.1 && second.norm() > 0.1 && (first * second.conj()).re.abs() < 1e-15);
}

#[test]
fn a_run_stops_exactly_when_its_reported_error_meets_the_tolerance() {
    let slow = race("pattern=plateau&case=1");
    for point in &slow.runs.complex.checkpoints()[40..] {
        for (tolerance, cycles) in
            [(point.error, point.at.cycle), (point.error.next_down(), point.at.cycle + 1)]
        {
            let rerun = race(&format!("pattern=plateau&case=1&tolerance={tolerance}"));
            assert_eq!(rerun.runs.complex.finish().unwrap().cycles, cycles);
        }
    }
}

#[test]
fn a_long_run_is_bounded_and_replays_true_values() {
    let experiment =
        link("problem=xor&tolerance=0.000000000001&rate=0.002&limit=30001").lab(Vec::new()).unwrap();
    let rules = Rules { rate: 0.002, tolerance: 1e-12, max_cycles: 30_001 };
    let start = Position::start(experiment.networks.real.clone());
    let mut trainer = Trainer::new(&start, &experiment.samples, rules, Update::Batch);
    let errors: Vec<f64> = (0..=30_001).map(|_| (trainer.measure().0, trainer.step()).0).collect();

    let mut race = Race::new(experiment);
    while race.verdict().is_none() {
        race.advance(777);
        assert!(race.runs.real.checkpoints().len() <= CAPACITY as usize + 2);
    }
    let run = &mut race.runs.real;
    assert_eq!(
        run.finish().map(|finish| (finish.outcome, finish.cycles)),
        Some((Outcome::OutOfCycles, 30_001))
    );
    for pair in run.checkpoints().windows(2) {
        let between = errors[pair[0].at.cycle as usize + 1..=pair[1].at.cycle as usize].iter().copied();
        assert_eq!(pair[1].envelope, (between.clone().fold(f64::MAX, f64::min), between.fold(0.0, f64::max)));
    }
    for cycle in [1, 12_345, 29_999] {
        run.absorb_replay(race.experiment.carry_out(&run.replay(cycle).unwrap()));
        assert_eq!(
            run.at(cycle).map(|point| (point.at.cycle, point.error)),
            Some((cycle, errors[cycle as usize]))
        );
    }
}
