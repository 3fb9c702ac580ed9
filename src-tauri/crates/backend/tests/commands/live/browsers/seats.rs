//! Tests a browser's seat from its admission until its hero is taken home.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taverna_api::{
    Error, Refusal,
    ids::HeroId,
    journal::{ListPages, PageKind, Section},
    live::{
        ConnectionStatus, DisconnectReason, GetLobby,
        board::{FighterKind, SeatControl},
        browsers::{ClaimSeat, ClaimView},
        seat::SeatView,
    },
    roster::ListHeroes,
};

use super::Browser;
use crate::{
    app::{App, new_id},
    journal,
    live::{Player, Table, assert_eventually, fights::damage, hosted::host_hero, transfers::potion_count, wait_for},
};

fn hit_points(browser: &Browser, hero: HeroId) -> i32 {
    browser.view(hero).sheet.hit_points.current
}

fn handover_link(browser: &Browser) -> String {
    wait_for(|| browser.call("browser_hand_over", json!({})).ok())["link"].as_str().unwrap().to_owned()
}

fn claim(app: &App, link: &str) -> Result<HeroId, DisconnectReason> {
    app.call(ClaimSeat { link: Some(link.to_owned()) }).unwrap();
    wait_for(|| match app.call(GetLobby {}).unwrap().claim? {
        ClaimView::Fetching(_) => None,
        ClaimView::Stored(hero) => Some(Ok(hero)),
        ClaimView::Failed(reason) => Some(Err(reason)),
    })
}

#[test]
fn a_browser_trades_whispers_and_takes_damage_beside_an_installed_player() {
    let table = Table::serving();
    let ((browser, hero), caio, item) = (table.seat_browser("Bruna"), table.seat_new_player("Caio"), new_id());
    let fighter = browser.seat(hero).scene.you.unwrap();
    assert_eq!(table.fighter(fighter).control, Some(SeatControl::Lent(hero)));
    assert_eq!(table.fighter(fighter).kind, FighterKind::Seat { online: false, waiting: 0 });
    let _events = browser.listen().unwrap();
    assert_eq!(table.fighter(fighter).kind, FighterKind::Seat { online: true, waiting: 0 });

    let potions = json!({"type": "add-item", "id": item, "entry": "item:potion-of-healing-common", "quantity": 3, "base": null, "spell": null});
    browser.do_action(hero, potions).unwrap();
    assert_eventually(2, || browser.seat(hero).scene.order.len());
    browser.seat_action(hero, json!({"type": "offer", "item": item, "quantity": 2, "to": caio.fighter_id()})).unwrap();
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    assert_eq!(browser.call("browser_hand_over", json!({})), Err(Refusal::ItemHeld.into()));
    caio.seat_action(json!({"type": "answer", "offer": offer, "accept": true}));
    assert_eventually((1, 2), || (potion_count(&table.app, hero), potion_count(&caio.app, caio.hero)));

    browser.seat_action(hero, json!({"type": "whisper", "text": "Pego a chave."})).unwrap();
    assert_eq!(wait_for(|| table.console().whispers.pop()).text, "Pego a chave.");
    table.play(json!({"type": "order", "targets": [fighter], "order": damage(5)}));
    assert_eventually(7, || hit_points(&browser, hero));
    browser.ok("hero_act", json!({"id": new_id(), "hero": hero, "intent": "undo"}));
    assert_eventually(12, || table.points(fighter));
    assert_eq!(browser.seat(hero).hosted_in, None);
}

#[test]
fn a_seat_outlives_a_restart_and_an_action_that_is_sent_again_counts_once() {
    let mut table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let request = json!({"id": new_id(), "hero": hero, "intent": {"do": damage(3)}});
    browser.ok("hero_act", request.clone());
    table.app.restart();
    table.app.backend.resume();
    assert_eq!(table.host(), browser.host);
    browser.ok("hero_act", request);
    assert_eq!((hit_points(&browser, hero), table.console().browsers.requests), (9, Vec::new()));
}

