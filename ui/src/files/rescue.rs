//! What takes the place of every screen while a damaged database is set aside.

use taverna_api::{
    Event,
    backups::{BackupId, ChooseRescue, GetRescue, Rescue},
};
use taverna_locales::t;
use yew::{html::ChildrenProps, prelude::*};

use crate::{
    kit::{Blank, dom},
    link::{self, use_failures, use_fresh_query, use_words},
};

/// Its children do not wait for the answer, which is nearly always that all is well.
#[component]
pub fn Rescued(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (words, failures, busy) = (use_words(), use_failures(), use_state(|| false));
    let query = use_fresh_query(GetRescue {}, |it| matches!(it, Event::SessionChanged));
    let Some(Rescue { folder, backup }) = query.answer.and_then(|answer| (*answer.ok()?).clone()) else {
        return children.clone();
    };
    let choose = |backup: Option<BackupId>| {
        let (failures, again, busy) = (failures.clone(), query.again.clone(), busy.setter());
        Callback::from(move |_| {
            let (failures, again, busy) = (failures.clone(), again.clone(), busy.clone());
            busy.set(true);
            link::send(ChooseRescue { backup }, move |result| {
                failures.check(result);
                busy.set(false);
                again.emit(());
            });
        })
    };
    let text = backup.as_ref().map_or_else(
        || t!(words, "rescue-without-backup"),
        |backup| {
            let heroes = t!(words, "backups-heroes", count = backup.heroes.unwrap_or(0));
            t!(words, "rescue-with-backup", when = dom::moment(&words, backup.at), heroes = heroes)
        },
    );
    html! {
        <main class="screen rescue" data-testid="rescue">
            <Blank icon="i-candle-light" title={t!(words, "rescue-title")} {text}>
                if let Some(backup) = &backup {
                    <button class="cta" disabled={*busy} data-testid="recover" onclick={choose(Some(backup.id))}>
                        { t!(words, "rescue-restore") }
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
                    { t!(words, "rescue-kept") }{ " " }<code data-testid="kept-in">{ folder }</code>
                </small>
            </Blank>
        </main>
    }
}
