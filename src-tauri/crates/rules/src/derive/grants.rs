//! What a hero was granted outside the rules: picks, written features and adjustments.

use smol_str::format_smolstr;
use taverna_api::{
    action::ManualGrant,
    sheet::{DescribedEntry, ManualGrantView},
};
use taverna_content::{EntryKind, EntryRef, NamedEntry, Pick, Training, language::Localized};

use super::build::Build;

/// The UI also names this icon, which is what gets it included in the icon sprite.
const WRITTEN_ICON: &str = "quill-ink";

pub(super) fn grant_views(build: &Build) -> Vec<ManualGrantView> {
    let hero = build.hero;
    let view = |what, name| ManualGrantView { what, name, text: String::new(), amount: None };
    let picks = hero.granted.iter().map(|pick| {
        let entry = match pick {
            Pick::Entry(id) | Pick::Training(Training::Item(id)) | Pick::Expertise(Training::Item(id)) => Some(id),
            _ => None,
        };
        let name = |it: &EntryRef| build.pack.get(it).map_or_else(|| Localized::same(&it.id), |it| it.name.clone());
        view(ManualGrant::Pick(pick.clone()), entry.map(name))
    });
    let written = hero.written.iter().map(|it| ManualGrantView {
        text: it.text.clone(),
        ..view(ManualGrant::Feature(it.id), Some(Localized::same(&it.name)))
    });
    let adjustments = hero.adjustments.iter().map(|it| ManualGrantView {
        amount: Some(it.amount),
        ..view(ManualGrant::Adjustment(it.target), Some(it.name.clone()))
    });
    picks.chain(written).chain(adjustments).collect()
}

pub(super) fn written_features<'a>(build: &Build<'a>) -> impl Iterator<Item = DescribedEntry> {
    build.hero.written.iter().map(|feature| DescribedEntry {
        entry: NamedEntry {
            id: EntryRef::new(EntryKind::Feature, format_smolstr!("written/{}", feature.id)),
            name: Localized::same(&feature.name),
            icon: WRITTEN_ICON.into(),
            unfinished: false,
        },
        text: Localized::same(&feature.text),
    })
}
