//! A network's weights: by name for users, and flat for the kernel.

use crate::error::{Result, require};
use crate::kernel::{self, Arithmetic, ComplexUnit, Pair, RealUnit};
use crate::{Complex, limits};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Complex,
    Real,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Complex, Self::Real];
}

/// One value for each side of a race.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sides<T> {
    pub complex: T,
    pub real: T,
}

impl<T> Sides<T> {
    pub fn each(mut value: impl FnMut(Kind) -> T) -> Self {
        Self { complex: value(Kind::Complex), real: value(Kind::Real) }
    }
}

impl<T> std::ops::Index<Kind> for Sides<T> {
    type Output = T;
    fn index(&self, kind: Kind) -> &T {
        if kind == Kind::Complex { &self.complex } else { &self.real }
    }
}

impl<T> std::ops::IndexMut<Kind> for Sides<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        if kind == Kind::Complex { &mut self.complex } else { &mut self.real }
    }
}

/// A hidden unit's threshold: `[re, im]` in a complex network, a number in a real one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "must be a number or [re, im]")]
pub enum Bias {
    Real(f64),
    Complex(Complex),
}

/// Weights by name. `w[j][k]` joins input k to hidden unit j.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Weights {
    pub kind: Kind,
    #[serde(deserialize_with = "crate::pairs::rows")]
    pub w: Vec<Vec<Complex>>,
    pub b: Vec<Bias>,
    #[serde(deserialize_with = "crate::pairs::list")]
    pub v: Vec<Complex>,
    #[serde(deserialize_with = "crate::pairs::one")]
    pub c: Complex,
}

impl Weights {
    pub fn check(&self, inputs: usize) -> Result<Network> {
        let (kind, units) = (self.kind, self.v.len());
        let (most, form) = match kind {
            Kind::Complex => (limits::COMPLEX_UNITS, "[re, im] pairs"),
            Kind::Real => (limits::REAL_UNITS, "numbers"),
        };
        let holds = |values: &[Complex], count| values.len() == count && values.iter().all(|z| z.is_finite());
        let sized = (1..=most).contains(&units) && holds(&self.v, units);
        require(
            sized,
            "network.v",
            format_args!("must hold 1 to {most} finite pairs, one for each hidden unit"),
        )?;
        let fits = self.w.len() == units && self.w.iter().all(|w| holds(w, inputs));
        let problem = format_args!(
            "must hold {units} rows (as v does) of {inputs} finite pairs (as the samples' input does)"
        );
        require(fits, "network.w", problem)?;
        let bias = |&b: &Bias| match (kind, b) {
            (Kind::Real, Bias::Real(b)) => b.into(),
            (Kind::Complex, Bias::Complex(b)) => b,
            _ => f64::NAN.into(),
        };
        let b: Vec<Complex> = self.b.iter().map(bias).collect();
        require(
            holds(&b, units),
            "network.b",
            format_args!("must hold {units} finite {form} (as many as v)"),
        )?;
        require(self.c.is_finite(), "network.c", format_args!("must be finite"))?;
        let units = (0..units).map(|j| Unit { w: self.w[j].clone(), b: b[j], v: self.v[j] });
        Ok(Network::new(kind, units, self.c))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Unit {
    pub w: Vec<Complex>,
    pub b: Complex,
    pub v: Complex,
}

/// A complex L-H-1 or a real 2L-H-2 network.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Network {
    pub kind: Kind,
    pub inputs: usize,
    /// In the kernel's order.
    pub(crate) flat: Vec<Complex>,
}

/// What a network makes of one input. A real unit's h has no imaginary part.
#[derive(Debug, Clone, PartialEq)]
pub struct Response {
    pub hidden: Vec<Complex>,
    pub output: Complex,
}

impl Network {
    /// A real network takes the real part of each b.
    pub fn new(kind: Kind, units: impl IntoIterator<Item = Unit>, c: Complex) -> Self {
        let (mut flat, mut inputs) = (Vec::new(), 0);
        for Unit { w, b, v } in units {
            inputs = w.len();
            flat.extend(w);
            flat.extend([if kind == Kind::Real { b.re.into() } else { b }, v]);
        }
        flat.push(c);
        Self { kind, inputs, flat }
    }

