//! Draws the laid-out pages with krilla, in greyscale.

use krilla::{
    Document,
    color::luma,
    destination::XyzDestination,
    geom::{Path, PathBuilder, Point, Size, Transform},
    image::Image,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, FillRule, Stroke},
    surface::Surface,
};
use taverna_api::Result;
use taverna_content::language::Language;

use crate::{
    internal_error,
    layout::{Mark, MarkShape, Pages, Pip, StrokeWeight},
    text::Fonts,
};

const PIP_RADIUS: f32 = 3.3;
const PORTRAIT_CORNER: f32 = 4.0;
/// The length of the handles of a Bézier quarter circle, as a fraction of its radius.
const KAPPA: f32 = 0.5523;

pub fn decode_portrait(jpeg: &[u8]) -> Option<Image> {
    Image::from_jpeg(jpeg.to_vec().into(), true).ok().filter(|image| image.size().0.min(image.size().1) > 0)
}

pub fn draw_document(
    fonts: &Fonts,
    pages: &Pages,
    portrait: Option<&Image>,
    title: String,
    language: Language,
) -> Result<Vec<u8>> {
    let (mut document, mut outline) = (Document::new(), Outline::new());
    for (index, marks) in pages.marks.iter().enumerate() {
        let settings =
            PageSettings::from_wh(pages.size.0, pages.size.1).ok_or_else(|| internal_error("no page size"))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for &Mark { x, y, ref shape } in marks {
            match shape {
                MarkShape::Text(run) => {
                    let (start, style) = (Point::from_xy(x, y), run.style);
                    surface.set_stroke(None);
                    surface.set_fill(Some(Fill { paint: luma::Color::new(style.grey).into(), ..Fill::default() }));
                    surface.draw_glyphs(start, &run.glyphs, fonts.embedded(style.face), &run.text, style.size, false);
                }
                &MarkShape::Rule { width, weight } => stroke(&mut surface, horizontal_line(x, y, width), weight),
                &MarkShape::Frame { width, height, corner } => {
                    stroke(&mut surface, rounded_rectangle(x, y, width, height, corner), StrokeWeight::Strong);
                }
                &MarkShape::Pip(kind) => draw_pip(&mut surface, x, y, kind),
                &MarkShape::Portrait { side } => {
                    portrait.into_iter().for_each(|it| draw_portrait(&mut surface, it, x, y, side))
                }
                MarkShape::Bookmark(title) => {
                    outline
                        .push_child(OutlineNode::new(title.clone(), XyzDestination::new(index, Point::from_xy(x, y))));
                }
            }
        }
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(title).language(language.tag().into()).creator("Taverna".into()));
    document.finish().map_err(internal_error)
}

fn stroke(surface: &mut Surface, path: Option<Path>, weight: StrokeWeight) {
    let (width, grey) = match weight {
        StrokeWeight::Faint => (0.3, 170),
        StrokeWeight::Strong => (0.5, 70),
    };
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke { paint: luma::Color::new(grey).into(), width, ..Stroke::default() }));
    path.iter().for_each(|path| surface.draw_path(path));
}

fn fill(surface: &mut Surface, path: Option<Path>) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill::default()));
    path.iter().for_each(|path| surface.draw_path(path));
}

fn draw_pip(surface: &mut Surface, x: f32, y: f32, kind: Pip) {
    let disc = |radius: f32| rounded_rectangle(x - radius, y - radius, 2.0 * radius, 2.0 * radius, radius);
    match kind {
        Pip::Empty => stroke(surface, disc(PIP_RADIUS), StrokeWeight::Strong),
        Pip::Full => fill(surface, disc(PIP_RADIUS - 0.3)),
        Pip::Half => {
            stroke(surface, disc(PIP_RADIUS), StrokeWeight::Strong);
            fill(surface, left_half_disc(x, y, PIP_RADIUS));
        }
        Pip::Ringed => {
            stroke(surface, disc(PIP_RADIUS + 0.7), StrokeWeight::Strong);
            fill(surface, disc(PIP_RADIUS - 0.8));
        }
    }
}

/// Draws the portrait, cropped to a square. A tall picture keeps more of its top, where the face is.
fn draw_portrait(surface: &mut Surface, image: &Image, x: f32, y: f32, side: f32) {
    let (width, height) = (image.size().0 as f32, image.size().1 as f32);
    let scale = side / width.min(height);
    let frame = rounded_rectangle(x, y, side, side, PORTRAIT_CORNER);
    let Some((size, frame)) = Size::from_wh(width * scale, height * scale).zip(frame) else { return };
    surface.push_clip_path(&frame, &FillRule::NonZero);
    let (spare_width, spare_height) = (size.width() - side, size.height() - side);
    surface.push_transform(&Transform::from_translate(x - spare_width / 2.0, y - spare_height / 4.0));
    surface.draw_image(image.clone(), size);
    surface.pop();
    surface.pop();
    stroke(surface, Some(frame), StrokeWeight::Strong);
}

fn horizontal_line(x: f32, y: f32, width: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    path.line_to(x + width, y);
    path.finish()
}

fn rounded_rectangle(left: f32, top: f32, width: f32, height: f32, radius: f32) -> Option<Path> {
    let (right, bottom, handle) = (left + width, top + height, radius * (1.0 - KAPPA));
    let mut path = PathBuilder::new();
    path.move_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}

fn left_half_disc(x: f32, y: f32, radius: f32) -> Option<Path> {
    let (mut path, handle) = (PathBuilder::new(), radius * KAPPA);
    path.move_to(x, y - radius);
    path.cubic_to(x - handle, y - radius, x - radius, y - handle, x - radius, y);
    path.cubic_to(x - radius, y + handle, x - handle, y + radius, x, y + radius);
    path.close();
    path.finish()
}
