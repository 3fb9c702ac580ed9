//! The fields of each kind of effect.

use strum::VariantArray;
use taverna_api::forge::{
    AmountForm, ChoicePoolKind, EffectFormKind, NumberEffectForm, PowerEffectForm, RawEffectForm,
};
use taverna_content::{
    ArmorCategory, EntryKind, Target, Training, Trait, WeaponCategory,
    language::Localized,
    stats::{Ability, DamageType, Movement, Rank, Sense, Skill},
    units::Feet,
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    activity::{render_activity, render_amount},
    field::{FormField, part},
    shaped,
};

/// Returns the title of an effect, and its fields.
pub fn title_and_fields(effect: &FormField<EffectFormKind>, owner_kind: EntryKind) -> (String, Html) {
    let words = effect.words();
    let target_select = |target: FormField<Target>, options: Vec<Target>| {
        target.select(t!(words, "form-target"), options, |it| words.target(*it))
    };
    let placeholder = || t!(words, "form-pick");
    match effect.value.clone() {
        EffectFormKind::Number(form) => {
            let field = effect.variant(form, EffectFormKind::Number);
            (
                words.target(field.value.target),
                html! { <>{ target_select(part!(field, target), all_targets()) }{ render_number(&field) }</> },
            )
        }
        EffectFormKind::Edge(form) => {
            let field = effect.variant(form, EffectFormKind::Edge);
            (
                words.name_of(field.value.edge),
                html! {
                    <>
                        { part!(field, edge).enum_select(t!(words, "form-how")) }
                        { target_select(part!(field, target), d20_targets()) }
                    </>
                },
            )
        }
        EffectFormKind::Trait(Trait::AttackWith(ability)) => {
            let field = effect.part("ability", ability, |effect, ability| {
                *effect = EffectFormKind::Trait(Trait::AttackWith(ability))
            });
            let fields = html! {
                <>
                    { full_width(field.enum_select(t!(words, "form-attack-with"))) }
                    <p class="hint whole">{ t!(words, "form-attack-with-hint") }</p>
                </>
            };
            (t!(words, "preset-attack-with"), fields)
        }
        EffectFormKind::Trait(form) => {
            let field = effect.variant(form, EffectFormKind::Trait);
            let kinds = [
                Trait::Resistance,
                Trait::Immunity,
                Trait::Vulnerability,
                Trait::MundaneResistance,
                Trait::MundaneImmunity,
            ];
            let options = kinds.iter().flat_map(|wrap| DamageType::VARIANTS.iter().copied().map(wrap));
            let name = |defence: &Trait| match defence {
                Trait::ImmuneTo(state) => t!(words, "trait-immunity", kind = field.name_of(state).to_lowercase()),
                other => words.defence_trait(other).unwrap_or_default(),
            };
            let options = options.chain(field.entries(EntryKind::Condition).into_iter().map(Trait::ImmuneTo));
            (
                t!(words, "preset-defence"),
                full_width(field.part("trait", field.value.clone(), |it, new| *it = new).select(
                    t!(words, "form-how"),
                    options,
                    name,
                )),
            )
        }
        EffectFormKind::Train(form) => {
            let field = effect.variant(form, EffectFormKind::Train);
            let name = |training: &Training| match *training {
                Training::Item(ref item) => field.name_of(item),
                ref other => words.training(other),
            };
            let options = non_item_trainings().chain(field.context.index.trainable.iter().cloned().map(Training::Item));
            let ranks =
                part!(field, rank).select(t!(words, "form-how"), [Rank::Proficient, Rank::Expert, Rank::Half], |it| {
                    words.name_of(*it)
                });
            (
                words.name_of(field.value.rank),
                html! { <>{ part!(field, training).select(t!(words, "form-target"), options, name) }{ ranks }</> },
            )
        }
        EffectFormKind::Grant(kind, entry) => {
            let field = effect.part("entry", entry, move |effect, entry| *effect = EffectFormKind::Grant(kind, entry));
            // There are hundreds of features, and many share a name, so a feature that came with the copied entry can
            // only be kept or removed.
            match field.value.as_ref().filter(|_| kind == EntryKind::Feature) {
                Some(feature) => (field.name_of(feature), html! {}),
                None => (
                    words.name_of(kind),
                    full_width(field.entry_select(words.name_of(kind), placeholder(), field.entries(kind))),
                ),
            }
        }
        EffectFormKind::Spell(form) => {
            let field = effect.variant(form, EffectFormKind::Spell);
            let fields = html! {
                <>
                    { full_width(
                        part!(field, spell)
                            .entry_select(t!(words, "kind-spell"), placeholder(), field.entries(EntryKind::Spell)),
                    ) }
                    { part!(field, access).enum_select(t!(words, "form-how")) }
                    { part!(field, ability)
                        .optional_enum_select(t!(words, "form-ability"), t!(words, "form-own-ability")) }
                </>
            };
            (t!(words, "kind-spell"), fields)
        }
        EffectFormKind::Choice(form) => {
            let (field, callback_words) = (effect.variant(form, EffectFormKind::Choice), words.clone());
            let pool_kind = field.part("offer", field.value.offer, move |choice, pool_kind: ChoicePoolKind| {
                (choice.offer, choice.name) = (pool_kind, Localized::same(&callback_words.name_of(pool_kind)));
            });
            let count = part!(field, count).select(t!(words, "tray-count"), 1..=6, u8::to_string);
            (t!(words, "preset-choice"), html! { <>{ pool_kind.enum_select(t!(words, "form-among")) }{ count }</> })
        }
        EffectFormKind::Pool(form) => {
            let field = effect.variant(form, EffectFormKind::Pool);
            let fields = html! {
                <>
                    { render_amount(&part!(field, max), t!(words, "counter-max"), "3") }
                    { part!(field, recovery).enum_select(t!(words, "counter-recovery")) }
                    { part!(field, regains).text_input(t!(words, "form-regains"), &t!(words, "form-all")) }
                </>
            };
            (if owner_kind == EntryKind::Item { t!(words, "item-charges") } else { t!(words, "figure-uses") }, fields)
        }
        EffectFormKind::Power(form) => (
            t!(words, "form-power"),
            render_power(&effect.variant(*form, |it| EffectFormKind::Power(Box::new(it))), owner_kind),
        ),
        EffectFormKind::Note(form) => {
            let field = effect.variant(form, EffectFormKind::Note);
            (
                t!(words, "preset-note"),
                html! {
                    <>
                        { full_width(target_select(part!(field, target), all_targets())) }
                        { part!(field, text).text_area(t!(words, "form-text")) }
                    </>
                },
            )
        }
        EffectFormKind::Kept(RawEffectForm { json }) => (
            shaped::kind_of_effect(&json).map_or_else(|| t!(words, "form-effect"), |kind| words.key_label(kind.label)),
            shaped::render_effect(&effect.variant(json, |json| EffectFormKind::Kept(RawEffectForm { json }))),
        ),
    }
}

