use lopdf::{Document, Object, Stream, dictionary, text_string};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Map, Value, json};
use taverna_api::{
    files::FileError,
    paper::{PaperEntry, PaperSheet},
};
use taverna_content::{
    Target,
    stats::{Ability, Rank, Skill},
};
use taverna_import::{PdfContents, read_pdf, read_unchecked_paper};

use crate::fixture::{ImportFixture, PACK, english, entry};

/// Builds a form of one page. A value is a text, `true` for a ticked box, or a text with its left, bottom and width.
fn document(fields: &Value, printed: &str) -> Document {
    let mut document = Document::with_version("1.5");
    let widget = |(name, value): (&String, &Value)| {
        let [left, bottom, width] = [1, 2, 3].map(|at| value[at].as_i64().unwrap_or(0));
        let text = value.as_str().or(value[0].as_str()).map(text_string);
        let rectangle = [left, bottom, left + width, bottom + 10].map(Object::from).to_vec();
        let kind = if text.is_some() { "Tx" } else { "Btn" };
        dictionary! {"Subtype" => "Widget", "FT" => kind, "T" => text_string(name), "V" => text.unwrap_or("Yes".into()), "Rect" => rectangle}
    };
    let widgets: Vec<_> = fields.as_object().unwrap().iter().map(|it| document.add_object(widget(it)).into()).collect();
    let font = dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding"};
    let contents =
        document.add_object(Stream::new(dictionary! {}, format!("BT /F1 9 Tf ({printed}) Tj ET").into_bytes()));
    let (pages, resources) = (document.new_object_id(), dictionary! {"Font" => dictionary! {"F1" => font}});
    let page = dictionary! {"Type" => "Page", "Parent" => pages, "Annots" => widgets, "Contents" => contents, "Resources" => resources};
    let kids = vec![document.add_object(page).into()];
    document.objects.insert(pages, dictionary! {"Type" => "Pages", "Kids" => kids, "Count" => 1}.into());
    let root = document.add_object(dictionary! {"Type" => "Catalog", "Pages" => pages});
    document.trailer.set("Root", root);
    document
}

fn bytes(fields: &Value, printed: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    document(fields, printed).save_to(&mut bytes).unwrap();
    bytes
}

fn beyond_fields() -> Value {
    serde_json::from_str(include_str!("../fixtures/dnd-beyond-fields.json")).unwrap()
}

fn form(fields: &Value, printed: &str) -> PaperSheet {
    let Ok(PdfContents::Form(paper)) = read_pdf(&PACK, &bytes(fields, printed), &english()) else {
        panic!("not a form")
    };
    *paper
}

fn english_fields() -> Value {
    json!({
        "CharacterName": "Nina", "PlayerName": "segredo", "ClassLevel": "3rd level Wizard (Evocation)", "Race ": "High Elf",
        "STR": "-1", "STRmod": "8", "DEX": "14", "DEXmod ": "+2", "CON": "2", "CONmod": "14", "INT": "17", "WIS": "12", "CHA": "10",
        "AC": "12", "HPMax": "21", "Speed": "30ft", "XP": "1,200 XP", "GP": "15", "ST Strength": "0", "Arcana": "+7",
        "Check Box 23": "", "Check Box 25": true, "Equipment": "Spellbook\rtorch x3", "Wpn Name": "Dagger", "Wpn1 AtkBonus": "+4",
        "Backstory": "Fugiu da torre.", "SlotsTotal 19": ["4", 52, 457, 39], "SlotsTotal 20": ["2", 52, 229, 39],
        "SlotsTotal 21": ["", 241, 625, 39], "Spells 1015": ["Sleep", 41, 422, 158], "Spells 1014": ["Light", 40, 607, 159],
        "Spells 1046": ["Glass Lance", 41, 200, 158],
    })
}

