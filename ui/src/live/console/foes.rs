//! The encounter builder, which picks the creatures and their numbers, and rates the difficulty for this party.

use taverna_api::{
    compendium::CompendiumSection,
    live::{
        backstage::{BackstageKind, BackstageNote},
        board::{BoardMove, EncounterDifficulty, Foes, MAX_FIGHTERS, ThreatLevel},
        campaign::RateEncounter,
        turns::MAX_REMINDER_CHARS,
    },
};
use taverna_content::EntryRef;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{MasterHandle, Spotlight};
use crate::{
    browser::dom,
    client::{use_query, use_words},
    compendium::EntryPicker,
    kit::{Checkbox, Dialog, Icon, StateCallbacks, Stepper, TextInput, emit_both, icon_of},
};

pub fn threat_badge(words: &Words, difficulty: &EncounterDifficulty) -> Html {
    html! {
        if let Some(threat_level) = difficulty.threat {
            <small class="threat" data-threat={threat_level.to_string()} data-testid="threat">
                { words.name_of(threat_level) }
            </small>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EncounterBuilderProps {
    pub master: MasterHandle,
    pub foes: Foes,
    pub onchange: Callback<Foes>,
}

#[component]
pub fn EncounterBuilder(EncounterBuilderProps { master, foes, onchange }: &EncounterBuilderProps) -> Html {
    let (words, picking) = (use_words(), use_state(|| false));
    let total_party_levels = master.view.weighing.party.iter().map(|it| u32::from(*it)).sum();
    let difficulty = use_query(RateEncounter { campaign: master.campaign_id, foes: foes.clone() }, total_party_levels)
        .result
        .and_then(Result::ok);
    let current_foes = foes.clone();
    let onadjust = onchange.reform(move |(entry, delta): (EntryRef, i8)| {
        let mut foes = current_foes.clone();
        match foes.iter_mut().find(|it| it.0 == entry) {
            Some((_, count)) => *count = count.saturating_add_signed(delta),
            None => foes.extend((delta > 0).then_some((entry, 1))),
        }
        foes.retain(|(_, count)| *count > 0);
        foes
    });
    let has_room = foes.iter().map(|it| usize::from(it.1)).sum::<usize>() < MAX_FIGHTERS;
    let adjusts_count = |entry: &EntryRef, delta| {
        let entry = entry.clone();
        onadjust.reform(move |_| (entry.clone(), delta))
    };
    html! {
        <section class="stack">
            for (foe, count) in difficulty.iter().flat_map(|it| &it.foes) {
                <div key={foe.id.to_string()} class="tally foe-line" data-testid={format!("foe-{}", foe.id.id)}>
                    <Icon name={icon_of(foe)} /><span>{ words.text(&foe.name) }</span>
                    <Stepper
                        label={words.text(&foe.name)}
                        less={adjusts_count(&foe.id, -1)}
                        more={has_room.then(|| adjusts_count(&foe.id, 1))}
                    >
                        { count }
                    </Stepper>
                </div>
            }
            <button class="btn" disabled={!has_room} data-testid="pick-foe" onclick={picking.sets(true)}>
                <Icon name="search" />{ t!(words, "foes-pick") }
            </button>
            <div role="status">
                if let Some(difficulty) = difficulty.as_deref().filter(|it| !it.foes.is_empty()) {
                    { difficulty_summary(&words, difficulty) }
                }
            </div>
            if *picking {
                <EntryPicker
                    section={CompendiumSection::Creatures}
                    onpick={onadjust.reform(|it| (it, 1))}
                    onclose={picking.sets(false)}
                />
            }
        </section>
    }
}

fn difficulty_summary(words: &Words, difficulty: &EncounterDifficulty) -> Html {
    let levels: &[_] = match difficulty.by_budget {
        true => &[ThreatLevel::Low, ThreatLevel::Moderate, ThreatLevel::High],
        false => &[ThreatLevel::Easy, ThreatLevel::Medium, ThreatLevel::Hard, ThreatLevel::Deadly],
    };
    let thresholds = levels.iter().copied().zip(difficulty.thresholds.iter().copied());
    let (xp, adjusted, times) = (
        words.grouped_number(difficulty.experience),
        words.grouped_number(difficulty.adjusted),
        words.decimal(f64::from(difficulty.multiplier) / 2.0),
    );
    html! {
        <div class="scales plate" data-testid="scales">
            { threat_badge(words, difficulty) }
            <p data-testid="budget">
                if difficulty.by_budget {
                    { t!(words, "foes-budget", xp = xp) }
                } else {
                    { t!(words, "foes-sum", xp = xp, times = times, adjusted = adjusted) }
                }
            </p>
            if difficulty.threat.is_some() {
                <dl class="stats stats-words">
                    for (threat_level, threshold) in thresholds {
                        <div class={classes!((difficulty.threat == Some(threat_level)).then_some("toned"))}>
                            <dt>{ words.name_of(threat_level) }</dt><dd>{ words.grouped_number(threshold) }</dd>
                        </div>
                    }
                </dl>
                <p class="hint">
                    { t!(
                        words,
                        "foes-party",
                        levels = difficulty.party.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
                    ) }
                </p>
            } else {
                <p class="hint">{ t!(words, "foes-no-party") }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddFoesProps {
    pub master: MasterHandle,
    pub note: Option<BackstageNote>,
}

/// Returns the move that puts a note's creatures and its lair on the board.
pub fn bring_on(note: &BackstageNote) -> BoardMove {
    let (name, lair) =
        (if note.kind == BackstageKind::Npc { note.title.clone() } else { String::new() }, Some(note.lair.clone()));
    let lair = lair.filter(|it| !it.trim().is_empty());
    BoardMove::Add { foes: note.foes.clone(), name, hidden: false, grouped: true, lair, note: Some(note.id) }
}

#[component]
pub fn AddFoesDialog(AddFoesProps { master, note }: &AddFoesProps) -> Html {
    let (foes, name, lair) = match note.as_ref().map(bring_on) {
        Some(BoardMove::Add { foes, name, lair, .. }) => (foes, name, lair),
        _ => Default::default(),
    };
    let (words, foes, name, lair) = (use_words(), use_state(|| foes), use_state(|| name), use_state(|| lair));
    let (hidden, grouped, note) = (use_state(|| false), use_state(|| true), note.as_ref().map(|it| it.id));
    let add = BoardMove::Add {
        foes: (*foes).clone(),
        name: (*name).clone(),
        hidden: *hidden,
        grouped: *grouped,
        lair: (*lair).clone(),
        note,
    };
    let below = html! {
        <button class="cta" disabled={foes.is_empty() && lair.is_none()} data-testid="apply" onclick={emit_both(master.submits(add), master.shows(Spotlight::Order))}>
            { t!(words, "foes-add") }
        </button>
    };
    html! {
        <Dialog
            title={t!(words, "foes-title")}
            ignores_outside_tap={!foes.is_empty()}
            testid="foes-dialog"
            {below}
            onclose={master.closes()}
        >
            <EncounterBuilder {master} foes={(*foes).clone()} onchange={foes.set_callback()} />
            <Checkbox on={*grouped} testid="grouped" onchange={grouped.set_callback()}>
                { t!(words, "foes-grouped") }
            </Checkbox>
            <Checkbox on={*hidden} testid="hidden" onchange={hidden.set_callback()}>
                { t!(words, "fight-hide") }
            </Checkbox>
            <Checkbox on={lair.is_some()} testid="has-lair" onchange={lair.set_callback().reform(|on: bool| on.then(String::new))}>
                { t!(words, "lair-add") }
            </Checkbox>
            if let Some(actions) = (*lair).clone() {
                <label class="field">
                    <span class="label">{ t!(words, "lair-actions") }</span>
                    <textarea rows="3" maxlength={MAX_REMINDER_CHARS.to_string()} data-testid="lair-text" value={actions} oninput={lair.set_callback().reform(|it: InputEvent| Some(dom::input_value(&it)))} />
                </label>
            }
            <TextInput
                label={t!(words, "foes-name")}
                value={(*name).clone()}
                testid="foe-name"
                oninput={name.set_callback()}
            />
        </Dialog>
    }
}
