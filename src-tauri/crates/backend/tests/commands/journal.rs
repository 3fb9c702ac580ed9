use taverna_api::{
    Error, Refusal,
    forge::{OpenRecipe, SaveRecipe},
    hero::Intent,
    ids::{HeroId, PageId},
    journal::{
        BinPage, Day, ListPages, OpenPage, Page, PageCard, PageKind, PageView, Relation, SavePage, SearchPages,
        Section, TakeLoot,
    },
};
use taverna_content::language::Language;
use uuid::Uuid;

use crate::app::{App, new_id};

pub fn write(app: &App, hero: HeroId, kind: PageKind, title: &str, section: Section, text: &str) -> PageId {
    let page = Page { kind, title: title.into(), sections: [(section, text.into())].into(), ..Page::default() };
    let id = PageId(Uuid::new_v4());
    assert_eq!(app.call(SavePage { hero, id, page, over: 0 }), Ok(1));
    id
}

pub fn open(app: &App, hero: HeroId, page: PageId) -> PageView {
    app.call(OpenPage { hero, page, language: Language::Portuguese }).unwrap()
}

pub fn change(app: &App, hero: HeroId, id: PageId, edit: impl FnOnce(&mut Page)) {
    let PageView { mut page, revision, .. } = open(app, hero, id);
    edit(&mut page);
    app.call(SavePage { hero, id, page, over: revision }).unwrap();
}

/// Formats each card as its title and its excerpt, with the marked words in brackets.
fn describe_cards(cards: &[PageCard]) -> Vec<String> {
    let describe = |card: &PageCard| {
        let spans = card.excerpt.iter().map(|it| if it.marked { format!("[{}]", it.text) } else { it.text.clone() });
        format!("{}: {}", card.title, spans.collect::<String>())
    };
    cards.iter().map(describe).collect()
}

pub fn search(app: &App, hero: HeroId, query: &str) -> Vec<String> {
    describe_cards(&app.call(SearchPages { hero, query: query.into() }).unwrap())
}

#[test]
fn a_search_ignores_accents_and_case_and_matches_prefixes() {
    let app = App::new();
    let (hero, other) = (app.create_fighter("Bruna"), app.create_fighter("Caio"));
    write(&app, hero, PageKind::Session, "Sessão 1", Section::Summary, "O Dragão\nfugiu com o coração.");
    write(&app, hero, PageKind::Npc, "Dragão Velho", Section::Notes, "Dorme.");
    write(&app, other, PageKind::Note, "Alheia", Section::Notes, "dragão");
    for query in ["dragao", "DRAGÃO", " drag ", "draga\u{303}o"] {
        let found = ["Dragão Velho: [Dragão] Velho", "Sessão 1: O [Dragão] fugiu com o coração."];
        assert_eq!(search(&app, hero, query), found, "{query}");
    }
    assert_eq!(search(&app, hero, "corac fug"), ["Sessão 1: O Dragão [fugiu] com o [coração]."]);
    assert_eq!(search(&app, hero, "ragao"), [""; 0]);
}

#[test]
fn quotes_and_operators_in_a_query_are_just_text() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    write(&app, hero, PageKind::Note, "A", Section::Notes, "Not the pé-de-cabra \u{1}<b>");
    write(&app, hero, PageKind::Note, "B", Section::Notes, "cabra");
    let titles = |query| search(&app, hero, query).iter().map(|it| it[..1].to_owned()).collect::<String>();
    for query in ["cabra NOT", "\"pe de", "pé-de-cabra*", "-(not)", "^not + {the}:", "not\0", "<b> not"] {
        assert_eq!(titles(query), "A", "{query}");
    }
    for query in ["cabra OR the", "title:cabra", "NEAR(not cabra)", "\"", "*", "'; DROP TABLE page; --", ""] {
        assert_eq!(titles(query), "", "{query}");
    }
    assert_eq!(search(&app, hero, "cabra not"), ["A: [Not] the pé-de-[cabra]  <b>"]);
    assert_eq!(app.call(SearchPages { hero, query: "a".repeat(201) }), Err(Error::TextTooLong { max: 200 }));
}