#[test]
fn the_export_of_dnd_beyond_keeps_every_printed_figure() {
    let Ok(PdfContents::Hero(result)) = read_pdf(&PACK, &bytes(&beyond_fields(), ""), &english()) else {
        panic!("no hero")
    };
    let fixture = ImportFixture::new(*result);
    fixture.assert_figures(json!({
        "score.wis": 16, "hp.max": 40, "ac": 16, "initiative": 2, "speed": 25, "save.wis": 5, "skill.insight": 7,
        "slots": [4, 3], "spell.dc.cleric": 14, "spell.dc.wizard": 11,
    }));
    // Scale mail and the shield give the AC, and the chain mail is only carried.
    assert_eq!(fixture.differences(), [(Target::Initiative, 2, 0)]);
    let (hero, sheet) = (&fixture.result.hero, &fixture.sheet);
    assert_eq!((&hero.levels[0].class, hero.coins.gp), (&entry("class:cleric"), 1250));
    assert_eq!(fixture.picks("class:cleric/subclass"), ["Quarry Domain"]);
    assert_eq!(fixture.homebrew("Stone Skin").text.en, "Your skin hardens.");
    assert!(sheet.resources.iter().any(|it| it.source.entry.name.en == "Stone Skin" && it.left == 2));
    let attack = sheet.attacks.iter().find(|it| it.weapon.is_some()).unwrap();
    assert_eq!((attack.hit.total(), &attack.damage.as_ref().unwrap().amount.formula()[..]), (6, "1d8+3"));
    assert_eq!(sheet.magic.spells.iter().map(|it| &*it.entry.name.en).collect::<Vec<_>>(), ["Bless", "Rockfall"]);
    assert_eq!(sheet.problems, []);
    assert!(!format!("{:?}", fixture.result).contains("segredo"));
}

#[test]
fn the_english_form_fills_the_paper_page_whichever_box_has_the_score() {
    let paper = form(&english_fields(), "Acrobatics");
    assert_eq!(paper.scores.values().collect::<Vec<_>>(), ["8", "14", "14", "17", "12", "10"]);
    assert_eq!(paper.skills, [(Skill::Arcana, Rank::Expert)].into());
    assert_eq!((&paper.items[..], &paper.xp[..]), ("Spellbook\ntorch x3\nDagger", "1200"));
    assert_eq!(paper.spells, "Cantrips:\nLight\nLevel 1:\nSleep\nLevel 2:\nGlass Lance");
    assert!(!format!("{paper:?}").contains("segredo"));
    let fixture = ImportFixture::new(read_unchecked_paper(&PACK, &paper, &english()).unwrap());
    fixture.assert_figures(json!({"hp.max": 21, "save.str": -1, "skill.arcana": 7, "slots": [4, 2]}));
    assert_eq!(fixture.homebrew("Glass Lance").spell().unwrap().level, 2);
    assert_eq!(fixture.picks("class:wizard/subclass"), ["School of Evocation"]);
    assert_eq!(fixture.result.journal.len(), 2);
}

#[test]
fn a_translation_is_read_in_the_order_that_it_prints() {
    let fields =
        json!({"CharacterName": "Rui", "Speed": "7,5m", "Check Box 23": "", "Check Box 25": true, "Arcana": "+5"});
    let paper = form(&fields, "Acrobacia Arcanismo Atletismo");
    assert_eq!(paper.skills, [(Skill::Athletics, Rank::Proficient)].into());
    assert_eq!(paper.from_pdf.figures, [(Target::Speed, 25), (Target::Skill(Skill::Athletics), 5)]);
}

#[test]
fn the_official_brazilian_form_has_numbers_for_names() {
    let texts = [
        (0, "Iracema"),
        (8, "Ladina 2"),
        (10, "segredo"),
        (13, "Meio-Elfa"),
        (30, "+3"),
        (33, "16"),
        (57, "30"),
        (56, "2"),
        (71, "+5"),
        (209, ""),
    ];
    let boxes =
        [(1, json!(true)), (11, json!(true)), (23, json!(""))].map(|(at, it)| (format!("Caixa de Seleção{at}"), it));
    let fields: Map<_, _> =
        texts.map(|(at, it)| (format!("Campo de Texto{at}"), json!(it))).into_iter().chain(boxes).collect();
    let paper = form(&fields.into(), "");
    assert_eq!((&paper.name[..], &paper.race), ("Iracema", &Some(PaperEntry::Known(entry("race:half-elf")))));
    assert_eq!((&paper.classes[0].class, paper.classes[0].levels), (&Some(PaperEntry::Known(entry("class:rogue"))), 2));
    assert_eq!((&paper.scores[&Ability::Dex][..], &paper.from_pdf.saves[..]), ("16", &[Ability::Dex][..]));
    assert_eq!(paper.skills, [(Skill::Stealth, Rank::Proficient)].into());
    assert_eq!(json!(paper.coins), json!({"sp": "30", "pp": "2"}));
    assert!(!format!("{paper:?}").contains("segredo"));
}

