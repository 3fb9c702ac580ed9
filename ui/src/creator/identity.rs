//! The Identity chapter: the hero's name, portrait, background, alignment and personality.

use strum::VariantArray;
use taverna_api::{
    creator::{BackgroundCard, Chapter, CustomOptionKind, Edit, MissingStep},
    preferences::SetPreference,
    preview::{Change, Measure},
};
use taverna_content::{
    Origin,
    persona::{Alignment, Gender, PersonalityFacet},
    stats::{Ability, Skill},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    DraftProps, choice::ChoiceList, custom_option::CustomOptionButton, older::use_older_options,
    portrait::PortraitPicker, text_field::DraftTextField,
};
use crate::{
    browser::dom,
    client::{use_set_preference, use_words},
    kit::{ChangeSummary, Chip, EmbossedIcon, HomebrewBadge, Icon, RadioGroup, RulesetSwitch, icon_of},
};

#[component]
pub fn IdentityChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let persona = &view.sheet.identity.persona;
    let onsubmit = draft.next_chapter_callback(Chapter::Origin).reform(|event: SubmitEvent| event.prevent_default());
    let (ruleset, remember, editor) = (view.sheet.identity.ruleset, use_set_preference(), draft.clone());
    let choose_rules = move |ruleset| {
        editor.edit_callback(Edit::Ruleset { ruleset }).emit(());
        remember.emit(SetPreference::Ruleset(ruleset));
    };
    let alignment_chip = |&alignment: &Alignment| {
        let on = persona.alignment == Some(alignment);
        let onclick = draft.edit_callback(Edit::Alignment { alignment: (!on).then_some(alignment) });
        html! {
            <Chip {on} testid={format!("alignment-{alignment}")} {onclick}>
                { words.alignment(alignment, persona.gender) }
            </Chip>
        }
    };
    let facet_field = |&facet: &PersonalityFacet| {
        let suggestions: Vec<_> =
            view.prompts.iter().filter(|(other, _)| *other == facet).map(|(_, it)| words.text(it)).collect();
        // A suggestion replaces only another suggestion, and never the player's own words.
        let next = match persona.personality.get(&facet) {
            Some(text) => suggestions
                .iter()
                .position(|suggestion| suggestion == text)
                .and_then(|index| suggestions.get((index + 1) % suggestions.len())),
            None => suggestions.first(),
        };
        html! {
            <div class="facet">
                <DraftTextField {draft} {facet} />
                if let Some(text) = next.cloned() {
                    <button
                        class="link"
                        data-testid={format!("idea-{facet}")}
                        onclick={draft.edit_callback(Edit::Write { facet, text })}
                    >
                        { t!(words, "creator-idea") }
                    </button>
                }
            </div>
        }
    };
    html! {
        <>
            <section class="stage naming">
                if draft.is_new() {
                    <div class="ruleset-question">
                        <p class="hint">{ t!(words, "ruleset-question") }</p>
                        <RulesetSwitch chosen={ruleset} onchoose={choose_rules} />
                    </div>
                }
                <PortraitPicker {draft} />
                <form data-lacks={draft.missing_attribute(&MissingStep::Name)} {onsubmit}>
                    <DraftTextField {draft} />
                </form>
                <div class="names">
                    for name in &view.names {
                        <button
                            class="chip"
                            data-testid="name-idea"
                            onclick={draft.edit_callback(Edit::Rename { name: name.clone() })}
                        >
                            { name }
                        </button>
                    }
                    <button
                        class="chip"
                        aria-label={t!(words, "creator-more-names")}
                        data-repeats=""
                        data-testid="more-names"
                        onclick={draft.edit_callback(Edit::MoreNames)}
                    >
                        <Icon name="redo" />
                    </button>
                </div>
                <RadioGroup class="chips chips-even" label={t!(words, "creator-gender")}>
                    for &gender in Gender::VARIANTS {
                        <Chip
                            on={persona.gender == gender}
                            testid={format!("gender-{gender}")}
                            onclick={draft.edit_callback(Edit::Gender { gender })}
                        >
                            { words.name_of(gender) }
                        </Chip>
                    }
                </RadioGroup>
                if draft.is_new() {
                    <button
                        class="btn btn-tone"
                        data-testid="choose-all"
                        onclick={draft.edit_callback(Edit::ChooseForMe { chapter: None, language: words.language() })}
                    >
                        <Icon name="die" />{ t!(words, "whims-all") }
                    </button>
                }
                if !draft.is_new() { <p class="hint">{ words.name_of(ruleset) }</p> }
            </section>
            <div class="bench bench-side">
                <Backgrounds {draft} />
                <ChoiceList {draft} />
                <section>
                    <h2 class="rule">
                        { t!(words, "creator-alignment") }<small>{ t!(words, "creator-optional") }</small>
                    </h2>
                    <RadioGroup class="alignments" label={t!(words, "creator-alignment")}>
                        { for Alignment::VARIANTS.iter().map(alignment_chip) }
                    </RadioGroup>
                </section>
                <section class="stack">
                    <h2 class="rule">
                        { t!(words, "creator-personality") }<small>{ t!(words, "creator-optional") }</small>
                    </h2>
                    for facet in PersonalityFacet::VARIANTS { { facet_field(facet) } }
                </section>
            </div>
        </>
    }
}

