//! What a network has learned, against what it should have.

use super::{grid, letter};
use crate::picture::{Ink, Picture, Size, Type};
use crate::plot::{Plot, Rect, bounds};
use argand_core::Complex;
use argand_core::network::Kind;
use argand_core::race::Race;
use argand_core::sample::Sample;
use argand_core::settings::Problem;

/// More samples than this are thinned evenly for drawing.
const MOST_DRAWN: usize = 300;

fn thinned(samples: &[Sample]) -> impl Iterator<Item = &Sample> + Clone {
    samples.iter().step_by(samples.len().div_ceil(MOST_DRAWN).max(1))
}

/// Maps the square ±1 ± i onto the smallest square that holds `inputs`.
fn covering(inputs: impl Iterator<Item = Complex>) -> impl Fn(Complex) -> Complex {
    let (low, high) = bounds(inputs);
    let half = (high - low) / 2.0;
    move |z| low + half + z * half.re.max(half.im)
}

/// Outputs beside their targets: over a grid and a letter for a map of the plane, bare for a signal.
pub fn fit(race: &Race, problem: Problem, kind: Kind, cycle: u32, size: Size) -> Picture {
    let (samples, ink) = (thinned(&race.experiment.samples), Ink::from(kind));
    let signal = problem == Problem::Amplifier || race.experiment.networks[kind].inputs > 1;
    let input = covering(samples.clone().map(|sample| sample.input[0]));
    let truth = problem.truth().filter(|_| !signal);
    let corners =
        truth.into_iter().flat_map(|truth| [1.0, -1.0].map(|side| truth(input(Complex::new(side, side)))));
    let spread = if problem == Problem::Equaliser { 1.5 } else { 1.0 };
    let plot = Plot::fitting(size, samples.clone().map(|sample| sample.target * spread).chain(corners), 1e-3);
    let mut picture = Picture::plane(size, plot, true);
    let Some(point) = race.runs[kind].at(cycle) else { return picture };

    let respond = point.at.network.responder();
    if !signal {
        let learned = |z: Complex| respond(&[input(z)]).output;
        grid(&mut picture, &plot, learned, ink.faint(0.35));
        if let Some(truth) = truth {
            letter(&mut picture, &plot, |z| truth(input(z)), Ink::Text.wide(1.4).dashed(3.0, 4.0), 0.06);
            letter(&mut picture, &plot, learned, ink.wide(2.2), 0.25);
        }
    }
    let radius = if samples.clone().count() > 40 { 1.9 } else { 3.0 };
    let outputs = samples.clone().map(|sample| plot.z(respond(&sample.input).output));
    outputs.filter(|&at| plot.area.holds(at)).for_each(|at| picture.marker(at, radius, ink, ink.faint(0.85)));
    samples.for_each(|sample| picture.ring(plot.z(sample.target), radius + 2.6, Ink::Text.faint(0.75)));
    picture
}

/// Inputs and their targets on the plane, out to `extent`, for dragging.
pub fn samples(samples: &[Sample], extent: f64, size: Size) -> Picture {
    let plot = Plot::around(Rect::within(size, [0.0; 4]), Complex::ZERO, extent);
    let mut picture = Picture::plane(size, plot, true);
    for (number, sample) in (1..).zip(thinned(samples)) {
        let (from, to) = (plot.z(sample.input[0]), plot.z(sample.target));
        picture.trace(&plot, [sample.input[0], sample.target], Ink::Soft.wide(1.2).faint(0.6));
        if samples.len() > 40 {
            picture.disc(from, 2.5, Ink::Text);
            picture.ring(to, 3.5, Ink::Text);
            continue;
        }
        picture.disc(to, 10.0, Ink::Paper);
        picture.ring(to, 10.0, Ink::Text.wide(1.6));
        picture.text(to, &u32::to_string(&number), Type::strong(Ink::Text, 11.0));
        picture.disc(from, 10.0, Ink::Text);
        picture.text(from, &number.to_string(), Type::strong(Ink::Paper, 11.0));
    }
    picture
}
