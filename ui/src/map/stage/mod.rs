//! The stage: the map under a camera, with whatever is being dragged or drawn on it.
//!
//! While a finger moves, only transforms change, and they are set directly. The map is laid out and painted again once
//! the camera has come to rest.

mod input;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use input::{Pointer, Press};
use taverna_api::{
    ids::FighterId,
    map::{Door, Gesture, MapView, MapViewer, OVERVIEW_SCALE, Point, TvFraming, UNITS_PER_PIXEL},
};
use taverna_content::units::Feet;
use taverna_map::{geometry::distance_to_segment, grid};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    MapHandle,
    camera::{Camera, Pixels},
    ground::Ground,
    images::Tiles,
    keys,
    readout::{Measure, Readout},
    shapes::{self, placed_around},
    tokens::{Token, Tokens},
};

/// The overview is used until one of its pixels covers this many of the screen's. Past `MAX_PIXEL_RATIO`, a sharper
/// screen would cost a phone more memory than it shows.
const MAX_STRETCH: f64 = 1.3;
const MAX_PIXEL_RATIO: f64 = 1.5;

/// Names are shown on squares of at least this many pixels.
const NAMED_SQUARE: f64 = 30.0;

/// What one finger does. Two always pan and pinch.
#[derive(Clone, Copy, PartialEq)]
pub enum StageMode {
    /// Drags tokens, and pans elsewhere.
    Move,
    Pan,
    Draw,
    Ruler,
    Ping,
}

#[derive(Clone, Copy)]
pub struct Tap {
    pub at: Point,
    pub token: Option<FighterId>,
    pub door: Option<Door>,
}

#[derive(Default)]
pub struct StrokePreview {
    pub shape: Html,
    pub text: Option<String>,
    pub selected: Option<Vec<FighterId>>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: MapHandle,
    pub label: AttrValue,
    pub mode: StageMode,
    #[prop_or_default]
    pub shows_walls: bool,
    #[prop_or_default]
    pub class: Classes,
    /// Whether a quick second tap counts even outside `Draw`.
    #[prop_or_default]
    pub counts_every_tap: bool,
    #[prop_or_default]
    pub selected: Vec<FighterId>,
    /// What the viewer's own hero has walked in this turn and its speed, if it is its turn.
    #[prop_or_default]
    pub own_movement: Option<(Feet, Feet)>,
    /// More SVG, in the map's units.
    #[prop_or_default]
    pub drawing: Html,
    #[prop_or_default]
    pub preview: Option<Callback<Vec<Point>, StrokePreview>>,
    #[prop_or_default]
    pub onstroke: Callback<Vec<Point>>,
    #[prop_or_default]
    pub ontap: Callback<Tap>,
    #[prop_or_default]
    pub onmove: Callback<(FighterId, Point)>,
    /// Receives what is on the screen, each time that the camera comes to rest.
    #[prop_or_default]
    pub onframed: Callback<TvFraming>,
    /// Receives whether it is a redo.
    #[prop_or_default]
    pub onundo: Callback<bool>,
}

pub enum Message {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel(PointerEvent),
    Wheel(WheelEvent),
    Key(keys::Key),
    Zoom(Option<f64>),
    Blur,
    Settle,
    Resized,
    GiveUpOnDrop,
}

pub struct MapStage {
    surface: NodeRef,
    world: NodeRef,
    hand: NodeRef,
    /// The surface's place in the window when a press began, and its size.
    corner: Pixels,
    size: Pixels,
    camera: Camera,
    /// The camera for which the map is laid out. It is `None` until the stage has a size.
    settled: Option<Camera>,
    pointers: Vec<Pointer>,
    press: Option<Press>,
    cursor: Option<Point>,
    ruler: Option<(Point, Point)>,
    /// A token stays where it was dropped until the table has answered.
    dropped: Option<(FighterId, Point, Timeout)>,
    settling: Option<Timeout>,
    listeners: Vec<EventListener>,
    onzoom: Callback<Option<f64>>,
}

