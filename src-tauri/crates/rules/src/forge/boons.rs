//! Effects, to the form and back.

use smol_str::SmolStr;
use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MOST_KEPT},
    content::{
        Casts, Choice, Deed, Effect, EffectKind, Entry, EntryKind, ItemCategory, Part, Pool, Power, Target, Trait, When,
    },
    forge::{
        Boon, ChoiceGift, EdgeGift, Gift, How, KeptGift, MAX_TEXT, NoteGift, NumberGift, Offer, PoolGift, PowerGift,
        Slip, SpellGift, TrainGift,
    },
    stats::Ability,
};

use super::{
    Smith,
    amounts::{deed_form, sum_of},
    is_item,
};
use crate::{Pack, derive::numbers::SCORE_LIMIT, hero::HIGHEST_LEVEL};

/// In bytes. The longest built-in effect is well under it.
const LONGEST_KEPT: usize = 8000;

/// What an effect takes from the entry that it is in.
pub(super) struct Setting {
    /// An increase that is the hero's own stops at 20, and one from an item or a spell does not.
    caps_scores: bool,
    is_item: bool,
    pool: Option<SmolStr>,
}

impl Setting {
    pub fn of(owner: &Entry, boons: &[Boon]) -> Self {
        let pool =
            boons.iter().find_map(|it| if let Gift::Pool(pool) = &it.gift { Some(pool.key.clone()) } else { None });
        Self { caps_scores: !is_item(owner) && owner.spell().is_none(), is_item: is_item(owner), pool }
    }
}

impl Smith<'_> {
    pub(super) fn effect(&mut self, path: &str, boon: &Boon, setting: &Setting) -> Option<Effect> {
        let field = |name: &str| format!("{path}.{name}");
        self.require(i32::from(boon.level) <= HIGHEST_LEVEL, &field("level"), Slip::OutOfRange);
        let kind = match &boon.gift {
            &Gift::Number(NumberGift { how, target, ref amount, deals }) => {
                let amount = self.needed_sum(&field("amount"), amount)?;
                let up_to = (setting.caps_scores && matches!(target, Target::Score(_))).then_some(SCORE_LIMIT);
                match how {
                    How::Add => {
                        EffectKind::Add { target, amount, up_to, kind: deals.filter(|_| target == Target::Damage) }
                    }
                    How::Base => EffectKind::Base { target, amount },
                    How::AtLeast => EffectKind::AtLeast { target, amount },
                    How::AtMost => EffectKind::AtMost { target, amount },
                }
            }
            &Gift::Edge(EdgeGift { target, edge }) => EffectKind::Edge { target, edge },
            Gift::Trait(held) => EffectKind::Trait { traits: vec![held.clone()] },
            Gift::Train(it) => EffectKind::Train { trainings: vec![it.training.clone()], rank: it.rank },
            Gift::Grant(_, entry) => {
                let entry = self.picked(&field("entry"), entry)?;
                // Another entry's own feature may go with its next edit.
                let may_go = entry.kind == EntryKind::Feature && entry.is_homebrew();
                self.require(GRANTED.contains(&entry.kind) && !may_go, &field("entry"), Slip::BadReference);
                EffectKind::Grant { entries: vec![entry] }
            }
            Gift::Spell(it) => {
                let spells = vec![self.picked(&field("spell"), &it.spell)?];
                EffectKind::Spells { spells, access: vec![it.access], ability: it.ability, at_level: None }
            }
            Gift::Choice(it) => {
                self.require((1..=MOST_KEPT).contains(&it.count), &field("count"), Slip::OutOfRange);
                let name = self.name(&field("name"), &it.name);
                let (id, name, count) =
                    (it.key.clone(), self.picked(&field("name"), &name)?, Part::Flat(it.count.into()));
                EffectKind::Choose(Box::new(Choice {
                    id,
                    name,
                    count,
                    from: pool(it.offer),
                    suggest: Vec::new(),
                    swaps: false,
                }))
            }
            Gift::Pool(it) => {
                let regains = Some(self.typed(&field("regains"), &it.regains)).filter(|it| !it.is_empty());
                let max = self.needed_sum(&field("max"), &it.max)?;
                EffectKind::Resource {
                    id: it.key.clone(),
                    max,
                    recovery: it.recovery,
                    regains,
                    unlimited: false,
                    name: None,
                }
            }
            Gift::Power(it) => EffectKind::Action(Box::new(self.power(path, it, setting))),
            Gift::Note(it) => {
                let text = self.text(&field("text"), &it.text, MAX_TEXT);
                EffectKind::Note { target: it.target, text: self.picked(&field("text"), &text)? }
            }
            Gift::Kept(it) => {
                let kept = serde_json::from_str::<Effect>(&it.json).ok().filter(|_| it.json.len() <= LONGEST_KEPT);
                self.require(kept.is_some(), path, Slip::BadReference);
                return kept.map(|kept| Effect { level: boon.level, ..kept });
            }
        };
        Some(Effect { kind, level: boon.level, when: boon.when.map(When::Is).into_iter().collect() })
    }

    fn power(&mut self, path: &str, it: &PowerGift, setting: &Setting) -> Power {
        self.require(it.uses == 0 || setting.pool.is_some(), &format!("{path}.uses"), Slip::NoCharges);
        self.require(i32::from(it.uses) <= MAX_AMOUNT, &format!("{path}.uses"), Slip::OutOfRange);
        Power {
            id: it.key.clone(),
            name: self.name(&format!("{path}.name"), &it.name),
            cost: it.cost,
            spends: setting.pool.clone().filter(|_| it.uses > 0),
            uses: Some(it.uses).filter(|uses| *uses > 1),
            up_to: None,
            slot: false,
            consumes: it.consumes && setting.is_item,
            casts: it.casts.clone().map(|spell| Casts { spell: Some(spell), level: None, dc: None, attack: None }),
            shapes: None,
            at: None,
            does: if it.casts.is_some() { Deed::default() } else { self.deed(&format!("{path}.deed"), &it.deed) },
        }
    }
}

