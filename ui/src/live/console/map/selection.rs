//! What the master can do with a token or an area, and with those that are not on the map yet.

use taverna_api::{
    ids::FighterId,
    live::{
        backstage::{BackstageKind, BackstageNote},
        board::{BoardMove, FighterKind},
        seat::FighterSide,
    },
    map::{AreaView, MapEdit, Point, SceneEdit, TokenView},
};
use taverna_content::EntryRef;
use taverna_i18n::{Words, t};
use taverna_map::areas;
use yew::prelude::*;

use super::{
    Editor,
    options::{action, hint, toggle},
    tools::{Selected, Tool},
};
use crate::{
    kit::{StateCallbacks, emit_both},
    live::{
        console::{ConsolePanel, Spotlight, aiming, quick_actions::QuickActionKind},
        seat::who_is_inside,
    },
    map::shapes,
};

/// While a creature is aiming, a tap on a token picks its target.
pub fn select(Editor { master, view, toolbox, .. }: &Editor, token: Option<FighterId>, at: Point) {
    if let Some(pick) = token.and_then(|id| aiming::picks_target(master, master.fighter(id)?)) {
        return pick.emit(());
    }
    let area = view.areas.iter().rfind(|it| areas::covers(view.grid, it.template, at)).map(|it| Selected::Area(it.id));
    // A second tap on a token reaches the area under it.
    let token = token.map(Selected::Token).filter(|it| toolbox.selected != Some(*it));
    toolbox.edits(|toolbox, selected| toolbox.selected = selected).emit(token.or(area));
}

pub fn marked(editor: &Editor) -> Vec<FighterId> {
    match editor.toolbox.selected {
        Some(Selected::Token(id)) => vec![id],
        _ => area(editor).map_or_else(|| aiming::chosen_targets(&editor.master), |it| it.inside.clone()),
    }
}

pub fn area(Editor { view, toolbox, .. }: &Editor) -> Option<&AreaView> {
    view.areas.iter().find(|it| toolbox.selected == Some(Selected::Area(it.id)))
}

pub fn render(words: &Words, editor: &Editor) -> Html {
    let token = editor.view.tokens.iter().find(|it| editor.toolbox.selected == Some(Selected::Token(it.fighter.id)));
    match (token, area(editor)) {
        _ if editor.master.aim.is_some() && area(editor).is_none() => hint(t!(words, "map-pick-target")),
        (Some(token), _) => token_actions(words, editor, token),
        (None, Some(area)) => area_actions(words, editor, area),
        (None, None) => waiting_tokens(words, editor),
    }
}

fn token_actions(words: &Words, editor: &Editor, token: &TokenView) -> Html {
    let (master, fighter) = (&editor.master, token.fighter.id);
    let is_creature = master.fighter(fighter).is_some_and(|it| matches!(it.kind, FighterKind::Creature(_)));
    let walked = token.movement.map(|(walked, speed)| {
        t!(words, "map-walked", walked = words.distance_number(walked), speed = words.distance(speed))
    });
    let vitals =
        master.fighter(fighter).and_then(|it| it.vitals.as_ref()).map(|it| format!("{}/{}", it.hit_points, it.max));
    let conditions = token.fighter.conditions.iter().map(|it| words.text(it));
    let facts =
        Vec::from_iter([words.text(&token.fighter.name)].into_iter().chain(vitals).chain(conditions).chain(walked));
    let open = if is_creature {
        master.shows(Spotlight::Creature(fighter))
    } else {
        master.opens(ConsolePanel::Fighter(fighter))
    };
    html! {
        <>
            { hint(facts.join(" · ")) }
            <div class="chips chips-row">
                if let Some(encounter) = token.planned_for {
                    { action(t!(words, "map-bring-in"), "bring-in", editor.sends(MapEdit::BringIn(encounter))) }
                } else {
                    { action(t!(words, "life-damage"), "token-damage", master.opens(ConsolePanel::QuickAction(QuickActionKind::Damage, vec![fighter]))) }
                    { action(t!(words, "map-open-sheet"), "token-sheet", open) }
                    if is_creature {
                        { toggle(t!(words, "map-hide"), "token-hide", token.is_hidden, master.plays(BoardMove::Hide { fighter, hidden: !token.is_hidden })) }
                    }
                    if editor.view.is_dark {
                        { toggle(t!(words, "map-torch"), "torch", token.has_torch, editor.changes(SceneEdit::Torch { fighter, on: !token.has_torch })) }
                    }
                }
                { action(t!(words, "map-lift"), "token-lift", editor.changes(SceneEdit::Lift { fighter })) }
            </div>
        </>
    }
}

