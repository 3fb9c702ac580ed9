//! The quick sheet: one form, which is stored only when it is saved.

mod gauges;
mod leaving;

use std::rc::Rc;

use gauges::{Gauges, Pool};
use leaving::Leaving;
use taverna_api::{
    Error,
    content::EntryRef,
    creator::Edit,
    games::{
        NumberFault,
        quick::{Gauge, GetClasses, QuickFigures, QuickSheet, StoredKey},
    },
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use crate::{
    kit::{Caution, Dialog, Icon, Relief, Select, Sets, TopBar, Unanswered, both, dom, icon_of, tone},
    link::{self, Stored, use_failures, use_query, use_stored, use_words},
    route::Route,
};

/// Of each of the two names, so that together they fit a hero's.
const LONGEST_NAME: u32 = 49;
const HIGHEST_HERO_LEVEL: u32 = 20;

#[component]
pub fn QuickSheetPage() -> Html {
    let Stored { value, set, clear } = use_stored::<QuickSheet>(StoredKey::QuickSheet);
    let Some(value) = value else {
        return html! { <Unanswered error={None} retry={Callback::noop()} back={Route::Home} /> };
    };
    html! { <Form error={value.clone().err()} saved={value.ok().flatten()} onsave={set} onclear={clear} /> }
}

#[derive(Default, PartialEq)]
struct Typed(QuickSheet);

enum Change {
    Type(fn(&mut QuickSheet, String), String),
    Class(Option<EntryRef>),
    Nudge(Pool, Gauge, i32),
    Clear,
}

impl Reducible for Typed {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut sheet = self.0.clone();
        match change {
            Change::Type(put, text) => put(&mut sheet, text),
            Change::Class(class) => sheet.class = class,
            Change::Nudge(pool, Gauge { now, max }, by) => {
                let held = if pool == Pool::Life { &mut sheet.life } else { &mut sheet.mana };
                let to = held.unwrap_or(now).min(max).checked_add_signed(by).filter(|to| *to <= max);
                *held = to.or(*held);
            }
            Change::Clear => sheet = QuickSheet::default(),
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
fn Form(Props { error, saved, onsave, onclear }: &Props) -> Html {
    let (words, failures, asking) = (use_words(), use_failures(), use_state(|| false));
    // Set while the player is leaving, with what goes along to the creator.
    let leaving = use_state(|| None::<Option<Edit>>);
    let typed = use_reducer_eq(|| Typed(saved.as_deref().cloned().unwrap_or_default()));
    let (sheet, change) = (&typed.0, use_callback(typed.dispatcher(), |change, typed| typed.dispatch(change)));
    let figures: Rc<QuickFigures> = use_query(sheet.clone(), 0).answer.and_then(Result::ok).unwrap_or_default();
    let listed = use_query(GetClasses {}, 0).answer.and_then(Result::ok).unwrap_or_default();
    let classes = use_memo((listed, words.clone()), |(listed, words)| {
        let mut all = listed.to_vec();
        dom::sort_by_name(words, &mut all, |class| words.text(&class.entry.name));
        all
    });
    let onnudge = use_callback(change.clone(), |(pool, gauge, by), change| change.emit(Change::Nudge(pool, gauge, by)));
    // The figures on screen may be a keystroke behind, so they are asked for again.
    let save = use_callback((sheet.clone(), onsave.clone(), leaving.setter()), move |(), (sheet, onsave, leaving)| {
        let (sheet, onsave, failures, leaving) = (sheet.clone(), onsave.clone(), failures.clone(), leaving.clone());
        link::send(sheet.clone(), move |figures| match failures.check(figures) {
            Some(figures) if figures.faults == (None, None, None) => onsave.emit(sheet),
            _ => {
                leaving.set(None);
                link::after_changes(|| dom::point_at(".quick [aria-invalid]"));
            }
        });
    });
    let onsubmit = save.reform(|event: SubmitEvent| event.prevent_default());

    let field = |testid: &'static str, label: String, value: &String, fault: Option<Option<NumberFault>>, put| {
        let oninput = change.reform(move |event: InputEvent| Change::Type(put, dom::typed(&event)));
        html! {
            <label class="field">
                <span class="label">{ label }</span>
                <input
                    autocomplete="off"
                    inputmode={fault.map(|_| "numeric")}
                    maxlength={LONGEST_NAME.to_string()}
                    aria-invalid={fault.flatten().map(|_| "true")}
                    data-testid={testid}
                    value={value.clone()}
                    {oninput}
                />
                if let Some(fault) = fault.flatten() {
                    <span class="mistake" role="alert" data-testid={format!("{testid}-fault")}>
                        { quick_fault(&words, fault) }
                    </span>
                }
            </label>
        }
    };
    let class = classes.iter().position(|it| Some(&it.entry.id) == sheet.class.as_ref());
    let (chosen, offered) = (class.and_then(|at| classes.get(at)), classes.clone());
    let onchoose = change.reform(move |at: usize| {
        Change::Class(at.checked_sub(1).and_then(|at| offered.get(at)).map(|it| it.entry.id.clone()))
    });
    let (options, values): (Vec<_>, Vec<_>) = [Default::default()]
        .into_iter()
        .chain(classes.iter().map(|it| (words.text(&it.entry.name), it.entry.id.id.to_string())))
        .unzip();
    let name = format!("{} {}", sheet.first_name.trim(), sheet.surname.trim()).trim().to_owned();
    let carried = Edit::CarryIn { name: name.clone(), class: sheet.class.clone(), level: figures.level };
    let clear = both(change.reform(|()| Change::Clear), onclear.clone());
    let is_saved = saved.as_deref().map_or(*sheet == QuickSheet::default(), |saved| saved == sheet);
    html! {
        <div class="screen">
            <TopBar title={t!(words, "quick-title")} back={Route::Home} onback={leaving.sets(Some(None))} />
            <main class="quick-page">
                if let Some(error) = error { <Caution lead={words.error(error)} /> }
                <form
                    class={classes!("quick", chosen.map(|_| "quick-classed"))}
                    style={chosen.map(|it| tone(it.tone))}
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
                                <Relief name={icon_of(&class.entry)} />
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
                            chosen={class.map_or(0, |at| at + 1)}
                            testid="quick-class"
                            {onchoose}
                        />
                    </label>
                    // Life and mana start afresh when what they follow is typed.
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
                    <Gauges figures={figures.clone()} {onnudge} />
                    <div class="quick-actions">
                        <button class="btn" type="button" data-testid="quick-reset" onclick={asking.sets(true)}>
                            { t!(words, "quick-reset") }
                        </button>
                        <button class="btn quick-save" type="submit" data-testid="quick-save">
                            { t!(words, "counter-save") }
                        </button>
                    </div>
                </form>
                <button class="btn" data-testid="quick-to-hero" onclick={leaving.sets(Some(Some(carried)))}>
                    <Icon name="i-anvil-impact" />{ t!(words, "quick-to-hero") }
                </button>
                if figures.level > HIGHEST_HERO_LEVEL { <p class="hint">{ t!(words, "quick-level-cap") }</p> }
            </main>
            if let Some(carried) = (*leaving).clone() {
                <Leaving {carried} {is_saved} onsave={save} onclose={leaving.sets(None)} />
            }
            if *asking {
                <Dialog
                    title={t!(words, "quick-reset-title")}
                    testid="quick-confirmation"
                    onclose={asking.sets(false)}
                >
                    <p class="hint">{ t!(words, "quick-reset-hint") }</p>
                    <div class="pair">
                        <button class="btn" data-testid="quick-cancel" onclick={asking.sets(false)}>
                            { t!(words, "cancel") }
                        </button>
                        <button
                            class="btn btn-tone"
                            data-testid="quick-yes"
                            onclick={both(clear, asking.sets(false))}
                        >
                            { t!(words, "quick-yes") }
                        </button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

/// Here 0 is no more allowed than what is below it.
fn quick_fault(words: &Words, fault: NumberFault) -> String {
    words.of(if fault == NumberFault::Negative { NumberFault::Zero } else { fault })
}
