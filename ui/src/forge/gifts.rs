//! The fields of each kind of effect.

use strum::VariantArray;
use taverna_api::{
    content::{ArmorCategory, EntryKind, Target, Training, Trait, WeaponCategory},
    forge::{Gift, NumberGift, Offer, PowerGift, Sum},
    stats::{Ability, DamageType, Movement, Rank, Sense, Skill},
    text::Localized,
    units::Feet,
};
use taverna_locales::t;
use yew::prelude::*;

use super::{
    deed::{deed, sum},
    field::{Field, part},
};

/// Its title, and its fields.
pub fn form(gift: &Field<Gift>, owner: EntryKind) -> (String, Html) {
    let words = gift.words();
    let target = |field: Field<Target>, options: Vec<Target>| {
        field.select(t!(words, "form-target"), options, |it| words.target(*it))
    };
    let pick = || t!(words, "form-pick");
    match gift.value.clone() {
        Gift::Number(it) => {
            let it = gift.variant(it, Gift::Number);
            (words.target(it.value.target), html! { <>{ target(part!(it, target), targets()) }{ number(&it) }</> })
        }
        Gift::Edge(it) => {
            let it = gift.variant(it, Gift::Edge);
            (
                words.of(it.value.edge),
                html! { <>{ part!(it, edge).one_of(t!(words, "form-how")) }{ target(part!(it, target), tests()) }</> },
            )
        }
        Gift::Trait(Trait::AttackWith(ability)) => {
            let it = gift.part("ability", ability, |gift, ability| *gift = Gift::Trait(Trait::AttackWith(ability)));
            let fields = html! {
                <>
                    { whole(it.one_of(t!(words, "form-attack-with"))) }
                    <p class="hint whole">{ t!(words, "form-attack-with-hint") }</p>
                </>
            };
            (t!(words, "preset-attack-with"), fields)
        }
        Gift::Trait(it) => {
            let it = gift.variant(it, Gift::Trait);
            let kinds = [
                Trait::Resistance,
                Trait::Immunity,
                Trait::Vulnerability,
                Trait::MundaneResistance,
                Trait::MundaneImmunity,
            ];
            let all = kinds.iter().flat_map(|of| DamageType::VARIANTS.iter().copied().map(of));
            let name = |held: &Trait| match held {
                Trait::ImmuneTo(state) => t!(words, "trait-immunity", kind = it.name_of(state).to_lowercase()),
                other => words.trait_of(other).unwrap_or_default(),
            };
            let all = all.chain(it.entries(EntryKind::Condition).into_iter().map(Trait::ImmuneTo));
            (
                t!(words, "preset-defence"),
                whole(it.part("trait", it.value.clone(), |all, new| *all = new).select(
                    t!(words, "form-how"),
                    all,
                    name,
                )),
            )
        }
        Gift::Train(it) => {
            let it = gift.variant(it, Gift::Train);
            let name = |training: &Training| match *training {
                Training::Item(ref item) => it.name_of(item),
                ref other => words.training(other),
            };
            let all = trainings().chain(it.context.index.trainable.iter().cloned().map(Training::Item));
            let ranks =
                part!(it, rank)
                    .select(t!(words, "form-how"), [Rank::Proficient, Rank::Expert, Rank::Half], |it| words.of(*it));
            (
                words.of(it.value.rank),
                html! { <>{ part!(it, training).select(t!(words, "form-target"), all, name) }{ ranks }</> },
            )
        }
        Gift::Grant(kind, entry) => {
            let it = gift.part("entry", entry, move |gift, entry| *gift = Gift::Grant(kind, entry));
            // There are hundreds of features, many of one name, so an original's is only kept or removed.
            match it.value.as_ref().filter(|_| kind == EntryKind::Feature) {
                Some(feature) => (it.name_of(feature), html! {}),
                None => (words.of(kind), whole(it.entry(words.of(kind), pick(), it.entries(kind)))),
            }
        }
        Gift::Spell(it) => {
            let it = gift.variant(it, Gift::Spell);
            let fields = html! {
                <>
                    { whole(part!(it, spell).entry(t!(words, "kind-spell"), pick(), it.entries(EntryKind::Spell))) }
                    { part!(it, access).one_of(t!(words, "form-how")) }
                    { part!(it, ability).one_of_or(t!(words, "form-ability"), t!(words, "form-own-ability")) }
                </>
            };
            (t!(words, "kind-spell"), fields)
        }
        Gift::Choice(it) => {
            let (it, wording) = (gift.variant(it, Gift::Choice), words.clone());
            let offer = it.part("offer", it.value.offer, move |choice, offer: Offer| {
                (choice.offer, choice.name) = (offer, Localized::same(&wording.of(offer)));
            });
            let count = part!(it, count).select(t!(words, "tray-count"), 1..=6, u8::to_string);
            (t!(words, "preset-choice"), html! { <>{ offer.one_of(t!(words, "form-among")) }{ count }</> })
        }
        Gift::Pool(it) => {
            let it = gift.variant(it, Gift::Pool);
            let fields = html! {
                <>
                    { sum(&part!(it, max), t!(words, "counter-max"), "3") }
                    { part!(it, recovery).one_of(t!(words, "counter-recovery")) }
                    { part!(it, regains).line(t!(words, "form-regains"), &t!(words, "form-all")) }
                </>
            };
            (if owner == EntryKind::Item { t!(words, "item-charges") } else { t!(words, "figure-uses") }, fields)
        }
        Gift::Power(it) => (t!(words, "form-power"), power(&gift.variant(*it, |it| Gift::Power(Box::new(it))), owner)),
        Gift::Note(it) => {
            let it = gift.variant(it, Gift::Note);
            (
                t!(words, "preset-note"),
                html! {
                    <>
                        { whole(target(part!(it, target), targets())) }{ part!(it, text).prose(t!(words, "form-text")) }
                    </>
                },
            )
        }
        Gift::Kept(it) => {
            let name = it.name.map(|name| words.text(&name)).or(it.target.map(|target| words.target(target)));
            (
                name.unwrap_or_else(|| t!(words, "form-effect")),
                html! { <p class="hint whole">{ t!(words, "form-kept") }</p> },
            )
        }
    }
}

