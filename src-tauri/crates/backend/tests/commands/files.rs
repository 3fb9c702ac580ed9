use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::Value;
use taverna_api::{
    action::{Action, Test},
    creator::{DraftKind, Edit, EditDraft, FinishDraft, GetDraft},
    files::{ExportKind, ImportDecision, ImportStatus, PaperSize, SaveFile, SaveImport, SaveOutcome},
    forge::{HomebrewAction, ListHomebrew, ManageHomebrew, OpenRecipe, Recipe, SaveRecipe, TryRecipe},
    hero::{HeroView, Intent},
    ids::HeroId,
    journal::{BinPage, Day, ListPages, PageKind, Relation, Section},
    persona::GetPortrait,
    preferences::Units,
    roster::{BinHero, ListHeroes},
};
use taverna_content::{EntryKind, language::Language};

use crate::{
    accounts::sign_up,
    app::{App, damage, new_id},
    forge::{create_hero_wearing, save_ac_charm, with_ac_bonus},
    journal, portraits,
};

/// Creates a fighter with AC 19 from a homebrew charm, 7 of 12 hit points, a portrait, a roll, a journal and an undone
/// step.
pub fn create_played_hero(app: &App) -> (HeroId, Recipe) {
    let charm = save_ac_charm(app);
    let hero = create_hero_wearing(app, &charm.id);
    let draft_kind = DraftKind::Revision(hero);
    app.call(EditDraft { of: draft_kind, edit: Edit::Portrait { portrait: Some(portraits::add_sample(app)) } })
        .unwrap();
    app.call(FinishDraft { id: new_id(), of: draft_kind }).unwrap();
    app.load_dice(&[17]);
    for intent in [Intent::Do(Action::Roll { test: Test::Initiative, edge: None }), damage(5), damage(2), Intent::Undo]
    {
        app.act(hero, intent).unwrap();
    }
    let session =
        journal::write(app, hero, PageKind::Session, "007", Section::Summary, "@Inês disse: \"olá\" \\ 🐉\r\n12");
    let ines = journal::write(app, hero, PageKind::Npc, "Inês", Section::Notes, "42");
    journal::change(app, hero, session, |page| page.day = Day::new(2026, 12, 25));
    journal::change(app, hero, ines, |page| page.relations.push(Relation { how: "citada em".into(), to: session }));
    let page = journal::write(app, hero, PageKind::Note, "Rascunho", Section::Notes, "");
    app.call(BinPage { hero, page, binned: true }).unwrap();
    (hero, charm)
}

/// Returns everything that a player can see of a hero, except for its ids and revisions.
pub fn visible_state(app: &App, hero: HeroId) -> impl PartialEq + std::fmt::Debug + use<> {
    let HeroView { mut sheet, history, rolls, .. } = app.view(hero);
    let portrait = sheet.identity.persona.portrait.take().map(|portrait| app.call(GetPortrait { portrait }).unwrap());
    let cards = app.call(ListPages { hero }).unwrap();
    let pages: Vec<_> = cards.iter().map(|card| journal::open(app, hero, card.id).page).collect();
    (sheet, history, rolls, portrait, cards, pages)
}

fn ac_and_hit_points(app: &App, hero: HeroId) -> (i32, i32) {
    let sheet = app.view(hero).sheet;
    (sheet.armor_class.total(), sheet.hit_points.current)
}

fn import_statuses(app: &App, file: &[u8]) -> Vec<ImportStatus> {
    let (_, review) = app.review_import(file).unwrap();
    review.heroes.iter().map(|it| it.standing).chain(review.homebrew.iter().map(|it| it.standing)).collect()
}

