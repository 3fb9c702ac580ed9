use serde_json::json;
use taverna_api::{
    files::FileError,
    journal::{Day, PageKind, Section},
    report::ImportRemark,
};
use taverna_content::{
    Target,
    stats::{Scores, Skill},
};

use crate::fixture::{companion_file, entry, import, read};

#[test]
fn a_backup_keeps_the_figures_that_its_app_showed() {
    let fixture = import(&companion_file());
    // The background's +2 and +1 are added. They make this a hero of 2024, whose level of exhaustion takes 2 from each
    // d20 roll. The hit points are 8 + 6 + 8 + 5.
    fixture.assert_figures(json!({
        "score.int": 18, "score.con": 14, "score.dex": 14, "hp.max": 27, "ac": 13, "skill.arcana": 6 - 2,
        "skill.investigation": 6 - 2, "skill.stealth": 4 - 2, "save.int": 6 - 2, "spell.dc.wizard": 14,
        "attack.quarterstaff": 1 - 2,
    }));
    let (hero, report) = (&fixture.result.hero, &fixture.result.report);
    assert_eq!(hero.scores, Scores([8, 14, 13, 14, 12, 10]));
    assert_eq!(hero.levels.iter().map(|it| it.face).collect::<Vec<_>>(), [None, None, Some(6), Some(3)]);
    assert_eq!(fixture.homebrew_names(), ["Chuva de Espinhos", "Broche de Musgo"]);
    assert_eq!(report.remarks[..2], [ImportRemark::ScoresAsShown, ImportRemark::OriginBonuses]);
    assert!(report.remarks.contains(&ImportRemark::PreparedGuessed));
    assert_eq!(fixture.differences(), []);
    assert!(fixture.open_choices().contains(&"class:wizard/subclass"));

    assert_eq!((fixture.sheet.hit_points.current, fixture.sheet.magic.slots[0].left, hero.inspiration), (20, 1, 2));
    // One of the three spells of level 1 is the sage's, from Magic Initiate.
    assert_eq!((hero.coins.gp, hero.coins.cp, hero.prepared[&entry("class:wizard")].len()), (15, 8, 2));
    assert_eq!(hero.states.keys().map(|it| &it.entry.id[..]).collect::<Vec<_>>(), ["exhaustion", "prone"]);
    assert!(hero.items.values().any(|it| it.entry.id == "torch" && it.quantity == 5));
    assert!(hero.items.values().any(|it| it.note == "Era do avô."));
    fixture.level_up().assert_figures(json!({"score.int": 18, "hp.max": 33, "ac": 13, "slots": [4, 3, 2]}));
}

#[test]
fn a_backup_without_a_backgrounds_increases_is_of_2014() {
    let mut file = companion_file();
    file["snapshot"]["__legacy"]["originBonuses"] = json!({});
    let fixture = import(&file);
    // The elf's +2 is assumed to be in the typed score.
    fixture.assert_figures(json!({"score.dex": 14, "score.int": 16, "skill.arcana": 5, "skill.perception": 1}));
    assert_eq!(fixture.homebrew("Elfo da Floresta").race().unwrap().parent, Some(entry("race:elf")));
    // The stated hit points count on a Constitution of 14, and dnd-companion does not apply Keen Senses.
    assert_eq!(fixture.differences(), [(Target::HitPoints, 27, 27 - 4), (Target::Skill(Skill::Perception), 1, 3)]);
}

#[test]
fn the_journal_comes_oldest_first() {
    let journal = import(&companion_file()).result.journal;
    let headers: Vec<_> = journal.iter().map(|it| (it.kind, &it.title[..], it.day)).collect();
    let session = PageKind::Session;
    assert_eq!(headers, [(session, "A partida", Day::new(2026, 1, 27)), (session, "A ponte", Day::new(2026, 2, 3))]);
    assert_eq!(journal[0].section(Section::Summary), "Saímos cedo.");
    let sections = [Section::Summary, Section::Npcs, Section::Quests, Section::Notes].map(|it| journal[1].section(it));
    assert_eq!(sections, ["A ponte caiu.", "Um pedreiro aflito.", "Achar outra travessia.", "O rio sobe à noite."]);
}

#[test]
fn a_session_with_a_date_and_no_text_is_still_a_page() {
    let mut file = companion_file();
    file["snapshot"]["journal"]["sessions"] = json!([{"title": "O baile", "date": "10/02/2026"}, {}]);
    let headers: Vec<_> = import(&file).result.journal.into_iter().map(|it| (it.title, it.day)).collect();
    assert_eq!(headers, [("O baile".to_owned(), Day::new(2026, 2, 10))]);
}

#[test]
fn a_title_alone_or_a_date_alone_keeps_a_session() {
    let mut file = companion_file();
    file["snapshot"]["journal"]["sessions"] = json!([{"title": " "}, {"title": "O baile"}, {"date": "10/02/2026"}]);
    let headers: Vec<_> = import(&file).result.journal.into_iter().map(|it| (it.title, it.day)).collect();
    assert_eq!(headers, [("Session 1".to_owned(), Day::new(2026, 2, 10)), ("O baile".to_owned(), None)]);
}

#[test]
fn a_half_caster_keeps_the_slots_of_the_full_caster_table() {
    let mut file = companion_file();
    file["snapshot"]["form"]["pclasse"] = json!("Paladino");
    file["snapshot"]["state"]["slotState"] = json!({"0": 3, "1": 3});
    let fixture = import(&file);
    assert_eq!((fixture.sheet.magic.slots[0].left, fixture.sheet.magic.slots[0].max.total()), (3, 4));
    assert!(fixture.differences().ends_with(&[(Target::Slots(1), 4, 3), (Target::Slots(2), 3, 0)]));
}

#[test]
fn a_cloud_save_and_a_bare_snapshot_import_like_a_full_backup() {
    let (from_backup, snapshot) = (read(&companion_file()), &companion_file()["snapshot"]);
    assert!(from_backup.is_ok());
    assert_eq!(read(snapshot), from_backup);
    assert_eq!(read(&json!({"name": "Zeca", "summary": "", "data": snapshot})), from_backup);
}

#[test]
fn no_password_or_token_is_imported() {
    let mut file = companion_file();
    assert_eq!(file.to_string().matches("segredo").count(), 4);
    assert!(!format!("{:?}", read(&file).unwrap()).contains("segredo"));
    file["snapshot"]["form"]["pclasse"] = json!("");
    assert_eq!(read(&file), Err(FileError::Damaged { detail: "snapshot.form.pclasse".to_owned() }));
}
