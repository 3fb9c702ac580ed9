//! What "add an effect" offers: each a gift or two, filled in as is most common.

use smol_str::SmolStr;
use taverna_api::{
    content::{Access, Cost, EntryKind, Recovery, Target, Training, Trait},
    forge::{
        Boon, ChoiceGift, DeedForm, EdgeGift, FeatureForm, Gift, How, NoteGift, NumberGift, Offer, PoolGift, PowerGift,
        SpellGift, Stat, Sum, TrainGift,
    },
    stats::{Ability, DamageType, Edge, Rank, Sense, Skill},
    text::Localized,
};
use taverna_locales::{Words, t};
use uuid::Uuid;

pub struct Preset {
    pub id: &'static str,
    pub icon: &'static str,
    pub name: String,
    pub gifts: Vec<Gift>,
}

/// A new id for a feature, a pool, a power or a choice.
pub fn key() -> SmolStr {
    format!("{:012x}", Uuid::new_v4().as_u64_pair().1 & 0xffff_ffff_ffff).into()
}

/// A penalty to hit for a bonus to damage, which is what a switch is most often for.
pub fn switch(words: &Words) -> FeatureForm {
    let boon = |(target, typed): (Target, &str)| {
        let amount = Sum { typed: typed.to_owned(), plus: Vec::new() };
        Boon { level: 0, when: None, gift: Gift::Number(NumberGift { how: How::Add, target, amount, deals: None }) }
    };
    let (name, boons) =
        (t!(words, "form-switch-name"), [(Target::Attack, "-5"), (Target::Damage, "10")].map(boon).into());
    FeatureForm {
        key: key(),
        name: Localized::same(&name),
        text: Localized::default(),
        level: 0,
        switched: true,
        boons,
    }
}

pub fn presets(words: &Words, kind: EntryKind, had: &[Boon]) -> Vec<Preset> {
    let sum = |typed: &str| Sum { typed: typed.to_owned(), plus: Vec::new() };
    let number = |how, target, amount, deals| Gift::Number(NumberGift { how, target, amount, deals });
    let bonus = |target, typed| number(How::Add, target, sum(typed), None);
    let is_item = kind == EntryKind::Item;
    let has_pool = had.iter().any(|boon| matches!(boon.gift, Gift::Pool(_)));
    let pool = || {
        let (max, recovery) = if is_item { (sum("3"), Recovery::Dawn) } else { (sum("1"), Recovery::LongRest) };
        Gift::Pool(PoolGift { key: key(), max, recovery, regains: String::new() })
    };
    let power = |uses, consumes, deed| {
        let name = Localized::default();
        Gift::Power(Box::new(PowerGift { key: key(), name, cost: Cost::Action, uses, consumes, casts: None, deed }))
    };
    let limited = (!has_pool).then(pool).into_iter().chain([power(1, false, DeedForm::default())]).collect();
    let potion = power(0, true, DeedForm { heals: sum("2d4+2"), ..DeedForm::default() });
    let choice =
        ChoiceGift { key: key(), name: Localized::same(&words.of(Offer::Skills)), offer: Offer::Skills, count: 1 };
    let unarmored = Sum { plus: vec![Stat::Mod(Ability::Dex)], ..sum("13") };
    let athletics = TrainGift { training: Training::Skill(Skill::Athletics), rank: Rank::Proficient };
    let access = if is_item { Access::OncePerLongRest } else { Access::Known };
    let stealthy = EdgeGift { target: Target::Skill(Skill::Stealth), edge: Edge::Advantage };

    let preset = |id, icon, name, gifts| Preset { id, icon, name, gifts };
    let all = [
        preset(
            "plus-one",
            "i-crossed-swords",
            t!(words, "preset-plus-one"),
            vec![bonus(Target::Attack, "1"), bonus(Target::Damage, "1")],
        ),
        preset(
            "damage",
            "i-flame",
            t!(words, "preset-damage"),
            vec![number(How::Add, Target::Damage, sum("1d6"), Some(DamageType::Fire))],
        ),
        preset(
            "attack-with",
            "i-relic-blade",
            t!(words, "preset-attack-with"),
            vec![Gift::Trait(Trait::AttackWith(Ability::Cha))],
        ),
        preset("ac", "i-breastplate", t!(words, "preset-ac"), vec![bonus(Target::Ac, "1")]),
        preset("score", "i-upgrade", t!(words, "preset-score"), vec![bonus(Target::Score(Ability::Str), "1")]),
        preset("bonus", "i-abacus", t!(words, "preset-bonus"), vec![bonus(Target::Saves, "1")]),
        preset("edge", "i-dice-twenty-faces-twenty", words.of(Edge::Advantage), vec![Gift::Edge(stealthy)]),
        preset(
            "defence",
            "i-shield-reflect",
            t!(words, "preset-defence"),
            vec![Gift::Trait(Trait::Resistance(DamageType::Fire))],
        ),
        preset("train", "i-fist", words.of(Rank::Proficient), vec![Gift::Train(athletics)]),
        preset("pool", "i-hourglass", t!(words, "preset-pool"), vec![pool()]),
        preset("power", "i-magic-palm", t!(words, "preset-power"), limited),
        preset("potion", "i-round-potion", t!(words, "preset-potion"), vec![potion]),
        preset(
            "spell",
            "i-spell-book",
            t!(words, "kind-spell"),
            vec![Gift::Spell(SpellGift { spell: None, access, ability: None })],
        ),
        preset("speed", "i-sprint", t!(words, "figure-speed"), vec![bonus(Target::Speed, "10")]),
        preset(
            "sense",
            "i-eyeball",
            t!(words, "preset-sense"),
            vec![number(How::Base, Target::Sense(Sense::Darkvision), sum("60"), None)],
        ),
        preset(
            "natural-armor",
            "i-scale-mail",
            t!(words, "preset-natural-armor"),
            vec![number(How::Base, Target::Ac, unarmored, None)],
        ),
        preset("language", "i-conversation", t!(words, "kind-language"), vec![Gift::Grant(EntryKind::Language, None)]),
        preset("feat", "i-round-star", t!(words, "kind-feat"), vec![Gift::Grant(EntryKind::Feat, None)]),
        preset("choice", "i-direction-signs", t!(words, "preset-choice"), vec![Gift::Choice(choice)]),
        preset(
            "note",
            "i-quill-ink",
            t!(words, "preset-note"),
            vec![Gift::Note(NoteGift { target: Target::Saves, text: Localized::default() })],
        ),
    ];
    let suits = |preset: &Preset| match preset.id {
        // A stat block states the rest itself.
        id if kind == EntryKind::Creature => ["defence", "edge"].contains(&id),
        "potion" => is_item,
        "pool" => !has_pool,
        "choice" | "feat" => !is_item && kind != EntryKind::Spell,
        _ => true,
    };
    all.into_iter().filter(suits).collect()
}
