//! A fighter on the board, and the state that is tracked for a creature or a paper player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid},
    figure::FigureId,
    history::Label,
    ids::{ActionId, FighterId},
    live::{
        board::{PaperPlayer, SlotTally, Vitals},
        turns::{MAX_REMINDER_CHARS, TurnMoment},
    },
    sheet::{LifeState, Turn},
};
use taverna_content::{
    AbilityLimit, AbilityUse, Cost, CreatureFacts, EntryKind, EntryRef, Ruleset, Target, language::Localized,
};

use super::vitals;
use crate::{
    ActionOutcome, Hero, Pack, Roller, ability_text, apply, derive,
    derive::{hit_points, with_numbers},
    hero::{HIGHEST_LEVEL, Instances, is_default},
    play::concentration_dc,
    user_input::{hero_name, within_length},
};

/// The legendary actions per round. Every legendary creature in the SRD has this many.
const LEGENDARY_ACTIONS: u8 = 3;

/// These limits are far above what play can reach, and far below what would overflow a sum.
const MAX_NUMBER: u32 = 1_000_000;
const MAX_TRACKED_COUNT: usize = 10_000;
/// An ally can take back this many of its latest gifts to a paper player.
const MAX_REMEMBERED_AID: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredFighterKind {
    Seat,
    /// A player with a paper sheet, of which the master keeps a few figures.
    Card(PaperPlayer),
    Creature(EntryRef),
    /// A lair, with the text of its actions. The players never see it.
    Lair(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    /// Whether this is a seated hero, a paper player or a creature.
    pub who: StoredFighterKind,
    /// The name is empty for a creature that goes by the name of its entry.
    pub name: String,
    /// The number that distinguishes it from identical creatures, as in "Goblin 2". It is 0 for a creature that was
    /// added alone.
    pub number: u32,
    pub group: u32,
    pub initiative: Option<i32>,
    /// A hidden creature is out of the players' sight, and a hidden party member sits the fight out.
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reminders: Vec<(TurnMoment, String)>,
    /// The damage, states and spent uses of a creature or a paper player.
    #[serde(default)]
    body: FighterState,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct FighterState {
    damage: i32,
    temporary: i32,
    states: Instances,
    spent: BTreeMap<SmolStr, i32>,
    spent_slots: [u8; 9],
    spent_legendary: u8,
    /// The DC of each concentration save that is due. This is `None` if the fighter is not concentrating.
    focus: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "is_default")]
    turn: Turn,
    /// This and the rest are only for a paper player.
    #[serde(skip_serializing_if = "is_default")]
    life: LifeState,
    #[serde(skip_serializing_if = "is_default")]
    experience: u32,
    /// The hit points and the temporary ones that each of the allies' latest messages gave.
    #[serde(skip_serializing_if = "is_default")]
    aid: Vec<(ActionId, i32, i32)>,
}

impl Fighter {
    pub(super) fn new(id: FighterId, kind: StoredFighterKind, name: String, group: u32) -> Self {
        let (number, initiative, hidden, reminders, body) = Default::default();
        Self { id, who: kind, name, number, group, initiative, hidden, reminders, body }
    }

    pub fn creature(&self) -> Option<&EntryRef> {
        if let StoredFighterKind::Creature(entry) = &self.who { Some(entry) } else { None }
    }

    pub fn is_in_party(&self) -> bool {
        matches!(self.who, StoredFighterKind::Seat | StoredFighterKind::Card(_))
    }

    pub fn is_lair(&self) -> bool {
        matches!(self.who, StoredFighterKind::Lair(_))
    }

    /// Returns whether the fighter gets its turns. A dying hero does, for its death saves.
    pub fn can_act(&self, pack: &Pack) -> bool {
        let has_fallen = self.body.life == LifeState::Dead || (self.creature().is_some() && self.is_down(pack));
        !self.is_sitting_out() && !has_fallen
    }

    pub fn is_hidden_creature(&self) -> bool {
        self.hidden && self.creature().is_some()
    }

    /// Returns whether this is a creature with a custom name, which hides what kind of creature it is.
    pub fn is_disguised(&self) -> bool {
        self.creature().is_some() && !self.name.is_empty()
    }

    pub fn is_sitting_out(&self) -> bool {
        self.hidden && self.creature().is_none()
    }

    pub fn display_name(&self, pack: &Pack) -> Localized {
        if self.is_lair() {
            return Localized { pt: "Covil".into(), en: "Lair".into() };
        }
        let kind = self.creature().and_then(|it| pack.get(it)).filter(|_| self.name.is_empty());
        let name = kind.map_or_else(|| Localized::same(&self.name), |it| it.name.clone());
        let numbered = |name| if self.number == 0 { name } else { format_smolstr!("{name} {}", self.number) };
        Localized { pt: numbered(name.pt), en: numbered(name.en) }
    }

