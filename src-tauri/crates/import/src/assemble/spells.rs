//! Adds the spells to the choices of known spells, the spellbook and the prepared lists.

use taverna_api::{
    forge::{EffectFormKind, FactsForm, SpellEffectForm, SpellForm},
    report::{ImportRemark, SourceApp},
};
use taverna_content::{ChoiceId, Entry, EntryKind, EntryRef, Pick, SpellAccess};
use taverna_rules::{
    adopt::{self, Claim},
    derive,
};

use super::{HeroAssembler, classes::SUBCLASS_CHOICE};
use crate::{
    imported_hero::{ImportedPreparation, ImportedSpell},
    pages,
};

impl<'a> HeroAssembler<'a> {
    /// Adds the spells. Returns an effect for each spell that none of the hero's classes casts and none of its features
    /// gives.
    pub(super) fn add_spells(&mut self) -> Vec<EffectFormKind> {
        let casters = derive(&self.pack, &self.hero).magic.casters;
        let classes: Vec<_> = casters.iter().map(|it| it.class.id.clone()).collect();
        let mut spells: Vec<_> = self.imported.spells.iter().collect();
        // At a lower level a hero has only the first picks of a choice, so the lowest spells must come first. A feat's
        // choice must get the spell that is always prepared, and not one that the class prepares.
        spells.sort_by_key(|it| (it.form.level, it.preparation != ImportedPreparation::Always));
        for spell in spells {
            let class = spell
                .class
                .and_then(|index| self.classes.get(index)?.as_ref())
                .filter(|it| classes.contains(it))
                .cloned();
            let lists = class.clone().map_or(classes.clone(), |class| vec![class]);
            let entry = self.match_or_create_spell(spell, lists);
            self.spells.extend(entry.map(|entry| (entry, spell, class)));
        }
        self.refresh_pack();
        let claim = |(entry, spell, class): &(EntryRef, &ImportedSpell, Option<EntryRef>)| Claim {
            any_of: vec![Pick::Entry(entry.clone())],
            class: class.clone(),
            slotless: slotless_access(spell).is_some(),
        };
        let claims: Vec<_> = self.spells.iter().map(claim).collect();
        let held = adopt::assign_claims(&self.pack, &mut self.hero, &claims);
        let entries: Vec<_> = self.spells.iter().map(|(entry, ..)| entry.clone()).collect();
        let preparers = adopt::classes_that_can_prepare(&self.pack, &self.hero, &entries);
        let spellbook_class = casters.iter().find(|it| it.spellbook).map(|it| &it.class.id);

        let mut innate = Vec::new();
        for (((entry, spell, class), held), preparers) in self.spells.clone().into_iter().zip(held).zip(preparers) {
            let is_in_book =
                spellbook_class.is_some_and(|owner| class.as_ref().map_or(preparers.is_empty(), |it| it == owner));
            let is_cantrip = spell.form.level == 0;
            match (slotless_access(spell), spell.preparation) {
                _ if held.is_some() => {}
                // A granted spell is cast with a class's ability, so a hero with no casting class needs the ability
                // from the file.
                (access, _) if casters.is_empty() || (access.is_some() && !is_cantrip) => {
                    let access = access.filter(|_| !is_cantrip).unwrap_or(SpellAccess::Known);
                    let ability = self.imported.stated.casting_ability.filter(|_| casters.is_empty());
                    innate.push(EffectFormKind::Spell(SpellEffectForm { spell: Some(entry), access, ability }));
                }
                (_, preparation) if is_cantrip || preparation == ImportedPreparation::Always => {
                    self.grant(Pick::Entry(entry))
                }
                _ if is_in_book => drop(self.hero.scribed.insert(entry)),
                // The class prepares this spell from a longer list than Taverna's.
                (_, ImportedPreparation::Unknown | ImportedPreparation::Unprepared)
                    if preparers.is_empty()
                        && casters.iter().any(|it| Some(&it.class.id) == class.as_ref() && it.prepares.is_some()) =>
                {
                    innate.push(EffectFormKind::Spell(SpellEffectForm {
                        spell: Some(entry),
                        access: SpellAccess::List,
                        ability: None,
                    }));
                }
                _ if preparers.is_empty() => self.grant(Pick::Entry(entry)),
                _ => {}
            }
        }
        innate
    }

