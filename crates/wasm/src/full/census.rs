//! The census view: tallies from the workers, added up.

use crate::link::Link;
use crate::picture::{Picture, Room};
use crate::{Result, give};
use argand_charts::census as figures;
use argand_core::census::{CensusReport, Curve, RATES, Tally};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = censusTally)]
pub fn census_tally(link: &Link, first: u32, end: u32) -> Result<Ts<Tally>> {
    give(&link.settings().census().tally(first..end))
}

#[wasm_bindgen(js_name = censusRates)]
pub fn census_rates() -> Vec<f64> {
    RATES.into()
}

/// Running totals, one in each slot.
#[wasm_bindgen]
pub struct Tallies(Vec<Tally>);

#[wasm_bindgen]
impl Tallies {
    #[wasm_bindgen(constructor)]
    pub fn new(slots: usize) -> Self {
        Self(vec![Tally::default(); slots])
    }

    pub fn add(&mut self, slot: usize, tally: Ts<Tally>) -> Result<()> {
        self.0[slot].add(&tally.to_rust()?);
        Ok(())
    }

    pub fn report(&self, slot: usize) -> Result<Ts<CensusReport>> {
        give(&(&self.0[slot]).into())
    }

    pub fn distribution(&self, slot: usize, room: Room) -> Picture {
        Picture(figures::distribution(&(&self.0[slot]).into(), room.into()))
    }

    /// For slots that follow `censusRates`.
    pub fn curve(&self, link: &Link) -> Result<Ts<Curve>> {
        give(&Curve::new(&self.0, link.settings().measure))
    }

    pub fn rates(&self, link: &Link, room: Room) -> Picture {
        let settings = link.settings();
        Picture(figures::rates(&Curve::new(&self.0, settings.measure), settings.rules().rate, room.into()))
    }
}
