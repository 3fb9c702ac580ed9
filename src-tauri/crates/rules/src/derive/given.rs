//! What a hero has by the table's say.

use smol_str::format_smolstr;
use taverna_api::{
    action::Given,
    content::{EntryKind, EntryRef, Named, Pick, Training},
    sheet::{Described, GivenView},
    text::Localized,
};

use super::build::Build;

/// The interface names it too, which is what puts it in the sprite.
const WRITTEN_ICON: &str = "quill-ink";

pub(super) fn given(build: &Build) -> Vec<GivenView> {
    let hero = build.hero;
    let view = |what, name| GivenView { what, name, text: String::new(), amount: None };
    let picks = hero.granted.iter().map(|pick| {
        let entry = match pick {
            Pick::Entry(it) | Pick::Training(Training::Item(it)) | Pick::Expertise(Training::Item(it)) => Some(it),
            _ => None,
        };
        let name = |it: &EntryRef| build.pack.get(it).map_or_else(|| Localized::same(&it.id), |it| it.name.clone());
        view(Given::Pick(pick.clone()), entry.map(name))
    });
    let written = hero
        .written
        .iter()
        .map(|it| GivenView { text: it.text.clone(), ..view(Given::Feature(it.id), Some(Localized::same(&it.name))) });
    let adjustments = hero
        .adjustments
        .iter()
        .map(|it| GivenView { amount: Some(it.amount), ..view(Given::Adjustment(it.target), Some(it.name.clone())) });
    picks.chain(written).chain(adjustments).collect()
}

pub(super) fn written<'a>(build: &Build<'a>) -> impl Iterator<Item = Described> {
    build.hero.written.iter().map(|it| Described {
        entry: Named {
            id: EntryRef::new(EntryKind::Feature, format_smolstr!("written/{}", it.id)),
            name: Localized::same(&it.name),
            icon: WRITTEN_ICON.into(),
        },
        text: Localized::same(&it.text),
    })
}
