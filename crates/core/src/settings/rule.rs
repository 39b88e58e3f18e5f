//! The kinds of value that a setting can have: how each is read, and how it is described.

use crate::{Complex, presets};
use serde::Serialize;

pub trait Rule {
    type Value;
    fn read(&self, text: &str) -> Option<Self::Value>;
    /// Completes "must be …".
    fn describe(&self) -> String;
}

pub struct Number(pub f64, pub f64);

impl Rule for Number {
    type Value = f64;
    fn read(&self, text: &str) -> Option<f64> {
        plain(text).parse().ok().filter(|value| (self.0..=self.1).contains(value))
    }
    fn describe(&self) -> String {
        format!("a number from {} to {}", self.0, self.1)
    }
}

pub struct Whole(pub u32, pub u32);

impl Rule for Whole {
    type Value = u32;
    fn read(&self, text: &str) -> Option<u32> {
        // As a number first, so that 1e6 is a count.
        Number(self.0.into(), self.1.into())
            .read(text)
            .filter(|value| value.fract() == 0.0)
            .map(|value| value as u32)
    }
    fn describe(&self) -> String {
        if self.0 == self.1 {
            self.0.to_string()
        } else {
            format!("a whole number from {} to {}", self.0, self.1)
        }
    }
}

/// Without spaces, and with the minus sign that the page prints read as a hyphen.
fn plain(text: &str) -> String {
    text.chars().filter(|&c| c != ' ').map(|c| if c == '−' { '-' } else { c }).collect()
}

/// A complex number whose parts are at most this large.
pub struct Point(pub f64);

impl Rule for Point {
    type Value = Complex;
    fn read(&self, text: &str) -> Option<Complex> {
        plain(text).parse().ok().filter(|z: &Complex| z.re.abs() <= self.0 && z.im.abs() <= self.0)
    }
    fn describe(&self) -> String {
        format!("a complex number such as 0.5-0.25i, with parts within ±{}", self.0)
    }
}

pub struct StartingV;

impl Rule for StartingV {
    type Value = Complex;
    fn read(&self, text: &str) -> Option<Complex> {
        match text {
            "near" => Some(presets::NEAR),
            "far" => Some(presets::FAR),
            _ => Point(100.0).read(text),
        }
    }
    fn describe(&self) -> String {
        format!("near, far or {}", Point(100.0).describe())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Nearest,
    Twin,
    Units(u32),
}

pub struct AnyOpponent(pub Whole);

impl Rule for AnyOpponent {
    type Value = Opponent;
    fn read(&self, text: &str) -> Option<Opponent> {
        match text {
            "nearest" => Some(Opponent::Nearest),
            "twin" => Some(Opponent::Twin),
            _ => self.0.read(text).map(Opponent::Units),
        }
    }
    fn describe(&self) -> String {
        format!("nearest, twin or {}", self.0.describe())
    }
}

/// On when it is present with no value, like an HTML attribute.
pub struct Flag;

impl Rule for Flag {
    type Value = bool;
    fn read(&self, text: &str) -> Option<bool> {
        OneOf(&[("", true), ("true", true), ("1", true), ("false", false), ("0", false)]).read(text)
    }
    fn describe(&self) -> String {
        "true (or no value) or false".into()
    }
}

pub struct Text;

impl Rule for Text {
    type Value = String;
    fn read(&self, text: &str) -> Option<String> {
        Some(text.into())
    }
    fn describe(&self) -> String {
        "text".into()
    }
}

pub struct OneOf<'a, T>(pub &'a [(&'a str, T)]);

impl<T: Copy> Rule for OneOf<'_, T> {
    type Value = T;
    fn read(&self, text: &str) -> Option<T> {
        self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, value)| value)
    }
    fn describe(&self) -> String {
        format!("one of {}", self.0.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", "))
    }
}

pub struct SomeOf<'a, T>(pub &'a [(&'a str, T)]);

impl<T: Copy> Rule for SomeOf<'_, T> {
    type Value = Vec<T>;
    fn read(&self, text: &str) -> Option<Vec<T>> {
        let names = text.split([',', ' ']).filter(|&name| !name.is_empty() && name != "none");
        names.map(|name| OneOf(self.0).read(name)).collect()
    }
    fn describe(&self) -> String {
        format!("none, or a list with commas, each {}", OneOf(self.0).describe())
    }
}

/// A setting that may be left out, because its default depends on others.
pub struct Optional<R>(pub R);

impl<R: Rule> Rule for Optional<R> {
    type Value = Option<R::Value>;
    fn read(&self, text: &str) -> Option<Self::Value> {
        if text.is_empty() { Some(None) } else { self.0.read(text).map(Some) }
    }
    fn describe(&self) -> String {
        self.0.describe()
    }
}
