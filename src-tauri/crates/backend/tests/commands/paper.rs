//! Creating a hero from a paper character sheet.

use serde_json::json;
use taverna_api::{
    Error,
    action::{Action, GainMethod},
    figure::Source,
    forge::{FieldError, ListHomebrew},
    hero::{ActOnHero, GetHero, Intent},
    paper::{GetPaper, PaperPreview, PaperSheet, SavePaper, TryPaper},
    report::Mismatch,
    roster::ListHeroes,
    sheet::{Problem, Sheet},
};
use taverna_content::{
    Target,
    language::Language,
    stats::{Place, Skill},
};

use crate::{
    accounts::sign_up,
    app::{App, new_id},
};

/// Returns the paper sheet of a hill dwarf who is a fighter 4 and a cleric 3. The rules give 10 + 3 × 6 + 3 × 5 hit
/// points, and 4 more a level for CON 16 and the dwarf's toughness, so 71. Chain mail, a shield and Defense give AC 19.
fn paper_sheet() -> PaperSheet {
    let fields = json!({
        "name": "Dagna Martelo", "race": {"known": "race:hill-dwarf"}, "background": {"own": "Ferreira"},
        "classes": [
            {
                "class": {"known": "class:fighter"},
                "subclass": {"known": "subclass:champion"},
                "levels": 4,
                "hit_die": 8,
            },
            {"class": {"known": "class:cleric"}, "subclass": null, "levels": 3, "hit_die": 8},
        ],
        "scores": {"str": "18", "dex": " 10", "con": "16", "int": "8", "wis": "14", "cha": "+12"},
        "figures": {"hit-points": "75", "ac": "19"}, "xp": "25.300", "coins": {"gp": "1.200"},
        "skills": {"athletics": "proficient", "stealth": "expert"},
        "items": "Equipamento:\r\n- Cota de malha\r\n• SHIELD\r\n1. Espada longa +1\r\n2 poções de cura\r\nTocha x3, corda do vovô.",
        "spells": "Cure Wounds (1º)\nchama sagrada", "features": "Defesa",
        "proficiencies": "Élfico; Thieves' tools; Arcanismo",
    });
    serde_json::from_value(fields).unwrap()
}

fn preview(app: &App, paper: PaperSheet) -> PaperPreview {
    app.call(TryPaper { paper, language: Language::Portuguese }).unwrap()
}

fn save_request(paper: PaperSheet) -> SavePaper {
    SavePaper { id: new_id(), paper, language: Language::Portuguese }
}

fn items(sheet: &Sheet, place: Place) -> Vec<String> {
    let items = &sheet.inventory.containers[place as usize].items;
    items.iter().map(|it| format!("{} {}", it.quantity, it.entry.name.pt)).collect()
}

#[test]
fn the_hero_has_the_papers_figures_and_lists() {
    let app = App::new();
    let hero = app.call(save_request(paper_sheet())).unwrap();
    let sheet = app.call(GetHero { hero }).unwrap().sheet;
    assert_eq!(sheet.abilities.iter().map(|it| it.score.total()).collect::<Vec<_>>(), [18, 10, 16, 8, 14, 12]);
    assert_eq!((sheet.hit_points.current, sheet.armor_class.total(), sheet.attacks[0].hit.total()), (75, 19, 8));
    assert_eq!((sheet.experience.points, sheet.inventory.coins.gp), (Some(25_300), 1200));
    let bonus = |skill: Skill| sheet.skills[skill as usize].bonus.total();
    assert_eq!([Skill::Athletics, Skill::Stealth, Skill::Arcana, Skill::Religion].map(bonus), [7, 6, 2, -1]);
    assert_eq!(items(&sheet, Place::Equipped).len(), 3);
    assert_eq!(items(&sheet, Place::Backpack), ["2 Poção de Cura", "3 Tocha", "1 corda do vovô"]);
    assert_eq!(
        sheet.magic.spells.iter().map(|it| &*it.entry.id.id).collect::<Vec<_>>(),
        ["sacred-flame", "cure-wounds"]
    );
    assert!(
        sheet.languages.iter().any(|it| it.id.id == "elvish")
            && sheet.tools.iter().any(|it| it.tool.id.id == "thieves-tools")
    );
    assert!(sheet.problems.iter().all(|it| matches!(it, Problem::OpenChoice { .. })), "{:?}", sheet.problems);
    assert!(
        sheet
            .problems
            .iter()
            .any(|it| matches!(it, Problem::OpenChoice { choice, .. } if choice.0 == "class:cleric/subclass"))
    );
    assert_eq!(app.call(ListHomebrew {}).unwrap().len(), 2);
}

#[test]
fn a_difference_is_a_named_term_that_survives_levelling() {
    let app = App::new();
    let (_, report) = preview(&app, paper_sheet()).hero.unwrap();
    assert_eq!(report.differences, [Mismatch { target: Target::HitPoints, theirs: 75, ours: 71 }]);
    let hero = app.call(save_request(paper_sheet())).unwrap();
    let level = Action::LevelUp { class: "class:cleric".parse().unwrap(), hit_points: GainMethod::Fixed };
    let max = app.call(ActOnHero { id: new_id(), hero, intent: Intent::Do(level) }).unwrap().view.sheet.hit_points.max;
    let paper_term =
        max.terms().iter().find(|it| matches!(&it.source, Source::Entry(name) if name.pt == "Ficha de papel"));
    assert_eq!((max.total(), paper_term.map(|it| it.value)), (75 + 5 + 4, Some(4)));
}

#[test]
fn each_invalid_field_is_reported_and_nothing_is_saved() {
    let (app, mut paper) = (App::new(), paper_sheet());
    (paper.race, paper.xp, paper.classes[1].levels) = (None, "muito".into(), 17);
    paper.scores.insert(taverna_content::stats::Ability::Dex, "31".into());
    paper.spells = "a\n".repeat(301);
    let errors: Vec<_> = preview(&app, paper.clone()).mistakes.into_iter().map(|it| (it.field, it.why)).collect();
    let expected = [
        ("race", FieldError::Missing),
        ("classes", FieldError::TooMany(20)),
        ("scores.dex", FieldError::OutOfRange),
        ("xp", FieldError::OutOfRange),
        ("spells", FieldError::TooMany(300)),
    ];
    assert_eq!(errors, expected.map(|(field, why)| (field.to_owned(), why)));
    assert_eq!(app.call(save_request(paper)), Err(Error::DraftUnfinished));
    assert!(
        app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes.is_empty()
            && app.call(ListHomebrew {}).unwrap().is_empty()
    );
}

#[test]
fn the_paper_draft_is_kept_for_its_account_until_it_is_saved_once() {
    let app = App::new();
    preview(&app, paper_sheet());
    assert_eq!(app.call(GetPaper {}), Ok(paper_sheet()));
    let request = save_request(paper_sheet());
    assert_eq!(app.call(request.clone()), app.call(request));
    assert_eq!(
        (app.call(GetPaper {}), app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes.len()),
        (Ok(PaperSheet::default()), 1)
    );
    preview(&app, paper_sheet());
    sign_up(&app, "ana@example.com", false);
    assert_eq!(app.call(GetPaper {}), Ok(PaperSheet::default()));
}
