use serde_json::{Value, json};

use crate::table::{actor, import, item};

/// The ids that an item of a fighter's becomes: its entry's, and its base's if that is not the usual.
fn gear(item: Value) -> String {
    let hero = import(&actor("Fighter", 1, json!([item]))).it.hero;
    let item = hero.items.values().next().unwrap();
    let ids = [&item.entry].into_iter().chain(&item.base).map(|it| if it.is_homebrew() { "homebrew" } else { &it.id });
    ids.collect::<Vec<_>>().join(" ")
}

#[test]
fn items_match_in_either_language_and_never_by_likeness() {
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
        assert_eq!(gear(item("loot", name, json!({}))), id, "{name}");
    }
}

#[test]
fn the_file_s_own_figures_decide_between_names() {
    let weapon =
        |name, dice, base| item("weapon", name, json!({"baseItem": base, "damage": {"parts": [[dice, "slashing"]]}}));
    assert_eq!(gear(weapon("Longsword", "1d8 + @mod", "")), "longsword");
    assert_eq!(gear(weapon("Longsword", "2d8 + @mod", "")), "homebrew");
    assert_eq!(gear(weapon("Flame Tongue Greatsword", "2d6", "greatsword")), "flame-tongue greatsword");
    let mut enchanted = weapon("Scimitar", "1d6", "scimitar");
    let changes = json!([{"key": "name", "mode": 5, "value": "{}, +1"}, {"key": "system.magicalBonus", "value": "1"}]);
    enchanted["effects"] = json!([{"type": "enchantment", "changes": changes}]);
    assert_eq!(gear(enchanted), "weapon-1 scimitar");
}

#[test]
fn a_pack_is_unpacked() {
    let hero = import(&actor("Fighter", 1, json!([item("backpack", "Explorer's Pack", json!({}))]))).it.hero;
    assert!(hero.items.values().any(|it| it.entry.id == "torch" && it.quantity == 10));
}

#[test]
fn a_name_that_we_use_for_something_else_is_homebrew() {
    let feat = |name, kind| item("feat", name, json!({"type": {"value": kind}}));
    let table = import(&actor(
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
    assert_eq!(table.brewed(), expected);
}

#[test]
fn a_dragon_s_colour_goes_to_the_right_choice() {
    let table = import(&actor(
        "Feiticeiro",
        3,
        json!([
            item("race", "Draconato Branco", json!({})),
            item("subclass", "Linhagem Dracônica", json!({})),
            item("feat", "Dragon Ancestor: Red", json!({})),
            item("feat", "Metamagic: Twinned Spell", json!({})),
        ]),
    ));
    assert_eq!(table.picks("feature:draconic-ancestry/ancestry"), ["White Dragon"]);
    assert_eq!(table.picks("feature:dragon-ancestor/ancestor"), ["Red Dragon"]);
    assert_eq!(table.picks("feature:metamagic-1/metamagic"), ["Twinned Spell"]);
    assert_eq!(table.brewed(), [""; 0]);
}
