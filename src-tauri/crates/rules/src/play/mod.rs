//! Applying an action to a hero.

mod activities;
mod activity_rolls;
pub(crate) mod advancement;
pub(crate) mod aftermath;
mod allies;
mod amendments;
mod casting;
pub(crate) mod companions;
mod d20_tests;
mod damage;
mod durations;
mod forms;
mod gear;
mod grants;
mod hits;
mod life;
mod moving_items;
pub(crate) mod objections;
mod phases;
mod powers;
mod purse;
mod questions;
pub(crate) mod reactions;
mod reconsidering;
mod rest;
mod rolling;
mod spell_slots;
mod states;
mod trackers;
mod triggers;
mod uses;

pub use allies::is_friendly_aid;
pub use amendments::{amendments, changes_hero};
pub(crate) use damage::{concentration_dc, passes_save};
pub use phases::apply_in_context;
use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid, MAX_AMOUNT},
    creature::CreatureOptions,
    figure::Figure,
    history::{Label, StepKind},
    ids::{FighterId, LootId},
    roll::Roll,
    sheet::SaveView,
    sheet::{ActivityView, Sheet},
};
use taverna_content::{Entry, EntryRef, language::Localized, stats::Place};

use crate::{
    Hero, Pack,
    derive::numbers::{DamageFacts, Numbers},
    hero::{InstanceId, Item},
};

/// The source of die rolls.
pub trait Roller {
    /// Returns a face from 1 to `sides`.
    fn roll(&mut self, sides: u16) -> u16;
}

impl<F: FnMut(u16) -> u16> Roller for F {
    fn roll(&mut self, sides: u16) -> u16 {
        self(sides)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionOutcome {
    pub hero: Hero,
    /// The label of the step in the hero's history. This is `None` if the hero is unchanged, so there is nothing to
    /// undo.
    pub label: Option<Label>,
    pub rolls: Vec<Roll>,
    /// The figure that explains how the damage dealt became the hit points lost.
    pub damage: Option<Figure>,
    /// The figures of the spell or the power that was used.
    pub activity: Option<Box<ActivityView>>,
    /// The forms or summoned creatures that the action could choose from.
    pub offer: Option<CreatureOptions>,
    pub ally_aid: AllyAid,
}

/// What an action means for the rest of a table: the healing and effects that it gives to allies, and a save that it
/// forces on foes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AllyAid {
    pub allies: Vec<FighterId>,
    /// The aid that is given once. A state that will end is in the hero's `on_allies` instead.
    pub aid: Vec<Aid>,
    /// The spell or the feature that forces a save, with that save.
    pub forced_save: Option<(EntryRef, SaveView)>,
}

/// What the engine must know about an action's dice, apart from their faces.
#[derive(Clone, Copy, Debug, Default)]
pub struct RollContext<'a> {
    /// Whether the action's first d20 test spends a point of inspiration for advantage.
    pub inspired: bool,
    /// The hero's latest roll, as it was stored. It is the only roll that the action may amend.
    pub last_roll: Option<&'a Roll>,
    /// All the rolls of the action that made the latest one. Only an attack among them may be reconsidered.
    pub last_rolls: &'a [Roll],
}

pub fn apply(pack: &Pack, before: &Hero, action: &Action, dice: &mut dyn Roller) -> Result<ActionOutcome> {
    apply_in_context(pack, before, action, dice, RollContext::default())
}

/// Adds a line of a journal's treasure to the inventory, by an action that gains its item or its coins. A line can be
/// taken once, unless that is undone.
pub fn take_loot(pack: &Pack, before: &Hero, loot: LootId, action: &Action) -> Result<ActionOutcome> {
    let mut hero = before.clone();
    if !hero.looted.insert(loot) {
        return Err(Refusal::LootTaken.into());
    }
    // Gaining an item or coins rolls no dice.
    apply(pack, &hero, action, &mut |_| 1)
}

