//! Class features and magic items in play.

use taverna_api::{
    Error,
    action::{Action, Payment, Slot, Test, Usage},
    content::{Pick, Training},
    roll::Verdict,
    sheet::{AttackId, Problem},
    stats::{Ability, Place, Skill},
};

use crate::table::{Seat, blow, casting_with, entry, fighter, hero, rolling, switching_on};

fn riders(seat: &Seat, weapon: &str) -> Vec<String> {
    let attack = seat.sheet().attacks.into_iter().find(|it| it.id == AttackId::Weapon(seat.item(weapon))).unwrap();
    attack.riders.iter().map(|power| power.entry.id.to_string()).collect()
}

#[test]
fn brutal_and_savage_criticals_add_single_dice() {
    for (weapon, critical) in [("greatsword", "6d6+8"), ("greataxe", "4d12+8")] {
        let mut seat =
            hero("half-orc", "barbarian", [18, 10, 10, 10, 10, 10]).levels("barbarian", 8).equipped(&[weapon]);
        seat.act(seat.using("rage"));
        assert_eq!(seat.sheet().attacks[0].damage.as_ref().unwrap().critical.formula(), critical);
    }
}

#[test]
fn a_rogue_with_two_shortswords() {
    let seat = hero("human", "rogue", [9, 16, 9, 9, 9, 9]).equipped(&["shortsword", "shortsword"]);
    seat.check("attack.shortsword 5, damage.shortsword 1d6+3, attack.off-hand 5, damage.off-hand 1d6");
}

#[test]
fn both_hands_on_a_longsword_give_the_larger_die_and_lose_dueling() {
    let mut seat = fighter().equipped(&["longsword"]);
    seat.act(Action::Grip { item: seat.item("longsword"), two_hands: true });
    seat.check("attack.longsword 5, damage.longsword 1d10+3");
    seat.equipped(&["shield"]).check("damage.longsword 1d8+5");
}

#[test]
fn reliable_talent_needs_proficiency() {
    let mut seat = hero("human", "rogue", [9, 19, 9, 9, 9, 9]).levels("rogue", 10);
    seat.hero.granted.push(Pick::Expertise(Training::Item(entry("item:thieves-tools"))));
    assert_eq!(seat.sheet().tools[0].bonus.total, 13);
    assert_eq!(
        seat.totals(Action::RollTool { tool: entry("item:thieves-tools"), ability: Ability::Dex, edge: None }, &[3]),
        [23]
    );
    assert_eq!(seat.totals(rolling(Test::Skill(Skill::Stealth)), &[3]), [8]);
    assert_eq!(seat.totals(rolling(Test::Save(Ability::Dex)), &[3]), [12]);
}

#[test]
fn a_halfling_rerolls_one_natural_one() {
    let mut seat = hero("lightfoot-halfling", "fighter", [10; 6]);
    assert_eq!(seat.totals(rolling(Test::Check(Ability::Str)), &[1, 14]), [14]);
    seat.act(switching_on("condition:poisoned"));
    assert_eq!(seat.totals(rolling(Test::Check(Ability::Str)), &[1, 9, 14]), [9]);
    assert_eq!(seat.totals(rolling(Test::Check(Ability::Str)), &[1, 1, 14]), [1]);
}

#[test]
fn a_champion_crits_on_19_and_extra_attacks_do_not_add_up() {
    let mut seat = fighter().levels("fighter", 4).picks(&["champion"]).levels("barbarian", 5);
    for (face, verdict) in [(18, None), (19, Some(Verdict::Critical))] {
        assert_eq!(seat.play(rolling(Test::Attack(AttackId::Unarmed)), &[face]).unwrap()[0].verdict, verdict);
    }
    seat.check("attacks 2");
    seat.levels("fighter", 6).check("attacks 3");
}

#[test]
fn martial_arts_stop_while_another_weapon_is_in_hand() {
    let monk = || hero("human", "monk", [9, 15, 9, 9, 9, 9]).levels("monk", 10);
    monk().equipped(&["mace"]).check("damage.mace 1d8+3, damage.unarmed 1d8+3");
    monk().equipped(&["mace", "longbow"]).check("damage.mace 1d6, damage.unarmed 1");
}