pub(super) fn door_at(view: &MapView, at: Point) -> Option<Door> {
    let gap = |door: &Door| distance_to_segment(at, door.ends);
    view.doors
        .iter()
        .copied()
        .filter(|it| gap(it) <= f64::from(view.grid.square) * 0.52)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

impl Component for MapStage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (surface, world, hand, corner, size, settled, pointers, press) = Default::default();
        let (cursor, ruler, dropped, settling, listeners) = Default::default();
        let (camera, onzoom) = (Camera { offset: (0.0, 0.0), zoom: 1.0 }, context.link().callback(Message::Zoom));
        Self {
            surface,
            world,
            hand,
            corner,
            size,
            camera,
            settled,
            pointers,
            press,
            cursor,
            ruler,
            dropped,
            settling,
            listeners,
            onzoom,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.handle(context, message)
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let (Props { map, mode, .. }, before) = (context.props(), &old.map.view);
        if *mode != old.mode {
            (self.press, self.ruler) = (None, None);
        }
        let place = |view: &MapView, id| view.tokens.iter().find(|it| it.fighter.id == id).map(|it| it.at);
        self.dropped
            .take_if(|(id, ..)| map.view.answer != before.answer || place(&map.view, *id) != place(before, *id));
        let has_appeared = map.view.you.is_some_and(|id| place(before, id).is_none() && place(&map.view, id).is_some());
        if map.viewer == MapViewer::Screen || has_appeared {
            self.open_camera(context.props());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (MapHandle { viewer, view, ping, drag }, is_tv) = (&props.map, props.map.viewer == MapViewer::Screen);
        let (viewer, square) = (*viewer, view.grid.square);
        let preview = match (&self.press, &props.preview) {
            (Some(Press::Stroke(points)), Some(preview)) if props.mode == StageMode::Draw => {
                preview.emit(points.clone())
            }
            _ => StrokePreview::default(),
        };
        let foreign =
            drag.and_then(|it| if let Gesture::Drag { fighter, at } = it { Some((fighter, at)) } else { None });
        let displaced = Vec::from_iter(self.dropped.iter().map(|(id, at, _)| (*id, *at)).chain(foreign));
        let held = self.held_token(view);
        let measure = held
            .map(|(token, to)| {
                let feet = grid::feet_between(view.grid, token.at, to);
                token.movement.or(props.own_movement).map_or(Measure::Distance(feet), |it| Measure::Walk(feet, it))
            })
            .or(self.ruler.map(|(from, to)| Measure::Distance(grid::feet_between(view.grid, from, to))))
            .or(preview.text.map(Measure::Text));
        let ruler = self.ruler.map(|(from, to)| html! { <>{ shapes::lines("map-ruler", [[from, to]]) }{ shapes::lines("map-dots", [[from, from], [to, to]]) }</> });
        let is_holding = self.press.is_some() || self.cursor.is_some();
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            // With nothing to put down, Escape is left to whatever holds the map.
            let key = keys::read(&event).filter(|it| is_holding || !matches!(it, keys::Key::Cancel))?;
            event.prevent_default();
            Some(Message::Key(key))
        });
        let class = classes!(
            "map-stage",
            props.class.clone(),
            view.master.is_some().then_some("map-of-master"),
            props.shows_walls.then_some("map-shows-walls"),
            self.settled.is_some_and(|it| it.zoom * f64::from(square) < NAMED_SQUARE).then_some("map-far"),
        );
        html! {
            <div {class} data-testid="map">
                <div
                    ref={self.surface.clone()}
                    class="map-surface"
                    data-mode="dark"
                    role={if is_tv { "group" } else { "application" }}
                    aria-label={&props.label}
                    aria-describedby={(!is_tv).then_some("map-keys")}
                    tabindex={(!is_tv).then_some("0")}
                    data-repeats={(props.counts_every_tap || props.mode == StageMode::Draw).then_some("")}
                    data-testid="map-surface"
                    onpointerdown={link.callback(Message::Down)}
                    onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(Message::Up)}
                    onpointercancel={link.callback(Message::Cancel)}
                    oncontextmenu={|event: MouseEvent| event.prevent_default()}
                    onblur={link.callback(|_| Message::Blur)}
                    {onkeydown}
                >
                    <div ref={self.world.clone()} class="map-world" data-testid="map-world">
                        if self.settled.is_some() {
                            <Tiles {viewer} view={view.clone()} detailed={self.detailed_part()} />
                            <Ground view={view.clone()} shows_walls={props.shows_walls} />
                            <Tokens {viewer} view={view.clone()} selected={preview.selected.unwrap_or_else(|| props.selected.clone())} {displaced} />
                            { shapes::canvas(view.size, html! { <>{ props.drawing.clone() }{ preview.shape }{ ruler.unwrap_or_default() }</> }) }
                            if let Some(at) = self.cursor { <span class="map-cursor" style={placed_around(view.size, at, square)} /> }
                            if let Some(Gesture::Ping { id, at }) = **ping {
                                <span key={id.to_string()} class="map-ping" data-testid="ping" style={placed_around(view.size, at, 3 * square)} />
                            }
                        }
                    </div>
                    if let Some((token, to)) = held {
                        <span class="map-landing" style={self.on_screen(to, grid::span(token.size) * square)} />
                    }
                    <div ref={self.hand.clone()} class="map-hand">
                        if let Some((token, _)) = held {
                            <Token {viewer} token={token.clone()} style={self.around_hand(grid::span(token.size) * square)} />
                        }
                    </div>
                </div>
                if !is_tv { <Readout view={view.clone()} {measure} cursor={self.cursor} onzoom={self.onzoom.clone()} /> }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && let Some((surface, window)) = self.surface.cast::<Element>().zip(web_sys::window()) {
            let (onwheel, onresize) =
                (context.link().callback(Message::Wheel), context.link().callback(|()| Message::Resized));
            let zoom = move |event: &Event| {
                event.prevent_default();
                event.dyn_ref::<WheelEvent>().into_iter().for_each(|it| onwheel.emit(it.clone()));
            };
            self.listeners = vec![
                EventListener::new_with_options(
                    &surface,
                    "wheel",
                    EventListenerOptions::enable_prevent_default(),
                    zoom,
                ),
                EventListener::new(&window, "resize", move |_| onresize.emit(())),
            ];
            context.link().send_message(Message::Resized);
        }
    }
}

