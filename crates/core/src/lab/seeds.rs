//! The same experiment from many seeds.

use crate::network::Sides;
use crate::race::Winner;
use crate::rules::{Finish, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trial {
    pub finish: Finish,
    pub unseen: Option<f64>,
}

/// The minimum, the three quartiles and the maximum.
fn quartiles(mut values: Vec<f64>) -> Option<[f64; 5]> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let place = share * last as f64;
        let (below, above) = (values[place as usize], values[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }))
}

/// One side over all seeds. The quartiles (minimum, 25 %, median, 75 %, maximum) cover converged runs.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    pub cycles: Option<[f64; 5]>,
    pub unseen: Option<[f64; 5]>,
    pub wins: usize,
    pub diverged: usize,
    pub out_of_cycles: usize,
}

pub fn spread(trials: &[Sides<Trial>]) -> Sides<Spread> {
    let side = Sides { complex: Winner::Complex, real: Winner::Real };
    Sides::each(|kind| {
        let ended = |outcome| {
            trials.iter().map(move |trial| trial[kind]).filter(move |t| t.finish.outcome == outcome)
        };
        Spread {
            cycles: quartiles(ended(Outcome::Converged).map(|trial| trial.finish.cycles.into()).collect()),
            unseen: quartiles(ended(Outcome::Converged).filter_map(|trial| trial.unseen).collect()),
            wins: trials.iter().filter(|t| Winner::of(t.complex.finish, t.real.finish) == side[kind]).count(),
            diverged: ended(Outcome::Diverged).count(),
            out_of_cycles: ended(Outcome::OutOfCycles).count(),
        }
    })
}
