//! The master's map: choosing a scene, showing it, and working on it.

mod options;
mod scenes;
mod selection;
mod tools;
mod tv;

use std::rc::Rc;

use taverna_api::{
    ids::SceneId,
    map::{EditMap, ListScenes, MapEdit, MapView, MapViewer, MasterLayers, SceneEdit, TvFraming, TvSettings},
};
use taverna_i18n::t;
use taverna_map::areas;
use tools::{Group, Tool, Toolbox};
use yew::prelude::*;

use super::{MasterHandle, MasterProps};
use crate::{
    client::{self, use_last_good, use_words},
    kit::{EmptyState, Icon, Loading, StateCallbacks},
    live::use_live_query,
    map::{MapHandle, MapStage, tool_button, use_map},
};

/// Everything that the parts of the editor act through.
#[derive(Clone, PartialEq)]
struct Editor {
    master: MasterHandle,
    view: Rc<MapView>,
    layers: MasterLayers,
    toolbox: UseStateHandle<Toolbox>,
    send: Callback<MapEdit>,
}

impl html::ImplicitClone for Editor {}

impl Editor {
    fn change(&self, edit: SceneEdit) {
        self.send.emit(MapEdit::Do(edit));
    }

    fn sends<E: 'static>(&self, edit: MapEdit) -> Callback<E> {
        self.send.reform(move |_| edit.clone())
    }

    fn changes<E: 'static>(&self, edit: SceneEdit) -> Callback<E> {
        self.sends(MapEdit::Do(edit))
    }

    fn picks<E: 'static>(&self, tool: Tool) -> Callback<E> {
        self.toolbox.edits(move |toolbox, _| toolbox.pick(tool.clone()))
    }
}

fn sends_to(master: &MasterHandle, scene: SceneId) -> Callback<MapEdit> {
    let campaign = master.campaign_id;
    master.failures.sends_with(move |edit| EditMap { id: client::new_action_id(), campaign, scene, edit })
}

#[component]
pub fn MapPane(MasterProps { master }: &MasterProps) -> Html {
    let (words, query) = (use_words(), use_live_query(ListScenes { campaign: master.campaign_id }));
    let (cards, chosen, is_listing) = (use_last_good(&query), use_state(|| None::<SceneId>), use_state(|| false));
    let toolbox = use_state(Toolbox::default);
    let (breath, set_tool) =
        (master.aim.as_ref().map(|it| areas::named_in(&it.text)), toolbox.edits(Toolbox::follow_aim));
    use_effect_with(breath, move |breath| breath.iter().for_each(|it| set_tool.emit(*it)));
    let Some(cards) = cards else { return html! { <Loading /> } };
    let (set_chosen, set_listing) = (chosen.setter(), is_listing.setter());
    let pick = toolbox.edits(Toolbox::pick);
    let onopen = Callback::from(move |(scene, tool)| {
        pick.emit(tool);
        set_chosen.set(Some(scene));
        set_listing.set(false);
    });
    let usual = master.view.map.or(cards.iter().rfind(|it| !it.binned).map(|it| it.id));
    let open = chosen.filter(|id| !cards.iter().any(|it| it.id == *id && it.binned)).or(usual);
    html! {
        <div class="map-pane">
            if let Some(scene) = open {
                <SceneLoader key={scene.to_string()} {master} {scene} {toolbox} onlist={is_listing.sets(true)} />
            } else {
                <EmptyState icon="i-treasure-map" title={t!(words, "map-empty")} text={t!(words, "map-empty-hint")} />
                <scenes::NewScene {master} count={cards.len()} onopen={onopen.clone()} />
                if !cards.is_empty() { <button class="link" data-testid="scenes" onclick={is_listing.sets(true)}>{ t!(words, "roster-bin") }</button> }
            }
            if *is_listing { <scenes::ScenesDialog {master} {cards} {open} {onopen} onclose={is_listing.sets(false)} /> }
        </div>
    }
}

#[derive(Clone, PartialEq, Properties)]
struct LoaderProps {
    master: MasterHandle,
    scene: SceneId,
    toolbox: UseStateHandle<Toolbox>,
    onlist: Callback<MouseEvent>,
}

#[component]
fn SceneLoader(LoaderProps { master, scene, toolbox, onlist }: &LoaderProps) -> Html {
    let (map, toolbox) = (use_map(MapViewer::Master(master.campaign_id, *scene)), toolbox.clone());
    let Some((layers, map)) = map.and_then(|it| Some((it.view.master.clone()?, it))) else {
        return html! { <Loading /> };
    };
    let editor =
        Editor { master: master.clone(), view: map.view.clone(), layers, toolbox, send: sends_to(master, *scene) };
    html! { <SceneEditor {editor} {map} {onlist} /> }
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    editor: Editor,
    map: MapHandle,
    onlist: Callback<MouseEvent>,
}

