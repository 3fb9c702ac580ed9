//! The strip above every tab of a seated hero's sheet. It shows the initiative order, whose turn it is, and the roll
//! requests and item offers that are waiting for the player.

use taverna_api::{
    history::Label,
    live::{
        ConnectionStatus,
        party::HealthBand,
        seat::{FighterSide, ItemOffer, SeatAction, VisibleFighter},
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::{dom, host::is_browser_seat},
    client::use_words,
    kit::{Icon, NavLink, StateCallbacks},
    live::{
        connection_status::{self, VerificationCode},
        item_with_quantity,
        notices::ItemInTransit,
    },
    play::{PlayProps, SeatHandle, SheetPanel, concentration_save_row, roll_request_row, use_seat_context},
    route::Route,
};

const TURN_VIBRATION_MS: u32 = 400;

#[component]
pub fn TableStrip(PlayProps { play }: &PlayProps) -> Html {
    let (words, seat, row) = (use_words(), use_seat_context(), use_node_ref());
    let (is_unfolded, ignored_damage) = (use_state(|| false), use_state(|| None::<Label>));
    let acting: Vec<_> = seat.iter().flat_map(|it| &it.view.scene.order).filter(|it| it.up).cloned().collect();
    use_effect_with((row.clone(), acting.first().map(|it| it.id), *is_unfolded), |(row, ..)| {
        scroll_to_current_turn(row)
    });
    // An installed app's backend vibrates the device. A browser has to do that itself.
    use_effect_with(seat.as_ref().and_then(SeatHandle::own_round), |round| {
        dom::vibrate(if round.is_some() && is_browser_seat() { TURN_VIBRATION_MS } else { 0 })
    });
    let Some(seat) = seat else { return html! {} };
    let (view, scene) = (&seat.view, &seat.view.scene);
    let (round, is_my_turn) = (scene.round.filter(|_| view.on), acting.iter().any(|it| Some(it.id) == scene.you));
    let headline = match (round, acting.first()) {
        (None, _) => scene.table.clone(),
        (Some(0), _) => t!(words, "fight-rolling"),
        (Some(_), _) if is_my_turn => t!(words, "seat-your-turn"),
        (Some(_), Some(fighter)) => t!(words, "seat-turn-of", name = words.text(&fighter.name)),
        (Some(_), None) => t!(words, "seat-masters-turn"),
    };
    let own_round = seat.own_round();
    let last_step = play.view.history.undo.first();
    let reactable =
        last_step.filter(|step| !play.view.late_reactions.is_empty() && Some(*step) != ignored_damage.as_ref());
    let dismiss_button = |testid: &'static str, onclick: Callback<MouseEvent>| {
        html! {
            <button class="icon-btn" aria-label={t!(words, "seat-dismiss")} data-testid={testid} {onclick}><Icon name="close" /></button>
        }
    };
    html! {
        <aside
            class={classes!("strip", own_round.map(|_| "lit"), (!*is_unfolded).then_some("strip-folded"))}
            aria-label={t!(words, "live-title")}
            data-testid="strip"
        >
            <div class={classes!("strip-head", scene.map.map(|_| "strip-with-map"))}>
                <button data-testid="open-seat" onclick={play.opens(SheetPanel::Seat)}>
                    <Icon name="i-round-table" />
                    <span>
                        <b role="status" data-testid="headline">{ headline }</b>
                        <small>
                            if let Some(round @ 1..) = round {
                                <span data-testid="table-round">{ t!(words, "turn-round", round = round) }</span>
                            }
                            { connection_status::badge(&words, &view.contact) }
                        </small>
                    </span>
                </button>
                if round.is_some() {
                    <button
                        class="icon-btn phone strip-fold"
                        aria-label={t!(words, "fight-order")}
                        aria-expanded={is_unfolded.to_string()}
                        data-testid="unfold-order"
                        onclick={is_unfolded.sets(!*is_unfolded)}
                    >
                        <Icon name="down" />
                    </button>
                    <ol ref={row} class="chips-row strip-order" tabindex="0" aria-label={t!(words, "fight-order")}>
                        for fighter in scene.order.iter().filter(|it| !it.benched) { { fighter_row(&words, &seat, fighter) } }
                    </ol>
                }
                if scene.map.is_some() && view.on {
                    <button class="strip-map" data-testid="open-map" onclick={play.shows_map(true)}>
                        <Icon name="i-treasure-map" />{ t!(words, "map-title") }
                    </button>
                }
                if let Some(id) = view.hosted_in {
                    <NavLink class="icon-btn" to={Route::Campaign { id }} label={t!(words, "seat-to-console")} testid="to-console"><Icon name="i-crossed-swords" /></NavLink>
                }
                if !view.on {
                    <button class="btn" data-testid="rejoin" onclick={seat.sends(SeatAction::Sit { on: true })}>
                        { t!(words, "seat-return") }
                    </button>
                } else if let Some(round) = own_round {
                    <button
                        class="btn btn-tone"
                        data-testid="end-turn"
                        onclick={seat.passes_turn(play, round)}
                    >
                        { t!(words, "seat-end-turn") }
                    </button>
                }
            </div>
            if let ConnectionStatus::Waiting(code) = &view.contact {
                <div class="strip-ask">
                    <p>{ t!(words, "seat-waiting") }</p><VerificationCode code={code.clone()} />
                </div>
            }
            { connection_status::disconnect_hint(&words, &view.contact) }
            <div role="status">
                if let Some(step) = reactable {
                    <div class="strip-ask" data-testid="reactable">
                        <p>
                            <b>{ words.step_label(step.innermost()).lead }</b>{ " " }
                            <small>{ Vec::from_iter(play.view.late_reactions.iter().map(|it| words.text(&it.entry.name))).join(", ") }</small>
                        </p>
                        <button class="btn btn-tone" data-testid="open-reactions" onclick={play.opens(SheetPanel::Reactions)}>
                            { t!(words, "react-take") }
                        </button>
                        { dismiss_button("ignore-damage", ignored_damage.sets(Some(step.clone()))) }
                    </div>
                } else if view.on && view.asks.is_empty() {
                    { concentration_save_row(&words, play).unwrap_or_default() }
                }
                for request in &view.asks {
                    { roll_request_row(&words, play, request, "ask", dismiss_button("dismiss", seat.sends(SeatAction::Dismiss { ask: request.id }))) }
                }
                { super::handouts::notice(&words, play, &seat) }
                { super::party::notices(&words, play, &seat) }
                for offer in &scene.offers { { offer_row(&words, &seat, offer, true) } }
                for offer in view.held.iter().filter(|it| !it.given) { { offer_row(&words, &seat, offer, false) } }
                for offer in view.held.iter().filter(|it| it.given) {
                    <ItemInTransit
                        key={offer.id.to_string()}
                        hero={seat.hero}
                        offer={offer.clone()}
                        is_table_reachable={view.contact == ConnectionStatus::Live}
                    />
                }
            </div>
        </aside>
    }
}