fn render_number(field: &FormField<NumberEffectForm>) -> Html {
    let (words, amount) = (field.words(), part!(field, amount));
    let is_distance = matches!(field.value.target, Target::Speed | Target::Speeds | Target::Move(_) | Target::Sense(_));
    let feet = amount.value.typed.parse().ok().filter(|_| is_distance && amount.value.plus.is_empty());
    html! {
        <>
            { part!(field, how).enum_select(t!(words, "form-how")) }
            if is_distance {
                { amount.variant(feet, |feet: Option<i32>| AmountForm {
                    typed: feet.map(|it| it.to_string()).unwrap_or_default(),
                    plus: Vec::new(),
                }).select(
                    t!(words, "form-amount"),
                    (-6..=24).map(|squares| Some(squares * 5)),
                    |feet| feet.map_or_else(|| t!(words, "form-pick"), |feet| words.distance(Feet(feet))),
                ) }
            } else {
                { render_amount(&amount, t!(words, "form-amount"), "1") }
            }
            if field.value.target == Target::Damage {
                { part!(field, deals).optional_enum_select(t!(words, "life-kind"), t!(words, "form-weapons-own")) }
            }
        </>
    }
}

fn render_power(field: &FormField<PowerEffectForm>, owner_kind: EntryKind) -> Html {
    let words = field.words();
    let uses = |uses: &u16| if *uses == 0 { t!(words, "magic-at-will") } else { uses.to_string() };
    html! {
        <>
            { full_width(part!(field, name).text_input(t!(words, "counter-name"), &t!(words, "form-optional"))) }
            { part!(field, cost).enum_select(t!(words, "form-cost")) }
            { part!(field, uses).select(t!(words, "form-spends"), 0..=10, uses) }
            if owner_kind == EntryKind::Item {
                { full_width(part!(field, consumes).checkbox(t!(words, "form-consumes"))) }
            }
            { full_width(
                part!(field, casts)
                    .entry_select(t!(words, "form-casts"), t!(words, "form-none"), field.entries(EntryKind::Spell)),
            ) }
            if field.value.casts.is_none() { { render_activity(&part!(field, deed), None) } }
        </>
    }
}

fn full_width(control: Html) -> Html {
    html! { <div class="whole">{ control }</div> }
}

fn all_variants<T: VariantArray + Copy, U>(wrap: fn(T) -> U) -> impl Iterator<Item = U> {
    T::VARIANTS.iter().copied().map(wrap)
}

/// Returns the rolls that can have advantage or disadvantage.
fn d20_targets() -> Vec<Target> {
    use Target::{Attack, Checks, Concentration, DeathSave, Initiative, Saves, SpellAttack};
    let plain = [Attack, SpellAttack, Initiative, Saves, Concentration, DeathSave, Checks].into_iter();
    plain
        .chain(all_variants(Target::Save))
        .chain(all_variants(Target::Check))
        .chain(all_variants(Target::Skill))
        .collect()
}

pub(super) fn all_targets() -> Vec<Target> {
    use Target::{
        Ac, AttacksPerAction, CriticalDice, CriticalRange, Damage, HitPoints, Speed, SpellDamage, SpellDc, SpellHealing,
    };
    let first = [Ac, Damage, HitPoints, Speed].into_iter().chain(all_variants::<Ability, _>(Target::Score));
    let passives = [Skill::Perception, Skill::Insight, Skill::Investigation].map(Target::Passive);
    let rest = [SpellDc, SpellDamage, SpellHealing, AttacksPerAction, CriticalRange, CriticalDice];
    let distances = all_variants::<Sense, _>(Target::Sense).chain(all_variants::<Movement, _>(Target::Move));
    first.chain(d20_targets()).chain(passives).chain(rest).chain(distances).collect()
}

/// Returns every proficiency except those in a specific item.
pub fn non_item_trainings() -> impl Iterator<Item = Training> {
    let armor_and_weapons =
        all_variants::<ArmorCategory, _>(Training::Armor).chain(all_variants::<WeaponCategory, _>(Training::Weapons));
    all_variants(Training::Skill).chain(all_variants(Training::Save)).chain(armor_and_weapons)
}
