use serde_json::{Value, json};
use taverna_api::paper::PaperSheet;
use taverna_import::read_paper;

use crate::fixture::{ImportFixture, PACK, english};

/// Imports a human with 14 in every score.
fn import(class: &Value, lists: Value) -> ImportFixture {
    let scores: Value = ["str", "dex", "con", "int", "wis", "cha"].map(|it| (it, "14")).into_iter().collect();
    let mut fields = lists;
    (fields["name"], fields["race"], fields["scores"], fields["classes"]) =
        (json!("A"), json!({"known": "race:human"}), scores, json!([class]));
    ImportFixture::new(read_paper(&PACK, &serde_json::from_value::<PaperSheet>(fields).unwrap(), &english()).unwrap())
}

fn class(id: &str, levels: u8, subclass: Option<&str>) -> Value {
    json!({"class": {"known": format!("class:{id}")}, "subclass": subclass.map(|it| json!({"own": it})), "levels": levels, "hit_die": 8})
}

fn castable(fixture: &ImportFixture) -> Vec<&str> {
    let spells = fixture.sheet.magic.spells.iter().filter(|it| it.ways.slot || it.level == 0);
    let mut names: Vec<_> = spells.map(|it| &*it.entry.name.en).collect();
    names.sort_unstable();
    names
}

#[test]
fn a_subclass_of_ones_own_casts_the_listed_spells() {
    let spells = "Truques: Raio de Fogo, Luz\n1º nível: Sono, Escudo Arcano\nNível 2\nLâmina de Sal";
    let fixture = import(&class("fighter", 7, Some("Cavaleiro Arcano")), json!({"spells": spells}));
    fixture.assert_figures(json!({"slots": [4, 2], "spell.dc.fighter": 13}));
    assert_eq!(castable(&fixture), ["Fire Bolt", "Light", "Lâmina de Sal", "Shield", "Sleep"]);
    assert_eq!(fixture.homebrew("Lâmina de Sal").spell().unwrap().level, 2);
}

#[test]
fn a_cleric_with_her_own_domain_loses_no_spell() {
    let spells = "Bless, Bane, Command, Cure Wounds, Healing Word, Sanctuary";
    let fixture =
        import(&class("cleric", 1, Some("Domínio do Mar")), json!({"spells": spells, "always_prepared": "Fog Cloud"}));
    assert_eq!(
        castable(&fixture),
        ["Bane", "Bless", "Command", "Cure Wounds", "Fog Cloud", "Healing Word", "Sanctuary"]
    );
}

#[test]
fn an_unknown_feat_takes_the_improvement_and_a_carried_shield_changes_nothing() {
    let lists = json!({"feats": "Sentinela", "items": "Cota de malha\nEscudo\nMontante", "figures": {"ac": "16"}});
    let fixture = import(&class("fighter", 4, None), lists);
    assert_eq!(fixture.picks("class:fighter/improvement-4"), ["Sentinela"]);
    assert_eq!((fixture.differences(), fixture.result.hero.scores.0), (vec![], [13; 6]));
}

#[test]
fn other_translations_are_known_and_a_near_miss_is_only_offered() {
    let lists = json!({
        "spells": "Raio Místico\nMarca do Predador\nContramágica\nBola de Fgo",
        "features": "Explosão Agonizante",
        "items": "Símbolo sagrado\nFoco arcano",
        "spell_levels": {"Bola de Fgo": 3},
    });
    let fixture = import(&class("warlock", 5, None), lists);
    assert_eq!(fixture.homebrew_names(), ["Bola de Fgo"]);
    assert_eq!(fixture.homebrew("Bola de Fgo").spell().unwrap().level, 3);
    let report = &fixture.result.report;
    assert_eq!(
        report.near_misses.iter().map(|it| (&it.written[..], &*it.meant.name.en)).collect::<Vec<_>>(),
        [("Bola de Fgo", "Fireball")]
    );
    assert_eq!(report.spells_without_level, ["Bola de Fgo"]);
}

#[test]
fn a_near_miss_leaves_a_magic_bonus_out_of_what_it_corrects() {
    let report = import(&class("rogue", 1, None), json!({"items": "Sortsword +1\n+2 Longswrd"})).result.report;
    assert_eq!(
        report.near_misses.iter().map(|it| (&it.written[..], &*it.meant.name.en)).collect::<Vec<_>>(),
        [("Sortsword", "Shortsword"), ("Longswrd", "Longsword")]
    );
}
