//! The rescue screen, which replaces every other screen while a database that is damaged, or has lost recent changes,
//! is set aside.

use taverna_api::{
    Event,
    backups::{BackupId, BackupReason, ChooseRescue, GetRescue, Rescue},
};
use taverna_i18n::t;
use yew::{html::ChildrenProps, prelude::*};

use crate::{
    browser::dom,
    client::{self, use_failures, use_fresh_query, use_words},
    kit::{Caution, EmptyState},
};

/// Shows the rescue screen if a rescue is pending. The children render without waiting for the backend's response,
/// since a rescue is rare.
#[component]
pub fn RescueGate(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (words, failures, busy) = (use_words(), use_failures(), use_state(|| false));
    let query = use_fresh_query(GetRescue {}, |it| matches!(it, Event::SessionChanged));
    let Some(Rescue { folder, behind: lost_changes, backup, salvage, closes_links }) =
        query.result.and_then(|result| (*result.ok()?).clone())
    else {
        return children.clone();
    };
    let choose = |backup: Option<BackupId>| {
        let (failures, refetch, busy) = (failures.clone(), query.refetch.clone(), busy.setter());
        Callback::from(move |_| {
            let (failures, refetch, busy) = (failures.clone(), refetch.clone(), busy.clone());
            busy.set(true);
            client::send(ChooseRescue { backup }, move |result| {
                failures.check(result);
                busy.set(false);
                refetch.emit(());
            });
        })
    };
    let is_salvage = backup.as_ref().is_some_and(|it| it.reason == BackupReason::Salvage);
    let text = backup.as_ref().map_or_else(
        || t!(words, "rescue-without-backup"),
        |backup| {
            let count = backup.heroes.unwrap_or(0);
            let heroes = t!(words, "backups-heroes", count = count);
            if is_salvage && lost_changes {
                t!(words, "rescue-with-salvage", count = count, heroes = heroes)
            } else {
                t!(words, "rescue-with-backup", when = dom::format_date_time(&words, backup.at), heroes = heroes)
            }
        },
    );
    let title = if lost_changes { t!(words, "rescue-behind-title") } else { t!(words, "rescue-title") };
    html! {
        <main class="screen rescue" data-testid="rescue">
            <EmptyState icon="i-candle-light" {title} {text}>
                if closes_links { <Caution lead={t!(words, "rescue-closes-links")} /> }
                if let Some(backup) = &backup {
                    <button class="cta" disabled={*busy} data-testid="recover" onclick={choose(Some(backup.id))}>
                        { if is_salvage && lost_changes {
                            t!(words, "rescue-salvage")
                        } else {
                            t!(words, "rescue-restore")
                        } }
                    </button>
                }
                if let Some(salvage) = &salvage {
                    <button class="btn" disabled={*busy} data-testid="salvage" onclick={choose(Some(salvage.id))}>
                        { t!(words, "rescue-salvage") }
                    </button>
                }
                <button
                    class={if backup.is_some() { "link" } else { "cta" }}
                    disabled={*busy}
                    data-testid="start-afresh"
                    onclick={choose(None)}
                >
                    { t!(words, "rescue-fresh") }
                </button>
                <small class="hint">
                    if backup.is_some() { { t!(words, "rescue-fresh-hint") }{ " " } }
                    { t!(words, "rescue-kept") }{ " " }<code data-testid="kept-in">{ folder }</code>
                </small>
            </EmptyState>
        </main>
    }
}
