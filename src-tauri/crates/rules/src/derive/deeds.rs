//! The figures of what a spell or a power does, at the level at which it is used.

use taverna_api::{
    content::{Deed, Entry, Harm, Part, Power, Target},
    figure::{CoreRule, Figure, Owner, Source},
    sheet::{DeedView, HarmView, SaveView},
    stats::Rank,
};

use super::{
    build::{Cast, Held},
    checks::d20_test,
    fold::Fold,
    numbers::{Numbers, Occasion, source},
    spells,
};

/// A deed, and how it is being done.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    /// Whose deed it is.
    pub entry: &'a Entry,
    pub deed: &'a Deed,
    /// The same entry, where it is a spell.
    pub spell: Option<&'a Entry>,
    pub class: Option<&'a Entry>,
    pub cast: Cast,
    /// An item with its own DC and attack bonus.
    pub fixed: Option<(&'a Entry, Option<i32>, Option<i32>)>,
}

pub(crate) fn of_spell<'a>(spell: &'a Entry, deed: &'a Deed, class: Option<&'a Entry>, cast: Cast) -> Plan<'a> {
    Plan { entry: spell, deed, spell: Some(spell), class, cast, fixed: None }
}

/// The plan of the spell that a power casts, or else of its own deed.
pub(crate) fn of_power<'a>(numbers: &Numbers<'a>, held: &Held<'a>, power: &'a Power, uses: u16, slot: u8) -> Plan<'a> {
    let own = own_plan(numbers, held, power, uses, slot);
    let carried = || numbers.hero.items.get(&held.via.item?)?.spell.as_ref();
    let cast = power.casts.as_ref().and_then(|casts| {
        let spell = numbers.pack.get(casts.spell.as_ref().or_else(carried)?)?;
        let facts = spell.spell()?;
        let more = u8::try_from(uses.saturating_sub(power.uses.unwrap_or(1))).unwrap_or(u8::MAX);
        let level =
            casts.level.unwrap_or(0).max(facts.level).saturating_add(more).max(if power.slot { slot } else { 0 });
        let cast = Cast { level: level.min(9), lowest: facts.level, ..own.cast };
        Some(Plan {
            fixed: Some((held.entry, casts.dc, casts.attack)),
            ..of_spell(spell, &facts.does, own.class, cast)
        })
    });
    cast.unwrap_or(own)
}

pub(crate) fn own_plan<'a>(numbers: &Numbers<'a>, held: &Held<'a>, power: &'a Power, uses: u16, slot: u8) -> Plan<'a> {
    let caster = held.via.root.and_then(|root| numbers.caster(root)).or_else(|| spells::best_caster(numbers));
    let fresh = Cast { level: slot, lowest: 1, ability: None, spent: 0 };
    let cast = held.via.cast.filter(|_| !power.slot).unwrap_or(fresh);
    let ability = cast.ability.or(caster.map(|caster| caster.casting.ability));
    Plan {
        entry: held.entry,
        deed: &power.does,
        spell: held.entry.spell().map(|_| held.entry),
        class: caster.filter(|caster| Some(caster.casting.ability) == ability).map(|caster| caster.class),
        cast: Cast { ability, spent: uses.into(), ..cast },
        fixed: None,
    }
}

pub(super) fn spell_dc(numbers: &Numbers, on: &Occasion) -> Figure {
    let mut fold = Fold::from_base(Source::Rule(CoreRule::Base), 8);
    on.cast.ability.iter().for_each(|ability| fold.add(Source::Modifier(*ability), numbers.modifier(*ability)));
    numbers.add_proficiency(&mut fold, Some(Rank::Proficient));
    numbers.figure_on(fold, &[Target::SpellDc], on)
}

pub(super) fn spell_attack(numbers: &Numbers, on: &Occasion) -> Figure {
    let mut fold = on.cast.ability.map_or_else(Fold::default, |ability| d20_test(numbers, ability, None));
    numbers.add_proficiency(&mut fold, Some(Rank::Proficient));
    numbers.figure_on(fold, &[Target::SpellAttack, Target::Attack], on)
}

impl Plan<'_> {
    /// Absent where the deed has no figure.
    pub fn view(&self, numbers: &Numbers) -> Option<Box<DeedView>> {
        let &Self { entry, deed, spell, class, cast, fixed } = self;
        let rolls = !deed.damage.is_empty() || deed.heals.is_some() || deed.temporary.is_some() || deed.roll.is_some();
        if !(rolls || deed.attack || deed.attack_bonus.is_some() || deed.save.is_some() || deed.backlash.is_some()) {
            return None;
        }
        let owned_by = |owner: Option<&Entry>| Occasion {
            swing: None,
            spell,
            class,
            cast,
            owner: owner.map(|it| Owner::Entry(it.reference())),
        };
        let plain = |amount: &Vec<Part>| numbers.fold_of(entry, amount, cast).finish();
        let own = owned_by(Some(entry));
        let roll =
            |amount: &Vec<Part>| numbers.overridable(numbers.fold_of(entry, amount, cast), Some(Target::Roll), &own);
        let with = |amount: &[Part], targets: &[Target]| {
            let fold = numbers.fold_of(entry, amount, cast);
            match spell {
                Some(_) => numbers.figure_on(fold, targets, &own),
                None => numbers.overridable(fold, targets.first().copied(), &own),
            }
        };
        let of_the_item = |value: Option<i32>| Some(Fold::from_base(source(fixed?.0), value?));

        let own_attack = deed.attack_bonus.as_ref().map(|amount| numbers.fold_of(entry, amount, cast));
        let attack = match own_attack.or_else(|| of_the_item(fixed?.2).filter(|_| deed.attack)) {
            Some(fold) => Some(numbers.figure_on(fold, &[Target::Attack], &own)),
            None => deed.attack.then(|| spell_attack(numbers, &owned_by(class))),
        };
        let save = deed.save.as_ref().map(|save| {
            let given = save.dc.as_ref().map(|dc| numbers.fold_of(entry, dc, cast)).or_else(|| of_the_item(fixed?.1));
            let given = given.map(|fold| numbers.overridable(fold, Some(Target::SpellDc), &own));
            SaveView {
                ability: save.ability,
                dc: given.unwrap_or_else(|| spell_dc(numbers, &owned_by(class))),
                half: save.half,
            }
        });
        let harm = |(index, Harm { amount, kind }): (usize, &Harm)| HarmView {
            kind: *kind,
            amount: if index == 0 { with(amount, &[Target::SpellDamage, Target::BeamDamage]) } else { plain(amount) },
        };
        let beams = deed.beams.as_ref().map_or(1, |beams| numbers.flat(beams, cast).clamp(1, 100));
        Some(Box::new(DeedView {
            attack,
            save,
            damage: deed.damage.iter().enumerate().map(harm).collect(),
            beams,
            later_beams: deed.damage.first().filter(|_| beams > 1).map(|it| with(&it.amount, &[Target::BeamDamage])),
            backlash: deed.backlash.as_ref().map(|it| HarmView { kind: it.kind, amount: plain(&it.amount) }),
            heals: deed.heals.as_ref().map(|amount| with(amount, &[Target::SpellHealing])),
            temporary: deed.temporary.as_ref().map(roll),
            roll: deed.roll.as_ref().map(roll),
        }))
    }
}
