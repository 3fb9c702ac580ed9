//! "Converter para 2024": builds the same hero under the 2024 rules. Whatever has a counterpart carries over, and the
//! choices that are new stay open.

use taverna_api::roster::Conversion;
use taverna_api::sheet::Problem;
use taverna_content::{ChoicePool, Entry, EntryKind, EntryRef, OLDER_SUFFIX, Pick, Ruleset, SpellAccess};

use crate::{
    Hero, Pack,
    adopt::{Claim, assign_claims},
    derive::{build::OfferedChoice, derive, numbers::Numbers, spells, with_numbers},
    hero::Level,
    play::aftermath,
    preview::measurements,
};

/// Returns the hero under the 2024 rules, rested and with nothing switched on, and what that changes. It is `None`
/// for a hero who already has those rules.
pub fn convert(pack: &Pack, original: &Hero) -> Option<(Hero, Conversion)> {
    let (old_pack, pack) = (pack.of_hero(original), pack.of_ruleset(Ruleset::Of2024));
    let original = &Some(at_rest(original)).filter(|it| it.ruleset != pack.ruleset())?;
    let offered = |kind| -> Vec<_> { pack.of_kind(kind).map(Entry::reference).collect() };
    let races: Vec<_> = crate::creator::playable_races(pack).map(Entry::reference).collect();
    let translate = |entry: &Option<EntryRef>, offered: &[EntryRef]| {
        entry.as_ref().map(|it| counterpart(pack, it, offered).unwrap_or_else(|| it.clone()))
    };
    let mut hero = Hero {
        ruleset: pack.ruleset(),
        race: translate(&original.race, &races),
        background: translate(&original.background, &offered(EntryKind::Background)),
        levels: original.levels.iter().map(|it| Level { swaps: Vec::new(), ..it.clone() }).collect(),
        former_levels: Default::default(),
        choices: Default::default(),
        prepared: Default::default(),
        ..original.clone()
    };
    let left_behind = with_numbers(old_pack, original, |old| {
        carry_improvements(pack, old, &mut hero);
        carry_background_increases(pack, old, &mut hero);
        let picks = old.choices.iter().flat_map(|it| it.picks.iter().map(move |pick| (it, pick)));
        let claims: Vec<_> =
            picks.filter(|(_, pick)| !matches!(pick, Pick::Increase(_))).map(|it| claim(pack, old, it)).collect();
        let held = assign_claims(pack, &mut hero, &claims);
        let unplaced = claims.iter().zip(held).filter(|(_, held)| held.is_none()).map(|(claim, _)| claim);
        let prepared = original.prepared.iter().flat_map(|(class, spells)| {
            spells.iter().map(|it| Claim { class: Some(class.clone()), ..Pick::Entry(it.clone()).into() })
        });
        let unplaced: Vec<_> = unplaced.cloned().chain(prepared).collect();
        unplaced.into_iter().filter(|claim| !prepare(pack, &mut hero, claim)).collect::<Vec<_>>()
    });
    let before = derive(old_pack, original);
    aftermath::keep_conscious(pack, &before, &mut hero);
    let after = derive(pack, &hero);
    let name = |claim: &Claim| match claim.any_of.first()? {
        Pick::Entry(entry) => old_pack.get(entry).map(Entry::named),
        _ => None,
    };
    let open = after
        .problems
        .iter()
        .filter_map(|it| if let Problem::OpenChoice { name, .. } = it { Some(name.clone()) } else { None });
    let conversion = Conversion {
        changes: measurements::changes(&before, &after, &after),
        open_choices: open.collect(),
        left_behind: left_behind.iter().filter_map(name).collect(),
        identity: after.identity,
    };
    Some((hero, conversion))
}

/// Returns the offered entry that stands for a race or a background of the other ruleset: the same one, or its parent
/// race, or else the older entry itself.
pub(crate) fn counterpart(pack: &Pack, entry: &EntryRef, offered: &[EntryRef]) -> Option<EntryRef> {
    let plain = EntryRef::new(entry.kind, entry.id.strip_suffix(OLDER_SUFFIX).unwrap_or(&entry.id));
    let parent = pack.get(&plain).and_then(|it| it.race()?.parent.clone());
    let is_subrace = |it: &&EntryRef| pack.get(it).and_then(|it| it.race()?.parent.as_ref()) == Some(&plain);
    let older = EntryRef::new(entry.kind, format!("{}{OLDER_SUFFIX}", plain.id));
    let find = |wanted: &EntryRef| offered.iter().find(|it| *it == wanted);
    // Of a race's lineages, the one that shares the most defences with its earlier self is the closest.
    let defences = |pack: &Pack, race: &EntryRef| {
        derive(pack, &Hero { race: Some(race.clone()), ..Hero::blank(pack.ruleset()) }).traits
    };
    let earlier = defences(pack.of_ruleset(pack.ruleset().other()), &plain);
    let subraces = offered.iter().filter(is_subrace).rev();
    let closest = subraces.max_by_key(|it| defences(pack, it).iter().filter(|it| earlier.contains(it)).count());
    find(&plain).or_else(|| find(parent.as_ref()?)).or(closest).or_else(|| find(&older)).cloned()
}

