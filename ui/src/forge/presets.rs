//! The presets that "add an effect" offers. Each is one or two effects, filled in with the most common values.

use smol_str::SmolStr;
use taverna_api::forge::{
    ActivityForm, AmountForm, AmountStat, ChoiceEffectForm, ChoicePoolKind, EdgeEffectForm, EffectForm, EffectFormKind,
    FeatureForm, NoteEffectForm, NumberEffectForm, NumberOperation, PowerEffectForm, ResourceEffectForm,
    SpellEffectForm, TrainEffectForm,
};
use taverna_content::{
    Cost, EntryKind, Recovery, SpellAccess, Target, Training, Trait,
    language::Localized,
    stats::{Ability, DamageType, Edge, Rank, Sense, Skill},
};
use taverna_i18n::{Words, t};
use uuid::Uuid;

pub struct Preset {
    pub id: &'static str,
    pub icon: &'static str,
    pub name: String,
    pub effects: Vec<EffectFormKind>,
}

/// Returns a new id for a feature, a resource, a power or a choice.
pub fn new_key() -> SmolStr {
    format!("{:012x}", Uuid::new_v4().as_u64_pair().1 & 0xffff_ffff_ffff).into()
}

/// Returns a feature that the player switches on and off. It starts as a penalty to hit in exchange for a bonus to
/// damage, which is the most common use.
pub fn switchable_feature(words: &Words) -> FeatureForm {
    let effect = |(target, typed): (Target, &str)| {
        let amount = AmountForm { typed: typed.to_owned(), plus: Vec::new() };
        EffectForm {
            level: 0,
            when: None,
            gift: EffectFormKind::Number(NumberEffectForm { how: NumberOperation::Add, target, amount, deals: None }),
        }
    };
    let (name, effects) =
        (t!(words, "form-switch-name"), [(Target::Attack, "-5"), (Target::Damage, "10")].map(effect).into());
    FeatureForm {
        key: new_key(),
        name: Localized::same(&name),
        switched: true,
        boons: effects,
        ..FeatureForm::default()
    }
}

pub fn presets(words: &Words, kind: EntryKind, existing: &[EffectForm]) -> Vec<Preset> {
    let amount_form = |typed: &str| AmountForm { typed: typed.to_owned(), plus: Vec::new() };
    let number = |operation, target, amount, damage_type| {
        EffectFormKind::Number(NumberEffectForm { how: operation, target, amount, deals: damage_type })
    };
    let bonus = |target, typed| number(NumberOperation::Add, target, amount_form(typed), None);
    let is_item = kind == EntryKind::Item;
    let has_resource = existing.iter().any(|effect| matches!(effect.gift, EffectFormKind::Pool(_)));
    let resource = || {
        let (max, recovery) =
            if is_item { (amount_form("3"), Recovery::Dawn) } else { (amount_form("1"), Recovery::LongRest) };
        EffectFormKind::Pool(ResourceEffectForm { key: new_key(), max, recovery, regains: String::new() })
    };
    let power = |uses, consumes, activity| {
        let name = Localized::default();
        EffectFormKind::Power(Box::new(PowerEffectForm {
            key: new_key(),
            name,
            cost: Cost::Action,
            uses,
            consumes,
            casts: None,
            deed: activity,
        }))
    };
    let limited_power =
        (!has_resource).then(resource).into_iter().chain([power(1, false, ActivityForm::default())]).collect();
    let potion = power(0, true, ActivityForm { heals: amount_form("2d4+2"), ..ActivityForm::default() });
    let choice = ChoiceEffectForm {
        key: new_key(),
        name: Localized::same(&words.name_of(ChoicePoolKind::Skills)),
        offer: ChoicePoolKind::Skills,
        count: 1,
    };
    let unarmored = AmountForm { plus: vec![AmountStat::Mod(Ability::Dex)], ..amount_form("13") };
    let athletics = TrainEffectForm { training: Training::Skill(Skill::Athletics), rank: Rank::Proficient };
    let access = if is_item { SpellAccess::OncePerLongRest } else { SpellAccess::Known };
    let stealthy = EdgeEffectForm { target: Target::Skill(Skill::Stealth), edge: Edge::Advantage };

    let preset = |id, icon, name, effects| Preset { id, icon, name, effects };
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
            vec![number(NumberOperation::Add, Target::Damage, amount_form("1d6"), Some(DamageType::Fire))],
        ),
        preset(
            "attack-with",
            "i-relic-blade",
            t!(words, "preset-attack-with"),
            vec![EffectFormKind::Trait(Trait::AttackWith(Ability::Cha))],
        ),
        preset("ac", "i-breastplate", t!(words, "preset-ac"), vec![bonus(Target::Ac, "1")]),
        preset("score", "i-upgrade", t!(words, "preset-score"), vec![bonus(Target::Score(Ability::Str), "1")]),
        preset("bonus", "i-abacus", t!(words, "preset-bonus"), vec![bonus(Target::Saves, "1")]),
        preset(
            "edge",
            "i-dice-twenty-faces-twenty",
            words.name_of(Edge::Advantage),
            vec![EffectFormKind::Edge(stealthy)],
        ),
        preset(
            "defence",
            "i-shield-reflect",
            t!(words, "preset-defence"),
            vec![EffectFormKind::Trait(Trait::Resistance(DamageType::Fire))],
        ),
        preset("train", "i-fist", words.name_of(Rank::Proficient), vec![EffectFormKind::Train(athletics)]),
        preset("pool", "i-hourglass", t!(words, "preset-pool"), vec![resource()]),
        preset("power", "i-magic-palm", t!(words, "preset-power"), limited_power),
        preset("potion", "i-round-potion", t!(words, "preset-potion"), vec![potion]),
        preset(
            "spell",
            "i-spell-book",
            t!(words, "kind-spell"),
            vec![EffectFormKind::Spell(SpellEffectForm { spell: None, access, ability: None })],
        ),
        preset("speed", "i-sprint", t!(words, "figure-speed"), vec![bonus(Target::Speed, "10")]),
        preset(
            "sense",
            "i-eyeball",
            t!(words, "preset-sense"),
            vec![number(NumberOperation::Base, Target::Sense(Sense::Darkvision), amount_form("60"), None)],
        ),
        preset(
            "natural-armor",
            "i-scale-mail",
            t!(words, "preset-natural-armor"),
            vec![number(NumberOperation::Base, Target::Ac, unarmored, None)],
        ),
        preset(
            "language",
            "i-conversation",
            t!(words, "kind-language"),
            vec![EffectFormKind::Grant(EntryKind::Language, None)],
        ),
        preset("feat", "i-round-star", t!(words, "kind-feat"), vec![EffectFormKind::Grant(EntryKind::Feat, None)]),
        preset("choice", "i-direction-signs", t!(words, "preset-choice"), vec![EffectFormKind::Choice(choice)]),
        preset(
            "note",
            "i-quill-ink",
            t!(words, "preset-note"),
            vec![EffectFormKind::Note(NoteEffectForm { target: Target::Saves, text: Localized::default() })],
        ),
    ];
    let is_offered = |preset: &Preset| match preset.id {
        // A creature's stat block has its own fields for everything else.
        id if kind == EntryKind::Creature => ["defence", "edge"].contains(&id),
        "potion" => is_item,
        "pool" => !has_resource,
        "choice" | "feat" => !is_item && kind != EntryKind::Spell,
        _ => true,
    };
    all.into_iter().filter(is_offered).collect()
}