#[test]
fn riders_are_offered_where_they_fit() {
    let mut rogue = hero("human", "rogue", [10; 6]).levels("rogue", 4).equipped(&["rapier", "mace"]);
    assert_eq!((riders(&rogue, "rapier"), riders(&rogue, "mace")), (vec!["sneak-attack".to_owned()], vec![]));
    assert_eq!(rogue.totals(rogue.using("sneak-attack"), &[1, 2, 3]), [6]);
    assert_eq!(rogue.play(rogue.using("sneak-attack"), &[]), Err(Error::NoUsesLeft));
    rogue.act(Action::PassTime { rounds: 1 });
    rogue.check("uses.sneak-attack 1");

    let mut paladin = hero("human", "paladin", [14; 6]).levels("paladin", 4);
    let smite =
        paladin.using_with("divine-smite", Usage { slot: Some(Slot::Level(2)), critical: true, ..Usage::default() });
    assert_eq!(paladin.totals(smite, &[2; 6]), [12]);
    paladin.check("slots.left [4,1]");
}

#[test]
fn lay_on_hands_heals_what_it_spends_whoever_gets_it() {
    let mut seat = hero("human", "paladin", [9; 6]).levels("paladin", 2);
    seat.act(blow(10, None));
    for (on_self, figures) in [(true, "hp 16, uses.lay-on-hands 11"), (false, "hp 16, uses.lay-on-hands 7")] {
        seat.act(seat.using_with("lay-on-hands", Usage { uses: Some(4), on_self: Some(on_self), ..Usage::default() }));
        seat.check(figures);
    }
}

#[test]
fn uncanny_dodge_halves_one_blow() {
    // 8 + 4 × 5.
    let mut seat = hero("human", "rogue", [9; 6]).levels("rogue", 4);
    seat.act(seat.using("uncanny-dodge"));
    for left in [24, 15] {
        seat.act(blow(9, None));
        seat.check(&format!("hp {left}"));
    }
}

#[test]
fn a_magic_weapon_helps_only_its_own_attacks() {
    let mut seat = fighter().style("defense").equipped(&["flame-tongue", "weapon-2", "dagger"]);
    seat.check("attack.weapon-2 7, attack.dagger 5, attack.unarmed 5");
    seat.act(seat.using("flame-tongue"));
    let formulas: Vec<_> = seat.sheet().attacks.iter().map(|it| it.damage.as_ref().unwrap().amount.formula()).collect();
    assert_eq!(formulas, ["1d8+2d6+3", "1d8+5", "1d4+3", "4"]);
    seat.act(seat.moving("flame-tongue", Place::Backpack));
    assert_eq!(seat.sheet().states, []);
}

#[test]
fn a_wand_has_its_own_charges_and_recharges_in_the_chest() {
    let mut seat = fighter().equipped(&["wand-of-magic-missiles", "wand-of-magic-missiles"]);
    let charges = |seat: &Seat| {
        seat.sheet().resources.iter().filter(|it| it.id.contains('/')).map(|it| it.left).collect::<Vec<_>>()
    };
    let volley = seat.using_with("wand-of-magic-missiles", Usage { uses: Some(4), ..Usage::default() });
    assert_eq!(seat.totals(volley, &[1; 6]), [2; 6]);
    assert_eq!(charges(&seat), [3, 7]);
    seat.act(seat.moving("wand-of-magic-missiles", Place::Chest));
    assert_eq!(seat.totals(Action::Dawn, &[1]), [2]);
    seat.act(seat.moving("wand-of-magic-missiles", Place::Equipped));
    assert_eq!(charges(&seat), [7, 5]);
}

#[test]
fn potions_work_from_the_backpack_and_are_used_up() {
    let mut seat = fighter().with(Place::Backpack, "potion-of-healing-common", 2).packed(&["potion-of-flying"]);
    seat.act(blow(10, None));
    seat.totals(seat.using("potion-of-healing-common"), &[1, 2]);
    seat.act(seat.using("potion-of-flying"));
    seat.check("hp 7, load 0.5, move.fly 30");
    // Halved once, not again through the walking speed that it copies.
    seat.act(Action::SwitchOn { state: entry("condition:exhaustion"), level: Some(2), weapon: None });
    seat.check("speed 15, move.fly 15");
}