pub fn area_actions(words: &Words, editor: &Editor, area: &AreaView) -> Html {
    let master = &editor.master;
    let name = area.name.as_ref().map_or_else(|| shapes::name(words, area.template.shape), |it| words.text(it));
    let damage = master.opens(ConsolePanel::QuickAction(QuickActionKind::Damage, area.inside.clone()));
    let lift = editor.changes(SceneEdit::RemoveArea { area: area.id });
    let remove = emit_both(lift.clone(), editor.picks(editor.toolbox.tool.clone()));
    html! {
        <>
            { hint(format!("{name} · {}", who_is_inside(words, &editor.view, &area.inside))) }
            <div class="chips chips-row">
                if let Some(roll) = aiming::rolls_at_area(master, &area.inside) {
                    { action(t!(words, "map-roll-on-area"), "area-roll", emit_both(roll, emit_both(lift, editor.picks(Tool::Move)))) }
                } else if !area.inside.is_empty() {
                    { action(t!(words, "life-damage"), "area-damage", damage) }
                }
                { action(t!(words, "map-remove-area"), "area-remove", remove) }
                { action(t!(words, "done"), "area-done", editor.picks(Tool::Move)) }
            </div>
        </>
    }
}

fn waiting_tokens(words: &Words, editor: &Editor) -> Html {
    let Editor { master, view, layers, .. } = editor;
    let (foes, party): (Vec<_>, Vec<_>) = layers.unplaced.iter().partition(|it| it.side == FighterSide::Foe);
    let groups = [(party, t!(words, "map-heroes"), "place-party"), (foes, t!(words, "foes-title"), "place-foes")];
    let groups = groups.into_iter().filter(|(fighters, ..)| !fighters.is_empty()).map(|(fighters, name, testid)| {
        let name =
            if let [only] = fighters[..] { words.text(&only.name) } else { format!("{name} ({})", fighters.len()) };
        action(format!("+ {name}"), testid, editor.picks(Tool::Place(fighters.iter().map(|it| it.id).collect())))
    });

    let is_on_board = |(creature, _): &(EntryRef, u8)| {
        master.view.fighters.iter().any(|it| it.kind == FighterKind::Creature(creature.clone()))
    };
    let has_unplaced_foes = layers.unplaced.iter().any(|it| it.side == FighterSide::Foe);
    let needs_no_places = |note: &BackstageNote| {
        note.foes.is_empty()
            || layers.encounters.contains(&note.id)
            || (has_unplaced_foes && note.foes.iter().all(is_on_board))
    };
    let notes = master.view.backstage.iter().map(|(note, _)| note);
    let encounters = notes.filter(|it| it.kind == BackstageKind::Encounter && !it.binned && !needs_no_places(it));
    let encounters = encounters
        .map(|it| action(format!("+ {}", words.note_title(it)), "plan-encounter", editor.picks(Tool::Plan(it.id))));
    let chips = Vec::from_iter(groups.chain(encounters));
    html! {
        <>
            if layers.is_shown && view.revealed.is_empty() { { hint(t!(words, "map-all-fogged")) } }
            if !chips.is_empty() { <div class="chips chips-row">{ chips }</div> }
        </>
    }
}
