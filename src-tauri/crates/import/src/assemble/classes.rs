//! Adds the classes, subclasses and levels.

use crate::effects::raw_effect;
use taverna_api::{forge::FactsForm, report::ImportRemark};
use taverna_content::{
    AmountPart, Casting, Choice, ChoiceId, ChoicePool, ClassFacts, Effect, EffectKind, Entry, EntryKind, EntryRef,
    Facts, Pick, Progression, Rituals, Target, Tone, language::Localized, stats::Ability,
};
use taverna_rules::{
    Hero, derive,
    hero::{HIGHEST_LEVEL, Level},
};

use super::{HeroAssembler, features::FeatureStatus};
use crate::{
    imported_hero::{FeatureOwner, ImportedClass},
    pages,
};

/// The id of a class's choice of a subclass.
pub(super) const SUBCLASS_CHOICE: &str = "subclass";
const DEFAULT_HIT_DIE: u16 = 8;

impl<'a> HeroAssembler<'a> {
    pub(super) fn match_class(&self, class: &ImportedClass) -> Option<&'a Entry> {
        let has_same_hit_die = |it: &&Entry| it.class().map(|it| it.hit_die) == class.hit_die;
        let by_identifier = || self.names.find_first(EntryKind::Class, &class.info.identifier).filter(has_same_hit_die);
        self.match_entry(EntryKind::Class, &class.info).or_else(by_identifier)
    }

    pub(super) fn match_subclass(&self, class: &ImportedClass, class_entry: &Entry) -> Option<&'a Entry> {
        let info = class.subclass.as_ref()?;
        // An option in brackets may follow the name, as in "Circle of the Land (Forest)".
        let names = info.names().flat_map(|name| [name, name.split('(').next().unwrap_or(name)]);
        let mut named =
            names.chain([&info.identifier[..]]).filter_map(|it| self.names.find_first(EntryKind::Subclass, it));
        let found = named.find(|it| matches!(&it.facts, Facts::Subclass { class } if class_entry.is(class)));
        found.map(|it| self.built_in_version(it, info))
    }

    /// Returns each imported class that was not left out, with its entry.
    pub(super) fn added_classes(&self) -> Vec<(&'a ImportedClass, EntryRef)> {
        let pairs = self.imported.classes.iter().zip(&self.classes);
        pairs.filter_map(|(class, entry)| Some((class, entry.clone()?))).collect()
    }

    pub(super) fn add_classes(&mut self, features: &mut [FeatureStatus]) {
        if self.imported.classes.is_empty() {
            self.reporter.remark(ImportRemark::NoClass);
        }
        for (index, class) in self.imported.classes.iter().enumerate() {
            let matched_class = self.match_class(class).inspect(|it| self.reporter.matched(&class.info.name, it));
            if matched_class.is_some() && class.info.ruleset.is_some_and(|it| it != self.hero.ruleset) {
                self.reporter.remark(ImportRemark::OtherRules { name: pages::truncate_name(&class.info.name) });
            }
            let Some(entry) =
                matched_class.map(Entry::reference).or_else(|| self.add_homebrew_class(index, class, features))
            else {
                self.classes.push(None);
                continue;
            };
            self.refresh_pack();
            let subclass = match (matched_class.and_then(|it| self.match_subclass(class, it)), &class.subclass) {
                (_, None) => None,
                (Some(subclass_entry), Some(subclass_info)) => Some(self.adopt(subclass_entry, subclass_info)),
                (None, Some(subclass_info)) => {
                    let features = self.take_unmatched_features(FeatureOwner::Subclass(index), features);
                    let mut recipe =
                        self.build_recipe(subclass_info, FactsForm::Subclass(Some(entry.clone())), &features);
                    // Older files put an Eldritch Knight's spellcasting on the fighter class.
                    let spellcasting = class.subclass_casting.or(class.casting.filter(|_| matched_class.is_some()));
                    let spellcasting =
                        spellcasting.or(self.casting_from_slots()).filter(|_| !self.casts_by_itself(&entry));
                    recipe.boons.extend(spellcasting.map(|it| raw_effect(casting_effect(it).kind, 0, Vec::new())));
                    self.add_homebrew(recipe)
                }
            };
            self.hero
                .choices
                .extend(subclass.map(|it| (ChoiceId::new(&entry, SUBCLASS_CHOICE), vec![Pick::Entry(it)])));
            self.hero.levels.extend(vec![Level::new(entry.clone()); class.levels.into()]);
            self.classes.push(Some(entry));
        }
    }

    /// A player whose app does not know the subclass types its slots in. Those of a lone class are a third caster's.
    fn casting_from_slots(&self) -> Option<(Progression, Ability)> {
        let stated = &self.imported.stated;
        let has_slots = stated.figure(Target::Slots(1)).is_some_and(|it| it > 0);
        Some((Progression::Third, stated.casting_ability?)).filter(|_| has_slots && self.imported.classes.len() == 1)
    }

    fn casts_by_itself(&self, class: &EntryRef) -> bool {
        let levels = vec![Level::new(class.clone()); HIGHEST_LEVEL as usize];
        !derive(&self.pack, &Hero { levels, ..Hero::blank(self.hero.ruleset) }).magic.casters.is_empty()
    }

    /// A class built from the Forja's class form would need counts of spells and cantrips, which the file does not
    /// have. So this class is compiled as a feat, and is then given a class's facts and the usual choices.
    fn add_homebrew_class(
        &mut self,
        index: usize,
        class: &ImportedClass,
        features: &mut [FeatureStatus],
    ) -> Option<EntryRef> {
        let template = self.names.find_first(EntryKind::Class, "wizard")?;
        let mut recipe = self.build_recipe(
            &class.info,
            FactsForm::Feat,
            &self.take_unmatched_features(FeatureOwner::Class(index), features),
        );
        recipe.icon = template.icon.clone();
        let mut effects = Vec::from_iter(class.casting.map(casting_effect));
        for effect in &template.effects {
            let EffectKind::Choose(choice) = &effect.kind else { continue };
            if choice.from == ChoicePool::Improvement {
                effects.push(effect.clone());
            } else if choice.id == SUBCLASS_CHOICE && class.subclass.is_some() {
                let choice = Choice { count: AmountPart::Flat(1), suggest: Vec::new(), ..(**choice).clone() };
                effects.push(Effect {
                    kind: EffectKind::Choose(Box::new(choice)),
                    level: class.levels.min(3),
                    when: Vec::new(),
                });
            }
        }
        let mut priorities = template.class()?.priorities;
        priorities.sort_by_key(|it| -self.imported.scores[*it]);
        let facts = Facts::Class(ClassFacts {
            hit_die: class.hit_die.unwrap_or(DEFAULT_HIT_DIE),
            wealth: None,
            tone: Tone::default(),
            motto: Localized::same(&pages::truncate_name(&class.info.name)),
            priorities,
            gear: Vec::new(),
        });
        self.reporter.remark(ImportRemark::BareClass { name: pages::truncate_name(&class.info.name) });
        let salt = serde_json::to_string(&(&facts, &effects)).ok()?;
        self.add_homebrew_with(recipe, &salt, |entry| {
            entry.facts = facts;
            entry.effects.extend(effects);
        })
    }
}

fn casting_effect((slots, ability): (Progression, Ability)) -> Effect {
    let casting = Casting {
        fixed_between_levels: false,
        ability,
        slots,
        prepares: None,
        spellbook: false,
        rituals: Rituals::None,
        borrows: None,
        suggest: Vec::new(),
    };
    Effect { kind: EffectKind::Casting(casting), level: 0, when: Vec::new() }
}