#[test]
fn at_a_new_address_one_tap_restores_the_seat_and_ends_the_old_credential() {
    let mut table = Table::serving();
    let (old, hero) = table.seat_browser("Bruna");
    let fighter = old.seat(hero).scene.you;
    table.app.restart();
    let _taken_port = std::net::TcpListener::bind(&old.host).unwrap();
    table.app.backend.resume();
    let ((new, request), former) = (table.waiting_browser("seat"), table.console().browsers.admitted.remove(0));
    assert_eq!((new.host == old.host, former.hero_name.as_deref()), (false, Some("Bruna")));
    table.edit_browsers(json!({"change": "admit", "request": request, "restoring": former.id}));
    assert_eq!(new.seat(hero).scene.you, fighter);
    assert_eq!(Browser { host: new.host, ..old }.call("hero_get", json!({"hero": hero})), Err(Error::Forbidden));
}

#[test]
fn an_offered_hero_goes_to_the_first_to_take_it_and_is_offered_again_when_given_back() {
    let table = Table::serving();
    let ([first, second], (hero, fighter)) =
        ([(); 2].map(|()| table.admit_browser("seat").0), host_hero(&table, "Tobias"));
    let take = |browser: &Browser, hero| browser.call("browser_act", json!({"type": "take", "hero": hero})).err();
    let offered = || second.ok("browser_offered", json!({})).as_array().unwrap().len();
    assert_eq!((offered(), take(&first, hero)), (0, Some(Error::HeroNotFound)));
    table.edit_browsers(json!({"change": "offer", "fighter": fighter, "on": true}));
    assert_eq!(offered(), 1);
    assert_eq!(
        [take(&first, hero), take(&first, hero), take(&second, hero)],
        [None, None, Some(Refusal::HeroTaken.into())]
    );
    assert_eq!((offered(), first.seat(hero).scene.you), (0, Some(fighter)));

    let own = first.create_fighter("Bruna");
    assert_eq!((offered(), first.call("hero_get", json!({"hero": hero}))), (1, Err(Error::Forbidden)));
    first.ok("browser_act", json!({"type": "leave"}));
    assert_eq!(first.call("hero_get", json!({"hero": own})), Err(Error::Forbidden));
    assert_eventually(1, || table.console().fighters.len());
    assert_eq!(table.app.hero_names(), ["Bruna", "Tobias"]);
}

#[test]
fn a_lent_heros_next_player_gets_the_masters_pages_but_not_the_last_players_pages_or_whispers() {
    let table = Table::serving();
    let ([ana, bia], (hero, fighter)) = ([(); 2].map(|()| table.admit_browser("seat").0), host_hero(&table, "Tobias"));
    let past = journal::write(&table.app, hero, PageKind::Note, "Passado", Section::Notes, "Foi pescador.");
    table.edit_browsers(json!({"change": "offer", "fighter": fighter, "on": true}));
    let take = |browser: &Browser| browser.ok("browser_act", json!({"type": "take", "hero": hero}));
    let whisper = |browser: &Browser, text: &str| {
        browser.seat_action(hero, json!({"type": "whisper", "text": text})).unwrap();
        wait_for(|| table.console().whispers.pop().filter(|it| it.text == text));
    };
    let titles = |pages: Value| {
        BTreeSet::from_iter(pages.as_array().unwrap().iter().map(|it| it["title"].as_str().unwrap().to_owned()))
    };
    let whispers = |seat: SeatView| Vec::from_iter(seat.scene.whispers.into_iter().map(|it| it.text));
    let (list, set) =
        (json!({"hero": hero}), |titles: &[&str]| BTreeSet::from_iter(titles.iter().map(|it| it.to_string())));

    take(&ana);
    ana.write_page(hero, "Plano da Ana", "Fugir.").unwrap();
    ana.ok("journal_save", json!({"hero": hero, "id": past, "page": {"title": "Passado!"}, "over": 1}));
    whisper(&ana, "Sou a traidora.");
    ana.create_fighter("Outra");
    take(&bia);
    assert_eq!((titles(bia.ok("journal_list", list.clone())), whispers(bia.seat(hero))), (set(&["Passado!"]), vec![]));
    assert_eq!(titles(table.app.call_json("journal_list", list.clone())), set(&["Passado!"]));
    assert!(!bia.export(hero).contains("Fugir"));
    bia.write_page(hero, "Plano da Bia", "Ficar.").unwrap();
    whisper(&bia, "Desconfio da Ana.");
    bia.create_fighter("Mais uma");

    take(&ana);
    assert_eventually(vec!["Sou a traidora.".to_owned()], || whispers(ana.seat(hero)));
    let app = App::new();
    let home = Player { hero: claim(&app, &handover_link(&ana)).unwrap(), app };
    assert_eventually(vec!["Sou a traidora.".to_owned()], || whispers(home.seat()));
    assert_eq!(
        titles(home.app.call_json("journal_list", json!({"hero": home.hero}))),
        set(&["Passado!", "Plano da Ana"])
    );
    assert_eq!(table.console().whispers.len(), 2);
}

