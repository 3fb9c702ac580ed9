//! The master's board. A goblin has 7 hit points and +2 to Dexterity, and an ogre 59 and −1.

use serde_json::{Value, json};
use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid, Test, Usage},
    ids::{ActionId, FighterId},
    live::board::{Threat, Vitals},
    stats::Ability,
};
use taverna_rules::{
    apply,
    fight::{Board, Cue, Played, weigh},
};
use uuid::Uuid;

use crate::table::{PACK, entry, fighter, hero, rolling, with_faces};

#[derive(Default)]
struct Fight {
    board: Board,
    moves: u128,
}

impl Fight {
    fn with(foes: &[(&str, u8)]) -> Self {
        let mut it = Self::default();
        foes.iter().for_each(|(id, count)| it.add(id, *count, &[]));
        it
    }

    /// With exactly these faces.
    fn try_play(&mut self, what: Value, faces: &[u16]) -> Result<Played> {
        let mut board = self.board.clone();
        self.moves += 1;
        let (id, what) = (ActionId(Uuid::from_u128(self.moves)), serde_json::from_value(what).unwrap());
        let played = with_faces(faces, |dice| board.play(&PACK, id, &what, dice))?;
        self.board = board;
        Ok(played)
    }

    #[track_caller]
    fn play(&mut self, what: Value, faces: &[u16]) -> Played {
        self.try_play(what, faces).unwrap()
    }

    #[track_caller]
    fn add(&mut self, id: &str, count: u8, faces: &[u16]) {
        let foes = json!([[format!("creature:{id}"), count]]);
        self.play(json!({"type": "add", "foes": foes, "name": "", "hidden": false, "grouped": true}), faces);
    }

    fn id(&self, name: &str) -> FighterId {
        self.board.fighters.iter().find(|it| it.title(&PACK).en == name).unwrap().id
    }

    fn vitals(&self, name: &str) -> Vitals {
        self.board.fighter(self.id(name)).unwrap().vitals(&PACK).unwrap()
    }

    fn hurt(&mut self, name: &str, amount: i32) {
        let order = json!({"type": "damage", "amount": amount, "kind": null, "magical": false});
        self.play(json!({"type": "order", "targets": [self.id(name)], "order": order}), &[]);
    }

    /// The round, and the order with a star on whoever is up.
    fn order(&self) -> String {
        let names = self
            .board
            .fighters
            .iter()
            .map(|it| format!("{}{}", it.title(&PACK).en, if self.board.is_up(it) { "*" } else { "" }));
        format!("{}: {}", self.board.round.unwrap(), names.collect::<Vec<_>>().join(", "))
    }

    #[track_caller]
    fn next(&mut self) -> String {
        self.play(json!({"type": "next"}), &[]);
        self.order()
    }
}

#[test]
fn a_group_rolls_once_and_the_order_takes_newcomers_shifts_and_the_fallen_in_mid_fight() {
    let mut it = Fight::with(&[("goblin", 2), ("ogre", 1)]);
    it.play(json!({"type": "start"}), &[10, 15]);
    assert_eq!(it.next(), "1: Ogre*, Goblin 1, Goblin 2");
    // The wolf's +2 makes 13, between 14 and 12.
    it.add("wolf", 1, &[11]);
    assert_eq!(it.next(), "1: Ogre, Wolf*, Goblin 1, Goblin 2");
    assert_eq!(it.next(), "1: Ogre, Wolf, Goblin 1*, Goblin 2*");
    it.play(json!({"type": "shift", "fighter": it.id("Wolf"), "later": false}), &[]);
    it.hurt("Wolf", 11);
    assert_eq!(it.next(), "2: Wolf, Ogre*, Goblin 1, Goblin 2");
    it.play(json!({"type": "remove", "fighter": it.id("Ogre")}), &[]);
    assert_eq!(it.order(), "2: Wolf, Goblin 1*, Goblin 2*");
    it.play(json!({"type": "end"}), &[]);
    assert_eq!((it.board.fighters.len(), it.try_play(json!({"type": "next"}), &[])), (0, Err(Refusal::NoFight.into())));
}

#[test]
fn one_damage_roll_is_halved_by_each_save_and_then_by_what_the_creature_resists() {
    let mut it = Fight::with(&[("goblin", 1), ("ogre", 1), ("adult-red-dragon", 1)]);
    let (paper, seat) = (FighterId(Uuid::from_u128(1)), FighterId(Uuid::from_u128(2)));
    let card = json!({"level": 3, "armor_class": 15, "hit_points": 24, "perception": 12});
    it.play(json!({"type": "set-card", "fighter": paper, "name": "Zé", "card": card}), &[]);
    it.board.seat(&[(seat, "Bruna")]);
    let targets: Vec<_> = it.board.fighters.iter().map(|it| json!([it.id, (it.id == paper).then_some(true)])).collect();
    let save = json!({"ability": "dex", "dc": 13, "half": true});
    let blast = json!({"targets": targets, "amount": "2d6", "kind": "fire", "magical": true, "save": save});
    // 11 fire. The goblin's 11 makes the DC, the ogre's 13 does not, and the dragon is immune.
    let played = it.play(json!({"type": "blast", "blast": blast}), &[5, 6, 11, 13, 1]);
    let points = ["Goblin", "Ogre", "Adult Red Dragon", "Zé"].map(|name| it.vitals(name).hit_points);
    assert_eq!(points, [7 - 5, 59 - 11, 256, 24 - 5]);
    assert!(matches!(played.cues[..], [(to, Cue::Save(stake))] if to == seat && stake.amount == 11));
}

