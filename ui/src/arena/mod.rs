//! The Arena: a rank from wins and losses.

use taverna_api::{
    Result,
    games::{
        NumberFault,
        arena::{ArenaAct, ArenaRank, ArenaView, Bout},
    },
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, TopBar, Unanswered, dom},
    link::{self, use_failures, use_words},
    route::Route,
};

#[component]
pub fn Arena() -> Html {
    let (words, failures, view) = (use_words(), use_failures(), use_state(|| None::<Result<ArenaView>>));
    // What is typed and not yet counted. While there is none, the fields show the tally.
    let (typed, unsent, redraw) = (use_mut_ref(|| None::<(String, String)>), use_mut_ref(|| false), use_force_update());
    let (shown, settled, pending, known) = (view.setter(), typed.clone(), unsent.clone(), matches!(*view, Some(Ok(_))));
    let act = Callback::from(move |act: ArenaAct| {
        let (shown, failures, typed, unsent) = (shown.clone(), failures.clone(), settled.clone(), pending.clone());
        let counts = matches!(act, ArenaAct::Count { .. } | ArenaAct::Undo);
        // A second quick tap adds to what the first has counted.
        let act = match act {
            ArenaAct::Count { bout, .. } => {
                ArenaAct::Count { typed: typed.borrow().clone().filter(|_| *unsent.borrow()), bout }
            }
            other => other,
        };
        unsent.replace_with(|unsent| *unsent && !counts);
        link::send(act, move |result| {
            match &result {
                Ok(view) if view.faults != (None, None) => drop(unsent.replace(typed.borrow().is_some())),
                Ok(_) if counts && !*unsent.borrow() => drop(typed.take()),
                _ => {}
            }
            if result.is_ok() || !known { shown.set(Some(result)) } else { drop(failures.check(result)) }
        });
    });
    let look = act.reform(|()| ArenaAct::Look);
    let first = look.clone();
    use_effect_with((), move |()| first.emit(()));
    let Some(Ok(view)) = (*view).clone() else {
        return html! { <Unanswered error={(*view).clone().and_then(Result::err)} retry={look} back={Route::Home} /> };
    };

    let texts = typed.borrow().clone().unwrap_or_else(|| (view.wins.to_string(), view.losses.to_string()));
    let counts = |bout| act.reform(move |()| ArenaAct::Count { typed: None, bout });
    let side = |bout, testid: &'static str, label: String, add: String, fault: Option<NumberFault>| {
        let (typed, unsent, redraw, both) = (typed.clone(), unsent.clone(), redraw.clone(), texts.clone());
        let oninput = move |event: InputEvent| {
            let (text, (wins, losses)) = (dom::typed(&event), both.clone());
            typed.replace(Some(if bout == Bout::Win { (text, losses) } else { (wins, text) }));
            unsent.replace(true);
            redraw.force_update();
        };
        let value = if bout == Bout::Win { texts.0.clone() } else { texts.1.clone() };
        html! {
            <div class="arena-side">
                <label>
                    <span>{ label }</span>
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid={fault.map(|_| "true")}
                        aria-describedby={format!("{testid}-fault")}
                        data-testid={testid}
                        {value}
                        {oninput}
                    />
                </label>
                <p id={format!("{testid}-fault")} role="alert" data-testid={format!("{testid}-fault")}>
                    { fault.map(|it| words.of(it)) }
                </p>
                <button
                    class="forged"
                    type="button"
                    data-repeats=""
                    data-testid={format!("add-{bout}")}
                    onclick={counts(Some(bout)).reform(drop)}
                >
                    { add }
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
                    onclick={act.reform(|_| ArenaAct::Undo)}
                >
                    <Icon name="undo" />
                </button>
            </TopBar>
            <main>
                <section class="parchment arena-result" role="status">
                    <img
                        id="icone-nivel"
                        src={portrait(rank)}
                        alt={rank.map_or_else(|| t!(words, "arena-crest"), |it| creature(&words, it).0)}
                    />
                    <div>
                        <h2>{ rank.map_or_else(|| t!(words, "arena-no-rank"), |it| words.of(it)) }</h2>
                        <p data-testid="arena-line">
                            { rank.map_or_else(|| t!(words, "arena-fix"), |it| creature(&words, it).1) }
                        </p>
                    </div>
                    <p id="resultado-texto">
                        if let Some(rank) = rank {
                            { t!(words, "arena-result", balance = view.balance.to_string(), rank = words.of(rank)) }
                        }
                    </p>
                    if rank.is_some() {
                        <p data-testid="arena-next">
                            if let Some((next, wins)) = view.next {
                                { t!(words, "arena-to-next", count = wins, rank = words.of(next)) }
                            } else {
                                { t!(words, "arena-top") }
                            }
                        </p>
                    }
                </section>
                <form class="leather" onsubmit={counts(None).reform(|event: SubmitEvent| event.prevent_default())}>
                    { side(
                        Bout::Win,
                        "arena-wins",
                        t!(words, "arena-wins"),
                        t!(words, "arena-add-win"),
                        view.faults.0,
                    ) }
                    { side(
                        Bout::Loss,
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
                        onclick={act.reform(move |_| ArenaAct::RankByWins(!by_wins))}
                    >
                        <i />{ t!(words, "arena-by-wins") }
                    </button>
                </form>
                <section class="parchment arena-ladder">
                    <h2>{ if by_wins { t!(words, "arena-ladder-wins") } else { t!(words, "arena-ladder") } }</h2>
                    <ol data-testid="arena-ladder">
                        for &(each, least, most) in view.ladder.iter().rev() {
                            <li aria-current={(Some(each) == rank).then_some("true")}>
                                <img src={portrait(Some(each))} alt="" /><b>{ words.of(each) }</b>{ " " }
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

fn portrait(rank: Option<ArenaRank>) -> String {
    format!("/rank-{}.png", rank.map_or("none", Into::into))
}

/// What it is, and a line about it.
fn creature(words: &Words, rank: ArenaRank) -> (String, String) {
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
