//! Shows a handout or a note's picture to the players and the TV, and reveals an NPC.

use taverna_api::{
    creator::MAX_NAME,
    live::{
        backstage::{BackstageKind, BackstageNote},
        board::{FighterKind, FighterView},
        campaign::{CampaignEdit, EditCampaign},
        handouts::{HandoutEdit, MAX_HANDOUT_CHARS, Recipients, ShownHandout},
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Checkbox, Dialog, Icon, StateCallbacks, ToggleChip},
    live::console::{ConsolePanel, MasterHandle, Spotlight},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub note: BackstageNote,
}

fn edits<E: 'static>(master: &MasterHandle, edit: HandoutEdit) -> Callback<E> {
    master.edits(CampaignEdit::Handouts { edit })
}

/// Returns a callback that sends the edit, and calls `then` only if it has succeeded.
fn submits<E: 'static>(master: &MasterHandle, edit: HandoutEdit, then: Callback<()>) -> Callback<E> {
    let (failures, request) =
        (master.failures.clone(), EditCampaign { campaign: master.campaign_id, edit: CampaignEdit::Handouts { edit } });
    Callback::from(move |_| {
        let then = then.clone();
        failures.send(request.clone(), move |()| then.emit(()));
    })
}

fn seats(master: &MasterHandle) -> Vec<&FighterView> {
    master.view.fighters.iter().filter(|it| matches!(it.kind, FighterKind::Seat { .. })).collect()
}

fn audience(words: &Words, master: &MasterHandle, shown: &ShownHandout) -> String {
    let mut names = match shown.to {
        Recipients::Everyone => vec![t!(words, "handout-everyone")],
        Recipients::Seats(_) => {
            seats(master).into_iter().filter(|it| shown.to.includes(it.id)).map(|it| words.text(&it.name)).collect()
        }
    };
    names.extend(shown.on_tv.then(|| t!(words, "handout-tv")));
    if names.is_empty() { t!(words, "handout-nobody-left") } else { names.join(", ") }
}

/// Lists what is on show, with a button that takes each back.
pub fn shown_list(words: &Words, master: &MasterHandle) -> Html {
    html! {
        if !master.view.shown.is_empty() {
            <section data-testid="shown">
                <h4 class="rule">{ t!(words, "handout-shown") }</h4>
                for shown in master.view.shown.iter().rev() {
                    <div key={shown.note.to_string()} class="note-row">
                        <button class="resource" onclick={master.shows(Spotlight::Note(Some(shown.note)))}>
                            <Icon name="i-eyeball" />
                            <span><b>{ master.note(shown.note).map(|it| words.note_title(it)).unwrap_or_default() }</b>{ " " }<small>{ audience(words, master, shown) }</small></span>
                        </button>
                        <button class="link" data-testid="take-back" onclick={edits(master, HandoutEdit::TakeBack { note: shown.note })}>{ t!(words, "handout-take-back") }</button>
                    </div>
                }
            </section>
        }
    }
}

/// Renders an open note's buttons for showing it, and who sees it now.
pub fn note_controls(words: &Words, master: &MasterHandle, note: &BackstageNote) -> Html {
    let (is_handout, shown) =
        (note.kind == BackstageKind::Handout, master.view.shown.iter().find(|it| it.note == note.id));
    let is_outdated = |it: &&ShownHandout| {
        it.handout.picture != note.picture
            || is_handout && (&it.handout.title, &it.handout.text) != (&note.title, &note.text)
    };
    let open = master.opens(ConsolePanel::Show(note.clone()));
    html! {
        <>
            if let Some(shown) = shown {
                <div class="tray-card plate" data-testid="showing">
                    <header><p><b>{ t!(words, "handout-shown") }{ ": " }</b>{ audience(words, master, shown) }</p></header>
                    if is_outdated(&shown) { <p class="hint">{ t!(words, "handout-outdated") }</p> }
                    <div class="waiting-buttons">
                        <button class="btn" data-testid="take-back" onclick={edits(master, HandoutEdit::TakeBack { note: note.id })}>{ t!(words, "handout-take-back") }</button>
                        <button class="btn" data-testid="show" onclick={open}>{ if is_outdated(&shown) { t!(words, "handout-update") } else { t!(words, "handout-change") } }</button>
                    </div>
                </div>
            } else if is_handout || note.picture.is_some() {
                <button class="btn btn-tone" data-testid="show" onclick={open}>
                    <Icon name="i-eyeball" />{ if is_handout { t!(words, "handout-show") } else { t!(words, "handout-show-picture") } }
                </button>
            }
            if note.kind == BackstageKind::Npc {
                <button class="btn" data-testid="reveal" onclick={master.opens(ConsolePanel::Reveal(note.clone()))}><Icon name="i-open-book" />{ t!(words, "reveal-npc") }</button>
            }
        </>
    }
}

