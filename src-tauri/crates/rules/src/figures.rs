//! Flattens a sheet into named figures, for comparing it with the rule cases and with other tools.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use taverna_api::{
    figure::Figure,
    sheet::{AttackId, Sheet},
};

/// Returns the sheet's figures by name. The names are listed in `docs/rules.md`.
pub fn figures(sheet: &Sheet) -> BTreeMap<String, Value> {
    let mut by_name = BTreeMap::new();
    let mut put = |name: String, figure: &Figure| by_name.insert(name, json!(figure.total()));
    for (name, figure) in [
        ("ac", &sheet.armor_class),
        ("hp.max", &sheet.hit_points.max),
        ("speed", &sheet.speed),
        ("initiative", &sheet.initiative),
        ("proficiency", &sheet.proficiency),
        ("capacity", &sheet.inventory.capacity),
        ("passive.perception", &sheet.passive_perception),
    ] {
        put(name.to_owned(), figure);
    }
    for view in &sheet.abilities {
        put(format!("score.{}", view.ability), &view.score);
        put(format!("save.{}", view.ability), &view.save);
    }
    for view in &sheet.skills {
        put(format!("skill.{}", view.skill), &view.bonus);
    }
    for caster in &sheet.magic.casters {
        let class = &caster.class.id.id;
        put(format!("spell.dc.{class}"), &caster.dc);
        put(format!("spell.attack.{class}"), &caster.attack);
        caster.prepares.iter().for_each(|limit| drop(put(format!("prepared.{class}"), limit)));
    }
    if sheet.identity.ruleset.procedures().weapon_mastery {
        let count: u32 = sheet.rest_choices.iter().filter(|it| it.is_mastery).map(|it| u32::from(it.count)).sum();
        by_name.insert("masteries".to_owned(), json!(count));
    }
    by_name.insert("slots".to_owned(), sheet.magic.slots.iter().map(|slots| slots.max.total()).collect());
    if let Some(pact) = &sheet.magic.pact {
        by_name
            .extend([("pact.slots".to_owned(), json!(pact.max.total())), ("pact.level".to_owned(), json!(pact.level))]);
    }
    for attack in sheet.attacks.iter().filter(|attack| matches!(attack.id, AttackId::Weapon(_))) {
        let Some(weapon) = attack.weapon.as_ref().map(|weapon| &weapon.id.id) else { continue };
        by_name.insert(format!("attack.{weapon}"), json!(attack.hit.total()));
        if let Some(damage) = &attack.damage {
            let mut base_damage = damage.amount.clone();
            base_damage.edit_terms(|terms| terms.retain(|term| term.kind.is_none() || term.dice.is_none()));
            by_name.insert(format!("damage.{weapon}"), json!(base_damage.formula()));
        }
    }
    by_name
}
