use serde_json::{Value, json};
use taverna_api::{
    Refusal,
    backups::MakeBackup,
    files::{ExportKind, ImportDecision},
    hero::Intent,
    ids::HeroId,
    live::{
        ConnectionStatus,
        board::{FighterKind, FighterView},
    },
    roster::ListHeroes,
};

use super::{Player, Table, assert_eventually, sync, wait_for};
use crate::app::{App, new_id};

pub fn potion_count(app: &App, hero: HeroId) -> u32 {
    let items = app.view(hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
    items.filter(|it| it.entry.id.id == "potion-of-healing-common").map(|it| it.quantity).sum()
}

/// Seats two players and gives the first three potions. Also returns the seat action by which the first offers the
/// second two of them.
pub fn seat_giver_and_receiver(table: &Table) -> (Player, Player, Value) {
    let ([bruna, caio], item) = (["Bruna", "Caio"].map(|name| table.seat_new_player(name)), new_id());
    bruna.do_action(json!({
        "type": "add-item",
        "id": item,
        "entry": "item:potion-of-healing-common",
        "quantity": 3,
        "base": null,
        "spell": null,
    }));
    assert_eventually(2, || bruna.seat().scene.order.len());
    let offer = json!({"type": "offer", "item": item, "quantity": 2, "to": caio.fighter_id()});
    (bruna, caio, offer)
}

/// Returns, for each player, how many potions the hero has and how many offers the seat holds.
pub fn potions_and_offers(players: [&Player; 2]) -> [(u32, usize); 2] {
    players.map(|it| (potion_count(&it.app, it.hero), it.seat().held.len()))
}

#[test]
fn an_offer_is_held_until_it_is_declined_or_withdrawn_or_its_receiver_is_removed() {
    let table = Table::open();
    let (bruna, caio, offer) = seat_giver_and_receiver(&table);
    for ending in ["declined", "taken back", "removed"] {
        let stacks = bruna.app.view(bruna.hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
        let stack = stacks.filter(|it| it.entry.id.id.starts_with("potion")).max_by_key(|it| it.quantity).unwrap();
        bruna.seat_action(json!({"type": "offer", "item": stack.id, "quantity": 2, "to": offer["to"]}));
        let held = bruna.seat().held[0].id;
        wait_for(|| caio.seat().scene.offers.into_iter().find(|it| it.id == held));
        assert_eq!(potions_and_offers([&bruna, &caio]), [(1, 1), (0, 0)]);
        assert_eq!(bruna.try_seat_action(json!({"type": "leave"})), Err(Refusal::ItemHeld.into()));
        match ending {
            "declined" => caio.seat_action(json!({"type": "answer", "offer": held, "accept": false})),
            "taken back" => bruna.seat_action(json!({"type": "answer", "offer": held, "accept": false})),
            _ => table.edit(json!({"type": "unseat", "fighter": caio.fighter_id()})),
        }
        assert_eventually([(3, 0), (0, 0)], || potions_and_offers([&bruna, &caio]));
    }
}

#[test]
fn an_item_accepted_and_withdrawn_at_the_same_time_ends_in_exactly_one_inventory() {
    let mut table = Table::open();
    let (bruna, caio, offer) = seat_giver_and_receiver(&table);
    bruna.seat_action(offer);
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    table.app.restart();
    caio.seat_action(json!({"type": "answer", "offer": offer, "accept": true}));
    bruna.seat_action(json!({"type": "answer", "offer": offer, "accept": false}));
    table.app.backend.resume();
    assert_eventually([0, 0], || potions_and_offers([&bruna, &caio]).map(|(_, held)| held));
    let [(kept, _), (received, _)] = potions_and_offers([&bruna, &caio]);
    assert!([(3, 0), (1, 2)].contains(&(kept, received)), "{kept} and {received}");
}

#[test]
fn no_undo_import_sync_or_rescue_duplicates_or_loses_an_accepted_item() {
    let table = Table::open();
    let (mut bruna, mut caio, offer) = seat_giver_and_receiver(&table);
    let (file, mut laptop) = (bruna.app.export(ExportKind::Hero(bruna.hero)), App::new());
    sync::pair(&bruna.app, &laptop);
    assert_eventually(vec!["Bruna".to_owned()], || laptop.hero_names());
    laptop.restart();
    [&bruna, &caio].into_iter().for_each(|it| it.app.call(MakeBackup {}).unwrap());

    bruna.seat_action(offer);
    caio.seat_action(
        json!({"type": "answer", "offer": wait_for(|| caio.seat().scene.offers.pop()).id, "accept": true}),
    );
    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
    for player in [&bruna, &caio] {
        assert_eq!(player.app.act(player.hero, Intent::Undo), Err(Refusal::ItemPassed.into()));
    }

    [&mut bruna, &mut caio].into_iter().for_each(|it| it.app.rescue_from_latest_backup());
    assert_eventually([ConnectionStatus::Live, ConnectionStatus::Live], || {
        [bruna.connection_status(), caio.connection_status()]
    });
    assert_eq!(potions_and_offers([&bruna, &caio]), [(1, 0), (2, 0)]);

    // The laptop's Bruna still has all three potions, and is the version that the player keeps.
    bruna.do_action(json!({"type": "damage", "amount": 1, "kind": null}));
    laptop.do_action(bruna.hero, json!({"type": "inspire", "by": 1}));
    laptop.backend.resume();
    sync::resolve_conflict(&bruna.app, "theirs");
    assert_eventually((1, 1), || (bruna.app.view(bruna.hero).sheet.inspiration, potion_count(&bruna.app, bruna.hero)));
    assert_eventually(1, || potion_count(&laptop, bruna.hero));

    for decision in [ImportDecision::Replace, ImportDecision::Add] {
        bruna.app.import(&file, &[decision], &[]).unwrap();
    }
    let heroes = bruna.app.call(ListHeroes { ruleset: Default::default() }).unwrap().heroes;
    assert_eq!(heroes.iter().map(|it| potion_count(&bruna.app, it.id)).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_giver_whose_table_is_unreachable_may_join_another_and_the_offer_waits_for_their_return() {
    let (mut table, other) = (Table::open(), Table::open());
    let (bruna, caio, offer) = seat_giver_and_receiver(&table);

    table.app.restart();
    wait_for(|| (bruna.connection_status() != ConnectionStatus::Live).then_some(()));
    bruna.seat_action(offer);

    let bruna = other.admit(bruna);
    assert_eq!((potion_count(&bruna.app, bruna.hero), bruna.seat().held.len()), (1, 0));
    table.app.backend.resume();

    bruna.join(&table.link());
    caio.join(&table.link());
    caio.seat_action(
        json!({"type": "answer", "offer": wait_for(|| caio.seat().scene.offers.pop()).id, "accept": false}),
    );
    assert_eventually([(3, 0), (0, 0)], || potions_and_offers([&bruna, &caio]));
}

#[test]
fn a_master_s_rescued_database_duplicates_no_item_and_restores_no_removed_seat() {
    let mut table = Table::open();
    let (bruna, caio, offer) = seat_giver_and_receiver(&table);
    let davi = table.seat_new_player("Davi");
    bruna.seat_action(offer);
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    table.app.call(MakeBackup {}).unwrap();
    caio.seat_action(json!({"type": "answer", "offer": offer, "accept": true}));
    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
    table.edit(json!({"type": "unseat", "fighter": davi.fighter_id()}));

    table.app.rescue_from_latest_backup();
    [&bruna, &caio].into_iter().for_each(|it| it.join(&table.link()));
    assert_eventually((ConnectionStatus::Live, 0), || (caio.connection_status(), caio.seat().scene.offers.len()));

    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
    assert_eventually(vec![0, 0], || table.console().fighters.iter().map(waiting_count).collect::<Vec<_>>());
    assert_eq!(potions_and_offers([&bruna, &caio]), [(1, 0), (2, 0)]);
}

fn waiting_count(fighter: &FighterView) -> u32 {
    if let FighterKind::Seat { waiting, .. } = fighter.kind { waiting } else { 0 }
}