/// While "everyone" is on, a tap on one player picks that player alone.
fn recipient_chips(words: &Words, master: &MasterHandle, to: &UseStateHandle<Recipients>, more: Html) -> Html {
    let picked = if let Recipients::Seats(seats) = &**to { seats.clone() } else { Vec::new() };
    let is_everyone = **to == Recipients::Everyone;
    let toggled = |id| {
        Recipients::Seats(
            picked.iter().copied().filter(|it| *it != id).chain((!picked.contains(&id)).then_some(id)).collect(),
        )
    };
    html! {
        <div class="any-of" role="group" aria-label={t!(words, "handout-to")}>
            <ToggleChip on={is_everyone} testid="to-everyone" onclick={to.sets(if is_everyone { Recipients::Seats(Vec::new()) } else { Recipients::Everyone })}>
                { t!(words, "handout-everyone") }
            </ToggleChip>
            <>
                for seat in seats(master) {
                    <ToggleChip key={seat.id.to_string()} on={picked.contains(&seat.id)} testid="to-player" onclick={to.sets(toggled(seat.id))}>{ words.text(&seat.name) }</ToggleChip>
                }
            </>
            { more }
        </div>
    }
}

#[component]
pub fn ShowDialog(Props { master, note }: &Props) -> Html {
    let (words, shown) = (use_words(), master.view.shown.iter().find(|it| it.note == note.id));
    let to = use_state(|| shown.map_or(Recipients::Everyone, |it| it.to.clone()));
    // The TV is seen by all, so it starts off, in case the handout is meant for a few.
    let on_tv = use_state(|| shown.is_some_and(|it| it.on_tv));
    let show = submits(master, HandoutEdit::Show { note: note.id, to: (*to).clone(), on_tv: *on_tv }, master.closes());
    let below = html! { <button class="cta" disabled={to.is_empty() && !*on_tv} data-testid="confirm" onclick={show}>{ t!(words, "handout-show") }</button> };
    let tv = html! { <ToggleChip on={*on_tv} testid="to-tv" onclick={on_tv.sets(!*on_tv)}>{ t!(words, "handout-tv") }</ToggleChip> };
    html! {
        <Dialog title={words.note_title(note)} label={t!(words, "handout-to")} testid="show-dialog" {below} onclose={master.closes()}>
            { recipient_chips(&words, master, &to, tv) }
            if note.kind != BackstageKind::Handout { <p class="hint">{ t!(words, "handout-only-picture") }</p> }
        </Dialog>
    }
}

#[component]
pub fn RevealDialog(Props { master, note }: &Props) -> Html {
    let (words, to, is_sent) = (use_words(), use_state(|| Recipients::Everyone), use_state(|| false));
    let (name, text, with_picture) = (use_state(|| note.title.clone()), use_state(String::new), use_state(|| true));
    let has_no_seat = seats(master).is_empty();
    let edit = HandoutEdit::RevealNpc {
        note: note.id,
        to: (*to).clone(),
        name: (*name).clone(),
        text: (*text).clone(),
        with_picture: *with_picture,
    };
    let below = html! {
        if *is_sent {
            <button class="cta" data-testid="done" onclick={master.closes()}>{ t!(words, "done") }</button>
        } else {
            <button class="cta" disabled={has_no_seat || to.is_empty() || name.trim().is_empty()} data-testid="confirm" onclick={submits(master, edit, is_sent.sets(true))}>
                { t!(words, "reveal-send") }
            </button>
        }
    };
    let typed = |state: &UseStateHandle<String>| state.set_callback().reform(|it: InputEvent| dom::input_value(&it));
    html! {
        <Dialog title={t!(words, "reveal-npc")} testid="reveal-dialog" {below} onclose={master.closes()}>
            if *is_sent {
                <p class="hint" role="status" data-testid="revealed">{ t!(words, "reveal-sent") }</p>
            } else {
                <p class="hint">{ if has_no_seat { t!(words, "reveal-no-seats") } else { t!(words, "reveal-hint") } }</p>
                <label class="field">
                    <span class="label">{ t!(words, "reveal-name") }</span>
                    <input autocomplete="off" maxlength={MAX_NAME.to_string()} data-testid="reveal-name" value={(*name).clone()} oninput={typed(&name)} />
                </label>
                <label class="field">
                    <span class="label">{ t!(words, "reveal-text") }</span>
                    <textarea rows="3" maxlength={MAX_HANDOUT_CHARS.to_string()} data-testid="reveal-text" value={(*text).clone()} oninput={typed(&text)} />
                </label>
                if note.picture.is_some() {
                    <Checkbox on={*with_picture} testid="with-picture" onchange={with_picture.set_callback()}>{ t!(words, "reveal-picture") }</Checkbox>
                }
                { recipient_chips(&words, master, &to, html! {}) }
            }
        </Dialog>
    }
}
