//! Reads the keys that races, backgrounds, feats, classes and items share: increases, proficiencies, defences and spells.

use strum::VariantArray;
use taverna_api::forge::{ChoiceEffectForm, ChoicePoolKind, EffectForm, EffectFormKind, MAX_LIST_LENGTH};
use taverna_content::{
    AmountPart, ArmorCategory, Choice, ChoicePool, Circumstance, EffectKind, EntryKind, EntryRef, SpellAccess, Target,
    Training, Trait, When,
    language::Localized,
    stats::{Ability, Rank, Sense},
};
use taverna_i18n::t;

use super::{PackReader, text};
use crate::{
    effects::{base_effect, bonus_effect, effect_form, in_both_languages, raw_effect, training_effect, trait_effect},
    json::JsonNode,
    names::term,
    stat_block::Defence,
};

const PROFICIENCIES: [(&str, ChoicePoolKind); 8] = [
    ("skillProficiencies", ChoicePoolKind::Skills),
    ("skills", ChoicePoolKind::Skills),
    ("savingThrowProficiencies", ChoicePoolKind::Skills),
    ("expertise", ChoicePoolKind::Skills),
    ("toolProficiencies", ChoicePoolKind::Tools),
    ("weaponProficiencies", ChoicePoolKind::Tools),
    ("armorProficiencies", ChoicePoolKind::Tools),
    ("languageProficiencies", ChoicePoolKind::Languages),
];

pub fn choice_effect(
    id: &str,
    name: Localized,
    count: AmountPart,
    from: ChoicePool,
    when: Option<Circumstance>,
) -> EffectForm {
    let choice =
        Choice { id: id.into(), name, count, from, suggest: Vec::new(), swaps: false, changes_at: None, up_to: None };
    raw_effect(EffectKind::Choose(Box::new(choice)), 0, when.map(When::Is).into_iter().collect())
}

pub fn choice_name(kind: ChoicePoolKind) -> Localized {
    in_both_languages(|words| t!(words, "report-choice", kind = kind.to_string()))
}

/// Reads one of the alternatives in `ability`. A choice raises each picked score by 1, so a +2 takes a second choice.
pub fn increases(node: JsonNode) -> Vec<EffectForm> {
    let fixed = Ability::VARIANTS
        .iter()
        .filter_map(|&it| Some(bonus_effect(Target::Score(it), node.at(it.into()).int()?.clamp(-10, 10))));
    let (choose, weighted) = (node.at("choose"), node.at("choose.weighted"));
    let from: Vec<Ability> =
        choose.first_of(&["from", "weighted.from"]).string_set().into_iter().filter_map(term).take(6).collect();
    let weights = if weighted.is_object() {
        weighted.at("weights").list().into_iter().map(|it| it.clamped_int(-9, 9)).collect()
    } else {
        vec![choose.at("amount").clamped_int(1, 3); choose.at("count").clamped_int(1, 6) as usize]
    };
    let chosen = (1..=3).filter_map(|points| {
        let count = weights.iter().filter(|it| **it >= points).count().min(from.len()) as i32;
        let (name, pool) = (choice_name(ChoicePoolKind::Scores), ChoicePool::Increase(from.clone()));
        (count > 0).then(|| choice_effect(&format!("scores-{points}"), name, AmountPart::Flat(count), pool, None))
    });
    fixed.chain(chosen).collect()
}

