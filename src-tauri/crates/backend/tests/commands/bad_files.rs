//! Importing files that people or other programs have edited, saved again or damaged.

use std::sync::LazyLock;

use base64::{Engine, engine::general_purpose::STANDARD};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};
use taverna_api::{
    Error,
    files::{ExportKind, FileError, SendFilePart},
    hero::{GetHero, Intent},
    journal::{PageKind, Section},
    roster::ListHeroes,
};

use crate::{
    app::{App, damage, new_id},
    files::create_played_hero,
    journal,
};

const MEGABYTE: u32 = 1 << 20;

static FILE: LazyLock<String> = LazyLock::new(|| {
    let app = App::new();
    String::from_utf8(app.export(ExportKind::Hero(create_played_hero(&app).0))).unwrap()
});

fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut json = serde_json::from_str(file).unwrap();
    edit(&mut json);
    json.to_string().into()
}

fn edit_every_value(json: &mut Value, edit: &impl Fn(&mut Value)) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|it| edit_every_value(it, edit)),
        Value::Object(fields) => fields.values_mut().for_each(|it| edit_every_value(it, edit)),
        _ => {}
    }
    edit(json);
}

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Returns the file as editors and systems save it again, with the same keys and values.
fn resaved(file: &str) -> Vec<(&'static str, Vec<u8>)> {
    let with_bom = format!("\u{feff}{file}");
    vec![
        ("a BOM", with_bom.clone().into()),
        ("UTF-16 LE", utf_16(&with_bom, u16::to_le_bytes)),
        ("UTF-16 BE", utf_16(&with_bom, u16::to_be_bytes)),
        ("CRLF", file.replace('\n', "\r\n").into()),
        ("sorted keys", edited(file, |_| ())),
    ]
}

/// Returns the file with the looser values and extra keys that other apps write.
fn loosened(file: &str) -> Vec<(&'static str, Vec<u8>)> {
    let quote = |it: &mut Value| *it = if it.is_number() { it.to_string().into() } else { it.take() };
    let add_point = |it: &mut Value| *it = it.as_f64().map_or_else(|| it.take(), Value::from);
    let add_key = |it: &mut Value| _ = it.as_object_mut().map(|it| it.insert("x-seen".into(), json!({"by": [1]})));
    vec![
        ("numbers in quotes", edited(file, |json| edit_every_value(json, &quote))),
        ("whole numbers with a point", edited(file, |json| edit_every_value(json, &add_point))),
        ("a key at the top", edited(file, |json| json["comment"] = "meu".into())),
        ("a key in every object", edited(file, |json| edit_every_value(json, &add_key))),
    ]
}

#[test]
fn an_export_imports_the_same_however_it_was_saved_again() {
    for (variant_name, file) in resaved(&FILE) {
        let app = App::new();
        let hero = app.import(&file, &[], &[]).unwrap_or_else(|error| panic!("{variant_name}: {error}"))[0];
        assert!(app.export(ExportKind::Hero(hero)) == FILE.as_bytes(), "{variant_name}");
    }
}

#[test]
fn an_export_with_an_unknown_key_or_a_quoted_number_is_refused_by_that_key() {
    let app = App::new();
    let import = |edit: fn(&mut Value)| app.import(&edited(&FILE, edit), &[], &[]).unwrap_err();
    let unknown = |key: &str| Error::from(FileError::UnknownKey { key: key.into() });
    assert_eq!(import(|json| json["comment"] = "meu".into()), unknown("comment"));
    assert_eq!(import(|json| json["heroes"][0]["hero"]["mood"] = 3.into()), unknown("heroes.0.hero.mood"));
    assert_eq!(
        import(|json| json["heroes"][0]["journal"][0]["page"]["map"] = 3.into()),
        unknown("heroes.0.journal.0.page.map")
    );
    let in_an_entry = format!("{:?}", import(|json| json["homebrew"][0]["entries"][0]["title"] = "x".into()));
    assert!(in_an_entry.contains("homebrew[0].entries[0]: unknown field `title`"), "{in_an_entry}");
    let quoted = format!("{:?}", import(|json| json["heroes"][0]["hero"]["damage"] = "3".into()));
    assert!(quoted.contains("heroes[0].hero.damage"), "{quoted}");
    assert_eq!(app.hero_names(), [""; 0]);
}

