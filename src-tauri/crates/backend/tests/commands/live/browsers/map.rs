//! What a browser and the TV are sent of a map.

use serde_json::{Value, json};
use taverna_api::{
    Error, Event,
    map::{MapView, MapViewer},
};

use super::Browser;
use crate::{
    app::new_id,
    live::{
        TIMEOUT, Table, assert_eventually,
        map::{centre, colours_in, jpeg_of},
        wait_for,
    },
    pictures::add_picture,
};

fn map(browser: &Browser, viewer: MapViewer) -> Option<MapView> {
    serde_json::from_value(browser.ok("map_get", json!({"viewer": viewer}))).unwrap()
}

#[test]
fn a_browser_and_the_tv_get_nothing_from_under_the_fog_by_any_command() {
    let table = Table::serving();
    let ((bruna, hero), (tv, _), ogre) =
        (table.seat_browser("Bruna"), table.admit_browser("screen"), table.add_creature("ogre"));
    let picture = add_picture(&table.app, 40);
    table.edit_handouts(json!({"change": "creature-picture", "creature": "creature:ogre", "picture": picture}));
    let scene = table.show_dungeon(&[(bruna.seat(hero).scene.you.unwrap(), centre(2, 4)), (ogre, centre(15, 4))]);
    table.app.load_dice(&[10]);
    table.play(json!({"type": "start"}));
    let master = MapViewer::Master(table.campaign, scene);
    let whole: MapView = serde_json::from_value(table.app.call_json("map_get", json!({"viewer": master}))).unwrap();
    let ogres_image = whole.tokens.iter().find_map(|it| it.image).unwrap();
    assert_eventually(Some(0), || bruna.seat(hero).scene.round);

    for (browser, viewer) in [(&bruna, MapViewer::Hero(hero)), (&tv, MapViewer::Screen)] {
        let (view, image) =
            (wait_for(|| map(browser, viewer)), |id| browser.call("map_image", json!({"viewer": viewer, "image": id})));
        let others = [browser.call("screen_get", json!({})), browser.call("seat_get", json!({"hero": hero}))];
        let sent = json!([view, Vec::<Value>::from_iter(others.into_iter().flatten())]).to_string();
        assert!(!sent.contains(&ogre.to_string()) && !sent.contains("Ogre"));
        assert_eq!((view.walls.len(), view.doors.len()), (0, 1));
        for tile in view.overview.iter().chain(&view.detail) {
            assert_eq!(colours_in(&jpeg_of(&image(tile.image).unwrap())), ["green"]);
        }
        for secret in [whole.overview[0].image, whole.detail[1].image, whole.detail[2].image, ogres_image, picture] {
            assert_eq!(image(secret), Err(Error::PictureNotFound));
            assert_eq!(browser.call("picture_get", json!({"picture": secret})), Err(Error::PictureNotFound));
        }
        assert_eq!(browser.call("map_get", json!({"viewer": master})), Err(Error::Forbidden));
    }

    let events = tv.listen().unwrap();
    table.set_door("open");
    while events.recv_timeout(TIMEOUT).unwrap() != (Event::MapChanged { viewer: MapViewer::Screen }) {}
    assert!(tv.call("map_image", json!({"viewer": "screen", "image": ogres_image})).is_ok());
    let action = json!({"type": "move", "to": centre(9, 9)});
    bruna.ok("map_act", json!({"id": new_id(), "hero": hero, "scene": scene, "action": action}));
    assert_eventually(vec![centre(9, 9)], || {
        Vec::from_iter(map(&tv, MapViewer::Screen).unwrap().tokens.iter().map(|it| it.at))
    });
    table.edit_browsers(json!({"change": "black-out", "on": true}));
    assert_eq!(map(&tv, MapViewer::Screen), None);
}
