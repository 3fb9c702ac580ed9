//! How scenes are stored, exported, restored and synced.

use std::{fs, path::Path};

use serde_json::json;
use taverna_api::{
    Refusal,
    backups::MakeBackup,
    files::ExportKind,
    ids::{CampaignId, SceneId},
    map::{GetMap, ListScenes, MapView, MapViewer},
};

use super::{centre, colours_in, dungeon, edit_scene, import_scene, jpeg_of};
use crate::{
    app::App,
    everything::create_campaign,
    live::{assert_eventually, sync::pair, wait_for},
};

fn view(app: &App, campaign: CampaignId, scene: SceneId) -> Option<MapView> {
    app.call(GetMap { viewer: MapViewer::Master(campaign, scene) }).ok()?
}

fn overview_colours(app: &App, campaign: CampaignId, scene: SceneId) -> Option<Vec<&'static str>> {
    let request =
        json!({"viewer": MapViewer::Master(campaign, scene), "image": view(app, campaign, scene)?.overview[0].image});
    Some(colours_in(&jpeg_of(&app.try_call_json("map_image", request).ok()?)))
}

fn count_jpegs(folder: &Path) -> usize {
    let count = |path: &Path| {
        if path.is_dir() { count_jpegs(path) } else { usize::from(path.extension().is_some_and(|it| it == "jpg")) }
    };
    fs::read_dir(folder).unwrap().map(|it| count(&it.unwrap().path())).sum()
}

fn prepared(app: &App) -> (CampaignId, SceneId) {
    let campaign = create_campaign(app);
    let scene = import_scene(app, campaign, &dungeon()).unwrap();
    edit_scene(app, campaign, scene, json!({"do": {"type": "toggle-room", "at": centre(2, 2)}}));
    (campaign, scene)
}

#[test]
fn a_scene_is_exported_with_its_picture_and_its_undo_and_backups_share_one_copy_of_its_tiles() {
    let (mut app, other) = (App::new(), App::new());
    let (campaign, scene) = prepared(&app);
    let (before, files) = (view(&app, campaign, scene), count_jpegs(app.folder.path()));
    other.import(&app.export(ExportKind::Campaign(campaign)), &[], &[]).unwrap();
    assert_eq!(
        (&view(&other, campaign, scene), overview_colours(&other, campaign, scene)),
        (&before, Some(vec!["green", "red"]))
    );
    assert_eq!(other.call(ListScenes { campaign }).unwrap()[0].name, "Cripta do Rei");
    edit_scene(&other, campaign, scene, json!("undo"));
    assert_eq!(view(&other, campaign, scene).unwrap().revealed.len(), 0);

    (0..2).for_each(|_| app.call(MakeBackup {}).unwrap());
    app.rescue_from_latest_backup();
    assert_eq!((view(&app, campaign, scene), count_jpegs(app.folder.path())), (before, files));
    assert_eq!(overview_colours(&app, campaign, scene), Some(vec!["green", "red"]));
}

#[test]
fn a_scene_and_its_changes_reach_a_paired_device() {
    let (phone, laptop) = (App::new(), App::new());
    let (campaign, scene) = prepared(&laptop);
    pair(&phone, &laptop);
    assert_eq!(wait_for(|| overview_colours(&phone, campaign, scene)), ["green", "red"]);
    edit_scene(&phone, campaign, scene, json!({"do": {"type": "sketch", "line": [centre(1, 1), centre(2, 2)]}}));
    assert_eventually(1, || view(&laptop, campaign, scene).unwrap().sketches.len());
}

#[test]
fn a_refused_file_leaves_no_scene_and_no_tiles_behind() {
    let app = App::new();
    let (campaign, file) = (create_campaign(&app), String::from_utf8(dungeon()).unwrap());
    let too_wide = file.replace(r#""x":20"#, r#""x":900"#);
    assert_eq!(import_scene(&app, campaign, too_wide.as_bytes()), Err(Refusal::BadGrid.into()));
    let part = json!({"import": campaign, "size": (100 << 20) + 1, "offset": 0, "base64": ""});
    assert_eq!(app.try_call_json("map_send_file", part), Err(Refusal::MapFileTooLarge.into()));
    assert_eq!((app.call(ListScenes { campaign }).unwrap(), count_jpegs(app.folder.path())), (vec![], 0));
}
