//! Converts effects to and from their forms.

use smol_str::SmolStr;
use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MAX_SMALL_COUNT},
    forge::{
        ChoiceEffectForm, ChoicePoolKind, EdgeEffectForm, EffectForm, EffectFormKind, FieldError, MAX_TEXT,
        NoteEffectForm, NumberEffectForm, NumberOperation, PowerEffectForm, RawEffectForm, ResourceEffectForm,
        SpellEffectForm, TrainEffectForm,
    },
};
use taverna_content::{
    Activity, AmountPart, Choice, ChoicePool, Effect, EffectKind, Entry, EntryKind, ItemCategory, Power, PowerSpell,
    Target, Trait, When, stats::Ability,
};

use super::{
    HomebrewCompiler,
    amounts::{activity_form, amount_form},
    is_item,
};
use crate::{Pack, derive::numbers::SCORE_LIMIT, hero::HIGHEST_LEVEL};

/// What compiling an effect needs to know about the entry that contains it.
pub(super) struct EffectContext {
    /// Whether ability score increases stop at 20. The hero's own increases do, and those from an item or a spell do
    /// not.
    caps_scores: bool,
    is_item: bool,
    pool: Option<SmolStr>,
}

impl EffectContext {
    pub fn new(owner: &Entry, forms: &[EffectForm]) -> Self {
        let pool = forms.iter().find_map(|it| match &it.gift {
            EffectFormKind::Pool(pool) => Some(pool.key.clone()),
            EffectFormKind::Kept(raw) => {
                let effect: serde_json::Value = serde_json::from_str(&raw.json).ok()?;
                effect["id"].as_str().filter(|_| effect["effect"] == "resource").map(SmolStr::from)
            }
            _ => None,
        });
        Self { caps_scores: !is_item(owner) && owner.spell().is_none(), is_item: is_item(owner), pool }
    }
}

impl HomebrewCompiler<'_> {
    pub(super) fn effect(&mut self, path: &str, effect_form: &EffectForm, context: &EffectContext) -> Option<Effect> {
        let field = |name: &str| format!("{path}.{name}");
        self.require(i32::from(effect_form.level) <= HIGHEST_LEVEL, &field("level"), FieldError::OutOfRange);
        let kind = match &effect_form.gift {
            &EffectFormKind::Number(NumberEffectForm { how, target, ref amount, deals }) => {
                let amount = self.required_amount(&field("amount"), amount)?;
                let up_to = (context.caps_scores && matches!(target, Target::Score(_))).then_some(SCORE_LIMIT);
                match how {
                    NumberOperation::Add => {
                        EffectKind::Add { target, amount, up_to, kind: deals.filter(|_| target == Target::Damage) }
                    }
                    NumberOperation::Base => EffectKind::Base { target, amount },
                    NumberOperation::AtLeast => EffectKind::AtLeast { target, amount },
                    NumberOperation::AtMost => EffectKind::AtMost { target, amount },
                }
            }
            &EffectFormKind::Edge(EdgeEffectForm { target, edge }) => EffectKind::Edge { target, edge },
            EffectFormKind::Trait(granted_trait) => EffectKind::Trait { traits: vec![granted_trait.clone()] },
            EffectFormKind::Train(form) => {
                EffectKind::Train { trainings: vec![form.training.clone()], rank: form.rank }
            }
            EffectFormKind::Grant(_, entry) => {
                let entry = self.required(&field("entry"), entry)?;
                // A homebrew feature may belong to another entry, and disappear when that entry is next edited.
                let may_disappear = entry.kind == EntryKind::Feature && entry.is_homebrew();
                self.require(
                    GRANTABLE_KINDS.contains(&entry.kind) && !may_disappear,
                    &field("entry"),
                    FieldError::BadReference,
                );
                EffectKind::Grant { entries: vec![entry] }
            }
            EffectFormKind::Spell(form) => {
                let spells = vec![self.required(&field("spell"), &form.spell)?];
                EffectKind::Spells {
                    spells,
                    access: vec![form.access],
                    ability: form.ability,
                    at_level: None,
                    when_castable: false,
                }
            }
            EffectFormKind::Choice(form) => {
                self.require((1..=MAX_SMALL_COUNT).contains(&form.count), &field("count"), FieldError::OutOfRange);
                let name = self.checked_name(&field("name"), &form.name);
                let (id, name, count) =
                    (form.key.clone(), self.required(&field("name"), &name)?, AmountPart::Flat(form.count.into()));
                EffectKind::Choose(Box::new(Choice {
                    changes_at: None,
                    up_to: None,
                    id,
                    name,
                    count,
                    from: pool_for(form.offer),
                    suggest: Vec::new(),
                    swaps: false,
                }))
            }
            EffectFormKind::Pool(form) => {
                let regains = Some(self.parse_amount(&field("regains"), &form.regains)).filter(|it| !it.is_empty());
                let max = self.required_amount(&field("max"), &form.max)?;
                EffectKind::Resource {
                    id: form.key.clone(),
                    max,
                    recovery: form.recovery,
                    regains,
                    unlimited: false,
                    name: None,
                }
            }
            EffectFormKind::Power(form) => EffectKind::Action(Box::new(self.power(path, form, context))),
            EffectFormKind::Note(form) => {
                let text = self.checked_text(&field("text"), &form.text, MAX_TEXT);
                EffectKind::Note { target: form.target, text: self.required(&field("text"), &text)? }
            }
            EffectFormKind::Kept(form) => {
                return self.raw_effect(path, &form.json).map(|effect| Effect { level: effect_form.level, ..effect });
            }
        };
        Some(Effect { kind, level: effect_form.level, when: effect_form.when.map(When::Is).into_iter().collect() })
    }

    fn power(&mut self, path: &str, form: &PowerEffectForm, context: &EffectContext) -> Power {
        self.require(form.uses == 0 || context.pool.is_some(), &format!("{path}.uses"), FieldError::NoCharges);
        self.require(i32::from(form.uses) <= MAX_AMOUNT, &format!("{path}.uses"), FieldError::OutOfRange);
        Power {
            slot_from: None,
            pact_slot: false,
            id: form.key.clone(),
            name: self.checked_name(&format!("{path}.name"), &form.name),
            cost: form.cost,
            spends: context.pool.clone().filter(|_| form.uses > 0),
            uses: Some(form.uses).filter(|uses| *uses > 1),
            up_to: None,
            slot: false,
            consumes: form.consumes && context.is_item,
            casts: form.casts.clone().map(|spell| PowerSpell {
                spell: Some(spell),
                level: None,
                dc: None,
                attack: None,
            }),
            shapes: None,
            at: None,
            spell_attacks: false,
            does: if form.casts.is_some() {
                Activity::default()
            } else {
                self.activity(&format!("{path}.deed"), &form.deed)
            },
        }
    }
}

