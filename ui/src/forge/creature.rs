//! A creature's part of the form: its figures, and its traits and actions.

use std::collections::BTreeMap;

use strum::VariantArray;
use taverna_content::{
    AbilityLimit, ChallengeRating, CreatureAbility, CreatureAttack, CreatureFacts, FlatDamage, ForcedSave, WeaponRange,
    dice::Dice,
    stats::{Ability, DamageType, Size},
    units::Feet,
};
use taverna_i18n::{NamedVariant, signed, t};
use yew::prelude::*;

use super::{
    field::{FormField, part},
    presets::new_key,
};
use crate::kit::Icon;

const DEFAULT_DAMAGE: FlatDamage =
    FlatDamage { dice: Some(Dice { count: 1, sides: 6 }), plus: 0, kind: Some(DamageType::Piercing) };

pub fn render_facts(creature: &FormField<CreatureFacts>) -> Html {
    let words = creature.words();
    let score = |(index, &ability): (usize, &Ability)| {
        creature
            .part(format!("scores.{index}"), creature.value.scores[ability], move |it, score| {
                it.scores[ability] = score
            })
            .integer_input(words.short_ability(ability))
    };
    let bonus = |field: &FormField<i32>, label| field.select(label, -5..=20, |it| signed(*it));
    html! {
        <>
            { part!(creature, kind).enum_select(t!(words, "form-creature-type")) }
            { part!(creature, size)
                .select(t!(words, "form-size"), Size::VARIANTS.iter().copied(), |it| words.name_of(*it)) }
            { part!(creature, ac).integer_input(t!(words, "figure-armor-class")) }
            { part!(creature, hit_points).integer_input(t!(words, "figure-hit-points")) }
            { part!(creature, challenge)
                .select(t!(words, "form-challenge"), ChallengeRating::all(), ChallengeRating::to_string) }
            { part!(creature, speed).distance_input(t!(words, "figure-speed")) }
            <div class="whole thirds">{ for Ability::VARIANTS.iter().enumerate().map(score) }</div>
            { render_map(&part!(creature, moves), t!(words, "form-other-speeds"), Feet(30), FormField::distance_input) }
            { render_map(&part!(creature, senses), t!(words, "preset-sense"), Feet(60), FormField::distance_input) }
            { render_map(&part!(creature, saves), t!(words, "sheet-saves"), 2, bonus) }
            { render_map(&part!(creature, skills), t!(words, "chapter-skills"), 2, bonus) }
            <div class="whole">{ part!(creature, languages).text_input(t!(words, "sheet-languages"), "") }</div>
        </>
    }
}

/// Renders a control for each entry of the map, and a drop-down list that adds another entry with the `default` value.
fn render_map<K, V>(
    map: &FormField<BTreeMap<K, V>>,
    label: String,
    default: V,
    control: impl Fn(&FormField<V>, String) -> Html,
) -> Html
where
    K: NamedVariant + VariantArray + Ord + std::fmt::Display + 'static,
    V: Copy + 'static,
{
    let words = map.words();
    let row = |(&key, &value): (&K, &V)| {
        html! {
            <div key={key.to_string()} class="gear-row">
                { control(&map.part(key, value, move |map, value| _ = map.insert(key, value)), words.name_of(key)) }
                { remove_button(map, move |map| _ = map.remove(&key)) }
            </div>
        }
    };
    let adding = map.part("new", None, move |map, key: Option<K>| map.extend(key.map(|key| (key, default))));
    let others =
        [None].into_iter().chain(K::VARIANTS.iter().filter(|it| !map.value.contains_key(it)).copied().map(Some));
    html! {
        <div class="stack">
            { adding.select(label, others, |it| it.map_or_else(|| t!(words, "form-add"), |it| words.name_of(it))) }
            <>{ for map.value.iter().map(row) }</>
        </div>
    }
}

pub fn render_abilities(list: &FormField<Vec<CreatureAbility>>) -> Html {
    let words = list.words();
    let render_section = |(index, ability): (usize, &CreatureAbility)| {
        let field = list.item(index, ability.clone());
        html! {
            <section key={ability.id.as_str()} class="feature-form panel" data-testid="creature-ability">
                <div class="fields">{ render_ability(&field) }</div>
                { field.error_message() }
                <button class="link" onclick={list.edit_callback(move |list| drop(list.remove(index)))}>
                    { t!(words, "form-remove") }
                </button>
            </section>
        }
    };
    let add = list.edit_callback(|list| {
        let attack = Some(CreatureAttack { bonus: 2, reach: Some(Feet(5)), ..CreatureAttack::default() });
        list.push(CreatureAbility {
            id: new_key(),
            attack,
            damage: vec![DEFAULT_DAMAGE],
            ..CreatureAbility::default()
        });
    });
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "creature-abilities") }</h2>
            <>{ for list.value.iter().enumerate().map(render_section) }</>
            { list.error_message() }
            <button class="btn btn-tone" data-testid="add-ability" onclick={add}>
                <Icon name="plus" />{ t!(words, "form-creature-ability") }
            </button>
        </section>
    }
}