#[component]
fn Backgrounds(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let chosen = view.sheet.identity.background.as_ref().map(|it| &it.id);
    let has_older = view.backgrounds.iter().any(|it| it.entry.id.is_older());
    let (shows_older, older_button) = use_older_options(has_older, chosen.is_some_and(|it| it.is_older()));
    let mut cards: Vec<_> = view.backgrounds.iter().filter(|it| shows_older || !it.entry.id.is_older()).collect();
    dom::sort_by_name(&words, &mut cards, |card| words.text(&card.entry.name));
    let card_button = |card: &&BackgroundCard| {
        let skill_label = |&skill: &Skill| {
            let change = card.changes.iter().find(|it| it.of == Measure::Skill(skill));
            match change {
                Some(change) => html! { <ChangeSummary changes={vec![Change { before: None, ..change.clone() }]} /> },
                None => html! { <span class="small-deltas">{ words.name_of(skill) }</span> },
            }
        };
        let abilities: Vec<_> = card.abilities.iter().map(|it| words.short_ability(*it)).collect();
        html! {
            <button
                class="option"
                role="radio"
                aria-checked={(Some(&card.entry.id) == chosen).to_string()}
                data-testid={format!("background-{}", card.entry.id.id)}
                onclick={draft.edit_callback(Edit::Background { background: card.entry.id.clone() })}
            >
                <EmbossedIcon name={icon_of(&card.entry)} />
                <span>
                    <b>{ words.text(&card.entry.name) }<HomebrewBadge of={card.entry.id.clone()} /></b>
                    if card.skills.is_empty() && !card.entry.id.is_homebrew() {
                        <span class="small-deltas">{ t!(words, "creator-any-skills") }</span>
                    }
                    for skill in &card.skills { { skill_label(skill) } }
                    if (1..Ability::VARIANTS.len()).contains(&card.abilities.len()) {
                        <span class="small-deltas toned">{ abilities.join(" · ") }</span>
                    }
                </span>
            </button>
        }
    };
    let chosen_card = cards.iter().find(|card| Some(&card.entry.id) == chosen);
    html! {
        <section class="choice" data-lacks={draft.missing_attribute(&MissingStep::Background)}>
            <h2 class="rule">
                { t!(words, "creator-background") }<small>{ t!(words, "creator-background-hint") }</small>
            </h2>
            <RadioGroup class="options" label={t!(words, "creator-background")}>
                { for cards.iter().map(card_button) }
            </RadioGroup>
            { older_button }
            <CustomOptionButton {draft} kind={CustomOptionKind::Background} label={t!(words, "creator-background")} />
            if let Some(card) = chosen_card {
                <p class="hint">
                    { words.text(&card.text) }
                    if card.origin == Origin::Taverna { { " " }<em class="toned">{ t!(words, "creator-ours") }</em> }
                </p>
            }
        </section>
    }
}
