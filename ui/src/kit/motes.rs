//! The particles of the scene: embers that rise, or arcane motes that drift. Each one's place is a function of the time
//! and of its number, so there is nothing to keep but the clock.

use std::f64::consts::TAU;

use taverna_api::preferences::Theme;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::dom;

const COUNT: u32 = 46;
/// They are all blur, so the canvas has a quarter of the screen's pixels.
const SCALE: f64 = 0.5;
const SPARK: u32 = 32;

pub struct Motes {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    spark: HtmlCanvasElement,
    embers: bool,
    seconds: f64,
}

impl Motes {
    /// None until the scene is up.
    pub fn new(theme: Theme) -> Option<Self> {
        let document = dom::document()?;
        let canvas: HtmlCanvasElement = document.get_element_by_id("motes")?.dyn_into().ok()?;
        let glow = web_sys::window()?.get_computed_style(&canvas).ok()??.get_property_value("--glow").ok()?;
        let spark: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
        spark.set_width(SPARK);
        spark.set_height(SPARK);
        let (brush, middle) = (pen_of(&spark)?, f64::from(SPARK) / 2.0);
        let light = brush.create_radial_gradient(middle, middle, 0.0, middle, middle, middle).ok()?;
        for (at, colour) in [(0.0, "#fff".to_owned()), (0.2, format!("rgb({glow})")), (1.0, format!("rgb({glow} / 0)"))]
        {
            light.add_color_stop(at, &colour).ok()?;
        }
        brush.set_fill_style_canvas_gradient(&light);
        brush.fill_rect(0.0, 0.0, middle * 2.0, middle * 2.0);
        let embers = matches!(theme, Theme::BrasaHeroica | Theme::LuaDeSangue | Theme::OuroDeDragao);
        Some(Self { pen: pen_of(&canvas)?, canvas, spark, embers, seconds: 0.0 })
    }

    pub fn advance(&mut self, milliseconds: f64) {
        self.seconds += milliseconds / 1000.0;
        let size =
            [self.canvas.client_width(), self.canvas.client_height()].map(|side| (f64::from(side) * SCALE) as u32);
        if size != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(size[0]);
            self.canvas.set_height(size[1]);
        }
        let [width, height] = size.map(f64::from);
        self.pen.clear_rect(0.0, 0.0, width, height);
        for number in 0..COUNT {
            let [across, phase, pace, girth] = [1.0, 2.0, 3.0, 4.0].map(|salt| scatter(f64::from(number), salt));
            let age = (phase + self.seconds / (9.0 + pace * 12.0)).fract();
            let turn = TAU * phase + self.seconds * (0.3 + pace);
            let (x, y, glint) = match self.embers {
                true => (across + 0.02 * turn.sin() + 0.05 * age, 1.05 - age, 0.75 + 0.25 * (turn * 7.0).sin()),
                false => (across + 0.04 * (turn / 2.0).cos(), girth + 0.04 * (turn / 2.0).sin() - 0.1 * age, 0.9),
            };
            let side = (8.0 + 16.0 * pace * phase) * SCALE;
            self.pen.set_global_alpha((age * TAU / 2.0).sin() * glint);
            // It fails only for a canvas with no area.
            let _ = self.pen.draw_image_with_html_canvas_element_and_dw_and_dh(
                &self.spark,
                x * width,
                y * height,
                side,
                side,
            );
        }
    }
}

fn pen_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

/// From 0 to 1, with no pattern that shows.
fn scatter(number: f64, salt: f64) -> f64 {
    ((number * 12.9 + salt * 78.2).sin() * 43_758.5).rem_euclid(1.0)
}
