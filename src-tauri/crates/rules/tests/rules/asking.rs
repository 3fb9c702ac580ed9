//! "O que eu rolo?" for one hero. The tests that suit a phrase for anyone are given here, as the sage would.

use taverna_api::{
    action::{Action, Payment, Slot},
    content::Pick,
    stats::Place,
};
use taverna_rules::catalogue::suggest;

use crate::table::{PACK, Seat, barbarian, blow, casting, entry, fighter, hero};

fn answers(seat: &Seat, phrase: &str, ids: &[&str]) -> Vec<String> {
    suggest(&PACK, &seat.hero, phrase, ids).into_iter().map(|it| it.id).collect()
}

fn mage() -> Seat {
    let mut seat = hero("human", "wizard", [10, 13, 13, 15, 10, 10]).levels("wizard", 2);
    seat.hero.granted.push(Pick::Entry(entry("spell:fire-bolt")));
    ["blur", "shield"].into_iter().for_each(|id| seat.act(Action::Scribe { spell: entry(&format!("spell:{id}")) }));
    seat.prepares("wizard", &["blur", "shield"]).equipped(&["dagger"]).packed(&["crossbow-light"])
}

#[test]
fn a_weapon_a_spell_or_a_power_is_found_by_its_name_or_its_kind() {
    for (seat, phrase, first) in [
        (mage(), "raio de fogo no trol", "spell.fire-bolt"),
        (mage(), "I cast FIRE BOLT", "spell.fire-bolt"),
        (mage(), "ataco com um truque", "spell.fire-bolt"),
        (mage(), "ataco com a adaga", "attack.dagger"),
        (mage(), "atiro no goblin", "attack.crossbow-light"),
        (mage(), "dou um soco nele", "attack.unarmed"),
        (fighter().equipped(&["longsword", "handaxe"]), "ataco com a machadinha", "attack.handaxe"),
        (fighter().equipped(&["dagger", "longsword"]), "I swing my sword", "attack.longsword"),
        (fighter(), "uso second wind", "power.second-wind"),
        (fighter(), "recupero o folego", "power.second-wind"),
        (mage(), "ataco com magia", "spell.fire-bolt"),
        // A common word, or one of the target's, names nothing.
        (mage(), "ataco o elemental de fogo", "attack"),
        (mage(), "golpeio de leve", "attack"),
        (barbarian().levels("barbarian", 2), "faço um ataque", "attack"),
    ] {
        assert_eq!(answers(&seat, phrase, &["attack"])[0], first, "{phrase}");
    }
    assert_eq!(answers(&mage(), "raio de fogo no trol", &["deception"]), ["spell.fire-bolt"]);
    assert_eq!(answers(&mage(), "ataco a besta", &["attack"]), ["attack.crossbow-light", "attack"]);
    assert_eq!(answers(&mage(), "desvio do raio de fogo", &["save.dex"])[0], "save.dex");
    assert_eq!(answers(&mage(), "resistir ao dedo da morte", &["save.con"]), ["save.con"]);
    let rogue = hero("human", "rogue", [10; 6]).equipped(&["rapier"]);
    assert_eq!(answers(&rogue, "ataque furtivo com a rapieira", &["attack"]), ["power.sneak-attack", "attack.rapier"]);
    let cleric = hero("human", "cleric", [10; 6]).prepares("cleric", &["healing-word"]);
    assert_eq!(answers(&cleric, "curo o guerreiro", &["medicine"]), ["medicine", "spell.healing-word"]);
    // A plain word that is also a spell's name does not put the spell first.
    assert_eq!(answers(&mage(), "empurro com o escudo", &["athletics"])[0], "athletics");
    let carried = suggest(&PACK, &mage().hero, "besta", &[]).remove(0);
    assert_eq!((carried.bonus.total, carried.action), (4, mage().moving("crossbow-light", Place::Equipped)));
}

#[test]
fn it_knows_death_saves_and_a_concentration_save_that_is_due() {
    let mut seat = mage();
    assert_eq!(answers(&seat, "teste contra a morte", &[]), ["death-save"]);
    seat.act(casting("blur", Payment::Slot(Slot::Level(2))));
    assert_eq!(answers(&seat, "e agora?", &[]), [""; 0]);
    seat.act(blow(3, None));
    assert_eq!(answers(&seat, "e agora?", &[]), ["concentration"]);
    assert_eq!(answers(&seat, "mantenho a concentração?", &["save.con"])[0], "concentration");
    seat.act(blow(17, None));
    assert_eq!(answers(&seat, "o que eu rolo?", &["insight"])[0], "death-save");
}
