//! What a turn offers, in which order, and what stands in the way.

use taverna_api::{
    action::{Action, Favourite, Test},
    sheet::AttackId,
    turn::{Obstacle, OptionSubject},
};
use taverna_content::{Cost, stats::Place};
use taverna_rules::playable_sheet;

use crate::test_hero::{PACK, TestHero, cast_with_slot, entry, hero_2024, hero_of, new_hero, roll_action};

/// Returns the id and the obstacle of each option with this cost, in the order that the player sees.
fn options(hero: &TestHero, recent: &[Action], cost: Cost) -> Vec<(String, Option<Obstacle>)> {
    let playable = playable_sheet(&PACK, &hero.stored, recent);
    let sheet = &playable.sheet;
    let id = |what| match what {
        OptionSubject::Attack(index) => {
            sheet.attacks[index as usize].weapon.as_ref().map_or("unarmed".into(), |it| it.id.id.to_string())
        }
        OptionSubject::Spell(index) => sheet.magic.spells[index as usize].entry.id.id.to_string(),
        OptionSubject::Power(index) => sheet.powers[index as usize].id.entry.id.to_string(),
    };
    playable.options.iter().filter(|it| it.cost == cost).map(|it| (id(it.what), it.obstacle.clone())).collect()
}

fn ids(hero: &TestHero, recent: &[Action], cost: Cost) -> Vec<String> {
    options(hero, recent, cost).into_iter().map(|(id, _)| id).collect()
}

#[track_caller]
fn obstacle(hero: &TestHero, cost: Cost, id: &str) -> Option<Obstacle> {
    options(hero, &[], cost).into_iter().find(|(it, _)| it == id).unwrap_or_else(|| panic!("no {id}")).1
}

fn cleric() -> TestHero {
    hero_of("cleric", 1).with_equipped(&["mace"]).with_prepared("cleric", &["healing-word", "guiding-bolt"])
}

fn attack_with(hero: &TestHero, weapon: &str) -> Action {
    roll_action(Test::Attack(AttackId::Weapon(hero.item_id(weapon))))
}

#[test]
fn each_part_of_a_turn_lists_what_it_pays_for() {
    let hero = cleric().with_packed(&["potion-of-healing-common"]);
    let actions = ids(&hero, &[], Cost::Action);
    for id in
        ["mace", "unarmed", "guiding-bolt", "potion-of-healing-common", "dash", "dodge", "help", "hiding", "disengage"]
    {
        assert!(actions.contains(&id.to_owned()), "{id} is not among {actions:?}");
    }
    assert_eq!(ids(&hero, &[], Cost::BonusAction), ["healing-word"]);
    assert_eq!(ids(&hero, &[], Cost::Reaction), ["opportunity-attacks"]);

    let hero = hero_2024("fighter", 1, [13; 6]).with_packed(&["potion-of-healing-common"]);
    assert_eq!(ids(&hero, &[], Cost::BonusAction).iter().filter(|it| *it == "potion-of-healing-common").count(), 1);
    assert!(ids(&hero, &[], Cost::Action).contains(&"study".to_owned()));
}

#[test]
fn what_cannot_be_paid_for_says_why() {
    let mut hero = cleric().with_equipped(&["shortbow"]);
    assert_eq!(obstacle(&hero, Cost::Action, "guiding-bolt"), None);
    (0..2).for_each(|_| drop(hero.try_act(cast_with_slot("healing-word", 1), &[2]).unwrap()));
    assert_eq!(obstacle(&hero, Cost::Action, "guiding-bolt"), Some(Obstacle::NoSlot));
    assert_eq!(obstacle(&hero, Cost::Action, "shortbow"), Some(Obstacle::NoAmmunition));

    let mut hero = hero_of("fighter", 1);
    hero.try_act(hero.use_action("second-wind"), &[1]).unwrap();
    assert_eq!(obstacle(&hero, Cost::BonusAction, "second-wind"), Some(Obstacle::NoUses));
    hero.act(Action::NewTurn);
    hero.act(Action::Mark { cost: Cost::Action, used: true });
    assert_eq!(obstacle(&hero, Cost::Action, "unarmed"), Some(Obstacle::Spent));
    assert_eq!(obstacle(&hero, Cost::Reaction, "opportunity-attacks"), None);
}

