//! The quick sheet: one form, which is stored only when it is saved.

mod gauges;
mod leaving;

use std::rc::Rc;

use gauges::{GaugeKind, Gauges};
use leaving::LeaveQuickSheet;
use taverna_api::{
    Error,
    creator::Edit,
    games::{
        NumberError,
        quick::{GetQuickClasses, QuickFigures, QuickGauge, QuickSheet, StoredKey},
    },
};
use taverna_content::EntryRef;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, Stored, use_failures, use_query, use_stored, use_words},
    kit::{
        Caution, Dialog, EmbossedIcon, Icon, LoadingOrError, Select, StateCallbacks, TopBar, emit_both, icon_of,
        tone_style,
    },
    route::Route,
};

/// The limit for the first name and for the surname, so that together they fit in a hero's name.
const MAX_NAME_CHARS: u32 = 49;
const MAX_HERO_LEVEL: u32 = 20;

#[component]
pub fn QuickSheetPage() -> Html {
    let Stored { value, set, clear } = use_stored::<QuickSheet>(StoredKey::QuickSheet);
    let Some(value) = value else {
        return html! { <LoadingOrError error={None} retry={Callback::noop()} back={Route::Home} /> };
    };
    html! { <QuickSheetForm error={value.clone().err()} saved={value.ok().flatten()} onsave={set} onclear={clear} /> }
}

#[derive(Default, PartialEq)]
struct FormState(QuickSheet);

enum QuickSheetEdit {
    SetText(fn(&mut QuickSheet, String), String),
    Class(Option<EntryRef>),
    Adjust(GaugeKind, QuickGauge, i32),
    Clear,
}

impl Reducible for FormState {
    type Action = QuickSheetEdit;

