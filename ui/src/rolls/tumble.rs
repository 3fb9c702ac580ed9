//! One die in three dimensions, on a plain canvas. It spins down to the pose in which the rolled face is uppermost.

use std::{cell::RefCell, f64::consts::TAU, rc::Rc};

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use super::solids::{self, SolidFace, Vector, apply_rotation, dot, rotate_around};

pub const TUMBLE_MS: u32 = 1100;
const TURNS: f64 = 2.6;
const LIGHT: Vector = [-0.35, 0.55, 0.76];

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub sides: u16,
    /// The text on each face. `landing_face` is the index of the one that ends uppermost.
    pub numbers: Rc<[String]>,
    pub landing_face: usize,
    pub label: AttrValue,
    pub dropped: bool,
    /// How long the die tumbles. This is `None` for a die at rest.
    pub tumble_ms: Option<u32>,
    /// The die's index in the roll, which gives each die a different spin.
    pub number: u32,
}

#[component]
pub fn TumblingDie(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.clone()), |(node, props)| {
        let frame = Rc::new(RefCell::new(None));
        if let Some(renderer) = node.cast().and_then(|canvas| DieRenderer::new(canvas, props.clone())) {
            if props.tumble_ms.is_some() { animate(renderer, None, &frame) } else { renderer.draw(1.0) }
        }
        move || drop(frame.take())
    });
    html! {
        <canvas
            ref={node}
            class={classes!("solid", (props.dropped && props.tumble_ms.is_none()).then_some("dropped"))}
            role="img"
            aria-label={&props.label}
        />
    }
}

fn animate(renderer: DieRenderer, start_time: Option<f64>, frame: &Rc<RefCell<Option<AnimationFrame>>>) {
    let slot = Rc::downgrade(frame);
    frame.replace(Some(request_animation_frame(move |now| {
        let progress =
            ((now - start_time.unwrap_or(now)) / f64::from(renderer.die.tumble_ms.unwrap_or(TUMBLE_MS))).min(1.0);
        renderer.draw(progress);
        if let Some(frame) = slot.upgrade().filter(|_| progress < 1.0) {
            animate(renderer, start_time.or(Some(now)), &frame);
        }
    })));
}

struct DieRenderer {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    faces: Vec<SolidFace>,
    die: Props,
    colour: Vec<f64>,
    text_colour: String,
}

impl DieRenderer {
    fn new(canvas: HtmlCanvasElement, die: Props) -> Option<Self> {
        let window = web_sys::window()?;
        // The canvas has no size while its dialog has yet to open.
        let css_width = Some(canvas.client_width()).filter(|width| *width > 0).unwrap_or(240);
        let side = (f64::from(css_width) * window.device_pixel_ratio().clamp(1.5, 2.0)) as u32;
        canvas.set_width(side);
        canvas.set_height(side);
        let style = window.get_computed_style(&canvas).ok()??;
        let colour = style.get_property_value("--die").ok()?.split_whitespace().flat_map(str::parse).collect();
        let (text_colour, context) =
            (style.get_property_value("--on-die").ok()?, canvas.get_context("2d").ok()??.dyn_into().ok()?);
        Some(Self { canvas, context, faces: solids::faces(die.sides), die, colour, text_colour })
    }

    fn draw(&self, progress: f64) {
        let Self { canvas, context, faces, die, .. } = self;
        let Some(landing) = faces.get(die.landing_face % faces.len().max(1)) else { return };
        let (remaining, side, seed) =
            ((1.0 - progress).powi(3), f64::from(canvas.width()), f64::from(die.number) * 2.4);
        // Seen square on, a tetrahedron or a cube would be flat.
        let lean = if faces.len() <= 6 { 0.42 } else { 0.14 };
        let pose = |point: Vector| {
            rotate_around(
                rotate_around(apply_rotation(landing.axes, point), [0.8, -0.7, 0.1], lean),
                [seed.cos(), seed.sin() + 0.6, 0.3],
                remaining * TURNS * TAU,
            )
        };
        let bounce = (progress * TAU * 1.25).cos().abs() * (1.0 - progress).powi(2);
        let radius = side * 0.49 * (1.0 - 0.45 * bounce);
        let project = |it: Vector| (side / 2.0 + radius * it[0], side / 2.0 - radius * it[1] - side * 0.2 * bounce);

        _ = context.reset_transform();
        context.clear_rect(0.0, 0.0, side, side);
        context.set_line_join("round");
        context.set_line_width(side / 130.0);
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_font("700 100px Cinzel, serif");
        let mut uppermost = (0.0, "");
        for (index, face) in faces.iter().enumerate() {
            let [right, up, out] = face.axes.map(pose);
            if out[2] <= 0.0 {
                continue;
            }
            _ = context.reset_transform();
            context.begin_path();
            face.corners.iter().map(|it| project(pose(*it))).for_each(|(x, y)| context.line_to(x, y));
            context.close_path();
            context.set_fill_style_str(
                &self.shade(dot(out, LIGHT).max(0.0).powf(1.6) * 0.75 + out[2].powi(12) * 0.3 + 0.26),
            );
            context.fill();
            context.set_stroke_style_str(&self.shade(1.7));
            context.stroke();

            let landed = std::ptr::eq(face, landing);
            let Some(number) = die.numbers.get(if landed { die.landing_face } else { index }) else { continue };
            let (size, (x, y)) = (
                radius * face.edge_distance * [1.75, 1.4, 1.0][number.len().clamp(1, 3) - 1] / 100.0,
                project(pose(face.centre)),
            );
            _ = context.set_transform(right[0] * size, -right[1] * size, -up[0] * size, up[1] * size, x, y);
            context.set_fill_style_str(&format!(
                "rgb({} / {:.2})",
                self.text_colour,
                if landed { 1.0 } else { 1.0 - 0.6 * progress }
            ));
            _ = context.fill_text(number, 0.0, 6.0);
            if out[2] > uppermost.0 {
                uppermost = (out[2], number);
            }
        }
        if progress >= 1.0 {
            // The end-to-end tests read this attribute: the face that was drawn uppermost, and how many faces the die
            // has.
            _ = canvas.set_attribute("data-shows", &format!("{} of {}", uppermost.1, faces.len()));
        }
    }

    /// Returns the die's colour, darkened if `light` is below 1 and lightened if it is above.
    fn shade(&self, light: f64) -> String {
        let channel = |it: &f64| if light < 1.0 { it * light } else { it + (255.0 - it) * (light - 1.0) };
        format!("rgb({})", self.colour.iter().map(|it| format!("{:.0}", channel(it))).collect::<Vec<_>>().join(" "))
    }
}