#[test]
fn looking_through_the_ready_heroes_keeps_only_those_that_were_played() {
    let table = Table::serving();
    let (browser, _) = table.admit_browser("seat");
    let ready = browser.ok("hero_list", json!({}))["ready"][0]["card"]["id"].clone();
    let pick = || -> HeroId {
        serde_json::from_value(browser.ok("hero_take_ready", json!({"id": new_id(), "ready": ready, "language": "en"})))
            .unwrap()
    };
    let hurt = pick();
    browser.do_action(hurt, damage(1)).unwrap();
    let written = pick();
    browser.write_page(written, "Plano", "Fugir.").unwrap();
    let [.., last] = [(); 8].map(|()| pick());
    let roster = table.app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    assert_eq!(BTreeSet::from_iter(roster.heroes.iter().map(|it| it.id)), [hurt, written, last].into());
    assert_eventually(1, || table.console().fighters.len());
}

#[test]
fn a_removed_browsers_hero_stays_at_the_table_with_the_master() {
    let table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let fighter = browser.seat(hero).scene.you.unwrap();
    table.edit_browsers(json!({"change": "remove", "browser": table.console().browsers.admitted[0].id}));
    assert_eq!(table.fighter(fighter).control, Some(SeatControl::Hosted(hero)));
    assert_eq!(browser.ok("browser_get", json!({})), "outside");
}

#[test]
fn a_hero_is_taken_home_with_its_journal_its_history_and_its_seat() {
    let table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let (fighter, link) = (browser.seat(hero).scene.you.unwrap(), handover_link(&browser));
    browser.write_page(hero, "Plano", "Roubar o paladino.").unwrap();
    browser.do_action(hero, damage(4)).unwrap();
    table.play(json!({"type": "start"}));
    wait_for(|| browser.seat(hero).asks.pop());

    let app = App::new();
    let bruna = Player { hero: claim(&app, &link).unwrap(), app };
    assert_eventually((ConnectionStatus::Live, Some(fighter), 1), || {
        (bruna.connection_status(), bruna.seat().scene.you, bruna.seat().asks.len())
    });
    assert_eq!((bruna.hit_points(), &*bruna.app.call(ListPages { hero: bruna.hero }).unwrap()[0].title), (8, "Plano"));
    bruna.undo();
    assert_eventually(12, || table.points(fighter));
    let roster = table.app.call(ListHeroes { ruleset: Default::default() }).unwrap();
    assert_eq!((roster.heroes.len(), roster.bin.len(), table.console().fighters.len()), (0, 1, 1));
    assert_eq!(browser.ok("browser_get", json!({})), "outside");
    assert_eq!(claim(&App::new(), &link), Err(DisconnectReason::Expired));
}

#[test]
fn a_lent_hero_that_was_taken_home_can_be_hosted_again_beside_it() {
    let table = Table::serving();
    let ((browser, _), (hero, fighter)) = (table.admit_browser("seat"), host_hero(&table, "Tobias"));
    table.edit_browsers(json!({"change": "offer", "fighter": fighter, "on": true}));
    browser.ok("browser_act", json!({"type": "take", "hero": hero}));
    let (replaced, link, app) = (handover_link(&browser), handover_link(&browser), App::new());
    assert_eq!(claim(&app, &replaced), Err(DisconnectReason::Expired));
    let tobias = Player { hero: claim(&app, &link).unwrap(), app };
    assert_eventually(Some(fighter), || tobias.seat().scene.you);
    table.edit(json!({"type": "host", "hero": hero}));
    assert_eq!(
        Vec::from_iter(table.console().fighters.iter().map(|it| it.control)),
        [None, Some(SeatControl::Hosted(hero))]
    );
}
