//! The dialog for experience, from which the player levels up, removes a level or revises past choices.

use taverna_api::{
    action::{Action, OptionalRule},
    hero::Intent,
};
use taverna_i18n::{parse_whole_number, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Chip, Dialog, Icon, NavLink, NumberForm, RadioGroup},
    play::{PlayProps, SheetPanel},
    route::Route,
};

#[component]
pub fn ProgressDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, unreadable) = (use_words(), use_state_eq(|| false));
    let (id, level, experience) = (play.view.id, play.sheet().identity.level(), play.sheet().experience);
    let by_milestones = |on| play.does(Action::SetRule { rule: OptionalRule::Milestones, on });
    let (sender, set_unreadable) = (play.clone(), unreadable.setter());
    // The callback returns whether the text was a number.
    let gain = Callback::from(move |typed: String| {
        let amount = parse_whole_number(&typed);
        set_unreadable.set(amount.is_none());
        amount.inspect(|&amount| sender.send(Intent::Do(Action::GainXp { amount }))).is_some()
    });
    let (gain_on_submit, navigator) = (gain.clone(), use_navigator());
    let onnumber = move |typed| _ = gain_on_submit.emit(typed);
    // Experience that is typed but not yet added is added before levelling up.
    let level_up = move |_| {
        let field = dom::select("[data-testid=gain-xp]").and_then(|it| it.dyn_into::<HtmlInputElement>().ok());
        if field.map(|it| it.value()).filter(|it| !it.trim().is_empty()).is_none_or(|typed| gain.emit(typed)) {
            navigator.iter().for_each(|it| it.replace(&Route::LevelUp { id }));
        }
    };
    let share = |points: u32| {
        let span = experience.next.map_or(0, |next| next.saturating_sub(experience.last));
        if span == 0 { 1.0 } else { (f64::from(points.saturating_sub(experience.last)) / f64::from(span)).min(1.0) }
    };
    html! {
        <Dialog title={t!(words, "level-title", level = level)} testid="progress-dialog" onclose={play.closes()}>
            <RadioGroup class="chips chips-even" label={t!(words, "progress-how")}>
                <Chip on={experience.points.is_some()} testid="by-xp" onclick={by_milestones(false)}>
                    { t!(words, "progress-by-xp") }
                </Chip>
                <Chip on={experience.points.is_none()} testid="by-milestones" onclick={by_milestones(true)}>
                    { t!(words, "progress-by-milestones") }
                </Chip>
            </RadioGroup>
            if let Some(points) = experience.points {
                <div class="experience" role="status">
                    <p>
                        <b data-testid="xp">{ words.grouped_number(points) }</b>
                        if let Some(next) = experience.next { { " / " }{ words.grouped_number(next) } }
                        { " " }{ t!(words, "progress-xp") }
                    </p>
                    <div class="experience-bar"><i style={format!("--share: {}", share(points))} /></div>
                </div>
                // The key changes with each gain, which empties the field.
                <div>
                    <NumberForm
                        key={points}
                        label={t!(words, "progress-gained")}
                        button_label={t!(words, "progress-add")}
                        testid="gain-xp"
                        {onnumber}
                    />
                </div>
                if *unreadable { <Caution lead={t!(words, "progress-unreadable")} /> }
            } else {
                <p class="hint">{ t!(words, "progress-milestones-hint") }</p>
            }
            if experience.at_the_top {
                <p class="hint">{ t!(words, "refused-highest-level") }</p>
            } else if experience.can_level_up {
                <button class="cta" data-testid="level-up" onclick={level_up}>
                    <i class="cta-halo" />{ t!(words, "progress-level-up") }
                </button>
            } else {
                <button class="btn" data-testid="level-up" onclick={level_up}>
                    { t!(words, "progress-level-up-anyway") }
                </button>
            }
            <div class="pair">
                <button
                    class="btn"
                    disabled={level < 2}
                    data-testid="level-down"
                    onclick={play.opens(SheetPanel::LevelDown)}
                >
                    { t!(words, "progress-level-down") }
                </button>
                <NavLink class="btn" to={Route::Revise { id }} testid="revise">
                    <Icon name="i-quill-ink" />{ t!(words, "progress-revise") }
                </NavLink>
            </div>
        </Dialog>
    }
}

#[component]
pub fn LevelDownDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    html! {
        <Dialog title={t!(words, "progress-level-down")} testid="level-down-dialog" onclose={play.closes()}>
            { play.preview(Action::LevelDown, None) }
            <p class="hint">{ t!(words, "progress-level-down-hint") }</p>
            <button class="cta" data-testid="confirm" onclick={play.submits(Action::LevelDown)}>
                { t!(words, "progress-level-down") }
            </button>
        </Dialog>
    }
}
