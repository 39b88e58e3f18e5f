//! Everything beyond the first screen.

mod atlas;
mod census;
pub mod engine;
mod export;
mod lab;
mod samples;
mod story;
