//! Reads the spells, and how the hero prepares or casts each.

use strum::VariantArray;
use taverna_api::{
    forge::{ActivityForm, ActivityRoll, AmountStat, SpellForm},
    report::OmissionReason,
};
use taverna_content::{Area, CastingTime, Component, Duration, School, SpellRange, language::Localized, units::Feet};

use super::{ability, by_id, entry_info, features::Components, listed, modifier_type};
use crate::{
    formula,
    imported_hero::{ImportedHero, ImportedPreparation, ImportedSpell, MAX_SPELLS},
    json::JsonNode,
    names::term,
    reporter::Reporter,
};

/// `item_ids` has the id of each item's definition.
pub fn read(
    character: JsonNode,
    components: &Components,
    item_ids: &[String],
    imported: &mut ImportedHero,
    reporter: &mut Reporter,
) {
    let of_classes = listed(character.at("classSpells")).flat_map(|list| {
        let class = components.classes.iter().position(|it| *it == list.at("characterClassId").one_line());
        list.at("spells").list().into_iter().map(move |row| ("", class, row))
    });
    let of_features = ["class", "race", "background", "feat", "item"].into_iter().flat_map(|list| {
        listed(character.at("spells").at(list))
            .filter(move |it| !components.is_of_a_later_level(list, *it))
            .map(move |row| (list, None, row))
    });
    for (count, (list, class, row)) in
        of_classes.chain(of_features).filter(|it| !it.2.at("definition.name").is_blank()).enumerate()
    {
        let (definition, is_limited) = (row.at("definition"), row.at("limitedUse").is_object());
        let info = entry_info(definition);
        if count >= MAX_SPELLS {
            reporter.left_out(&info.name, OmissionReason::OverTheLimit);
            continue;
        }
        let preparation = match list {
            _ if row.at("alwaysPrepared").is_true() => ImportedPreparation::Always,
            "" if row.at("prepared").is_true() => ImportedPreparation::Prepared,
            "" => ImportedPreparation::Unprepared,
            _ if row.at("castOnlyAsRitual").is_true() => ImportedPreparation::Ritual,
            _ if is_limited => ImportedPreparation::Innate,
            _ if row.at("usesSpellSlot").is_true() => ImportedPreparation::Always,
            _ => ImportedPreparation::AtWill,
        };
        let spell = ImportedSpell { info, form: read_form(definition), has_level: true, preparation, class };
        let item = item_ids.iter().position(|it| *it == row.at("componentId").one_line());
        match (list, item.and_then(|it| imported.gear.get_mut(it))) {
            ("item", Some(item)) => item.spells.push(spell),
            ("item", None) => reporter.left_out(&spell.info.name, OmissionReason::NoPlace),
            _ => imported.spells.push(spell),
        }
    }
}

fn read_form(definition: JsonNode) -> SpellForm {
    let (range, duration) = (definition.at("range"), definition.at("duration"));
    let count = |node: JsonNode| node.clamped_int(1, 9999) as u16;
    let (time, interval) = (count(definition.at("activation.activationTime")), count(duration.at("durationInterval")));
    let (level, material) =
        (definition.at("level").clamped_int(0, 9) as u8, definition.at("componentsDescription").one_line());
    let shape = range.at("aoeType").one_line().to_lowercase().replace("emanation", "sphere").replace("square", "cube");
    SpellForm {
        level,
        school: definition.at("school").one_line().to_lowercase().parse().unwrap_or(School::Evocation),
        classes: Vec::new(),
        time: match definition.at("activation.activationType").int() {
            Some(3) => CastingTime::BonusAction,
            Some(4) => CastingTime::Reaction,
            Some(6) => CastingTime::Minutes(time),
            Some(7) => CastingTime::Hours(time),
            _ => CastingTime::Action,
        },
        range: match range.at("origin").text() {
            "Self" => SpellRange::Caster,
            "Touch" => SpellRange::Touch,
            "Ranged" => SpellRange::Feet(Feet(range.at("rangeValue").clamped_int(0, 99_999))),
            "Sight" => SpellRange::Sight,
            "Unlimited" => SpellRange::Unlimited,
            _ => SpellRange::Special,
        },
        area: shape.parse().ok().map(|shape| Area(shape, Feet(range.at("aoeValue").clamped_int(0, 9999)))),
        components: listed(definition.at("components")).filter_map(|it| by_id(Component::VARIANTS, it)).collect(),
        material: Localized::same(
            if material.contains("gp") || material.contains("GP") || material.contains("consume") {
                &material
            } else {
                ""
            },
        ),
        duration: match (duration.at("durationUnit").text(), duration.at("durationType").text()) {
            ("Round", _) => Duration::Rounds(interval),
            ("Minute", _) => Duration::Minutes(interval),
            ("Hour", _) => Duration::Hours(interval),
            ("Day", _) => Duration::Days(interval),
            (_, "Instantaneous") => Duration::Instant,
            (_, kind) if kind.starts_with("Until") => Duration::UntilDispelled,
            _ => Duration::Special,
        },
        concentration: definition.at("concentration").is_true(),
        ritual: definition.at("ritual").is_true(),
        deed: Some(read_activity(definition, level)),
    }
}

fn read_activity(definition: JsonNode, level: u8) -> ActivityForm {
    let save = ability(definition.at("saveDcAbilityId")).filter(|_| definition.at("requiresSavingThrow").is_true());
    let roll = if definition.at("requiresAttackRoll").is_true() {
        ActivityRoll::Attack
    } else {
        save.map_or(ActivityRoll::None, ActivityRoll::Save)
    };
    let mut form = ActivityForm {
        roll,
        half: save.is_some() && definition.at("description").text().contains("half as much"),
        ..ActivityForm::default()
    };
    let dice = |it: JsonNode| {
        formula::parse_sum(&it.first_of(&["die.diceString", "dice.diceString"]).one_line())
            .filter(|it| !formula::is_empty(it))
    };
    let Some((modifier, mut amount)) = listed(definition.at("modifiers")).find_map(|it| Some((it, dice(it)?))) else {
        return form;
    };
    amount.plus.extend(modifier.at("usePrimaryStat").is_true().then_some(AmountStat::SpellMod));
    match (modifier_type(modifier), modifier.at("subType").text()) {
        ("damage", kind) => (form.damage, form.deals, form.grows) = (amount, term(kind), level == 0),
        ("bonus", "hit-points") => form.heals = amount,
        ("bonus", "temporary-hit-points") => form.temporary = amount,
        _ => return form,
    }
    let upcast = modifier.at("atHigherLevels.higherLevelDefinitions.0");
    let is_per_slot =
        level > 0 && definition.at("scaleType").text() == "spellscale" && upcast.at("level").int() == Some(1);
    form.per_slot = dice(upcast).filter(|_| is_per_slot).map(|it| it.typed).unwrap_or_default();
    form
}