const GRANTABLE_KINDS: [EntryKind; 3] = [EntryKind::Language, EntryKind::Feat, EntryKind::Feature];

fn pool_for(offer: ChoicePoolKind) -> ChoicePool {
    match offer {
        ChoicePoolKind::Skills => ChoicePool::Skills,
        ChoicePoolKind::Languages => ChoicePool::Any(EntryKind::Language),
        ChoicePoolKind::Tools => {
            use ItemCategory::{ArtisanTools, GamingSet, Instrument, Tools};
            ChoicePool::Tools(vec![ArtisanTools, GamingSet, Instrument, Tools])
        }
        ChoicePoolKind::Scores => ChoicePool::Increase(Ability::VARIANTS.to_vec()),
        ChoicePoolKind::Feats => ChoicePool::Any(EntryKind::Feat),
    }
}

/// Converts effects to forms. An effect gets a short form only if compiling that form gives exactly the same effect
/// back. Any other is kept as JSON.
pub(super) fn effect_forms(pack: &Pack, owner: &Entry, effects: &[Effect]) -> Vec<EffectForm> {
    let effects: Vec<_> = effects.iter().flat_map(split_effect).collect();
    let to_form = |effect: &Effect, context: &EffectContext| {
        let when = effect.when.iter().find_map(|it| if let When::Is(it) = it { Some(*it) } else { None });
        let round_trips = |form: &EffectForm| {
            let mut compiler = HomebrewCompiler::new(pack, None);
            compiler.effect("", form, context).as_ref() == Some(effect) && compiler.errors.is_empty()
        };
        let form = form_kind(&effect.kind)
            .map(|kind| EffectForm { level: effect.level, when, gift: kind })
            .filter(round_trips);
        form.unwrap_or_else(|| raw_form(effect.level, effect))
    };
    // A power can only be converted once its resource is known, so a first pass finds the resource.
    let first_pass: Vec<_> = effects.iter().map(|effect| to_form(effect, &EffectContext::new(owner, &[]))).collect();
    effects.iter().map(|effect| to_form(effect, &EffectContext::new(owner, &first_pass))).collect()
}