    /// Returns the fighter as a hero, so that the engine can run it. A creature becomes a hero with that creature as
    /// its race, and a paper player becomes a hero made only of overrides.
    pub fn as_hero(&self, ruleset: Ruleset) -> Option<Hero> {
        let blank = match &self.who {
            StoredFighterKind::Seat | StoredFighterKind::Lair(_) => return None,
            StoredFighterKind::Creature(entry) => Hero::from_creature(ruleset, entry),
            StoredFighterKind::Card(card) => {
                let figures = [(Target::Ac, card.armor_class), (Target::HitPoints, card.hit_points)];
                let overrides = figures.map(|(target, value)| (FigureId { target, of: None }, value)).into();
                Hero { overrides, ..Hero::blank(ruleset) }
            }
        };
        let FighterState { damage, temporary, states, spent, turn, mut life, .. } = self.body.clone();
        // A card's hit points can be edited, and an ally can take healing back.
        if let StoredFighterKind::Card(card) = self.who {
            life = match (life, damage >= card.hit_points) {
                (LifeState::Up, true) => LifeState::Dying { successes: 0, failures: 0 },
                (LifeState::Dying { .. } | LifeState::Stable, false) => LifeState::Up,
                _ => life,
            };
        }
        Some(Hero { damage, temporary, states, spent, turn, life, ..blank })
    }

    pub fn is_down(&self, pack: &Pack) -> bool {
        self.body.damage > 0
            && self
                .as_hero(pack.ruleset())
                .is_some_and(|it| it.damage >= with_numbers(pack, &it, hit_points::maximum).total())
    }

    /// Lists the names of the active states. For a disguised creature it lists only conditions, since any other state
    /// could reveal its kind.
    pub fn conditions(&self, pack: &Pack) -> Vec<Localized> {
        let mut states: Vec<_> = self.body.states.keys().map(|it| &it.entry).collect();
        states.dedup();
        let states = states.into_iter().filter(|it| it.kind == EntryKind::Condition || !self.is_disguised());
        states.filter_map(|it| pack.get(it)).map(|it| it.name.clone()).collect()
    }

    /// Returns `None` for a seat, whose sheet is not kept on the board.
    pub fn vitals(&self, pack: &Pack) -> Option<Vitals> {
        let mut summary = vitals(&derive(pack, &self.as_hero(pack.ruleset())?));
        if let StoredFighterKind::Card(card) = self.who {
            (summary.level, summary.passives) = (card.level, vec![card.perception]);
        }
        if let Some(facts) = self.facts(pack) {
            let slot_count = |((level, max), spent): ((u8, &u8), u8)| SlotTally {
                level,
                left: max.saturating_sub(spent).into(),
                max: (*max).into(),
            };
            summary.slots = (1..).zip(&facts.slots).zip(self.body.spent_slots).map(slot_count).collect();
            (summary.legendary, summary.resistances) = (self.legendary_actions(pack), self.resistances(pack));
        }
        (summary.used, summary.experience) = (self.body.turn.used.iter().copied().collect(), self.body.experience);
        summary.concentration = self.body.focus.as_ref().map(|_| Localized::default());
        summary.saves_due = self.body.focus.clone().unwrap_or_default();
        Some(summary)
    }

    pub fn act(&mut self, pack: &Pack, action: &Action, dice: &mut dyn Roller) -> Result<ActionOutcome> {
        let outcome = apply(pack, &self.as_hero(pack.ruleset()).ok_or(Error::NotOffered)?, action, dice)?;
        let (Hero { damage, temporary, states, spent, turn, life, .. }, state) = (outcome.hero.clone(), &mut self.body);
        (state.damage, state.temporary, state.states, state.spent, state.turn) =
            (damage, temporary, states, spent, turn);
        if matches!(self.who, StoredFighterKind::Card(_)) {
            state.life = life;
        }
        if let Some(&Label::Damaged { amount: amount @ 1.., after, .. }) = outcome.label.as_ref().map(Label::cause) {
            state.focus.take_if(|_| after == 0);
            state.focus.iter_mut().for_each(|due| due.push(concentration_dc(pack, amount)));
        }
        if *action == Action::LongRest {
            state.spent_slots = Default::default();
        }
        Ok(outcome)
    }

    /// Gives a paper player an ally's aid. Aid that the rules refuse has no effect.
    pub fn receive_aid(&mut self, pack: &Pack, id: ActionId, aid: &Aid, dice: &mut dyn Roller) {
        let (damage, temporary) = (self.body.damage, self.body.temporary);
        drop(self.act(pack, &Action::Receive { aid: aid.clone() }, dice));
        let (body, gains) = (&mut self.body, matches!(aid, Aid::Heal(_) | Aid::Temporary(_)));
        body.aid.extend(gains.then_some((id, damage - body.damage, body.temporary - temporary)));
        body.aid.drain(..body.aid.len().saturating_sub(MAX_REMEMBERED_AID));
    }

    /// Takes back the hit points that an ally's message gave to a paper player.
    pub fn take_back_aid(&mut self, id: ActionId) {
        let (StoredFighterKind::Card(card), body) = (&self.who, &mut self.body) else { return };
        for (_, healed, temporary) in body.aid.extract_if(.., |it| it.0 == id) {
            body.damage = body.damage.saturating_add(healed).clamp(0, card.hit_points.max(0));
            body.temporary = body.temporary.saturating_sub(temporary).clamp(0, body.temporary.max(0));
        }
    }

