//! The larger problems.

mod common;

use argand_core::Complex;
use argand_core::lab::{fit, seeds};
use argand_core::network::{Kind, Sides};
use argand_core::race::Experiment;
use argand_core::rules::Outcome;
use argand_core::sample::Sample;
use common::{assert_near, link};

fn lab(text: &str) -> Experiment {
    link(text).lab(Vec::new()).unwrap()
}

fn trial(experiment: &Experiment) -> Sides<seeds::Trial> {
    Sides::each(|kind| {
        let last = experiment.sprint(kind, None, u32::MAX).checkpoints.remove(0);
        seeds::Trial { finish: last.finish.unwrap(), unseen: last.unseen }
    })
}

fn over_seeds(text: &str) -> Sides<seeds::Spread> {
    seeds::spread(&(1..=15).map(|seed| trial(&lab(&format!("{text}&seed={seed}")))).collect::<Vec<_>>())
}

#[test]
fn rotation_generalises_only_for_the_complex_network() {
    for opponent in ["nearest", "twin"] {
        let spread = over_seeds(&format!("problem=rotation&opponent={opponent}"));
        assert!(spread.complex.unseen.unwrap()[4] < 0.05);
        assert!(spread.real.unseen.unwrap()[2] > 0.25);
    }
}

#[test]
fn the_real_network_wins_the_mirror() {
    let spread = over_seeds("problem=mirror");
    assert_eq!(spread.real.wins, 15);
    assert!(spread.complex.cycles.unwrap()[2] > 5.0 * spread.real.cycles.unwrap()[2]);
}

/// The expected medians come from an independent trial and are rough.
#[test]
fn medians_are_near_the_known_ones() {
    for (problem, expected) in
        [("xor", [490.0, 620.0]), ("amplifier", [11e3, 12e3]), ("equaliser", [270.0, 290.0])]
    {
        let spread = over_seeds(&format!("problem={problem}"));
        for (kind, expected) in Kind::BOTH.into_iter().zip(expected) {
            assert_near(spread[kind].cycles.unwrap()[2], expected, 0.5 * expected);
        }
    }
}

#[test]
fn the_opponent_has_the_nearest_parameter_count() {
    for (problem, parameters) in
        [("plateau", [8, 7]), ("xor", [20, 22]), ("rotation", [38, 37]), ("equaliser", [42, 38])]
    {
        let networks = lab(&format!("problem={problem}")).networks;
        assert_eq!(Kind::BOTH.map(|kind| networks[kind].parameters()), parameters);
    }
}

#[test]
fn starts_are_as_described_and_repeat() {
    let near = lab("start=near&distance=0.003");
    Kind::BOTH.into_iter().for_each(|kind| assert_near(near.networks[kind].distance(), 0.003, 1e-15));
    let overlap = lab("start=overlap&distance=0.02").networks.real;
    assert_near((overlap.unit(0).w[0] - overlap.unit(1).w[0]).norm(), 0.02, 1e-15);
    assert_eq!(lab("seed=7").networks, lab("seed=7").networks);
    assert_ne!(lab("seed=7").networks, lab("seed=8").networks);
    assert_eq!(link("start=overlap&units=1").lab(Vec::new()).unwrap_err().field, "start");
}

#[test]
fn no_default_diverges_at_any_size() {
    let wild = |k: i32| Sample {
        input: vec![Complex::new(900.0 + f64::from(k), -40.0); 16],
        target: f64::from(k).into(),
    };
    for problem in ["plateau", "xor", "rotation", "mirror", "amplifier", "equaliser", "own"] {
        for size in
            ["units=2", "units=4", "units=7", "units=16", "units=64&opponent=twin", "units=2&opponent=128"]
        {
            for rest in ["start=near", "start=random", "start=overlap&seed=2", "update=online&seed=3"] {
                let text = format!("problem={problem}&{size}&{rest}&limit=150");
                let trial = trial(&link(&text).lab((0..6).map(wild).collect()).unwrap());
                assert!(
                    Kind::BOTH.iter().all(|&kind| trial[kind].finish.outcome != Outcome::Diverged),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn impossible_fits_are_recognised() {
    let sample = |z: f64, re, im| Sample::new(z.into(), Complex::new(re, im));
    let clash =
        fit::contradiction(&[sample(0.0, 0.0, 0.0), sample(1.0, 5.0, 0.0), sample(-0.0, 0.0, 3.0)]).unwrap();
    assert_eq!(clash.targets, (Complex::ZERO, 3.0 * Complex::I));
    assert_near(clash.floor, 1.5f64.sqrt(), 1e-15);
    assert_eq!(fit::contradiction(&[sample(1.0, 2.0, 0.0), sample(1.0, 2.0, 0.0)]), None);

    assert_near(fit::off_line(&lab("problem=xor").samples).unwrap(), 0.5, 1e-15);
    assert_eq!(fit::off_line(&lab("problem=rotation").samples), None);
}

#[test]
fn scaling_brings_data_within_reach_of_tanh() {
    let mut samples = vec![Sample::new(Complex::new(250.0, -900.0), 0.5.into())];
    assert_eq!(fit::scaling(&samples), Some((1000.0, 1.0)));
    fit::scale(&mut samples);
    assert_eq!((samples[0].input[0], fit::scaling(&samples)), (Complex::new(0.25, -0.9), None));
}
