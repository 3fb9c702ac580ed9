//! The map on a player's screen: moving, targeting, doors, and aiming a spell.

use taverna_api::{
    action::Action,
    ids::{ActionId, FighterId},
    live::seat::{FighterSide, SeatAction},
    map::{ActOnMap, DoorState, MapAction, MapView, MapViewer, Point},
};
use taverna_content::{Area, AreaShape, EntryRef, SpellRange, units::Feet};
use taverna_i18n::{Words, t};
use taverna_map::{areas, grid};
use yew::prelude::*;

use super::TableStrip;
use crate::{
    client::{self, use_catalogue, use_words},
    kit::{EmptyState, Icon, Loading, Modal, StateCallbacks, emit_both},
    magic::find_spell_card,
    map::{MapHandle, MapStage, StageMode, StrokePreview, Tap, shapes, tool_button, use_map},
    play::{Play, SeatHandle, use_seat_context},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// The casting that waits for its area to be placed.
    pub casting: Option<Box<Action>>,
}

#[derive(Clone, PartialEq)]
struct Aiming {
    cast: Action,
    spell: EntryRef,
    name: String,
    area: Area,
    range: SpellRange,
}

#[component]
pub fn SeatMap(Props { play, casting }: &Props) -> Html {
    let (words, seat, catalogue, map) =
        (use_words(), use_seat_context(), use_catalogue(), use_map(MapViewer::Hero(play.view.id)));
    let aiming = casting.as_deref().and_then(|cast| {
        let Action::Cast { spell, .. } = cast else { return None };
        let card = find_spell_card(catalogue.as_deref(), spell)?;
        let known = play.sheet().magic.spells.iter().find(|it| it.entry.id == *spell);
        let range = known.and_then(|it| it.range.as_ref()).map_or(card.range, |it| SpellRange::Feet(Feet(it.total())));
        Some(Aiming {
            cast: cast.clone(),
            spell: spell.clone(),
            name: words.text(&card.entry.name),
            area: card.area?,
            range,
        })
    });
    let cancel_aim = seat.as_ref().filter(|_| casting.is_some()).map(SeatHandle::cancels_aim).unwrap_or_default();
    let onclose: Callback<()> = emit_both(cancel_aim, play.shows_map(false));
    let is_live = seat.as_ref().is_some_and(SeatHandle::has_map);
    let is_shown = seat.as_ref().is_some_and(|it| it.view.scene.map.is_some());
    let back = html! {
        <button class="map-tool" data-testid="close" onclick={onclose.reform(drop)}><Icon name="back" /><small>{ t!(words, "map-open-sheet") }</small></button>
    };
    html! {
        <Modal class="map-modal" name={t!(words, "map-title")} testid="seat-map" onclose={onclose.clone()}>
            <header class="map-modal-head">
                <TableStrip {play} />
            </header>
            if let Some((map, seat)) = map.zip(seat).filter(|_| is_shown) {
                <PlayedMap key={map.view.scene.to_string()} {play} map={map.clone()} {seat} {aiming} {back} />
            } else {
                if is_live {
                    <Loading />
                } else if is_shown {
                    <EmptyState icon="i-treasure-map" title={t!(words, "map-title")} text={t!(words, "refused-map-offline")} />
                } else {
                    <EmptyState icon="i-treasure-map" title={t!(words, "map-none-shown")} text={t!(words, "map-none-shown-hint")} />
                }
                <div class="map-tools">{ back }</div>
            }
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct PlayedProps {
    play: Play,
    map: MapHandle,
    seat: SeatHandle,
    aiming: Option<Aiming>,
    /// The button that goes back to the sheet.
    back: Html,
}

#[component]
fn PlayedMap(PlayedProps { play, map, seat, aiming, back }: &PlayedProps) -> Html {
    let (words, mode, sent, view) =
        (use_words(), use_state(|| StageMode::Move), use_state(|| None::<ActionId>), &map.view);
    let (hero, scene, failures, set_sent) = (seat.hero, view.scene, seat.failures.clone(), sent.setter());
    let act = Callback::from(move |action| {
        let id = client::new_action_id();
        set_sent.set(Some(id));
        failures.send(ActOnMap { id, hero, scene, action }, drop);
    });
    let (answer, failures) = (view.answer.filter(|(id, _)| Some(*id) == *sent), seat.failures.clone());
    use_effect_with(answer, move |answer| {
        if let &Some((_, Some(why))) = answer {
            failures.check::<()>(Err(why.into()));
        }
    });
    let own = view.tokens.iter().find(|it| Some(it.fighter.id) == view.you);
    let aims = aiming.as_ref().map(|it| {
        let spell = it.spell.clone();
        act.reform(move |(from, to)| MapAction::Aim { spell: spell.clone(), from, to })
    });
    // A sphere around the caster has only one place to be.
    let is_centred = aiming.as_ref().is_some_and(|it| {
        it.range == SpellRange::Caster && matches!(it.area.0, AreaShape::Sphere | AreaShape::Cylinder)
    });
    let aims_at_once = aims.clone();
    use_effect_with(is_centred, move |is_centred| {
        aims_at_once.iter().filter(|_| *is_centred).for_each(|it| it.emit(Default::default()))
    });
    // An aim that was left behind, as by a reload, is put away.
    let (is_stale, cancel_aim) = (
        aiming.is_none() && sent.is_none() && view.areas.iter().any(|it| it.is_aimed && it.by == view.you),
        seat.cancels_aim(),
    );
    use_effect_with(is_stale, move |is_stale| {
        if *is_stale {
            cancel_aim.emit(());
        }
    });
    let sheet = play.sheet();
    let own_movement = seat.own_round().map(|_| (sheet.turn.moved, sheet.turn.movement(Feet(sheet.speed.total()))));
    if let Some((aiming, aims)) = aiming.as_ref().zip(aims) {
        let aimed = view.areas.iter().find(|it| it.is_aimed && it.by == view.you && sent.is_some());
        let inside = aimed.map(|it| it.inside.clone()).unwrap_or_default();
        let is_too_far = aimed.zip(own).is_some_and(|(area, own)| {
            matches!(aiming.range, SpellRange::Feet(range) if grid::feet_between(view.grid, own.at, area.template.origin) > range)
        });
        let cast: Callback<MouseEvent> = emit_both(
            seat.sends(SeatAction::Aim { targets: inside.clone(), again: false }),
            play.submits(aiming.cast.clone()),
        );
        let onstroke =
            aims.reform(|points: Vec<Point>| points.first().copied().zip(points.last().copied()).unwrap_or_default());
        return html! {
            <>
                <MapStage {map} label={t!(words, "map-title")} mode={StageMode::Draw} selected={inside.clone()} preview={preview(&words, map, aiming)} {onstroke} ontap={aims.reform(|tap: Tap| (tap.at, tap.at))} />
                <footer class="map-aim">
                    { back.clone() }
                    <div role="status" data-testid="aim-summary">
                        <b>{ &aiming.name }</b>
                        <small>{ " " }{ words.name_of(aiming.area.0) }{ " " }{ words.distance(aiming.area.1) }</small>
                        if is_too_far { <small class="map-warning">{ " " }{ t!(words, "map-out-of-range") }</small> }
                        <p>{ if aimed.is_some() { who_is_inside(&words, view, &inside) } else { t!(words, "map-aim-hint") } }</p>
                    </div>
                    <button class="cta" disabled={aimed.is_none() || answer.is_none()} data-testid="cast" onclick={cast}>{ t!(words, "magic-cast") }</button>
                </footer>
            </>
        };
    }
    let (tapped_view, tapped_seat, acts) = (view.clone(), seat.clone(), act.clone());
    let ontap = move |Tap { token, door, .. }| {
        let is_foe = |id: &FighterId| {
            tapped_view
                .tokens
                .iter()
                .any(|it| it.fighter.id == *id && it.fighter.side == FighterSide::Foe && !it.fighter.down)
        };
        match (token.filter(is_foe), door) {
            (Some(foe), _) => tapped_seat.toggles_target(foe, true, false).emit(()),
            (None, Some(door)) => acts.emit(MapAction::Door { ends: door.ends, open: door.state != DoorState::Open }),
            (None, None) => {}
        }
    };
    let undo = view.undo.map(|_| act.reform(|()| MapAction::UndoMove));
    let (onundo, has_torch) = (undo.clone().unwrap_or_default(), own.is_some_and(|it| it.has_torch));
    let is_over = own_movement.is_some_and(|(walked, speed)| walked > speed);
    let target = view.tokens.iter().find(|it| seat.view.targets == [it.fighter.id]).zip(own);
    let status = [
        own.is_none().then(|| t!(words, "refused-no-token")),
        own_movement.map(|(walked, speed)| {
            t!(words, "map-walked", walked = words.distance_number(walked), speed = words.distance(speed))
        }),
        is_over.then(|| t!(words, "map-past-speed")),
        target.map(|(it, own)| {
            t!(
                words,
                "map-target",
                name = words.text(&it.fighter.name),
                distance = words.distance(grid::feet_between_spaces(view.grid, (own.at, own.size), (it.at, it.size)))
            )
        }),
    ];
    let status = Vec::from_iter(status.into_iter().flatten()).join(" · ");
    let tool = |icon, name, testid, it| tool_button(icon, name, *mode == it, testid, mode.sets(it));
    html! {
        <>
            <MapStage
                {map}
                label={t!(words, "map-title")}
                mode={*mode}
                selected={seat.view.targets.clone()}
                {own_movement}
                {ontap}
                onmove={act.reform(|(_, to)| MapAction::Move { to })}
                onundo={move |is_redo: bool| if !is_redo { onundo.emit(()) }}
            />
            <p class={classes!("map-status", is_over.then_some("map-warning"))} role="status" data-testid="map-status">
                { if status.is_empty() { t!(words, "map-player-hint") } else { status } }
            </p>
            <div class="map-tools" role="toolbar" aria-label={t!(words, "map-tools")} data-arrows="">
                { back.clone() }
                { tool("i-move", t!(words, "map-tool-move"), "tool-move", StageMode::Move) }
                { tool("i-pencil-ruler", t!(words, "map-tool-ruler"), "tool-ruler", StageMode::Ruler) }
                { tool("i-radar-sweep", t!(words, "map-tool-ping"), "tool-ping", StageMode::Ping) }
                if view.is_dark && own.is_some() {
                    { tool_button("i-torch", t!(words, "map-torch"), has_torch, "torch", act.reform(move |_| MapAction::Torch { on: !has_torch })) }
                }
                <button class="map-tool" disabled={undo.is_none()} data-testid="map-undo" onclick={undo.map(|it| it.reform(drop))}>
                    <Icon name="undo" /><small>{ t!(words, "map-step-back") }</small>
                </button>
            </div>
        </>
    }
}

/// While the finger is down, walls are not counted. The table counts them once it is lifted.
fn preview(
    words: &Words,
    map: &MapHandle,
    &Aiming { area, range, .. }: &Aiming,
) -> Callback<Vec<Point>, StrokePreview> {
    let (words, view) = (words.clone(), map.view.clone());
    Callback::from(move |points: Vec<Point>| {
        let Some((&from, &to)) = points.first().zip(points.last()) else { return StrokePreview::default() };
        let caster = view.tokens.iter().find(|it| Some(it.fighter.id) == view.you && range == SpellRange::Caster);
        let template = areas::aim(view.grid, area, caster.map(|it| (it.at, grid::span(it.size))), from, to);
        let mut inside = shapes::covered(&view, template);
        inside.retain(|id| caster.is_none_or(|it| it.fighter.id != *id));
        StrokePreview {
            shape: shapes::area("map-area", view.grid, template),
            text: Some(who_is_inside(&words, &view, &inside)),
            selected: Some(inside),
        }
    })
}

pub(in crate::live) fn who_is_inside(words: &Words, view: &MapView, inside: &[FighterId]) -> String {
    let mut tokens = Vec::from_iter(view.tokens.iter().filter(|it| inside.contains(&it.fighter.id)));
    tokens.sort_by_key(|it| it.fighter.side == FighterSide::Foe);
    let names = Vec::from_iter(tokens.iter().map(|it| words.text(&it.fighter.name)));
    if names.is_empty() && view.master.is_some() {
        t!(words, "map-nobody")
    } else if names.is_empty() {
        t!(words, "map-nobody-inside")
    } else {
        t!(words, "map-inside", count = names.len(), names = names.join(", "))
    }
}
