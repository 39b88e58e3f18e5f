pub mod error;
pub mod limits;
pub mod reading;
pub mod sample;

/// A complex number, or a pair of reals. JavaScript sees `[re, im]`.
pub type Complex = num_complex::Complex64;
