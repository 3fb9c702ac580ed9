//! Which part of the map is on the screen.

use std::{cell::RefCell, collections::BTreeMap};

use taverna_api::{
    ids::SceneId,
    map::{MapView, MapViewer, Point, TvFraming, TvSettings},
};
use taverna_map::geometry::{Segment, bounds, midpoint, rounded, vector};

/// A place or a size on the stage, in CSS pixels.
pub type Pixels = (f64, f64);

/// The sizes of a square, in pixels: the largest, the smallest that a finger can pick, and the largest on opening.
const MAX_SQUARE: f64 = 240.0;
const TOUCHABLE_SQUARE: f64 = 40.0;
const MAX_OPENING_SQUARE: f64 = 72.0;

/// The options of the master's tools cover this much of the stage's foot.
const OPTIONS_HEIGHT: f64 = 104.0;

thread_local! {
    /// A map that is opened again is where it was left.
    static LEFT_AT: RefCell<BTreeMap<(MapViewer, SceneId), Camera>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    /// Where the map's top left corner is.
    pub offset: Pixels,
    /// The pixels to one unit of the map.
    pub zoom: f64,
}

/// Returns the size of the part of the stage that nothing lies over.
pub fn uncovered(view: &MapView, stage: Pixels) -> Pixels {
    if view.master.is_some() { (stage.0, (stage.1 - OPTIONS_HEIGHT).max(stage.1 / 2.0)) } else { stage }
}

impl Camera {
    pub fn to_map(self, (x, y): Pixels) -> Point {
        rounded((x - self.offset.0) / self.zoom, (y - self.offset.1) / self.zoom)
    }

    pub fn to_screen(self, Point(x, y): Point) -> Pixels {
        (self.offset.0 + f64::from(x) * self.zoom, self.offset.1 + f64::from(y) * self.zoom)
    }

    pub fn framing(self, stage: Pixels) -> TvFraming {
        TvFraming { from: self.to_map((0.0, 0.0)), to: self.to_map(stage) }
    }

    pub fn centred(centre: Point, zoom: f64, stage: Pixels) -> Self {
        Self { offset: (stage.0 / 2.0 - f64::from(centre.0) * zoom, stage.1 / 2.0 - f64::from(centre.1) * zoom), zoom }
    }

    fn fitting(area: Segment, stage: Pixels) -> Self {
        let (width, height) = vector(area.0, area.1);
        Self::centred(midpoint(area), (stage.0 / width.max(1.0)).min(stage.1 / height.max(1.0)), stage)
    }

    /// Shows the master the whole map, and anyone else all that is revealed.
    pub fn showing_all(view: &MapView, stage: Pixels) -> Self {
        let known = view.revealed.iter().flatten().copied().chain(view.tokens.iter().map(|it| it.at));
        let (from, to) = bounds(known).filter(|_| view.master.is_none()).unwrap_or((Point(0, 0), view.size));
        let (margin, stage) = (view.grid.square / 2, uncovered(view, stage));
        let fitted =
            Self::fitting((Point(from.0 - margin, from.1 - margin), Point(to.0 + margin, to.1 + margin)), stage);
        let largest = MAX_OPENING_SQUARE.max(stage.1 / 9.0) / f64::from(view.grid.square);
        Self::centred(midpoint((from, to)), fitted.zoom.min(largest), stage)
    }

    pub fn on_opening(viewer: MapViewer, view: &MapView, stage: Pixels) -> Self {
        let (all, touchable) = (Self::showing_all(view, stage), TOUCHABLE_SQUARE / f64::from(view.grid.square));
        let own = view.tokens.iter().find(|it| Some(it.fighter.id) == view.you);
        let left = LEFT_AT.with_borrow(|cameras| cameras.get(&(viewer, view.scene)).copied());
        let fresh = own.filter(|_| all.zoom < touchable).map_or(all, |it| Self::centred(it.at, touchable, stage));
        left.filter(|camera| own.is_none_or(|it| camera.shows(it.at, stage, 0.0))).unwrap_or(fresh)
    }

    /// `screen` is the size of the whole TV, of which the page may have only a part.
    pub fn of_tv(view: &MapView, settings: TvSettings, stage: Pixels, screen: Pixels) -> Self {
        let framed = settings
            .framing
            .map_or_else(|| Self::showing_all(view, stage), |it| Self::fitting((it.from, it.to), stage));
        let Some(diagonal) = settings.diagonal else { return framed };
        let inch = screen.0.hypot(screen.1) / f64::from(diagonal);
        Self::centred(framed.to_map((stage.0 / 2.0, stage.1 / 2.0)), inch / f64::from(view.grid.square), stage)
    }

    pub fn remember(self, viewer: MapViewer, scene: SceneId) {
        LEFT_AT.with_borrow_mut(|cameras| cameras.insert((viewer, scene), self));
    }

    pub fn shows(self, point: Point, stage: Pixels, margin: f64) -> bool {
        let (x, y) = self.to_screen(point);
        (margin..=stage.0 - margin).contains(&x) && (margin..=stage.1 - margin).contains(&y)
    }

    /// Takes what is at `from` to `to`, and scales around it. The stage's centre never leaves the map.
    pub fn moved(self, from: Pixels, to: Pixels, scale: f64, view: &MapView, stage: Pixels) -> Self {
        let smallest = Self::fitting((Point(0, 0), view.size), stage).zoom / 2.0;
        let zoom = (self.zoom * scale).min(MAX_SQUARE / f64::from(view.grid.square)).max(smallest);
        let axis = |offset: f64, from: f64, to: f64, size: i32, stage: f64| {
            (to - (from - offset) * zoom / self.zoom).min(stage / 2.0).max(stage / 2.0 - f64::from(size) * zoom)
        };
        let offset = (
            axis(self.offset.0, from.0, to.0, view.size.0, stage.0),
            axis(self.offset.1, from.1, to.1, view.size.1, stage.1),
        );
        Self { offset, zoom }
    }
}
