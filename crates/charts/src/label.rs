//! Numbers as figures print them.

use argand_core::Complex;
use argand_core::network::{Kind, Network};

fn superscript(exponent: i32) -> String {
    let raise = |c: char| c.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    exponent.to_string().chars().map(|c| raise(c).unwrap_or('⁻')).collect()
}

/// With at most `decimals` decimals.
pub fn decimal(value: f64, decimals: usize) -> String {
    let text = format!("{:.decimals$}", value.abs());
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    format!("{}{text}", if value < 0.0 && text != "0" { "−" } else { "" })
}

/// With at most `digits` significant digits, and a power of ten where that is shorter.
pub fn significant(value: f64, digits: i32) -> String {
    if value == 0.0 || !value.is_finite() {
        return if value == 0.0 { "0" } else { "∞" }.into();
    }
    let exponent = (value.abs().log10() + 1e-9).floor() as i32;
    if (-3..(digits + 3).min(7)).contains(&exponent) {
        return decimal(value, (digits - 1 - exponent).max(0) as usize);
    }
    match &decimal(value / 10f64.powi(exponent), digits as usize - 1)[..] {
        "1" => format!("10{}", superscript(exponent)),
        "10" => format!("10{}", superscript(exponent + 1)),
        mantissa => format!("{mantissa}×10{}", superscript(exponent)),
    }
}

/// A weight or a signal: two decimals, unless that would hide it.
pub fn real(value: f64) -> String {
    if (0.005..1000.0).contains(&value.abs()) { decimal(value, 2) } else { significant(value, 1) }
}

pub fn times_i(number: &str) -> String {
    match number {
        "0" => number.into(),
        "1" | "−1" => number.replace('1', "i"),
        _ => format!("{number}i"),
    }
}

pub fn complex(z: Complex) -> String {
    // Next to a large part, a part that rounds to nothing is left out.
    let shown = |part: f64, other: f64| part != 0.0 && (part.abs() >= 0.005 || other.abs() < 0.005);
    let imaginary = |part: f64| times_i(&real(part));
    match (shown(z.re, z.im), shown(z.im, z.re)) {
        (_, false) => real(z.re),
        (false, true) => imaginary(z.im),
        (true, true) => {
            format!("{}{}{}", real(z.re), if z.im < 0.0 { "−" } else { "+" }, imaginary(z.im.abs()))
        }
    }
}

pub fn count(value: u32) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", count(value / 1000), value % 1000) }
}

pub fn name(kind: Kind) -> &'static str {
    if kind == Kind::Complex { "Complex" } else { "Real" }
}

/// The sizes of the three layers, such as 2-1-2.
pub fn layers(network: &Network) -> String {
    let parts = if network.kind == Kind::Complex { 1 } else { 2 };
    format!("{}-{}-{parts}", parts * network.inputs, network.size())
}