#[test]
fn a_turn_brings_legendary_actions_back_rolls_for_a_recharge_and_ticks_conditions() {
    let (mut it, name) = (Fight::with(&[("adult-red-dragon", 1)]), "Adult Red Dragon");
    let uses =
        |it: &Fight, at| json!({"type": "act", "fighter": it.id(name), "action": {"type": "use-ability", "at": at}});
    it.play(json!({"type": "start"}), &[10]);
    it.next();
    // Its breath is 18d6, and its wings 2d6 for two of the three actions.
    it.play(uses(&it, 6), &[1; 18]);
    it.play(uses(&it, 9), &[1; 2]);
    assert_eq!((it.vitals(name).legendary, it.try_play(uses(&it, 9), &[])), (Some((1, 3)), Err(Error::NoUsesLeft)));
    let order = json!({"type": "condition", "condition": "condition:prone", "on": true, "rounds": 2});
    it.play(json!({"type": "order", "targets": [it.id(name)], "order": order}), &[]);

    it.play(json!({"type": "next"}), &[4]);
    assert_eq!((it.vitals(name).legendary, it.vitals(name).states[0].1), (Some((3, 3)), Some(1)));
    assert_eq!(it.try_play(uses(&it, 6), &[]), Err(Error::NoUsesLeft));
    it.play(json!({"type": "next"}), &[5]);
    it.play(uses(&it, 6), &[1; 18]);
    assert_eq!(it.vitals(name).states, []);
}

#[test]
fn a_mage_spends_slots_and_rolls_to_keep_its_concentration() {
    let mut it = Fight::with(&[("mage", 1)]);
    let [spend, keep, focus] = [
        json!({"type": "spend-slot", "fighter": it.id("Mage"), "level": 5, "back": false}),
        json!({"type": "keep-concentration", "fighter": it.id("Mage")}),
        json!({"type": "concentrate", "fighter": it.id("Mage"), "on": true}),
    ];
    it.play(spend.clone(), &[]);
    assert_eq!(it.try_play(spend, &[]), Err(Refusal::NoSlot.into()));
    it.play(focus, &[]);
    [4, 24].into_iter().for_each(|amount| it.hurt("Mage", amount));
    assert_eq!(it.vitals("Mage").saves_due, [10, 12]);
    it.play(keep.clone(), &[10]);
    assert!(it.vitals("Mage").concentration.is_some());
    it.play(keep, &[11]);
    assert_eq!(it.vitals("Mage").concentration, None);
}

#[test]
fn an_encounter_is_weighed_by_its_number_and_the_party_s() {
    let of = |party: &[u8], foes: &[(&str, u8)]| {
        let it = weigh(
            &PACK,
            party.into(),
            &foes.iter().map(|(id, count)| (entry(&format!("creature:{id}")), *count)).collect(),
        );
        (it.experience, it.adjusted, it.threat)
    };
    // Four of level 1 have 100, 200, 300 and 400. A goblin is worth 50, and an ogre 450.
    assert_eq!(of(&[1; 4], &[("goblin", 1)]), (50, 50, Some(Threat::Trivial)));
    assert_eq!(of(&[1; 4], &[("goblin", 2)]), (100, 150, Some(Threat::Easy)));
    assert_eq!(of(&[1; 4], &[("goblin", 3)]), (150, 300, Some(Threat::Hard)));
    assert_eq!(of(&[3, 3], &[("ogre", 1)]), (450, 675, Some(Threat::Hard)));
    assert_eq!(of(&[2; 6], &[("ogre", 1), ("goblin", 6)]), (750, 1500, Some(Threat::Deadly)));
    assert_eq!(of(&[], &[("ogre", 1)]).2, None);
}

#[test]
fn bardic_inspiration_lends_the_die_of_the_bard_s_level_and_one_roll_spends_it() {
    let bard = hero("human", "bard", [8, 13, 13, 10, 10, 15]).levels("bard", 4);
    let with = Usage { allies: vec![FighterId(Uuid::nil())], ..Usage::default() };
    let power = bard.sheet().powers.into_iter().find(|it| it.aids).unwrap().id;
    let lent =
        apply(&PACK, &bard.hero, &Action::UsePower { power, with }, &mut |_| panic!("the ally rolls it")).unwrap().lent;
    let [aid @ Aid::State { state, .. }] = &lent.aid[..] else { panic!("{lent:?}") };
    assert_eq!(state.id, "inspired-d8");

    let mut ally = fighter();
    ally.act(Action::Receive { aid: aid.clone() });
    let roll = Box::new(ally.play(rolling(Test::Save(Ability::Wis)), &[9]).unwrap().remove(0));
    let power = ally.sheet().powers.into_iter().find(|it| it.at.is_some()).unwrap().id;
    assert_eq!(ally.totals(Action::Amend { roll, power }, &[8]), [9 + 1 + 8]);
    ally.check("on.inspired-d8 false");
}
