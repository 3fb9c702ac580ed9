//! Reads spells.

use lazy_regex::{regex_captures, regex_is_match};
use taverna_api::{
    action::MAX_AMOUNT,
    forge::{ActivityForm, ActivityRoll, AmountStat, FactsForm, MAX_LIST_LENGTH, Recipe, SpellForm},
};
use taverna_content::{
    Area, AreaShape, CastingTime, Component, Duration, EntryKind, EntryRef, School, SpellRange, language::Localized,
    units::Feet,
};

use super::{PackReader, mark_text_only, text};
use crate::{
    formula,
    json::JsonNode,
    names::{term, terms_in},
    stat_block::read_save,
};

const SCHOOLS: [(&str, School); 8] = [
    ("A", School::Abjuration),
    ("C", School::Conjuration),
    ("D", School::Divination),
    ("E", School::Enchantment),
    ("V", School::Evocation),
    ("I", School::Illusion),
    ("N", School::Necromancy),
    ("T", School::Transmutation),
];

impl PackReader<'_> {
    /// A level, a school or a range that the rules have no place for is kept in words, above the spell's text.
    pub(super) fn spell(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        let level = self.reporter.read_number(node.at("level"), &text::name_of(node), 1, 0..=9) as u8;
        let (meta, distance) = (JsonNode::new(&self.file.meta), node.at("range.distance"));
        let school = SCHOOLS.iter().find(|(letter, _)| *letter == node.at("school").text()).map(|it| it.1);
        let own_school = meta.at("spellSchools").at(node.at("school").text()).at("full").one_line();
        let (range, area) = range(
            node.at("range"),
            meta.at("spellDistanceUnits").at(distance.at("type").text()).at("feetPerUnit").number(),
        );
        let own_range = (range == SpellRange::Special)
            .then(|| format!("{} {}", distance.at("amount").one_line(), distance.at("type").text()));
        let (tagged, higher) = (text::with_tags(node.at("entries")), text::with_tags(node.at("entriesHigherLevel")));
        let lists =
            ["classes.fromClassList", "classes.fromClassListVariant"].into_iter().flat_map(|key| node.at(key).list());
        let mut classes: Vec<_> = lists
            .filter_map(|it| {
                self.find(EntryKind::Class, &format!("{}|{}", it.at("name").text(), it.at("source").text()))
            })
            .take(MAX_LIST_LENGTH)
            .collect();
        classes.sort();
        classes.dedup();
        let (time, material, activity) =
            (node.at("time.0"), node.at("components.m"), activity(node, level, &tagged, &higher));
        let is_priced = material.at("cost").is_true() || !material.at("consume").is_blank();
        let count = time.at("number").clamped_int(1, 9999) as u16;
        let is_automated = activity.damage != Default::default() || activity.heals != Default::default();
        let form = SpellForm {
            level,
            school: school.unwrap_or(School::Evocation),
            classes,
            time: match time.at("unit").text() {
                "bonus" => CastingTime::BonusAction,
                "reaction" => CastingTime::Reaction,
                "minute" => CastingTime::Minutes(count),
                "hour" => CastingTime::Hours(count),
                _ => CastingTime::Action,
            },
            range,
            area,
            components: [("v", Component::V), ("s", Component::S)]
                .into_iter()
                .filter(|it| node.at("components").at(it.0).is_true())
                .map(|it| it.1)
                .chain((!material.is_blank()).then_some(Component::M))
                .collect(),
            material: Localized::same(&if is_priced {
                text::without_tags(&material.at("text").one_line())
            } else {
                String::new()
            }),
            duration: duration(node.at("duration.0")),
            concentration: node.at("duration.0.concentration").is_true(),
            ritual: node.at("meta.ritual").is_true(),
            deed: Some(activity),
        };
        let is_automated = is_automated && form.duration == Duration::Instant;
        let parts = [own_school, own_range.unwrap_or_default(), time.at("condition").one_line(), tagged, higher];
        let whole = parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n");
        let mut recipe = self.recipe(id, node, FactsForm::Spell(Box::new(form)), &text::without_tags(&whole));
        if !is_automated {
            mark_text_only(&mut recipe);
        }
        recipe
    }
}

