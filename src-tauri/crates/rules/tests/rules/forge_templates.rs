//! Makes an entry from each of the Forja's templates, and plays it.

use serde_json::{Value, from_value, json};
use taverna_api::{
    action::{Action, Test},
    forge::{EffectFormKind, FactsForm, FieldError, Recipe},
    roll::{Consequence, Roll},
    sheet::{AttackId, PowerId, Sheet},
};
use taverna_content::{Entry, EntryKind, EntryRef, Pick, language::Localized, stats::Ability};
use taverna_rules::{
    Hero, Pack, apply_in_context, choices, derive, figures,
    forge::{blank_recipe, compile_recipe, copy_of, index, recipe_of, with_template},
    preview,
};

use crate::test_hero::{
    PACK, TestHero, context_for, damage_action, entry, hero_of, pack_with_homebrew, roll_action, with_faces,
};

/// Starts a recipe from a template, and fills in what the template leaves to the player.
fn recipe_from(template: &str, kind: EntryKind) -> Recipe {
    let mut recipe = with_template(blank_recipe(&PACK, EntryRef::new(kind, "hb-own")).unwrap(), template, "k").unwrap();
    recipe.name = Localized::same("Minha");
    if let FactsForm::Subclass(class) = &mut recipe.form {
        class.get_or_insert(entry("class:rogue"));
    }
    for effect in recipe.features.iter_mut().flat_map(|it| &mut it.boons).chain(&mut recipe.boons) {
        if let EffectFormKind::Kept(raw) = &mut effect.gift {
            raw.json = raw.json.replace("[null]", r#"["spell:shield", "spell:blur", "spell:fireball"]"#);
        }
    }
    recipe
}

struct Trial {
    pack: Pack,
    hero: Hero,
}

impl Trial {
    /// Gives the hero an entry made from the template. A subclass is picked, and anything else is granted.
    fn new(template: &str, kind: EntryKind, hero: TestHero) -> Self {
        let mut recipe = recipe_from(template, kind);
        if let FactsForm::Subclass(class) = &mut recipe.form {
            *class = Some(hero.stored.levels[0].class.clone());
        }
        let (pack, mut hero, pick) =
            (pack_with_homebrew(&compile_recipe(&PACK, &recipe).unwrap()), hero.stored, Pick::Entry(recipe.id));
        match choices(&pack, &hero)
            .into_iter()
            .find(|it| kind == EntryKind::Subclass && it.options.iter().any(|it| it.pick == pick))
        {
            Some(choice) => drop(hero.choices.insert(choice.id, vec![pick])),
            None => hero.granted.push(pick),
        }
        Self { pack, hero }
    }

    fn sheet(&self) -> Sheet {
        derive(&self.pack, &self.hero)
    }

    fn figure(&self, name: &str) -> Value {
        figures(&self.sheet()).remove(name).unwrap()
    }

    fn power(&self, id: &str) -> PowerId {
        self.sheet().powers.into_iter().find(|it| it.id.id == format!("k-{id}")).unwrap().id
    }

    fn uses_left(&self) -> i32 {
        self.sheet().resources.iter().find(|it| it.id == "k-uses").unwrap().left
    }

    #[track_caller]
    fn act(&mut self, action: Action, faces: &[u16]) -> Vec<Roll> {
        let outcome =
            with_faces(faces, |dice| apply_in_context(&self.pack, &self.hero, &action, dice, context_for(&action)))
                .unwrap();
        self.hero = outcome.hero;
        outcome.rolls
    }

    #[track_caller]
    fn totals(&mut self, action: Value, faces: &[u16]) -> Vec<i32> {
        self.act(from_value(action).unwrap(), faces).iter().map(|it| it.total).collect()
    }
}

#[test]
fn every_template_makes_a_valid_entry_of_each_of_its_kinds_that_reopens_and_copies() {
    let templates = index(&PACK).templates;
    assert!(templates.iter().any(|it| it.id == "maneuvers"));
    for (card, kind) in templates.iter().flat_map(|card| card.kinds.iter().map(move |kind| (card, *kind))) {
        let mut recipe = recipe_from(&card.id, kind);
        let entries = compile_recipe(&PACK, &recipe).unwrap_or_else(|errors| panic!("{} {kind}: {errors:?}", card.id));
        let pack = pack_with_homebrew(&entries);
        let reopened = compile_recipe(&pack, &recipe_of(&pack, &entries[0]).unwrap()).unwrap();
        let effects = |entries: &[Entry]| {
            entries.iter().map(|it| (it.reference(), it.facts.clone(), it.effects.is_empty())).collect::<Vec<_>>()
        };
        assert_eq!(effects(&reopened), effects(&entries), "{}", card.id);

        let copy = compile_recipe(&pack, &copy_of(&pack, &entries[0], "hb-copy".into()).unwrap()).unwrap();
        assert!(!json!(copy).to_string().contains("hb-own-"), "{}", card.id);
        recipe = with_template(recipe, "reroll", "second").unwrap_or(recipe_from(&card.id, kind));
        assert!(compile_recipe(&PACK, &recipe).is_ok(), "{}", card.id);
    }
}

#[test]
fn maneuvers_spend_their_dice_on_a_hit_an_attack_roll_or_a_check() {
    let mut trial = Trial::new("maneuvers", EntryKind::Subclass, hero_of("fighter", 3));
    let attack = trial.act(roll_action(Test::Attack(AttackId::Unarmed)), &[8]).remove(0);
    assert_eq!(trial.totals(json!({"type": "amend", "roll": attack, "power": trial.power("aim")}), &[5]), [17]);
    let riders = vec![(trial.power("topple"), Default::default())];
    let hit = trial.act(Action::Hit { attack: AttackId::Unarmed, critical: false, riders }, &[6]);
    // The DC is 8 + 2 + 2.
    assert!(matches!(
        &hit[1],
        Roll { total: 6, consequence: Some(Consequence::SaveOr { ability: Ability::Str, dc: 12, .. }), .. }
    ));
    let check = trial.act(roll_action(Test::Check(Ability::Wis)), &[8]).remove(0);
    assert_eq!(trial.totals(json!({"type": "amend", "roll": check, "power": trial.power("check")}), &[3]), [13]);
    assert_eq!(trial.uses_left(), 1);
    trial.act(Action::ShortRest, &[]);
    assert_eq!(trial.uses_left(), 4);
}

#[test]
fn a_subclass_casts_with_each_progression() {
    let cases = [("third-caster", json!([4, 2])), ("half-caster", json!([4, 3])), ("full-caster", json!([4, 3, 3, 1]))];
    for (template, slots) in cases {
        assert_eq!(
            Trial::new(template, EntryKind::Subclass, hero_of("fighter", 7)).figure("slots"),
            slots,
            "{template}"
        );
    }
    assert_eq!(Trial::new("pact-caster", EntryKind::Subclass, hero_of("fighter", 7)).figure("pact.level"), 4);

    let trial = Trial::new("third-caster", EntryKind::Subclass, hero_of("fighter", 7));
    let own = choices(&trial.pack, &trial.hero).into_iter().filter(|it| it.id.0.starts_with("subclass:hb-own"));
    let offers: Vec<_> = own
        .map(|it| (it.count, ["blur", "bless", "fireball"].map(|key| it.options.iter().any(|it| it.key == key))))
        .collect();
    assert_eq!(offers, [(2, [false; 3]), (5, [true, false, false])]);
}

#[test]
fn a_subclass_cannot_give_a_caster_a_second_spellcasting() {
    let recipe = Recipe {
        form: FactsForm::Subclass(Some(entry("class:wizard"))),
        ..recipe_from("third-caster", EntryKind::Subclass)
    };
    assert_eq!(compile_recipe(&PACK, &recipe).unwrap_err()[0].why, FieldError::AlreadyCasts);
}

#[test]
fn always_prepared_spells_come_with_their_spell_level() {
    for (class, level, expected) in
        [("cleric", 1, 1), ("cleric", 4, 2), ("cleric", 5, 3), ("paladin", 4, 1), ("paladin", 9, 3)]
    {
        let sheet = Trial::new("always-prepared", EntryKind::Subclass, hero_of(class, level)).sheet();
        assert_eq!(sheet.magic.spells.iter().filter(|it| it.ways.always_prepared).count(), expected, "{class} {level}");
    }
}

#[test]
fn wild_shape_takes_stronger_beasts_or_any_form() {
    let offered = |template, level| {
        let trial = Trial::new(template, EntryKind::Subclass, hero_of("druid", level));
        let shape = trial.sheet().powers.into_iter().find(|it| it.brings_creatures).unwrap();
        let action = Action::UsePower { power: shape.id, with: Default::default() };
        let offer = preview(&trial.pack, &trial.hero, &action).unwrap().offer.unwrap();
        let has = |id| offer.options.iter().any(|(card, _)| card.entry.id.id == id);
        (shape.cost.to_string(), ["brown-bear", "giant-eagle", "polar-bear", "owlbear"].map(has))
    };
    // The bear and the eagle have challenge 1, and the polar bear, which swims, has 2.
    assert_eq!(offered("stronger-beasts", 2), ("bonus-action".into(), [true, false, false, false]));
    assert_eq!(offered("stronger-beasts", 8).1, [true, true, true, false]);
    assert_eq!(offered("any-form", 2), ("action".into(), [true; 4]));
}

#[test]
fn a_mark_adds_to_the_hits_of_attack_rolls_and_to_no_other_damage() {
    let hero = hero_of("wizard", 5).with_granted(&["spell:eldritch-blast", "spell:sacred-flame"]);
    let mut trial = Trial::new("mark", EntryKind::Feat, hero);
    trial.totals(json!({"type": "use-power", "power": trial.power("mark")}), &[]);
    let rider = trial.power("hit");
    let cast = |spell: &str| {
        json!({
            "type": "cast", "spell": spell, "class": null, "paying": "free", "with": {"riders": [rider]},
        })
    };
    // Each beam has +5 to hit, and the mark adds the proficiency bonus of 3.
    assert_eq!(trial.totals(cast("spell:eldritch-blast"), &[10, 4, 10, 6]), [15, 4, 3, 15, 6, 3]);
    assert_eq!(trial.totals(cast("spell:sacred-flame"), &[4, 4]), [8]);
    assert_eq!(
        trial.totals(json!({"type": "hit", "attack": "unarmed", "critical": false, "riders": [[rider, {}]]}), &[]),
        [3, 3]
    );
}

#[test]
fn a_cantrip_includes_a_weapon_attack_and_adds_to_that_one_hit() {
    let hero = hero_of("wizard", 5).with_equipped(&["quarterstaff"]);
    let hit =
        json!({"type": "hit", "attack": {"weapon": hero.item_id("quarterstaff")}, "critical": false, "riders": []});
    let mut trial = Trial::new("weapon-cantrip", EntryKind::Spell, hero);
    assert_eq!(
        trial.totals(
            json!({"type": "cast", "spell": "spell:hb-own", "class": null, "paying": "free", "with": {}}),
            &[10]
        ),
        [15]
    );
    assert_eq!(trial.totals(hit.clone(), &[3, 7]), [12]);
    assert_eq!(trial.totals(hit, &[3]), [5]);
}

#[test]
fn damage_is_returned_if_the_player_says_so() {
    let mut trial = Trial::new("returned-damage", EntryKind::Feat, hero_of("cleric", 5));
    trial.act(damage_action(4, None), &[]);
    assert_eq!(
        trial.totals(json!({"type": "answer", "trigger": trial.sheet().questions[0].trigger, "reply": "yes"}), &[5, 6]),
        [11]
    );
    assert_eq!(trial.uses_left(), 2);
}

#[test]
fn a_first_turn_bonus_and_a_timed_state_come_and_go() {
    let mut trial = Trial::new("first-turn", EntryKind::Feat, hero_of("ranger", 3));
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.push((trial.sheet().speed.total(), trial.sheet().attacks[0].riders.len()));
        trial.act(Action::NewTurn, &[]);
    }
    assert_eq!(seen, [(30, 0), (40, 1), (30, 0)]);

    let mut trial = Trial::new("timed-state", EntryKind::Feat, hero_of("ranger", 3));
    trial.totals(json!({"type": "use-power", "power": trial.power("start")}), &[]);
    for (rounds, armor_class) in [(9, 14), (1, 12)] {
        trial.act(Action::PassTime { rounds }, &[]);
        assert_eq!(trial.figure("ac"), armor_class);
    }
}

