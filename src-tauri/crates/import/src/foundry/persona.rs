//! Reads the hero's alignment, personality, biography and portrait.

use base64::{Engine, engine::general_purpose::STANDARD};
use strum::VariantArray;
use taverna_api::{
    persona::MAX_PICTURE_MEGABYTES,
    report::{ImportRemark, OmissionReason},
};
use taverna_content::persona::PersonalityFacet;
use taverna_i18n::t;

use super::FoundryDocument;
use crate::{html, imported_hero::ImportedHero, json::JsonNode, names, pages, reporter::Reporter};

/// The longest text that is read, in characters. It leaves room for pictures that were pasted into a biography.
const MAX_HTML_LEN: u32 = 5_000_000;

pub fn read(actor: FoundryDocument, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let (details, words) = (actor.system.at("details"), reporter.words);
    let mut text = |name: &str, node: JsonNode| {
        let truncated = pages::truncate(node.inner_value().text(), MAX_HTML_LEN);
        if truncated.len() < node.inner_value().text().len() {
            reporter.remark(ImportRemark::Cut { name: name.to_owned() });
        }
        html::to_text(truncated)
    };
    // These keys must be in the order of `Facet`'s variants.
    for (&facet, key) in PersonalityFacet::VARIANTS.iter().zip(["trait", "ideal", "bond", "flaw"]) {
        imported.persona.personality.insert(facet, text(&words.name_of(facet), details.at(key)));
    }
    imported.persona.alignment = names::alignment(&details.at("alignment").inner_value().one_line());
    imported.persona.gender = names::gender(&details.at("gender").one_line());
    let (biography, appearance) = (t!(words, "report-page-biography"), t!(words, "report-page-appearance"));
    let (private, public) =
        (text(&biography, details.at("biography")), text(&biography, details.at("biography.public")));
    let public = if private == public { String::new() } else { public };
    let appearance_details = pages::appearance_details(words, |key| details.at(key).one_line());
    let joined = |parts: [String; 2]| parts.join("\n\n").trim().to_owned();
    let description = text(&appearance, details.at("appearance"));
    imported.journal = vec![
        pages::note_page(&biography, joined([private, public])),
        pages::note_page(&appearance, joined([description, appearance_details])),
    ];
    imported.journal.retain(pages::has_text);
    imported.picture = read_picture(actor.node.at("img").text(), reporter);
}

fn read_picture(address: &str, reporter: &mut Reporter) -> Option<Vec<u8>> {
    let Some(embedded) = address.strip_prefix("data:") else {
        if !address.is_empty() && !address.ends_with("mystery-man.svg") {
            reporter.remark(ImportRemark::PictureElsewhere);
        }
        return None;
    };
    let is_small_enough = embedded.len() / 4 * 3 <= (MAX_PICTURE_MEGABYTES as usize) << 20;
    let encoded = embedded.split_once(";base64,").filter(|(kind, _)| is_small_enough && kind.starts_with("image/"));
    let picture = encoded.and_then(|(_, encoded)| STANDARD.decode(encoded).ok());
    if picture.is_none() {
        let why = if is_small_enough { OmissionReason::Unreadable } else { OmissionReason::OverTheLimit };
        reporter.left_out(&t!(reporter.words, "report-portrait"), why);
    }
    picture
}