#[test]
fn an_unknown_key_is_refused_inside_a_text_or_a_tagged_value_too() {
    let app = App::new();
    let refusal = |edit: fn(&mut Value)| format!("{:?}", app.import(&edited(&FILE, edit), &[], &[]).unwrap_err());
    fn add_key(text: &mut Value, pointer: &str) {
        let mut inner: Value = serde_json::from_str(text.as_str().unwrap()).unwrap();
        inner.pointer_mut(pointer).unwrap()["mood"] = 3.into();
        *text = inner.to_string().into();
    }
    let edits: [fn(&mut Value); 6] = [
        |json| add_key(&mut json["heroes"][0]["rolls"][0], ""),
        |json| add_key(&mut json["heroes"][0]["rolls"][0], "/parts/0"),
        |json| add_key(&mut json["heroes"][0]["steps"][0], ""),
        |json| add_key(&mut json["heroes"][0]["steps"][0], "/label"),
        |json| json["draft"] = r#"{"plan": {"mood": 3}}"#.into(),
        |json| json["unreadable"] = json!([{ "part": "homebrew", "name": "Faca", "mood": 3 }]),
    ];
    for edit in edits {
        assert!(refusal(edit).contains("mood"), "{}", refusal(edit));
    }
    assert_eq!(app.hero_names(), [""; 0]);
}

#[test]
fn a_byte_that_is_not_utf_8_is_refused_by_its_line() {
    let app = App::new();
    // The name is "João" as Windows-1252 writes it.
    let refusal = app.import(b"{\n\"type\": \"character\",\n\"name\": \"Jo\xe3o\"}", &[], &[]);
    assert_eq!(refusal, Err(FileError::BadEncoding { line: 3 }.into()));
    let mut damaged = FILE.as_bytes().to_vec();
    damaged[FILE.find("taverna").unwrap()] = 0xff;
    assert_eq!(app.import(&damaged, &[], &[]), Err(FileError::BadEncoding { line: 2 }.into()));
}

#[test]
fn another_apps_file_imports_the_same_however_it_was_saved_again_and_exports_without_loss() {
    for name in ["foundry-system", "foundry-data", "dnd-companion"] {
        let file = std::fs::read_to_string(format!("../import/tests/fixtures/{name}.json")).unwrap();
        let (app, other_device) = (App::new(), App::new());
        let hero = app.import(file.as_bytes(), &[], &[]).unwrap()[0];
        for (variant_name, variant) in [resaved(&file), loosened(&file)].concat() {
            let reimported =
                app.import(&variant, &[], &[]).unwrap_or_else(|error| panic!("{name}, {variant_name}: {error}"))[0];
            assert!(app.view(reimported).sheet == app.view(hero).sheet, "{name}, {variant_name}");
        }
        other_device.import(&app.export(ExportKind::Hero(hero)), &[], &[]).unwrap();
        assert_eq!(crate::files::visible_state(&other_device, hero), crate::files::visible_state(&app, hero));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let app = App::new();
    let in_a_character = FILE.find('🐉').unwrap() + 2;
    let nested = |levels| format!("{}{}", "[".repeat(levels), "]".repeat(levels)).into_bytes();
    let cases = [
        (b" \r\n".to_vec(), FileError::Empty),
        (b"%PDF-1.7 \xff\xfe".to_vec(), FileError::BadPdf),
        ([b"%PDF-1.7 ".to_vec(), nested(65)].concat(), FileError::BadPdf),
        (b"nome;classe".to_vec(), FileError::NotJson),
        (FILE.as_bytes()[..FILE.len() - 1].to_vec(), FileError::Truncated),
        (FILE.as_bytes()[..in_a_character].to_vec(), FileError::Truncated),
        (utf_16(&format!("\u{feff}{}", *FILE), u16::to_le_bytes)[..1001].to_vec(), FileError::Truncated),
        (b"{\n  \"senha\": segredo\n}".to_vec(), FileError::Malformed { line: 2, column: 12 }),
        (br#"{"name": "taverna", "version": "1.0.0"}"#.to_vec(), FileError::OtherJson),
        (nested(64), FileError::OtherJson),
        (nested(65), FileError::TooDeep),
        (edited(&FILE, |json| json["format"] = 3.into()), FileError::TooNew { found: 3, supported: 2 }),
    ];
    for (file, expected) in cases {
        assert_eq!(app.import(&file, &[], &[]), Err(expected.into()));
    }
    let step_with_copy_patch = json!({"label": {"message": "healed", "before": 0, "after": 0}, "backward": [],
        "forward": [{"op": "copy", "from": "", "path": "/a"}]});
    for (path, value) in [
        ("/heroes/0/hero/damage", json!("muito")),
        ("/heroes/0/hero/damage", json!(i32::MAX)),
        ("/heroes/0/hero/levels", json!(vec![json!({"class": "class:fighter"}); 21])),
        ("/heroes/0/undone", json!(99)),
        ("/heroes/0/steps/0", json!(step_with_copy_patch.to_string())),
        ("/homebrew/0/id", json!("item:longsword")),
    ] {
        let refusal = app.import(&edited(&FILE, |json| *json.pointer_mut(path).unwrap() = value), &[], &[]);
        assert!(matches!(refusal, Err(Error::BadFile { why: FileError::Damaged { .. } })), "{path}: {refusal:?}");
    }
    assert_eq!(app.export(ExportKind::Everything), App::new().export(ExportKind::Everything));
}

#[test]
fn a_portrait_that_is_not_a_picture_is_reported_and_left_out() {
    let app = App::new();
    let file = edited(&FILE, |json| {
        json["portraits"].as_object_mut().unwrap().values_mut().for_each(|it| *it = "AAAA".into())
    });
    assert_eq!(app.review_import(&file).unwrap().1.lost_pictures, 1);
    assert_eq!(app.view(app.import(&file, &[], &[]).unwrap()[0]).sheet.identity.persona.portrait, None);
}

#[test]
fn a_file_past_50_megabytes_is_refused_at_its_first_part() {
    let app = App::new();
    let send_first_part = |start: &str, size| {
        app.call(SendFilePart { import: new_id(), size, offset: 0, base64: STANDARD.encode(start) })
    };
    for start in ["{", &FILE] {
        assert_eq!(
            [50 * MEGABYTE, 50 * MEGABYTE + 1].map(|size| send_first_part(start, size)),
            [Ok(()), Err(FileError::TooLarge.into())]
        );
    }
    assert_eq!(
        send_first_part(r#"{"app": "taverna", "bytes": 9999999999"#, 1001 * MEGABYTE),
        Err(FileError::TooLarge.into())
    );
}

#[test]
fn an_export_past_50_megabytes_still_imports() {
    let (source, target) = (App::new(), App::new());
    let hero = source.create_fighter("Bruna");
    // Each of these characters takes six bytes in JSON.
    let text = "\u{2}".repeat(50_000);
    let pages: Vec<_> =
        (0..176).map(|_| journal::write(&source, hero, PageKind::Note, "", Section::Notes, &text)).collect();
    let file = source.export(ExportKind::Hero(hero));
    assert!(file.len() > 50 * MEGABYTE as usize);
    assert_eq!(target.review_import(&file).unwrap().1.heroes[0].pages as usize, pages.len());
}

fn collect_pointers(json: &Value, pointer: String, pointers: &mut Vec<String>) {
    match json {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(key, it)| collect_pointers(it, format!("{pointer}/{key}"), pointers))
        }
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(key, it)| collect_pointers(it, format!("{pointer}/{}", key.replace('/', "~1")), pointers));
        }
        _ => {}
    }
    pointers.push(pointer);
}