/// Splits an effect that lists several traits, entries, trainings or spells into one effect for each.
pub(crate) fn split_effect(effect: &Effect) -> Vec<Effect> {
    let kinds = match effect.kind.clone() {
        EffectKind::Trait { traits } => traits.into_iter().map(|it| EffectKind::Trait { traits: vec![it] }).collect(),
        EffectKind::Grant { entries } => {
            entries.into_iter().map(|it| EffectKind::Grant { entries: vec![it] }).collect()
        }
        EffectKind::Train { trainings, rank } => {
            trainings.into_iter().map(|it| EffectKind::Train { trainings: vec![it], rank }).collect()
        }
        EffectKind::Spells { spells, access, ability, at_level, when_castable: when_castable @ false } => {
            let one =
                |it| EffectKind::Spells { spells: vec![it], access: access.clone(), ability, at_level, when_castable };
            spells.into_iter().map(one).collect()
        }
        other => vec![other],
    };
    kinds.into_iter().map(|kind| Effect { kind, level: effect.level, when: effect.when.clone() }).collect()
}

fn form_kind(kind: &EffectKind) -> Option<EffectFormKind> {
    let number = |how, target: &Target, amount: &[AmountPart], deals| {
        EffectFormKind::Number(NumberEffectForm { how, target: *target, amount: amount_form(amount), deals })
    };
    Some(match kind {
        EffectKind::Add { target, amount, kind, .. } => number(NumberOperation::Add, target, amount, *kind),
        EffectKind::Base { target, amount } => number(NumberOperation::Base, target, amount, None),
        EffectKind::AtLeast { target, amount } => number(NumberOperation::AtLeast, target, amount, None),
        EffectKind::AtMost { target, amount } => number(NumberOperation::AtMost, target, amount, None),
        &EffectKind::Edge { target, edge } => EffectFormKind::Edge(EdgeEffectForm { target, edge }),
        EffectKind::Trait { traits } => {
            let is_shown = |it: &&Trait| !matches!(it, Trait::Knack(_) | Trait::DamageAs(_));
            EffectFormKind::Trait(traits.first().filter(is_shown)?.clone())
        }
        EffectKind::Train { trainings, rank } => {
            EffectFormKind::Train(TrainEffectForm { training: trainings.first()?.clone(), rank: *rank })
        }
        EffectKind::Grant { entries } => EffectFormKind::Grant(entries.first()?.kind, entries.first().cloned()),
        EffectKind::Spells { spells, access, ability, .. } => EffectFormKind::Spell(SpellEffectForm {
            spell: spells.first().cloned(),
            access: *access.first()?,
            ability: *ability,
        }),
        EffectKind::Choose(choice) => EffectFormKind::Choice(ChoiceEffectForm {
            key: choice.id.clone(),
            name: choice.name.clone(),
            offer: *ChoicePoolKind::VARIANTS.iter().find(|offer| pool_for(**offer) == choice.from)?,
            count: if let AmountPart::Flat(count) = choice.count { count.try_into().ok()? } else { return None },
        }),
        EffectKind::Resource { id, max, recovery, regains, .. } => {
            let regains = regains.as_ref().map(|it| amount_form(it).typed).unwrap_or_default();
            EffectFormKind::Pool(ResourceEffectForm {
                key: id.clone(),
                max: amount_form(max),
                recovery: *recovery,
                regains,
            })
        }
        EffectKind::Action(power) => EffectFormKind::Power(Box::new(PowerEffectForm {
            key: power.id.clone(),
            name: power.name.clone().unwrap_or_default(),
            cost: power.cost,
            uses: power.spends.as_ref().map_or(0, |_| power.uses.unwrap_or(1)),
            consumes: power.consumes,
            casts: power.casts.as_ref().and_then(|casts| casts.spell.clone()),
            deed: activity_form(&power.does),
        })),
        EffectKind::Note { target, text } => {
            EffectFormKind::Note(NoteEffectForm { target: *target, text: text.clone() })
        }
        EffectKind::Multiply { .. } | EffectKind::Casting(_) | EffectKind::Form(_) => return None,
        EffectKind::Trigger(_) | EffectKind::Alter(_) => return None,
    })
}

pub(super) fn raw_form(level: u8, effect: &impl serde::Serialize) -> EffectForm {
    let json = serde_json::to_string(effect).unwrap_or_default();
    EffectForm { level, when: None, gift: EffectFormKind::Kept(RawEffectForm { json }) }
}
