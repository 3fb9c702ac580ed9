//! What the table gives outside the rules, and the optional rules.

use strum::VariantArray;
use taverna_api::{
    action::{Action, Given, OptionalRule},
    compendium::Shelf,
    content::{EntryKind, Pick, Training},
    ids::FeatureId,
    sheet::GivenView,
};
use taverna_locales::{Words, signed, t};
use uuid::Uuid;
use yew::prelude::*;

use super::{Panel, Play, PlayProps};
use crate::{
    forge::trainings,
    kit::{Check, ConfirmDiscard, Dialog, Icon, Line, Select, Sets, dom},
    link::{use_index, use_words},
};

#[component]
pub fn Grants(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let line = |it: &GivenView| {
        let name = name(&words, it);
        html! {
            <div class="tally" data-testid="given">
                <span>{ &name }</span>
                if let Given::Feature(id) = it.what {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "fix-edit")}
                        data-testid="edit"
                        onclick={play.opens(Panel::Write(id))}
                    >
                        <Icon name="i-quill-ink" />
                    </button>
                }
                <button
                    class="icon-btn"
                    aria-label={t!(words, "grant-revoke", name = &name)}
                    data-testid="revoke"
                    onclick={play.does(Action::Revoke { what: it.what.clone() })}
                >
                    <Icon name="close" />
                </button>
            </div>
        }
    };
    html! {
        <section>
            <h2 class="rule">{ t!(words, "grant-given") }</h2>
            for it in &play.sheet().given { { line(it) } }
            <button class="link" data-testid="grant" onclick={play.opens(Panel::Grant)}>
                { t!(words, "grant-open") }
            </button>
        </section>
    }
}

fn name(words: &Words, it: &GivenView) -> String {
    let own = it.name.as_ref().map(|name| words.text(name));
    let of = |training: &Training| own.clone().unwrap_or_else(|| words.training(training));
    match &it.what {
        Given::Pick(Pick::Training(training)) => of(training),
        Given::Pick(Pick::Expertise(training)) => t!(words, "grant-expertise", name = of(training)),
        Given::Pick(Pick::Increase(ability)) => format!("{} +1", words.of(*ability)),
        Given::Adjustment(target) => {
            format!("{}: {} {}", own.unwrap_or_default(), words.target(*target), signed(it.amount.unwrap_or(0)))
        }
        _ => own.unwrap_or_default(),
    }
}

#[component]
pub fn GrantDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, index, chosen) = (use_words(), use_index(), use_state(|| None::<usize>));
    let mut picks: Vec<_> = trainings().map(|it| (words.training(&it), Pick::Training(it))).collect();
    let skills = trainings().filter(|it| matches!(it, Training::Skill(_)));
    picks.extend(skills.map(|it| (t!(words, "grant-expertise", name = words.training(&it)), Pick::Expertise(it))));
    for (index, entry) in index.iter().flat_map(|index| index.entries.iter().map(move |it| (index, it))) {
        let pick = match entry.id.kind {
            EntryKind::Language => Pick::Entry(entry.id.clone()),
            EntryKind::Item if index.trainable.contains(&entry.id) => Pick::Training(Training::Item(entry.id.clone())),
            _ => continue,
        };
        picks.push((words.text(&entry.name), pick));
    }
    dom::sort_by_name(&words, &mut picks, |(name, _)| name.clone());
    let (action, choose) =
        (chosen.and_then(|at| picks.get(at)).map(|(_, pick)| Action::Grant { pick: pick.clone() }), chosen.setter());
    let names: Vec<_> =
        [t!(words, "form-pick")].into_iter().chain(picks.iter().map(|(name, _)| name.clone())).collect();
    let shelf = |shelf| Panel::Compendium(Some(shelf));
    let writing = Panel::Write(FeatureId(Uuid::new_v4()));
    let opens = |panel, testid: &'static str, icon: &'static str, text: String| {
        html! {
            <button class="plate" data-testid={testid} onclick={play.opens(panel)}><Icon name={icon} />{ text }</button>
        }
    };
    let rule = |&rule: &OptionalRule| {
        html! {
            <Check
                on={play.sheet().rules.contains(&rule)}
                testid={format!("rule-{rule}")}
                onchange={play.acts().reform(move |on| Action::SetRule { rule, on })}
            >
                { words.of(rule) }
            </Check>
        }
    };
    html! {
        <Dialog title={t!(words, "grant-title")} testid="grant-dialog" onclose={play.closes()}>
            <p class="hint">{ t!(words, "grant-hint") }</p>
            <div class="kinds">
                { opens(shelf(Shelf::Feats), "grant-feat", "i-round-star", words.of(EntryKind::Feat)) }
                { opens(shelf(Shelf::Spells), "grant-spell", "i-spell-book", words.of(EntryKind::Spell)) }
                { opens(writing, "grant-written", "i-quill-ink", t!(words, "grant-written")) }
            </div>
            if index.is_some() {
                <label class="field">
                    <span class="label">{ t!(words, "grant-training") }</span>
                    <Select
                        options={names}
                        chosen={chosen.map_or(0, |at| at + 1)}
                        testid="grant-training"
                        onchoose={move |at: usize| choose.set(at.checked_sub(1))}
                    />
                </label>
            }
            if let Some(action) = action {
                { play.preview(action.clone(), None) }
                <button class="cta" data-testid="confirm" onclick={play.submits(action)}>
                    { t!(words, "grant-title") }
                </button>
            }
            <h3 class="rule">{ t!(words, "optional-title") }</h3>
            for each in OptionalRule::VARIANTS { { rule(each) } }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct WriteProps {
    pub play: Play,
    pub id: FeatureId,
}

#[component]
pub fn WriteDialog(&WriteProps { ref play, id }: &WriteProps) -> Html {
    let (words, stored) = (use_words(), play.sheet().given.iter().find(|it| it.what == Given::Feature(id)));
    let name = use_state(|| stored.and_then(|it| it.name.as_ref()).map(|it| words.text(it)).unwrap_or_default());
    let text = use_state(|| stored.map(|it| it.text.clone()).unwrap_or_default());
    let action = Action::WriteFeature { id, name: (*name).clone(), text: (*text).clone() };
    let oninput = text.setting().reform(|it: InputEvent| dom::typed(&it));
    let (first, asking) = (use_state(|| action.clone()), use_state(|| false));
    if *asking {
        return html! { <ConfirmDiscard onconfirm={play.closes()} onclose={asking.sets(false)} /> };
    }
    let onclose = if action == *first { play.closes() } else { asking.sets(true) };
    html! {
        <Dialog title={words.of(EntryKind::Feature)} sticky=true testid="write-dialog" {onclose}>
            <form class="stack" onsubmit={play.submits(action).reform(|it: SubmitEvent| it.prevent_default())}>
                <Line
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    first=true
                    testid="written-name"
                    oninput={name.setting()}
                />
                <label class="field">
                    <span class="label">{ t!(words, "form-text") }</span>
                    <textarea rows="5" data-testid="written-text" value={(*text).clone()} {oninput} />
                </label>
                <button class="cta" data-testid="confirm">{ t!(words, "counter-save") }</button>
            </form>
        </Dialog>
    }
}
