use serde_json::json;
use taverna_content::Ruleset;

use super::{Player, Table, assert_eventually, wait_for};
use crate::{
    app::{App, new_id},
    rulesets::fighter_2024,
};

#[test]
fn an_item_that_passes_between_rulesets_becomes_the_receivers_version() {
    let (table, app) = (Table::open(), App::new());
    let bruna = table.seat_new_player("Bruna");
    let gorga = table.admit(Player { hero: fighter_2024(&app, "Gorga"), app });
    let item = new_id();
    bruna.do_action(
        json!({"type": "add-item", "id": item, "entry": "item:trident", "quantity": 1, "base": null, "spell": null}),
    );
    assert_eventually(2, || bruna.seat().scene.order.len());
    bruna.seat_action(json!({"type": "offer", "item": item, "quantity": 1, "to": gorga.fighter_id()}));
    let offer = wait_for(|| gorga.seat().scene.offers.pop()).id;
    gorga.seat_action(json!({"type": "answer", "offer": offer, "accept": true}));
    let trident = wait_for(|| {
        let mut items = gorga.app.view(gorga.hero).sheet.inventory.containers.into_iter().flat_map(|it| it.items);
        items.find(|it| it.entry.id.id == "trident")
    });
    let sheet = gorga.do_action(json!({"type": "move-item", "item": trident.id, "to": "equipped"})).view.sheet;
    let attack = sheet.attacks.iter().find(|it| it.weapon.as_ref().is_some_and(|it| it.id.id == "trident")).unwrap();
    // A trident deals 1d6 under the 2014 rules.
    assert_eq!(attack.damage.as_ref().unwrap().amount.counted().next().unwrap().dice.unwrap().sides, 8);
}

#[test]
fn a_campaigns_ruleset_decides_its_creatures() {
    let table = Table::open();
    for (ruleset, hit_points) in [(Ruleset::Of2014, 7), (Ruleset::Of2024, 10)] {
        table.edit(json!({"type": "ruleset", "ruleset": ruleset}));
        table.play(
            json!({"type": "add", "foes": [["creature:goblin", 1]], "name": "", "hidden": false, "grouped": false}),
        );
        let console = table.console();
        assert_eq!(console.ruleset, ruleset);
        assert!(console.fighters.iter().any(|it| it.vitals.as_ref().is_some_and(|it| it.hit_points == hit_points)));
    }
}
