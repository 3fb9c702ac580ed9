//! An item in transit is never lost, whatever happens to the table.

use serde_json::{Value, json};
use taverna_api::{backups::MakeBackup, files::ExportKind, hero::GetHero, ids::HeroId, live::ConnectionStatus};

use super::{
    Player, Table, assert_eventually,
    sync::{pair, sync_view},
    transfers::{potion_count, potions_and_offers, seat_giver_and_receiver},
    wait_for,
};
use crate::app::{App, damage, new_id};

fn answer_offer(player: &Player, offer: impl serde::Serialize, accept: bool) {
    player.seat_action(json!({"type": "answer", "offer": offer, "accept": accept}));
}

fn in_transit(app: &App, hero: HeroId) -> Value {
    app.call_json("hero_notices", json!({"hero": hero}))["in_transit"].take()
}

fn take_table_offline(table: &mut Table, players: [&Player; 2]) {
    table.app.restart();
    wait_for(|| players.iter().all(|it| it.connection_status() != ConnectionStatus::Live).then_some(()));
}

#[test]
fn the_count_of_items_holds_whenever_the_master_is_rescued_and_however_the_offer_ends() {
    for backed_up in ["before the seats", "before the offer", "while it is held"] {
        for (ending, expected) in
            [("withdrawn", [(3, 0), (0, 0)]), ("declined", [(3, 0), (0, 0)]), ("accepted", [(1, 0), (2, 0)])]
        {
            let mut table = Table::open();
            let back_up_if = |table: &Table, when| (backed_up == when).then(|| table.app.call(MakeBackup {}).unwrap());
            back_up_if(&table, "before the seats");
            let (bruna, caio, offer) = seat_giver_and_receiver(&table);
            back_up_if(&table, "before the offer");
            bruna.seat_action(offer);
            let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
            back_up_if(&table, "while it is held");

            take_table_offline(&mut table, [&bruna, &caio]);
            if ending == "withdrawn" {
                answer_offer(&bruna, offer, false);
            }
            // The ally rejoins first, so that the offer finds the ally's seat when it is sent again.
            bruna.seat_action(json!({"type": "sit", "on": false}));
            table.app.rescue_from_latest_backup();
            for player in [&caio, &bruna] {
                player.join(&table.link());
                if backed_up == "before the seats" {
                    table.answer_join_request(true);
                }
                assert_eventually(ConnectionStatus::Live, || player.connection_status());
            }
            if ending != "withdrawn" {
                assert_eventually(Ok(1), || {
                    let held_query =
                        "SELECT json_array_length(document, '$.parcels') FROM live WHERE kind = 'campaign'";
                    table.app.sql().query_row(held_query, [], |row| row.get::<_, u32>(0))
                });
                wait_for(|| {
                    caio.try_seat_action(json!({"type": "answer", "offer": offer, "accept": ending == "accepted"})).ok()
                });
            }
            assert_eventually((backed_up, ending, expected), || {
                (backed_up, ending, potions_and_offers([&bruna, &caio]))
            });
        }
    }
}

#[test]
fn an_item_that_was_accepted_and_not_yet_delivered_reaches_the_ally_after_a_rescue() {
    let mut table = Table::open();
    let (bruna, mut caio, offer) = seat_giver_and_receiver(&table);
    table.app.call(MakeBackup {}).unwrap();
    bruna.seat_action(offer);
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    // With this trigger, the ally's device can answer the offer but cannot store the item.
    caio.app.restart();
    let failing_trigger =
        "CREATE TRIGGER refuse BEFORE INSERT ON live WHEN NEW.kind = 'pass' BEGIN SELECT RAISE(ABORT, 'no'); END";
    caio.app.sql().execute_batch(failing_trigger).unwrap();
    answer_offer(&caio, offer, true);
    let is_decided_query = "SELECT count(*) > 0 FROM live WHERE kind = 'revoked'";
    assert_eventually(Ok(true), || table.app.sql().query_row(is_decided_query, [], |row| row.get(0)));
    assert_eq!(potions_and_offers([&bruna, &caio]), [(1, 1), (0, 1)]);

    answer_offer(&bruna, offer, false);
    table.app.rescue_from_latest_backup();
    caio.app.restart();
    caio.app.sql().execute_batch("DROP TRIGGER refuse").unwrap();
    caio.app.backend.resume();
    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
}

