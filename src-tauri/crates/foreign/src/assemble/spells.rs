//! Spells: into the choices of those known, the spellbook and the prepared lists.

use taverna_api::{
    content::{Access, Entry, EntryKind, EntryRef, Pick},
    forge::{Form, Gift, SpellForm, SpellGift},
    report::Remark,
};
use taverna_rules::{
    adopt::{self, Claim},
    derive,
};

use super::Assembly;
use crate::dossier::{Readiness, Spell};

impl<'a> Assembly<'a> {
    /// Answers those that no class of the hero casts, and that nothing of ours gives.
    pub(super) fn spells(&mut self) -> Vec<Gift> {
        let casters = derive(&self.pack, &self.hero).magic.casters;
        let classes: Vec<_> = casters.iter().map(|it| it.class.id.clone()).collect();
        let mut spells: Vec<_> = self.dossier.spells.iter().collect();
        // A lower level uses only the first picks of a choice.
        spells.sort_by_key(|it| it.form.level);
        for spell in spells {
            let class = spell.class.and_then(|at| self.classes.get(at)).filter(|it| classes.contains(it)).cloned();
            let lists = class.clone().map_or(classes.clone(), |class| vec![class]);
            let entry = self.spell(spell, lists);
            self.spells.extend(entry.map(|entry| (entry, spell, class)));
        }
        self.stock();

        let claim = |(entry, spell, class): &(EntryRef, &Spell, Option<EntryRef>)| Claim {
            any_of: vec![Pick::Entry(entry.clone())],
            class: class.clone(),
            slotless: without_a_slot(spell).is_some(),
        };
        let claims: Vec<_> = self.spells.iter().map(claim).collect();
        let held = adopt::seat(&self.pack, &mut self.hero, &claims);
        let entries: Vec<_> = self.spells.iter().map(|(entry, ..)| entry.clone()).collect();
        let preparers = adopt::preparers(&self.pack, &self.hero, &entries);
        let book = casters.iter().find(|it| it.spellbook).map(|it| &it.class.id);

        let mut innate = Vec::new();
        for (((entry, spell, class), held), preparers) in self.spells.clone().into_iter().zip(held).zip(preparers) {
            let is_in_book = book.is_some_and(|book| class.as_ref().map_or(preparers.is_empty(), |it| it == book));
            let is_cantrip = spell.form.level == 0;
            match (without_a_slot(spell), spell.readiness) {
                _ if held.is_some() => {}
                // A granted spell is cast with a class's ability, so a hero with no such class needs the file's.
                (access, _) if casters.is_empty() || (access.is_some() && !is_cantrip) => {
                    let access = access.filter(|_| !is_cantrip).unwrap_or(Access::Known);
                    let ability = self.dossier.stated.casting_ability.filter(|_| casters.is_empty());
                    innate.push(Gift::Spell(SpellGift { spell: Some(entry), access, ability }));
                }
                (_, readiness) if is_cantrip || readiness == Readiness::Always => self.grant(Pick::Entry(entry)),
                _ if is_in_book => drop(self.hero.scribed.insert(entry)),
                _ if preparers.is_empty() => self.grant(Pick::Entry(entry)),
                _ => {}
            }
        }
        innate
    }

    fn spell(&mut self, spell: &Spell, classes: Vec<EntryRef>) -> Option<EntryRef> {
        let has_its_level = |it: &&Entry| it.spell().is_some_and(|it| !spell.has_level || it.level == spell.form.level);
        let is_alike =
            |it: &&Entry| it.spell().is_some_and(|it| (it.school, it.range) == (spell.form.school, spell.form.range));
        let by_identifier = || self.names.one(EntryKind::Spell, &spell.thing.identifier).filter(is_alike);
        if let Some(ours) = self.ours(EntryKind::Spell, &spell.thing).or_else(by_identifier).filter(has_its_level) {
            self.notes.matched(&spell.thing.name, ours);
            return Some(ours.reference());
        }
        self.has_room(&spell.thing).then_some(())?;
        let recipe = self.recipe(&spell.thing, Form::Spell(Box::new(SpellForm { classes, ..spell.form.clone() })), &[]);
        self.brew(recipe)
    }

    /// How many a class prepares hangs on the scores, and so on the gear.
    pub(super) fn prepare(&mut self) {
        let casters = derive(&self.pack, &self.hero).magic.casters;
        let entries: Vec<_> = self.spells.iter().map(|(entry, ..)| entry.clone()).collect();
        let preparers = adopt::preparers(&self.pack, &self.hero, &entries);
        for ((entry, spell, class), mut able) in self.spells.iter().zip(preparers) {
            let has_room = |class: &EntryRef| {
                let most = casters.iter().find(|it| it.class.id == *class).and_then(|it| it.prepares.as_ref());
                most.is_some_and(|most| (self.hero.prepared.get(class).map_or(0, |it| it.len()) as i32) < most.total)
            };
            let pick = Pick::Entry(entry.clone());
            let is_known = self.hero.granted.contains(&pick);
            able.retain(|it| !is_known && class.as_ref().is_none_or(|class| class == it));
            let class = match spell.readiness {
                Readiness::Prepared | Readiness::Always => able.iter().find(|it| has_room(it)).or(able.first()),
                Readiness::Unknown if !able.is_empty() => {
                    self.notes.remark(Remark::PreparedGuessed);
                    able.iter().find(|it| has_room(it))
                }
                _ => None,
            };
            if let Some(class) = class {
                self.hero.prepared.entry(class.clone()).or_default().insert(entry.clone());
            }
        }
    }
}

fn without_a_slot(spell: &Spell) -> Option<Access> {
    match spell.readiness {
        Readiness::AtWill => Some(Access::AtWill),
        Readiness::Innate => Some(Access::OncePerLongRest),
        Readiness::Ritual => Some(Access::Ritual),
        _ => None,
    }
}