/// Returns the hero without what is spent or switched on, since those belong to the rules that are left.
fn at_rest(hero: &Hero) -> Hero {
    let Hero { xp, granted, rules, overrides, adjustments, written, items, coins, looted, passed, .. } = hero.clone();
    let Hero { scribed, inspiration, counters, favourites, mut companions, mut spent, .. } = hero.clone();
    companions.retain(|it| it.rounds_left.is_none() && !it.concentrated);
    // An item's charges and the player's own counters stay as they are.
    spent.retain(|id, _| id.starts_with("counter/") || items.keys().any(|item| id.starts_with(&item.to_string())));
    let kept =
        Hero { xp, granted, rules, overrides, adjustments, written, items, coins, looted, passed, ..Hero::default() };
    Hero { scribed, inspiration: inspiration.min(1), counters, favourites, companions, spent, ..kept }
        .with_build_of(hero)
}

/// Copies each class's Ability Score Improvements, in order.
fn carry_improvements(pack: &Pack, old: &Numbers, hero: &mut Hero) {
    let improvements = |numbers: &Numbers| -> Vec<_> {
        let offered = numbers.choices.iter().filter(|it| it.choice.from == ChoicePool::Improvement);
        offered.map(|it| (it.sourced.provenance.root.map(Entry::reference), it.id.clone(), it.picks.to_vec())).collect()
    };
    let (earlier, now) = (improvements(old), with_numbers(pack, hero, improvements));
    for (index, (class, id, _)) in now.iter().enumerate() {
        let nth = now[..index].iter().filter(|(other, ..)| other == class).count();
        if let Some((.., picks)) = earlier.iter().filter(|(other, ..)| other == class).nth(nth) {
            hero.set_picks(id, picks.clone());
        }
    }
}

/// Places the background's increases where the race had put them, as far as the background allows. The highest
/// scores come first.
fn carry_background_increases(pack: &Pack, old: &Numbers, hero: &mut Hero) {
    loop {
        let next = with_numbers(pack, hero, |numbers| {
            numbers.choices.iter().filter(|it| it.picks.len() < it.count).find_map(|offered| {
                let ChoicePool::Increase(abilities) = &offered.choice.from else { return None };
                let missing = |it: &&_| old.score(**it).total() - numbers.score(**it).total();
                let unpicked = abilities.iter().filter(|it| !offered.picks.contains(&Pick::Increase(**it)));
                Some((
                    offered.id.clone(),
                    *unpicked
                        .filter(|it| missing(it) > 0)
                        .rev()
                        .max_by_key(|it| (missing(it), old.score(**it).total()))?,
                ))
            })
        });
        let Some((choice, ability)) = next else { return };
        hero.choices.entry(choice).or_default().push(Pick::Increase(ability));
    }
}

/// Describes an old pick by what could stand for it: itself, or a feature or a feat of the same name.
fn claim(pack: &Pack, old: &Numbers, (offered, pick): (&OfferedChoice, &Pick)) -> Claim {
    let is_feature =
        |it: &Entry| matches!(it.kind(), EntryKind::Feature | EntryKind::Feat) && !it.reference().is_older();
    let entry = if let Pick::Entry(entry) = pick { old.pack.get(entry).filter(|it| is_feature(it)) } else { None };
    // The 2014 name of an option may have its feature's in front, as in "Fighting Style: Archery".
    let short_name = |it: &Entry| it.name.en.rsplit(": ").next().map(str::to_owned);
    let namesakes = entry
        .into_iter()
        .flat_map(|old| pack.entries().filter(move |it| is_feature(it) && short_name(it) == short_name(old)));
    let is_spell = matches!(&offered.choice.from, ChoicePool::Spells(_));
    let slotless = matches!(
        &offered.choice.from,
        ChoicePool::Spells(it)
            if !it.access.iter().any(|it| matches!(it, SpellAccess::Known | SpellAccess::Book))
    );
    Claim {
        any_of: [pick.clone()].into_iter().chain(namesakes.map(|it| Pick::Entry(it.reference()))).collect(),
        class: offered.sourced.provenance.root.filter(|it| is_spell && it.class().is_some()).map(Entry::reference),
        slotless,
    }
}

/// Prepares a spell that a class knew or had prepared, if it still can and has room. Returns whether the hero has it.
fn prepare(pack: &Pack, hero: &mut Hero, claim: &Claim) -> bool {
    let (Some(class), [Pick::Entry(id)]) = (&claim.class, &claim.any_of[..]) else { return false };
    let (has_room, has_it) = with_numbers(pack, hero, |numbers| {
        let found = numbers.casters.iter().find(|it| it.class.is(class)).zip(pack.get(id));
        let count = numbers.hero.prepared.get(class).map_or(0, |it| it.len() as i32);
        let has_room = found.is_some_and(|(caster, spell)| {
            spells::is_left_to_prepare(numbers, caster, spell)
                && spells::max_prepared(numbers, caster).is_some_and(|max| count < max.total())
        });
        (has_room, numbers.has_or_knows(id) || numbers.hero.scribed.contains(id))
    });
    if has_room {
        hero.prepared.entry(class.clone()).or_default().insert(id.clone());
    }
    has_room || has_it
}
