//! The settings that are one of a few names.

use serde::{Deserialize, Serialize};

macro_rules! choices {
    ($($choice:ident { $first:ident = $first_name:literal $(, $variant:ident = $name:literal)* })*) => {$(
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum $choice {
            #[default]
            #[serde(rename = $first_name)]
            $first,
            $(#[serde(rename = $name)] $variant,)*
        }

        impl $choice {
            pub const NAMES: &[(&str, Self)] = &[($first_name, Self::$first) $(, ($name, Self::$variant))*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize].0
            }
        }
    )*};
}

choices! {
    View { Race = "race", Paper = "paper", Atlas = "atlas", Census = "census", Lab = "lab",
           Neuron = "neuron", Singular = "singular" }
    Pattern { One = "1", Two = "2", Three = "3", Plateau = "plateau" }
    Play { Once = "once", Wait = "wait", Loop = "loop" }
    MapMode { Cycles = "cycles", Winner = "winner" }
    Measure { Cycles = "cycles", Work = "work" }
    Problem { Rotation = "rotation", Mirror = "mirror", Xor = "xor", Plateau = "plateau",
              Amplifier = "amplifier", Equaliser = "equaliser", Own = "own" }
    Update { Batch = "batch", Online = "online" }
    Start { Near = "near", Overlap = "overlap", Random = "random", Case = "case" }
    Theme { Auto = "auto", Light = "light", Dark = "dark",
            TransparentLight = "transparent-light", TransparentDark = "transparent-dark" }
    Clicker { Slides = "slides", Steps = "steps" }
    Control { Setup = "setup", Playback = "playback" }
    Panel { Track = "track", Planes = "planes", Error = "error", Verdict = "verdict", Networks = "networks",
            Output = "output", Arrows = "arrows", Claims = "claims", Setup = "setup", Cycles = "cycles",
            Distances = "distances", Figure = "figure", Maps = "maps", Distribution = "distribution",
            Rates = "rates", Findings = "findings", Units = "units", Seeds = "seeds" }
}

impl View {
    /// Every panel of this view, and those that an embed shows unless told otherwise.
    pub fn panels(self) -> (&'static [Panel], &'static [Panel]) {
        use Panel::*;
        match self {
            Self::Race => (&[Track, Planes, Error, Verdict, Networks, Output, Arrows], &[Track, Planes]),
            Self::Paper => (&[Claims, Setup, Cycles, Distances, Figure], &[Cycles]),
            Self::Atlas => (&[Maps], &[Maps]),
            Self::Census => (&[Distribution, Rates, Findings], &[Distribution, Rates]),
            Self::Lab => (&[Track, Planes, Error, Verdict, Units, Seeds], &[Track, Planes, Error, Verdict]),
            Self::Neuron | Self::Singular => (&[Planes], &[Planes]),
        }
    }
}
