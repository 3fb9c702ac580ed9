//! Builds the effects that the readers give to homebrew, in the form that the Forja edits.

use taverna_api::forge::{
    ActivityForm, AmountForm, EdgeEffectForm, EffectForm, EffectFormKind, NumberEffectForm, NumberOperation,
    PowerEffectForm, RawEffectForm, ResourceEffectForm, TrainEffectForm,
};
use taverna_content::{
    Cost, Effect, EffectKind, EntryRef, Recovery, Target, Training, Trait, When,
    language::{Language, Localized},
    stats::{Edge, Rank},
};
use taverna_i18n::Words;
use uuid::Uuid;

use crate::formula;

pub fn effect_form(kind: EffectFormKind) -> EffectForm {
    EffectForm { level: 0, when: None, gift: kind }
}

pub fn number_effect(how: NumberOperation, target: Target, amount: AmountForm) -> EffectFormKind {
    EffectFormKind::Number(NumberEffectForm { how, target, amount, deals: None })
}

pub fn bonus_effect(target: Target, amount: i32) -> EffectForm {
    effect_form(number_effect(NumberOperation::Add, target, formula::flat(amount)))
}

pub fn base_effect(target: Target, amount: i32) -> EffectForm {
    effect_form(number_effect(NumberOperation::Base, target, formula::flat(amount)))
}

pub fn edge_effect(target: Target, edge: Edge) -> EffectForm {
    effect_form(EffectFormKind::Edge(EdgeEffectForm { target, edge }))
}

pub fn trait_effect(held: Trait) -> EffectForm {
    effect_form(EffectFormKind::Trait(held))
}

pub fn training_effect(training: Training, rank: Rank) -> EffectForm {
    effect_form(EffectFormKind::Train(TrainEffectForm { training, rank }))
}

pub fn proficiency_effect(training: Training) -> EffectForm {
    training_effect(training, Rank::Proficient)
}

/// Returns an effect for which the Forja has no short form.
pub fn raw_effect(kind: EffectKind, level: u8, when: Vec<When>) -> EffectForm {
    let json = serde_json::to_string(&Effect { kind, level, when }).unwrap_or_default();
    EffectForm { level, ..effect_form(EffectFormKind::Kept(RawEffectForm { json })) }
}

/// Pools with the same key are shared between features, so the key is made from the name of the pool's owner.
pub fn pool_effect(owner: &str, max: AmountForm, recovery: Recovery, regains: String) -> EffectForm {
    let key = Uuid::new_v5(&Uuid::NAMESPACE_OID, owner.as_bytes()).simple().to_string().into();
    effect_form(EffectFormKind::Pool(ResourceEffectForm { key, max, recovery, regains }))
}

/// Returns a pool of uses, and a power that spends one of them.
pub fn limited_use(owner: &str, max: AmountForm, recovery: Recovery, cost: Cost) -> [EffectForm; 2] {
    [pool_effect(owner, max, recovery, String::new()), power_effect("use", cost, 1, None)]
}

pub fn power_effect(key: &str, cost: Cost, uses: u16, casts: Option<EntryRef>) -> EffectForm {
    let (key, name, deed) = (key.into(), Localized::default(), ActivityForm::default());
    effect_form(EffectFormKind::Power(Box::new(PowerEffectForm {
        key,
        name,
        cost,
        uses,
        consumes: false,
        casts,
        deed,
    })))
}

pub fn has_pool(effects: &[EffectForm]) -> bool {
    effects.iter().any(|it| matches!(it.gift, EffectFormKind::Pool(_)))
}

pub fn in_both_languages(text: impl Fn(&Words) -> String) -> Localized {
    let [pt, en] = [Language::Portuguese, Language::English].map(|it| text(&Words::new(it)).into());
    Localized { pt, en }
}
