use taverna_api::{
    Error,
    content::ChoiceId,
    creator::{Chapter, EditDraft},
    ids::HeroId,
    stats::{Ability, Place},
};
use taverna_rules::creator::Draft;
use uuid::Uuid;

use crate::table::{PACK, Seat};

const ID: HeroId = HeroId(Uuid::from_u128(1));

fn draft(race: &str, class: &str) -> Draft {
    let mut draft = Draft::default();
    draft.edit(&PACK, EditDraft::Rename { name: "Bruna".into() }).unwrap();
    draft.edit(&PACK, EditDraft::Race { race: format!("race:{race}").parse().unwrap() }).unwrap();
    take_class(&mut draft, class);
    draft
}

fn take_class(draft: &mut Draft, class: &str) {
    draft.edit(&PACK, EditDraft::Class { class: format!("class:{class}").parse().unwrap() }).unwrap();
}

fn pick(draft: &mut Draft, choice: &str, key: &str) {
    let view = draft.view(&PACK).choices.into_iter().find(|view| view.id.0 == choice).unwrap();
    let pick = view.options.into_iter().find(|option| option.key == key).unwrap().pick;
    draft.edit(&PACK, EditDraft::Pick { choice: view.id, pick }).unwrap();
}

fn forged(draft: &Draft) -> Seat {
    Seat { hero: draft.forge(&PACK, ID).unwrap() }
}

#[test]
fn every_race_and_class_wakes_without_a_problem() {
    let offer = Draft::default().view(&PACK);
    let classes: Vec<_> = offer.classes.iter().map(|card| &card.entry.id.id).filter(|id| *id != "wimp").collect();
    assert_eq!((offer.races.len(), classes.len()), (9, 12));
    for race in offer.races.iter().map(|card| &card.entry.id.id) {
        for class in &classes {
            let hero = draft(race, class).forge(&PACK, ID).unwrap_or_else(|error| panic!("{race} {class}: {error}"));
            assert_eq!(Seat { hero }.sheet().problems, [], "{race} {class}");
        }
    }
}

#[test]
fn the_suggested_fighter() {
    let seat = forged(&draft("human", "fighter"));
    seat.check("score.str 16, score.con 15, score.dex 14, ac 16, hp.max 12, passive.perception 13");
    // Mail 55, sword 3, shield 6, crossbow 5, bolts 1.5 and a dungeoneer's pack of 61.5.
    seat.check("damage.longsword 1d8+5, load 132");
    assert_eq!(seat.hero.items[&seat.item("shield")].place, Place::Backpack);
}

#[test]
fn the_suggested_barbarian() {
    // Greataxe 7, handaxes 4, javelins 8 and an explorer's pack of 59.
    forged(&draft("hill-dwarf", "barbarian")).check("ac 14, hp.max 16, speed 25, damage.greataxe 1d12+2, load 78");
}

#[test]
fn gear_picks_open_further_choices() {
    let mut draft = draft("human", "fighter");
    pick(&mut draft, "class:fighter/armor", "leather");
    pick(&mut draft, "class:fighter/weapons", "pair");
    pick(&mut draft, "class:fighter/weapons/pair-1", "scimitar");
    pick(&mut draft, "class:fighter/weapons/pair-2", "shortsword");
    forged(&draft).check("ac 13, damage.scimitar 1d6+3, damage.off-hand 1d6, damage.longbow none");
}

#[test]
fn a_full_choice_drops_its_oldest_pick_and_an_open_one_blocks_the_forge() {
    let mut draft = draft("human", "fighter");
    pick(&mut draft, "class:fighter/skills", "survival");
    forged(&draft).check("skill.athletics 3, skill.perception 3, skill.survival 3");
    pick(&mut draft, "class:fighter/skills", "survival");
    assert_eq!(draft.view(&PACK).unfinished, [Chapter::Skills]);
    assert_eq!(draft.forge(&PACK, ID), Err(Error::DraftUnfinished));
}

#[test]
fn picks_survive_a_change_of_class_and_stay_out_of_the_other_hero() {
    let mut draft = draft("human", "fighter");
    pick(&mut draft, "feature:fighter-fighting-style/style", "fighting-style-defense");
    take_class(&mut draft, "barbarian");
    assert!(!forged(&draft).hero.choices.contains_key(&ChoiceId::new("feature:fighter-fighting-style", "style")));
    take_class(&mut draft, "fighter");
    forged(&draft).check("ac 17");
}

#[test]
fn scores_swap_so_that_the_array_stays_whole() {
    let mut draft = draft("human", "fighter");
    draft.edit(&PACK, EditDraft::Score { ability: Ability::Int, value: 15 }).unwrap();
    forged(&draft).check("score.int 16, score.str 9");
    assert_eq!(draft.edit(&PACK, EditDraft::Score { ability: Ability::Int, value: 18 }), Err(Error::NotOffered));
    draft.edit(&PACK, EditDraft::SuggestScores).unwrap();
    forged(&draft).check("score.int 9, score.str 16");
}

#[test]
fn refuses_what_is_not_offered() {
    let mut draft = draft("human", "fighter");
    for race in ["race:dwarf", "class:fighter", "race:nobody"] {
        assert_eq!(draft.edit(&PACK, EditDraft::Race { race: race.parse().unwrap() }), Err(Error::NotOffered));
    }
    let languages = draft.view(&PACK).choices.into_iter().find(|view| view.id.0 == "race:human/language").unwrap();
    assert_eq!(languages.options.len(), 15, "every language but Common");
}

#[test]
fn a_name_is_one_line_of_at_most_100_characters() {
    let mut draft = draft("human", "fighter");
    let mut rename = |name: &str| {
        draft.edit(&PACK, EditDraft::Rename { name: name.into() })?;
        draft.forge(&PACK, ID).map(|hero| hero.name)
    };
    assert_eq!(rename("  João\t d'Ávila\r\n<b>🐉\0 ").unwrap(), "João d'Ávila <b>🐉");
    assert_eq!(rename(&"ã".repeat(100)).unwrap(), "ã".repeat(100));
    assert_eq!(rename(&"a".repeat(101)), Err(Error::NameTooLong { max: 100 }));
    assert_eq!(rename(" \n "), Err(Error::DraftUnfinished));
}
