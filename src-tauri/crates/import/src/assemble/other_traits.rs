//! Adds the homebrew feats that hold whatever the file gives without saying where it comes from.

use std::collections::BTreeMap;

use serde_json::Value;
use taverna_api::{
    forge::{EffectForm, EffectFormKind, FactsForm, MAX_LIST_LENGTH},
    report::ImportRemark,
    sheet::{Attack, Sheet},
};
use taverna_content::{AmountPart, EffectKind, EntryRef, HOMEBREW_PREFIX, Pick, Predicate, Target, Trait, When};
use taverna_i18n::t;
use taverna_rules::{Hero, Pack, catalogue, derive, figures, forge::compile_recipe};

use super::HeroAssembler;
use crate::{
    effects::{effect_form, raw_effect},
    imported_hero::EntryInfo,
};

/// Each trait is tried on the hero, so their number is limited. The largest known sheet has a tenth as many.
const MAX_TRAITS: usize = 200;

impl HeroAssembler<'_> {
    pub(super) fn add_other_traits(&mut self, unmatched: Vec<String>, spells: Vec<EffectFormKind>) {
        let (sheet, mut effects) = (derive(&self.pack, &self.hero), Vec::new());
        for effect in self.imported.traits.iter().take(MAX_TRAITS) {
            if !effects.contains(effect) && self.is_missing_from(&sheet, effect) {
                effects.push(effect.clone());
            }
        }
        effects.extend(spells.into_iter().map(effect_form));
        if !unmatched.is_empty() {
            self.reporter.remark(ImportRemark::WrittenDown { names: unmatched.clone() });
        }
        self.grant_traits(t!(self.reporter.words, "report-other-traits"), &unmatched.join("; "), &effects);
    }

    /// Gives each weapon the ability that was chosen for it, and the bonuses that a printed sheet states.
    pub(super) fn add_weapon_traits(&mut self) {
        let (attacks, mut effects) = (catalogue::weapon_attacks(&self.pack, &self.hero), Vec::new());
        let weapons = self.stacks.iter().filter(|(_, it)| it.attack_ability.is_some() || it.stated_attack.is_some());
        let weapons = weapons.filter_map(|(id, gear)| Some((self.hero.items.get(id)?.entry.clone(), *gear)));
        for (entry, gear) in weapons.take(MAX_LIST_LENGTH).collect::<BTreeMap<_, _>>() {
            let with_it = |kind| raw_effect(kind, 0, vec![When::That(Predicate::With(entry.clone()))]);
            let ability =
                gear.attack_ability.map(|it| with_it(EffectKind::Trait { traits: vec![Trait::AttackWith(it)] }));
            effects.extend(ability.filter(|it| self.changes_figures(it)));
            let is_with_it = |it: &&Attack| it.weapon.as_ref().is_some_and(|it| it.id == entry);
            let attack = attacks.iter().map(|it| &it.attack).find(is_with_it);
            let Some(((hit, damage), attack)) = gear.stated_attack.zip(attack) else { continue };
            let flat_damage = attack.damage.as_ref().map_or(damage, |it| it.amount.total());
            for (target, missing) in
                [(Target::Attack, hit - attack.hit.total()), (Target::Damage, damage - flat_damage)]
            {
                let amount = vec![AmountPart::Flat(missing)];
                effects.extend(
                    (missing != 0).then(|| with_it(EffectKind::Add { target, amount, up_to: None, kind: None })),
                );
            }
        }
        self.grant_traits(t!(self.reporter.words, "report-weapon-traits"), "", &effects);
    }

    /// Gives each of several casting classes its stated DC and attack bonus, which one adjustment could not.
    pub(super) fn add_casting_traits(&mut self) {
        let casters = derive(&self.pack, &self.hero).magic.casters;
        let bonus = |&(index, target, stated): &(usize, Target, i32)| {
            let class = self.classes.get(index)?.clone()?;
            let caster = casters.iter().find(|it| it.class.id == class)?;
            let missing = stated - if target == Target::SpellDc { caster.dc.total() } else { caster.attack.total() };
            let kind = EffectKind::Add { target, amount: vec![AmountPart::Flat(missing)], up_to: None, kind: None };
            (missing != 0).then(|| raw_effect(kind, 0, vec![When::That(Predicate::CastAs(class))]))
        };
        let effects: Vec<_> = self.imported.stated.class_figures.iter().filter_map(bonus).collect();
        self.grant_traits(t!(self.reporter.words, "report-casting-traits"), "", &effects);
    }

    fn grant_traits(&mut self, name: String, text: &str, effects: &[EffectForm]) {
        let mut chunks: Vec<_> = effects.chunks(MAX_LIST_LENGTH).collect();
        chunks.resize(chunks.len().max(usize::from(!text.is_empty())), &[]);
        for chunk in chunks {
            let info = EntryInfo { text: text.to_owned(), effects: chunk.to_vec(), ..EntryInfo::named(name.clone()) };
            let recipe = self.build_recipe(&info, FactsForm::Feat, &[]);
            let feat = self.add_homebrew(recipe);
            self.hero.granted.extend(feat.map(Pick::Entry));
            self.refresh_pack();
        }
    }

    fn is_missing_from(&mut self, sheet: &Sheet, effect: &EffectForm) -> bool {
        match &effect.gift {
            EffectFormKind::Trait(Trait::ImmuneTo(condition)) => {
                self.pack.get(condition).is_some() && sheet.immune_to.iter().all(|it| it.id != *condition)
            }
            EffectFormKind::Trait(held) => !sheet.traits.contains(held),
            _ => self.changes_figures(effect),
        }
    }

    fn changes_figures(&mut self, effect: &EffectForm) -> bool {
        let info = EntryInfo { effects: vec![effect.clone()], ..EntryInfo::named("?".to_owned()) };
        let mut recipe = self.build_recipe(&info, FactsForm::Feat, &[]);
        recipe.id = EntryRef::new(recipe.id.kind, format!("{HOMEBREW_PREFIX}trial"));
        let Ok(entries) = compile_recipe(&self.pack, &recipe) else { return false };
        let (pack, _) = self.pack.with_homebrew(entries.into_iter().map(|it| (it, false)).collect());
        let mut hero = self.hero.clone();
        hero.granted.push(Pick::Entry(recipe.id));
        measures(&pack, &hero) != measures(&self.pack, &self.hero)
    }
}

/// Returns every figure that a trait can change.
fn measures(pack: &Pack, hero: &Hero) -> (BTreeMap<String, Value>, Vec<i32>) {
    let (sheet, attacks) = (derive(pack, hero), catalogue::weapon_attacks(pack, hero));
    let distances = sheet.senses.iter().map(|it| &it.1).chain(sheet.other_speeds.iter().map(|it| &it.1));
    let hits = attacks.iter().map(|it| it.attack.hit.total()).chain(sheet.attacks.iter().map(|it| it.critical_from));
    let edges = sheet.initiative.edge.map(|it| it as i32);
    (figures(&sheet), distances.map(|it| it.total()).chain(hits).chain(edges).collect())
}