#[test]
fn a_hero_is_exported_without_loss_and_with_only_the_homebrew_it_uses() {
    let (source, target) = (App::new(), App::new());
    let ((hero, charm), _unused) = (create_played_hero(&source), save_ac_charm(&source));
    let file = source.export(ExportKind::Hero(hero));
    assert_eq!(import_statuses(&target, &file), [ImportStatus::New; 2]);
    assert_eq!(target.hero_names(), [""; 0]);

    assert_eq!(target.import(&file, &[], &[]), Ok(vec![hero]));
    assert_eq!(visible_state(&target, hero), visible_state(&source, hero));
    assert_eq!(target.call(ListHomebrew {}).unwrap().iter().map(|it| &it.entry.id).collect::<Vec<_>>(), [&charm.id]);
    assert!(target.export(ExportKind::Hero(hero)) == file);
    assert_eq!(journal::search(&target, hero, "ola").len(), 1);
    assert_eq!(ac_and_hit_points(&target, hero), (19, 7));
    target.act(hero, Intent::Redo).unwrap();
    assert_eq!(ac_and_hit_points(&target, hero), (19, 5));
    while target.act(hero, Intent::Undo).is_ok() {}
    assert_eq!(ac_and_hit_points(&target, hero), (18, 12));
}

#[test]
fn an_import_overwrites_only_when_told_to_and_then_keeps_what_it_replaced() {
    let app = App::new();
    let (hero, _) = create_played_hero(&app);
    let (file, exported) = (app.export(ExportKind::Hero(hero)), visible_state(&app, hero));
    assert_eq!((import_statuses(&app, &file), app.import(&file, &[], &[])), (vec![ImportStatus::Same; 2], Ok(vec![])));

    app.act(hero, damage(1)).unwrap();
    journal::write(&app, hero, PageKind::Note, "Depois", Section::Notes, "");
    let later = visible_state(&app, hero);
    assert_eq!(import_statuses(&app, &file), [ImportStatus::Changed, ImportStatus::Same]);
    assert_eq!(app.import(&file, &[ImportDecision::Skip], &[]), Ok(vec![]));
    let copy = app.import(&file, &[], &[]).unwrap()[0];
    assert_eq!([&visible_state(&app, copy), &visible_state(&app, hero)], [&exported, &later]);

    let revision = app.view(hero).revision;
    assert_eq!(app.import(&file, &[ImportDecision::Replace], &[]), Ok(vec![hero]));
    assert!(app.view(hero).revision > revision);
    assert_eq!(journal::search(&app, hero, "depois"), [""; 0]);
    let replaced = app.call(ListHeroes { ruleset: Default::default() }).unwrap().bin[0].id;
    app.call(BinHero { hero: replaced, binned: false }).unwrap();
    assert_eq!([visible_state(&app, hero), visible_state(&app, replaced)], [exported, later]);
}

#[test]
fn imported_homebrew_that_differs_is_added_or_replaces_ours_or_is_skipped() {
    for (decision, original_ac, copy_ac, entries) in
        [(ImportDecision::Add, 21, 19, 2), (ImportDecision::Replace, 19, 19, 1), (ImportDecision::Skip, 21, 21, 1)]
    {
        let app = App::new();
        let (hero, charm) = create_played_hero(&app);
        let file = app.export(ExportKind::Hero(hero));
        app.call(SaveRecipe { recipe: with_ac_bonus(charm, "3") }).unwrap();
        assert_eq!(import_statuses(&app, &file), [ImportStatus::Same, ImportStatus::Changed]);
        let copy = app.import(&file, &[ImportDecision::Add], &[decision]).unwrap()[0];
        assert_eq!(
            [ac_and_hit_points(&app, hero).0, ac_and_hit_points(&app, copy).0],
            [original_ac, copy_ac],
            "{decision}"
        );
        assert_eq!(app.call(ListHomebrew {}).unwrap().len(), entries);
        // The copy's history refers to the same homebrew entry as the copy itself does.
        while app.act(copy, Intent::Undo).is_ok() {}
        while app.act(copy, Intent::Redo).is_ok() {}
        assert_eq!(ac_and_hit_points(&app, copy), (copy_ac, 5));
    }
}

#[test]
fn another_account_of_the_device_gets_a_hero_of_its_own() {
    let app = App::new();
    let (hero, _) = create_played_hero(&app);
    let (file, original) = (app.export(ExportKind::Hero(hero)), visible_state(&app, hero));
    sign_up(&app, "beto@example.com", false);
    let copy = app.import(&file, &[ImportDecision::Replace], &[]).unwrap()[0];
    assert!(copy != hero && visible_state(&app, copy) == original);
    assert_eq!(import_statuses(&app, &file), [ImportStatus::Same; 2]);
    app.act(copy, damage(1)).unwrap();
    app.call(taverna_api::account::EnterAsGuest {}).unwrap();
    assert_eq!(visible_state(&app, hero), original);
}

