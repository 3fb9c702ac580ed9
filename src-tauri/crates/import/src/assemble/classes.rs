//! Adds the classes, subclasses and levels.

use taverna_api::{
    forge::{EffectFormKind, FactsForm, RawEffectForm},
    report::ImportRemark,
};
use taverna_content::{
    AmountPart, Casting, Choice, ChoiceId, ChoicePool, ClassFacts, Effect, EffectKind, Entry, EntryKind, EntryRef,
    Facts, Pick, Progression, Rituals, Tone, language::Localized, stats::Ability,
};
use taverna_rules::hero::Level;

use super::{HeroAssembler, features::FeatureStatus};
use crate::{
    imported_hero::{FeatureOwner, ImportedClass, effect_form},
    pages,
};

/// The id of a class's choice of a subclass.
const SUBCLASS_CHOICE: &str = "subclass";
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
        named.find(|it| matches!(&it.facts, Facts::Subclass { class } if class_entry.is(class)))
    }

    /// Returns each imported class that was not left out, with its entry.
    pub(super) fn added_classes(&self) -> Vec<(&'a ImportedClass, EntryRef)> {
        let pairs = self.imported.classes.iter().zip(&self.classes);
        pairs.filter_map(|(class, entry)| Some((class, entry.clone()?))).collect()
    }

    pub(super) fn add_classes(&mut self, features: &mut [FeatureStatus]) {
        for (index, class) in self.imported.classes.iter().enumerate() {
            let matched_class = self.match_class(class).inspect(|it| self.reporter.matched(&class.info.name, it));
            let Some(entry) =
                matched_class.map(Entry::reference).or_else(|| self.add_homebrew_class(index, class, features))
            else {
                self.classes.push(None);
                continue;
            };
            self.refresh_pack();
            let subclass = match (matched_class.and_then(|it| self.match_subclass(class, it)), &class.subclass) {
                (_, None) => None,
                (Some(subclass_entry), Some(subclass_info)) => {
                    self.reporter.matched(&subclass_info.name, subclass_entry);
                    Some(subclass_entry.reference())
                }
                (None, Some(subclass_info)) => {
                    let features = self.take_unmatched_features(FeatureOwner::Subclass(index), features);
                    let mut recipe =
                        self.build_recipe(subclass_info, FactsForm::Subclass(Some(entry.clone())), &features);
                    // Older files put an Eldritch Knight's spellcasting on the fighter class.
                    let spellcasting = class.subclass_casting.or(class.casting.filter(|_| matched_class.is_some()));
                    let spellcasting =
                        spellcasting.filter(|(slots, _)| *slots == Progression::Third || class.casting.is_none());
                    let json = spellcasting.and_then(|it| serde_json::to_string(&casting_effect(it)).ok());
                    recipe.boons.extend(json.map(|json| effect_form(EffectFormKind::Kept(RawEffectForm { json }))));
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