fn odd_values() -> Vec<Value> {
    let numbers = [0, -1, 21, 255, 9999, -9999, 65_535, 1_000_000, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()];
    let others =
        [json!(null), json!(true), json!(""), json!("7"), json!([]), json!({}), json!("item:shield"), json!(1e300)];
    numbers.map(|it: i64| it.into()).into_iter().chain(others).collect()
}

#[test]
fn no_change_to_an_export_panics_the_importer_or_the_sheet() {
    let mut pointers = Vec::new();
    collect_pointers(&serde_json::from_str(&FILE).unwrap(), String::new(), &mut pointers);
    let config = Config { cases: 300, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() };
    let (app, accepted) = (App::new(), std::cell::Cell::new(0));
    let is_no_panic = |error: Option<&Error>| !matches!(error, Some(Error::Internal { .. }));
    proptest!(config, |(
        changes in prop::collection::vec((any::<Index>(), select(odd_values())), 1..3),
        byte in any::<Option<(Index, u8)>>()
    )| {
        let mut file = edited(&FILE, |json| {
            changes.iter().for_each(|(index, value)| {
                _ = json.pointer_mut(index.get::<String>(&pointers)).map(|it| *it = value.clone());
            });
        });
        if let Some((index, byte)) = byte.filter(|(_, byte)| byte % 4 == 0) {
            *index.get_mut(&mut file) = byte;
        }
        let imported = app.import(&file, &[], &[]);
        prop_assert!(is_no_panic(imported.as_ref().err()), "{imported:?}");
        for hero in imported.unwrap_or_default() {
            accepted.set(accepted.get() + 1);
            let errors =
                [app.call(GetHero { hero }).err(), app.act(hero, damage(1)).err(), app.act(hero, Intent::Undo).err()];
            prop_assert!(errors.iter().all(|it| is_no_panic(it.as_ref())), "{errors:?}");
        }
    });
    assert!(accepted.get() > 20, "only {} were accepted", accepted.get());
    assert_eq!(app.call(ListHeroes { ruleset: Default::default() }).unwrap().unreadable, 0);
}
