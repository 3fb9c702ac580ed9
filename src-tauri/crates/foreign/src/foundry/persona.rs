//! Who the hero is: alignment, personality, biography and portrait.

use base64::{Engine, engine::general_purpose::STANDARD};
use strum::VariantArray;
use taverna_api::{
    persona::{Facet, Gender, MAX_PICTURE_MEGABYTES},
    report::{Omission, Remark},
};
use taverna_locales::t;

use super::Document;
use crate::{dossier::Dossier, html, json::Node, names, notes::Notes, pages};

/// In characters. It leaves room for pictures pasted into a biography.
const LONGEST_HTML: u32 = 5_000_000;

pub fn read(actor: Document, dossier: &mut Dossier, notes: &mut Notes) {
    let (details, words) = (actor.system.at("details"), notes.words);
    let mut text = |name: &str, node: Node| {
        let start = pages::start(node.bare().text(), LONGEST_HTML);
        if start.len() < node.bare().text().len() {
            notes.remark(Remark::Cut { name: name.to_owned() });
        }
        html::to_text(start)
    };
    for (&facet, key) in Facet::VARIANTS.iter().zip(["trait", "ideal", "bond", "flaw"]) {
        dossier.persona.personality.insert(facet, text(&words.of(facet), details.at(key)));
    }
    dossier.persona.alignment = names::alignment(&details.at("alignment").bare().line());
    let gender = names::words(&details.at("gender").line());
    let is_feminine =
        |it: &String| ["f", "female", "woman", "she", "feminino", "mulher", "femea", "ela"].contains(&&it[..]);
    dossier.persona.gender = if gender.first().is_some_and(is_feminine) { Gender::Feminine } else { Gender::Masculine };

    let (biography, appearance) = (t!(words, "report-page-biography"), t!(words, "report-page-appearance"));
    let (own, public) = (text(&biography, details.at("biography")), text(&biography, details.at("biography.public")));
    let public = if own == public { String::new() } else { public };
    let detail = |key| Some(details.at(key).line()).filter(|it| !it.is_empty());
    let looks = [
        detail("gender").map(|it| t!(words, "report-detail-gender", text = it)),
        detail("age").map(|it| t!(words, "report-detail-age", text = it)),
        detail("height").map(|it| t!(words, "report-detail-height", text = it)),
        detail("weight").map(|it| t!(words, "report-detail-weight", text = it)),
        detail("eyes").map(|it| t!(words, "report-detail-eyes", text = it)),
        detail("hair").map(|it| t!(words, "report-detail-hair", text = it)),
        detail("skin").map(|it| t!(words, "report-detail-skin", text = it)),
        detail("faith").map(|it| t!(words, "report-detail-faith", text = it)),
    ];
    let looks = looks.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let joined = |parts: [String; 2]| parts.join("\n\n").trim().to_owned();
    let described = text(&appearance, details.at("appearance"));
    dossier.journal =
        vec![pages::note(&biography, joined([own, public])), pages::note(&appearance, joined([described, looks]))];
    dossier.journal.retain(pages::has_text);
    dossier.picture = picture(actor.node.at("img").text(), notes);
}

fn picture(address: &str, notes: &mut Notes) -> Option<Vec<u8>> {
    let Some(embedded) = address.strip_prefix("data:") else {
        if !address.is_empty() && !address.ends_with("mystery-man.svg") {
            notes.remark(Remark::PictureElsewhere);
        }
        return None;
    };
    let is_light = embedded.len() / 4 * 3 <= (MAX_PICTURE_MEGABYTES as usize) << 20;
    let encoded = embedded.split_once(";base64,").filter(|(kind, _)| is_light && kind.starts_with("image/"));
    let picture = encoded.and_then(|(_, encoded)| STANDARD.decode(encoded).ok());
    if picture.is_none() {
        let why = if is_light { Omission::Unreadable } else { Omission::OverTheLimit };
        notes.left_out(&t!(notes.words, "report-portrait"), why);
    }
    picture
}
