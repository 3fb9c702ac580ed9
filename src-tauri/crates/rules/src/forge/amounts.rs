//! Converts amounts and activities to and from their forms.

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{ActivityForm, ActivityRoll, AmountForm, AmountStat, FieldError},
};
use taverna_content::{
    Activity, ActivitySave, Amount, AmountPart, DamageRoll, LevelTable, Quantity, Upcast, dice::Dice,
};

use super::HomebrewCompiler;
use crate::notation;

const MAX_PARTS: usize = 8;
const MAX_DICE: i16 = 100;
/// The levels at which a cantrip has one, two, three and four times its dice.
const CANTRIP_LEVELS: [u8; 4] = [1, 5, 11, 17];

impl HomebrewCompiler<'_> {
    /// Parses a typed amount. The amount is empty if nothing was typed.
    pub(super) fn parse_amount(&mut self, field: &str, typed: &str) -> Amount {
        parse_parts(typed).unwrap_or_else(|| {
            self.report(field, FieldError::NoAmount);
            vec![AmountPart::Flat(1)]
        })
    }

    pub(super) fn parse_single_part(&mut self, field: &str, typed: &str) -> Option<AmountPart> {
        let mut parts = self.parse_amount(field, typed);
        self.require(parts.len() <= 1, field, FieldError::NoAmount);
        parts.pop()
    }

    pub(super) fn optional_amount(&mut self, field: &str, sum: &AmountForm) -> Option<Amount> {
        self.require(sum.plus.len() <= MAX_PARTS, field, FieldError::TooMany(MAX_PARTS as u32));
        let quantity = |stat: &AmountStat| match *stat {
            AmountStat::Mod(ability) => Quantity::Mod(ability),
            AmountStat::Proficiency => Quantity::Proficiency,
            AmountStat::Level => Quantity::Level,
            AmountStat::SpellMod => Quantity::SpellMod,
        };
        let amount: Amount = self
            .parse_amount(field, &sum.typed)
            .into_iter()
            .chain(sum.plus.iter().map(quantity).map(AmountPart::Of))
            .collect();
        (!amount.is_empty()).then_some(amount)
    }

    pub(super) fn required_amount(&mut self, field: &str, sum: &AmountForm) -> Option<Amount> {
        let amount = self.optional_amount(field, sum);
        self.required(field, &amount)
    }

    pub(super) fn activity(&mut self, path: &str, form: &ActivityForm) -> Activity {
        let [dc, mut damage, mut heals, temporary] =
            [("dc", &form.dc), ("damage", &form.damage), ("heals", &form.heals), ("temporary", &form.temporary)]
                .map(|(name, sum)| self.optional_amount(&format!("{path}.{name}"), sum));
        if form.grows
            && let Some(first) = damage.iter_mut().flatten().next()
            && let AmountPart::Dice(dice) = *first
        {
            let row = |(level, times)| (level, AmountPart::Dice(Dice { count: dice.count * times, ..dice }));
            let from = CANTRIP_LEVELS.into_iter().zip(1..).map(row).collect();
            *first = AmountPart::Of(Quantity::Table(LevelTable { class: None, from }));
        }
        let each = self.parse_single_part(&format!("{path}.per_slot"), &form.per_slot);
        if let Some((each, amount)) = each.zip(damage.as_mut().or(heals.as_mut())) {
            amount.insert(1, AmountPart::Of(Quantity::Upcast(Box::new(Upcast { each, every: None }))));
        }
        let has_dice = dc.iter().flatten().any(|part| matches!(part, AmountPart::Dice(_)));
        self.require(!has_dice, &format!("{path}.dc"), FieldError::DiceNotRolled);
        Activity {
            attack: form.roll == ActivityRoll::Attack,
            save: if let ActivityRoll::Save(ability) = form.roll {
                Some(ActivitySave { or: None, ability, dc, half: form.half, inflicts: None })
            } else {
                None
            },
            damage: damage.map(|amount| DamageRoll { amount, kind: form.deals }).into_iter().collect(),
            heals,
            temporary,
            ..Activity::default()
        }
    }
}

/// Returns the closest form to the activity. Compiling the form again shows whether it is exact.
pub(super) fn activity_form(activity: &Activity) -> ActivityForm {
    let scaled =
        activity.damage.first().map(|damage| &damage.amount).or(activity.heals.as_ref()).map_or(&[][..], Vec::as_slice);
    let upcast_part = |part: &AmountPart| {
        if let AmountPart::Of(Quantity::Upcast(upcast)) = part { Some(upcast.each.clone()) } else { None }
    };
    let form_or_empty = |amount: Option<&Amount>| amount.map(|it| amount_form(it)).unwrap_or_default();
    ActivityForm {
        roll: activity
            .save
            .as_ref()
            .map_or(if activity.attack { ActivityRoll::Attack } else { ActivityRoll::None }, |it| {
                ActivityRoll::Save(it.ability)
            }),
        half: activity.save.as_ref().is_some_and(|save| save.half),
        dc: form_or_empty(activity.save.as_ref().and_then(|save| save.dc.as_ref())),
        damage: form_or_empty(activity.damage.first().map(|damage| &damage.amount)),
        deals: activity.damage.first().and_then(|damage| damage.kind),
        heals: form_or_empty(activity.heals.as_ref()),
        temporary: form_or_empty(activity.temporary.as_ref()),
        per_slot: amount_form(&Vec::from_iter(scaled.iter().find_map(upcast_part))).typed,
        grows: matches!(scaled.first(), Some(AmountPart::Of(Quantity::Table(_)))),
    }
}

/// Returns the closest form to the amount, leaving out the parts that a form cannot express.
pub fn amount_form(amount: &[AmountPart]) -> AmountForm {
    let mut sum = AmountForm::default();
    for part in amount {
        let part = match part {
            AmountPart::Of(Quantity::Table(table)) => table.from.first().map_or(part, |(_, first)| first),
            _ => part,
        };
        match part {
            AmountPart::Flat(value) => sum.typed += &format!("{value:+}"),
            AmountPart::Dice(dice) => sum.typed += &format!("{:+}d{}", dice.count, dice.sides),
            &AmountPart::Of(Quantity::Mod(ability)) => sum.plus.push(AmountStat::Mod(ability)),
            AmountPart::Of(Quantity::Proficiency) => sum.plus.push(AmountStat::Proficiency),
            AmountPart::Of(Quantity::Level) => sum.plus.push(AmountStat::Level),
            AmountPart::Of(Quantity::SpellMod) => sum.plus.push(AmountStat::SpellMod),
            AmountPart::Of(_) => {}
        }
    }
    AmountForm { typed: sum.typed.trim_start_matches('+').to_owned(), ..sum }
}

/// Parses whole numbers and dice that are added or subtracted. Returns `None` past the Forja's limits.
pub fn parse_parts(typed: &str) -> Option<Amount> {
    let is_within_limits = |part: &AmountPart| match part {
        AmountPart::Flat(value) => value.abs() <= MAX_AMOUNT,
        AmountPart::Dice(dice) => dice.count.abs() <= MAX_DICE,
        AmountPart::Of(_) => false,
    };
    let parts = notation::parse_plain(typed)?;
    (parts.len() <= MAX_PARTS && parts.iter().all(is_within_limits)).then_some(parts)
}
