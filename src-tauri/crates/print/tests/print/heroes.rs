//! Builds and prints the heroes that the tests use.

use std::{env, fs, io::Cursor, path::Path, sync::LazyLock};

use image::{ImageFormat, Rgb, RgbImage};
use taverna_api::{
    creator::{Chapter, DraftKind, Edit},
    files::PaperSize,
    ids::{HeroId, ItemId},
    sheet::{Sheet, WeaponAttack},
};
use taverna_content::{
    Entry, EntryKind, EntryRef,
    language::Language,
    persona::{Alignment, Gender},
    stats::{Place, Scores},
    units::Coins,
};
use taverna_i18n::Words;
use taverna_print::{PrintJob, pdf};
use taverna_rules::{Hero, Pack, bestiary, catalogue, creator::DraftEditor, derive, hero::Item};
use uuid::Uuid;

use crate::reader::PrintedPdf;

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::built_in().unwrap());

pub const BRAZIL: (PaperSize, Language) = (PaperSize::A4, Language::Portuguese);
pub const AMERICA: (PaperSize, Language) = (PaperSize::Letter, Language::English);

/// Prints a sheet, and asserts that all text is within the margins and that none overlaps.
#[track_caller]
pub fn print(
    name: &str,
    sheet: &Sheet,
    portrait: Option<&[u8]>,
    (paper, language): (PaperSize, Language),
) -> PrintedPdf {
    let in_hand = |attack| WeaponAttack { attack, is_equipped: true, other_grip: None };
    let (attacks, words) = (&Vec::from_iter(sheet.attacks.iter().cloned().map(in_hand)), &Words::new(language));
    let (spells, item_listings) = (&catalogue::catalogue(&PACK, false).spells, &catalogue::item_listings(&PACK, false));
    print_job(name, &PrintJob { sheet, attacks, companions: &[], spells, item_listings, portrait, paper, words })
}

/// Prints a hero like [`print`], but includes companions and weapons that are carried but not equipped.
#[track_caller]
pub fn print_hero(name: &str, hero: &Hero, words: &Words) -> PrintedPdf {
    let (sheet, attacks) = (&derive(&PACK, hero), &catalogue::weapon_attacks(&PACK, hero));
    let blocks = sheet.companions.iter().map(|it| (it, bestiary::companion_stat_block(&PACK, hero, it.id).unwrap()));
    let (spells, item_listings, companions) =
        (&catalogue::catalogue(&PACK, false).spells, &catalogue::item_listings(&PACK, false), &Vec::from_iter(blocks));
    print_job(
        name,
        &PrintJob { sheet, attacks, companions, spells, item_listings, portrait: None, paper: PaperSize::A4, words },
    )
}

#[track_caller]
fn print_job(name: &str, job: &PrintJob) -> PrintedPdf {
    let (file, paper, language) = (pdf(job).unwrap(), job.paper, job.words.language());
    if let Some(folder) = env::var_os("TAVERNA_PRINT_TO") {
        fs::write(Path::new(&folder).join(format!("{name}-{paper}-{}.pdf", language.tag())), &file).unwrap();
    }
    let printed = PrintedPdf::read(&file);
    printed.assert_valid_layout();
    printed
}

pub fn entry_ref(id: &str) -> EntryRef {
    id.parse().unwrap()
}

/// Creates a mule drover, who is proficient in Animal Handling, with the creator's suggestions for every choice.
pub fn create_hero(name: &str, race: &str, class: &str, level: i8, language: Language) -> Hero {
    let mut editor = DraftEditor::open(&PACK, DraftKind::NewHero, None, None, 0).unwrap();
    let edits = [
        Edit::Race { race: entry_ref(&format!("race:{race}")) },
        Edit::Class { class: entry_ref(&format!("class:{class}")), replacing: None },
        Edit::AddLevels { by: level - 1 },
        Edit::ChooseForMe { chapter: Some(Chapter::Identity), language },
        Edit::Background { background: entry_ref("background:mule-drover") },
        Edit::Rename { name: name.into() },
        Edit::Gender { gender: Gender::Feminine },
        Edit::Alignment { alignment: Some(Alignment::LawfulGood) },
    ];
    for edit in edits {
        editor.edit(edit, &mut |_| 1).unwrap();
    }
    editor.finish(HeroId(Uuid::from_u128(1))).unwrap().hero
}

/// Creates a human fighter with STR 16, DEX 9, CON 14, INT 11, WIS 13 and CHA 10.
pub fn fighter(language: Language) -> Hero {
    Hero { scores: Scores([15, 8, 13, 10, 12, 9]), ..create_hero("Isolda Ferrabrás", "human", "fighter", 1, language) }
}

/// Creates a wizard with INT 20, magic gear, bags within bags, and every wizard spell in her book.
pub fn wizard(language: Language) -> Hero {
    let mut hero = create_hero("Maíra Luzeiro", "high-elf", "wizard", 20, language);
    let is_wizard_spell = |it: &&Entry| {
        it.spell().is_some_and(|facts| facts.level > 0 && facts.classes.contains(&entry_ref("class:wizard")))
    };
    hero.scribed = PACK.of_kind(EntryKind::Spell).filter(is_wizard_spell).map(|it| it.reference()).collect();
    for id in ["staff-of-power", "robe-of-the-archmagi", "ring-of-protection"] {
        give_item(&mut hero, id, Place::Equipped, |it| it.attuned = true);
    }
    let bag = give_item(&mut hero, "bag-of-holding", Place::Backpack, |_| {});
    let pouch = give_item(&mut hero, "pouch", Place::Backpack, |it| (it.inside, it.coins.pp) = (Some(bag), 40));
    give_item(&mut hero, "potion-of-healing-greater", Place::Backpack, |it| {
        (it.inside, it.quantity) = (Some(pouch), 3)
    });
    give_item(&mut hero, "spell-scroll-3rd", Place::Backpack, |it| {
        (it.inside, it.spell) = (Some(bag), Some(entry_ref("spell:fly")))
    });
    give_item(&mut hero, "crystal-ball", Place::Chest, |it| it.note = "Baltazar, 12/03".into());
    hero.coins = Coins { gp: 1_245, sp: 37, ..Coins::default() };

    hero
}

pub fn give_item(hero: &mut Hero, id: &str, place: Place, adjust: impl FnOnce(&mut Item)) -> ItemId {
    let order = 1000 + hero.items.len() as u32;
    let mut item = Item::new(entry_ref(&format!("item:{id}")), 1, place, order);
    adjust(&mut item);
    let id = ItemId(Uuid::from_u128(order.into()));
    hero.items.insert(id, item);
    id
}

/// Returns a JPEG of a disc on a pale background. It is taller than it is wide.
pub fn portrait() -> Vec<u8> {
    let is_face = |x: u32, y: u32| x.abs_diff(60).pow(2) + y.abs_diff(65).pow(2) < 1600;
    let picture = RgbImage::from_fn(120, 160, |x, y| Rgb(if is_face(x, y) { [150, 110, 90] } else { [225, 220, 235] }));
    let mut jpeg = Cursor::new(Vec::new());
    picture.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    jpeg.into_inner()
}
