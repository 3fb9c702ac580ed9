//! Turns fingers, the mouse and keys into pans, drags, strokes and taps.

use gloo_timers::callback::Timeout;
use taverna_api::{
    ids::FighterId,
    map::{Gesture, MAX_STROKE_POINTS, MapView, MapViewer, Point, TokenView},
};
use taverna_map::{
    geometry::{distance, distance_to_segment},
    grid,
};
use web_sys::Element;
use yew::prelude::*;

use super::{MapStage, Message, Props, StageMode, Tap, door_at, set_transform};
use crate::{
    client,
    map::{
        camera::{Camera, Pixels, uncovered},
        keys::Key,
        tokens,
    },
};

/// A finger that moves less than this many pixels is tapping.
const TAP_SLOP: f64 = 8.0;
const SETTLE_MS: u32 = 150;
const ANSWER_MS: u32 = 3000;

/// Others are told of a drag at most this often.
const DRAG_NEWS_MS: f64 = 200.0;

pub(super) struct Pointer {
    id: i32,
    at: Pixels,
}

pub(super) enum Press {
    /// The finger has not moved yet, so this may be a tap.
    Undecided {
        from: Pixels,
    },
    Pan,
    /// `grip` is the way from the finger to the token's centre, and `to` is where it would land.
    Token {
        id: FighterId,
        grip: Point,
        to: Point,
        told_at: f64,
    },
    Stroke(Vec<Point>),
}