#[test]
fn a_tome_lasts_and_passes_20_and_goggles_add_to_darkvision() {
    let mut seat = hero("hill-dwarf", "fighter", [9, 9, 18, 9, 9, 9]).packed(&["manual-of-bodily-health"]);
    seat.act(seat.using("manual-of-bodily-health"));
    seat.equipped(&["goggles-of-night"]).check("score.con 22, sense.darkvision 120");
    fighter().check("sense.darkvision none, move.fly none");
}

#[test]
fn a_monk_blunts_one_fall_or_one_missile() {
    // 8 + 3 × 5 hit points. Slow Fall stops 5 × 4, and Deflect Missiles 1d10 + 0 + 4.
    let mut seat = hero("human", "monk", [9; 6]).levels("monk", 3);
    seat.act(seat.using("slow-fall"));
    seat.act(blow(25, None));
    seat.check("hp 18");
    assert_eq!(seat.totals(seat.using("deflect-missiles"), &[6]), [10]);
    for left in [18, 15] {
        seat.act(blow(3, None));
        seat.check(&format!("hp {left}"));
    }
}

#[test]
fn the_open_hand_rides_only_on_a_flurry() {
    let mut seat = hero("human", "monk", [9; 6]).levels("monk", 2).picks(&["open-hand"]);
    let riders = |seat: &Seat| seat.sheet().attacks.iter().map(|it| it.riders.len()).sum::<usize>();
    assert_eq!(riders(&seat), 0);
    seat.act(seat.using("flurry-of-blows"));
    assert_eq!(riders(&seat), 3);
    seat.act(Action::NewTurn);
    assert_eq!(riders(&seat), 0);
}

#[test]
fn a_wild_shape_lasts_half_the_druids_level_in_hours() {
    let mut seat = hero("human", "druid", [9; 6]).levels("druid", 6);
    seat.act(seat.using("wild-shape-cr-1-4-or-below-no-flying-or-swim-speed"));
    assert_eq!(seat.sheet().states[0].rounds_left, Some(3 * 600));
}

#[test]
fn invisibility_lasts_through_one_attack_roll_unless_it_is_the_greater_one() {
    let attack = || rolling(Test::Attack(AttackId::Unarmed));
    let fleeting = ["state:unseen", "state:potion-of-invisibility-active", "state:dust-of-disappearance-active"];
    for state in fleeting.into_iter().chain(["spell:invisibility", "state:mislead-unseen"]) {
        let mut seat = fighter();
        seat.act(switching_on(state));
        seat.totals(rolling(Test::Skill(Skill::Stealth)), &[10]);
        // Strength +3, and proficiency.
        assert_eq!(seat.totals(attack(), &[2, 12]), [17], "{state}");
        assert_eq!(seat.totals(attack(), &[2]), [7], "{state}");
    }
    let mut seat = fighter();
    seat.act(switching_on("spell:greater-invisibility"));
    for _ in 0..2 {
        assert_eq!(seat.totals(attack(), &[2, 12]), [17]);
    }
}

#[test]
fn a_spell_ends_invisibility_and_its_concentration_but_not_misleads_double() {
    for (spell, level, goes_on) in [("invisibility", 2, false), ("invisibility", 3, true), ("mislead", 5, true)] {
        let mut seat = hero("human", "wizard", [15; 6]).levels("wizard", 8).prepares("wizard", &[spell, "alarm"]);
        let cast = |spell: &str, level| {
            casting_with(spell, Payment::Slot(Slot::Level(level)), Usage { on_self: Some(true), ..Usage::default() })
        };
        let is_unseen = |seat: &Seat| seat.sheet().states.iter().any(|it| it.entry.id == entry("condition:invisible"));
        seat.act(cast(spell, level));
        assert!(is_unseen(&seat), "{spell}");
        seat.act(cast("alarm", 1));
        assert_eq!((is_unseen(&seat), seat.sheet().magic.concentration.is_some()), (false, goes_on), "{spell}");
    }
}

#[test]
fn an_item_for_other_classes_names_them() {
    let seat = fighter().equipped(&["staff-of-healing"]);
    let named = seat.sheet().problems.into_iter().find_map(|problem| match problem {
        Problem::Unmet { is_for, item, .. } => Some((is_for.iter().map(|it| it.en.to_string()).collect(), item)),
        _ => None,
    });
    let classes = ["Bard", "Cleric", "Druid"].map(String::from).to_vec();
    assert_eq!(named, Some((classes, Some(seat.item("staff-of-healing")))));
}
