//! The race and the background.

use strum::VariantArray;
use taverna_api::{
    content::{EffectKind, Entry, EntryKind, Target},
    forge::{BackgroundForm, Form, Gift, How, RaceForm},
    report::Remark,
    stats::Ability,
};

use super::{Assembly, features::Fate};
use crate::{
    dossier::{Owner, Race, Thing, adds, boon, number},
    formula, names,
};

impl<'a> Assembly<'a> {
    pub(super) fn ours(&self, kind: EntryKind, thing: &Thing) -> Option<&'a Entry> {
        thing.names().find_map(|name| self.names.one(kind, name))
    }

    /// Not by its identifier, which a variant keeps.
    pub(super) fn our_race(&self, race: &Race) -> Option<&'a Entry> {
        self.ours(EntryKind::Race, &race.thing)
            .or_else(|| self.ancestry(race).and_then(|_| self.names.one(EntryKind::Race, "dragonborn")))
    }

    /// That of a "White Dragonborn".
    pub(super) fn ancestry(&self, race: &Race) -> Option<&'a Entry> {
        let is_dragonborn =
            |name: &&str| names::words(name).iter().any(|word| self.names.is_listed("dragonborn", word));
        race.thing.names().filter(is_dragonborn).find_map(|name| self.names.dragon(name))
    }

    pub(super) fn race(&mut self, features: &mut [Fate]) {
        let Some(race) = &self.dossier.race else { return self.notes.remark(Remark::NoRace) };
        if let Some(ours) = self.our_race(race) {
            self.hero.race = Some(ours.reference());
            return self.notes.matched(&race.thing.name, ours);
        }
        let parent = self.names.parent_race(&race.thing.name);
        let size = parent.and_then(Entry::race).map_or(race.size, |it| it.size);
        let form = Form::Race(RaceForm { size, parent: parent.map(Entry::reference) });
        let mut recipe = self.recipe(&race.thing, form, &self.take_in(Owner::Race, features));
        for &ability in Ability::VARIANTS {
            let is_it =
                |kind: &EffectKind| matches!(kind, EffectKind::Add { target, .. } if *target == Target::Score(ability));
            let is_inherited = parent.is_some_and(|it| it.effects.iter().any(|it| is_it(&it.kind)));
            let points = race.increases.iter().filter(|it| **it == ability).count() as i32;
            recipe.boons.extend((points > 0 && !is_inherited).then(|| adds(Target::Score(ability), points)));
        }
        let has_speed =
            recipe.boons.iter().any(|it| matches!(&it.gift, Gift::Number(it) if it.target == Target::Speed));
        if !has_speed && parent.is_none() {
            recipe.boons.push(boon(number(How::Base, Target::Speed, formula::flat(30))));
        }
        self.hero.race = self.brew(recipe);
    }

    pub(super) fn background(&mut self, features: &mut [Fate]) {
        let Some(background) = &self.dossier.background else { return self.notes.remark(Remark::NoBackground) };
        if let Some(ours) = self.ours(EntryKind::Background, background) {
            self.hero.background = Some(ours.reference());
            return self.notes.matched(&background.name, ours);
        }
        let features = self.take_in(Owner::Background, features);
        let recipe = self.recipe(background, Form::Background(BackgroundForm::default()), &features);
        self.hero.background = self.brew(recipe);
    }
}
