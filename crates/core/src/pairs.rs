//! Reads users' `[re, im]` strictly. Left to itself, serde would drop a third number in silence.

use crate::Complex;
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny};

#[derive(serde::Deserialize)]
#[serde(expecting = "[re, im]")]
struct Parts(f64, f64, #[serde(default)] Option<IgnoredAny>);

struct Strict(Complex);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Parts::deserialize(from)? {
            Parts(re, im, None) => Ok(Self(Complex::new(re, im))),
            _ => Err(D::Error::custom("must be [re, im], but has more than two numbers")),
        }
    }
}

fn plain(pairs: Vec<Strict>) -> Vec<Complex> {
    pairs.into_iter().map(|pair| pair.0).collect()
}

pub fn one<'de, D: Deserializer<'de>>(from: D) -> Result<Complex, D::Error> {
    Strict::deserialize(from).map(|pair| pair.0)
}

pub fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Complex>, D::Error> {
    Vec::deserialize(from).map(plain)
}

pub fn rows<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Complex>>, D::Error> {
    Vec::deserialize(from).map(|rows: Vec<_>| rows.into_iter().map(plain).collect())
}