    pub(super) fn act_anyway(&mut self, pack: &Pack, action: Action, dice: &mut dyn Roller) -> Result<()> {
        self.act(pack, &Action::Anyway { does: Box::new(action) }, dice).map(drop)
    }

    /// Returns the legendary actions left, and their maximum.
    pub(super) fn legendary_actions(&self, pack: &Pack) -> Option<(u8, u8)> {
        let is_legendary = self.facts(pack)?.abilities.iter().any(|it| it.used_as == AbilityUse::Legendary);
        is_legendary.then_some((LEGENDARY_ACTIONS.saturating_sub(self.body.spent_legendary), LEGENDARY_ACTIONS))
    }

    /// Returns the legendary resistances left, and their maximum.
    pub(super) fn resistances(&self, pack: &Pack) -> Option<(u8, u8)> {
        let (_, ability) = ability_text::legendary_resistance(self.facts(pack)?)?;
        let max = if let Some(AbilityLimit::PerDay(times)) = ability.limit { times } else { 1 };
        let spent = self.body.spent.get(&ability.id).map_or(0, |it| u8::try_from(*it).unwrap_or(max));
        Some((max.saturating_sub(spent), max))
    }

    pub(super) fn has_state(&self, entry: &EntryRef) -> bool {
        self.body.states.keys().any(|it| it.entry == *entry)
    }

    pub(super) fn spend_bonus_action(&mut self) {
        self.body.turn.used.extend((self.body.turn.round > 0).then_some(Cost::BonusAction));
    }

    pub(super) fn gain_experience(&mut self, amount: u32) {
        self.body.experience = self.body.experience.saturating_add(amount);
    }

    pub(super) fn remind(&mut self, at: TurnMoment, text: &str) -> Result<()> {
        let text = within_length(text, MAX_REMINDER_CHARS)?.trim();
        self.reminders.retain(|(own, _)| *own != at);
        self.reminders.extend((!text.is_empty()).then(|| (at, text.to_owned())));
        Ok(())
    }

    pub(super) fn is_plausible(&self) -> bool {
        let FighterState { damage, temporary, states, spent, focus: saves_due, .. } = &self.body;
        let card = if let StoredFighterKind::Card(card) = self.who {
            [card.armor_class, card.hit_points, card.perception]
        } else {
            [0; 3]
        };
        let numbers = spent.values().chain([damage, temporary]).chain(saves_due.iter().flatten());
        let mut numbers = numbers.chain(&card).chain(&self.initiative);
        numbers.all(|number| number.unsigned_abs() <= MAX_NUMBER)
            && states.len().max(spent.len()).max(saves_due.as_ref().map_or(0, Vec::len)) <= MAX_TRACKED_COUNT
            && !matches!(self.who, StoredFighterKind::Card(card) if !(1..=HIGHEST_LEVEL).contains(&card.level.into()))
            && hero_name(&self.name).is_ok()
            && self.reminders.len() <= 2
            && self.body.aid.len() <= MAX_REMEMBERED_AID
            && self.reminders.iter().all(|(_, text)| within_length(text, MAX_REMINDER_CHARS).is_ok())
            && !matches!(&self.who, StoredFighterKind::Lair(text) if within_length(text, MAX_REMINDER_CHARS).is_err())
    }

    pub(super) fn facts<'a>(&self, pack: &'a Pack) -> Option<&'a CreatureFacts> {
        pack.get(self.creature()?)?.creature()
    }

    pub(super) fn has_spent(&self, ability: &SmolStr) -> bool {
        self.body.spent.contains_key(ability)
    }

    pub(super) fn concentrate(&mut self, on: bool) {
        self.body.focus = on.then(Vec::new);
    }

    pub(super) fn take_save_due(&mut self) -> Result<i32> {
        Ok(self.body.focus.as_mut().filter(|due| !due.is_empty()).ok_or(Refusal::NoSaveDue)?.remove(0))
    }

    pub(super) fn spend_slot(&mut self, pack: &Pack, level: u8, regain: bool) -> Result<()> {
        let at = usize::from(level).wrapping_sub(1);
        let max = self.facts(pack).and_then(|it| it.slots.get(at));
        let (max, spent) = max.zip(self.body.spent_slots.get_mut(at)).ok_or(Error::NotOffered)?;
        *spent = match regain {
            true => spent.checked_sub(1).ok_or(Refusal::NothingToRecover)?,
            false => spent.checked_add(1).filter(|it| it <= max).ok_or(Refusal::NoSlot)?,
        };
        Ok(())
    }

    /// Spends legendary actions, or regains them if `points` is negative.
    pub(super) fn spend_legendary(&mut self, points: i8) -> Result<()> {
        let spent = self.body.spent_legendary.saturating_add_signed(points);
        self.body.spent_legendary = Some(spent).filter(|it| *it <= LEGENDARY_ACTIONS).ok_or(Error::NoUsesLeft)?;
        Ok(())
    }
}
