//! Features and feats: ours where the hero's race and classes have them, and otherwise homebrew.

use taverna_api::{
    content::{ChoiceId, Entry, EntryKind, EntryRef, Pick},
    forge::{Form, MOST_LISTED},
};
use taverna_rules::{
    Hero,
    adopt::{self, Claim},
    hero::Level,
};

use super::Assembly;
use crate::{
    dossier::{Dossier, Feature, Improvement, Owner, Thing},
    names::key,
};

/// What becomes of one of the dossier's features.
pub enum Fate {
    Ours(EntryRef),
    /// It has no match, and no homebrew race, class or background has taken it in yet.
    Stray,
    Settled,
}

impl<'a> Assembly<'a> {
    /// Tries them on a hero made of only the built-in parts.
    pub(super) fn sort_features(&mut self) -> Vec<Fate> {
        let dossier = self.dossier;
        let race = dossier.race.as_ref().and_then(|it| self.our_race(it).or(self.names.parent_race(&it.thing.name)));
        let background = dossier.background.as_ref().and_then(|it| self.ours(EntryKind::Background, it));
        let mut trial =
            Hero { race: race.map(Entry::reference), background: background.map(Entry::reference), ..Hero::default() };
        let mut claims: Vec<_> = dossier.features.iter().map(|it| self.claim(it)).collect();
        for class in &dossier.classes {
            let Some(ours) = self.our_class(class) else { continue };
            trial.levels.extend(vec![Level::new(ours.reference()); class.levels.into()]);
            claims.extend(self.our_subclass(class, ours).map(|it| Pick::Entry(it.reference()).into()));
        }
        let held = adopt::seat(self.built_in, &mut trial, &claims);

        let mut fates = Vec::new();
        for ((feature, claim), held) in dossier.features.iter().zip(&claims).zip(held) {
            let entry = |pick: &Pick| if let Pick::Entry(it) = pick { self.built_in.get(it) } else { None };
            let stands_alone = |it: &&Entry| it.kind() == EntryKind::Feat || self.names.is_portable(it);
            let ours = held.as_ref().and_then(entry).or(claim.any_of.iter().filter_map(entry).find(stands_alone));
            fates.push(if let Some(ours) = ours {
                self.notes.matched(&feature.thing.name, ours);
                Fate::Ours(ours.reference())
            } else if self.is_heading(&feature.thing) {
                self.notes.covered(&feature.thing.name);
                Fate::Settled
            } else {
                Fate::Stray
            });
        }
        fates
    }

    /// Some importers add one that is named after the subclass, the race or the background.
    fn is_heading(&self, thing: &Thing) -> bool {
        let Dossier { race, background, classes, .. } = self.dossier;
        let subclasses = classes.iter().filter_map(|it| it.subclass.as_ref());
        let mut owners = subclasses.chain(background).chain(race.as_ref().map(|it| &it.thing));
        let last = key(thing.name.rsplit(':').next().unwrap_or_default());
        thing.names().any(|name| self.names.is_heading(name))
            || owners.any(|it| key(&it.name) == last && (thing.text.is_empty() || !it.text.is_empty()))
    }

    /// The feat Lucky is not the halfling's trait.
    fn claim(&self, feature: &Feature) -> Claim {
        let named = |name: &str| {
            let feats = self.names.all(EntryKind::Feat, name).into_iter().filter(|_| feature.is_feat != Some(false));
            let features = self.names.features(name).into_iter().filter(|_| feature.is_feat != Some(true));
            Some(feats.chain(features).map(|it| Pick::Entry(it.reference())).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
        };
        let any_of = feature.thing.names().chain([&feature.thing.identifier[..]]).find_map(named);
        Claim { any_of: any_of.unwrap_or_default(), ..Claim::default() }
    }

    /// The strays that become features of a homebrew owner.
    pub(super) fn take_in(&self, owner: Owner, fates: &mut [Fate]) -> Vec<&'a Thing> {
        let is_its = |it: &Feature| it.owner == Some(owner) && it.is_feat != Some(true) && self.tag(it).is_none();
        let strays =
            self.dossier.features.iter().zip(fates).filter(|(it, fate)| matches!(fate, Fate::Stray) && is_its(it));
        let take = |(feature, fate): (&'a Feature, &mut Fate)| {
            *fate = Fate::Settled;
            &feature.thing
        };
        strays.take(MOST_LISTED).map(take).collect()
    }