#[test]
fn an_item_left_at_an_unreachable_table_shows_on_the_sheet_and_reclaiming_it_notifies_the_master() {
    for (was_accepted, doubled_with) in [(false, json!(null)), (true, json!("Caio"))] {
        let mut table = Table::open();
        let (bruna, caio, offer) = seat_giver_and_receiver(&table);
        bruna.seat_action(offer);
        let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
        bruna.seat_action(json!({"type": "sit", "on": false}));
        if was_accepted {
            answer_offer(&caio, offer, true);
            assert_eventually(2, || potion_count(&caio.app, caio.hero));
        }
        take_table_offline(&mut table, [&bruna, &caio]);
        bruna.seat_action(json!({"type": "leave"}));
        let shown = in_transit(&bruna.app, bruna.hero);
        assert_eq!(
            (&shown[0]["id"], &shown[0]["quantity"], &shown[0]["other"]["pt"]),
            (&json!(offer), &json!(2), &json!("Caio"))
        );

        bruna.seat_action(json!({"type": "reclaim", "offer": offer}));
        assert!(bruna.try_seat_action(json!({"type": "reclaim", "offer": offer})).is_err());
        assert_eq!((potion_count(&bruna.app, bruna.hero), in_transit(&bruna.app, bruna.hero)), (3, json!([])));

        bruna.join(&table.link());
        let notices = || table.app.call_json("campaign_get", json!({"campaign": table.campaign}))["reclaimed"].take();
        let notice = wait_for(|| notices().get(0).cloned());
        assert_eq!(
            (&notice["giver"], &notice["quantity"], &notice["doubled_with"]),
            (&json!("Bruna"), &json!(2), &doubled_with)
        );
        assert_eventually(0, || caio.seat().scene.offers.len());
        assert_eq!(potions_and_offers([&bruna, &caio]), [(3, 0), (2 * u32::from(was_accepted), 0)]);

        // The master sees the notice only once, although the giver sends it again on every connection.
        table.edit(json!({"type": "dismiss", "offer": offer}));
        [false, true].into_iter().for_each(|on| bruna.seat_action(json!({"type": "sit", "on": on})));
        assert_eventually(ConnectionStatus::Live, || bruna.connection_status());
        bruna.do_action(json!({"type": "damage", "amount": 1, "kind": null}));
        assert_eventually(11, || table.hit_points_of(&bruna));
        assert_eq!((notices(), potion_count(&bruna.app, bruna.hero)), (json!([]), 3));
    }
}

#[test]
fn an_item_in_transit_goes_with_its_giver_to_a_new_device() {
    let table = Table::open();
    let ((bruna, _caio, offer), new_phone) = (seat_giver_and_receiver(&table), App::new());
    bruna.seat_action(offer);
    new_phone.import(&bruna.app.export(ExportKind::Hero(bruna.hero)), &[], &[]).unwrap();
    let offer = in_transit(&new_phone, bruna.hero)[0]["id"].take();
    assert_eq!(potion_count(&new_phone, bruna.hero), 1);
    new_phone.call_json(
        "seat_act",
        json!({"id": new_id(), "hero": bruna.hero, "deed": {"type": "reclaim", "offer": offer}}),
    );
    assert_eq!(potion_count(&new_phone, bruna.hero), 3);
}

#[test]
fn the_table_learns_at_once_of_an_item_that_is_reclaimed_on_a_paired_device() {
    let table = Table::open();
    let ((bruna, caio, offer), laptop) = (seat_giver_and_receiver(&table), App::new());
    bruna.seat_action(offer);
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    pair(&bruna.app, &laptop);
    let reclaim = json!({"type": "reclaim", "offer": offer});
    wait_for(|| laptop.try_call_json("seat_act", json!({"id": new_id(), "hero": bruna.hero, "deed": reclaim})).ok());
    assert_eventually((1, 0), || (table.console().reclaimed.len(), caio.seat().scene.offers.len()));
    assert_eventually([(3, 0), (0, 0)], || potions_and_offers([&bruna, &caio]));
}

#[test]
fn after_an_item_is_passed_a_rescue_brings_neither_the_offer_back_nor_a_conflict() {
    let mut table = Table::open();
    let ((mut bruna, caio, offer), laptop) = (seat_giver_and_receiver(&table), App::new());
    pair(&bruna.app, &laptop);
    let laptop_hit_points = |hero| laptop.call(GetHero { hero }).map(|it| it.sheet.hit_points.current);
    assert_eventually(Ok(12), || laptop_hit_points(bruna.hero));
    bruna.app.call(MakeBackup {}).unwrap();
    bruna.seat_action(offer);
    let offer = wait_for(|| caio.seat().scene.offers.pop()).id;
    table.app.call(MakeBackup {}).unwrap();
    answer_offer(&caio, offer, true);
    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
    bruna.app.act(bruna.hero, damage(5)).unwrap();
    assert_eventually(Ok(7), || laptop_hit_points(bruna.hero));

    table.app.rescue_from_latest_backup();
    bruna.app.rescue_from_latest_backup();
    assert_eventually((7, 0), || (bruna.app.hit_points(bruna.hero), sync_view(&bruna.app).conflicts.len()));
    assert_eventually([(1, 0), (2, 0)], || potions_and_offers([&bruna, &caio]));
    // A campaign that holds an item cannot be put in the bin.
    table.edit(json!({"type": "bin", "binned": true}));
}
