//! The Arena, which computes a rank from a tally of wins and losses.

use taverna_api::{
    Result,
    games::{
        NumberError,
        arena::{ArenaAction, ArenaRank, ArenaView, BoutResult},
    },
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_failures, use_words},
    kit::{Icon, LoadingOrError, TopBar},
    route::Route,
};

#[component]
pub fn ArenaPage() -> Html {
    let (words, failures, view) = (use_words(), use_failures(), use_state(|| None::<Result<ArenaView>>));
    // `typed` holds the wins and losses that were typed and not yet counted. While it is `None`, the fields show the
    // stored tally. `unsent` is true while that text still has to be sent to the backend.
    let (typed, unsent, redraw) = (use_mut_ref(|| None::<(String, String)>), use_mut_ref(|| false), use_force_update());
    let (set_view, callback_typed, callback_unsent, is_loaded) =
        (view.setter(), typed.clone(), unsent.clone(), matches!(*view, Some(Ok(_))));
    let send_action = Callback::from(move |action: ArenaAction| {
        let (set_view, failures, typed, unsent) =
            (set_view.clone(), failures.clone(), callback_typed.clone(), callback_unsent.clone());
        let changes_tally = matches!(action, ArenaAction::Count { .. } | ArenaAction::Undo);
        // The typed text is sent only once, so that a second quick tap adds to the result of the first.
        let action = match action {
            ArenaAction::Count { bout, .. } => {
                ArenaAction::Count { typed: typed.borrow().clone().filter(|_| *unsent.borrow()), bout }
            }
            other => other,
        };
        unsent.replace_with(|unsent| *unsent && !changes_tally);
        client::send(action, move |result| {
            match &result {
                Ok(view) if view.faults != (None, None) => drop(unsent.replace(typed.borrow().is_some())),
                Ok(_) if changes_tally && !*unsent.borrow() => drop(typed.take()),
                _ => {}
            }
            if result.is_ok() || !is_loaded { set_view.set(Some(result)) } else { drop(failures.check(result)) }
        });
    });
    let refresh = send_action.reform(|()| ArenaAction::Look);
    let on_mount = refresh.clone();
    use_effect_with((), move |()| on_mount.emit(()));
    let Some(Ok(view)) = (*view).clone() else {
        return html! {
            <LoadingOrError error={(*view).clone().and_then(Result::err)} retry={refresh} back={Route::Home} />
        };
    };

    let texts = typed.borrow().clone().unwrap_or_else(|| (view.wins.to_string(), view.losses.to_string()));
    let counts = |bout| send_action.reform(move |()| ArenaAction::Count { typed: None, bout });
    let tally_field = |bout, testid: &'static str, label: String, add_label: String, error: Option<NumberError>| {
        let (typed, unsent, redraw, current_texts) = (typed.clone(), unsent.clone(), redraw.clone(), texts.clone());
        let oninput = move |event: InputEvent| {
            let (text, (wins, losses)) = (dom::input_value(&event), current_texts.clone());
            typed.replace(Some(if bout == BoutResult::Win { (text, losses) } else { (wins, text) }));
            unsent.replace(true);
            redraw.force_update();
        };
        let value = if bout == BoutResult::Win { texts.0.clone() } else { texts.1.clone() };
        html! {
            <div class="arena-side">
                <label>
                    <span>{ label }</span>
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid={error.map(|_| "true")}
                        aria-describedby={format!("{testid}-fault")}
                        data-testid={testid}
                        {value}
                        {oninput}
                    />
                </label>
                <p id={format!("{testid}-fault")} role="alert" data-testid={format!("{testid}-fault")}>
                    { error.map(|it| words.name_of(it)) }
                </p>
                <button
                    class="forged"
                    type="button"
                    data-repeats=""
                    data-testid={format!("add-{bout}")}
                    onclick={counts(Some(bout)).reform(drop)}
                >
                    { add_label }
                </button>
            </div>
        }
    };
    let rank = (view.faults == (None, None)).then_some(view.rank);
    let by_wins = view.by_wins;
    html! {
        <div class="screen arena">
            <TopBar title={t!(words, "arena-title")} back={Route::Home}>
                <button
                    class="icon-btn"
                    aria-label={t!(words, "history-undo")}
                    disabled={!view.can_undo}
                    data-repeats=""
                    data-testid="undo"
                    onclick={send_action.reform(|_| ArenaAction::Undo)}
                >
                    <Icon name="undo" />
                </button>
            </TopBar>
            <main>
                <section class="parchment arena-result" role="status">
                    <img
                        id="icone-nivel"
                        src={rank_image(rank)}
                        alt={rank.map_or_else(|| t!(words, "arena-crest"), |it| rank_creature(&words, it).0)}
                    />
                    <div>
                        <h2>{ rank.map_or_else(|| t!(words, "arena-no-rank"), |it| words.name_of(it)) }</h2>
                        <p data-testid="arena-line">
                            { rank.map_or_else(|| t!(words, "arena-fix"), |it| rank_creature(&words, it).1) }
                        </p>
                    </div>
                    <p id="resultado-texto">
                        if let Some(rank) = rank {
                            { t!(
                                words, "arena-result", balance = view.balance.to_string(), rank = words.name_of(rank)
                            ) }
                        }
                    </p>
                    if rank.is_some() {
                        <p data-testid="arena-next">
                            if let Some((next, wins)) = view.next {
                                { t!(words, "arena-to-next", count = wins, rank = words.name_of(next)) }
                            } else {
                                { t!(words, "arena-top") }
                            }
                        </p>
                    }
                </section>
                <form class="leather" onsubmit={counts(None).reform(|event: SubmitEvent| event.prevent_default())}>
                    { tally_field(
                        BoutResult::Win,
                        "arena-wins",
                        t!(words, "arena-wins"),
                        t!(words, "arena-add-win"),
                        view.faults.0,
                    ) }
                    { tally_field(
                        BoutResult::Loss,
                        "arena-losses",
                        t!(words, "arena-losses"),
                        t!(words, "arena-add-loss"),
                        view.faults.1,
                    ) }
                    <button class="forged forged-gold" type="submit" data-testid="arena-compute">
                        { t!(words, "arena-compute") }
                    </button>
                    <button
                        class="arena-switch"
                        type="button"
                        role="switch"
                        aria-checked={by_wins.to_string()}
                        data-testid="arena-by-wins"
                        onclick={send_action.reform(move |_| ArenaAction::RankByWins(!by_wins))}
                    >
                        <i />{ t!(words, "arena-by-wins") }
                    </button>
                </form>
                <section class="parchment arena-ladder">
                    <h2>{ if by_wins { t!(words, "arena-ladder-wins") } else { t!(words, "arena-ladder") } }</h2>
                    <ol data-testid="arena-ladder">
                        for &(ladder_rank, least, most) in view.ladder.iter().rev() {
                            <li aria-current={(Some(ladder_rank) == rank).then_some("true")}>
                                <img src={rank_image(Some(ladder_rank))} alt="" />
                                <b>{ words.name_of(ladder_rank) }</b>{ " " }
                                <span>{ match (least, most) {
                                    (Some(least), Some(most)) => format!("{least}–{most}"),
                                    (Some(least), None) => t!(words, "arena-from", least = least),
                                    (None, most) => t!(words, "arena-up-to", most = most.unwrap_or_default()),
                                } }</span>
                            </li>
                        }
                    </ol>
                </section>
            </main>
        </div>
    }
}

fn rank_image(rank: Option<ArenaRank>) -> String {
    format!("/rank-{}.png", rank.map_or("none", Into::into))
}

/// Returns the name of the creature that stands for the rank, and a line of text about it.
fn rank_creature(words: &Words, rank: ArenaRank) -> (String, String) {
    match rank {
        ArenaRank::Iron => (t!(words, "creature-iron"), t!(words, "creature-iron-line")),
        ArenaRank::Bronze => (t!(words, "creature-bronze"), t!(words, "creature-bronze-line")),
        ArenaRank::Silver => (t!(words, "creature-silver"), t!(words, "creature-silver-line")),
        ArenaRank::Gold => (t!(words, "creature-gold"), t!(words, "creature-gold-line")),
        ArenaRank::Diamond => (t!(words, "creature-diamond"), t!(words, "creature-diamond-line")),
        ArenaRank::Legendary => (t!(words, "creature-legendary"), t!(words, "creature-legendary-line")),
        ArenaRank::Immortal => (t!(words, "creature-immortal"), t!(words, "creature-immortal-line")),
    }
}