    fn tag(&self, feature: &Feature) -> Option<&'static str> {
        feature.tag.or(self.names.tag(&feature.thing.name))
    }

    /// A stray becomes a feat. Answers the improvements that are yet to make.
    pub(super) fn features(&mut self, fates: Vec<Fate>) -> Vec<ChoiceId> {
        let dossier = self.dossier;
        let mut entries = Vec::new();
        for (feature, fate) in dossier.features.iter().zip(fates) {
            let entry = match fate {
                Fate::Ours(entry) => Some(entry),
                Fate::Settled => None,
                Fate::Stray => {
                    let (recipe, tag) = (self.recipe(&feature.thing, Form::Feat, &[]), self.tag(feature));
                    self.brew_as(recipe, tag.unwrap_or_default(), |entry| entry.tags.extend(tag.map(Into::into)))
                }
            };
            self.uses.extend(entry.clone().zip(Some(feature.thing.uses)));
            entries.push(entry.map(Pick::Entry));
        }
        self.stock();
        let left_open = self.improvements(&entries);

        let ancestry = dossier.race.as_ref().and_then(|it| self.ancestry(it));
        let mut given = Vec::new();
        let mut sought = Vec::from_iter(ancestry.map(|it| Pick::Entry(it.reference())));
        for (feature, pick) in dossier.features.iter().zip(entries) {
            let Some(Pick::Entry(entry)) = pick else { continue };
            // Only a true feat from no known source may be what an improvement was spent on.
            let may_be_bought = feature.owner.is_none() && (feature.is_feat == Some(true) || !entry.is_homebrew());
            if entry.kind != EntryKind::Feat || may_be_bought {
                sought.push(Pick::Entry(entry));
            } else {
                given.push((Pick::Entry(entry), self.tag(feature)));
            }
        }
        self.give(sought);
        self.subclass_options();
        given.into_iter().for_each(|(pick, tag)| self.give_outside_improvements(pick, tag));
        left_open
    }

    /// The land in "Circle of the Land (Forest)".
    fn subclass_options(&mut self) {
        let names = self.dossier.classes.iter().filter_map(|it| it.subclass.as_ref()).flat_map(Thing::names);
        let claim = |(_, aside): (&str, &str)| {
            let named = self.names.all(EntryKind::Feature, aside).into_iter();
            Claim { any_of: named.map(|it| Pick::Entry(it.reference())).collect(), ..Claim::default() }
        };
        let claims: Vec<_> = names.filter_map(|name| name.split_once('(')).map(claim).collect();
        adopt::seat(&self.pack, &mut self.hero, &claims);
    }

    /// Into a choice where one has room, and otherwise as granted.
    pub(super) fn give(&mut self, picks: Vec<Pick>) {
        let claims: Vec<_> = picks.iter().cloned().map(Claim::from).collect();
        let held = adopt::seat(&self.pack, &mut self.hero, &claims);
        picks.into_iter().zip(held).filter(|(_, held)| held.is_none()).for_each(|(pick, _)| self.grant(pick));
    }

    fn give_outside_improvements(&mut self, pick: Pick, tag: Option<&str>) {
        if self.hero.choices.values().flatten().any(|it| *it == pick) {
            return;
        }
        match tag.and_then(|tag| adopt::open_for_tag(&self.pack, &self.hero, tag)) {
            Some(choice) => self.hero.choices.entry(choice).or_default().push(pick),
            None => self.grant(pick),
        }
    }

    pub(super) fn grant(&mut self, pick: Pick) {
        if !self.hero.granted.contains(&pick) {
            self.hero.granted.push(pick);
        }
    }

    /// Those that the file records, where our class has one at that level.
    fn improvements(&mut self, features: &[Option<Pick>]) -> Vec<ChoiceId> {
        let offered: Vec<_> = taverna_rules::choices(&self.pack, &self.hero).into_iter().map(|it| it.id).collect();
        let mut left_open = Vec::new();
        for (class, entry) in self.dossier.classes.iter().zip(&self.classes) {
            for (level, improvement) in &class.improvements {
                let id = ChoiceId::new(entry, format!("improvement-{level}"));
                let picks: Vec<_> = match improvement {
                    _ if !offered.contains(&id) => continue,
                    Improvement::Increases(all) => all.iter().take(2).copied().map(Pick::Increase).collect(),
                    Improvement::Feat(at) => features.get(*at).cloned().flatten().into_iter().collect(),
                    Improvement::Open => {
                        left_open.push(id);
                        continue;
                    }
                };
                self.hero.choices.extend((!picks.is_empty()).then_some((id, picks)));
            }
        }
        left_open
    }
}