impl MapStage {
    fn measure_surface(&mut self) {
        if let Some(rect) = self.surface.cast::<Element>().map(|it| it.get_bounding_client_rect()) {
            (self.corner, self.size) = ((rect.left(), rect.top()), (rect.width(), rect.height()));
        }
    }

    fn open_camera(&mut self, props: &Props) {
        let MapHandle { viewer, view, .. } = &props.map;
        if self.size.0.min(self.size.1) < 1.0 {
            return;
        }
        let screen = web_sys::window().and_then(|it| it.screen().ok());
        let screen =
            screen.and_then(|it| Some((it.width().ok()?.into(), it.height().ok()?.into()))).unwrap_or(self.size);
        self.camera = match view.tv.filter(|_| *viewer == MapViewer::Screen) {
            Some(settings) => Camera::of_tv(view, settings, self.size, screen),
            None => Camera::on_opening(*viewer, view, self.size),
        };
        self.settle(props);
    }

    /// Lays the map out for the camera.
    fn settle(&mut self, props: &Props) {
        let (MapHandle { viewer, view, .. }, zoom) = (&props.map, self.camera.zoom);
        (self.settled, self.settling) = (Some(self.camera), None);
        if let Some(style) = self.world.cast::<HtmlElement>().map(|it| it.style()) {
            for (name, units) in [("width", view.size.0), ("height", view.size.1), ("--square", view.grid.square)] {
                drop(style.set_property(name, &format!("{:.2}px", f64::from(units) * zoom)));
            }
        }
        self.apply_camera();
        self.camera.remember(*viewer, view.scene);
        props.onframed.emit(self.camera.framing(self.size));
    }

    fn apply_camera(&self) {
        let (Camera { offset: (x, y), zoom }, laid_out) = (self.camera, self.settled.unwrap_or(self.camera).zoom);
        set_transform(&self.world, &format!("translate({}px,{}px) scale({})", x.round(), y.round(), zoom / laid_out));
    }

    fn detailed_part(&self) -> Option<TvFraming> {
        let ratio = web_sys::window().map_or(1.0, |it| it.device_pixel_ratio()).min(MAX_PIXEL_RATIO);
        let stretch = |camera: &Camera| camera.zoom * f64::from(UNITS_PER_PIXEL) * f64::from(OVERVIEW_SCALE) * ratio;
        self.settled.filter(|it| stretch(it) > MAX_STRETCH).map(|it| it.framing(self.size))
    }

    fn around_hand(&self, side: i32) -> String {
        let side = f64::from(side) * self.camera.zoom;
        format!("width:{side:.1}px;height:{side:.1}px;margin:{:.1}px", -side / 2.0)
    }

    fn on_screen(&self, at: Point, side: i32) -> String {
        let (x, y) = self.camera.to_screen(at);
        format!("{};transform:translate({x:.0}px,{y:.0}px)", self.around_hand(side))
    }
}

fn set_transform(node: &NodeRef, transform: &str) {
    node.cast::<HtmlElement>().into_iter().for_each(|it| drop(it.style().set_property("transform", transform)));
}