const GRANTED: [EntryKind; 3] = [EntryKind::Language, EntryKind::Feat, EntryKind::Feature];

fn pool(offer: Offer) -> Pool {
    match offer {
        Offer::Skills => Pool::Skills,
        Offer::Languages => Pool::Any(EntryKind::Language),
        Offer::Tools => {
            use ItemCategory::{ArtisanTools, GamingSet, Instrument, Tools};
            Pool::Tools(vec![ArtisanTools, GamingSet, Instrument, Tools])
        }
        Offer::Scores => Pool::Increase(Ability::VARIANTS.to_vec()),
        Offer::Feats => Pool::Any(EntryKind::Feat),
    }
}

/// An effect is shown as a gift only if forging that gift gives the very same effect back.
pub(super) fn boons_of(pack: &Pack, owner: &Entry, effects: &[Effect]) -> Vec<Boon> {
    let effects: Vec<_> = effects.iter().flat_map(singles).collect();
    let read = |effect: &Effect, setting: &Setting| {
        let when = effect.when.iter().find_map(|it| if let When::Is(it) = it { Some(*it) } else { None });
        let is_exact = |boon: &Boon| {
            let mut smith = Smith { pack, mistakes: Vec::new() };
            smith.effect("", boon, setting).as_ref() == Some(effect) && smith.mistakes.is_empty()
        };
        let boon = gift(&effect.kind).map(|gift| Boon { level: effect.level, when, gift }).filter(is_exact);
        boon.unwrap_or_else(|| Boon { level: effect.level, when: None, gift: Gift::Kept(kept(effect)) })
    };
    // A power is read once its pool is known.
    let first: Vec<_> = effects.iter().map(|effect| read(effect, &Setting::of(owner, &[]))).collect();
    effects.iter().map(|effect| read(effect, &Setting::of(owner, &first))).collect()
}

