//! A board on which tests play moves with chosen dice.

use serde_json::{Value, json};
use taverna_api::{
    Result,
    ids::{ActionId, FighterId},
    live::board::Vitals,
};
use taverna_rules::fight::{Board, MoveOutcome};
use uuid::Uuid;

use crate::test_hero::{PACK, with_faces};

#[derive(Default)]
pub struct TestFight {
    pub board: Board,
    move_count: u128,
}

impl TestFight {
    pub fn against(foes: &[(&str, u8)]) -> Self {
        let mut fight = Self::default();
        foes.iter().for_each(|(id, count)| fight.add(id, *count, &[]));
        fight
    }

    /// Plays a move that is given as JSON. The move must roll exactly these die faces.
    pub fn try_play(&mut self, board_move: Value, faces: &[u16]) -> Result<MoveOutcome> {
        let mut board = self.board.clone();
        self.move_count += 1;
        let (id, board_move) =
            (ActionId(Uuid::from_u128(self.move_count)), serde_json::from_value(board_move).unwrap());
        let outcome = with_faces(faces, |dice| board.play(&PACK, id, &board_move, dice))?;
        self.board = board;
        Ok(outcome)
    }

    #[track_caller]
    pub fn play(&mut self, board_move: Value, faces: &[u16]) -> MoveOutcome {
        self.try_play(board_move, faces).unwrap()
    }

    #[track_caller]
    pub fn add(&mut self, id: &str, count: u8, faces: &[u16]) {
        let foes = json!([[format!("creature:{id}"), count]]);
        self.play(json!({"type": "add", "foes": foes, "name": "", "hidden": false, "grouped": true}), faces);
    }

    pub fn fighter_id(&self, name: &str) -> FighterId {
        self.board.fighters.iter().find(|it| it.display_name(&PACK).en == name).unwrap().id
    }

    pub fn vitals(&self, name: &str) -> Vitals {
        self.board.fighter(self.fighter_id(name)).unwrap().vitals(&PACK).unwrap()
    }

    pub fn damage(&mut self, name: &str, amount: i32) {
        let quick_action = json!({"type": "damage", "amount": amount, "kind": null, "magical": false});
        self.play(json!({"type": "order", "targets": [self.fighter_id(name)], "order": quick_action}), &[]);
    }

    /// Returns the round and the initiative order, with a star after each fighter whose turn it is.
    pub fn turn_order(&self) -> String {
        let names =
            self.board.fighters.iter().map(|it| {
                format!("{}{}", it.display_name(&PACK).en, if self.board.is_up(&PACK, it) { "*" } else { "" })
            });
        format!("{}: {}", self.board.round.unwrap(), names.collect::<Vec<_>>().join(", "))
    }

    #[track_caller]
    pub fn next_turn(&mut self) -> String {
        self.play(json!({"type": "next"}), &[]);
        self.turn_order()
    }

    /// Adds a player with a paper sheet, who has AC 15 and 24 hit points.
    pub fn add_card(&mut self, name: &str) -> FighterId {
        let (id, card) =
            (FighterId(Uuid::new_v4()), json!({"level": 3, "armor_class": 15, "hit_points": 24, "perception": 12}));
        self.play(json!({"type": "set-card", "fighter": id, "name": name, "card": card}), &[]);
        id
    }

    #[track_caller]
    pub fn order(&mut self, name: &str, quick_action: Value) {
        self.play(json!({"type": "order", "targets": [self.fighter_id(name)], "order": quick_action}), &[]);
    }

    pub fn conditions(&self, name: &str) -> Vec<String> {
        self.vitals(name).states.iter().map(|(it, _)| it.id.id.to_string()).collect()
    }

    /// Makes a creature use the ability with this id on one target.
    #[track_caller]
    pub fn attack(&mut self, name: &str, ability: &str, target: &str, faces: &[u16]) {
        let fighter = self.board.fighter(self.fighter_id(name)).unwrap();
        let abilities = &PACK.get(fighter.creature().unwrap()).unwrap().creature().unwrap().abilities;
        let at = abilities.iter().position(|it| it.id == ability).unwrap();
        self.play(json!({"type": "attack", "fighter": fighter.id, "at": at, "edge": null, "targets": [self.fighter_id(target)]}), faces);
    }

    /// Applies the latest strike to its own targets.
    #[track_caller]
    pub fn apply_strike(&mut self, half: bool, faces: &[u16]) {
        let it = self.board.strikes.last().unwrap();
        self.play(json!({"type": "apply-strike", "strike": it.id, "targets": it.targets, "half": half, "magical": it.magical}), faces);
    }

    #[track_caller]
    pub fn settle(&mut self, name: &str, ruling: &str) {
        let (call, fighter) = (self.board.calls.last().unwrap().id, self.fighter_id(name));
        self.play(json!({"type": "settle", "call": call, "fighter": fighter, "ruling": ruling}), &[]);
    }
}
