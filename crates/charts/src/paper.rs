//! The paper's Figure 1: v after the first cycle and at the end, for all eight cases.

use crate::picture::{Ink, Picture, Point, Size, Type};
use crate::plot::Plot;
use crate::race::singular_point;
use argand_core::network::Kind;
use argand_core::paper::Heat;
use argand_core::{Complex, modulus};

pub fn departures(heat: &Heat, kind: Kind, size: Size) -> Picture {
    let ends = heat
        .cases
        .iter()
        .flat_map(|case| [case.complex, case.real])
        .flat_map(|run| [run.first_v, run.last_v]);
    let plot = Plot::fitting(size, ends.clone(), 0.1);
    let (mut picture, ink) = (Picture::plane(size, plot, kind == Kind::Complex), Ink::from(kind));
    singular_point(&mut picture, &plot, ends.sum());

    // Cases that end in the same place share a label.
    let mut labels: Vec<(Point, String)> = Vec::new();
    let reach = if kind == Kind::Real { 26.0 } else { 11.0 };
    for (number, run) in (1..).zip(heat.cases.iter().map(|case| case[kind])) {
        picture.trace(&plot, [Complex::ZERO, run.first_v], ink.faint(0.35));
        picture.trace(&plot, [run.first_v, run.last_v], ink.wide(1.6));
        picture.hollow(plot.z(run.first_v), 4.5, ink);
        picture.marker(plot.z(run.last_v), 4.5, ink, ink);
        let end = plot.z(run.last_v);
        let outwards =
            if modulus(run.last_v) > 0.01 { run.last_v.conj() / modulus(run.last_v) } else { -Complex::I };
        // The real network's ends lie on one line, so its labels go beside that.
        let offset = if kind == Kind::Real { 20.0 * Complex::I * outwards } else { 15.0 * outwards };
        let at = (end.0 + offset.re, end.1 + offset.im);
        match labels.iter_mut().find(|(other, _)| (other.0 - at.0).abs().max((other.1 - at.1).abs()) < reach)
        {
            Some((_, text)) => *text += &format!(",{number}"),
            None => labels.push((at, number.to_string())),
        }
    }
    for (at, text) in labels {
        picture.text_within(plot.area, at, &text, Type::strong(Ink::Text, 12.0));
    }
    picture
}
