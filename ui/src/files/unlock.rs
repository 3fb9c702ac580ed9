//! Unlocks a backup that holds an earlier account with the player's e-mail address.

use taverna_api::backups::{BackupId, UnlockBackup};
use taverna_i18n::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    client::{use_failures, use_words},
    kit::Dialog,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub backup: BackupId,
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn UnlockDialog(&Props { backup, ref onclose }: &Props) -> Html {
    let (words, failures, field) = (use_words(), use_failures(), use_node_ref());
    let (secret_input, close) = (field.clone(), onclose.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let (secret, close) =
            (secret_input.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default(), close.clone());
        failures.send(UnlockBackup { backup, secret }, move |()| close.emit(()));
    };
    html! {
        <Dialog title={t!(words, "backups-unlock-title")} testid="unlock-dialog" {onclose}>
            <form class="stack" {onsubmit}>
                <p class="hint">{ t!(words, "backups-unlock-hint") }</p>
                <label class="field">
                    <span class="label">{ t!(words, "backups-unlock-secret") }</span>
                    <input ref={field} type="password" autocomplete="off" data-focus="" data-testid="secret" />
                </label>
                <button class="cta" data-testid="submit">{ t!(words, "backups-unlock") }</button>
            </form>
        </Dialog>
    }
}
