//! The paper's experiment. Its tables were not available, so these values are a reconstruction.

use crate::Complex;
use crate::network::{Kind, Network, Sides, Unit};
use crate::race::Experiment;
use crate::rules::Rules;
use crate::sample::Sample;
use crate::settings::{Pattern, Settings, Update};

pub const RULES: Rules = Rules { rate: 0.5, tolerance: 1e-4, max_cycles: 1000 };
pub const B: Complex = Complex::new(0.5, 0.5);
/// v at the singular point, and far from it.
pub const NEAR: Complex = Complex::new(1e-5, 1e-5);
pub const FAR: Complex = Complex::new(0.3, 0.3);
pub const PAPER_PATTERNS: [Pattern; 3] = [Pattern::One, Pattern::Two, Pattern::Three];

/// The starting w of cases 1 to 8: a compass, anticlockwise from east.
pub const CASES: [Complex; 8] = [
    Complex::new(0.5, 0.0),
    Complex::new(0.5, 0.5),
    Complex::new(0.0, 0.5),
    Complex::new(-0.5, 0.5),
    Complex::new(-0.5, 0.0),
    Complex::new(-0.5, -0.5),
    Complex::new(0.0, -0.5),
    Complex::new(0.5, -0.5),
];

// serde takes a default only from a function.
pub(crate) fn tolerance() -> f64 {
    RULES.tolerance
}

pub(crate) fn max_cycles() -> u32 {
    RULES.max_cycles
}

pub(crate) fn near() -> Complex {
    NEAR
}

impl Pattern {
    pub fn samples(self) -> Vec<Sample> {
        let sample = |zr, zi, yr, yi| Sample::new(Complex::new(zr, zi), Complex::new(yr, yi));
        match self {
            Self::One => vec![sample(1.0, 0.0, 0.0, 1.0)],
            Self::Two => vec![sample(-1.0, 0.0, 0.5, 0.5)],
            Self::Three => vec![sample(0.5, 0.25, -1.0, 0.5)],
            Self::Plateau => vec![sample(0.5, 0.0, 0.0, 0.5), sample(0.0, 0.5, -0.5, 0.0)],
        }
    }
}

/// The 1-1-1 complex or 2-1-2 real network that starts from `w` and `v`.
pub fn network(kind: Kind, w: Complex, v: Complex) -> Network {
    Network::new(kind, [Unit { w: vec![w], b: B, v }], Complex::ZERO)
}

pub fn experiment(pattern: Pattern, w: Complex, v: Complex, rules: Rules) -> Experiment {
    Experiment {
        samples: pattern.samples(),
        unseen: Vec::new(),
        networks: Sides::each(|kind| network(kind, w, v)),
        rates: Sides::each(|_| rules.rate),
        tolerance: rules.tolerance,
        max_cycles: rules.max_cycles,
        update: Update::Batch,
    }
}

impl Settings {
    /// The rules of the race, the atlas and the census.
    pub fn rules(&self) -> Rules {
        Rules {
            rate: self.rate.unwrap_or(RULES.rate),
            tolerance: self.tolerance.unwrap_or(RULES.tolerance),
            ..RULES
        }
    }

    pub fn starting_w(&self) -> Complex {
        self.w.unwrap_or(CASES[self.case as usize - 1])
    }

    /// The experiment of the race view.
    pub fn race(&self) -> Experiment {
        experiment(self.pattern, self.starting_w(), self.v, self.rules())
    }
}