fn fighter_row(words: &Words, seat: &SeatHandle, fighter: &VisibleFighter) -> Html {
    let icon = fighter.icon.as_ref().map_or_else(|| "i-scroll-quill".to_owned(), |it| format!("i-{it}"));
    let states: Vec<_> = fighter
        .down
        .then(|| t!(words, "fight-down"))
        .into_iter()
        .chain(
            fighter
                .health
                .filter(|it| !fighter.down && (it.points.is_some() || it.band != HealthBand::Unhurt))
                .map(|it| super::party::health(words, it)),
        )
        .chain(fighter.conditions.iter().map(|it| words.text(it)))
        .collect();
    let content = html! {
        <>
            <Icon name={icon} />
            <span>
                <b>{ words.text(&fighter.name) }</b>
                if !states.is_empty() { <small>{ " " }{ states.join(", ") }</small> }
            </span>
        </>
    };
    html! {
        <li
            key={fighter.id.to_string()}
            class={classes!(fighter.down.then_some("down"), (fighter.side == FighterSide::Foe).then_some("foe"))}
            aria-current={fighter.up.then_some("true")}
            data-testid="seen"
        >
            if fighter.side == FighterSide::Foe && !fighter.down {
                <button title={t!(words, "seat-target")} aria-pressed={seat.view.targets.contains(&fighter.id).to_string()} onclick={seat.toggles_target(fighter.id, true, false)}>{ content }</button>
            } else {
                { content }
            }
        </li>
    }
}

/// Renders an ally's offer to this hero. `is_open` is true until the player accepts or declines it.
fn offer_row(words: &Words, seat: &SeatHandle, offer: &ItemOffer, is_open: bool) -> Html {
    let answer = |accept| seat.sends(SeatAction::Answer { offer: offer.id, accept });
    let (item, name) = (item_with_quantity(words, &offer.item, offer.quantity), words.text(&offer.other));
    html! {
        <div key={offer.id.to_string()} class="strip-ask" data-testid={if is_open { "offer" } else { "held" }}>
            <p>
                <b>{ item }</b>{ " " }
                <small>
                    { if is_open { t!(words, "pass-offered", name = name) } else { t!(words, "pass-settling") } }
                </small>
            </p>
            if is_open {
                <button class="btn btn-tone" data-testid="accept" onclick={answer(true)}>
                    { t!(words, "pass-accept") }
                </button>
                <button
                    class="icon-btn"
                    aria-label={t!(words, "pass-decline")}
                    data-testid="decline"
                    onclick={answer(false)}
                >
                    <Icon name="close" />
                </button>
            }
        </div>
    }
}

/// Centres the fighter whose turn it is. Only the row scrolls, sideways, so that the page keeps its scroll position.
fn scroll_to_current_turn(row: &NodeRef) {
    let Some(row) = row.cast::<web_sys::Element>() else { return };
    if let Ok(Some(current)) = row.query_selector("[aria-current]") {
        let (outer, inner) = (row.get_bounding_client_rect(), current.get_bounding_client_rect());
        row.scroll_by_with_x_and_y(inner.left() - outer.left() - (outer.width() - inner.width()) / 2.0, 0.0);
    }
}