#[test]
fn the_class_and_level_are_read_however_they_are_written() {
    for (written, expected) in [
        ("Paladino/1", "class:paladin 1"),
        ("5 Fighter", "class:fighter 5"),
        ("Guerreiro nível 3, Mago 2", "class:fighter 3 class:wizard 2"),
        ("Lvl4 Champion Fighter", "class:fighter subclass:champion 4"),
        ("Bárbaro 3º (Totem do Urso)", "class:barbarian Totem do Urso 3"),
        ("Blood Hunter 7", "Blood Hunter 7"),
    ] {
        let name = |it: PaperEntry| match it {
            PaperEntry::Known(entry) => entry.to_string(),
            PaperEntry::Own(name) => name,
        };
        let classes = form(&json!({"ClassLevel": written}), "").classes.into_iter();
        let words =
            classes.flat_map(|it| it.class.into_iter().chain(it.subclass).map(name).chain([it.levels.to_string()]));
        assert_eq!(words.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn an_unknown_form_gives_what_is_recognised_and_keeps_the_rest() {
    let paper = form(&json!({"Nome": "Zé", "Classe": "Bardo", "Nível": "4", "Força": "12", "Mascote": "Um sapo"}), "");
    assert_eq!((&paper.name[..], paper.classes[0].levels, &paper.scores[&Ability::Str][..]), ("Zé", 4, "12"));
    assert!(format!("{:?}", paper.from_pdf.pages).contains("Mascote: Um sapo"));
}

#[test]
fn a_pdf_that_cannot_be_read_says_why() {
    let error = |bytes: &[u8]| read_pdf(&PACK, bytes, &english()).err();
    assert_eq!(error(&bytes(&json!({}), "A scan")), Some(FileError::NoForm));
    assert_eq!(error(&bytes(&json!({"CharacterName": "", "Tax number": "7"}), "")), Some(FileError::BlankForm));
    assert_eq!(error(b"%PDF-1.7\n1 0 obj <<"), Some(FileError::BadPdf));
    let (mut bomb, mut saved) = (document(&english_fields(), ""), Vec::new());
    let mut stream = Stream::new(dictionary! {"Type" => "ObjStn", "N" => 1, "First" => 4}, vec![b' '; 5 << 20]);
    stream.compress().unwrap();
    bomb.add_object(stream);
    bomb.save_to(&mut saved).unwrap();
    // The writer leaves object streams out, so this one gets its type only in the saved bytes.
    let at = saved.windows(6).position(|it| it == b"ObjStn").unwrap();
    saved[at + 5] = b'm';
    assert_eq!(error(&saved), Some(FileError::PdfTooLarge));
}

fn assert_is_refused_or_valid(bytes: &[u8]) {
    match read_pdf(&PACK, bytes, &english()) {
        Ok(PdfContents::Hero(result)) => drop(ImportFixture::new(*result)),
        Ok(PdfContents::Form(paper)) => drop(read_unchecked_paper(&PACK, &paper, &english()).map(ImportFixture::new)),
        Err(error) => assert!(matches!(
            error,
            FileError::BadPdf | FileError::NoForm | FileError::BlankForm | FileError::PdfTooLarge
        )),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes_or_fields_are_refused_or_give_a_valid_hero(
        mut fields in prop::sample::select(vec![beyond_fields(), english_fields()]),
        texts in prop::collection::vec((any::<Index>(), "([-+/(|*•:\n ]|é|İ|[0-9]{1,12}|d|===| Long Rest|Wizard){0,9}"), 1..20),
        damage in prop::collection::vec((any::<Index>(), any::<u8>()), 1..12),
    ) {
        for (index, text) in texts {
            let fields = fields.as_object_mut().unwrap();
            let at = index.index(fields.len());
            *fields.values_mut().nth(at).unwrap() = json!(text);
        }
        let mut bytes = bytes(&fields, "Acrobacia");
        assert_is_refused_or_valid(&bytes);
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        assert_is_refused_or_valid(&bytes);
    }
}
