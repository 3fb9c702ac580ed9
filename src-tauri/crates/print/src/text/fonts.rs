//! Loads the three embedded font faces, and shapes text with them.

use harfrust::{Direction, Feature, FontRef, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer, script};
use skrifa::{MetadataProvider, charmap::Charmap};
use taverna_api::Result;

use crate::internal_error;

#[derive(Clone, Copy)]
pub enum FontFace {
    Display,
    Regular,
    Bold,
}

/// The loaded fonts. `FontFace` is the index, so they must be in the order of its variants.
pub struct Fonts([Font; 3]);

struct Font {
    tables: FontRef<'static>,
    characters: Charmap<'static>,
    shaping: ShaperData,
    plan: ShapePlan,
    embedded: krilla::text::Font,
}

pub struct Glyph {
    pub id: u32,
    /// The byte offset in the text at which the glyph's characters begin.
    pub cluster: usize,
    /// The glyph's advance width, in ems.
    pub advance: f32,
}

/// Returns the font features to switch off. Without them each character has one glyph, so text that is copied from the
/// PDF matches what was written.
fn disabled_features() -> [Feature; 3] {
    [b"calt", b"ccmp", b"liga"].map(|tag| Feature::new(Tag::new(tag), 0, ..))
}

impl Font {
    fn load(file: &'static [u8]) -> Result<Self> {
        let tables = FontRef::new(file).map_err(internal_error)?;
        let shaping = ShaperData::new(&tables);
        let shaper = shaping.shaper(&tables).build();
        let plan = ShapePlan::new(&shaper, Direction::LeftToRight, Some(script::LATIN), None, &disabled_features());
        let embedded = krilla::text::Font::new(file.into(), 0).ok_or_else(|| internal_error("unreadable font"))?;
        Ok(Self { characters: tables.charmap(), tables, shaping, plan, embedded })
    }
}

impl Fonts {
    pub fn load() -> Result<Self> {
        Ok(Self([
            Font::load(include_bytes!(concat!(env!("OUT_DIR"), "/cinzel-latin-700.ttf")))?,
            Font::load(include_bytes!(concat!(env!("OUT_DIR"), "/inter-latin-400.ttf")))?,
            Font::load(include_bytes!(concat!(env!("OUT_DIR"), "/inter-latin-600.ttf")))?,
        ]))
    }

    pub fn embedded(&self, face: FontFace) -> krilla::text::Font {
        self.0[face as usize].embedded.clone()
    }

    pub(super) fn has_glyph(&self, face: FontFace, character: char) -> bool {
        self.0[face as usize].characters.map(character).is_some_and(|glyph| glyph.to_u32() != 0)
    }

    pub(super) fn shape(&self, face: FontFace, text: &str) -> Vec<Glyph> {
        let font = &self.0[face as usize];
        let shaper = font.shaping.shaper(&font.tables).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(script::LATIN);
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(&font.plan)).features(&disabled_features()));
        let em = shaper.units_per_em() as f32;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        glyphs
            .map(|(info, position)| Glyph {
                id: info.glyph_id,
                cluster: info.cluster as usize,
                advance: position.x_advance as f32 / em,
            })
            .collect()
    }
}