#[test]
fn a_full_export_has_the_bin_and_the_drafts_and_a_pack_has_only_saved_homebrew() {
    let (source, target, pack_target) = (App::new(), App::new(), App::new());
    let (_, charm) = create_played_hero(&source);
    source.create_fighter("Caio");
    source.call(BinHero { hero: source.create_fighter("Dora"), binned: true }).unwrap();
    source.draft_fighter("Edu");
    let unsaved = with_ac_bonus(source.call(OpenRecipe::Blank(EntryKind::Feat)).unwrap(), "2");
    source.call(TryRecipe { recipe: unsaved.clone(), hero: None, keep: true }).unwrap();
    source.call(ManageHomebrew { entry: save_ac_charm(&source).id, how: HomebrewAction::Delete }).unwrap();

    let file = source.export(ExportKind::Everything);
    let request = SaveImport {
        declined: Vec::new(),
        import: target.review_import(&file).unwrap().0,
        heroes: vec![],
        homebrew: vec![],
        campaigns: vec![],
        keepsakes: vec![],
    };
    assert_eq!(target.call(request.clone()), target.call(request));
    assert_eq!(
        target.call(ListHeroes { ruleset: Default::default() }),
        source.call(ListHeroes { ruleset: Default::default() })
    );
    assert_eq!(target.call(ListHomebrew {}), source.call(ListHomebrew {}));
    assert_eq!(target.call(OpenRecipe::Edit(unsaved.id.clone())), Ok(unsaved));
    assert_eq!(
        target.call(GetDraft { ruleset: Default::default(), of: DraftKind::NewHero }).unwrap().sheet.identity.name,
        "Edu"
    );
    assert!(target.export(ExportKind::Everything) == file);

    let pack = source.export(ExportKind::Homebrew);
    assert_eq!(pack_target.import(&pack, &[], &[]), Ok(vec![]));
    pack_target.call(ManageHomebrew { entry: charm.id.clone(), how: HomebrewAction::Delete }).unwrap();
    pack_target.import(&pack, &[], &[]).unwrap();
    let homebrew = pack_target.call(ListHomebrew {}).unwrap();
    assert_eq!(homebrew.iter().map(|it| (&it.entry.id, it.deleted)).collect::<Vec<_>>(), [(&charm.id, false)]);
}

#[test]
fn a_file_is_named_after_its_hero_and_never_a_path() {
    let app = App::new();
    let hero = app.create_fighter("../Zé: o \"Grão\"/Mestre");
    let name = |what| match app.call(SaveFile { pack: None, what, language: Language::English }).unwrap() {
        SaveOutcome::Download { name, .. } => name,
        other => panic!("{other:?}"),
    };
    let pdf = ExportKind::Pdf { hero, paper: PaperSize::A4, units: Units::Metric };
    assert_eq!([ExportKind::Hero(hero), pdf].map(name), ["ze-o-grao-mestre-taverna.json", "ze-o-grao-mestre.pdf"]);
    assert!(app.export(pdf).starts_with(b"%PDF-"));
    let file: Value = serde_json::from_slice(&app.export(ExportKind::Hero(hero))).unwrap();
    assert_eq!((&file["app"], &file["format"]), (&"taverna".into(), &2.into()));
}

proptest! {
    #![proptest_config(Config {
        cases: 10,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn export_then_import_is_lossless(
        amounts in prop::collection::vec(-2..9, 0..8),
        title in "\\PC{0,40}",
        text in "(?s).{0,200}"
    ) {
        let (source, target) = (App::new(), App::new());
        let hero = source.create_fighter("Bruna");
        for amount in amounts {
            _ = source.act(hero, if amount > 0 { damage(amount) } else { Intent::Undo });
        }
        journal::write(&source, hero, PageKind::Quest, &title, Section::Treasure, &text);
        target.import(&source.export(ExportKind::Hero(hero)), &[], &[]).unwrap();
        prop_assert_eq!(visible_state(&target, hero), visible_state(&source, hero));
    }
}
