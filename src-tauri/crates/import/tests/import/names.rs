use serde_json::{Value, json};

use crate::fixture::{actor, import, item};

/// Imports a fighter with this item. Returns the id of the item's entry, followed by the id of its base if that is not
/// the usual base.
fn imported_ids(item: Value) -> String {
    let hero = import(&actor("Fighter", 1, json!([item]))).result.hero;
    let item = hero.items.values().next().unwrap();
    let ids = [&item.entry].into_iter().chain(&item.base).map(|it| if it.is_homebrew() { "homebrew" } else { &it.id });
    ids.collect::<Vec<_>>().join(" ")
}

#[test]
fn items_match_in_either_language_and_never_by_a_similar_name() {
    for (name, id) in [
        ("LIGHT CROSSBOW", "crossbow-light"),
        ("Lantern, Hooded", "lantern-hooded"),
        ("pocao de cura", "potion-of-healing-common"),
        ("Potion of Healing (Greater)", "potion-of-healing-greater"),
        ("Rations (1 day)", "rations-1-day"),
        ("Thieves’ Tools", "thieves-tools"),
        ("+2 Dagger", "weapon-2 dagger"),
        ("Cota de Malha +1", "armor-1 chain-mail"),
        ("Pergaminho de Bola de Fogo", "spell-scroll-3rd"),
        ("Maça", "mace"),
        ("Maçã", "homebrew"),
        ("Dagger of Dawn", "homebrew"),
        ("Scroll of Pedigree", "homebrew"),
        ("Ring of Protection (Cursed)", "homebrew"),
        ("Ring of Protection +2", "homebrew"),
        ("Ring of Protection (+2)", "homebrew"),
    ] {
        assert_eq!(imported_ids(item("loot", name, json!({}))), id, "{name}");
    }
}

#[test]
fn the_statistics_in_the_file_decide_whether_a_name_matches() {
    let weapon =
        |name, dice, base| item("weapon", name, json!({"baseItem": base, "damage": {"parts": [[dice, "slashing"]]}}));
    assert_eq!(imported_ids(weapon("Longsword", "1d8 + @mod", "")), "longsword");
    assert_eq!(imported_ids(weapon("Longsword", "2d8 + @mod", "")), "homebrew");
    assert_eq!(imported_ids(weapon("Flame Tongue Greatsword", "2d6", "greatsword")), "flame-tongue greatsword");
    let mut enchanted = weapon("Scimitar", "1d6", "scimitar");
    let changes = json!([{"key": "name", "mode": 5, "value": "{}, +1"}, {"key": "system.magicalBonus", "value": "1"}]);
    enchanted["effects"] = json!([{"type": "enchantment", "changes": changes}]);
    assert_eq!(imported_ids(enchanted), "weapon-1 scimitar");
}

#[test]
fn an_equipment_pack_is_unpacked() {
    let hero = import(&actor("Fighter", 1, json!([item("backpack", "Explorer's Pack", json!({}))]))).result.hero;
    assert!(hero.items.values().any(|it| it.entry.id == "torch" && it.quantity == 10));
}

#[test]
fn a_name_that_the_pack_uses_for_something_else_is_homebrew() {
    let feat = |name, kind| item("feat", name, json!({"type": {"value": kind}}));
    let fixture = import(&actor(
        "Cleric",
        8,
        json!([
            item("race", "Lightfoot Halfling", json!({})),
            item("subclass", "Storm Domain", json!({})),
            feat("Lucky", "feat"),
            feat("Evil Eye", "feat"),
            feat("Divine Strike", "class"),
            feat("Channel Divinity: Turn Undead", "class"),
            feat("Channel Divinity: Thunderclap", "class"),
            item("spell", "Fireball", json!({"level": 1})),
        ]),
    ));
    let expected = ["Storm Domain", "Lucky", "Evil Eye", "Divine Strike", "Channel Divinity: Thunderclap", "Fireball"];
    assert_eq!(fixture.homebrew_names(), expected);
}

#[test]
fn a_dragon_colour_fills_the_right_choice() {
    let fixture = import(&actor(
        "Feiticeiro",
        3,
        json!([
            item("race", "Draconato Branco", json!({})),
            item("subclass", "Linhagem Dracônica", json!({})),
            item("feat", "Dragon Ancestor: Red", json!({})),
            item("feat", "Metamagic: Twinned Spell", json!({})),
        ]),
    ));
    assert_eq!(fixture.picks("feature:draconic-ancestry/ancestry"), ["White Dragon"]);
    assert_eq!(fixture.picks("feature:dragon-ancestor/ancestor"), ["Red Dragon"]);
    assert_eq!(fixture.picks("feature:metamagic-1/metamagic"), ["Twinned Spell"]);
    assert_eq!(fixture.homebrew_names(), [""; 0]);
}
