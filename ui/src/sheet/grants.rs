//! Grants, which are feats, spells and proficiencies that the master gives outside the rules, and the optional rules.

use strum::VariantArray;
use taverna_api::{
    action::{Action, ManualGrant, OptionalRule},
    compendium::CompendiumSection,
    ids::FeatureId,
    sheet::ManualGrantView,
};
use taverna_content::{EntryKind, Pick, Training};
use taverna_i18n::{Words, signed, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_index, use_words},
    forge::non_item_trainings,
    kit::{Checkbox, ConfirmDiscard, Dialog, Icon, Select, StateCallbacks, TextInput},
    play::{Play, PlayProps, SheetPanel},
};

#[component]
pub fn Grants(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let line = |given: &ManualGrantView| {
        let name = given_label(&words, given);
        html! {
            <div class="tally" data-testid="given">
                <span>{ &name }</span>
                if let ManualGrant::Feature(id) = given.what {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "fix-edit")}
                        data-testid="edit"
                        onclick={play.opens(SheetPanel::WriteFeature(id))}
                    >
                        <Icon name="i-quill-ink" />
                    </button>
                }
                <button
                    class="icon-btn"
                    aria-label={t!(words, "grant-revoke", name = &name)}
                    data-testid="revoke"
                    onclick={play.does(Action::Revoke { what: given.what.clone() })}
                >
                    <Icon name="close" />
                </button>
            </div>
        }
    };
    html! {
        <section>
            <h2 class="rule">{ t!(words, "grant-given") }</h2>
            for given in &play.sheet().given { { line(given) } }
            <button class="link" data-testid="grant" onclick={play.opens(SheetPanel::Grant)}>
                { t!(words, "grant-open") }
            </button>
        </section>
    }
}

fn given_label(words: &Words, given: &ManualGrantView) -> String {
    let given_name = given.name.as_ref().map(|name| words.text(name));
    let training_name = |training: &Training| given_name.clone().unwrap_or_else(|| words.training(training));
    match &given.what {
        ManualGrant::Pick(Pick::Training(training)) => training_name(training),
        ManualGrant::Pick(Pick::Expertise(training)) => t!(words, "grant-expertise", name = training_name(training)),
        ManualGrant::Pick(Pick::Increase(ability)) => format!("{} +1", words.name_of(*ability)),
        ManualGrant::Adjustment(target) => {
            format!(
                "{}: {} {}",
                given_name.unwrap_or_default(),
                words.target(*target),
                signed(given.amount.unwrap_or(0))
            )
        }
        _ => given_name.unwrap_or_default(),
    }
}

#[component]
pub fn GrantDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, index, chosen) = (use_words(), use_index(), use_state(|| None::<usize>));
    let mut picks: Vec<_> = non_item_trainings().map(|it| (words.training(&it), Pick::Training(it))).collect();
    let skills = non_item_trainings().filter(|it| matches!(it, Training::Skill(_)));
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
    let (action, choose) = (
        chosen.and_then(|position| picks.get(position)).map(|(_, pick)| Action::Grant { pick: pick.clone() }),
        chosen.setter(),
    );
    let names: Vec<_> =
        [t!(words, "form-pick")].into_iter().chain(picks.iter().map(|(name, _)| name.clone())).collect();
    let shelf = |shelf| SheetPanel::Compendium(Some(shelf));
    let write_panel = SheetPanel::WriteFeature(FeatureId(Uuid::new_v4()));
    let open_button = |panel, testid: &'static str, icon: &'static str, text: String| {
        html! {
            <button class="plate" data-testid={testid} onclick={play.opens(panel)}><Icon name={icon} />{ text }</button>
        }
    };
    let rule = |&rule: &OptionalRule| {
        html! {
            <Checkbox
                on={play.sheet().rules.contains(&rule)}
                testid={format!("rule-{rule}")}
                onchange={play.action_callback().reform(move |on| Action::SetRule { rule, on })}
            >
                { words.name_of(rule) }
            </Checkbox>
        }
    };
    html! {
        <Dialog title={t!(words, "grant-title")} testid="grant-dialog" onclose={play.closes()}>
            <p class="hint">{ t!(words, "grant-hint") }</p>
            <div class="kinds">
                { open_button(
                    shelf(CompendiumSection::Feats), "grant-feat", "i-round-star", words.name_of(EntryKind::Feat),
                ) }
                { open_button(
                    shelf(CompendiumSection::Spells), "grant-spell", "i-spell-book", words.name_of(EntryKind::Spell),
                ) }
                { open_button(write_panel, "grant-written", "i-quill-ink", t!(words, "grant-written")) }
            </div>
            if index.is_some() {
                <label class="field">
                    <span class="label">{ t!(words, "grant-training") }</span>
                    <Select
                        options={names}
                        chosen={chosen.map_or(0, |position| position + 1)}
                        testid="grant-training"
                        onchoose={move |position: usize| choose.set(position.checked_sub(1))}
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
            for optional_rule in OptionalRule::VARIANTS
                .iter()
                .filter(|it| it.applies_to(play.sheet().identity.ruleset))
            {
                { rule(optional_rule) }
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct WriteFeatureProps {
    pub play: Play,
    pub id: FeatureId,
}

#[component]
pub fn WriteFeatureDialog(&WriteFeatureProps { ref play, id }: &WriteFeatureProps) -> Html {
    let (words, stored) = (use_words(), play.sheet().given.iter().find(|it| it.what == ManualGrant::Feature(id)));
    let name = use_state(|| stored.and_then(|it| it.name.as_ref()).map(|it| words.text(it)).unwrap_or_default());
    let text = use_state(|| stored.map(|it| it.text.clone()).unwrap_or_default());
    let action = Action::WriteFeature { id, name: (*name).clone(), text: (*text).clone() };
    let oninput = text.set_callback().reform(|it: InputEvent| dom::input_value(&it));
    let (initial, is_confirming) = (use_state(|| action.clone()), use_state(|| false));
    if *is_confirming {
        return html! { <ConfirmDiscard onconfirm={play.closes()} onclose={is_confirming.sets(false)} /> };
    }
    let onclose = if action == *initial { play.closes() } else { is_confirming.sets(true) };
    html! {
        <Dialog title={words.name_of(EntryKind::Feature)} ignores_outside_tap=true testid="write-dialog" {onclose}>
            <form class="stack" onsubmit={play.submits(action).reform(|it: SubmitEvent| it.prevent_default())}>
                <TextInput
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    autofocus=true
                    testid="written-name"
                    oninput={name.set_callback()}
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
