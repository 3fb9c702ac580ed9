//! Making homebrew, through the Forja's own recipes so that it can be edited there.

use taverna_api::{
    content::{Entry, EntryKind, EntryRef, HOMEBREW_PREFIX},
    forge::{FeatureForm, Form, MAX_TEXT, MOST_LISTED, Recipe},
    report::{Omission, Remark},
    text::Localized,
};
use taverna_rules::forge::forge;
use uuid::Uuid;

use super::Assembly;
use crate::{dossier::Thing, html, pages};

/// A quarter of what an account may have.
const MOST_BREWED: usize = 500;
/// In characters. A description's markup is often many times its text.
const LONGEST_HTML: u32 = 100_000;

impl Assembly<'_> {
    pub(super) fn recipe(&mut self, thing: &Thing, form: Form, features: &[&Thing]) -> Recipe {
        let (kind, icon) = match &form {
            Form::Item(item) => {
                let like = self.built_in.entries().find(|it| it.item().is_some_and(|it| it.category == item.category));
                (EntryKind::Item, like)
            }
            Form::Spell(spell) => (
                EntryKind::Spell,
                self.built_in.entries().find(|it| it.spell().is_some_and(|it| it.school == spell.school)),
            ),
            Form::Feat => (EntryKind::Feat, None),
            Form::Feature => (EntryKind::Feature, None),
            Form::Language => (EntryKind::Language, None),
            Form::Class(_) => (EntryKind::Class, None),
            Form::Creature(_) => (EntryKind::Creature, None),
            Form::Background(_) => (EntryKind::Background, None),
            Form::Race(race) => (EntryKind::Race, race.parent.as_ref().and_then(|it| self.built_in.get(it))),
            Form::Subclass(class) => (EntryKind::Subclass, class.as_ref().and_then(|it| self.built_in.get(it))),
        };
        let icon = icon.or(self.built_in.of_kind(kind).next()).map(|it| it.icon.clone()).unwrap_or_default();
        let feature = |(at, thing): (usize, &&Thing)| {
            let (name, text) = self.texts(thing);
            FeatureForm {
                key: at.to_string().into(),
                name,
                text,
                level: 0,
                switched: false,
                boons: thing.boons.clone(),
            }
        };
        let features = features.iter().enumerate().map(feature).collect();
        let ((name, text), boons) = (self.texts(thing), thing.boons.iter().take(MOST_LISTED).cloned().collect());
        Recipe { id: EntryRef::new(kind, ""), source: None, name, text, icon, tags: Vec::new(), form, boons, features }
    }

    fn texts(&mut self, thing: &Thing) -> (Localized, Localized) {
        let (name, start) = (pages::name(&thing.name), pages::start(&thing.text, LONGEST_HTML));
        if name.len() < thing.name.len() || start.len() < thing.text.len() {
            self.notes.remark(Remark::Cut { name: name.clone() });
        }
        let text = if thing.is_html { html::to_text(start) } else { start.to_owned() };
        (Localized::same(&name), Localized::same(&self.fit(&name, &text, MAX_TEXT)))
    }

    /// Asked before a recipe is written, which is most of the work.
    pub(super) fn has_room(&mut self, thing: &Thing) -> bool {
        let has_room = self.homebrew.len() < MOST_BREWED;
        if !has_room {
            self.notes.left_out(&thing.name, Omission::OverTheLimit);
        }
        has_room
    }

    pub(super) fn brew(&mut self, recipe: Recipe) -> Option<EntryRef> {
        self.brew_as(recipe, "", |_| {})
    }

    /// `finish` adds what no recipe can say. That must be in `salt` too, since the id stands for the content.
    pub(super) fn brew_as(
        &mut self,
        mut recipe: Recipe,
        salt: &str,
        finish: impl FnOnce(&mut Entry),
    ) -> Option<EntryRef> {
        let content = serde_json::to_string(&recipe).unwrap_or_default() + salt;
        recipe.id.id = format!("{HOMEBREW_PREFIX}{}", Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes())).into();
        if let Some(twin) = self.homebrew.iter().filter_map(|group| group.first()).find(|it| it.id == recipe.id.id) {
            return Some(twin.reference());
        }
        let name = recipe.name.en.to_string();
        let forged = forge(&self.pack, &recipe).or_else(|_| {
            self.notes.remark(Remark::TextOnly { name: name.clone() });
            recipe.boons.clear();
            recipe.features.iter_mut().for_each(|feature| feature.boons.clear());
            forge(&self.pack, &recipe).or_else(|_| forge(&self.pack, &without_dice(recipe)))
        });
        let Ok(mut entries) = forged else {
            self.notes.left_out(&name, Omission::Unreadable);
            return None;
        };
        finish(entries.first_mut()?);
        let own = entries.first()?.named();
        self.homebrew.push(entries);
        self.notes.report.homebrew.push(own.clone());
        Some(own.id)
    }

    /// Lets the engine see what has been brewed.
    pub(super) fn stock(&mut self) {
        let all = self.homebrew.iter().flatten().map(|entry| (entry.clone(), false)).collect();
        self.pack = self.built_in.with_homebrew(all).0;
    }
}

fn without_dice(mut recipe: Recipe) -> Recipe {
    match &mut recipe.form {
        Form::Item(item) => item.weapon = None,
        Form::Spell(spell) => spell.deed = None,
        _ => {}
    }
    recipe
}