#[test]
fn a_page_shows_where_it_is_mentioned_and_who_is_related_even_after_a_rename() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let session = write(&app, hero, PageKind::Session, "Sessão 1", Section::Places, "Vimos @ines em @Vila Seca.");
    let [ines, rui] = ["Inês", "Rui"].map(|name| write(&app, hero, PageKind::Npc, name, Section::Notes, ""));
    change(&app, hero, rui, |page| page.relations.push(Relation { how: "irmão de".into(), to: ines }));
    assert_eq!(open(&app, hero, session).strangers, [("Vila Seca".to_owned(), PageKind::Place)]);

    for title in ["Inê", "", "A Bruxa"] {
        change(&app, hero, ines, |page| page.title = title.into());
    }
    let view = open(&app, hero, ines);
    assert_eq!(view.page.aliases, ["Inês"]);
    assert_eq!(describe_cards(&view.appears_in), ["Sessão 1: Vimos [@ines] em @Vila Seca."]);
    assert_eq!(view.related.iter().map(|(card, how)| (card.id, &**how)).collect::<Vec<_>>(), [(rui, "irmão de")]);
    assert_eq!(describe_cards(&open(&app, hero, session).mentions), ["A Bruxa: "]);
}

#[test]
fn a_page_in_the_bin_is_out_of_searches_and_links_until_it_is_restored() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    let session = write(&app, hero, PageKind::Session, "Sessão 1", Section::Summary, "@Inês riu.");
    let ines = write(&app, hero, PageKind::Npc, "Inês", Section::Notes, "");
    for binned in [true, false] {
        app.call(BinPage { hero, page: session, binned }).unwrap();
        app.restart();
        assert_eq!(
            [search(&app, hero, "riu").len(), open(&app, hero, ines).appears_in.len()],
            [usize::from(!binned); 2]
        );
    }
}

#[test]
fn what_another_window_wrote_meanwhile_is_kept() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let id = write(&app, hero, PageKind::Note, "Nota", Section::Notes, "um");
    change(&app, hero, id, |page| page.title = "De lá".into());
    let stale_save = SavePage { hero, id, page: Page { title: "De cá".into(), ..Page::default() }, over: 1 };
    assert_eq!([app.call(stale_save.clone()), app.call(stale_save)], [Ok(3), Ok(3)]);
    assert_eq!(describe_cards(&app.call(ListPages { hero }).unwrap()), ["De lá: um", "De cá: "]);
}

#[test]
fn a_page_past_a_limit_is_refused_and_the_stored_one_stays() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let id = write(&app, hero, PageKind::Note, "Nota", Section::Notes, &"é".repeat(50_000));
    let (before, save) = (open(&app, hero, id), |page| app.call(SavePage { hero, id, page, over: 1 }));
    let long = Page { sections: [(Section::Notes, "é".repeat(50_001))].into(), ..Page::default() };
    assert_eq!(save(long), Err(Error::TextTooLong { max: 50_000 }));
    assert_eq!(save(Page { title: "a".repeat(201), ..Page::default() }), Err(Error::TextTooLong { max: 200 }));
    let day = Some(Day { year: 2026, month: 2, day: 29 });
    assert_eq!(save(Page { day, ..Page::default() }), Err(Refusal::NoSuchDay.into()));
    assert_eq!(open(&app, hero, id), before);
}