    fn reduce(self: Rc<Self>, change: QuickSheetEdit) -> Rc<Self> {
        let mut sheet = self.0.clone();
        match change {
            QuickSheetEdit::SetText(set_field, text) => set_field(&mut sheet, text),
            QuickSheetEdit::Class(class) => sheet.class = class,
            QuickSheetEdit::Adjust(kind, QuickGauge { now, max }, delta) => {
                let current = if kind == GaugeKind::Life { &mut sheet.life } else { &mut sheet.mana };
                let adjusted = current.unwrap_or(now).min(max).checked_add_signed(delta).filter(|it| *it <= max);
                *current = adjusted.or(*current);
            }
            QuickSheetEdit::Clear => sheet = QuickSheet::default(),
        }
        Rc::new(Self(sheet))
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Why the stored sheet could not be read.
    error: Option<Error>,
    saved: Option<Rc<QuickSheet>>,
    onsave: Callback<QuickSheet>,
    onclear: Callback<()>,
}

#[component]
fn QuickSheetForm(Props { error, saved, onsave, onclear }: &Props) -> Html {
    let (words, failures, confirming_reset) = (use_words(), use_failures(), use_state(|| false));
    // This is `Some` while the player is leaving. It holds the edit for the creator, or `None` if they are going home.
    let leaving = use_state(|| None::<Option<Edit>>);
    let typed = use_reducer_eq(|| FormState(saved.as_deref().cloned().unwrap_or_default()));
    let (sheet, change) = (&typed.0, use_callback(typed.dispatcher(), |change, typed| typed.dispatch(change)));
    let figures: Rc<QuickFigures> = use_query(sheet.clone(), 0).result.and_then(Result::ok).unwrap_or_default();
    let listed = use_query(GetQuickClasses {}, 0).result.and_then(Result::ok).unwrap_or_default();
    let classes = use_memo((listed, words.clone()), |(listed, words)| {
        let mut all = listed.to_vec();
        dom::sort_by_name(words, &mut all, |class| words.text(&class.entry.name));
        all
    });
    let onadjust = use_callback(change.clone(), |(kind, gauge, delta), change| {
        change.emit(QuickSheetEdit::Adjust(kind, gauge, delta))
    });
    // The figures on screen may be a keystroke behind, so they are requested again before saving.
    let save = use_callback((sheet.clone(), onsave.clone(), leaving.setter()), move |(), (sheet, onsave, leaving)| {
        let (sheet, onsave, failures, leaving) = (sheet.clone(), onsave.clone(), failures.clone(), leaving.clone());
        client::send(sheet.clone(), move |figures| match failures.check(figures) {
            Some(figures) if figures.faults == (None, None, None) => onsave.emit(sheet),
            _ => {
                leaving.set(None);
                client::after_changes(|| dom::scroll_and_focus(".quick [aria-invalid]"));
            }
        });
    });
    let onsubmit = save.reform(|event: SubmitEvent| event.prevent_default());

    let field =
        |testid: &'static str, label: String, value: &String, number_error: Option<Option<NumberError>>, set_field| {
            let oninput =
                change.reform(move |event: InputEvent| QuickSheetEdit::SetText(set_field, dom::input_value(&event)));
            html! {
                <label class="field">
                    <span class="label">{ label }</span>
                    <input
                        autocomplete="off"
                        inputmode={number_error.map(|_| "numeric")}
                        maxlength={MAX_NAME_CHARS.to_string()}
                        aria-invalid={number_error.flatten().map(|_| "true")}
                        data-testid={testid}
                        value={value.clone()}
                        {oninput}
                    />
                    if let Some(number_error) = number_error.flatten() {
                        <span class="mistake" role="alert" data-testid={format!("{testid}-fault")}>
                            { error_text(&words, number_error) }
                        </span>
                    }
                </label>
            }
        };
    let class = classes.iter().position(|it| Some(&it.entry.id) == sheet.class.as_ref());
    let (chosen, class_list) = (class.and_then(|index| classes.get(index)), classes.clone());
    let onchoose = change.reform(move |index: usize| {
        QuickSheetEdit::Class(
            index.checked_sub(1).and_then(|index| class_list.get(index)).map(|it| it.entry.id.clone()),
        )
    });
    let (options, values): (Vec<_>, Vec<_>) = [Default::default()]
        .into_iter()
        .chain(classes.iter().map(|it| (words.text(&it.entry.name), it.entry.id.id.to_string())))
        .unzip();
    let name = format!("{} {}", sheet.first_name.trim(), sheet.surname.trim()).trim().to_owned();
    let creator_edit = Edit::CarryIn { name: name.clone(), class: sheet.class.clone(), level: figures.level };
    let clear = emit_both(change.reform(|()| QuickSheetEdit::Clear), onclear.clone());
    let is_saved = saved.as_deref().map_or(*sheet == QuickSheet::default(), |saved| saved == sheet);
    html! {
        <div class="screen">
            <TopBar title={t!(words, "quick-title")} back={Route::Home} onback={leaving.sets(Some(None))} />
            <main class="quick-page">
                if let Some(error) = error { <Caution lead={words.error(error)} /> }
                <form
                    class={classes!("quick", chosen.map(|_| "quick-classed"))}
                    style={chosen.map(|it| tone_style(it.tone))}
                    data-testid="quick-form"
                    {onsubmit}
                >
                    <header>
                        if let Some(class) = chosen {
                            <span
                                class="quick-emblem"
                                role="img"
                                aria-label={words.text(&class.entry.name)}
                                data-testid="quick-emblem"
                            >
                                <EmbossedIcon name={icon_of(&class.entry)} />
                            </span>
                        }
                        <div>
                            <h2>{ if name.is_empty() { t!(words, "quick-nameless") } else { name } }</h2>
                            <p class="hint" role="status">
                                if !is_saved {
                                    <span class="quick-unsaved" data-testid="quick-unsaved">
                                        { t!(words, "quick-unsaved") }
                                    </span>
                                } else if saved.is_some() {
                                    { t!(words, "quick-saved") }
                                } else {
                                    { t!(words, "quick-hint") }
                                }
                            </p>
                        </div>
                    </header>
                    <div class="quick-fields">
                        { field(
                            "quick-first-name",
                            t!(words, "quick-first-name"),
                            &sheet.first_name,
                            None,
                            |it, text| it.first_name = text,
                        ) }
                        { field(
                            "quick-surname",
                            t!(words, "quick-surname"),
                            &sheet.surname,
                            None,
                            |it, text| it.surname = text,
                        ) }
                    </div>
                    <label class="field">
                        <span class="label">{ t!(words, "kind-class") }</span>
                        <Select
                            {options}
                            {values}
                            chosen={class.map_or(0, |index| index + 1)}
                            testid="quick-class"
                            {onchoose}
                        />
                    </label>
                    // Life and mana are reset when a field that they depend on is edited.
                    <div class="quick-fields">
                        { field(
                            "quick-level",
                            t!(words, "form-level"),
                            &sheet.level,
                            Some(figures.faults.0),
                            |it, text| (it.level, it.life, it.mana) = (text, None, None),
                        ) }
                        { field(
                            "quick-xp",
                            t!(words, "quick-xp"),
                            &sheet.xp,
                            Some(figures.faults.1),
                            |it, text| (it.xp, it.mana) = (text, None),
                        ) }
                        { field(
                            "quick-hit-points",
                            t!(words, "short-hit-points"),
                            &sheet.hit_points,
                            Some(figures.faults.2),
                            |it, text| (it.hit_points, it.life) = (text, None),
                        ) }
                    </div>
                    <Gauges figures={figures.clone()} {onadjust} />
                    <div class="quick-actions">
                        <button
                            class="btn"
                            type="button"
                            data-testid="quick-reset"
                            onclick={confirming_reset.sets(true)}
                        >
                            { t!(words, "quick-reset") }
                        </button>
                        <button class="btn quick-save" type="submit" data-testid="quick-save">
                            { t!(words, "counter-save") }
                        </button>
                    </div>
                </form>
                <button class="btn" data-testid="quick-to-hero" onclick={leaving.sets(Some(Some(creator_edit)))}>
                    <Icon name="i-anvil-impact" />{ t!(words, "quick-to-hero") }
                </button>
                if figures.level > MAX_HERO_LEVEL { <p class="hint">{ t!(words, "quick-level-cap") }</p> }
            </main>
            if let Some(creator_edit) = (*leaving).clone() {
                <LeaveQuickSheet {creator_edit} {is_saved} onsave={save} onclose={leaving.sets(None)} />
            }
            if *confirming_reset {
                <Dialog
                    title={t!(words, "quick-reset-title")}
                    testid="quick-confirmation"
                    onclose={confirming_reset.sets(false)}
                >
                    <p class="hint">{ t!(words, "quick-reset-hint") }</p>
                    <div class="pair">
                        <button class="btn" data-testid="quick-cancel" onclick={confirming_reset.sets(false)}>
                            { t!(words, "cancel") }
                        </button>
                        <button
                            class="btn btn-tone"
                            data-testid="quick-yes"
                            onclick={emit_both(clear, confirming_reset.sets(false))}
                        >
                            { t!(words, "quick-yes") }
                        </button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

/// Returns the error's message. Zero is invalid on the quick sheet too, so a negative number gets the message for zero.
fn error_text(words: &Words, error: NumberError) -> String {
    words.name_of(if error == NumberError::Negative { NumberError::Zero } else { error })
}
