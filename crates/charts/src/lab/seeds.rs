//! The cycles of many seeds: a mark for each converged run, over its side's quartiles.

use crate::label;
use crate::picture::{Ink, Picture, Size, Type};
use crate::plot::{Plot, Rect};
use crate::scale::Scale;
use argand_core::lab::seeds::{Trial, spread};
use argand_core::network::{Kind, Sides};

pub fn seeds(trials: &[Sides<Trial>], size: Size) -> Picture {
    let times =
        |kind| trials.iter().filter_map(move |trial: &Sides<Trial>| trial[kind].finish.time()).map(f64::from);
    let slowest = Kind::BOTH.into_iter().flat_map(times).fold(1.0, f64::max);
    let area = Rect::within(size, [74.0, 4.0, 12.0, 24.0]);
    let plot = Plot { area, x: Scale::linear(0.0, slowest * 1.04), y: Scale::linear(0.0, 2.0) };
    let mut picture = Picture::new(size);
    picture.text((0.0, area.bottom + 13.0), "cycles", Type::NOTE.left());
    for (value, text) in plot.x.ticks(area.width() / 70.0) {
        picture.line(&[plot.at(value, 0.0), plot.at(value, 2.0)], Ink::Grid);
        picture.text_within(
            Rect::within(size, [0.0; 4]),
            (plot.at(value, 0.0).0, area.bottom + 13.0),
            &text,
            Type::NOTE,
        );
    }
    let spreads = spread(trials);
    for (kind, row) in Kind::BOTH.into_iter().zip([1.5, 0.5]) {
        let ink = Ink::from(kind);
        picture.text((0.0, plot.at(0.0, row).1), label::name(kind), Type::strong(ink, 14.0).left());
        let Some([_, lower, median, upper, _]) = spreads[kind].cycles else { continue };
        let ((left, top), (right, bottom)) = (plot.at(lower, row + 0.4), plot.at(upper, row - 0.4));
        picture.rounded(Rect { left, top, right, bottom }, 3.0, ink.faint(0.18));
        for (index, cycles) in (0..).zip(times(kind)) {
            // Stepping by the golden ratio spreads the marks evenly over the row.
            let jitter = (f64::from(index) * 0.618).fract() - 0.5;
            picture.marker(plot.at(cycles, row + 0.6 * jitter), 2.4, ink, ink.faint(0.7));
        }
        picture.line(&[plot.at(median, row + 0.44), plot.at(median, row - 0.44)], Ink::Text.wide(2.0));
    }
    picture
}