#[test]
fn uses_hit_points_and_rerolls_follow_the_hero() {
    assert_eq!(Trial::new("uses-by-proficiency", EntryKind::Feat, hero_of("rogue", 9)).uses_left(), 4);
    assert_eq!(Trial::new("uses-by-modifier", EntryKind::Feat, hero_of("rogue", 9)).uses_left(), 2);
    // A rogue 3 and fighter 1 has 8 + 5 + 5 + 6 + 4 × 2 hit points. A subclass counts only its class's levels.
    for (kind, hit_points) in [(EntryKind::Feat, 36), (EntryKind::Subclass, 35)] {
        assert_eq!(
            Trial::new("hit-points", kind, hero_of("rogue", 3).add_levels("fighter", 1)).figure("hp.max"),
            hit_points
        );
    }
    let mut trial = Trial::new("reroll", EntryKind::Feat, hero_of("rogue", 1));
    let check = trial.act(roll_action(Test::Check(Ability::Wis)), &[2]).remove(0);
    assert_eq!(trial.totals(json!({"type": "amend", "roll": check, "power": trial.power("again")}), &[15]), [17]);
}

#[test]
fn the_templates_of_choices_offer_them() {
    let counts = |template, kind| {
        let trial = Trial::new(template, kind, hero_of("fighter", 1));
        choices(&trial.pack, &trial.hero)
            .iter()
            .filter(|it| it.id.0.contains("hb-own"))
            .map(|it| it.count)
            .collect::<Vec<_>>()
    };
    assert_eq!(counts("versatile-race", EntryKind::Race), [2, 1, 1]);
    assert_eq!(counts("spell-choice", EntryKind::Feat), [2, 1]);
    assert_eq!(counts("skill-choice", EntryKind::Feat), [1]);
}

#[test]
fn an_entry_with_only_a_name_is_unfinished_until_it_says_more() {
    for kind in
        [EntryKind::Spell, EntryKind::Race, EntryKind::Class, EntryKind::Feat, EntryKind::Item, EntryKind::Background]
    {
        let recipe =
            Recipe { name: Localized::same("Minha"), ..blank_recipe(&PACK, EntryRef::new(kind, "hb-own")).unwrap() };
        let is_unfinished = |recipe: &Recipe| compile_recipe(&PACK, recipe).unwrap()[0].named().unfinished;
        assert!(is_unfinished(&recipe), "{kind}");
        assert!(!is_unfinished(&Recipe { text: Localized::same("Faz algo."), ..recipe }), "{kind}");
    }
}
