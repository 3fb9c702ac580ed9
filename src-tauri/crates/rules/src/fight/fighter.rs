//! A fighter on the board, and the state that is tracked for a creature or a paper player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    Error, Refusal, Result,
    action::Action,
    figure::FigureId,
    history::Label,
    ids::FighterId,
    live::board::{PaperPlayer, SlotTally, Vitals},
    sheet::Sheet,
};
use taverna_content::{AbilityUse, CreatureFacts, EntryKind, EntryRef, Ruleset, Target, language::Localized};

use crate::{
    ActionOutcome, Hero, Pack, Roller, apply, derive,
    derive::{hit_points, with_numbers},
    hero::{HIGHEST_LEVEL, Instances},
    play::concentration_dc,
    user_input::hero_name,
};

/// The legendary actions per round. Every legendary creature in the SRD has this many.
const LEGENDARY_ACTIONS: u8 = 3;

/// These limits are far above what play can reach, and far below what would overflow a sum.
const MAX_NUMBER: u32 = 1_000_000;
const MAX_TRACKED_COUNT: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredFighterKind {
    Seat,
    /// A player with a paper sheet, of which the master keeps a few figures.
    Card(PaperPlayer),
    Creature(EntryRef),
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
}

impl Fighter {
    pub(super) fn new(id: FighterId, kind: StoredFighterKind, name: String, group: u32) -> Self {
        Self { id, who: kind, name, number: 0, group, initiative: None, hidden: false, body: FighterState::default() }
    }

    pub fn creature(&self) -> Option<&EntryRef> {
        if let StoredFighterKind::Creature(entry) = &self.who { Some(entry) } else { None }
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
        let kind = self.creature().and_then(|it| pack.get(it)).filter(|_| self.name.is_empty());
        let name = kind.map_or_else(|| Localized::same(&self.name), |it| it.name.clone());
        let numbered = |name| if self.number == 0 { name } else { format_smolstr!("{name} {}", self.number) };
        Localized { pt: numbered(name.pt), en: numbered(name.en) }
    }

    /// Returns the fighter as a hero, so that the engine can run it. A creature becomes a hero with that creature as
    /// its race, and a paper player becomes a hero made only of overrides.
    pub fn as_hero(&self, ruleset: Ruleset) -> Option<Hero> {
        let blank = match &self.who {
            StoredFighterKind::Seat => return None,
            StoredFighterKind::Creature(entry) => Hero::from_creature(ruleset, entry),
            StoredFighterKind::Card(card) => {
                let figures = [(Target::Ac, card.armor_class), (Target::HitPoints, card.hit_points)];
                let overrides = figures.map(|(target, value)| (FigureId { target, of: None }, value)).into();
                Hero { overrides, ..Hero::blank(ruleset) }
            }
        };
        let FighterState { damage, temporary, states, spent, .. } = self.body.clone();
        Some(Hero { damage, temporary, states, spent, ..blank })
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
            let is_legendary = facts.abilities.iter().any(|it| it.used_as == AbilityUse::Legendary);
            let left = LEGENDARY_ACTIONS.saturating_sub(self.body.spent_legendary);
            summary.legendary = is_legendary.then_some((left, LEGENDARY_ACTIONS));
        }
        summary.concentration = self.body.focus.as_ref().map(|_| Localized::default());
        summary.saves_due = self.body.focus.clone().unwrap_or_default();
        Some(summary)
    }

    pub fn act(&mut self, pack: &Pack, action: &Action, dice: &mut dyn Roller) -> Result<ActionOutcome> {
        let outcome = apply(pack, &self.as_hero(pack.ruleset()).ok_or(Error::NotOffered)?, action, dice)?;
        let (Hero { damage, temporary, states, spent, .. }, state) = (outcome.hero.clone(), &mut self.body);
        (state.damage, state.temporary, state.states, state.spent) = (damage, temporary, states, spent);
        if let Some(&Label::Damaged { amount: amount @ 1.., after, .. }) = outcome.label.as_ref().map(Label::cause) {
            state.focus.take_if(|_| after == 0);
            state.focus.iter_mut().for_each(|due| due.push(concentration_dc(pack, amount)));
        }
        if *action == Action::LongRest {
            state.spent_slots = Default::default();
        }
        Ok(outcome)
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

/// Summarizes a sheet for the board.
pub fn vitals(sheet: &Sheet) -> Vitals {
    let (identity, concentration) = (&sheet.identity, sheet.magic.concentration.as_ref());
    let class = identity.classes.first();
    let slots = sheet.magic.slots.iter().chain(&sheet.magic.pact).filter(|it| it.max.total() > 0);
    let passives = [&sheet.passive_perception, &sheet.passive_insight, &sheet.passive_investigation];
    Vitals {
        icon: class.map(|it| &it.class).or(identity.race.as_ref()).map(|it| it.icon.to_string()),
        tone: class.map(|it| it.tone).unwrap_or_default(),
        level: identity.level().try_into().unwrap_or(u8::MAX),
        hit_points: sheet.hit_points.current,
        max: sheet.hit_points.max.total(),
        temporary: sheet.hit_points.temporary,
        life: sheet.hit_points.life,
        armor_class: sheet.armor_class.total(),
        passives: passives.map(|it| it.total()).into(),
        states: sheet
            .states
            .iter()
            .filter(|it| it.dormant.is_none())
            .map(|it| (it.entry.clone(), it.rounds_left))
            .collect(),
        slots: slots.map(|it| SlotTally { level: it.level, left: it.left, max: it.max.total() }).collect(),
        concentration: concentration.map(|it| it.on.name.clone()),
        saves_due: concentration.map(|it| it.saves_due.clone()).unwrap_or_default(),
        legendary: None,
    }
}
