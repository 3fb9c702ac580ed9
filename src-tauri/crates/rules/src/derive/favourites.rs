//! The favourites that a hero starts with. They are read off the sheet, so they suit a homebrew class too.

use std::cmp::Reverse;

use taverna_api::{
    action::{Favourite, Test},
    figure::Figure,
    sheet::{ActivityView, Attack, AttackId, Sheet, SpellView},
};
use taverna_content::{Cost, EntryKind};

const POWERS: usize = 2;

/// Returns the best weapon and cantrip, the strongest spell, the cheapest healing, the first powers that have a pool,
/// and the best skill. A caster's weapon comes after the spells, and anyone else also gets a ranged weapon.
pub(super) fn suggested(sheet: &Sheet) -> Vec<Favourite> {
    let best_weapon = |is_wanted: &dyn Fn(&Attack) -> bool| {
        let attacks = sheet.attacks.iter().filter(|it| !matches!(it.id, AttackId::OffHand(_)) && is_wanted(it));
        attacks.min_by_key(|it| Reverse(it.damage.as_ref().map(|damage| twice_the_average(&damage.amount))))
    };
    let weapon = best_weapon(&|it| it.id != AttackId::Unarmed).or(sheet.attacks.first());
    let spells = || sheet.magic.spells.iter().filter_map(|spell| Some((spell, spell.deed.as_deref()?)));
    let strongest = |is_wanted: fn(&SpellView) -> bool| {
        let harmful = spells().filter(|(spell, activity)| is_wanted(spell) && !activity.damage.is_empty());
        harmful.min_by_key(|(_, activity)| Reverse(total_damage(activity)))
    };
    let cantrip = strongest(|it| it.level == 0);
    let weapon_damage = weapon.and_then(|it| it.damage.as_ref()).map_or(0, |it| twice_the_average(&it.amount));
    // A cantrip has no modifier on its damage, so it is the hero's mainstay if it is anywhere near the weapon.
    let is_caster = cantrip.is_some_and(|(_, it)| {
        let aim = it.attack.as_ref().map(Figure::total).or(it.save.as_ref().map(|save| save.dc.total() - 8));
        aim >= weapon.map(|it| it.hit.total())
            && total_damage(it).saturating_mul(3)
                >= weapon_damage.saturating_mul(sheet.attacks_per_action.total()).saturating_mul(2)
    });
    let ranged = best_weapon(&|it| it.range.is_some()).filter(|it| !is_caster && Some(it.id) != weapon.map(|it| it.id));
    let healing = spells().find(|(_, activity)| activity.heals.is_some());

    let attacks = [weapon, ranged].into_iter().flatten().map(|it| Favourite::Test(Test::Attack(it.id)));
    let castings = [cantrip, strongest(|it| it.level > 0), healing].into_iter().flatten();
    let castings = castings.map(|(spell, _)| Favourite::Spell(spell.entry.id.clone()));
    let mut favourites: Vec<_> =
        if is_caster { castings.chain(attacks).collect() } else { attacks.chain(castings).collect() };
    favourites.dedup();
    let powers = sheet.powers.iter().filter(|it| {
        it.id.entry.kind == EntryKind::Feature && it.spends.is_some() && it.stands_alone() && it.cost != Cost::Longer
    });
    favourites.extend(powers.take(POWERS).map(|it| Favourite::Power(it.id.clone())));
    let skill = sheet.skills.iter().filter(|it| it.rank.is_some()).min_by_key(|it| Reverse(it.bonus.total()));
    favourites.extend(skill.map(|it| Favourite::Test(Test::Skill(it.skill))));
    favourites
}

fn total_damage(activity: &ActivityView) -> i32 {
    let each = activity.damage.iter().map(|it| twice_the_average(&it.amount)).fold(0, i32::saturating_add);
    each.saturating_mul(activity.beams.max(1))
}

fn twice_the_average(figure: &Figure) -> i32 {
    let dice = figure.counted().filter_map(|term| term.dice);
    let dice = dice.map(|dice| i32::from(dice.count).saturating_mul(i32::from(dice.sides) + 1));
    dice.fold(figure.total().saturating_mul(2), i32::saturating_add)
}
