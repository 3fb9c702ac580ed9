//! Prints ordinary heroes. The expected figures are worked out from the SRD.

use lopdf::decode_text_string;
use taverna_api::{action::Action, ids::CompanionId, sheet::LifeState};
use taverna_content::{CompanionBond, EntryKind, stats::Place};
use taverna_i18n::Words;
use taverna_rules::{apply, derive, hero::ActiveState};
use uuid::Uuid;

use crate::{
    heroes::{AMERICA, BRAZIL, PACK, create_hero, entry_ref, fighter, give_item, portrait, print, print_hero, wizard},
    reader::descendant_font,
};

#[test]
fn each_paper_has_its_size_and_each_page_its_footer() {
    for (setting, size, footer) in [(BRAZIL, (595.0, 842.0), "Página # de 2"), (AMERICA, (612.0, 792.0), "Page # of 2")]
    {
        let printed = print("fighter", &derive(&PACK, &fighter(setting.1)), None, setting);
        assert_eq!(printed.pages.len(), 2);
        for (number, page) in (1..).zip(&printed.pages) {
            assert_eq!((page.size.0.round(), page.size.1.round()), size);
            assert!(page.has("Isolda Ferrabrás") && page.has(&footer.replace('#', &number.to_string())));
        }
    }
}

#[test]
fn the_file_embeds_its_fonts_and_has_a_title_and_a_language() {
    let printed = print("embedding", &derive(&PACK, &fighter(BRAZIL.1)), Some(&portrait()), BRAZIL);
    let (document, first) = (&printed.document, printed.document.page_iter().next().unwrap());
    let mut names = Vec::new();
    for font in document.get_page_fonts(first).unwrap().into_values() {
        let descriptor = printed.lookup(descendant_font(document, font), "FontDescriptor").as_dict().unwrap();
        assert!(printed.lookup(descriptor, "FontFile2").as_stream().unwrap().content.len() > 1000);
        let name = String::from_utf8_lossy(printed.lookup(font, "BaseFont").as_name().unwrap());
        names.push(name.split_once('+').unwrap().1.to_owned());
    }
    names.sort();
    assert_eq!(names, ["Cinzel-Bold", "Inter-Regular", "Inter-SemiBold"]);
    let info = printed.lookup(&document.trailer, "Info").as_dict().unwrap();
    assert_eq!(decode_text_string(printed.lookup(info, "Title")).unwrap(), "Isolda Ferrabrás — ficha de personagem");
    assert_eq!(decode_text_string(printed.lookup(document.catalog().unwrap(), "Lang")).unwrap(), "pt-BR");
    assert_eq!(document.get_page_images(first).unwrap().len(), 1);
}

#[test]
fn a_fighter_has_her_figures_in_both_languages() {
    let mut hero = fighter(BRAZIL.1);
    hero.items.clear();
    hero.choices.retain(|id, _| !id.0.contains("fighting-style"));
    for id in ["chain-mail", "shield", "longsword"] {
        give_item(&mut hero, id, Place::Equipped, |_| {});
    }
    let sheet = derive(&PACK, &hero);
    print("figures", &sheet, None, BRAZIL).assert_has([
        "Guerreira 1",
        "Leal e Boa",
        "0 de 300",
        "FORÇA +3 16 DESTREZA −1 9 CONSTITUIÇÃO +2 14",
        "+5 Força −1 Destreza +4 Constituição",
        "+3 Adestrar Animais SAB",
        "−1 Furtividade DES · desv.",
        "CLASSE DE ARMADURA 18 INICIATIVA −1 DESLOCAMENTO 9 m PROFICIÊNCIA +2",
        "PV MÁXIMOS 12",
        "Espada longa +5 1d8+3 cortante 1,5 m",
        "Dados de vida 1d10",
        "de 120 kg",
    ]);
    let english = ["ARMOR CLASS 18", "30 ft", "Longsword +5 1d8+3 slashing 5 ft", "Second Wind", "Passive Insight 11"];
    print("figures", &sheet, None, AMERICA).assert_has(english);
}

