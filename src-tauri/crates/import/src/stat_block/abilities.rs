//! Finds what a creature's trait or action rolls, from its name and its text.

use std::ops::Range;

use lazy_regex::{regex, regex_captures, regex_is_match, regex_replace_all};
use taverna_api::forge::MAX_TEXT;
use taverna_content::{
    AbilityLimit, AbilityUse, CreatureAbility, CreatureAttack, CreatureFacts, FlatDamage, ForcedSave, WeaponRange,
    dice::Dice, language::Localized, stats::Ability,
};

use crate::{
    measures::{feet, first_number},
    names::{term, terms_in},
    pages,
};

const MAX_DAMAGE_PARTS: usize = 4;

pub fn add_ability(facts: &mut CreatureFacts, used_as: AbilityUse, name: &str, text: &str) {
    let text = pages::truncate(text.trim(), MAX_TEXT);
    let mut ability =
        CreatureAbility { id: facts.abilities.len().to_string().into(), used_as, ..CreatureAbility::default() };
    let bare_name = regex_replace_all!(r" ?\(([^)]*)\)", name, |whole: &str, note: &str| {
        if read_limit(note, &mut ability) { String::new() } else { whole.to_owned() }
    });
    ability.name = Localized::same(&pages::truncate_name(if bare_name.trim().is_empty() { "…" } else { &bare_name }));
    let mut rest = text;
    if let Some((bonus, end)) = attack_bonus(text).filter(|_| used_as != AbilityUse::Trait) {
        let hit =
            regex!(r"(?i)\b(?:hit|acerto|dano|se acertar|se atingir) ?:").find_at(text, end).map_or(end, |it| it.end());
        let aim = if hit > end { &text[..hit] } else { text };
        ability.attack = Some(read_attack(bonus, aim));
        // Damage that comes with a save, or in a later sentence, is not the hit's own.
        let is_the_hits =
            |span: &Range<usize>| hit == end || !regex_is_match!(r"\. |(?:DC|CD) ?\d", &text[hit..][..span.start]);
        (ability.damage, rest) = match read_damage(&text[hit..]).filter(|(_, span)| is_the_hits(span)) {
            Some((damage, span)) => (damage, &text[hit + span.end..]),
            None => (Vec::new(), &text[hit..]),
        };
    }
    match read_save(rest).and_then(|(ability, dc)| Some((ability, dc?))) {
        Some((save, dc)) => {
            let damage = read_damage(rest).map(|(damage, _)| damage).unwrap_or_default();
            let half = !damage.is_empty()
                && regex_is_match!(r"(?i)\bhalf (?:as much|damage|the damage)|halved|metade d", rest);
            ability.save = Some(ForcedSave { ability: save, dc, half, damage });
        }
        None if ability.attack.is_none() => {
            ability.damage =
                read_damage(rest).map(|(damage, _)| damage).filter(|it| it[0].dice.is_some()).unwrap_or_default()
        }
        None => {}
    }
    let healing =
        regex_captures!(r"(?i)(?:regains?|recupera) (?:\d+ \()?(\d+d\d+)([^a-z]*)(?:hit points|pontos de vida)", rest);
    ability.heals = healing.map(|(_, dice, plus)| amount(dice, plus));
    ability.text = Localized::same(rest.trim_start_matches(['.', ',', ' ', '\n']));
    for (_, [level, count]) in regex!(r"(?i)([1-9])\S{1,2} (?:level|nível|círculo) \((\d) (?:slot|espaço)")
        .captures_iter(text)
        .map(|it| it.extract())
    {
        let level = level.parse().unwrap_or(1);
        facts.slots.resize(facts.slots.len().max(level), 0);
        facts.slots[level - 1] = count.parse().unwrap_or(0);
    }
    facts.abilities.push(ability);
}

/// Reads a note such as "Recharge 5-6", "3/Dia" or "Costs 2 Actions". Returns whether the ability now says all of it.
fn read_limit(note: &str, ability: &mut CreatureAbility) -> bool {
    let number = first_number(note).and_then(|it| u8::try_from(it).ok()).filter(|it| *it > 0);
    if regex_is_match!(r"(?i)^(?:costs|custa) \d", note) {
        ability.points = number.filter(|it| *it > 1);
        return true;
    }
    let limit = match regex_captures!(r"(?i)^(?:(rec[ah][a-z]+ \d)|(rec[ah])|(\d+ ?(?:/|por) ?d[ai]))", note) {
        Some((_, "", "", _)) => number.map(AbilityLimit::PerDay),
        Some((_, "", ..)) => Some(AbilityLimit::Rest),
        Some(_) => number.filter(|it| *it <= 6).map(AbilityLimit::Recharge),
        None => None,
    };
    ability.limit = ability.limit.or(limit);
    limit.is_some() && !note.contains([',', ';'])
}

