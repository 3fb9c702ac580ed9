//! The heroes that are printed.

use std::{env, fs, io::Cursor, path::Path, sync::LazyLock};

use image::{ImageFormat, Rgb, RgbImage};
use taverna_api::{
    content::{Entry, EntryKind, EntryRef},
    creator::{Chapter, DraftOf, Edit},
    files::Paper,
    ids::{HeroId, ItemId},
    persona::{Alignment, Gender},
    sheet::{Sheet, WeaponAttack},
    stats::{Place, Scores},
    text::Language,
    units::Coins,
};
use taverna_locales::Words;
use taverna_print::{Job, pdf};
use taverna_rules::{Hero, Pack, bestiary, catalogue, creator::Workshop, derive, hero::Item};
use uuid::Uuid;

use crate::reader::Printed;

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::built_in().unwrap());

pub const BRAZIL: (Paper, Language) = (Paper::A4, Language::Portuguese);
pub const AMERICA: (Paper, Language) = (Paper::Letter, Language::English);

/// Whatever is printed is also held to its margins, with no text over another.
#[track_caller]
pub fn print(name: &str, sheet: &Sheet, portrait: Option<&[u8]>, (paper, language): (Paper, Language)) -> Printed {
    let in_hand = |attack| WeaponAttack { attack, is_equipped: true, other_grip: None };
    let (attacks, words) = (&Vec::from_iter(sheet.attacks.iter().cloned().map(in_hand)), &Words::new(language));
    let (spells, wares) = (&catalogue::catalogue(&PACK).spells, &catalogue::wares(&PACK));
    print_job(name, &Job { sheet, attacks, companions: &[], spells, wares, portrait, paper, words })
}

/// With the weapons that are only carried, and the companions.
#[track_caller]
pub fn print_whole(name: &str, hero: &Hero, words: &Words) -> Printed {
    let (sheet, attacks) = (&derive(&PACK, hero), &catalogue::weapon_attacks(&PACK, hero));
    let blocks = sheet.companions.iter().map(|it| (it, bestiary::of_companion(&PACK, hero, it.id).unwrap()));
    let (spells, wares, companions) =
        (&catalogue::catalogue(&PACK).spells, &catalogue::wares(&PACK), &Vec::from_iter(blocks));
    print_job(name, &Job { sheet, attacks, companions, spells, wares, portrait: None, paper: Paper::A4, words })
}

#[track_caller]
fn print_job(name: &str, job: &Job) -> Printed {
    let (file, paper, language) = (pdf(job).unwrap(), job.paper, job.words.language());
    if let Some(folder) = env::var_os("TAVERNA_PRINT_TO") {
        fs::write(Path::new(&folder).join(format!("{name}-{paper}-{}.pdf", language.tag())), &file).unwrap();
    }
    let printed = Printed::read(&file);
    printed.assert_tidy();
    printed
}

pub fn entry(id: &str) -> EntryRef {
    id.parse().unwrap()
}

/// A mule drover, trained in Animal Handling, with the creator's suggestions for every choice.
pub fn made(name: &str, race: &str, class: &str, level: i8, language: Language) -> Hero {
    let mut workshop = Workshop::open(&PACK, DraftOf::NewHero, None, None, 0).unwrap();
    let edits = [
        Edit::Race { race: entry(&format!("race:{race}")) },
        Edit::Class { class: entry(&format!("class:{class}")), replacing: None },
        Edit::AddLevels { by: level - 1 },
        Edit::ChooseForMe { chapter: Some(Chapter::Identity), language },
        Edit::Background { background: entry("background:mule-drover") },
        Edit::Rename { name: name.into() },
        Edit::Gender { gender: Gender::Feminine },
        Edit::Alignment { alignment: Some(Alignment::LawfulGood) },
    ];
    for edit in edits {
        workshop.edit(edit, &mut |_| 1).unwrap();
    }
    workshop.forge(HeroId(Uuid::from_u128(1))).unwrap().hero
}

/// A human: STR 16, DEX 9, CON 14, INT 11, WIS 13, CHA 10.
pub fn fighter(language: Language) -> Hero {
    Hero { scores: Scores([15, 8, 13, 10, 12, 9]), ..made("Isolda Ferrabrás", "human", "fighter", 1, language) }
}

/// With INT 20, magic gear, bags within bags, and every wizard spell in her book.
pub fn wizard(language: Language) -> Hero {
    let mut hero = made("Maíra Luzeiro", "high-elf", "wizard", 20, language);
    let is_wizards =
        |it: &&Entry| it.spell().is_some_and(|facts| facts.level > 0 && facts.classes.contains(&entry("class:wizard")));
    hero.scribed = PACK.of_kind(EntryKind::Spell).filter(is_wizards).map(|it| it.reference()).collect();
    for id in ["staff-of-power", "robe-of-the-archmagi", "ring-of-protection"] {
        give(&mut hero, id, Place::Equipped, |it| it.attuned = true);
    }
    let bag = give(&mut hero, "bag-of-holding", Place::Backpack, |_| {});
    let pouch = give(&mut hero, "pouch", Place::Backpack, |it| (it.inside, it.coins.pp) = (Some(bag), 40));
    give(&mut hero, "potion-of-healing-greater", Place::Backpack, |it| (it.inside, it.quantity) = (Some(pouch), 3));
    give(&mut hero, "spell-scroll-3rd", Place::Backpack, |it| {
        (it.inside, it.spell) = (Some(bag), Some(entry("spell:fly")))
    });
    give(&mut hero, "crystal-ball", Place::Chest, |it| it.note = "Baltazar, 12/03".into());
    hero.coins = Coins { gp: 1_245, sp: 37, ..Coins::default() };

    hero
}

pub fn give(hero: &mut Hero, id: &str, place: Place, adjust: impl FnOnce(&mut Item)) -> ItemId {
    let order = 1000 + hero.items.len() as u32;
    let mut item = Item::new(entry(&format!("item:{id}")), 1, place, order);
    adjust(&mut item);
    let id = ItemId(Uuid::from_u128(order.into()));
    hero.items.insert(id, item);
    id
}

/// A disc on a pale ground, taller than it is wide.
pub fn portrait() -> Vec<u8> {
    let is_face = |x: u32, y: u32| x.abs_diff(60).pow(2) + y.abs_diff(65).pow(2) < 1600;
    let picture = RgbImage::from_fn(120, 160, |x, y| Rgb(if is_face(x, y) { [150, 110, 90] } else { [225, 220, 235] }));
    let mut jpeg = Cursor::new(Vec::new());
    picture.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    jpeg.into_inner()
}