    pub(super) fn match_or_create_spell(&mut self, spell: &ImportedSpell, classes: Vec<EntryRef>) -> Option<EntryRef> {
        let has_same_level =
            |it: &&Entry| it.spell().is_some_and(|it| !spell.has_level || it.level == spell.form.level);
        let has_same_school_and_range =
            |it: &&Entry| it.spell().is_some_and(|it| (it.school, it.range) == (spell.form.school, spell.form.range));
        let by_identifier =
            || self.names.find_first(EntryKind::Spell, &spell.info.identifier).filter(has_same_school_and_range);
        if let Some(matched) =
            self.match_entry(EntryKind::Spell, &spell.info).or_else(by_identifier).filter(has_same_level)
        {
            return Some(self.adopt(matched, &spell.info));
        }
        self.check_homebrew_room(&spell.info).then_some(())?;
        let recipe = self.build_recipe(
            &spell.info,
            FactsForm::Spell(Box::new(SpellForm { classes, ..spell.form.clone() })),
            &[],
        );
        self.add_homebrew(recipe)
    }

    /// Prepares the spells. This must run after the gear is added, since gear can change the ability scores that set
    /// how many spells a class prepares.
    pub(super) fn prepare_spells(&mut self) {
        let casters = derive(&self.pack, &self.hero).magic.casters;
        let entries: Vec<_> = self.spells.iter().map(|(entry, ..)| entry.clone()).collect();
        let preparers = adopt::classes_that_can_prepare(&self.pack, &self.hero, &entries);
        let from_outside = adopt::spells_from_outside_classes(&self.pack, &self.hero);
        let (mut extra, mut unprepared) = (Vec::new(), Vec::new());
        for ((entry, spell, class), mut able_classes) in self.spells.iter().zip(preparers) {
            let has_room = |class: &EntryRef| {
                let max_prepared = casters.iter().find(|it| it.class.id == *class).and_then(|it| it.prepares.as_ref());
                max_prepared
                    .is_some_and(|max| (self.hero.prepared.get(class).map_or(0, |it| it.len()) as i32) < max.total())
            };
            let pick = Pick::Entry(entry.clone());
            let is_known = self.hero.granted.contains(&pick);
            able_classes.retain(|it| !is_known && class.as_ref().is_none_or(|class| class == it));
            let class = match spell.preparation {
                // The spell of a race or a feat takes none of the class's room.
                ImportedPreparation::Always if from_outside.contains(entry) => None,
                ImportedPreparation::Prepared | ImportedPreparation::Always => {
                    able_classes.iter().find(|it| has_room(it)).or(able_classes.first())
                }
                ImportedPreparation::Unknown if !able_classes.is_empty() => {
                    self.reporter.remark(ImportRemark::PreparedGuessed);
                    let with_room = able_classes.iter().find(|it| has_room(it));
                    let has_book = |class: &EntryRef| casters.iter().any(|it| it.class.id == *class && it.spellbook);
                    if with_room.is_none() && !able_classes.iter().any(has_book) {
                        let list = if self.reporter.report.app == SourceApp::Paper
                            && able_classes.iter().any(|it| self.has_own_subclass(it))
                        {
                            &mut extra
                        } else {
                            &mut unprepared
                        };
                        list.push((pick, pages::truncate_name(&spell.info.name)));
                    }
                    with_room
                }
                _ => None,
            };
            if let Some(class) = class {
                self.hero.prepared.entry(class.clone()).or_default().insert(entry.clone());
            }
        }
        let names =
            |list: &[(Pick, String)]| Some(list.iter().map(|it| it.1.clone()).collect()).filter(|_| !list.is_empty());
        names(&unprepared).into_iter().for_each(|names| self.reporter.remark(ImportRemark::NotPrepared { names }));
        names(&extra).into_iter().for_each(|names| self.reporter.remark(ImportRemark::AlwaysPrepared { names }));
        extra.into_iter().for_each(|(pick, _)| self.grant(pick));
    }

    fn has_own_subclass(&self, class: &EntryRef) -> bool {
        let mut picks = self.hero.choices.get(&ChoiceId::new(class, SUBCLASS_CHOICE)).into_iter().flatten();
        picks.any(|it| matches!(it, Pick::Entry(it) if it.is_homebrew()))
    }
}

pub(super) fn slotless_access(spell: &ImportedSpell) -> Option<SpellAccess> {
    match spell.preparation {
        ImportedPreparation::AtWill => Some(SpellAccess::AtWill),
        ImportedPreparation::Innate => Some(SpellAccess::OncePerLongRest),
        ImportedPreparation::Ritual => Some(SpellAccess::Ritual),
        _ => None,
    }
}