#[test]
fn a_wizard_has_every_feature_item_and_spell_in_full() {
    // The DC is 8 + 6 + 5, plus 2 from the robe. The attack is 6 + 5, plus 2 each from the robe and the staff.
    let figures = [
        (BRAZIL, ["Maga (INT) CD das magias 21 · Ataque mágico +15", "CD 21 DES · 8d6", "OURO 1.245", "Platina: 40"]),
        (AMERICA, ["DC 21 · Spell attack +15", "DC 21 DEX · 8d6", "GOLD 1,245", "Platinum: 40"]),
    ];
    for (setting @ (_, language), figures) in figures {
        let hero = wizard(language);
        let sheet = derive(&PACK, &hero);
        let printed = print("wizard", &sheet, Some(&portrait()), setting);
        printed.assert_has(figures);
        printed.assert_has(hero.persona.personality.values());
        assert!(hero.persona.personality.len() == 4 && hero.scribed.len() > 150 && sheet.features.len() > 10);
        let features = sheet.features.iter().map(|it| &it.entry.id);
        for id in features.chain(&hero.scribed).chain(hero.items.values().map(|it| &it.entry)) {
            let entry = PACK.get(id).unwrap();
            let is_mundane = entry.item().is_some_and(|it| it.magic.is_none());
            printed.assert_has([entry.name.get(language), if is_mundane { "" } else { entry.text.get(language) }]);
        }
    }
}

#[test]
fn what_a_bag_holds_is_listed_under_it_and_indented() {
    let mut hero = fighter(AMERICA.1);
    hero.items.clear();
    let worn = give_item(&mut hero, "backpack", Place::Equipped, |_| {});
    let pouch = give_item(&mut hero, "pouch", Place::Backpack, |it| it.inside = Some(worn));
    give_item(&mut hero, "torch", Place::Backpack, |it| it.inside = Some(worn));
    give_item(&mut hero, "candle", Place::Backpack, |it| (it.inside, it.note) = (Some(pouch), "From the crypt".into()));
    let printed = print("bags", &derive(&PACK, &hero), None, AMERICA);
    printed.assert_has(["Candle 1 — From the crypt Torch 1 1 lb"]);
    let left = |name| printed.pages[1].runs.iter().find(|run| run.text == name).unwrap().left % 279.0;
    assert!(left("Candle") > left("Pouch") && left("Pouch") == left("Torch"));
}

#[test]
fn damage_conditions_and_spent_uses_are_printed() {
    let mut hero = create_hero("Bruna", "tiefling", "warlock", 5, AMERICA.1);
    (hero.damage, hero.life, hero.spent_pact_slots) = (999, LifeState::Dying { successes: 2, failures: 1 }, 1);
    hero.states.insert(entry_ref("condition:exhaustion").into(), ActiveState { level: 2, ..ActiveState::default() });
    let printed = print("dying", &derive(&PACK, &hero), None, AMERICA);
    printed.assert_has([
        "CURRENT HP 0",
        "Successes: 2 · Failures: 1",
        "Exhaustion · level 2",
        "Resistance: fire",
        "1 left",
    ]);
}

#[test]
fn every_class_at_the_top_level_fits_its_front_on_one_page() {
    for (class, setting) in PACK.of_kind(EntryKind::Class).zip([AMERICA, BRAZIL].into_iter().cycle()) {
        let hero = create_hero("Bruna", "hill-dwarf", &class.id, 20, setting.1);
        let printed = print(&format!("top-{}", class.id), &derive(&PACK, &hero), None, setting);
        assert!(["Personality", "Personalidade"].contains(&&*printed.pages[1].runs[0].text), "{}", class.id);
    }
}

#[test]
fn carried_weapons_versatile_damage_and_companions_are_printed() {
    let mut hero = fighter(AMERICA.1);
    give_item(&mut hero, "maul", Place::Backpack, |_| {});
    give_item(&mut hero, "whip", Place::Chest, |_| {});
    let wolf = Action::AddCompanion {
        id: CompanionId(Uuid::nil()),
        creature: entry_ref("creature:wolf"),
        bond: CompanionBond::Pet,
    };
    let hero = apply(&PACK, &hero, &wolf, &mut |_| 1).unwrap().hero;
    let printed = print_hero("companions", &hero, &Words::new(AMERICA.1));
    // With both hands on the longsword, Dueling adds nothing.
    printed.assert_has([
        "2d6+3 bludgeoning",
        "In the backpack",
        "1d10+3 slashing",
        "Companions",
        "Wolf: HP 11/11",
        "2d4+2",
    ]);
    assert!(!printed.pages[0].has("Whip"));
}
