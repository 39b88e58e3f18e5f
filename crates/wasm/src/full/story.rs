//! The figures of one neuron.

use crate::link::Link;
use crate::picture::{Picture, Room};
use argand_charts::story::{self, Stage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn handle(
    link: &Link,
    #[wasm_bindgen(unchecked_param_type = "'w' | 'v'")] name: &str,
    room: Room,
) -> Picture {
    let settings = link.settings();
    Picture(story::handle(name, if name == "v" { settings.v } else { settings.starting_w() }, room.into()))
}

#[wasm_bindgen]
pub fn stage(
    link: &Link,
    #[wasm_bindgen(unchecked_param_type = "'u' | 'h' | 'f'")] name: &str,
    room: Room,
) -> Picture {
    let stage = match name {
        "u" => Stage::Net,
        "h" => Stage::Hidden,
        _ => Stage::Output,
    };
    let settings = link.settings();
    Picture(story::stage(stage, settings.starting_w(), settings.v, room.into()))
}
