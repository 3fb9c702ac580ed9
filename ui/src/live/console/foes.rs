//! The encounter builder: which creatures, how many, and how hard that is for this party.

use taverna_api::{
    compendium::Shelf,
    content::EntryRef,
    live::{
        board::{BoardMove, Foes, MOST_FIGHTERS, Threat, Weighing},
        campaign::Weigh,
    },
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::Master;
use crate::{
    compendium::EntryPicker,
    kit::{Check, Dialog, Icon, Line, Sets, Stepper, icon_of},
    link::{use_query, use_words},
};

pub fn threat(words: &Words, weighing: &Weighing) -> Html {
    html! {
        if let Some(it) = weighing.threat {
            <small class="threat" data-threat={it.to_string()} data-testid="threat">{ words.of(it) }</small>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct BuilderProps {
    pub master: Master,
    pub foes: Foes,
    pub onchange: Callback<Foes>,
}

#[component]
pub fn Builder(BuilderProps { master, foes, onchange }: &BuilderProps) -> Html {
    let (words, picking) = (use_words(), use_state(|| false));
    let party = master.view.weighing.party.iter().map(|it| u32::from(*it)).sum();
    let weighing = use_query(Weigh { campaign: master.id, foes: foes.clone() }, party).answer.and_then(Result::ok);
    let before = foes.clone();
    let count = onchange.reform(move |(entry, by): (EntryRef, i8)| {
        let mut foes = before.clone();
        match foes.iter_mut().find(|it| it.0 == entry) {
            Some((_, count)) => *count = count.saturating_add_signed(by),
            None => foes.extend((by > 0).then_some((entry, 1))),
        }
        foes.retain(|(_, count)| *count > 0);
        foes
    });
    let has_room = foes.iter().map(|it| usize::from(it.1)).sum::<usize>() < MOST_FIGHTERS;
    let steps = |entry: &EntryRef, by| {
        let entry = entry.clone();
        count.reform(move |_| (entry.clone(), by))
    };
    html! {
        <section class="stack">
            for (it, number) in weighing.iter().flat_map(|it| &it.foes) {
                <div key={it.id.to_string()} class="tally foe-line" data-testid={format!("foe-{}", it.id.id)}>
                    <Icon name={icon_of(it)} /><span>{ words.text(&it.name) }</span>
                    <Stepper
                        label={words.text(&it.name)}
                        less={steps(&it.id, -1)}
                        more={has_room.then(|| steps(&it.id, 1))}
                    >
                        { number }
                    </Stepper>
                </div>
            }
            <button class="btn" disabled={!has_room} data-testid="pick-foe" onclick={picking.sets(true)}>
                <Icon name="search" />{ t!(words, "foes-pick") }
            </button>
            <div role="status">
                if let Some(it) = weighing.as_deref().filter(|it| !it.foes.is_empty()) { { scales(&words, it) } }
            </div>
            if *picking {
                <EntryPicker
                    shelf={Shelf::Creatures}
                    onpick={count.reform(|it| (it, 1))}
                    onclose={picking.sets(false)}
                />
            }
        </section>
    }
}

fn scales(words: &Words, it: &Weighing) -> Html {
    let grades = [Threat::Easy, Threat::Medium, Threat::Hard, Threat::Deadly].into_iter().zip(it.thresholds);
    let (xp, adjusted, times) =
        (words.large(it.experience), words.large(it.adjusted), words.decimal(f64::from(it.multiplier) / 2.0));
    html! {
        <div class="scales plate" data-testid="scales">
            { threat(words, it) }
            <p data-testid="budget">{ t!(words, "foes-sum", xp = xp, times = times, adjusted = adjusted) }</p>
            if it.threat.is_some() {
                <dl class="stats stats-words">
                    for (grade, from) in grades {
                        <div class={classes!((it.threat == Some(grade)).then_some("toned"))}>
                            <dt>{ words.of(grade) }</dt><dd>{ words.large(from) }</dd>
                        </div>
                    }
                </dl>
                <p class="hint">
                    { t!(
                        words,
                        "foes-party",
                        levels = it.party.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
                    ) }
                </p>
            } else {
                <p class="hint">{ t!(words, "foes-no-party") }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddProps {
    pub master: Master,
    pub foes: Foes,
    pub name: String,
}

#[component]
pub fn AddDialog(AddProps { master, foes, name }: &AddProps) -> Html {
    let (words, foes, name) = (use_words(), use_state(|| foes.clone()), use_state(|| name.clone()));
    let (hidden, grouped) = (use_state(|| false), use_state(|| true));
    let add = BoardMove::Add { foes: (*foes).clone(), name: (*name).clone(), hidden: *hidden, grouped: *grouped };
    let below = html! {
        <button class="cta" disabled={foes.is_empty()} data-testid="apply" onclick={master.submits(add)}>
            { t!(words, "foes-add") }
        </button>
    };
    html! {
        <Dialog
            title={t!(words, "foes-title")}
            sticky={!foes.is_empty()}
            testid="foes-dialog"
            {below}
            onclose={master.closes()}
        >
            <Builder {master} foes={(*foes).clone()} onchange={foes.setting()} />
            <Check on={*grouped} testid="grouped" onchange={grouped.setting()}>{ t!(words, "foes-grouped") }</Check>
            <Check on={*hidden} testid="hidden" onchange={hidden.setting()}>{ t!(words, "fight-hide") }</Check>
            <Line label={t!(words, "foes-name")} value={(*name).clone()} testid="foe-name" oninput={name.setting()} />
        </Dialog>
    }
}
