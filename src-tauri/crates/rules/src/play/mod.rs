//! Applying an action to a hero.

pub(crate) mod advancement;
pub(crate) mod aftermath;
mod allies;
mod casting;
pub(crate) mod companions;
mod d20_tests;
mod deeds;
mod forms;
mod gear;
mod gifts;
mod life;
mod moments;
mod moving;
mod powers;
mod purse;
mod rest;
mod rolling;
mod spell_slots;
mod states;
mod tallies;
mod uses;

pub(crate) use life::concentration_dc;
use taverna_api::{
    Error, Result,
    action::{Action, Aid, MAX_AMOUNT},
    content::{Entry, EntryRef},
    creature::CreatureOffer,
    figure::Figure,
    history::{Did, Label},
    ids::FighterId,
    roll::Roll,
    sheet::{DeedView, Sheet},
    stats::Place,
    text::Localized,
};

use crate::{
    Hero, Pack,
    derive::{self, numbers::Numbers},
    hero::Item,
};

/// Where dice come from.
pub trait Roller {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: u16) -> u16;
}

impl<F: FnMut(u16) -> u16> Roller for F {
    fn roll(&mut self, sides: u16) -> u16 {
        self(sides)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub hero: Hero,
    /// Absent where the hero is as before, and so there is nothing to undo.
    pub label: Option<Label>,
    pub rolls: Vec<Roll>,
    /// How damage dealt became hit points lost.
    pub damage: Option<Figure>,
    /// The figures of the spell or the power that was used.
    pub deed: Option<Box<DeedView>>,
    /// The forms or the summons among which it chose.
    pub offer: Option<CreatureOffer>,
    pub lent: Lent,
}

/// What an action does for the allies that it names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lent {
    pub allies: Vec<FighterId>,
    pub aid: Vec<Aid>,
    /// The concentration that it began, with allies or without, and which holds the states among the aid.
    pub held_by: Option<EntryRef>,
}

pub fn apply(pack: &Pack, before: &Hero, action: &Action, dice: &mut dyn Roller) -> Result<Outcome> {
    apply_inspired(pack, before, action, dice, false)
}

/// If `inspired`, the action's first d20 test spends a point of inspiration for advantage.
pub fn apply_inspired(
    pack: &Pack,
    before: &Hero,
    action: &Action,
    dice: &mut dyn Roller,
    inspired: bool,
) -> Result<Outcome> {
    derive::examine_in_play(pack, before, |numbers| {
        let (sheet, (rolls, damage, deed, offer, spent, lent)) = (&derive::sheet(numbers), Default::default());
        let mut turn =
            Turn { numbers, sheet, hero: before.clone(), dice, inspired, rolls, damage, deed, offer, spent, lent };
        let label = turn.play(action)?.or(turn.spent.take());
        let Turn { mut hero, rolls, damage, deed, offer, lent, .. } = turn;
        if hero != *before {
            if is_a_rebuild(action) {
                aftermath::keep_standing(pack, sheet, &mut hero);
            }
            aftermath::settle(pack, sheet, &mut hero, *action == Action::LongRest);
        }
        Ok(Outcome { label: label.filter(|_| hero != *before), hero, rolls, damage, deed, offer, lent })
    })
}

/// An action under way. `numbers` and `sheet` are of the hero before it.
struct Turn<'a, 'd> {
    numbers: &'a Numbers<'a>,
    sheet: &'a Sheet,
    hero: Hero,
    dice: &'d mut dyn Roller,
    inspired: bool,
    rolls: Vec<Roll>,
    damage: Option<Figure>,
    deed: Option<Box<DeedView>>,
    offer: Option<CreatureOffer>,
    /// What a roll used up, which makes a step even of a plain roll.
    spent: Option<Label>,
    lent: Lent,
}

