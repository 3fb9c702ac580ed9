//! Classes, subclasses and levels.

use taverna_api::{
    content::{
        Casting, Choice, ChoiceId, ClassFacts, Effect, EffectKind, Entry, EntryKind, EntryRef, Facts, Part, Pick, Pool,
        Progression, Rituals, Tone,
    },
    forge::{Form, Gift, KeptGift},
    report::Remark,
    stats::Ability,
    text::Localized,
};
use taverna_rules::hero::Level;

use super::{Assembly, features::Fate};
use crate::{
    dossier::{Class, Owner, boon},
    pages,
};

/// The id of a class's choice of a subclass.
const SUBCLASS: &str = "subclass";
const USUAL_HIT_DIE: u16 = 8;

impl<'a> Assembly<'a> {
    pub(super) fn our_class(&self, class: &Class) -> Option<&'a Entry> {
        let has_its_die = |it: &&Entry| it.class().map(|it| it.hit_die) == class.hit_die;
        let by_identifier = || self.names.one(EntryKind::Class, &class.thing.identifier).filter(has_its_die);
        self.ours(EntryKind::Class, &class.thing).or_else(by_identifier)
    }

    pub(super) fn our_subclass(&self, class: &Class, of: &Entry) -> Option<&'a Entry> {
        let thing = class.subclass.as_ref()?;
        // "Circle of the Land (Forest)"
        let names = thing.names().flat_map(|name| [name, name.split('(').next().unwrap_or(name)]);
        let mut named = names.chain([&thing.identifier[..]]).filter_map(|it| self.names.one(EntryKind::Subclass, it));
        named.find(|it| matches!(&it.facts, Facts::Subclass { class } if of.is(class)))
    }

    pub(super) fn classes(&mut self, features: &mut [Fate]) {
        for (at, class) in self.dossier.classes.iter().enumerate() {
            let ours = self.our_class(class).inspect(|it| self.notes.matched(&class.thing.name, it));
            let Some(entry) = ours.map(Entry::reference).or_else(|| self.brew_class(at, class, features)) else {
                continue;
            };
            self.stock();
            let subclass = match (ours.and_then(|it| self.our_subclass(class, it)), &class.subclass) {
                (_, None) => None,
                (Some(ours), Some(theirs)) => {
                    self.notes.matched(&theirs.name, ours);
                    Some(ours.reference())
                }
                (None, Some(theirs)) => {
                    let features = self.take_in(Owner::Subclass(at), features);
                    let mut recipe = self.recipe(theirs, Form::Subclass(Some(entry.clone())), &features);
                    // Older files have an Eldritch Knight's casting on the fighter.
                    let casts = class.subclass_casting.or(class.casting.filter(|_| ours.is_some()));
                    let casts = casts.filter(|(slots, _)| *slots == Progression::Third || class.casting.is_none());
                    let json = casts.and_then(|it| serde_json::to_string(&casting(it)).ok());
                    recipe.boons.extend(json.map(|json| boon(Gift::Kept(KeptGift { json, name: None, target: None }))));
                    self.brew(recipe)
                }
            };
            self.hero.choices.extend(subclass.map(|it| (ChoiceId::new(&entry, SUBCLASS), vec![Pick::Entry(it)])));
            self.hero.levels.extend(vec![Level::new(entry.clone()); class.levels.into()]);
            self.classes.push(entry);
        }
    }

    /// A class from the Forja's form would ask for spells and cantrips that the file does not count. So this one is
    /// forged as a feat, and then given a class's facts and the usual choices.
    fn brew_class(&mut self, at: usize, class: &Class, features: &mut [Fate]) -> Option<EntryRef> {
        let model = self.names.one(EntryKind::Class, "wizard")?;
        let mut recipe = self.recipe(&class.thing, Form::Feat, &self.take_in(Owner::Class(at), features));
        recipe.icon = model.icon.clone();
        let mut effects = Vec::from_iter(class.casting.map(casting));
        for effect in &model.effects {
            let EffectKind::Choose(choice) = &effect.kind else { continue };
            if choice.from == Pool::Improvement {
                effects.push(effect.clone());
            } else if choice.id == SUBCLASS && class.subclass.is_some() {
                let choice = Choice { count: Part::Flat(1), suggest: Vec::new(), ..(**choice).clone() };
                effects.push(Effect {
                    kind: EffectKind::Choose(Box::new(choice)),
                    level: class.levels.min(3),
                    when: Vec::new(),
                });
            }
        }
        let mut priorities = model.class()?.priorities;
        priorities.sort_by_key(|it| -self.dossier.scores[*it]);
        let facts = Facts::Class(ClassFacts {
            hit_die: class.hit_die.unwrap_or(USUAL_HIT_DIE),
            wealth: None,
            tone: Tone::default(),
            motto: Localized::same(&pages::name(&class.thing.name)),
            priorities,
            gear: Vec::new(),
        });
        self.notes.remark(Remark::BareClass { name: pages::name(&class.thing.name) });
        let salt = serde_json::to_string(&(&facts, &effects)).ok()?;
        self.brew_as(recipe, &salt, |entry| {
            entry.facts = facts;
            entry.effects.extend(effects);
        })
    }
}

fn casting((slots, ability): (Progression, Ability)) -> Effect {
    let casting = Casting {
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
