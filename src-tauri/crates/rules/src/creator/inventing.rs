//! "Criar o meu…": the homebrew that a choice would take, with nothing but a name.

use smol_str::SmolStr;
use taverna_api::{
    Error, Result,
    content::{ChoiceId, Entry, EntryKind, EntryRef, Pick, Pool, Training},
    creator::{Edit, Invention},
    forge::{Form, RaceForm, Recipe},
    text::Localized,
};

use super::Workshop;
use crate::{
    choices::{Question, questions},
    derive::examine,
    forge::{blank, forge},
    typed::required_name,
};

impl Workshop<'_> {
    /// The entries to keep, and the edit that picks the first once it is in the pack.
    pub fn invent(&self, what: &Invention, name: &str, id: &str) -> Result<(Vec<Entry>, Edit)> {
        let name = required_name(name)?;
        let start = |kind| blank(self.pack, EntryRef::new(kind, id));
        let made = match what {
            Invention::Race => start(EntryKind::Race).map(|it| (Edit::Race { race: it.id.clone() }, it)),
            Invention::Subrace(parent) => start(EntryKind::Race).and_then(|it| {
                let form =
                    Form::Race(RaceForm { size: self.pack.get(parent)?.race()?.size, parent: Some(parent.clone()) });
                // The blank race's speed and language would repeat the parent's.
                Some((
                    Edit::Race { race: it.id.clone() },
                    Recipe { form, icon: self.pack.get(parent)?.icon.clone(), boons: Vec::new(), ..it },
                ))
            }),
            &Invention::LevelClass(level) => {
                start(EntryKind::Class).map(|it| (Edit::LevelClass { level, class: it.id.clone() }, it))
            }
            Invention::Background => {
                start(EntryKind::Background).map(|it| (Edit::Background { background: it.id.clone() }, it))
            }
            Invention::Class(replacing) => start(EntryKind::Class).map(|it| {
                let (class, level) = (it.id.clone(), self.draft.plan.hero.levels.len() as u8);
                let replacing = replacing.clone();
                (
                    if self.is_levelling() {
                        Edit::LevelClass { level, class }
                    } else {
                        Edit::Class { class, replacing }
                    },
                    it,
                )
            }),
            Invention::Choice(choice) => {
                self.option_for(choice, &start).map(|(pick, it)| (Edit::Pick { choice: choice.clone(), pick }, it))
            }
        };
        let (edit, recipe) = made.ok_or(Error::NotOffered)?;
        let recipe = Recipe { name: Localized::same(&name), ..recipe };
        Ok((forge(self.pack, &recipe).map_err(|_| Error::NotOffered)?, edit))
    }

    fn option_for(&self, id: &ChoiceId, start: &dyn Fn(EntryKind) -> Option<Recipe>) -> Option<(Pick, Recipe)> {
        let plan = &self.draft.plan;
        if self.is_new() && self.starting_gear(plan, false).0.iter().any(|it| it.id == *id) {
            return start(EntryKind::Item).map(|it| entry(Recipe { tags: vec![id.0.clone()], ..it }));
        }
        examine(self.pack, &self.resolve(plan).hero, |numbers| {
            let question = questions(numbers).into_iter().find(|it| it.id == *id && it.invents())?;
            self.option(&question, question.offered().map(|it| &it.choice.from), start)
        })
    }

    /// Without a pool, it is for the spells that a class prepares.
    fn option(
        &self,
        question: &Question,
        pool: Option<&Pool>,
        start: &dyn Fn(EntryKind) -> Option<Recipe>,
    ) -> Option<(Pick, Recipe)> {
        let feature =
            |tag: &SmolStr| start(EntryKind::Feature).map(|it| entry(Recipe { tags: vec![tag.clone()], ..it }));
        let root = question.root().reference();
        let spell = |level, class: Option<EntryRef>, ritual| {
            let mut recipe = start(EntryKind::Spell)?;
            if let Form::Spell(form) = &mut recipe.form {
                (form.level, form.classes, form.ritual) = (level, class.into_iter().collect(), ritual);
            }
            Some(entry(recipe))
        };
        match pool {
            None => spell(1, Some(root), false),
            Some(Pool::Spells(filter)) => spell(filter.levels.0, filter.class.clone(), filter.rituals_only),
            Some(Pool::Any(EntryKind::Subclass)) => {
                start(EntryKind::Subclass).map(|it| entry(Recipe { form: Form::Subclass(Some(root)), ..it }))
            }
            Some(Pool::Any(kind)) => start(*kind).map(entry),
            Some(Pool::Improvement) => start(EntryKind::Feat).map(entry),
            Some(Pool::Tagged(tag)) => feature(tag),
            Some(Pool::Entries(listed)) => {
                feature(listed.first().and_then(|it| self.pack.get(it)?.tags.first()).unwrap_or(&question.id.0))
            }
            Some(Pool::Tools(categories)) => {
                let mut recipe = start(EntryKind::Item)?;
                if let Form::Item(form) = &mut recipe.form {
                    form.category = *categories.first()?;
                }
                Some((Pick::Training(Training::Item(recipe.id.clone())), recipe))
            }
            Some(Pool::Either(pools)) => self.option(question, pools.first(), start),
            // The skills are a closed set, so a new one is a feature that takes a skill's place.
            Some(Pool::Skills | Pool::Training(_)) => feature(&question.id.0),
            Some(Pool::Increase(_) | Pool::Expertise(_)) => None,
        }
    }
}

fn entry(recipe: Recipe) -> (Pick, Recipe) {
    (Pick::Entry(recipe.id.clone()), recipe)
}