fn render_ability(field: &FormField<CreatureAbility>) -> Html {
    let (words, attack, save) = (field.words(), part!(field, attack), part!(field, save));
    let is_attack = field.part("is_attack", field.value.attack.is_some(), |ability, on: bool| {
        ability.attack = on.then_some(CreatureAttack { bonus: 2, reach: Some(Feet(5)), ..CreatureAttack::default() });
        ability.damage = Vec::from_iter(on.then_some(DEFAULT_DAMAGE));
    });
    let save_ability =
        save.part("ability", save.value.as_ref().map(|it| it.ability), |save, ability: Option<Ability>| {
            let default = ForcedSave { ability: Ability::Dex, dc: 12, half: false, damage: Vec::new() };
            *save = ability.map(|ability| ForcedSave { ability, ..save.clone().unwrap_or(default) });
        });
    let limits = [4, 5, 6]
        .map(AbilityLimit::Recharge)
        .into_iter()
        .chain([1, 2, 3].map(AbilityLimit::PerDay))
        .chain([AbilityLimit::Rest]);
    let limit = |it: &Option<AbilityLimit>| it.map_or_else(|| t!(words, "magic-at-will"), |it| words.usage_limit(it));
    html! {
        <>
            <div class="whole">{ part!(field, name).text_input(t!(words, "counter-name"), "") }</div>
            { part!(field, used_as).enum_select(t!(words, "form-used-as")) }
            { part!(field, limit).select(t!(words, "form-limit"), [None].into_iter().chain(limits.map(Some)), limit) }
            <div class="whole">{ is_attack.checkbox(t!(words, "form-is-attack")) }</div>
            if let Some(value) = attack.value { { render_attack(&attack.variant(value, Some)) } }
            { render_damage(&part!(field, damage), t!(words, "figure-damage")) }
            { save_ability.optional_enum_select(t!(words, "form-forces-save"), t!(words, "form-none")) }
            if let Some(save) = save.value.clone().map(|value| save.variant(value, Some)) {
                { part!(save, dc).select(t!(words, "short-dc"), 5..=30, i32::to_string) }
                { render_damage(&part!(save, damage), t!(words, "form-save-damage")) }
                <div class="whole">{ part!(save, half).checkbox(t!(words, "form-save-halves")) }</div>
            }
            { part!(field, text).text_area(t!(words, "form-text")) }
        </>
    }
}

fn render_attack(attack: &FormField<CreatureAttack>) -> Html {
    let words = attack.words();
    let reaches = [None].into_iter().chain([5, 10, 15, 20, 30].map(|it| Some(Feet(it))));
    let ranges = [(20, 60), (30, 120), (60, 240), (80, 320), (100, 400), (150, 600)]
        .map(|(normal, long)| Some(WeaponRange(Feet(normal), Feet(long))));
    html! {
        <div class="whole thirds">
            { part!(attack, bonus).select(t!(words, "figure-hit"), -2..=20, |it| signed(*it)) }
            { part!(attack, reach).select(
                t!(words, "form-reach"),
                reaches,
                |it| it.map_or("—".to_owned(), |it| words.distance(it)),
            ) }
            { part!(attack, range).select(
                t!(words, "form-ranged"),
                [None].into_iter().chain(ranges),
                |it| it.map_or("—".to_owned(), |it| words.range(it)),
            ) }
        </div>
    }
}

fn render_damage(list: &FormField<Vec<FlatDamage>>, label: String) -> Html {
    let words = list.words();
    let row = |(index, damage): (usize, &FlatDamage)| {
        let (field, dice) = (list.item(index, *damage), damage.dice.unwrap_or(Dice { count: 0, sides: 6 }));
        let count =
            field.part("count", dice.count, move |it, count| it.dice = (count > 0).then_some(Dice { count, ..dice }));
        let sides =
            field.part("sides", dice.sides, move |it, sides| it.dice = Some(Dice { count: dice.count.max(1), sides }));
        html! {
            <div class="stack">
                <div class="thirds">
                    { count.select(label.clone(), 0..=30, i16::to_string) }
                    { sides.select(t!(words, "form-die"), [4, 6, 8, 10, 12, 20], |it| format!("d{it}")) }
                    { part!(field, plus).select(t!(words, "form-bonus"), -5..=20, |it| signed(*it)) }
                </div>
                <div class="gear-row">
                    { part!(field, kind).optional_enum_select(t!(words, "life-kind"), t!(words, "life-no-kind")) }
                    { remove_button(list, move |list| _ = list.remove(index)) }
                </div>
            </div>
        }
    };
    html! {
        <div class="whole stack">
            <>{ for list.value.iter().enumerate().map(row) }</>
            <button class="btn" onclick={list.edit_callback(|list| list.push(DEFAULT_DAMAGE))}>
                <Icon name="plus" />{ label.clone() }
            </button>
        </div>
    }
}

fn remove_button<T: Clone + 'static>(field: &FormField<T>, change: impl Fn(&mut T) + 'static) -> Html {
    html! {
        <button class="icon-btn" aria-label={t!(field.words(), "form-remove")} onclick={field.edit_callback(change)}>
            <Icon name="close" />
        </button>
    }
}
