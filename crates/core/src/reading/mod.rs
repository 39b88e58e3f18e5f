//! Reads samples from text.