#[test]
fn the_attack_action_pays_for_as_many_attacks_as_the_hero_has() {
    for hero in [hero_of("fighter", 5), hero_2024("fighter", 5, [13; 6])] {
        let mut hero = hero.with_equipped(&["mace"]);
        hero.act(Action::NewTurn);
        hero.try_act(attack_with(&hero, "mace"), &[10]).unwrap();
        assert_eq!(hero.sheet().turn.attacks_left, 1);
        assert_eq!(
            [obstacle(&hero, Cost::Action, "mace"), obstacle(&hero, Cost::Action, "dash")],
            [None, Some(Obstacle::Spent)]
        );
        hero.try_act(attack_with(&hero, "mace"), &[10]).unwrap();
        assert_eq!(obstacle(&hero, Cost::Action, "mace"), Some(Obstacle::Spent));

        let surge = hero.sheet().powers.into_iter().find(|it| it.id.entry.id.starts_with("action-surge")).unwrap();
        hero.act(Action::UsePower { power: surge.id, with: Default::default() });
        hero.try_act(attack_with(&hero, "mace"), &[10]).unwrap();
        assert_eq!(hero.sheet().turn.attacks_left, 1);
        hero.act(Action::NewTurn);
        assert_eq!(hero.sheet().turn.attacks_left, 0);
    }
}

#[test]
fn a_crossbow_fires_once_in_each_action_and_leaves_the_other_attack() {
    for hero in [hero_of("fighter", 5), hero_2024("fighter", 5, [13; 6])] {
        let mut hero = hero.with_equipped(&["crossbow-light"]).with_packed(&["crossbow-bolt"; 3]);
        hero.act(Action::NewTurn);
        hero.try_act(attack_with(&hero, "crossbow-light"), &[10]).unwrap();
        assert_eq!(obstacle(&hero, Cost::Action, "crossbow-light"), Some(Obstacle::Loading));
        assert_eq!(obstacle(&hero, Cost::Action, "unarmed"), None);
        hero.try_act(roll_action(Test::Attack(AttackId::Unarmed)), &[10]).unwrap();

        let surge = hero.sheet().powers.into_iter().find(|it| it.id.entry.id.starts_with("action-surge")).unwrap();
        hero.act(Action::UsePower { power: surge.id, with: Default::default() });
        assert_eq!(obstacle(&hero, Cost::Action, "crossbow-light"), None);
        hero.try_act(roll_action(Test::Attack(AttackId::Unarmed)), &[10]).unwrap();
        assert_eq!(obstacle(&hero, Cost::Action, "crossbow-light"), None);
    }
}

#[test]
fn a_flurry_gives_two_more_strikes_and_a_shove_takes_the_place_of_one() {
    let (mut monk, strike) = (hero_of("monk", 2), roll_action(Test::Attack(AttackId::Unarmed)));
    monk.act(Action::NewTurn);
    monk.try_act(strike, &[10]).unwrap();
    monk.act(monk.use_action("flurry-of-blows"));
    assert_eq!(monk.sheet().turn.attacks_left, 2);

    let mut fighter = hero_of("fighter", 5);
    fighter.act(Action::NewTurn);
    // Athletics is 9 + STR 2.
    assert_eq!(fighter.roll_totals(fighter.use_action("shoving"), &[9]), [11]);
    assert_eq!(fighter.sheet().turn.attacks_left, 1);
}

#[test]
fn favourites_come_first_and_then_what_is_used_most() {
    let mut hero = hero_of("fighter", 1).with_equipped(&["mace"]).with_packed(&["caltrops"]);
    let (dash, dodge, help) = (hero.use_action("dash"), hero.use_action("dodge"), hero.use_action("help"));
    let recent = [dash.clone(), dodge.clone(), dodge.clone(), dash, dodge, help];
    assert_eq!(ids(&hero, &recent, Cost::Action)[..4], ["mace", "dodge", "dash", "unarmed"]);
    hero.act(Action::Favour { what: Favourite::Power(hero.power_id("ready")), on: true });
    assert_eq!(ids(&hero, &recent, Cost::Action)[..4], ["mace", "ready", "dodge", "dash"]);
}

#[test]
fn a_hero_starts_with_favourites_that_suit_the_class() {
    let fighter =
        hero_of("fighter", 2).with_equipped(&["dagger", "longsword", "longbow"]).with_item(Place::Backpack, "arrow", 9);
    let attack = |weapon| Favourite::Test(Test::Attack(AttackId::Weapon(fighter.item_id(weapon))));
    let power = |feature| Favourite::Power(fighter.power_id(feature));
    assert_eq!(
        fighter.sheet().favourites,
        [attack("longsword"), attack("longbow"), power("second-wind"), power("action-surge-1-use")]
    );

    let wizard = new_hero("human", "wizard", [7, 11, 13, 15, 9, 9])
        .with_equipped(&["dagger"])
        .with_picks(&["light", "fire-bolt"]);
    assert_eq!(wizard.sheet().favourites[0], Favourite::Spell(entry("spell:fire-bolt")));
}

#[test]
fn suggested_favourites_can_be_removed_one_by_one_and_stay_away() {
    let mut hero = hero_of("fighter", 2).with_equipped(&["mace"]);
    let suggested = hero.sheet().favourites;
    for (removed, favourite) in (1..).zip(suggested.clone()) {
        hero.act(Action::Favour { what: favourite, on: false });
        assert_eq!(hero.sheet().favourites, suggested[removed..]);
    }
    assert_eq!((suggested.len(), hero.sheet().favourites.len()), (3, 0));
}