    pub fn size(&self) -> usize {
        self.flat.len() / (self.inputs + 2)
    }

    pub fn unit(&self, index: usize) -> Unit {
        let unit = &self.flat[index * (self.inputs + 2)..];
        Unit { w: unit[..self.inputs].to_vec(), b: unit[self.inputs], v: self.v(index) }
    }

    pub fn units(&self) -> impl Iterator<Item = Unit> {
        (0..self.size()).map(|index| self.unit(index))
    }

    pub fn v(&self, unit: usize) -> Complex {
        self.flat[unit * (self.inputs + 2) + self.inputs + 1]
    }

    pub fn c(&self) -> Complex {
        self.flat[self.flat.len() - 1]
    }

    /// The number of real parameters.
    pub fn parameters(&self) -> usize {
        2 * self.flat.len() - if self.kind == Kind::Real { self.size() } else { 0 }
    }

    /// The distance from the singular point: the Euclidean norm of all of v.
    pub fn distance(&self) -> f64 {
        kernel::distance_sqr(&self.pairs(), self.inputs).sqrt()
    }

    /// The real network, with twice the units, that computes the same function as this complex one.
    pub fn twin(&self) -> Self {
        let halves = |Unit { w, b, v }| {
            let (w, (b, v)): (Vec<_>, _) = (w.into_iter().map(twin_w).collect(), twin_b_v(b, v));
            [0, 1].map(|half| Unit { w: w.iter().map(|w| w[half]).collect(), b: b[half], v: v[half] })
        };
        Self::new(Kind::Real, self.units().flat_map(halves), self.c())
    }

    /// Returns a function from an input to the network's response.
    pub fn responder(&self) -> impl Fn(&[Complex]) -> Response + use<> {
        fn respond<A: Arithmetic>(weights: &[Pair<f64>], units: usize, input: &[Complex]) -> Response {
            let input: Vec<Pair<f64>> = input.iter().map(|&z| z.into()).collect();
            let mut hidden = vec![Default::default(); units];
            let output = kernel::forward::<A, f64, f64>(weights, &input, &mut hidden).into();
            Response { hidden: hidden.into_iter().map(|h| A::for_b(h).into()).collect(), output }
        }
        let respond = match self.kind {
            Kind::Complex => respond::<ComplexUnit>,
            Kind::Real => respond::<RealUnit>,
        };
        let (weights, units) = (self.pairs(), self.size());
        move |input| respond(&weights, units, input)
    }

    pub fn weights(&self) -> Weights {
        let bias = |b: Complex| if self.kind == Kind::Real { Bias::Real(b.re) } else { Bias::Complex(b) };
        Weights {
            kind: self.kind,
            w: self.units().map(|unit| unit.w).collect(),
            b: self.units().map(|unit| bias(unit.b)).collect(),
            v: self.units().map(|unit| unit.v).collect(),
            c: self.c(),
        }
    }

    pub(crate) fn pairs(&self) -> Vec<Pair<f64>> {
        self.flat.iter().map(|&z| z.into()).collect()
    }
}

/// The weights of the two real units that give Re(w·z) and Im(w·z): conj(w) and i·conj(w).
pub(crate) fn twin_w(w: Complex) -> [Complex; 2] {
    [w.conj(), Complex::new(w.im, w.re)]
}

/// Their thresholds, Re b and Im b, and their output weights, v and i·v.
pub(crate) fn twin_b_v(b: Complex, v: Complex) -> ([Complex; 2], [Complex; 2]) {
    ([b.re.into(), b.im.into()], [v, Complex::new(-v.im, v.re)])
}
