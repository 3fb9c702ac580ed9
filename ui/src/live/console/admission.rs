//! The controls with which the master opens the table, invites players and admits them.

use taverna_api::live::{
    ConnectionStatus,
    campaign::{CampaignEdit, JoinRequest},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{ConsolePanel, MasterHandle, MasterProps, browsers};
use crate::{
    client::use_words,
    kit::{Caution, Checkbox, Chip, Dialog, Icon, RadioGroup, StateCallbacks, emit_both},
    live::{
        connection_status::{self, VerificationCode},
        invitation::InvitationLink,
    },
};

#[derive(PartialEq, Properties)]
pub struct AdmissionPanelProps {
    pub master: MasterHandle,
    /// This is false while the invitation dialog is open, because that dialog shows the join requests itself.
    pub shows_join_requests: bool,
}

#[component]
pub fn AdmissionPanel(AdmissionPanelProps { master, shows_join_requests }: &AdmissionPanelProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let open = emit_both(master.edits(CampaignEdit::Open { on: true }), master.opens(ConsolePanel::Invite));
    html! {
        <section class="stack">
            <div class="table-door plate">
                if view.open {
                    <p>
                        <b>{ t!(words, "door-open") }</b>
                        { connection_status::badge(
                            &words, &view.fault.map_or(ConnectionStatus::Live, ConnectionStatus::Parted),
                        ) }
                    </p>
                    <button class="btn" data-testid="invite" onclick={master.opens(ConsolePanel::Invite)}>
                        <Icon name="i-wax-seal" />{ t!(words, "door-invite") }
                    </button>
                } else {
                    <p><b>{ t!(words, "door-closed") }</b><small>{ t!(words, "door-closed-hint") }</small></p>
                    <button class="btn btn-tone" data-testid="open-table" onclick={open}>
                        { t!(words, "door-open-it") }
                    </button>
                }
            </div>
            if let Some(reason) = view.fault { <Caution lead={words.name_of(reason)} /> }
            { browsers::reminder(&words, master) }
            if *shows_join_requests { { join_requests(&words, master) } }
        </section>
    }
}

#[component]
pub fn InviteDialog(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    let by_browser = use_state(|| view.browsers.on || !view.browsers.admitted.is_empty());
    html! {
        <Dialog
            title={view.name.clone()}
            label={t!(words, "door-invitation")}
            testid="invite-dialog"
            onclose={master.closes()}
        >
            { join_requests(&words, master) }
            <RadioGroup class="chips chips-even" label={t!(words, "browsers-way")}>
                <Chip on={!*by_browser} testid="by-app" onclick={by_browser.sets(false)}>{ t!(words, "browsers-by-app") }</Chip>
                <Chip on={*by_browser} testid="by-browser" onclick={by_browser.sets(true)}>{ t!(words, "browsers-by-browser") }</Chip>
            </RadioGroup>
            if *by_browser {
                <browsers::BrowserInvitation {master} />
            } else {
                <InvitationLink invitation={view.invitation.clone()} unreachable_reason={view.fault} />
                <p class="hint">{ t!(words, "door-invite-hint") }</p>
                <Checkbox
                    on={view.findable}
                    testid="findable"
                    onchange={master.edits_with(|on| CampaignEdit::Findable { on })}
                >
                    { t!(words, "door-findable") }
                </Checkbox>
            }
            <crate::live::SleepHint />
            <div class="pair invite-ends">
                if !*by_browser {
                    <button
                        class="btn"
                        data-testid="replace-invitation"
                        onclick={master.edits(CampaignEdit::ReplaceInvitation)}
                    >
                        { t!(words, "door-replace") }
                    </button>
                }
                <button
                    class="btn"
                    data-testid="close-table"
                    onclick={emit_both(master.edits(CampaignEdit::Open { on: false }), master.closes())}
                >
                    { t!(words, "door-close") }
                </button>
            </div>
        </Dialog>
    }
}

pub fn join_requests(words: &Words, master: &MasterHandle) -> Html {
    let request_row = |&JoinRequest { id, ref name, ref code }: &JoinRequest| {
        html! {
            <div key={id} class="knock panel lit" data-testid="knock">
                <p><b>{ t!(words, "door-knocks", name = name) }</b><small>{ t!(words, "door-compare") }</small></p>
                <VerificationCode code={code.clone()} />
                <button
                    class="btn"
                    data-testid="decline"
                    onclick={master.edits(CampaignEdit::Answer { knock: id, admit: false })}
                >
                    { t!(words, "pass-decline") }
                </button>
                <button
                    class="btn btn-tone"
                    data-testid="admit"
                    onclick={master.edits(CampaignEdit::Answer { knock: id, admit: true })}
                >
                    { t!(words, "door-admit") }
                </button>
            </div>
        }
    };
    let browsers = master.view.browsers.requests.iter().map(|it| browsers::request_row(words, master, it));
    html! { <div class="stack" role="status">{ for master.view.knocks.iter().map(request_row).chain(browsers) }</div> }
}
