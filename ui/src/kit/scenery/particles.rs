//! The scenery's particles: embers that rise, or specks of light that drift. A particle's position is a function of the
//! time and of its index, so the clock is the only state.

use std::f64::consts::TAU;

use taverna_api::preferences::Theme;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::dom;

const COUNT: u32 = 46;
/// The particles are blurry, so the canvas needs only a quarter of the screen's pixels.
const SCALE: f64 = 0.5;
const SPARK_SIZE: u32 = 32;

pub struct Particles {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    spark: HtmlCanvasElement,
    embers: bool,
    seconds: f64,
}

impl Particles {
    /// Returns `None` until the scenery's canvas is in the page.
    pub fn new(theme: Theme) -> Option<Self> {
        let document = dom::document()?;
        let canvas: HtmlCanvasElement = document.get_element_by_id("motes")?.dyn_into().ok()?;
        let glow = web_sys::window()?.get_computed_style(&canvas).ok()??.get_property_value("--glow").ok()?;
        let spark: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
        spark.set_width(SPARK_SIZE);
        spark.set_height(SPARK_SIZE);
        let (spark_context, middle) = (context_2d(&spark)?, f64::from(SPARK_SIZE) / 2.0);
        let gradient = spark_context.create_radial_gradient(middle, middle, 0.0, middle, middle, middle).ok()?;
        for (offset, colour) in
            [(0.0, "#fff".to_owned()), (0.2, format!("rgb({glow})")), (1.0, format!("rgb({glow} / 0)"))]
        {
            gradient.add_color_stop(offset, &colour).ok()?;
        }
        spark_context.set_fill_style_canvas_gradient(&gradient);
        spark_context.fill_rect(0.0, 0.0, middle * 2.0, middle * 2.0);
        let embers = matches!(theme, Theme::BrasaHeroica | Theme::LuaDeSangue | Theme::OuroDeDragao);
        Some(Self { context: context_2d(&canvas)?, canvas, spark, embers, seconds: 0.0 })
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
        self.context.clear_rect(0.0, 0.0, width, height);
        for number in 0..COUNT {
            let [start_x, phase, speed, start_y] =
                [1.0, 2.0, 3.0, 4.0].map(|salt| pseudo_random(f64::from(number), salt));
            let age = (phase + self.seconds / (9.0 + speed * 12.0)).fract();
            let angle = TAU * phase + self.seconds * (0.3 + speed);
            let (x, y, brightness) = match self.embers {
                true => (start_x + 0.02 * angle.sin() + 0.05 * age, 1.05 - age, 0.75 + 0.25 * (angle * 7.0).sin()),
                false => (start_x + 0.04 * (angle / 2.0).cos(), start_y + 0.04 * (angle / 2.0).sin() - 0.1 * age, 0.9),
            };
            let side = (8.0 + 16.0 * speed * phase) * SCALE;
            self.context.set_global_alpha((age * TAU / 2.0).sin() * brightness);
            // Drawing fails only for a canvas with no area.
            let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &self.spark,
                x * width,
                y * height,
                side,
                side,
            );
        }
    }
}

fn context_2d(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

/// Returns a repeatable number from 0 to 1, with no visible pattern.
fn pseudo_random(number: f64, salt: f64) -> f64 {
    ((number * 12.9 + salt * 78.2).sin() * 43_758.5).rem_euclid(1.0)
}