impl<'a> Turn<'a, '_> {
    fn play(&mut self, action: &Action) -> Result<Option<Label>> {
        let label = match action {
            Action::Roll { test, edge } => return self.test(*test, *edge),
            Action::Hit { attack, critical, riders } => return self.hit(*attack, *critical, riders),
            Action::RollTool { tool, ability, edge } => return self.tool(tool, *ability, *edge).map(|()| None),
            Action::RollDice { expression } => return self.notation(expression).map(|()| None),

            Action::Amend { roll, power } => self.amend(roll, power)?,

            &Action::Damage { amount, kind, critical, magical } => {
                self.hurt(within_limits(amount)?, kind, critical, magical)
            }
            Action::Heal { amount } => self.heal(within_limits(*amount)?)?,
            Action::GainTemporary { amount, replace } => self.gain_temporary(within_limits(*amount)?, *replace),
            Action::Stabilize => self.stabilize()?,
            Action::Revive => self.revive()?,

            Action::UsePower { power, with } => self.use_power(power, with)?,
            Action::Cast { spell, class, paying, with } => self.cast(spell, class.as_ref(), *paying, with)?,
            Action::Prepare { class, spell, prepared } => self.prepare(class, spell, *prepared)?,
            Action::Scribe { spell } => self.scribe(spell)?,
            Action::Unscribe { spell } => self.unscribe(spell)?,
            Action::RollSpellDamage { spell, class } => return self.spell_damage(spell, class.as_ref()).map(|()| None),
            Action::SwitchOn { state, level, weapon } => self.switch_on(state, *level, *weapon)?,
            Action::SwitchOff { state } => self.switch_off(state)?,
            Action::Receive { aid } => self.receive(aid)?,
            Action::EndConcentration => self.end_concentration(),
            Action::WaiveSave => self.waive_save()?,
            Action::SpendUse { resource } => self.spend_use(resource)?,
            Action::RegainUse { resource } => self.regain_use(resource)?,

            Action::TakeForm { state, creature } => self.take_form(state, creature.as_ref())?,
            &Action::UseAbility { at, edge } => self.use_ability(at, edge)?,
            Action::RegainAbility { at } => self.regain_ability(*at)?,
            Action::AddCompanion { id, creature, bond } => self.add_companion(*id, creature, *bond)?,
            Action::NameCompanion { id, name, bond } => self.name_companion(*id, name, *bond)?,
            Action::DismissCompanion { id } => self.dismiss_companion(*id)?,
            Action::Companion { id, does } => return self.companion_does(*id, does),

            Action::SpendSlot { slot, back } => self.adjust_slot(*slot, *back)?,
            Action::SetCounter { id, name, max, recovery } => self.set_counter(*id, name, *max, *recovery)?,
            Action::RemoveCounter { id } => self.remove_counter(*id)?,
            Action::Inspire { by } => self.inspire(*by),
            Action::Favour { what, on } => self.favour(what, *on)?,

            Action::NewTurn => self.new_turn(),
            Action::EndFight => self.end_fight(),
            Action::Mark { cost, used } => self.mark(*cost, *used)?,
            Action::Move { feet } => self.walk(*feet),

            Action::SpendHitDie { sides } => self.spend_hit_die(*sides)?,
            Action::ShortRest => self.short_rest()?,
            Action::LongRest => self.long_rest()?,
            Action::Dawn => self.dawn(),
            Action::PassTime { rounds } => self.pass_time(*rounds),

            Action::AddItem { id, entry, quantity, base, spell, paying } => {
                let lot = Item::new(entry.clone(), within_limits(*quantity)?.unsigned_abs(), Place::Backpack, 0);
                self.add_item(*id, Item { base: base.clone(), spell: spell.clone(), ..lot }, *paying)?
            }
            &Action::SellItem { item, quantity, price } => {
                self.sell_item(item, within_limits(quantity)?.unsigned_abs(), price)?
            }
            &Action::SplitItem { item, id, quantity } => self.split_item(item, id, quantity)?,
            &Action::MergeItem { item, into } => self.merge_item(item, into)?,
            &Action::PutBeside { item, other, after } => self.put_beside(item, other, after)?,
            Action::SortItems { order } => self.sort_items(order),
            Action::NoteItem { item, note } => self.note_item(*item, note)?,
            Action::RemoveItem { item, quantity } => {
                self.remove_item(*item, within_limits(*quantity)?.unsigned_abs())?
            }
            Action::MoveItem { item, to } => self.move_item(*item, *to)?,
            Action::PutInside { item, container } => self.put_inside(*item, *container)?,
            Action::Attune { item, attuned } => self.attune(*item, *attuned)?,
            Action::Grip { item, two_hands } => self.grip(*item, *two_hands)?,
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

pub(crate) fn within_limits(amount: i32) -> Result<i32> {
    if (1..=MAX_AMOUNT).contains(&amount) { Ok(amount) } else { Err(Error::AmountOutOfRange { max: MAX_AMOUNT }) }
}

fn did(what: Did) -> Label {
    Label::did(what, None)
}

fn did_with(what: Did, subject: &Localized) -> Label {
    Label::did(what, Some(subject.clone()))
}

/// It changes how the hero is built, and is nothing that happens in the story.
fn is_a_rebuild(action: &Action) -> bool {
    use Action::{Choose, Grant, LevelDown, LevelUp, Revoke, SetRule};
    matches!(action, LevelUp { .. } | LevelDown | Choose { .. } | Grant { .. } | Revoke { .. } | SetRule { .. })
}
