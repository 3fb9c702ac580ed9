//! A creature's part of the form: its figures, and its traits and actions.

use std::collections::BTreeMap;

use strum::VariantArray;
use taverna_api::{
    content::{Challenge, CreatureAbility, CreatureFacts, ForcedSave, Hurt, Limit, Range, Strike},
    dice::Dice,
    stats::{Ability, DamageType, Size},
    units::Feet,
};
use taverna_locales::{Worded, signed, t};
use yew::prelude::*;

use super::{
    field::{Field, part},
    presets::key,
};
use crate::kit::Icon;

const BITE: Hurt = Hurt { dice: Some(Dice { count: 1, sides: 6 }), plus: 0, kind: Some(DamageType::Piercing) };

pub fn facts(it: &Field<CreatureFacts>) -> Html {
    let words = it.words();
    let score = |(at, &of): (usize, &Ability)| {
        it.part(format!("scores.{at}"), it.value.scores[of], move |it, score| it.scores[of] = score)
            .whole_number(words.short(of))
    };
    let bonus = |it: &Field<i32>, label| it.select(label, -5..=20, |it| signed(*it));
    html! {
        <>
            { part!(it, kind).one_of(t!(words, "form-creature-type")) }
            { part!(it, size).select(t!(words, "form-size"), Size::VARIANTS.iter().copied(), |it| words.of(*it)) }
            { part!(it, ac).whole_number(t!(words, "figure-armor-class")) }
            { part!(it, hit_points).whole_number(t!(words, "figure-hit-points")) }
            { part!(it, challenge).select(t!(words, "form-challenge"), Challenge::all(), Challenge::to_string) }
            { part!(it, speed).distance(t!(words, "figure-speed")) }
            <div class="whole thirds">{ for Ability::VARIANTS.iter().enumerate().map(score) }</div>
            { listed(&part!(it, moves), t!(words, "form-other-speeds"), Feet(30), Field::distance) }
            { listed(&part!(it, senses), t!(words, "preset-sense"), Feet(60), Field::distance) }
            { listed(&part!(it, saves), t!(words, "sheet-saves"), 2, bonus) }
            { listed(&part!(it, skills), t!(words, "chapter-skills"), 2, bonus) }
            <div class="whole">{ part!(it, languages).line(t!(words, "sheet-languages"), "") }</div>
        </>
    }
}

/// A figure for each that is listed, and a way to list one more.
fn listed<K, V>(
    all: &Field<BTreeMap<K, V>>,
    label: String,
    usual: V,
    control: impl Fn(&Field<V>, String) -> Html,
) -> Html
where
    K: Worded + VariantArray + Ord + std::fmt::Display + 'static,
    V: Copy + 'static,
{
    let words = all.words();
    let row = |(&of, &value): (&K, &V)| {
        html! {
            <div key={of.to_string()} class="gear-row">
                { control(&all.part(of, value, move |all, value| _ = all.insert(of, value)), words.of(of)) }
                { remove(all, move |all| _ = all.remove(&of)) }
            </div>
        }
    };
    let adding = all.part("new", None, move |all, of: Option<K>| all.extend(of.map(|of| (of, usual))));
    let others =
        [None].into_iter().chain(K::VARIANTS.iter().filter(|it| !all.value.contains_key(it)).copied().map(Some));
    html! {
        <div class="stack">
            { adding.select(label, others, |it| it.map_or_else(|| t!(words, "form-add"), |it| words.of(it))) }
            <>{ for all.value.iter().map(row) }</>
        </div>
    }
}

pub fn abilities(all: &Field<Vec<CreatureAbility>>) -> Html {
    let words = all.words();
    let one = |(at, ability): (usize, &CreatureAbility)| {
        let it = all.item(at, ability.clone());
        html! {
            <section key={ability.id.as_str()} class="feature-form panel" data-testid="creature-ability">
                <div class="fields">{ self::ability(&it) }</div>
                { it.mistake() }
                <button class="link" onclick={all.changes(move |all| drop(all.remove(at)))}>
                    { t!(words, "form-remove") }
                </button>
            </section>
        }
    };
    let add = all.changes(|all| {
        let attack = Some(Strike { bonus: 2, reach: Some(Feet(5)), ..Strike::default() });
        all.push(CreatureAbility { id: key(), attack, damage: vec![BITE], ..CreatureAbility::default() });
    });
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "creature-abilities") }</h2>
            <>{ for all.value.iter().enumerate().map(one) }</>
            { all.mistake() }
            <button class="btn btn-tone" data-testid="add-ability" onclick={add}>
                <Icon name="plus" />{ t!(words, "form-creature-ability") }
            </button>
        </section>
    }
}