/// Returns the bonus of an attack roll, and where its mention ends.
pub(super) fn attack_bonus(text: &str) -> Option<(i32, usize)> {
    let pattern = regex!(
        r"(?i)^[^.]{0,40}?(?:attack|ataque)[^:.]{0,60}[:.]\s*([+-] ?\d+)|^[^.]{0,60}?([+-] ?\d+) (?:to hit|para (?:acertar|atingir))"
    );
    let found = pattern.captures(text)?;
    let bonus = found.get(1).or(found.get(2))?;
    Some((first_number(bonus.as_str())?.clamp(-99, 99), bonus.end()))
}

fn read_attack(bonus: i32, aim: &str) -> CreatureAttack {
    let mut attack = CreatureAttack {
        bonus,
        spell: regex_is_match!(r"(?i)^[^:]*(?:spell|magia|mágico)", aim),
        ..CreatureAttack::default()
    };
    let is_only_ranged =
        regex_is_match!(r"(?i)^[^:]*(?:ranged|dist[âa]ncia)", aim) && !regex_is_match!(r"(?i)melee|corpo.a.corpo", aim);
    let distances = regex!(
        r"(?i)(reach|range|alcance|dist[âa]ncia) (?:de )?(\d+(?:,\d)?)(?: ?(?:ft\.?|m))?((?:/\d+(?:,\d)?)?) ?(m|f|p)"
    );
    for (_, [label, normal, long, unit]) in distances.captures_iter(aim).map(|it| it.extract()) {
        let [normal, far] = [normal, long.trim_start_matches('/')].map(|it| feet(it, unit.eq_ignore_ascii_case("m")));
        if long.is_empty() && !is_only_ranged && attack.reach.is_none() && regex_is_match!(r"(?i)reach|alcance", label)
        {
            attack.reach = Some(normal);
        } else {
            attack.range = Some(WeaponRange(normal, far.max(normal)));
        }
    }
    attack
}

/// Returns the ability of the first saving throw in a text, and its DC if the text gives one.
pub fn read_save(text: &str) -> Option<(Ability, Option<i32>)> {
    let pattern = regex!(
        r"(?i)(?:(?:DC|CD) ?(\d+) )?(?:(\w+) sav(?:ing throw|e\b)|(?:resistência|salvaguarda|proteção)(?: (?:DC|CD) ?(\d+))? de ([a-zà-úÀ-Ú]+))(?:[:,]? \(?(?:com |de )?(?:DC|CD) ?(\d+))?"
    );
    pattern.captures_iter(text).find_map(|found| {
        let dc = [1, 3, 5]
            .into_iter()
            .find_map(|at| found.get(at)?.as_str().parse().ok())
            .filter(|it| (1..=99).contains(it));
        Some((term(found.get(2).or(found.get(4))?.as_str())?, dc))
    })
}

/// Returns the first damage in a text with whatever is added to it, and the span of all that. An alternative, or damage
/// that has a condition, stays as text.
fn read_damage(text: &str) -> Option<(Vec<FlatDamage>, Range<usize>)> {
    let pattern = regex!(
        r"(?i)(?:\d+ ?\( ?)?(\d+d\d+|\d+)((?: ?[+-] ?\d+)?) ?\)?((?: [a-z]+)? damage| (?:pontos? )?(?:de )?dano(?: (?:de |por )?[a-zà-úÀ-Ú]+)?| [a-zà-úÀ-Ú]{4,})"
    );
    let (mut parts, mut span) = (Vec::new(), 0..0);
    for found in pattern.captures_iter(text) {
        let (whole, (_, [dice, plus, kind])) = (found.get(0)?, found.extract());
        let is_named = regex_is_match!(r"(?i)damage|dano", kind);
        let kind = terms_in(kind).first().copied();
        if !is_named && (kind.is_none() || !dice.contains('d')) {
            continue;
        }
        let is_added = regex_is_match!(r"(?i)^,?\s*(?:plus|mais|and|e|\+)\s*$", &text[span.end..whole.start()])
            && !regex_is_match!(r"(?i)^ (?:if|se|caso|when|quando) ", &text[whole.end()..]);
        if !parts.is_empty() && (!is_added || parts.len() == MAX_DAMAGE_PARTS) {
            break;
        }
        span = if parts.is_empty() { whole.range() } else { span.start..whole.end() };
        parts.push(FlatDamage { kind, ..amount(dice, plus) });
    }
    (!parts.is_empty()).then_some((parts, span))
}

fn amount(dice: &str, plus: &str) -> FlatDamage {
    let (flat, dice) = (dice.parse().unwrap_or(0_i32), dice.to_lowercase().parse::<Dice>().ok());
    let plus = flat.saturating_add(first_number(plus).unwrap_or(0)).clamp(-99, 99);
    FlatDamage { dice: dice.filter(|it| (1..=100).contains(&it.count)), plus, kind: None }
}
