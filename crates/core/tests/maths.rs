//! Properties that hold for every network: true gradients, exact symmetries and an accurate tanh.

mod common;

use argand_core::Complex;
use argand_core::kernel::{Lanes, Pack, tanh};
use argand_core::network::{Kind, Network, Unit};
use argand_core::sample::Sample;
use argand_core::settings::Update;
use argand_core::training::{TrainSpec, train};
use proptest::collection::vec;
use proptest::prelude::*;

fn point() -> impl Strategy<Value = Complex> {
    (-1.0..1.0, -1.0..1.0).prop_map(|(re, im)| Complex::new(re, im))
}

fn problem() -> impl Strategy<Value = (Network, Vec<Sample>)> {
    (prop_oneof![Just(Kind::Complex), Just(Kind::Real)], 1..4usize).prop_flat_map(|(kind, inputs)| {
        let unit = (vec(point(), inputs), point(), point()).prop_map(|(w, b, v)| Unit { w, b, v });
        let sample = (vec(point(), inputs), point()).prop_map(|(input, target)| Sample { input, target });
        (
            (vec(unit, 1..5), point()).prop_map(move |(units, c)| Network::new(kind, units, c)),
            vec(sample, 1..10),
        )
    })
}

fn parameters(network: &Network) -> Vec<Complex> {
    network.units().flat_map(|unit| unit.w.into_iter().chain([unit.b, unit.v])).chain([network.c()]).collect()
}

/// Mean ½|δ|², written from the definition and with the standard library's tanh.
fn loss(kind: Kind, parameters: &[Complex], samples: &[Sample]) -> f64 {
    let (c, units) = parameters.split_last().unwrap();
    let squared = |Sample { input, target }: &Sample| {
        let shares = units.chunks(input.len() + 2).map(|unit| {
            let (b, v, weighted) = (unit[input.len()], unit[input.len() + 1], unit.iter().zip(input));
            if kind == Kind::Real {
                return v * (weighted.map(|(w, z)| w.re * z.re + w.im * z.im).sum::<f64>() + b.re).tanh();
            }
            let u = weighted.map(|(w, z)| w * z).sum::<Complex>() + b;
            v * Complex::new(u.re.tanh(), u.im.tanh())
        });
        (target - shares.sum::<Complex>() - c).norm_sqr()
    };
    samples.iter().map(squared).sum::<f64>() / (2 * samples.len()) as f64
}

fn same_function(a: &Network, b: &Network, samples: &[Sample]) -> bool {
    samples.iter().all(|s| (a.responder()(&s.input).output - b.responder()(&s.input).output).norm() < 1e-14)
}

fn check_tanh(x: f64) {
    let (ours, theirs) = (tanh(x), libm::tanh(x));
    assert!(
        (ours - theirs).abs() <= 1e-15 * theirs.abs().max(1e-300),
        "tanh({x:e}) = {ours:e}, not {theirs:e}"
    );
    assert!(ours.abs() <= 1.0);
    assert_eq!(ours.is_sign_negative(), x.is_sign_negative());
    assert_eq!(tanh(Pack::<2>::from(x)).get(3).to_bits(), ours.to_bits());
}

#[test]
fn tanh_handles_zeros_huge_values_and_nan() {
    for x in [0.0, 5e-324, 1e-300, 19.0, 20.0, 710.0, f64::MAX, f64::INFINITY] {
        check_tanh(x);
        check_tanh(-x);
    }
    assert_eq!((tanh(1e9), tanh(-1e9)), (1.0, -1.0));
    assert!(tanh(f64::NAN).is_nan() && tanh(Pack::<2>::from(f64::NAN)).get(3).is_nan());
}

#[test]
fn tanh_is_accurate_on_a_fine_grid() {
    (-220_000..220_000).for_each(|k| check_tanh(f64::from(k) * 1e-4));
}

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn tanh_is_accurate_at_every_magnitude(x in prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL) {
        check_tanh(x);
        check_tanh(-x);
    }

    #[test]
    fn a_cycle_follows_the_gradient((network, samples) in problem()) {
        let spec = TrainSpec {
            network: network.weights(), samples: samples.clone(),
            rate: 1.0, tolerance: 0.0, max_cycles: 1, update: Update::Batch,
        };
        let before = parameters(&network);
        let after = parameters(&train(&spec).unwrap().network.check(network.inputs).unwrap());
        for index in 0..before.len() {
            let slope = |direction: Complex| {
                let at = |offset: f64| {
                    let mut moved = before.clone();
                    moved[index] += direction * offset;
                    loss(network.kind, &moved, &samples)
                };
                (at(1e-6) - at(-1e-6)) / 2e-6
            };
            let gradient = Complex::new(slope(Complex::ONE), slope(Complex::I));
            prop_assert!((before[index] - after[index] - gradient).norm() < 1e-7);
        }
    }

    #[test]
    fn swapping_units_changes_nothing((network, samples) in problem()) {
        let mut units: Vec<_> = network.units().collect();
        units.swap(0, network.size() - 1);
        prop_assert!(same_function(&network, &Network::new(network.kind, units, network.c()), &samples));
    }

    #[test]
    fn turning_a_unit_changes_nothing((network, samples) in problem(), quarter_turns in 0..4) {
        let q = Complex::I.powi(if network.kind == Kind::Real { 2 * quarter_turns } else { quarter_turns });
        let mut units: Vec<_> = network.units().collect();
        units[0] = Unit { w: units[0].w.iter().map(|w| w * q).collect(), b: units[0].b * q, v: units[0].v / q };
        prop_assert!(same_function(&network, &Network::new(network.kind, units, network.c()), &samples));
    }

    #[test]
    fn the_twin_starts_as_the_same_function((network, samples) in problem()) {
        let complex = Network::new(Kind::Complex, network.units(), network.c());
        prop_assert_eq!((complex.twin().kind, complex.twin().size()), (Kind::Real, 2 * complex.size()));
        prop_assert!(same_function(&complex, &complex.twin(), &samples));
    }
}