impl PackReader<'_> {
    pub(super) fn grants(&self, node: JsonNode) -> Vec<EffectForm> {
        let range = |it: &Sense| node.at(it.into()).int().or(node.at("senses.0").at(it.into()).int());
        let senses =
            Sense::VARIANTS.iter().filter_map(|it| Some(base_effect(Target::Sense(*it), range(it)?.clamp(0, 999))));
        let feats = node.at("feats.0").entries().into_iter().filter_map(|(name, _)| self.find(EntryKind::Feat, name));
        let feats = feats.map(|it| effect_form(EffectFormKind::Grant(EntryKind::Feat, Some(it))));
        let defences = self.defences(node).into_iter().map(trait_effect);
        senses
            .chain(defences)
            .chain(self.proficiencies(node, None))
            .chain(feats)
            .chain(self.additional_spells(node))
            .collect()
    }

    pub(super) fn defences(&self, node: JsonNode) -> Vec<Trait> {
        let lists = [
            ("resist", Defence::Resistance),
            ("immune", Defence::Immunity),
            ("conditionImmune", Defence::Immunity),
            ("vulnerable", Defence::Vulnerability),
        ];
        let traits = lists.into_iter().flat_map(|(key, defence)| {
            // A group with a note applies only in some cases, of which the engine knows nonmagical damage.
            let group = |it: JsonNode| match text::without_tags(it.at("note").text()) {
                note if note.is_empty() || note.contains("nonmagical") => {
                    format!("{}{} {note}", it.text(), it.at(key).string_set().join(","))
                }
                _ => String::new(),
            };
            defence.traits(
                &self.names,
                &node.at(key).list().into_iter().take(MAX_LIST_LENGTH).map(group).collect::<Vec<_>>().join(";"),
            )
        });
        traits.collect()
    }

    /// Of several alternatives, the first is read.
    pub(super) fn proficiencies(&self, node: JsonNode, when: Option<Circumstance>) -> Vec<EffectForm> {
        let listed = ["armor", "weapons", "tools"]
            .into_iter()
            .flat_map(|key| node.at(key).list())
            .filter(|it| !it.at("optional").is_true());
        let listed =
            listed.filter_map(|it| self.training(if it.is_object() { it.at("proficiency").text() } else { it.text() }));
        let mut effects: Vec<_> =
            listed.map(|it| EffectForm { when, ..training_effect(it, Rank::Proficient) }).collect();
        for (key, kind) in PROFICIENCIES {
            let rank = if key == "expertise" { Rank::Expert } else { Rank::Proficient };
            for (name, value) in node.at(key).at("0").entries().into_iter().take(MAX_LIST_LENGTH) {
                let id = format!("{key}-{name}-{}", when.map_or("", Into::into)).to_lowercase();
                let effect = match (name, kind) {
                    ("choose", _) => self.choice_among(&id, kind, value, when),
                    _ if name.starts_with("any") && rank == Rank::Expert => Some(choice_effect(
                        &id,
                        choice_name(kind),
                        AmountPart::Flat(value.clamped_int(1, 9)),
                        ChoicePool::Expertise(Vec::new()),
                        when,
                    )),
                    _ if name.starts_with("any") => {
                        let form = ChoiceEffectForm {
                            key: id.into(),
                            name: choice_name(kind),
                            offer: kind,
                            count: value.clamped_int(1, 9) as u8,
                        };
                        Some(EffectForm { when, ..effect_form(EffectFormKind::Choice(form)) })
                    }
                    (_, ChoicePoolKind::Languages) => self
                        .find(EntryKind::Language, name)
                        .map(|it| effect_form(EffectFormKind::Grant(EntryKind::Language, Some(it)))),
                    _ => self.training(name).map(|it| EffectForm { when, ..training_effect(it, rank) }),
                };
                effects.extend(effect.filter(|it| !effects.contains(it)));
            }
        }
        effects
    }

    fn choice_among(
        &self,
        id: &str,
        kind: ChoicePoolKind,
        choose: JsonNode,
        when: Option<Circumstance>,
    ) -> Option<EffectForm> {
        let names = choose.at("from").string_set();
        let languages: Vec<_> = names.iter().filter_map(|it| self.find(EntryKind::Language, it)).collect();
        let trainings: Vec<_> = names.iter().filter_map(|it| self.training(it)).collect();
        let (len, pool) = match kind {
            ChoicePoolKind::Languages => (languages.len(), ChoicePool::Entries(languages)),
            _ => (trainings.len(), ChoicePool::Training(trainings)),
        };
        let count = choose.at("count").clamped_int(1, 9).min(len as i32);
        (count > 0).then(|| choice_effect(id, choice_name(kind), AmountPart::Flat(count), pool, when))
    }

    fn training(&self, reference: &str) -> Option<Training> {
        let name = text::without_tags(reference).to_lowercase();
        let category = name.trim_end_matches(" armor").trim_end_matches(" weapons").trim_end_matches('s');
        let category =
            category.parse::<ArmorCategory>().map(Training::Armor).or(category.parse().map(Training::Weapons)).ok();
        let named = category.or_else(|| term(&name).map(Training::Skill)).or_else(|| term(&name).map(Training::Save));
        named.or_else(|| self.find(EntryKind::Item, reference).map(Training::Item))
    }

    /// A spell that is neither in the file nor built in stays in the entry's text.
    fn additional_spells(&self, node: JsonNode) -> Vec<EffectForm> {
        let block = node.at("additionalSpells.0");
        let ability = block.first_of(&["ability.choose.0", "ability"]).text().parse().ok();
        let lists = [
            ("known", SpellAccess::Known),
            ("prepared", SpellAccess::Prepared),
            ("expanded", SpellAccess::List),
            ("innate", SpellAccess::OncePerLongRest),
        ];
        let mut effects = Vec::new();
        for (key, usual) in lists {
            for (level, spells) in block.at(key).entries().into_iter().take(MAX_LIST_LENGTH) {
                let limited =
                    |key| spells.at(key).list().into_iter().flat_map(JsonNode::string_set).collect::<Vec<_>>();
                let plain = if spells.is_object() { spells.at("_") } else { spells }.string_set();
                let (cantrips, plain) =
                    plain.into_iter().partition(|it| it.ends_with("#c") && usual != SpellAccess::List);
                let groups = [
                    (SpellAccess::Known, cantrips),
                    (usual, plain),
                    (SpellAccess::OncePerLongRest, limited("daily")),
                    (SpellAccess::OncePerShortRest, limited("rest")),
                    (SpellAccess::AtWill, spells.at("will").string_set()),
                    (SpellAccess::Ritual, spells.at("ritual").string_set()),
                ];
                effects.extend(groups.into_iter().filter_map(|(access, names)| {
                    self.spells_effect(&names, access, ability, level.parse().unwrap_or(0))
                }));
            }
        }
        effects
    }

    pub(super) fn spells_effect(
        &self,
        names: &[&str],
        access: SpellAccess,
        ability: Option<Ability>,
        level: u8,
    ) -> Option<EffectForm> {
        let spells: Vec<EntryRef> = names.iter().filter_map(|it| self.find(EntryKind::Spell, it)).collect();
        (!spells.is_empty()).then(|| {
            raw_effect(
                EffectKind::Spells { spells, access: vec![access], ability, at_level: None, when_castable: false },
                level.min(20),
                Vec::new(),
            )
        })
    }
}
