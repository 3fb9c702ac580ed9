//! The master's controls for the players who join from a browser, and for the TV.

use taverna_api::{
    caller::BrowserRole,
    live::{
        ConnectionStatus, DisconnectReason,
        board::SeatControl,
        browsers::{AdmittedBrowser, BrowserRequest, BrowsersEdit, OpenScreen},
        campaign::CampaignEdit,
        handouts::HandoutEdit,
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, MasterProps, admission};
use crate::{
    client::use_words,
    kit::{Caution, Checkbox, Chip, Dialog, Icon, RadioGroup, StateCallbacks, emit_both},
    live::{
        connection_status::{self, VerificationCode},
        invitation::InvitationLink,
    },
};

fn edits<E: 'static>(master: &MasterHandle, edit: BrowsersEdit) -> Callback<E> {
    master.edits(CampaignEdit::Browsers { edit })
}

#[component]
pub fn BrowserInvitation(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let hosted = Vec::from_iter(view.fighters.iter().filter(|it| matches!(it.control, Some(SeatControl::Hosted(_)))));
    html! {
        <>
            <ServedLink {master} role={BrowserRole::Seat} />
            if view.browsers.on {
                <h3 class="rule">{ t!(words, "browsers-offer") }</h3>
                for (fighter, name) in hosted.into_iter().map(|it| (it.id, words.text(&it.name))) {
                    <Checkbox
                        on={view.browsers.offered.contains(&fighter)}
                        testid="offer-hero"
                        onchange={master.edits_with(move |on| CampaignEdit::Browsers { edit: BrowsersEdit::Offer { fighter, on } })}
                    >
                        { name }
                    </Checkbox>
                }
                <p class="hint">{ t!(words, "browsers-offer-hint") }</p>
            }
            <AdmittedList {master} role={BrowserRole::Seat} />
        </>
    }
}

#[component]
pub fn TvDialog(MasterProps { master }: &MasterProps) -> Html {
    let (words, browsers) = (use_words(), &master.view.browsers);
    html! {
        <Dialog title={t!(words, "tv-title")} testid="tv-dialog" onclose={master.closes()}>
            { admission::join_requests(&words, master) }
            <Checkbox
                on={browsers.blacked_out}
                testid="black-out"
                onchange={master.edits_with(|on| CampaignEdit::Browsers { edit: BrowsersEdit::BlackOut { on } })}
            >
                { t!(words, "tv-black-out") }
            </Checkbox>
            for shown in master.view.shown.iter().filter(|it| it.on_tv) {
                <button class="btn" data-testid="off-the-tv" onclick={master.edits(CampaignEdit::Handouts { edit: HandoutEdit::OffTheTv })}>
                    { t!(words, "handout-off-the-tv", name = master.note(shown.note).map(|it| words.note_title(it)).unwrap_or_default()) }
                </button>
            }
            if browsers.has_second_window {
                <button class="btn" data-testid="second-window" onclick={master.failures.sends(OpenScreen { campaign: master.campaign_id })}>
                    <Icon name="i-expand" />{ t!(words, "tv-window") }
                </button>
                <p class="hint">{ t!(words, "tv-window-hint") }</p>
            }
            <h3 class="rule">{ t!(words, "tv-by-browser") }</h3>
            <ServedLink {master} role={BrowserRole::Screen} />
            <AdmittedList {master} role={BrowserRole::Screen} />
        </Dialog>
    }
}

/// Closing the table switches browsers off, so at its next opening the master is reminded of those that it has admitted.
pub fn reminder(words: &Words, master: &MasterHandle) -> Html {
    let (view, switch_on) = (&master.view, edits(master, BrowsersEdit::Serve { on: true }));
    html! {
        if view.open && !view.browsers.on && !view.browsers.admitted.is_empty() {
            <Caution lead={t!(words, "browsers-waiting")} detail={t!(words, "browsers-not-encrypted")}>
                <button class="btn" data-testid="serve-again" onclick={switch_on}>{ t!(words, "browsers-on") }</button>
            </Caution>
        }
    }
}