fn number(it: &Field<NumberGift>) -> Html {
    let (words, amount) = (it.words(), part!(it, amount));
    let is_distance = matches!(it.value.target, Target::Speed | Target::Speeds | Target::Move(_) | Target::Sense(_));
    let feet = amount.value.typed.parse().ok().filter(|_| is_distance && amount.value.plus.is_empty());
    html! {
        <>
            { part!(it, how).one_of(t!(words, "form-how")) }
            if is_distance {
                { amount.variant(feet, |feet: Option<i32>| Sum {
                    typed: feet.map(|it| it.to_string()).unwrap_or_default(),
                    plus: Vec::new(),
                }).select(
                    t!(words, "form-amount"),
                    (-6..=24).map(|squares| Some(squares * 5)),
                    |feet| feet.map_or_else(|| t!(words, "form-pick"), |feet| words.distance(Feet(feet))),
                ) }
            } else {
                { sum(&amount, t!(words, "form-amount"), "1") }
            }
            if it.value.target == Target::Damage {
                { part!(it, deals).one_of_or(t!(words, "life-kind"), t!(words, "form-weapons-own")) }
            }
        </>
    }
}

fn power(it: &Field<PowerGift>, owner: EntryKind) -> Html {
    let words = it.words();
    let uses = |uses: &u16| if *uses == 0 { t!(words, "magic-at-will") } else { uses.to_string() };
    html! {
        <>
            { whole(part!(it, name).line(t!(words, "counter-name"), &t!(words, "form-optional"))) }
            { part!(it, cost).one_of(t!(words, "form-cost")) }
            { part!(it, uses).select(t!(words, "form-spends"), 0..=10, uses) }
            if owner == EntryKind::Item { { whole(part!(it, consumes).check(t!(words, "form-consumes"))) } }
            { whole(
                part!(it, casts).entry(t!(words, "form-casts"), t!(words, "form-none"), it.entries(EntryKind::Spell)),
            ) }
            if it.value.casts.is_none() { { deed(&part!(it, deed), None) } }
        </>
    }
}

fn whole(field: Html) -> Html {
    html! { <div class="whole">{ field }</div> }
}

fn each<T: VariantArray + Copy, U>(wrap: fn(T) -> U) -> impl Iterator<Item = U> {
    T::VARIANTS.iter().copied().map(wrap)
}

/// What can have advantage.
fn tests() -> Vec<Target> {
    use Target::{Attack, Checks, Concentration, DeathSave, Initiative, Saves, SpellAttack};
    let plain = [Attack, SpellAttack, Initiative, Saves, Concentration, DeathSave, Checks].into_iter();
    plain.chain(each(Target::Save)).chain(each(Target::Check)).chain(each(Target::Skill)).collect()
}

fn targets() -> Vec<Target> {
    use Target::{
        Ac, AttacksPerAction, CriticalDice, CriticalRange, Damage, HitPoints, Speed, SpellDamage, SpellDc, SpellHealing,
    };
    let first = [Ac, Damage, HitPoints, Speed].into_iter().chain(each::<Ability, _>(Target::Score));
    let passives = [Skill::Perception, Skill::Insight, Skill::Investigation].map(Target::Passive);
    let rest = [SpellDc, SpellDamage, SpellHealing, AttacksPerAction, CriticalRange, CriticalDice];
    let distances = each::<Sense, _>(Target::Sense).chain(each::<Movement, _>(Target::Move));
    first.chain(tests()).chain(passives).chain(rest).chain(distances).collect()
}

/// Those that are no item.
pub fn trainings() -> impl Iterator<Item = Training> {
    let arms = each::<ArmorCategory, _>(Training::Armor).chain(each::<WeaponCategory, _>(Training::Weapons));
    each(Training::Skill).chain(each(Training::Save)).chain(arms)
}