#[component]
fn SceneEditor(EditorProps { editor, map, onlist }: &EditorProps) -> Html {
    let (words, framing, is_tv_open) = (use_words(), use_mut_ref(|| None::<TvFraming>), use_state(|| false));
    let Editor { view, layers, toolbox, send, .. } = editor;
    let (tv, on_screen) = (view.tv.unwrap_or_default(), framing.clone());
    let steer = (layers.is_shown && toolbox.steers_tv)
        .then(|| send.reform(move |framing| MapEdit::Tv(TvSettings { framing, ..tv })));
    let onframed = move |framed| {
        on_screen.replace(Some(framed));
        steer.iter().for_each(|it| it.emit(Some(framed)));
    };
    let history_button = |step: Option<_>, icon: &'static str, testid: &'static str, edit| {
        let label = match (step.map(|it| words.name_of(it)), &edit) {
            (Some(step), MapEdit::Undo) => t!(words, "map-undo-step", step = step),
            (Some(step), _) => t!(words, "map-redo-step", step = step),
            (None, MapEdit::Undo) => t!(words, "map-undo"),
            (None, _) => t!(words, "map-redo"),
        };
        html! {
            <button class="icon-btn" disabled={step.is_none()} aria-label={label.clone()} title={label} data-repeats="" data-testid={testid} onclick={editor.sends(edit)}>
                <Icon name={icon} />
            </button>
        }
    };
    let group = toolbox.tool.group();
    let tool =
        |icon, name, testid, it: Group| tool_button(icon, name, group == it, testid, editor.picks(it.first_tool()));
    let (stroke_editor, tap_editor, preview_editor, preview_words) =
        (editor.clone(), editor.clone(), editor.clone(), words.clone());
    html! {
        <>
            <header class="map-head">
                <button class="map-scene" title={t!(words, "map-scenes")} data-testid="scenes" onclick={onlist}>
                    <b>{ &layers.name }</b><Icon name="down" />
                </button>
                <button class={classes!("btn", (!layers.is_shown).then_some("btn-tone"))} data-testid="show-map" onclick={editor.sends(MapEdit::Show(!layers.is_shown))}>
                    { if layers.is_shown { t!(words, "map-take-back") } else { t!(words, "map-show") } }
                </button>
                if layers.is_shown {
                    <button class="icon-btn" aria-label={t!(words, "map-tv")} title={t!(words, "map-tv")} data-testid="map-tv" onclick={is_tv_open.sets(true)}><Icon name="i-tv" /></button>
                }
                { history_button(view.undo, "undo", "map-undo", MapEdit::Undo) }
                { history_button(layers.redo, "redo", "map-redo", MapEdit::Redo) }
            </header>
            <div class="map-frame">
                <MapStage
                    {map}
                    label={layers.name.clone()}
                    mode={toolbox.tool.mode()}
                    class={classes!((toolbox.tool == Tool::Align).then_some("map-aligning"))}
                    counts_every_tap={toolbox.tool == Tool::Polygon}
                    shows_walls={group == Group::Walls}
                    selected={selection::marked(editor)}
                    drawing={tools::drawing(editor)}
                    preview={Callback::from(move |points: Vec<_>| tools::preview(&preview_words, &preview_editor, &points))}
                    onstroke={move |points| tools::finish_stroke(&stroke_editor, points)}
                    ontap={move |tap| tools::tap(&tap_editor, tap)}
                    onmove={send.reform(|(fighter, to)| MapEdit::Do(SceneEdit::Move { fighter, to }))}
                    onundo={send.reform(|is_redo| if is_redo { MapEdit::Redo } else { MapEdit::Undo })}
                    {onframed}
                />
                <div class="map-options" data-testid="map-options">{ options::render(&words, editor) }</div>
            </div>
            <div class="map-tools" role="toolbar" aria-label={t!(words, "map-tools")} data-arrows="">
                { tool("i-move", t!(words, "map-tool-move"), "tool-move", Group::Move) }
                { tool("i-fog", t!(words, "map-tool-fog"), "tool-fog", Group::Fog) }
                { tool("i-brick-wall", t!(words, "map-tool-walls"), "tool-walls", Group::Walls) }
                { tool("i-pencil", t!(words, "map-tool-sketch"), "tool-sketch", Group::Sketch) }
                { tool("i-fire-ring", t!(words, "map-tool-area"), "tool-area", Group::Area) }
                { tool("i-pencil-ruler", t!(words, "map-tool-ruler"), "tool-ruler", Group::Ruler) }
                { tool("i-radar-sweep", t!(words, "map-tool-ping"), "tool-ping", Group::Ping) }
            </div>
            if *is_tv_open { <tv::MapTvDialog {editor} on_screen={*framing.borrow()} onclose={is_tv_open.sets(false)} /> }
        </>
    }
}
