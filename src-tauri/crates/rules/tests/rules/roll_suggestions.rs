//! Tests "O que eu rolo?" (what do I roll?) for a given hero. Each case supplies the generic tests that the `Suggester`
//! would find for its phrase.

use taverna_api::action::{Action, Payment, Slot};
use taverna_content::{Pick, stats::Place};
use taverna_rules::catalogue::suggest;

use crate::test_hero::{PACK, TestHero, barbarian, cast_action, damage_action, entry, fighter, new_hero};

fn suggested_ids(hero: &TestHero, phrase: &str, generic_tests: &[&str]) -> Vec<String> {
    suggest(&PACK, &hero.stored, phrase, generic_tests).into_iter().map(|it| it.id).collect()
}

fn mage() -> TestHero {
    let mut hero = new_hero("human", "wizard", [10, 13, 13, 15, 10, 10]).add_levels("wizard", 2);
    hero.stored.granted.push(Pick::Entry(entry("spell:fire-bolt")));
    ["blur", "shield"].into_iter().for_each(|id| hero.act(Action::Scribe { spell: entry(&format!("spell:{id}")) }));
    hero.with_prepared("wizard", &["blur", "shield"]).with_equipped(&["dagger"]).with_packed(&["crossbow-light"])
}

#[test]
fn a_weapon_a_spell_or_a_power_is_found_by_its_name_or_its_kind() {
    for (hero, phrase, first) in [
        (mage(), "raio de fogo no trol", "spell.fire-bolt"),
        (mage(), "I cast FIRE BOLT", "spell.fire-bolt"),
        (mage(), "ataco com um truque", "spell.fire-bolt"),
        (mage(), "ataco com a adaga", "attack.dagger"),
        (mage(), "atiro no goblin", "attack.crossbow-light"),
        (mage(), "dou um soco nele", "attack.unarmed"),
        (fighter().with_equipped(&["longsword", "handaxe"]), "ataco com a machadinha", "attack.handaxe"),
        (fighter().with_equipped(&["dagger", "longsword"]), "I swing my sword", "attack.longsword"),
        (fighter(), "uso second wind", "power.second-wind"),
        (fighter(), "recupero o folego", "power.second-wind"),
        (mage(), "ataco com magia", "spell.fire-bolt"),
        // A common word, or a word that describes the target, matches no weapon, spell or power.
        (mage(), "ataco o elemental de fogo", "attack"),
        (mage(), "golpeio de leve", "attack"),
        (barbarian().add_levels("barbarian", 2), "faço um ataque", "attack"),
    ] {
        assert_eq!(suggested_ids(&hero, phrase, &["attack"])[0], first, "{phrase}");
    }
    assert_eq!(suggested_ids(&mage(), "raio de fogo no trol", &["deception"]), ["spell.fire-bolt"]);
    assert_eq!(suggested_ids(&mage(), "ataco a besta", &["attack"]), ["attack.crossbow-light", "attack"]);
    assert_eq!(suggested_ids(&mage(), "desvio do raio de fogo", &["save.dex"])[0], "save.dex");
    assert_eq!(suggested_ids(&mage(), "resistir ao dedo da morte", &["save.con"]), ["save.con"]);
    let rogue = new_hero("human", "rogue", [10; 6]).with_equipped(&["rapier"]);
    assert_eq!(
        suggested_ids(&rogue, "ataque furtivo com a rapieira", &["attack"]),
        ["power.sneak-attack", "attack.rapier"]
    );
    let cleric = new_hero("human", "cleric", [10; 6]).with_prepared("cleric", &["healing-word"]);
    assert_eq!(suggested_ids(&cleric, "curo o guerreiro", &["medicine"]), ["medicine", "spell.healing-word"]);
    // An ordinary word that is also a spell's name does not put the spell first.
    assert_eq!(suggested_ids(&mage(), "empurro com o escudo", &["athletics"])[0], "athletics");
    let carried = suggest(&PACK, &mage().stored, "besta", &[]).remove(0);
    assert_eq!((carried.bonus.total(), carried.action), (4, mage().move_action("crossbow-light", Place::Equipped)));
}

#[test]
fn death_saves_and_a_pending_concentration_save_are_suggested() {
    let mut hero = mage();
    assert_eq!(suggested_ids(&hero, "teste contra a morte", &[]), ["death-save"]);
    hero.act(cast_action("blur", Payment::Slot(Slot::Level(2))));
    assert_eq!(suggested_ids(&hero, "e agora?", &[]), [""; 0]);
    hero.act(damage_action(3, None));
    assert_eq!(suggested_ids(&hero, "e agora?", &[]), ["concentration"]);
    assert_eq!(suggested_ids(&hero, "mantenho a concentração?", &["save.con"])[0], "concentration");
    hero.act(damage_action(17, None));
    assert_eq!(suggested_ids(&hero, "o que eu rolo?", &["insight"])[0], "death-save");
}
