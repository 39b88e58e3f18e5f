//! The starting weights of the lab's networks.

use crate::network::{Kind, Network, Unit};
use crate::random::Random;
use crate::settings::{Settings, Start};
use crate::{Complex, presets};

/// Every part of an ordinary random weight is uniform within this.
const SPREAD: f64 = 0.5;

/// An overlapping start needs two units.
pub fn network(kind: Kind, inputs: usize, size: usize, start: Start, settings: &Settings) -> Network {
    let mut random = Random::new(settings.seed, kind as u32);
    let mut draw = |count| (0..count).map(|_| random.square(SPREAD)).collect::<Vec<_>>();
    let mut units: Vec<_> =
        (0..size).map(|_| Unit { w: draw(inputs), b: draw(1)[0], v: draw(1)[0] }).collect();
    let to_distance =
        |values: &[Complex]| settings.distance / values.iter().map(|z| z.norm_sqr()).sum::<f64>().sqrt();
    match start {
        Start::Random => {}
        Start::Near => {
            let factor = to_distance(&units.iter().map(|unit| unit.v).collect::<Vec<_>>());
            units.iter_mut().for_each(|unit| unit.v *= factor);
        }
        Start::Overlap => {
            let offset = draw(inputs);
            let factor = to_distance(&offset);
            units[1].w = units[0].w.iter().zip(offset).map(|(w, offset)| w + offset * factor).collect();
            units[1].b = units[0].b;
        }
        Start::Case => {
            units.iter_mut().for_each(|unit| unit.v = settings.v);
            (units[0].w[0], units[0].b) = (settings.starting_w(), presets::B);
        }
    }
    Network::new(kind, units, Complex::ZERO)
}
