//! A drawn figure, which the page paints and asks about the pointer.

use crate::Result;
use argand_charts::Size;
use argand_charts::paint::Brush;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Picture(pub(crate) argand_charts::Picture);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ width: number; height: number }")]
    pub type Room;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Room) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Room) -> f64;
}

impl From<Room> for Size {
    fn from(room: Room) -> Self {
        Self { width: room.width(), height: room.height() }
    }
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> f64 {
        self.0.size.height
    }

    pub fn paint(&self, canvas: HtmlCanvasElement, palette: &[u32], font: &str, zoom: f64) -> Result<()> {
        let failed = || JsError::new("this browser could not draw on a canvas");
        let mut backend = CanvasBackend::with_canvas_object(canvas).ok_or_else(failed)?;
        Brush { palette, font, zoom, text_zoom: 1.0 }.paint(&self.0, &mut backend).map_err(|_| failed())
    }

    /// Left, top, width and height of each plot.
    pub fn areas(&self) -> Vec<f64> {
        self.0.plots.iter().flat_map(|p| [p.area.left, p.area.top, p.area.width(), p.area.height()]).collect()
    }

    /// The data under a point, on the first plot.
    pub fn value(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        Some(<[f64; 2]>::from(self.0.plots.first()?.value((x, y))).into())
    }
}