/// One for each thing that it lists.
fn singles(effect: &Effect) -> Vec<Effect> {
    let kinds = match effect.kind.clone() {
        EffectKind::Trait { traits } => traits.into_iter().map(|it| EffectKind::Trait { traits: vec![it] }).collect(),
        EffectKind::Grant { entries } => {
            entries.into_iter().map(|it| EffectKind::Grant { entries: vec![it] }).collect()
        }
        EffectKind::Train { trainings, rank } => {
            trainings.into_iter().map(|it| EffectKind::Train { trainings: vec![it], rank }).collect()
        }
        EffectKind::Spells { spells, access, ability, at_level } => {
            let one = |it| EffectKind::Spells { spells: vec![it], access: access.clone(), ability, at_level };
            spells.into_iter().map(one).collect()
        }
        other => vec![other],
    };
    kinds.into_iter().map(|kind| Effect { kind, level: effect.level, when: effect.when.clone() }).collect()
}

fn gift(kind: &EffectKind) -> Option<Gift> {
    let number = |how, target: &Target, amount: &[Part], deals| {
        Gift::Number(NumberGift { how, target: *target, amount: sum_of(amount), deals })
    };
    Some(match kind {
        EffectKind::Add { target, amount, kind, .. } => number(How::Add, target, amount, *kind),
        EffectKind::Base { target, amount } => number(How::Base, target, amount, None),
        EffectKind::AtLeast { target, amount } => number(How::AtLeast, target, amount, None),
        EffectKind::AtMost { target, amount } => number(How::AtMost, target, amount, None),
        &EffectKind::Edge { target, edge } => Gift::Edge(EdgeGift { target, edge }),
        EffectKind::Trait { traits } => {
            let is_shown = |it: &&Trait| !matches!(it, Trait::Knack(_) | Trait::DamageAs(_));
            Gift::Trait(traits.first().filter(is_shown)?.clone())
        }
        EffectKind::Train { trainings, rank } => {
            Gift::Train(TrainGift { training: trainings.first()?.clone(), rank: *rank })
        }
        EffectKind::Grant { entries } => Gift::Grant(entries.first()?.kind, entries.first().cloned()),
        EffectKind::Spells { spells, access, ability, .. } => {
            Gift::Spell(SpellGift { spell: spells.first().cloned(), access: *access.first()?, ability: *ability })
        }
        EffectKind::Choose(choice) => Gift::Choice(ChoiceGift {
            key: choice.id.clone(),
            name: choice.name.clone(),
            offer: *Offer::VARIANTS.iter().find(|offer| pool(**offer) == choice.from)?,
            count: if let Part::Flat(count) = choice.count { count.try_into().ok()? } else { return None },
        }),
        EffectKind::Resource { id, max, recovery, regains, .. } => {
            let regains = regains.as_ref().map(|it| sum_of(it).typed).unwrap_or_default();
            Gift::Pool(PoolGift { key: id.clone(), max: sum_of(max), recovery: *recovery, regains })
        }
        EffectKind::Action(power) => Gift::Power(Box::new(PowerGift {
            key: power.id.clone(),
            name: power.name.clone().unwrap_or_default(),
            cost: power.cost,
            uses: power.spends.as_ref().map_or(0, |_| power.uses.unwrap_or(1)),
            consumes: power.consumes,
            casts: power.casts.as_ref().and_then(|casts| casts.spell.clone()),
            deed: deed_form(&power.does),
        })),
        EffectKind::Note { target, text } => Gift::Note(NoteGift { target: *target, text: text.clone() }),
        EffectKind::Multiply { .. } | EffectKind::Casting(_) | EffectKind::Form(_) => return None,
    })
}

fn kept(effect: &Effect) -> KeptGift {
    use EffectKind::{Action, Add, AtLeast, AtMost, Base, Choose, Edge, Multiply, Note, Resource};
    let (name, target) = match &effect.kind {
        Choose(choice) => (Some(choice.name.clone()), None),
        Action(power) => (power.name.clone(), None),
        Resource { name, .. } => (name.clone(), Some(Target::Uses)),
        Base { target, .. } | Add { target, .. } | AtLeast { target, .. } | AtMost { target, .. } => {
            (None, Some(*target))
        }
        Multiply { target, .. } | Edge { target, .. } | Note { target, .. } => (None, Some(*target)),
        _ => (None, None),
    };
    KeptGift { json: serde_json::to_string(effect).unwrap_or_default(), name, target }
}