fn range(range: JsonNode, feet_per_unit: Option<f64>) -> (SpellRange, Option<Area>) {
    let (unit, amount) = (range.at("distance.type").text(), range.at("distance.amount").number().unwrap_or(0.0));
    let feet = feet_per_unit
        .or([("feet", 1.0), ("yards", 3.0), ("miles", 5280.0)].into_iter().find(|it| it.0 == unit).map(|it| it.1));
    let feet = feet
        .map(|it| it * amount)
        .filter(|it| (0.0..=f64::from(MAX_AMOUNT) * 10.0).contains(it))
        .map(|it| Feet(it as i32));
    let shape = match range.at("type").text() {
        "radius" | "hemisphere" | "emanation" => Some(AreaShape::Sphere),
        shape => shape.parse().ok(),
    };
    let reach = match unit {
        _ if shape.is_some() => SpellRange::Caster,
        "self" => SpellRange::Caster,
        "touch" => SpellRange::Touch,
        "sight" => SpellRange::Sight,
        "unlimited" => SpellRange::Unlimited,
        "miles" => SpellRange::Miles(amount as u16),
        _ => feet.map_or(SpellRange::Special, SpellRange::Feet),
    };
    (reach, shape.zip(feet).map(|(shape, feet)| Area(shape, feet)))
}

fn duration(node: JsonNode) -> Duration {
    let count = node.at("duration.amount").clamped_int(1, 9000) as u16;
    match (node.at("type").text(), node.at("duration.type").text()) {
        ("instant", _) => Duration::Instant,
        ("permanent", _) => Duration::UntilDispelled,
        (_, "round" | "turn") => Duration::Rounds(count),
        (_, "minute") => Duration::Minutes(count),
        (_, "hour") => Duration::Hours(count),
        (_, "day") => Duration::Days(count),
        (_, "week") => Duration::Days(count * 7),
        _ => Duration::Special,
    }
}

/// The spell rolls the first dice that its text tags as damage or as healing.
fn activity(node: JsonNode, level: u8, tagged: &str, higher: &str) -> ActivityForm {
    let plain = text::without_tags(tagged);
    let save = term(node.at("savingThrow.0").text()).or_else(|| Some(read_save(&plain)?.0));
    let attacks = !node.at("spellAttack.0").is_blank() || regex_is_match!(r"(?i)make an? \w+ spell attack", &plain);
    let roll = if attacks { ActivityRoll::Attack } else { save.map_or(ActivityRoll::None, ActivityRoll::Save) };
    let mut form = ActivityForm { roll, ..ActivityForm::default() };
    let amount = |dice: &str, after: &str| {
        let mut sum = formula::parse_sum(dice).unwrap_or_default();
        sum.plus.extend(regex_is_match!(r"^ ?(?:\+|plus) your spellcasting", after).then_some(AmountStat::SpellMod));
        sum
    };
    if let Some((_, dice, after)) = regex_captures!(r"\{@damage ([^}|]+)[^}]*\}([^.]{0,60})", tagged) {
        form.damage = amount(dice, after);
        form.deals = terms_in(after).first().copied().or_else(|| term(node.at("damageInflict.0").text()));
        form.half = !attacks && save.is_some() && regex_is_match!(r"(?i)half (?:as much|the|damage)|metade", &plain);
        form.grows = level == 0 && (!node.at("scalingLevelDice").is_blank() || plain.contains("5th level"));
    } else if let Some((_, dice, after)) =
        regex_captures!(r"(?i)regains? [^.{]{0,60}\{@dice ([^}|]+)[^}]*\}([^.]{0,60})", tagged)
    {
        form.heals = amount(dice, after);
    }
    let step = regex_captures!(r"\{@scale(?:damage|dice) [^|}]*\|\d-\d\|([^|}]+)", higher)
        .and_then(|it| formula::parse_sum(it.1));
    form.per_slot = step
        .filter(|_| !formula::is_empty(&form.damage) || !formula::is_empty(&form.heals))
        .map(|it| it.typed)
        .unwrap_or_default();
    form
}