pub fn tv_button(words: &Words, master: &MasterHandle) -> Html {
    let is_black = master.view.browsers.blacked_out;
    let label = if is_black { t!(words, "tv-blacked-out") } else { t!(words, "tv-title") };
    html! {
        <button class="icon-btn" aria-label={label} data-testid="open-tv" onclick={master.opens(ConsolePanel::Tv)}>
            <Icon name={if is_black { "i-sight-disabled" } else { "i-tv" }} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct RoleProps {
    master: MasterHandle,
    role: BrowserRole,
}

/// The switch that serves the table to browsers, and then the address that they open.
#[component]
fn ServedLink(&RoleProps { ref master, role }: &RoleProps) -> Html {
    let (words, view, chosen) = (use_words(), &master.view, use_state(|| None::<String>));
    let hint = if role == BrowserRole::Seat { t!(words, "browsers-hint") } else { t!(words, "tv-hint") };
    let not_encrypted =
        html! { <p class="hint" data-testid="not-encrypted">{ t!(words, "browsers-not-encrypted") }</p> };
    if !view.browsers.on {
        let switch_on =
            emit_both(master.edits(CampaignEdit::Open { on: true }), edits(master, BrowsersEdit::Serve { on: true }));
        return html! {
            <>
                <p>{ hint }</p>
                <button class="btn btn-tone" data-testid="serve" onclick={switch_on}>
                    { if view.open { t!(words, "browsers-on") } else { t!(words, "browsers-open-and-on") } }
                </button>
                { not_encrypted }
            </>
        };
    }
    let addresses = view.browsers.addresses.as_deref();
    let address = addresses.and_then(|all| all.iter().find(|it| Some(&it.host) == chosen.as_ref()).or(all.first()));
    let invitation = address.map(|it| if role == BrowserRole::Seat { it.seat.clone() } else { it.screen.clone() });
    let unreachable_reason = view.fault.or(addresses.map(|_| DisconnectReason::NoNetwork));
    html! {
        <>
            if view.browsers.has_failed {
                <Caution lead={t!(words, "browsers-failed")} />
            } else {
                <InvitationLink {invitation} {unreachable_reason} />
            }
            if let Some(all @ [_, _, ..]) = addresses {
                <RadioGroup class="chips" label={t!(words, "browsers-address")}>
                    for other in all {
                        <Chip on={Some(other) == address} testid="address" onclick={chosen.sets(Some(other.host.clone()))}>{ &other.host }</Chip>
                    }
                </RadioGroup>
            }
            <p class="hint">{ hint }</p>
            { not_encrypted }
            <button class="link" data-testid="stop-serving" onclick={edits(master, BrowsersEdit::Serve { on: false })}>
                { t!(words, "browsers-off") }
            </button>
        </>
    }
}

#[component]
fn AdmittedList(&RoleProps { ref master, role }: &RoleProps) -> Html {
    let (words, removing) = (use_words(), use_state(|| None));
    let admitted = Vec::from_iter(master.view.browsers.admitted.iter().filter(|it| it.role == role));
    let row = |browser: &AdmittedBrowser| {
        let status = if browser.online { ConnectionStatus::Live } else { ConnectionStatus::Off };
        html! {
            <div key={browser.id.to_string()} data-testid="admitted">
                <div class="resource">
                    <Icon name={if role == BrowserRole::Seat { "i-smartphone" } else { "i-tv" }} />
                    <span><b>{ name_of(&words, master, browser) }</b>{ " " }<small>{ connection_status::badge(&words, &status) }</small></span>
                    <button class="link" data-testid="remove-browser" onclick={removing.sets(Some(browser.id))}>{ t!(words, "door-unseat") }</button>
                </div>
                if *removing == Some(browser.id) {
                    <Caution lead={if browser.hero_name.is_some() { t!(words, "browsers-remove-hint") } else { t!(words, "browsers-remove-empty-hint") }}>
                        <button class="btn" data-testid="confirm" onclick={edits(master, BrowsersEdit::Remove { browser: browser.id })}>{ t!(words, "door-unseat") }</button>
                    </Caution>
                }
            </div>
        }
    };
    html! {
        if !admitted.is_empty() {
            <h3 class="rule">{ t!(words, "browsers-admitted") }</h3>
            <div>{ for admitted.into_iter().map(row) }</div>
        }
    }
}

/// Namesakes are told apart by the code that each was admitted with, which its page also shows.
fn name_of(words: &Words, master: &MasterHandle, browser: &AdmittedBrowser) -> String {
    let has_namesake =
        master.view.browsers.admitted.iter().any(|it| it.id != browser.id && it.hero_name == browser.hero_name);
    let with_code = |name: &String| if has_namesake { format!("{name} ({})", browser.code) } else { name.clone() };
    browser.hero_name.as_ref().map(with_code).unwrap_or_else(|| match browser.role {
        BrowserRole::Seat => t!(words, "browsers-without-hero", code = &browser.code),
        BrowserRole::Screen => t!(words, "tv-with-code", code = &browser.code),
    })
}

/// Renders a request to join. A browser that has lost its credential, as at a new address, can be given its old place.
pub fn request_row(
    words: &Words,
    master: &MasterHandle,
    &BrowserRequest { id: request, role, ref code }: &BrowserRequest,
) -> Html {
    let absent = Vec::from_iter(master.view.browsers.admitted.iter().filter(|it| it.role == role && !it.online));
    let title = if role == BrowserRole::Seat { t!(words, "browsers-knocks") } else { t!(words, "tv-knocks") };
    html! {
        <div key={request.to_string()} class="knock panel lit" data-testid="knock">
            <p><b>{ title }</b><small>{ t!(words, "door-compare") }</small></p>
            <VerificationCode code={code.clone()} />
            <button class="btn" data-testid="decline" onclick={edits(master, BrowsersEdit::Decline { request })}>
                { t!(words, "pass-decline") }
            </button>
            <button class="btn btn-tone" data-testid="admit" onclick={edits(master, BrowsersEdit::Admit { request, restoring: None })}>
                { if absent.is_empty() { t!(words, "door-admit") } else { t!(words, "browsers-admit-new") } }
            </button>
            for former in absent.iter() {
                <button
                    class="btn knock-restore"
                    data-testid="restore"
                    onclick={edits(master, BrowsersEdit::Admit { request, restoring: Some(former.id) })}
                >
                    { t!(words, "browsers-restore", name = name_of(words, master, former)) }
                </button>
            }
        </div>
    }
}
