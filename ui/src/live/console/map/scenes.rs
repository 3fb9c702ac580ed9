//! The campaign's scenes, and the ways to make one.

use std::rc::Rc;

use taverna_api::{
    Result,
    ids::{CampaignId, SceneId},
    map::{EditMap, ImportScene, MapEdit, SceneCard, SendSceneFile},
};
use taverna_i18n::t;
use uuid::Uuid;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{sends_to, tools::Tool};
use crate::{
    client::{self, use_words},
    files::upload,
    kit::{Dialog, Icon, TextForm},
    live::console::MasterHandle,
};

#[derive(PartialEq, Properties)]
pub struct NewProps {
    pub master: MasterHandle,
    pub count: usize,
    /// Receives the new scene, and the tool that it needs first.
    pub onopen: Callback<(SceneId, Tool)>,
}

#[component]
pub fn NewScene(NewProps { master, count, onopen }: &NewProps) -> Html {
    let (words, is_busy) = (use_words(), use_state(|| false));
    let (campaign, failures, opened, set_busy) =
        (master.campaign_id, master.failures.clone(), onopen.clone(), is_busy.setter());
    // The input has no `accept`, because a phone's picker knows no Universal VTT type and would grey those files out.
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let (failures, opened, set_busy) = (failures.clone(), opened.clone(), set_busy.clone());
        set_busy.set(true);
        spawn_local(async move {
            let imported = import(campaign, &file).await;
            input.set_value("");
            set_busy.set(false);
            failures.check(imported).into_iter().for_each(|it| opened.emit(it));
        });
    };
    let (name, failures, opened) =
        (t!(words, "map-new-name", number = count + 1), master.failures.clone(), onopen.clone());
    let add_blank = move |_| {
        let (scene, opened) = (SceneId(Uuid::new_v4()), opened.clone());
        let request = EditMap { id: client::new_action_id(), campaign, scene, edit: MapEdit::Create(name.clone()) };
        failures.send(request, move |()| opened.emit((scene, Tool::Sketch)));
    };
    html! {
        <div class="map-new">
            <label class="btn btn-tone file-btn" aria-busy={is_busy.to_string()}>
                <Icon name={if *is_busy { "i-hourglass" } else { "i-treasure-map" }} />
                { if *is_busy { t!(words, "map-reading") } else { t!(words, "map-from-file") } }
                <input type="file" disabled={*is_busy} data-testid="scene-file" {onchange} />
            </label>
            <button class="btn" data-testid="blank-scene" onclick={add_blank}><Icon name="i-pencil" />{ t!(words, "map-blank") }</button>
        </div>
    }
}

async fn import(campaign: CampaignId, file: &File) -> Result<(SceneId, Tool)> {
    let (import, scene) = (client::new_action_id(), SceneId(Uuid::new_v4()));
    upload(file, import, SendSceneFile, drop).await?;
    let has_grid = client::call_command(&ImportScene { import, campaign, scene, file_name: file.name() }).await?;
    Ok((scene, if has_grid { Tool::Move } else { Tool::Align }))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub cards: Rc<Vec<SceneCard>>,
    pub open: Option<SceneId>,
    pub onopen: Callback<(SceneId, Tool)>,
    pub onclose: Callback<()>,
}

#[component]
pub fn ScenesDialog(Props { master, cards, open, onopen, onclose }: &Props) -> Html {
    let words = use_words();
    let (binned, active): (Vec<_>, Vec<_>) = cards.iter().partition(|it| it.binned);
    let opens = |id, tool: Tool| onopen.reform(move |_| (id, tool.clone()));
    let row = |&SceneCard { id, ref name, binned, is_shown, squares: (columns, rows), .. }: &SceneCard| {
        let facts = [Some(format!("{columns} × {rows}")), is_shown.then(|| t!(words, "map-on-show"))];
        let (label, icon) =
            if binned { (t!(words, "roster-restore"), "undo") } else { (t!(words, "map-to-bin"), "i-trash-can") };
        html! {
            <div key={id.to_string()} class="note-row">
                <button class="resource" disabled={binned} aria-current={(*open == Some(id)).then_some("true")} data-testid="scene" onclick={opens(id, Tool::Move)}>
                    <Icon name="i-treasure-map" />
                    <span><b>{ name }</b><small>{ Vec::from_iter(facts.into_iter().flatten()).join(" · ") }</small></span>
                </button>
                <button class="icon-btn" aria-label={format!("{label}: {name}")} data-testid="bin-scene" onclick={sends_to(master, id).reform(move |_| MapEdit::Bin(!binned))}>
                    <Icon name={icon} />
                </button>
            </div>
        }
    };
    let below = html! { <NewScene {master} count={cards.len()} {onopen} /> };
    html! {
        <Dialog title={t!(words, "map-scenes")} testid="scenes-dialog" {below} {onclose}>
            if let Some(card) = active.iter().find(|it| Some(it.id) == *open) {
                <TextForm
                    key={card.id.to_string()}
                    label={t!(words, "map-scene-name")}
                    initial={card.name.clone()}
                    button_label={t!(words, "map-rename")}
                    submits_on_unmount=true
                    testid="scene-name"
                    ontext={sends_to(master, card.id).reform(MapEdit::Rename)}
                />
                if card.has_picture {
                    <button class="btn" data-testid="align" onclick={opens(card.id, Tool::Align)}>{ t!(words, "map-align") }</button>
                }
            }
            <div>{ for active.iter().copied().map(row) }</div>
            if !binned.is_empty() {
                <details open={active.is_empty()}>
                    <summary class="link" data-testid="bin">{ t!(words, "roster-bin") }{ " · " }{ binned.len() }</summary>
                    <div>{ for binned.iter().copied().map(row) }</div>
                </details>
            }
        </Dialog>
    }
}
