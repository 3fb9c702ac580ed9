//! How the pictures of handouts and journal pages are stored, exported and synced.

use std::{fs, path::PathBuf};

use base64::{Engine, engine::general_purpose::STANDARD};
use image::ImageFormat;
use serde_json::json;
use taverna_api::{
    Error, Result,
    account::{DeleteAccount, EnterAsGuest},
    backups::MakeBackup,
    files::ExportKind,
    ids::{ActionId, CampaignId, PictureId},
    journal::{PageKind, Section},
    persona::PictureError,
    pictures::{AddPicture, GetPicture},
};

use crate::{
    accounts::{PASSWORD, sign_up},
    app::{App, new_id},
    backups::list_backups,
    everything::{create_campaign, edit_campaign},
    journal,
    live::{assert_eventually, sync::pair},
    portraits::picture,
};

/// Adds a picture that is 20 pixels high. The tests tell pictures apart by their widths.
pub fn add_picture(app: &App, width: u32) -> PictureId {
    app.call(AddPicture { base64: STANDARD.encode(picture(width, 20, ImageFormat::Png)), small: false }).unwrap()
}

fn jpeg_of(url: &str) -> Vec<u8> {
    STANDARD.decode(url.strip_prefix("data:image/jpeg;base64,").unwrap()).unwrap()
}

pub fn width_of(url: &str) -> u32 {
    image::load_from_memory(&jpeg_of(url)).unwrap().width()
}

pub fn width(app: &App, picture: PictureId) -> Result<u32> {
    app.call(GetPicture { picture }).map(|url| width_of(&url))
}

pub fn write_handout(app: &App, campaign: CampaignId, title: &str, text: &str, picture: Option<PictureId>) -> ActionId {
    let id = new_id();
    let note = json!({"id": id, "kind": "handout", "title": title, "text": text, "foes": [], "binned": false, "picture": picture});
    edit_campaign(app, campaign, json!({"type": "note", "note": note}));
    id
}

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

fn picture_files(app: &App) -> Vec<PathBuf> {
    files_in(app.folder.path().join("pictures"))
}

#[test]
fn a_large_picture_is_scaled_down_and_what_is_no_picture_is_refused() {
    let app = App::new();
    assert_eq!([300, 8192].map(|it| width(&app, add_picture(&app, it))), [Ok(300), Ok(2048)]);
    let cut = &picture(300, 300, ImageFormat::Png)[..100];
    assert_eq!(app.call(AddPicture { base64: STANDARD.encode(cut), small: false }), Err(PictureError::Damaged.into()));
    assert_eq!((add_picture(&app, 300), picture_files(&app).len()), (add_picture(&app, 300), 2));
}

#[test]
fn backups_hold_no_copy_of_a_picture_and_still_bring_it_back() {
    let app = App::new();
    let (campaign, picture) = (create_campaign(&app), add_picture(&app, 300));
    let note = write_handout(&app, campaign, "Carta", "", Some(picture));
    for _ in 0..3 {
        app.advance_days(1);
        app.call(MakeBackup {}).unwrap();
    }
    let jpeg = jpeg_of(&app.call(GetPicture { picture }).unwrap());
    let (end, text) = (&jpeg[jpeg.len() - 60..], STANDARD.encode(&jpeg[..60]));
    let holds_it = |path: &PathBuf| {
        fs::read(path).is_ok_and(|file| file.windows(60).any(|it| it == end || it == &text.as_bytes()[..60]))
    };
    assert_eq!(Vec::from_iter(files_in(app.folder.path().into()).into_iter().filter(holds_it)), picture_files(&app));

    let emptied = json!({"id": note, "kind": "handout", "title": "Carta", "text": "", "foes": [], "binned": false});
    edit_campaign(&app, campaign, json!({"type": "note", "note": emptied}));
    let other = App::new();
    other.import(&app.export(ExportKind::Backup(list_backups(&app)[0].id)), &[], &[]).unwrap();
    assert_eq!(width(&other, picture), Ok(300));
}

#[test]
fn an_export_has_the_pictures_that_it_uses_and_no_others_and_mends_a_damaged_one() {
    let app = App::new();
    let (campaign, hero) = (create_campaign(&app), app.create_fighter("Bruna"));
    let pictures @ [in_note, of_creature, in_page, _unused] = [40, 50, 60, 70].map(|it| add_picture(&app, it));
    write_handout(&app, campaign, "Carta", "", Some(in_note));
    let edit = json!({"change": "creature-picture", "creature": "creature:goblin", "picture": of_creature});
    edit_campaign(&app, campaign, json!({"type": "handouts", "edit": edit}));
    let page = journal::write(&app, hero, PageKind::Note, "Mapa", Section::Notes, "");
    journal::change(&app, hero, page, |it| it.pictures.push(in_page));
    for (what, expected) in [
        (ExportKind::Campaign(campaign), [Some(40), Some(50), None, None]),
        (ExportKind::Hero(hero), [None, None, Some(60), None]),
        (ExportKind::Everything, [Some(40), Some(50), Some(60), None]),
    ] {
        let other = App::new();
        other.import(&app.export(what), &[], &[]).unwrap();
        assert_eq!(pictures.map(|it| width(&other, it).ok()), expected);
    }

    let file = app.export(ExportKind::Everything);
    picture_files(&app).iter().for_each(|path| fs::write(path, "broken").unwrap());
    assert_eq!(width(&app, in_page), Err(Error::PictureNotFound));
    assert_eq!(journal::open(&app, hero, page).page.pictures, [in_page]);
    app.import(&file, &[], &[]).unwrap();
    assert_eq!([in_note, in_page].map(|it| width(&app, it)), [Ok(40), Ok(60)]);
}

#[test]
fn pictures_reach_a_paired_device_in_both_directions() {
    let (phone, laptop) = (App::new(), App::new());
    let earlier = add_picture(&phone, 40);
    write_handout(&phone, create_campaign(&phone), "Carta", "", Some(earlier));
    pair(&phone, &laptop);
    let later = add_picture(&laptop, 50);
    write_handout(&laptop, create_campaign(&laptop), "Mapa", "", Some(later));
    assert_eventually((Ok(40), Ok(50)), || (width(&laptop, earlier), width(&phone, later)));
}

#[test]
fn a_deleted_accounts_pictures_go_with_it_unless_another_account_has_them() {
    let app = App::new();
    let shared = add_picture(&app, 40);
    sign_up(&app, "ana@example.com", false);
    let [_, own] = [40, 50].map(|it| add_picture(&app, it));
    app.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(
        (width(&app, shared), width(&app, own), picture_files(&app).len()),
        (Ok(40), Err(Error::PictureNotFound), 1)
    );
}
