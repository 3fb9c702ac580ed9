//! Amounts and deeds, to the form and back.

use taverna_api::{
    action::MAX_AMOUNT,
    content::{Amount, Deed, Harm, LevelTable, Part, Quantity, Save, Upcast},
    dice::Dice,
    forge::{DeedForm, Roll, Slip, Stat, Sum},
};

use super::Smith;

const MOST_PARTS: usize = 8;
const MOST_DICE: i16 = 100;
/// The levels at which a cantrip has one, two, three and four times its dice.
const CANTRIP_LEVELS: [u8; 4] = [1, 5, 11, 17];

impl Smith<'_> {
    /// Empty where nothing is typed.
    pub(super) fn typed(&mut self, field: &str, typed: &str) -> Amount {
        parts(typed).unwrap_or_else(|| {
            self.slip(field, Slip::NoAmount);
            vec![Part::Flat(1)]
        })
    }

    pub(super) fn one_part(&mut self, field: &str, typed: &str) -> Option<Part> {
        let mut parts = self.typed(field, typed);
        self.require(parts.len() <= 1, field, Slip::NoAmount);
        parts.pop()
    }

    pub(super) fn sum(&mut self, field: &str, sum: &Sum) -> Option<Amount> {
        self.require(sum.plus.len() <= MOST_PARTS, field, Slip::TooMany(MOST_PARTS as u32));
        let quantity = |stat: &Stat| match *stat {
            Stat::Mod(ability) => Quantity::Mod(ability),
            Stat::Proficiency => Quantity::Proficiency,
            Stat::Level => Quantity::Level,
            Stat::SpellMod => Quantity::SpellMod,
        };
        let all: Amount =
            self.typed(field, &sum.typed).into_iter().chain(sum.plus.iter().map(quantity).map(Part::Of)).collect();
        (!all.is_empty()).then_some(all)
    }

    pub(super) fn needed_sum(&mut self, field: &str, sum: &Sum) -> Option<Amount> {
        let amount = self.sum(field, sum);
        self.picked(field, &amount)
    }

    pub(super) fn deed(&mut self, path: &str, form: &DeedForm) -> Deed {
        let [dc, mut damage, mut heals, temporary] =
            [("dc", &form.dc), ("damage", &form.damage), ("heals", &form.heals), ("temporary", &form.temporary)]
                .map(|(name, sum)| self.sum(&format!("{path}.{name}"), sum));
        if form.grows
            && let Some(first) = damage.iter_mut().flatten().next()
            && let Part::Dice(dice) = *first
        {
            let row = |(level, times)| (level, Part::Dice(Dice { count: dice.count * times, ..dice }));
            let from = CANTRIP_LEVELS.into_iter().zip(1..).map(row).collect();
            *first = Part::Of(Quantity::Table(LevelTable { class: None, from }));
        }
        let each = self.one_part(&format!("{path}.per_slot"), &form.per_slot);
        if let Some((each, amount)) = each.zip(damage.as_mut().or(heals.as_mut())) {
            amount.insert(1, Part::Of(Quantity::Upcast(Box::new(Upcast { each, every: None }))));
        }
        let has_dice = dc.iter().flatten().any(|part| matches!(part, Part::Dice(_)));
        self.require(!has_dice, &format!("{path}.dc"), Slip::DiceNotRolled);
        Deed {
            attack: form.roll == Roll::Attack,
            save: if let Roll::Save(ability) = form.roll { Some(Save { ability, dc, half: form.half }) } else { None },
            damage: damage.map(|amount| Harm { amount, kind: form.deals }).into_iter().collect(),
            heals,
            temporary,
            ..Deed::default()
        }
    }
}

/// As near as the form comes. Whether that is exact shows in forging it again.
pub(super) fn deed_form(deed: &Deed) -> DeedForm {
    let scaled = deed.damage.first().map(|harm| &harm.amount).or(deed.heals.as_ref()).map_or(&[][..], Vec::as_slice);
    let each = |part: &Part| if let Part::Of(Quantity::Upcast(it)) = part { Some(it.each.clone()) } else { None };
    let optional = |amount: Option<&Amount>| amount.map(|it| sum_of(it)).unwrap_or_default();
    DeedForm {
        roll: deed
            .save
            .as_ref()
            .map_or(if deed.attack { Roll::Attack } else { Roll::None }, |it| Roll::Save(it.ability)),
        half: deed.save.as_ref().is_some_and(|save| save.half),
        dc: optional(deed.save.as_ref().and_then(|save| save.dc.as_ref())),
        damage: optional(deed.damage.first().map(|harm| &harm.amount)),
        deals: deed.damage.first().and_then(|harm| harm.kind),
        heals: optional(deed.heals.as_ref()),
        temporary: optional(deed.temporary.as_ref()),
        per_slot: sum_of(&Vec::from_iter(scaled.iter().find_map(each))).typed,
        grows: matches!(scaled.first(), Some(Part::Of(Quantity::Table(_)))),
    }
}

/// Likewise.
pub(super) fn sum_of(amount: &[Part]) -> Sum {
    let mut sum = Sum::default();
    for part in amount {
        let part = match part {
            Part::Of(Quantity::Table(table)) => table.from.first().map_or(part, |(_, first)| first),
            _ => part,
        };
        match part {
            Part::Flat(value) => sum.typed += &format!("{value:+}"),
            Part::Dice(dice) => sum.typed += &format!("{:+}d{}", dice.count, dice.sides),
            &Part::Of(Quantity::Mod(ability)) => sum.plus.push(Stat::Mod(ability)),
            Part::Of(Quantity::Proficiency) => sum.plus.push(Stat::Proficiency),
            Part::Of(Quantity::Level) => sum.plus.push(Stat::Level),
            Part::Of(Quantity::SpellMod) => sum.plus.push(Stat::SpellMod),
            Part::Of(_) => {}
        }
    }
    Sum { typed: sum.typed.trim_start_matches('+').to_owned(), ..sum }
}

/// Whole numbers and dice, added or subtracted, in either case and with spaces anywhere but between two digits.
fn parts(typed: &str) -> Option<Amount> {
    let plain = typed.to_lowercase().replace(['−', '–'], "-").replace('-', "+-");
    let terms = plain.trim().strip_prefix('+').unwrap_or(plain.trim());
    let part = |term: &str| {
        let (sign, term) = term.trim().strip_prefix('-').map_or((1, term), |rest| (-1, rest));
        let Some((count, sides)) = term.split_once('d') else {
            return term.trim().parse().ok().filter(|it| (0..=MAX_AMOUNT).contains(it)).map(|it| Part::Flat(sign * it));
        };
        let count = Some(count.trim()).filter(|it| !it.is_empty()).unwrap_or("1");
        let dice: Dice = format!("{count}d{}", sides.trim()).parse().ok()?;
        (dice.count <= MOST_DICE).then_some(Part::Dice(Dice { count: dice.count * sign as i16, ..dice }))
    };
    if plain.trim().is_empty() {
        return Some(Vec::new());
    }
    terms.split('+').take(MOST_PARTS + 1).map(part).collect::<Option<Amount>>().filter(|all| all.len() <= MOST_PARTS)
}
