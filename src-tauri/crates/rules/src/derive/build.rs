//! What a hero has: every entry that the race, the classes, the picks, the gear and the states bring in.

use taverna_api::{
    content::{
        Armor, ArmorCategory, Choice, ChoiceId, Condition, Effect, EffectKind, Entry, EntryKind, EntryRef, Knack, Pick,
        Pool, Training, Trait,
    },
    ids::ItemId,
    sheet::Problem,
    stats::{Place, Rank},
};

use crate::{Hero, Pack, hero::Item};

pub(crate) struct Build<'a> {
    pub pack: &'a Pack,
    pub hero: &'a Hero,
    /// Every item, in the order listed.
    pub items: Vec<Kept<'a>>,
    pub suit: Option<Worn<'a>>,
    pub shield: Option<Worn<'a>>,
    /// Each once.
    pub entries: Vec<&'a Entry>,
    pub effects: Vec<Held<'a>>,
    pub trainings: Vec<(&'a Training, Rank)>,
    pub choices: Vec<Offered<'a>>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub(crate) struct Kept<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub entry: &'a Entry,
}

#[derive(Clone, Copy)]
pub(crate) struct Worn<'a> {
    pub id: ItemId,
    pub entry: &'a Entry,
    pub armor: &'a Armor,
}

#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    pub entry: &'a Entry,
    pub effect: &'a Effect,
    /// The race, class, item or state that it came with.
    pub root: &'a EntryRef,
    /// Whether this is a second copy of the entry, as a second ring is.
    pub repeated: bool,
}

pub(crate) struct Offered<'a> {
    pub id: ChoiceId,
    pub held: Held<'a>,
    pub choice: &'a Choice,
}

/// The conditions about one attack that it meets. Everything else that is derived meets none.
pub(crate) type Swing<'a> = &'a [Condition];

impl<'a> Build<'a> {
    pub fn collect(pack: &'a Pack, hero: &'a Hero) -> Self {
        let mut build = Self {
            pack,
            hero,
            items: Vec::with_capacity(hero.items.len()),
            suit: None,
            shield: None,
            entries: Vec::new(),
            effects: Vec::new(),
            trainings: Vec::new(),
            choices: Vec::new(),
            problems: Vec::new(),
        };
        // Gear comes first, because conditions ask what is worn.
        build.take_stock();
        for root in hero.race.iter().chain(hero.levels.iter().map(|level| &level.class)).chain(&hero.states) {
            build.bring_in(root, root);
        }
        for kept in build.equipped().collect::<Vec<_>>() {
            build.hold(kept.entry, &kept.item.entry);
        }
        build
    }

