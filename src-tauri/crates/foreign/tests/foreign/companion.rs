use serde_json::json;
use taverna_api::{
    content::Target,
    files::FileFault,
    journal::{Day, PageKind, Section},
    report::Remark,
    stats::{Scores, Skill},
};

use crate::table::{companion, entry, import, read};

#[test]
fn a_backup_keeps_the_figures_that_its_app_showed() {
    let table = import(&companion());
    // The origin's +2 and +1 count, and the elf's +2 is taken to be in what was typed. Hit points: 8 + 6 + 8 + 5.
    table.check(json!({
        "score.int": 18, "score.con": 14, "score.dex": 14, "hp.max": 27, "ac": 13, "skill.arcana": 6,
        "skill.investigation": 6, "skill.stealth": 4, "save.int": 6, "spell.dc.wizard": 14, "attack.quarterstaff": 1,
    }));
    let (hero, report) = (&table.it.hero, &table.it.report);
    assert_eq!(hero.scores, Scores([8, 12, 14, 16, 12, 10]));
    assert_eq!(hero.levels.iter().map(|it| it.face).collect::<Vec<_>>(), [None, None, Some(6), Some(3)]);
    assert_eq!(table.brewed(), ["Elfo da Floresta", "Sábio", "Chuva de Espinhos", "Broche de Musgo"]);
    assert_eq!(table.homebrew("Elfo da Floresta").race().unwrap().parent, Some(entry("race:elf")));
    assert!(report.rules_2024);
    assert_eq!(report.remarks, [Remark::ScoresAsShown, Remark::OriginBonuses, Remark::PreparedGuessed]);
    // Keen Senses, which the app does not give.
    assert_eq!(table.differences(), [(Target::Skill(Skill::Perception), 1, 3)]);
    assert!(table.open().contains(&"class:wizard/subclass"));

    assert_eq!((table.sheet.hit_points.current, table.sheet.magic.slots[0].left, hero.inspiration), (20, 1, 2));
    assert_eq!((hero.coins.gp, hero.coins.cp, hero.prepared[&entry("class:wizard")].len()), (15, 8, 3));
    assert_eq!(hero.states.keys().map(|it| &it.id[..]).collect::<Vec<_>>(), ["exhaustion", "prone"]);
    assert!(hero.items.values().any(|it| it.entry.id == "torch" && it.quantity == 5));
    assert!(hero.items.values().any(|it| it.note == "Era do avô."));
    table.level_up().check(json!({"score.int": 18, "hp.max": 33, "ac": 13, "slots": [4, 3, 2]}));
}

#[test]
fn the_journal_comes_oldest_first() {
    let journal = import(&companion()).it.journal;
    let heads: Vec<_> = journal.iter().map(|it| (it.kind, &it.title[..], it.day)).collect();
    let session = PageKind::Session;
    assert_eq!(heads, [(session, "A partida", Day::new(2026, 1, 27)), (session, "A ponte", Day::new(2026, 2, 3))]);
    assert_eq!(journal[0].section(Section::Summary), "Saímos cedo.");
    let sections = [Section::Summary, Section::Npcs, Section::Quests, Section::Notes].map(|it| journal[1].section(it));
    assert_eq!(sections, ["A ponte caiu.", "Um pedreiro aflito.", "Achar outra travessia.", "O rio sobe à noite."]);
}

#[test]
fn a_session_with_a_date_and_no_text_is_still_a_page() {
    let mut file = companion();
    file["snapshot"]["journal"]["sessions"] = json!([{"title": "O baile", "date": "10/02/2026"}, {}]);
    let heads: Vec<_> = import(&file).it.journal.into_iter().map(|it| (it.title, it.day)).collect();
    assert_eq!(heads, [("O baile".to_owned(), Day::new(2026, 2, 10))]);
}

#[test]
fn a_title_alone_or_a_date_alone_keeps_a_session() {
    let mut file = companion();
    file["snapshot"]["journal"]["sessions"] = json!([{"title": " "}, {"title": "O baile"}, {"date": "10/02/2026"}]);
    let heads: Vec<_> = import(&file).it.journal.into_iter().map(|it| (it.title, it.day)).collect();
    assert_eq!(heads, [("Session 1".to_owned(), Day::new(2026, 2, 10)), ("O baile".to_owned(), None)]);
}

#[test]
fn a_half_caster_keeps_what_was_spent_of_the_full_table() {
    let mut file = companion();
    file["snapshot"]["form"]["pclasse"] = json!("Paladino");
    file["snapshot"]["state"]["slotState"] = json!({"0": 3, "1": 3});
    let table = import(&file);
    assert_eq!(table.sheet.magic.slots[0].left, 2);
    assert!(table.differences().ends_with(&[(Target::Slots(1), 4, 3), (Target::Slots(2), 3, 0)]));
}

#[test]
fn a_cloud_save_and_a_bare_snapshot_read_alike() {
    let (whole, snapshot) = (read(&companion()), &companion()["snapshot"]);
    assert!(whole.is_ok());
    assert_eq!(read(snapshot), whole);
    assert_eq!(read(&json!({"name": "Zeca", "summary": "", "data": snapshot})), whole);
}

#[test]
fn no_secret_gets_through() {
    let mut file = companion();
    assert_eq!(file.to_string().matches("segredo").count(), 4);
    assert!(!format!("{:?}", read(&file).unwrap()).contains("segredo"));
    file["snapshot"]["form"]["pclasse"] = json!("");
    assert_eq!(read(&file), Err(FileFault::Damaged { detail: "snapshot.form.pclasse".to_owned() }));
}
