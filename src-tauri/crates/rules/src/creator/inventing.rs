//! "Criar o meu…" (make my own): creates a homebrew option for a choice, from nothing but a name.

use smol_str::SmolStr;
use taverna_api::{
    Error, Result,
    creator::{CustomOptionKind, Edit},
    forge::{FactsForm, RaceForm, Recipe},
};
use taverna_content::{ChoiceId, ChoicePool, Entry, EntryKind, EntryRef, Pick, Training, language::Localized};

use super::DraftEditor;
use crate::{
    choices::{HeroChoice, hero_choices},
    derive::with_numbers,
    forge::{blank_recipe, compile_recipe},
    user_input::required_name,
};

impl DraftEditor<'_> {
    /// Returns the entries to store, and the edit that picks the first of them once it is in the pack.
    pub fn invent(&self, invention: &CustomOptionKind, name: &str, id: &str) -> Result<(Vec<Entry>, Edit)> {
        let name = required_name(name)?;
        let new_recipe = |kind| blank_recipe(self.pack, EntryRef::new(kind, id));
        let edit_and_recipe = match invention {
            CustomOptionKind::Race => new_recipe(EntryKind::Race).map(|it| (Edit::Race { race: it.id.clone() }, it)),
            CustomOptionKind::Subrace(parent) => new_recipe(EntryKind::Race).and_then(|recipe| {
                let form = FactsForm::Race(RaceForm {
                    size: self.pack.get(parent)?.race()?.size,
                    parent: Some(parent.clone()),
                });
                // The blank race's speed and language would repeat the parent's.
                Some((
                    Edit::Race { race: recipe.id.clone() },
                    Recipe { form, icon: self.pack.get(parent)?.icon.clone(), boons: Vec::new(), ..recipe },
                ))
            }),
            &CustomOptionKind::LevelClass(level) => {
                new_recipe(EntryKind::Class).map(|it| (Edit::LevelClass { level, class: it.id.clone() }, it))
            }
            CustomOptionKind::Background => {
                new_recipe(EntryKind::Background).map(|it| (Edit::Background { background: it.id.clone() }, it))
            }
            CustomOptionKind::Class(replacing) => new_recipe(EntryKind::Class).map(|recipe| {
                let (class, level) = (recipe.id.clone(), self.draft.plan.hero.levels.len() as u8);
                let replacing = replacing.clone();
                (
                    if self.is_levelling() {
                        Edit::LevelClass { level, class }
                    } else {
                        Edit::Class { class, replacing }
                    },
                    recipe,
                )
            }),
            CustomOptionKind::Choice(choice) => self
                .recipe_for_choice(choice, &new_recipe)
                .map(|(pick, it)| (Edit::Pick { choice: choice.clone(), pick }, it)),
        };
        let (edit, recipe) = edit_and_recipe.ok_or(Error::NotOffered)?;
        let recipe = Recipe { name: Localized::same(&name), ..recipe };
        Ok((compile_recipe(self.pack, &recipe).map_err(|_| Error::NotOffered)?, edit))
    }

    fn recipe_for_choice(
        &self,
        id: &ChoiceId,
        new_recipe: &dyn Fn(EntryKind) -> Option<Recipe>,
    ) -> Option<(Pick, Recipe)> {
        let plan = &self.draft.plan;
        if self.is_new() && self.starting_gear(plan, false).0.iter().any(|it| it.id == *id) {
            return new_recipe(EntryKind::Item).map(|it| with_entry_pick(Recipe { tags: vec![id.0.clone()], ..it }));
        }
        with_numbers(self.pack, &self.resolve(plan).hero, |numbers| {
            let choice = hero_choices(numbers).into_iter().find(|it| it.id == *id && it.allows_homebrew())?;
            self.recipe_for_pool(&choice, choice.offered().map(|it| &it.choice.from), new_recipe)
        })
    }

    /// Returns the pick and the blank recipe that suit a choice's pool. `pool` is `None` for the spells that a class
    /// prepares.
    fn recipe_for_pool(
        &self,
        choice: &HeroChoice,
        pool: Option<&ChoicePool>,
        new_recipe: &dyn Fn(EntryKind) -> Option<Recipe>,
    ) -> Option<(Pick, Recipe)> {
        let feature = |tag: &SmolStr| {
            new_recipe(EntryKind::Feature).map(|it| with_entry_pick(Recipe { tags: vec![tag.clone()], ..it }))
        };
        let root = choice.root().reference();
        let spell = |level, class: Option<EntryRef>, ritual| {
            let mut recipe = new_recipe(EntryKind::Spell)?;
            if let FactsForm::Spell(form) = &mut recipe.form {
                (form.level, form.classes, form.ritual) = (level, class.into_iter().collect(), ritual);
            }
            Some(with_entry_pick(recipe))
        };
        match pool {
            None => spell(1, Some(root), false),
            Some(ChoicePool::Spells(filter)) => spell(filter.levels.0, filter.class.clone(), filter.rituals_only),
            Some(ChoicePool::Any(EntryKind::Subclass)) => new_recipe(EntryKind::Subclass)
                .map(|it| with_entry_pick(Recipe { form: FactsForm::Subclass(Some(root)), ..it })),
            Some(ChoicePool::Any(kind)) => new_recipe(*kind).map(with_entry_pick),
            Some(ChoicePool::Improvement) => new_recipe(EntryKind::Feat).map(with_entry_pick),
            Some(ChoicePool::Tagged(tag)) => {
                let kind = self.pack.entries().find(|it| it.has_tag(tag)).map_or(EntryKind::Feature, Entry::kind);
                new_recipe(kind).map(|it| with_entry_pick(Recipe { tags: vec![tag.clone()], ..it }))
            }
            Some(ChoicePool::Entries(listed)) => {
                feature(listed.first().and_then(|it| self.pack.get(it)?.tags.first()).unwrap_or(&choice.id.0))
            }
            Some(ChoicePool::Tools(categories)) => {
                let mut recipe = new_recipe(EntryKind::Item)?;
                if let FactsForm::Item(form) = &mut recipe.form {
                    form.category = *categories.first()?;
                }
                Some((Pick::Training(Training::Item(recipe.id.clone())), recipe))
            }
            Some(ChoicePool::Either(pools)) => self.recipe_for_pool(choice, pools.first(), new_recipe),
            // The skills are a closed set, so a new one is a feature that takes a skill's place.
            Some(ChoicePool::Skills | ChoicePool::Training(_)) => feature(&choice.id.0),
            Some(ChoicePool::Increase(_) | ChoicePool::Expertise(_) | ChoicePool::ExpertiseIn(_)) => None,
            Some(ChoicePool::Masteries(_) | ChoicePool::Creatures(_)) => None,
        }
    }
}

fn with_entry_pick(recipe: Recipe) -> (Pick, Recipe) {
    (Pick::Entry(recipe.id.clone()), recipe)
}
