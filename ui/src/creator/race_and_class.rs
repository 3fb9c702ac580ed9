//! The race (Origin) and class (Path) chapters. Each has a set of cards, and a preview panel (`.stage` in the CSS) that
//! shows the chosen one.

use strum::VariantArray;
use taverna_api::{
    creator::{ClassCard, CustomOptionKind, Edit, MissingStep, RaceCard},
    preview::Measure,
};
use taverna_content::{Tone, stats::Ability};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use super::{
    DraftHandle, DraftProps,
    cards::{CardGroup, CardOption, class_option},
    choice::ChoiceList,
    custom_option::CustomOptionButton,
    level::LevelCount,
    older::use_older_options,
};
use crate::{
    client::use_words,
    kit::{Caution, Chip, EmbossedIcon, RadioGroup, RingedIcon, StatCell, StateCallbacks, icon_of, tone_style},
};

#[component]
pub fn RaceChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view);
    let chosen =
        view.races.iter().find(|it| view.sheet.identity.race.as_ref().is_some_and(|race| race.id == it.entry.id));
    let is_same_race = |a: &RaceCard, b: &RaceCard| a == b || (a.parent.is_some() && a.parent == b.parent);
    // Each race gets one card, which is its chosen subrace, or else its first subrace.
    let represents_its_race =
        |race: &&RaceCard| chosen.into_iter().chain(&view.races).find(|it| is_same_race(it, race)) == Some(race);
    let options = view.races.iter().filter(represents_its_race).map(|race| CardOption {
        id: race.entry.id.clone(),
        card_entry: race.parent.as_ref().map_or(&race.entry, |parent| &parent.entry).clone(),
        name: race.entry.name.clone(),
        tone: Tone::default(),
        motto: race.motto.clone(),
        text: words.text(race.parent.as_ref().map_or(&race.text, |parent| &parent.text)),
        summary: if race.increases.is_empty() { words.distance(race.speed) } else { describe_increases(&words, race) },
        stats: [
            (t!(words, "chapter-abilities"), describe_increases(&words, race)),
            (t!(words, "short-speed"), words.distance(race.speed)),
            (t!(words, "creator-size"), words.name_of(race.size)),
        ],
        changes: race.changes.iter().filter(|it| !matches!(it.of, Measure::Score(_))).cloned().collect(),
        unmet_prerequisites: None,
        chosen: Some(race) == chosen,
        edit: Edit::Race { race: race.entry.id.clone() },
    });
    let texts = [t!(words, "creator-race"), t!(words, "creator-race-ask"), t!(words, "creator-race-tale")];
    html! {
        <Gallery
            {draft}
            options={options.collect::<Vec<_>>()}
            {texts}
            missing_step={MissingStep::Race}
            custom_option_kind={CustomOptionKind::Race}
        >
            if let Some(chosen) = chosen.filter(|race| race.parent.is_some()) {
                <section class="choice">
                    <h2 class="rule">{ t!(words, "creator-subrace") }</h2>
                    <RadioGroup class="options options-wide" label={t!(words, "creator-subrace")}>
                        for race in view.races.iter().filter(|race| is_same_race(race, chosen)) {
                            <button
                                class="option"
                                role="radio"
                                aria-checked={(race == chosen).to_string()}
                                data-testid={format!("subrace-{}", race.entry.id.id)}
                                onclick={draft.edit_callback(Edit::Race { race: race.entry.id.clone() })}
                            >
                                <EmbossedIcon name={icon_of(&race.entry)} />
                                <span>
                                    <b>{ words.text(&race.entry.name) }</b><small>{ words.text(&race.text) }</small>
                                </span>
                            </button>
                        }
                    </RadioGroup>
                    if let Some(parent) = &chosen.parent {
                        <CustomOptionButton
                            {draft}
                            kind={CustomOptionKind::Subrace(parent.entry.id.clone())}
                            label={t!(words, "creator-subrace")}
                            testid="invent-subrace"
                        />
                    }
                </section>
            }
            <ChoiceList {draft} />
        </Gallery>
    }
}