    pub fn equipped(&self) -> impl Iterator<Item = Kept<'a>> {
        self.items.iter().copied().filter(|kept| kept.item.place == Place::Equipped)
    }

    pub fn has(&self, entry: &Entry) -> bool {
        self.entries.iter().any(|held| std::ptr::eq(*held, entry))
    }

    pub fn rank(&self, training: &Training) -> Option<Rank> {
        self.trainings.iter().filter(|(trained, _)| *trained == training).map(|(_, rank)| *rank).max()
    }

    /// The first of an effect's conditions that does not hold.
    pub fn unmet(&self, held: Held, swing: Swing) -> Option<Condition> {
        let first_class = || self.hero.levels.first().is_some_and(|level| level.class == *held.root);
        held.effect.when.iter().copied().find(|condition| !match condition {
            Condition::FirstClass => first_class(),
            Condition::LaterClass => !first_class(),
            Condition::Armor => self.suit.is_some(),
            Condition::NoArmor => self.suit.is_none(),
            Condition::NoHeavyArmor => self.suit.is_none_or(|suit| suit.armor.category != ArmorCategory::Heavy),
            Condition::NoShield => self.shield.is_none(),
            Condition::Melee
            | Condition::Ranged
            | Condition::Strength
            | Condition::OneWeaponOneHand
            | Condition::TwoHands => swing.contains(condition),
        })
    }

    /// The effects whose conditions hold.
    pub fn active(&self, swing: Swing) -> impl Iterator<Item = Held<'a>> {
        self.effects.iter().copied().filter(move |held| !held.repeated && self.unmet(*held, swing).is_none())
    }

    pub fn traits(&self, swing: Swing) -> impl Iterator<Item = Trait> {
        self.active(swing)
            .flat_map(|held| if let EffectKind::Trait { traits } = &held.effect.kind { &traits[..] } else { &[] })
            .copied()
    }

    pub fn has_knack(&self, knack: Knack, swing: Swing) -> bool {
        self.traits(swing).any(|held| held == Trait::Knack(knack))
    }

    fn take_stock(&mut self) {
        for (id, item) in &self.hero.items {
            if let Some(entry) = self.find(&item.entry) {
                self.items.push(Kept { id: *id, item, entry });
            }
        }
        self.items.sort_by_key(|kept| kept.item.order);
        let worn = |shield: bool| {
            self.equipped()
                .filter_map(|Kept { id, entry, .. }| Some(Worn { id, entry, armor: entry.item()?.armor.as_ref()? }))
                .find(|worn| (worn.armor.category == ArmorCategory::Shield) == shield)
        };
        (self.suit, self.shield) = (worn(false), worn(true));
    }

    fn find(&mut self, entry: &EntryRef) -> Option<&'a Entry> {
        let found = self.pack.get(entry);
        if found.is_none() {
            let problem = Problem::MissingContent { entry: entry.clone() };
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        found
    }

    fn bring_in(&mut self, entry: &EntryRef, root: &'a EntryRef) {
        if let Some(entry) = self.find(entry).filter(|entry| !self.has(entry)) {
            self.hold(entry, root);
        }
    }

    fn hold(&mut self, entry: &'a Entry, root: &'a EntryRef) {
        let repeated = self.has(entry);
        if !repeated {
            self.entries.push(entry);
        }
        if let Some(parent) = entry.race().and_then(|race| race.parent.as_ref()) {
            self.bring_in(parent, root);
        }
        for effect in &entry.effects {
            let held = Held { entry, effect, root, repeated };
            self.effects.push(held);
            if repeated || self.unmet(held, &[]).is_some() {
                continue;
            }
            match &effect.kind {
                EffectKind::Grant { entries } => entries.iter().for_each(|granted| self.bring_in(granted, root)),
                EffectKind::Train { trainings, rank } => self.trainings.extend(trainings.iter().map(|it| (it, *rank))),
                EffectKind::Choose(choice) => self.choose(held, choice),
                _ => {}
            }
        }
    }

    fn choose(&mut self, held: Held<'a>, choice: &'a Choice) {
        let id = ChoiceId::new(held.entry.reference(), &choice.id);
        let picks = self.hero.choices.get(&id).map_or(&[][..], Vec::as_slice);
        if picks.len() < usize::from(choice.count) {
            self.problems.push(Problem::OpenChoice { choice: id.clone(), name: choice.name.clone() });
        }
        self.choices.push(Offered { id, held, choice });
        for pick in picks {
            match pick {
                Pick::Entry(entry) => self.bring_in(entry, held.root),
                Pick::Training(training) => self.trainings.push((training, Rank::Proficient)),
                Pick::Gear(_) => {}
            }
        }
    }

    pub fn of_kind(&self, kind: EntryKind) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().copied().filter(move |entry| entry.reference().kind == kind)
    }
}

/// Everything that a pool offers.
pub(crate) fn options(pack: &Pack, pool: &Pool) -> Vec<Pick> {
    match pool {
        Pool::Entries(entries) => entries.iter().cloned().map(Pick::Entry).collect(),
        Pool::Any(kind) => {
            pack.entries().map(Entry::reference).filter(|entry| entry.kind == *kind).map(Pick::Entry).collect()
        }
        Pool::Training(trainings) => trainings.iter().cloned().map(Pick::Training).collect(),
    }
}
