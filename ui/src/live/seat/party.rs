//! What a player has of the rest of the table: the allies' health, whispers, and the master's standing in.

use taverna_api::live::{party::AllyHealth, seat::SeatAction};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Checkbox, Icon, headline},
    live::whispers::WhisperThread,
    play::{Play, SeatHandle, SheetPanel, use_seat_context},
};

pub fn health(words: &Words, health: AllyHealth) -> String {
    health.points.map_or_else(
        || words.name_of(health.band),
        |(now, max)| format!("{now}/{max} {}", t!(words, "short-hit-points")),
    )
}

#[component]
pub fn PartySection() -> Html {
    let (words, seat) = (use_words(), use_seat_context().filter(|it| it.view.scene.you.is_some()));
    let unread = seat.as_ref().filter(|it| it.view.scene.whispers.iter().any(|it| it.from_master && !it.read)).cloned();
    use_effect_with(unread.is_some(), move |_| {
        unread.iter().for_each(|it| it.sends(SeatAction::ReadWhispers).emit(()))
    });
    let Some(seat) = seat else { return html! {} };
    let (view, allies) = (&seat.view, Vec::from_iter(seat.allies().filter_map(|it| Some((it, it.health?)))));
    html! {
        <>
            if !allies.is_empty() {
                <section>
                    <h3 class="rule">{ t!(words, "party-title") }</h3>
                    for (ally, state) in allies {
                        <p class="ally-health" data-band={state.band.to_string()} data-testid="ally-health">
                            <span>{ words.text(&ally.name) }</span>{ " " }<b>{ health(&words, state) }</b>
                        </p>
                    }
                </section>
            }
            if view.is_stand_in { <p class="hint">{ t!(words, "seat-stand-in-hint") }</p> }
            if view.hosted_in.is_none() {
                <h3 class="rule">{ t!(words, "whisper-title") }</h3>
                <WhisperThread whispers={view.scene.whispers.clone()} is_master=false label={t!(words, "whisper-to-master")} onsend={seat.sends_with(|text| SeatAction::Whisper { text })} />
            }
            if view.hosted_in.is_none() && !view.is_lent {
                <Checkbox on={view.allows_stand_in} testid="allow-stand-in" onchange={seat.sends_with(|on| SeatAction::AllowStandIn { on })}>
                    { t!(words, "seat-allow-stand-in") }
                </Checkbox>
            }
        </>
    }
}

/// Renders the strip's rows for the master's whisper, the steps that were in conflict, and an ally who is dying.
pub fn notices(words: &Words, play: &Play, seat: &SeatHandle) -> Html {
    let view = &seat.view;
    let can_tend = play.sheet().hit_points.current > 0
        && (view.scene.round.is_none() || seat.own_round().is_some())
        && view.asks.iter().all(|it| it.patient.is_none());
    let dismiss = |testid: &'static str, action| {
        html! { <button class="icon-btn" aria-label={t!(words, "notice-dismiss")} data-testid={testid} onclick={seat.sends(action)}><Icon name="close" /></button> }
    };
    html! {
        <>
            if let Some(whisper) = view.scene.whispers.iter().rfind(|it| it.from_master && !it.read) {
                <div class="strip-ask" data-testid="whispered">
                    <p><b>{ t!(words, "whisper-from-master") }</b>{ " " }<small>{ &whisper.text }</small></p>
                    <button class="btn" data-testid="reply" onclick={play.opens(SheetPanel::Seat)}>{ t!(words, "whisper-reply") }</button>
                    { dismiss("dismiss-whisper", SeatAction::ReadWhispers) }
                </div>
            }
            if !view.conflicts.is_empty() {
                <div class="strip-ask" data-testid="conflicts">
                    <p>
                        <b>{ t!(words, "seat-conflicts") }</b>
                        for step in &view.conflicts { { " " }<small>{ headline(words.step_label(step)) }</small> }
                    </p>
                    { dismiss("dismiss-conflicts", SeatAction::DismissConflicts) }
                </div>
            }
            for ally in seat.allies().filter(|it| it.dying && can_tend) {
                <div class="strip-ask" data-testid="dying-ally">
                    <p><b>{ t!(words, "seat-ally-dying", name = words.text(&ally.name)) }</b></p>
                    <button class="btn" data-testid="tend" onclick={seat.sends(SeatAction::Tend { ally: ally.id })}>{ t!(words, "life-stabilize") }</button>
                </div>
            }
        </>
    }
}