/// Applies one phase of an action to a copy of the hero. `numbers` and `sheet` describe the hero as it was before that
/// phase.
struct ActionRunner<'a, 'd> {
    numbers: &'a Numbers<'a>,
    sheet: &'a Sheet,
    hero: Hero,
    dice: &'d mut dyn Roller,
    stored: RollContext<'a>,
    rolls: Vec<Roll>,
    progress: &'d mut phases::Progress,
}

impl<'a> ActionRunner<'a, '_> {
    fn run(&mut self, action: &Action) -> Result<Option<Label>> {
        let label = match action {
            Action::Roll { test, edge } => return self.roll_test(*test, *edge),
            Action::Hit { attack, critical, riders } => return self.roll_hit(*attack, *critical, riders),
            Action::RollTool { tool, ability, edge } => {
                return self.roll_tool_check(tool, *ability, *edge).map(|()| None);
            }
            Action::RollDice { expression } => return self.roll_expression(expression).map(|()| None),

            Action::Amend { roll, power } => self.amend_roll(roll, power)?,
            Action::Reconsider { roll, edge, switch } => {
                return self.reconsider_attack(roll, *edge, switch.as_ref()).map(|()| None);
            }

            &Action::Damage { amount, kind, critical, magical, save, ref extra } => {
                self.add_damage_types(extra)?;
                self.save_and_take_damage(DamageFacts {
                    amount: checked_amount(amount)?,
                    kind,
                    critical,
                    magical,
                    save,
                })?
            }
            Action::Heal { amount } => self.heal(checked_amount(*amount)?)?,
            Action::GainTemporary { amount, replace } => self.gain_temporary(checked_amount(*amount)?, *replace),
            Action::Stabilize => self.stabilize()?,
            Action::Revive => self.revive()?,

            Action::UsePower { power, with: usage } => self.use_power(power, usage)?,
            Action::Cast { spell, class, paying, with: usage } => self.cast(spell, class.as_ref(), *paying, usage)?,
            Action::Prepare { class, spell, prepared } => self.prepare(class, spell, *prepared)?,
            Action::Scribe { spell } => self.scribe(spell)?,
            Action::Unscribe { spell } => self.unscribe(spell)?,
            Action::RollSpellDamage { spell, class } => {
                return self.roll_spell_damage(spell, class.as_ref()).map(|()| None);
            }
            &Action::SwitchOn { ref state, level, weapon, modifier } => {
                self.switch_on(state, level, modifier, weapon)?
            }
            Action::EndInstance { state, number } => {
                self.switch_off_instance(&InstanceId { entry: state.clone(), number: *number })?
            }
            Action::Answer { trigger, reply } => self.answer(trigger, *reply)?,
            Action::Anyway { .. } | Action::React { .. } | Action::ReactToLastDamage { .. } => {
                return Err(Error::NotOffered);
            }
            Action::SwitchOff { state } => self.switch_off(state)?,
            Action::Receive { aid } => self.receive_aid(aid)?,
            Action::EndConcentration => self.end_concentration(),
            Action::WaiveSave => self.clear_due_save()?,
            Action::SpendUse { resource } => self.spend_use(resource)?,
            Action::RegainUse { resource } => self.regain_use(resource)?,

            Action::TakeForm { state, creature } => self.take_form(state, creature.as_ref())?,
            &Action::UseAbility { at: index, edge } => self.use_ability(index, edge)?,
            Action::RegainAbility { at: index } => self.regain_ability(*index)?,
            Action::AddCompanion { id, creature, bond } => self.add_companion(*id, creature, *bond)?,
            Action::NameCompanion { id, name, bond } => self.name_companion(*id, name, *bond)?,
            Action::DismissCompanion { id } => self.dismiss_companion(*id)?,
            Action::Companion { id, does: companion_action } => {
                return self.run_companion_action(*id, companion_action);
            }

            Action::SpendSlot { slot, back } => self.adjust_slot(*slot, *back)?,
            Action::SetCounter { id, name, max, recovery } => self.set_counter(*id, name, *max, *recovery)?,
            Action::RemoveCounter { id } => self.remove_counter(*id)?,
            Action::Inspire { by } => self.adjust_inspiration(*by),
            Action::Favour { what, on } => self.set_favourite(what, *on)?,

            Action::NewTurn => self.new_turn(),
            Action::EndTurn => self.end_turn(),
            Action::EndFight => self.end_fight(),
            Action::Mark { cost, used } => self.mark_turn_cost(*cost, *used)?,
            Action::Move { feet } => self.record_movement(*feet),

            Action::SpendHitDie { sides } => self.spend_hit_die(*sides)?,
            Action::ShortRest => self.short_rest()?,
            Action::LongRest => self.finish_long_rest(),
            Action::Dawn => self.dawn(),
            Action::PassTime { rounds } => self.pass_time(*rounds),

            Action::AddItem { id, entry, quantity, base, spell, paying } => {
                let item = Item::new(entry.clone(), checked_amount(*quantity)?.unsigned_abs(), Place::Backpack, 0);
                self.add_item(*id, Item { base: base.clone(), spell: spell.clone(), ..item }, *paying)?
            }
            &Action::SellItem { item, quantity, price } => {
                self.sell_item(item, checked_amount(quantity)?.unsigned_abs(), price)?
            }
            &Action::SplitItem { item, id, quantity } => self.split_item(item, id, quantity)?,
            &Action::MergeItem { item, into } => self.merge_item(item, into)?,
            &Action::PutBeside { item, other, after } => self.put_beside(item, other, after)?,
            Action::SortItems { order } => self.sort_items(order),
            Action::NoteItem { item, note } => self.note_item(*item, note)?,
            Action::RemoveItem { item, quantity } => {
                self.remove_item(*item, checked_amount(*quantity)?.unsigned_abs())?
            }
            Action::MoveItem { item, to } => self.move_item(*item, *to)?,
            &Action::EquipInstead { item, worn } => self.equip_instead(item, worn)?,
            Action::DrawWeapons { set } => self.draw_weapons(*set),
            Action::PutInside { item, container } => self.put_inside(*item, *container)?,
            Action::Attune { item, attuned } => self.attune(*item, *attuned)?,
            Action::Grip { item, two_hands } => self.set_grip(*item, *two_hands)?,
            Action::GainCoins { coins } => self.gain_coins(*coins)?,
            Action::Pay { price } => self.pay(*price)?,
            Action::ConsolidateCoins => self.consolidate_coins()?,
            Action::StowCoins { container, coins, out } => self.stow_coins(*container, *coins, *out)?,

            Action::LevelUp { class, hit_points } => self.level_up(class, *hit_points)?,
            Action::LevelDown => self.level_down()?,
            Action::Choose { choice, picks } => self.choose(choice, picks)?,
            Action::GainXp { amount } => self.gain_xp(*amount),
            Action::SetRule { rule, on } => self.set_rule(*rule, *on),
            Action::Grant { pick } => self.grant(pick)?,
            Action::WriteFeature { id, name, text } => self.write_feature(*id, name, text)?,
            Action::Revoke { what } => self.revoke(what)?,
            Action::Override { figure, value } => self.override_figure(figure, *value)?,
        };
        Ok(Some(label))
    }

    fn entry(&self, entry: &EntryRef) -> Result<&'a Entry> {
        self.numbers.pack.get(entry).ok_or(Error::NotOffered)
    }
}

pub(crate) fn checked_amount(amount: i32) -> Result<i32> {
    if (1..=MAX_AMOUNT).contains(&amount) { Ok(amount) } else { Err(Error::AmountOutOfRange { max: MAX_AMOUNT }) }
}

fn plain_label(what: StepKind) -> Label {
    Label::did(what, None)
}

fn label_with_subject(what: StepKind, subject: &Localized) -> Label {
    Label::did(what, Some(subject.clone()))
}