#[component]
pub fn ClassChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view, selected) = (use_words(), &draft.view, use_state(|| 0));
    let classes = &view.sheet.identity.classes;
    let selected_index = (*selected).min(classes.len().saturating_sub(1));
    let replacing = classes.get(selected_index).map(|it| it.class.id.clone());
    let to_option = |class: &ClassCard| {
        let edit = Edit::Class { class: class.entry.id.clone(), replacing: replacing.clone() };
        let option = class_option(&words, class, replacing.as_ref() == Some(&class.entry.id), edit);
        // The backend previews each card only as a replacement for the hero's first class.
        if selected_index == 0 {
            option
        } else {
            CardOption { changes: Vec::new(), unmet_prerequisites: None, ..option }
        }
    };
    let texts = [t!(words, "creator-class"), t!(words, "creator-class-ask"), t!(words, "creator-class-tale")];
    let above = html! {
        if classes.len() > 1 {
            <RadioGroup class="chips chips-even" label={t!(words, "creator-replacing")}>
                for (index, class) in classes.iter().enumerate() {
                    <Chip
                        on={index == selected_index}
                        testid={format!("replacing-{}", class.class.id.id)}
                        onclick={selected.sets(index)}
                    >
                        { words.text(&class.class.name) }{ " " }{ class.levels }
                    </Chip>
                }
            </RadioGroup>
        }
    };
    html! {
        <Gallery
            {draft}
            options={view.classes.iter().map(to_option).collect::<Vec<_>>()}
            {texts}
            missing_step={MissingStep::Class}
            custom_option_kind={CustomOptionKind::Class(replacing.clone())}
            {above}
        >
            // The level comes before the choices that depend on it.
            if !classes.is_empty() { <LevelCount {draft} /> }
            <ChoiceList {draft} />
        </Gallery>
    }
}

#[derive(PartialEq, Properties)]
struct GalleryProps {
    draft: DraftHandle,
    options: Vec<CardOption>,
    /// The label of the cards, then the heading and the tagline that the preview panel shows while no card is chosen.
    texts: [String; 3],
    missing_step: MissingStep,
    custom_option_kind: CustomOptionKind,
    #[prop_or_default]
    above: Html,
    children: Html,
}

/// The cards beside their preview panel. With a mouse, the panel also shows the card that is hovered.
#[component]
fn Gallery(
    GalleryProps { draft, options, texts, missing_step, custom_option_kind, above, children }: &GalleryProps,
) -> Html {
    let (words, hovered) = (use_words(), use_state_eq(|| None));
    let is_older = |option: &CardOption| option.id.is_older();
    let (shows_older, older_button) =
        use_older_options(options.iter().any(is_older), options.iter().any(|it| it.chosen && is_older(it)));
    let shown: Vec<_> = options.iter().filter(|it| shows_older || !is_older(it)).cloned().collect();
    let [label, heading, tagline] = texts.clone();
    let chosen = options.iter().find(|option| option.chosen);
    let previewed = options.iter().find(|option| Some(&option.id) == hovered.as_ref()).or(chosen);
    let onhover = use_callback(hovered.setter(), |id, hovered| hovered.set(id));
    html! {
        <>
            <section class="stage" style={tone_style(previewed.map(|option| option.tone).unwrap_or_default())}>
                <div class="stage-art">
                    <RingedIcon name={previewed.map_or_else(|| "i-cowled".to_owned(), |it| icon_of(&it.card_entry))} />
                </div>
                <h2 class={classes!(previewed.is_none_or(|it| it.name != it.card_entry.name).then_some("question"))}>
                    { previewed.map_or(heading, |it| words.text(&it.name)) }
                </h2>
                <p class="tale">{ previewed.map_or(tagline, |option| words.text(&option.motto)) }</p>
                <dl class="stats stats-words">
                    for (label, value) in previewed.iter().flat_map(|option| option.stats.clone()) {
                        <StatCell {label}>{ value }</StatCell>
                    }
                </dl>
                <p class="hint stage-text" data-testid="about">if let Some(option) = previewed { { &option.text } }</p>
            </section>
            <div class="bench bench-side">
                { above.clone() }
                <div data-lacks={draft.missing_attribute(missing_step)}>
                    <CardGroup {draft} options={shown} label={label.clone()} {onhover} />
                    { older_button }
                    <CustomOptionButton {draft} kind={custom_option_kind.clone()} {label} />
                </div>
                if chosen.is_some_and(|option| option.unmet_prerequisites.is_some()) {
                    <Caution lead={t!(words, "level-unmet")} />
                }
                { children.clone() }
            </div>
        </>
    }
}

fn describe_increases(words: &Words, race: &RaceCard) -> String {
    match &race.increases[..] {
        [] => "—".to_owned(),
        all @ [(_, first), ..]
            if all.len() == Ability::VARIANTS.len() && all.iter().all(|(_, bonus)| bonus == first) =>
        {
            t!(words, "creator-all-abilities", bonus = signed(*first))
        }
        increases => increases
            .iter()
            .map(|(ability, bonus)| format!("{} {}", words.short_ability(*ability), signed(*bonus)))
            .collect::<Vec<_>>()
            .join(" · "),
    }
}