#[test]
fn treasure_is_taken_once_and_an_undo_puts_it_back() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let page =
        write(&app, hero, PageKind::Session, "", Section::Treasure, "150 po, 2 poções de cura\num olho de vidro");
    let source_page = OpenPage { hero, page, language: Language::Portuguese };
    let take = |loot| app.call(TakeLoot { as_meant: false, id: new_id(), from: source_page.clone(), loot });
    let loot: Vec<_> = open(&app, hero, page).loot.iter().map(|it| it.id).collect();
    loot.iter().for_each(|id| drop(take(*id).unwrap()));
    let inventory = app.view(hero).sheet.inventory;

    // An acolyte starts with 15 gp.
    assert_eq!(inventory.coins.gp, 165);
    let carried =
        inventory.containers.iter().flat_map(|it| &it.items).map(|it| (it.entry.name.pt.to_lowercase(), it.quantity));
    let found: Vec<_> = carried.filter(|(name, _)| name.contains("cura") || name.contains("olho")).collect();
    assert_eq!(found, [("poção de cura".to_owned(), 2), ("olho de vidro".to_owned(), 1)]);
    assert_eq!(take(loot[0]), Err(Refusal::LootTaken.into()));

    app.act(hero, Intent::Undo).unwrap();
    assert_eq!(open(&app, hero, page).loot.iter().map(|it| it.taken).collect::<Vec<_>>(), [true, true, false]);
    take(loot[2]).unwrap();
    assert_eq!(app.call(taverna_api::forge::ListHomebrew {}).unwrap().len(), 1);
}

#[test]
fn unknown_treasure_that_cannot_be_taken_leaves_no_homebrew_behind() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let page = write(&app, hero, PageKind::Session, "", Section::Treasure, "um olho de vidro");
    let (from, loot) = (OpenPage { hero, page, language: Language::Portuguese }, open(&app, hero, page).loot[0].id);
    let refuse_steps = "CREATE TRIGGER refuse BEFORE INSERT ON step BEGIN SELECT raise(ABORT, 'refused'); END";
    app.sql().execute_batch(refuse_steps).unwrap();
    assert!(app.call(TakeLoot { as_meant: false, id: new_id(), from, loot }).is_err());
    assert_eq!(app.call(taverna_api::forge::ListHomebrew {}), Ok(Vec::new()));
}

#[test]
fn unknown_treasure_does_not_reuse_a_homebrew_item_that_has_since_been_edited() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let take = |title| {
        let page = write(&app, hero, PageKind::Session, title, Section::Treasure, "um anel estranho");
        let source_page = OpenPage { hero, page, language: Language::Portuguese };
        let taken = app
            .call(TakeLoot {
                as_meant: false,
                id: new_id(),
                from: source_page,
                loot: open(&app, hero, page).loot[0].id,
            })
            .unwrap();
        taken.view.sheet.inventory.containers[1].items.last().unwrap().entry.clone()
    };
    let enchanted = crate::forge::with_ac_bonus(app.call(OpenRecipe::Edit(take("Sessão 1").id)).unwrap(), "1");
    assert_eq!(app.call(SaveRecipe { recipe: enchanted.clone() }), Ok(Vec::new()));
    let second = take("Sessão 2");
    assert_eq!((second.name.pt.to_lowercase(), second.id == enchanted.id), ("anel estranho".into(), false));
}

#[test]
fn a_mention_matches_the_longest_name_and_opening_a_page_reads_only_the_pages_it_shows() {
    let mut app = App::new();
    let hero = app.create_fighter("Bruna");
    let page = |title, text| write(&app, hero, PageKind::Note, title, Section::Notes, text);
    let [tower, ivory, _, _] = ["Torre", "Torre de Marfim", "Torre de Jade", "torre"].map(|title| page(title, ""));
    let session = page("Sessão", "Da @torre de marfim vimos a @Torre de barro.");
    page("Outra", "Só a @Torre de Marfim, e os @Torreões.");
    page("Alheia", "Nada.");
    assert_eq!(
        describe_cards(&open(&app, hero, tower).appears_in),
        ["Sessão: Da @torre de marfim vimos a [@Torre] de barro."]
    );
    assert_eq!(open(&app, hero, ivory).appears_in.len(), 2);
    assert_eq!(open(&app, hero, session).mentions.iter().map(|it| it.id).collect::<Vec<_>>(), [ivory, tower]);

    // This mention is in no index, so it would show only if every page were read.
    app.tamper("UPDATE page SET document = replace(document, 'Nada.', '@Torre')");
    assert_eq!(open(&app, hero, tower).appears_in.len(), 1);
}
