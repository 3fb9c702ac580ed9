//! Creates homebrew. It is built from the Forja's recipes, so that the player can edit it there.

use taverna_api::{
    forge::{FactsForm, FeatureForm, MAX_LIST_LENGTH, MAX_TEXT, Recipe},
    report::{ImportRemark, OmissionReason},
};
use taverna_content::{Entry, EntryRef, language::Localized};
use taverna_rules::forge::compile_recipe;

use super::HeroAssembler;
use crate::{html, imported_hero::EntryInfo, pages, recipes};

/// The largest known sheet needs a sixth of this.
const MAX_HOMEBREW: usize = 500;
/// The longest description that is read, in characters. A description's markup is often many times as long as its text.
const MAX_HTML_LEN: u32 = 100_000;

impl HeroAssembler<'_> {
    pub(super) fn build_recipe(&mut self, info: &EntryInfo, form: FactsForm, features: &[&EntryInfo]) -> Recipe {
        let feature = |(index, info): (usize, &&EntryInfo)| {
            let (name, text) = self.name_and_text(info);
            FeatureForm {
                key: index.to_string().into(),
                name,
                text,
                boons: info.effects.clone(),
                ..FeatureForm::default()
            }
        };
        let features = features.iter().enumerate().map(feature).collect();
        let ((name, text), effects) =
            (self.name_and_text(info), info.effects.iter().take(MAX_LIST_LENGTH).cloned().collect());
        Recipe { name, text, boons: effects, features, ..recipes::blank(self.built_in, form) }
    }

    fn name_and_text(&mut self, info: &EntryInfo) -> (Localized, Localized) {
        let (name, truncated) = (pages::truncate_name(&info.name), pages::truncate(&info.text, MAX_HTML_LEN));
        if name.len() < info.name.len() || truncated.len() < info.text.len() {
            self.reporter.remark(ImportRemark::Cut { name: name.clone() });
        }
        let text = if info.is_html { html::to_text(truncated) } else { truncated.to_owned() };
        (Localized::same(&name), Localized::same(&self.truncate_with_journal_copy(&name, &text, MAX_TEXT)))
    }

    /// Returns whether more homebrew fits, and reports the entry as left out if not. Call this before building the
    /// recipe, which is most of the work.
    pub(super) fn check_homebrew_room(&mut self, info: &EntryInfo) -> bool {
        let has_room = self.homebrew.len() < MAX_HOMEBREW;
        if !has_room {
            self.reporter.left_out(&info.name, OmissionReason::OverTheLimit);
        }
        has_room
    }

    pub(super) fn add_homebrew(&mut self, recipe: Recipe) -> Option<EntryRef> {
        self.add_homebrew_with(recipe, "", |_| {})
    }

    /// Compiles a recipe and adds the result to the homebrew. `finish` adds what a recipe cannot express. The id is a
    /// hash of the content, so whatever `finish` adds must also be in `salt`.
    pub(super) fn add_homebrew_with(
        &mut self,
        mut recipe: Recipe,
        salt: &str,
        finish: impl FnOnce(&mut Entry),
    ) -> Option<EntryRef> {
        let content = serde_json::to_string(&recipe).unwrap_or_default() + salt;
        recipe.id.id = recipes::id_from(&content);
        if let Some(duplicate) = self.homebrew.iter().filter_map(|group| group.first()).find(|it| it.id == recipe.id.id)
        {
            return Some(duplicate.reference());
        }
        let name = recipe.name.en.to_string();
        let compiled = compile_recipe(&self.pack, &recipe).or_else(|errors| {
            self.reporter.remark(ImportRemark::TextOnly { name: name.clone() });
            recipes::compile_the_rest(&self.pack, recipe, errors)
        });
        let Ok(mut entries) = compiled else {
            self.reporter.left_out(&name, OmissionReason::Unreadable);
            return None;
        };
        finish(entries.first_mut()?);
        let named = entries.first()?.named();
        self.homebrew.push(entries);
        self.reporter.report.homebrew.push(named.clone());
        Some(named.id)
    }

    /// Rebuilds the pack, so that the rules engine sees the homebrew that has been added so far.
    pub(super) fn refresh_pack(&mut self) {
        let entries = self.homebrew.iter().flatten().map(|entry| (entry.clone(), false)).collect();
        self.pack = self.built_in.with_homebrew(entries).0;
    }
}
