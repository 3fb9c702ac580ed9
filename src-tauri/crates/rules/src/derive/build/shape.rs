//! A hero in a creature's body: which of its own effects still count.

use taverna_api::{
    content::{CreatureFacts, EffectKind, Entry, EntryKind, Forms, Keeps, Target},
    stats::Ability,
};

use super::{Build, Held, Via};
use crate::{Hero, Pack, hero::Form};

#[derive(Clone, Copy)]
pub(crate) struct Shape<'a> {
    pub entry: &'a Entry,
    pub facts: &'a CreatureFacts,
    pub keeps: Keeps,
    /// With the state that gives it. Absent where the hero is the creature itself.
    pub form: Option<(&'a Entry, &'a Form)>,
}

impl<'a> Shape<'a> {
    pub(super) fn by_birth(pack: &'a Pack, hero: &Hero) -> Option<Self> {
        let entry = pack.get(hero.race.as_ref().filter(|race| race.kind == EntryKind::Creature)?)?;
        Some(Self { entry, facts: entry.creature()?, keeps: Keeps::Nothing, form: None })
    }

    pub fn taken(pack: &'a Pack, hero: &'a Hero) -> Option<Self> {
        let (state, form) = hero.form()?;
        let (state, entry) = (pack.get(state)?, pack.get(&form.creature)?);
        Some(Self { entry, facts: entry.creature()?, keeps: forms(state)?.keeps, form: Some((state, form)) })
    }

    /// Whether the score is the creature's.
    pub fn gives(&self, ability: Ability) -> bool {
        self.keeps == Keeps::Nothing || matches!(ability, Ability::Str | Ability::Dex | Ability::Con)
    }

    /// Whether the figure is the creature's, so that the hero's overrides and adjustments of it wait.
    pub fn replaces(&self, target: Target) -> bool {
        use Target::{
            Prepared, Proficiency, Roll, Score, Slots, SpellAttack, SpellDamage, SpellDc, SpellHealing, Uses,
        };
        match target {
            Score(ability) => self.gives(ability),
            Proficiency | SpellAttack | SpellDc | SpellDamage | SpellHealing | Slots(_) | Prepared | Uses | Roll => {
                false
            }
            _ => true,
        }
    }
}

pub(crate) fn forms(state: &Entry) -> Option<&Forms> {
    state.effects.iter().find_map(|it| if let EffectKind::Form(forms) = &it.kind { Some(forms) } else { None })
}

impl<'a> Build<'a> {
    /// Gear melds in. Whatever is switched on stays on.
    pub fn shift(mut self, shape: Shape<'a>) -> Self {
        let is_on = |held: &Held| held.via.cast.is_some();
        let is_own = |held: &Held| held.via.item.is_none();
        let stays = |held: &Held| is_on(held) || (shape.keeps == Keeps::Training && is_own(held));
        self.on_numbers.retain(|(target, held)| match *target {
            _ if is_on(held) => true,
            Target::Score(ability) => !shape.gives(ability) && is_own(held),
            Target::HitPoints | Target::Sense(_) | Target::AttacksPerAction => false,
            Target::Ac | Target::Speed | Target::Move(_) | Target::Speeds => {
                stays(held) && held.via.root.is_none_or(|root| root.race().is_none())
            }
            Target::Slots(_) | Target::Prepared | Target::Uses => true,
            _ => stays(held),
        });
        self.traits.retain(stays);
        self.powers.retain(stays);
        self.increases.retain(|(ability, _)| !shape.gives(*ability));
        if shape.keeps != Keeps::Training {
            self.trainings.clear();
        }
        (self.suit, self.shield, self.shape) = (None, None, Some(shape));
        self.hold(shape.entry, Via { level: self.hero.level(), ..Via::default() });
        self
    }
}