impl MapStage {
    /// Returns whether the stage must be rendered again.
    pub(super) fn handle(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Resized => {
                self.measure_surface();
                if self.settled.is_none() || props.map.viewer == MapViewer::Screen {
                    self.open_camera(props)
                } else {
                    self.settle(props)
                }
            }
            _ if props.map.viewer == MapViewer::Screen => return false,
            Message::Down(event) => return self.on_down(&event),
            Message::Move(event) => return self.on_move(props, &event),
            Message::Up(event) => return self.on_up(context, &event, true),
            Message::Cancel(event) => return self.on_up(context, &event, false),
            Message::Wheel(event) => {
                self.measure_surface();
                let (at, lines) = (self.position(&event), if event.delta_mode() == 0 { 1.0 } else { 30.0 });
                self.move_camera(props, at, at, (-event.delta_y() * lines / 400.0).clamp(-0.5, 0.5).exp());
                let link = context.link().clone();
                self.settling = Some(Timeout::new(SETTLE_MS, move || link.send_message(Message::Settle)));
                return false;
            }
            Message::Key(key) => self.on_key(context, key),
            Message::Zoom(factor) => self.zoom(props, factor),
            Message::Blur if self.pointers.is_empty() => (self.cursor, self.press) = (None, None),
            Message::Blur => self.cursor = None,
            Message::Settle => self.settle(props),
            Message::GiveUpOnDrop => self.dropped = None,
        }
        true
    }

    /// Returns the token that is being dragged, and where it would land.
    pub(super) fn held_token<'a>(&self, view: &'a MapView) -> Option<(&'a TokenView, Point)> {
        let &Press::Token { id, to, .. } = self.press.as_ref()? else { return None };
        Some((view.tokens.iter().find(|it| it.fighter.id == id)?, to))
    }

    fn position(&self, event: &MouseEvent) -> Pixels {
        (f64::from(event.client_x()) - self.corner.0, f64::from(event.client_y()) - self.corner.1)
    }

    fn on_down(&mut self, event: &PointerEvent) -> bool {
        self.measure_surface();
        self.surface.cast::<Element>().into_iter().for_each(|it| drop(it.set_pointer_capture(event.pointer_id())));
        // A first finger starts afresh, even if the end of the last touch was never reported.
        self.pointers.retain(|it| it.id != event.pointer_id() && !event.is_primary());
        let from = self.position(event);
        self.pointers.push(Pointer { id: event.pointer_id(), at: from });
        let press = if self.pointers.len() > 1 || event.button() != 0 { Press::Pan } else { Press::Undecided { from } };
        self.press.replace(press).is_some() | self.cursor.take().is_some() | self.ruler.take().is_some()
    }

    fn on_move(&mut self, props: &Props, event: &PointerEvent) -> bool {
        let (to, before) = (self.position(event), self.grasp());
        let Some(pointer) = self.pointers.iter_mut().find(|it| it.id == event.pointer_id()) else { return false };
        pointer.at = to;
        match self.press {
            Some(Press::Undecided { from }) if (to.0 - from.0).hypot(to.1 - from.1) < TAP_SLOP => false,
            Some(Press::Undecided { from }) => {
                self.press = self.begin(props, self.camera.to_map(from));
                if self.press.is_none() {
                    self.press = Some(Press::Pan);
                    self.move_camera(props, from, to, 1.0);
                    return false;
                }
                self.drag_to(props, self.camera.to_map(to));
                true
            }
            Some(Press::Pan) => {
                let after = self.grasp();
                self.move_camera(props, before.0, after.0, after.1 / before.1);
                false
            }
            _ => self.drag_to(props, self.camera.to_map(to)),
        }
    }

    fn on_up(&mut self, context: &Context<Self>, event: &PointerEvent, counts: bool) -> bool {
        let (props, count) = (context.props(), self.pointers.len());
        self.pointers.retain(|it| it.id != event.pointer_id());
        if count == self.pointers.len() || !self.pointers.is_empty() {
            return false;
        }
        match self.press.take() {
            Some(Press::Pan) => self.settle(props),
            Some(Press::Undecided { from }) if counts => self.tap(props, self.camera.to_map(from)),
            Some(press) if counts => self.finish(context, press),
            _ => {}
        }
        true
    }

    /// Returns the middle of the fingers, and how far apart they are.
    fn grasp(&self) -> (Pixels, f64) {
        match &self.pointers[..] {
            [Pointer { at: a, .. }, Pointer { at: b, .. }, ..] => {
                ((a.0.midpoint(b.0), a.1.midpoint(b.1)), (a.0 - b.0).hypot(a.1 - b.1).max(1.0))
            }
            pointers => (pointers.first().map(|it| it.at).unwrap_or_default(), 1.0),
        }
    }

    fn move_camera(&mut self, props: &Props, from: Pixels, to: Pixels, scale: f64) {
        self.camera = self.camera.moved(from, to, scale, &props.map.view, self.size);
        self.apply_camera();
    }

    fn zoom(&mut self, props: &Props, factor: Option<f64>) {
        self.measure_surface();
        let (width, height) = uncovered(&props.map.view, self.size);
        let centre = self.cursor.map_or((width / 2.0, height / 2.0), |it| self.camera.to_screen(it));
        match factor {
            Some(factor) => self.move_camera(props, centre, centre, factor),
            None => self.camera = Camera::showing_all(&props.map.view, self.size),
        }
        self.settle(props);
    }

    /// Returns what a drag from this point is, unless it is a pan.
    fn begin(&self, props: &Props, at: Point) -> Option<Press> {
        let view = &props.map.view;
        match props.mode {
            StageMode::Draw | StageMode::Ruler => Some(Press::Stroke(vec![at])),
            StageMode::Move => {
                let token =
                    tokens::at(view, at).filter(|it| view.master.is_some() || view.you == Some(it.fighter.id))?;
                Some(Press::Token {
                    id: token.fighter.id,
                    grip: Point(token.at.0 - at.0, token.at.1 - at.1),
                    to: token.at,
                    told_at: 0.0,
                })
            }
            StageMode::Pan | StageMode::Ping => None,
        }
    }

    /// Returns whether anything but the token in the hand has moved.
    fn drag_to(&mut self, props: &Props, at: Point) -> bool {
        let (view, span) = (&props.map.view, self.held_token(&props.map.view).map_or(1, |(it, _)| grid::span(it.size)));
        match &mut self.press {
            Some(Press::Token { id, grip, to, told_at }) => {
                let centre = Point(at.0 + grip.0, at.1 + grip.1);
                let ((x, y), landing) =
                    (self.camera.to_screen(centre), grid::snap_within(view.grid, view.size, centre, span));
                set_transform(&self.hand, &format!("translate({x:.0}px,{y:.0}px)"));
                if landing != *to && js_sys::Date::now() - *told_at > DRAG_NEWS_MS {
                    *told_at = js_sys::Date::now();
                    props.map.send(Gesture::Drag { fighter: *id, at: landing });
                }
                std::mem::replace(to, landing) != landing
            }
            Some(Press::Stroke(points)) if props.mode == StageMode::Ruler => {
                let ends = points.first().map(|from| (grid::snap(view.grid, *from, 1), grid::snap(view.grid, at, 1)));
                std::mem::replace(&mut self.ruler, ends) != ends
            }
            Some(Press::Stroke(points)) => {
                // The last point follows the finger, and stays once it is far enough from the one before.
                let is_close =
                    matches!(points[..], [.., before, last] if distance(before, last) * self.camera.zoom < TAP_SLOP);
                points.truncate(points.len().min(MAX_STROKE_POINTS - 1) - usize::from(is_close));
                points.push(at);
                true
            }
            _ => false,
        }
    }

    fn finish(&mut self, context: &Context<Self>, press: Press) {
        let props = context.props();
        match press {
            Press::Token { id, to, .. } => {
                props.map.send(Gesture::Drag { fighter: id, at: to });
                if props.map.view.tokens.iter().any(|it| it.fighter.id == id && it.at != to) {
                    let link = context.link().clone();
                    self.dropped =
                        Some((id, to, Timeout::new(ANSWER_MS, move || link.send_message(Message::GiveUpOnDrop))));
                    props.onmove.emit((id, to));
                }
            }
            Press::Stroke(points) if props.mode == StageMode::Draw => props.onstroke.emit(points),
            _ => {}
        }
    }

    fn tap(&self, props: &Props, at: Point) {
        let view = &props.map.view;
        let (token, door) = (tokens::at(view, at), door_at(view, at));
        // A tap right on a door is for the door, even with a token beside it.
        let is_on_door = door.is_some_and(|it| distance_to_segment(at, it.ends) < f64::from(view.grid.square) / 4.0);
        match props.mode {
            StageMode::Ping => ping(props, at),
            StageMode::Ruler => {}
            _ => props.ontap.emit(Tap { at, token: token.filter(|_| !is_on_door).map(|it| it.fighter.id), door }),
        }
    }

    fn on_key(&mut self, context: &Context<Self>, key: Key) {
        self.measure_surface();
        let (props, middle) = (context.props(), self.camera.to_map((self.size.0 / 2.0, self.size.1 / 2.0)));
        let view = &props.map.view;
        let own = view.tokens.iter().find(|it| view.you.map_or(it.fighter.up, |you| you == it.fighter.id));
        let cursor =
            self.cursor.unwrap_or_else(|| grid::snap_within(view.grid, view.size, own.map_or(middle, |it| it.at), 1));
        let moved_to = match key {
            Key::Step(x, y) if self.cursor.is_some() => {
                let along = |value: i32, halves: i32, max: i32| {
                    Some(value + halves * view.grid.square / 2).filter(|it| (0..=max).contains(it)).unwrap_or(value)
                };
                Point(along(cursor.0, x, view.size.0), along(cursor.1, y, view.size.1))
            }
            Key::Step(..) => cursor,
            Key::NextToken { backwards } => {
                let mut places = Vec::from_iter(view.tokens.iter().map(|it| it.at));
                places.sort();
                let next = if backwards {
                    places.iter().rfind(|it| **it < cursor).or(places.last())
                } else {
                    places.iter().find(|it| **it > cursor).or(places.first())
                };
                next.copied().unwrap_or(cursor)
            }
            Key::Hold | Key::Tap => {
                match self.press.take() {
                    Some(press) => self.finish(context, press),
                    None if matches!(key, Key::Tap) => self.tap(props, cursor),
                    None => self.press = self.begin(props, cursor),
                }
                cursor
            }
            Key::Ping => (ping(props, cursor), cursor).1,
            Key::Cancel if self.press.take().is_some() => cursor,
            Key::Cancel => return (self.cursor, self.ruler) = (None, None),
            Key::Zoom(factor) => return self.zoom(props, Some(factor)),
            Key::ShowAll => return self.zoom(props, None),
            Key::Undo { redo } => return props.onundo.emit(redo),
        };
        self.cursor = Some(moved_to);
        if !self.camera.shows(moved_to, self.size, self.size.0.min(self.size.1) / 8.0) {
            self.camera = Camera::centred(moved_to, self.camera.zoom, self.size);
            self.settle(props);
        }
        self.drag_to(props, moved_to);
    }
}

fn ping(props: &Props, at: Point) {
    let gesture = Gesture::Ping { id: client::new_action_id(), at };
    props.map.ping.set(Some(gesture));
    props.map.send(gesture);
}