fn ability(it: &Field<CreatureAbility>) -> Html {
    let (words, attack, save) = (it.words(), part!(it, attack), part!(it, save));
    let is_attack = it.part("is_attack", it.value.attack.is_some(), |it, on: bool| {
        it.attack = on.then_some(Strike { bonus: 2, reach: Some(Feet(5)), ..Strike::default() });
        it.damage = Vec::from_iter(on.then_some(BITE));
    });
    let forces = save.part("ability", save.value.as_ref().map(|it| it.ability), |save, of: Option<Ability>| {
        let usual = ForcedSave { ability: Ability::Dex, dc: 12, half: false, damage: Vec::new() };
        *save = of.map(|ability| ForcedSave { ability, ..save.clone().unwrap_or(usual) });
    });
    let limits = [4, 5, 6].map(Limit::Recharge).into_iter().chain([1, 2, 3].map(Limit::PerDay)).chain([Limit::Rest]);
    let limit = |it: &Option<Limit>| it.map_or_else(|| t!(words, "magic-at-will"), |it| words.limit(it));
    html! {
        <>
            <div class="whole">{ part!(it, name).line(t!(words, "counter-name"), "") }</div>
            { part!(it, used_as).one_of(t!(words, "form-used-as")) }
            { part!(it, limit).select(t!(words, "form-limit"), [None].into_iter().chain(limits.map(Some)), limit) }
            <div class="whole">{ is_attack.check(t!(words, "form-is-attack")) }</div>
            if let Some(value) = attack.value { { strike(&attack.variant(value, Some)) } }
            { hurts(&part!(it, damage), t!(words, "figure-damage")) }
            { forces.one_of_or(t!(words, "form-forces-save"), t!(words, "form-none")) }
            if let Some(save) = save.value.clone().map(|value| save.variant(value, Some)) {
                { part!(save, dc).select(t!(words, "short-dc"), 5..=30, i32::to_string) }
                { hurts(&part!(save, damage), t!(words, "form-save-damage")) }
                <div class="whole">{ part!(save, half).check(t!(words, "form-save-halves")) }</div>
            }
            { part!(it, text).prose(t!(words, "form-text")) }
        </>
    }
}

fn strike(it: &Field<Strike>) -> Html {
    let words = it.words();
    let reaches = [None].into_iter().chain([5, 10, 15, 20, 30].map(|it| Some(Feet(it))));
    let ranges =
        [(20, 60), (30, 120), (60, 240), (80, 320), (100, 400), (150, 600)].map(|(a, b)| Some(Range(Feet(a), Feet(b))));
    html! {
        <div class="whole thirds">
            { part!(it, bonus).select(t!(words, "figure-hit"), -2..=20, |it| signed(*it)) }
            { part!(it, reach).select(
                t!(words, "form-reach"),
                reaches,
                |it| it.map_or("—".to_owned(), |it| words.distance(it)),
            ) }
            { part!(it, range).select(
                t!(words, "form-ranged"),
                [None].into_iter().chain(ranges),
                |it| it.map_or("—".to_owned(), |it| words.range(it)),
            ) }
        </div>
    }
}

fn hurts(all: &Field<Vec<Hurt>>, label: String) -> Html {
    let words = all.words();
    let row = |(at, hurt): (usize, &Hurt)| {
        let (it, dice) = (all.item(at, *hurt), hurt.dice.unwrap_or(Dice { count: 0, sides: 6 }));
        let count =
            it.part("count", dice.count, move |it, count| it.dice = (count > 0).then_some(Dice { count, ..dice }));
        let sides =
            it.part("sides", dice.sides, move |it, sides| it.dice = Some(Dice { count: dice.count.max(1), sides }));
        html! {
            <div class="stack">
                <div class="thirds">
                    { count.select(label.clone(), 0..=30, i16::to_string) }
                    { sides.select(t!(words, "form-die"), [4, 6, 8, 10, 12, 20], |it| format!("d{it}")) }
                    { part!(it, plus).select(t!(words, "form-bonus"), -5..=20, |it| signed(*it)) }
                </div>
                <div class="gear-row">
                    { part!(it, kind).one_of_or(t!(words, "life-kind"), t!(words, "life-no-kind")) }
                    { remove(all, move |all| _ = all.remove(at)) }
                </div>
            </div>
        }
    };
    html! {
        <div class="whole stack">
            <>{ for all.value.iter().enumerate().map(row) }</>
            <button class="btn" onclick={all.changes(|all| all.push(BITE))}>
                <Icon name="plus" />{ label.clone() }
            </button>
        </div>
    }
}

fn remove<T: Clone + 'static>(field: &Field<T>, change: impl Fn(&mut T) + 'static) -> Html {
    html! {
        <button class="icon-btn" aria-label={t!(field.words(), "form-remove")} onclick={field.changes(change)}>
            <Icon name="close" />
        </button>
    }
}
