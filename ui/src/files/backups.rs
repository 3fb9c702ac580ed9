//! The part of Settings with exports and backups.

use taverna_api::{
    Event,
    backups::{ANDROID_BACKUP_MEGABYTES, BackupCard, ListBackups, MakeBackup},
    files::ExportKind,
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    review::{ImportSource, ReviewDialog},
    unlock::UnlockDialog,
    use_file_saver,
};
use crate::{
    account::use_session,
    browser::{android::is_android, dom},
    client::{self, use_failures, use_fresh_query, use_words},
    kit::{Caution, Icon, NavLink, StateCallbacks, TimedToast},
    route::Route,
};

#[component]
pub fn YourDataSection() -> Html {
    let (words, session) = (use_words(), use_session());
    let body = match &session.result {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(error)} /> },
        Some(Ok(session)) if session.account.is_some() => html! { <BackupList /> },
        Some(Ok(_)) => html! { <NavLink class="link" to={Route::Heroes}>{ t!(words, "backups-signed-out") }</NavLink> },
    };
    html! {
        <section class="settings-data" data-testid="your-data">
            <h2 class="rule">{ t!(words, "backups-title") }</h2>
            { body }
        </section>
    }
}

#[component]
fn BackupList() -> Html {
    let (words, failures, saver) = (use_words(), use_failures(), use_file_saver());
    let query = use_fresh_query(ListBackups {}, |it| matches!(it, Event::SessionChanged | Event::BackupsChanged));
    let (restoring, restored, backing_up) = (use_state(|| None), use_state(|| false), use_state(|| false));
    let unlocking = use_state(|| None);
    let restore = use_callback(restoring.setter(), |source: Option<ImportSource>, setter| {
        setter.set(source.map(|it| (client::new_action_id(), it)))
    });
    let set_backing_up = backing_up.setter();
    // The backup waits for the changes sent so far, but stays outside their queue, so that play does not wait for it.
    let make_backup = move |_| {
        let (failures, set_backing_up) = (failures.clone(), set_backing_up.clone());
        set_backing_up.set(true);
        client::after_changes(move || {
            client::send_query(MakeBackup {}, move |result| {
                failures.check(result);
                set_backing_up.set(false);
            });
        });
    };
    let row = |&BackupCard { id, reason, at, heroes, locked }: &BackupCard| {
        let (when, count) =
            (dom::format_date_time(&words, at), heroes.map(|count| t!(words, "backups-heroes", count = count)));
        let count = if locked { Some(t!(words, "backups-locked")) } else { count };
        let source = ImportSource::Backup(id, when.clone());
        html! {
            <li key={id.0} data-testid="backup">
                <span>
                    <b>{ when }</b>
                    <small data-testid="backup-facts">
                        { words.name_of(reason) }{ " · " }{ count.unwrap_or_else(|| t!(words, "backups-unreadable")) }
                    </small>
                </span>
                if locked {
                    <button class="btn" data-testid="unlock" onclick={unlocking.sets(Some(id))}>
                        { t!(words, "backups-unlock") }
                    </button>
                } else if heroes.is_some() {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "backups-save")}
                        title={t!(words, "backups-save")}
                        data-testid="save-backup"
                        onclick={saver.save_callback(ExportKind::Backup(id))}
                    >
                        <Icon name="i-save-arrow" />
                    </button>
                    <button class="btn" data-testid="restore" onclick={restore.reform(move |_| Some(source.clone()))}>
                        { t!(words, "backups-restore") }
                    </button>
                }
            </li>
        }
    };
    let body = match &query.result {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(error)} /> },
        Some(Ok(list)) => html! {
            <div class="your-data">
                <div class="stack">
                    <p class="hint">{ t!(words, "backups-hint") }</p>
                    <div class="pair">
                        <button
                            class="btn"
                            data-testid="export-everything"
                            onclick={saver.save_callback(ExportKind::Everything)}
                        >
                            { t!(words, "files-export-everything") }
                        </button>
                        <button
                            class="btn"
                            data-testid="export-homebrew"
                            onclick={saver.save_callback(ExportKind::Homebrew)}
                        >
                            { t!(words, "files-export-homebrew") }
                        </button>
                    </div>
                    <button class="btn" disabled={*backing_up} data-testid="back-up" onclick={make_backup}>
                        { t!(words, "backups-make") }
                    </button>
                    { saver.render_status() }
                </div>
                <div class="stack">
                    if let Some(error) = &list.failure {
                        <Caution lead={t!(words, "backups-failed")} detail={words.error(error)} />
                    }
                    if list.outgrows_android && is_android() {
                        <Caution
                            lead={t!(words, "backups-outgrown", megabytes = ANDROID_BACKUP_MEGABYTES)}
                            detail={t!(words, "backups-outgrown-hint")}
                        />
                    }
                    if list.backups.is_empty() { <p class="hint">{ t!(words, "backups-none") }</p> }
                    <ul class="backups">{ for list.backups.iter().map(row) }</ul>
                </div>
            </div>
        },
    };
    html! {
        <div>
            { body }
            if let Some((import, source)) = (*restoring).clone() {
                <ReviewDialog {import} {source} onsaved={restored.sets(true)} onclose={restore.reform(|()| None)} />
            } else if let Some(backup) = *unlocking {
                <UnlockDialog {backup} onclose={unlocking.sets(None)} />
            }
            <TimedToast
                text={restored.then(|| t!(words, "backups-restored"))}
                icon="check"
                onexpire={restored.sets(false)}
            />
        </div>
    }
}
