//! Two runners whose place is −log(error), leaving a footprint each cycle.

use super::Glimpse;
use crate::label;
use crate::picture::{Ink, Pen, Picture, Size, Type};
use crate::plot::Rect;
use crate::scale::Scale;
use argand_core::network::Kind;
use argand_core::race::Race;
use argand_core::rules::Outcome;
use argand_core::run::Checkpoint;

pub fn track(race: &Race, cycle: f64, size: Size) -> Picture {
    let mut picture = Picture::new(size);
    let tolerance = race.experiment.tolerance;
    let first = |kind| race.runs[kind].at(0).map_or(0.0, |point| point.error);
    let scale = Scale::log_spanning(tolerance, first(Kind::Complex).max(first(Kind::Real)), 1.01);
    // On a narrow track, names and scores go above the lanes.
    let narrow = size.width < 560.0;
    let lanes = Rect::within(size, if narrow { [0.0, 0.0, 0.0, 20.0] } else { [92.0, 0.0, 128.0, 20.0] });
    let (start, finish) = (lanes.left + 26.0, lanes.right - 50.0);
    let across = |error: f64| finish + (start - finish) * scale.share(error);
    let crowded = race.reached() > 40;
    let ticks = scale.ticks((finish - start) / 52.0);

    for (index, kind) in Kind::BOTH.into_iter().enumerate() {
        let pitch = lanes.height() / 2.0;
        let top = lanes.top + pitch * index as f64;
        let lane = Rect { top: top + if narrow { 21.0 } else { 2.0 }, bottom: top + pitch - 3.0, ..lanes };
        let (ink, level) = (Ink::from(kind), lane.centre().1);
        picture.rounded(lane, 10.0, ink.faint(0.1));
        for &(error, _) in &ticks {
            picture.line(&[(across(error), lane.top), (across(error), lane.bottom)], ink.faint(0.18));
        }
        chequers(&mut picture, finish, lane);

        let (name, layers) = (label::name(kind), label::layers(&race.experiment.networks[kind]));
        if narrow {
            picture.text((2.0, top + 11.0), &format!("{name} {layers}"), Type::strong(ink, 14.0).left());
        } else {
            picture.text((0.0, level - 8.0), name, Type::strong(ink, 17.0).left());
            picture.text((0.0, level + 11.0), &layers, Type::NOTE.left());
        }

        let Some(glimpse) = Glimpse::of(&race.runs[kind], cycle) else { continue };
        let place = |point: &Checkpoint| match point.error {
            error if error <= tolerance => ((finish + lanes.right) / 2.0 + 2.0, level),
            error if error <= scale.high * 1.001 => (across(error), level),
            // A run whose error has grown stands behind the start.
            _ => (start - 13.0, level),
        };
        let (head, radius) = (glimpse.head(place), (lane.height() * 0.27).clamp(6.0, 13.0));
        let trail = Pen { width: if crowded { 1.0 } else { 2.4 }, ..ink.series().faint(0.55) };
        picture.line(&[place(glimpse.past[0]), head], trail);
        let mut previous = f64::NEG_INFINITY;
        for footprint in glimpse.past.iter().map(|point| place(point)) {
            if (footprint.0 - previous).abs() >= 4.0 {
                picture.marker(footprint, radius * if crowded { 0.18 } else { 0.34 }, ink, ink);
                previous = footprint.0;
            }
        }
        let outcome = glimpse.last.finish.map(|finish| finish.outcome);
        if outcome == Some(Outcome::Diverged) {
            picture.cross(head, radius * 0.7, Ink::Alarm.wide(3.5));
        } else {
            picture.marker(head, radius + 5.0, ink, ink.faint(0.22));
            picture.runner(head, radius, ink);
        }

        let cycles = glimpse.last.at.cycle;
        let score = format!("{} cycle{}", label::count(cycles), if cycles == 1 { "" } else { "s" });
        let (status, style) = match outcome {
            None => (format!("error {}", label::significant(glimpse.last.error, 2)), Type::NOTE),
            Some(Outcome::Converged) => ("✓ finished".into(), Type::strong(ink, 12.0)),
            Some(Outcome::Diverged) => ("diverged".into(), Type::strong(Ink::Alarm, 12.0)),
            Some(Outcome::OutOfCycles) => ("out of cycles".into(), Type::strong(Ink::Alarm, 12.0)),
        };
        if narrow {
            let strong = Type::strong(Ink::Text, 14.0).right();
            picture.text((size.width - 2.0, top + 11.0), &score, strong);
            picture.text((size.width - 10.0 - strong.width(&score), top + 11.0), &status, style.right());
        } else {
            let fitted = 19f64.min(19.0 * 116.0 / Type::strong(Ink::Text, 19.0).width(&score));
            picture.text((lanes.right + 12.0, level - 8.0), &score, Type::strong(Ink::Text, fitted).left());
            picture.text((lanes.right + 12.0, level + 11.0), &status, style.left());
        }
    }

    let (whole, baseline) = (Rect::within(size, [0.0; 4]), size.height - 9.0);
    let goal = format!("finish {}", label::significant(tolerance, 2));
    let taken = picture.text_within(whole, (finish, baseline), &goal, Type::strong(Ink::Text, 12.0));
    picture.text((0.0, baseline), "error", Type::NOTE.left());
    for (error, text) in &ticks {
        if across(*error) > 44.0 && across(*error) + Type::NOTE.width(text) / 2.0 < taken.left {
            picture.text((across(*error), baseline), text, Type::NOTE);
        }
    }
    picture
}

fn chequers(picture: &mut Picture, across: f64, lane: Rect) {
    let rows = (lane.height() / 5.5).round().clamp(1.0, 40.0);
    let side = lane.height() / rows;
    for row in 0..rows as u32 {
        let (left, top) = (across - side * f64::from(row % 2), lane.top + side * f64::from(row));
        picture.area(
            &Rect { left, top, right: left + side, bottom: top + side }.corners(),
            Ink::Text.faint(0.8),
        );
    }
}
