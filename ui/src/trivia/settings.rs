use strum::VariantArray;
use taverna_api::games::trivia::{Difficulty, GetCategories, QuestionType, Topic, TriviaAction, TriviaFilters};
use taverna_i18n::{NamedVariant, Words, t};
use yew::prelude::*;

use crate::{
    client::{use_failures, use_query, use_words},
    kit::{Caution, Chip, LoadingOrError, NavLink, RadioGroup, RulesetSwitch, Select, TopBar},
    route::Route,
};

#[component]
pub fn TriviaSettingsPage() -> Html {
    let (words, failures, stored, changed) =
        (use_words(), use_failures(), use_query(TriviaAction::Look, 0), use_state(|| None));
    let Some(Ok(view)) = &stored.result else {
        return html! {
            <LoadingOrError error={stored.result.and_then(Result::err)} retry={stored.refetch} back={Route::Trivia} />
        };
    };
    let (filters, set_changed) = (changed.unwrap_or(view.filters), changed.setter());
    let set_filters = Callback::from(move |filters: TriviaFilters| {
        set_changed.set(Some(filters));
        failures.send(filters, drop);
    });
    let sources =
        [(false, "source-online", t!(words, "trivia-online")), (true, "source-offline", t!(words, "trivia-offline"))];
    html! {
        <div class="screen trivia">
            <TopBar title={t!(words, "trivia-settings")} back={Route::Trivia} testid="settings-title" />
            <main class="quiz quiz-start">
                <section class="panel stack">
                    <RadioGroup class="chips chips-even" label={t!(words, "trivia-source")}>
                        for (offline, testid, name) in sources {
                            <Chip
                                on={offline == filters.offline}
                                {testid}
                                onclick={set_filters.reform(move |_| TriviaFilters { offline, ..filters })}
                            >
                                { name }
                            </Chip>
                        }
                    </RadioGroup>
                    <p class="hint">
                        { if filters.offline { t!(words, "trivia-offline-hint") } else { t!(words, "trivia-credit") } }
                    </p>
                    if filters.offline {
                        { enum_dropdown::<Topic>(
                            &words,
                            t!(words, "trivia-category"),
                            "select-category",
                            filters.topic,
                            set_filters.reform(move |topic| TriviaFilters { topic, ..filters }),
                        ) }
                    } else {
                        <Categories
                            chosen={filters.category}
                            onchoose={set_filters.reform(move |category| TriviaFilters { category, ..filters })}
                        />
                    }
                    if filters.offline {
                        <RulesetSwitch
                            chosen={filters.ruleset}
                            onchoose={set_filters.reform(move |ruleset| TriviaFilters { ruleset, ..filters })}
                        />
                    }
                    { enum_dropdown::<Difficulty>(
                        &words,
                        t!(words, "trivia-difficulty"),
                        "select-difficulty",
                        filters.difficulty,
                        set_filters.reform(move |difficulty| TriviaFilters { difficulty, ..filters }),
                    ) }
                    { enum_dropdown::<QuestionType>(
                        &words,
                        t!(words, "trivia-type"),
                        "select-type",
                        filters.kind,
                        set_filters.reform(move |kind| TriviaFilters { kind, ..filters }),
                    ) }
                </section>
                if view.game.as_ref().is_some_and(|game| game.question.is_some()) {
                    <Caution lead={t!(words, "trivia-clock-runs")} />
                }
                <NavLink class="cta" to={Route::Trivia} testid="done">{ t!(words, "done") }</NavLink>
            </main>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CategoriesProps {
    chosen: Option<u32>,
    onchoose: Callback<Option<u32>>,
}

#[component]
fn Categories(CategoriesProps { chosen, onchoose }: &CategoriesProps) -> Html {
    let (words, listed) = (use_words(), use_query(GetCategories {}, 0).result);
    let mut options: Vec<_> =
        listed.iter().flatten().flat_map(|all| all.iter()).map(|it| (it.id, it.name.clone())).collect();
    // A chosen category that is missing from the list is added by its id, so that it can still be seen and changed.
    options.extend(chosen.filter(|id| options.iter().all(|(other, _)| other != id)).map(|id| (id, format!("#{id}"))));
    html! {
        <>
            { dropdown(&words, t!(words, "trivia-category"), "select-category", options, *chosen, onchoose.clone()) }
            { match &listed {
                None => html! { <p class="hint" role="status">{ t!(words, "loading") }</p> },
                Some(Err(error)) => html! { <Caution lead={words.error(error)} /> },
                Some(Ok(_)) => html! {},
            } }
        </>
    }
}

fn enum_dropdown<T>(
    words: &Words,
    label: String,
    testid: &'static str,
    chosen: Option<T>,
    onchoose: Callback<Option<T>>,
) -> Html
where
    T: NamedVariant + VariantArray + PartialEq + ToString,
{
    dropdown(words, label, testid, T::VARIANTS.iter().map(|it| (*it, words.name_of(*it))).collect(), chosen, onchoose)
}

fn dropdown<T>(
    words: &Words,
    label: String,
    testid: &'static str,
    options: Vec<(T, String)>,
    chosen: Option<T>,
    onchoose: Callback<Option<T>>,
) -> Html
where
    T: Copy + PartialEq + ToString + 'static,
{
    let named = options.into_iter().map(|(it, name)| (Some(it), name));
    let (choices, options): (Vec<_>, Vec<_>) = [(None, t!(words, "trivia-any"))].into_iter().chain(named).unzip();
    let values: Vec<_> = choices.iter().map(|it| it.map(|it| it.to_string()).unwrap_or_default()).collect();
    let chosen = choices.iter().position(|it| *it == chosen);
    html! {
        <label class="field">
            <span class="label">{ label }</span>
            <Select
                {options}
                {values}
                {chosen}
                {testid}
                onchoose={onchoose.reform(move |index: usize| choices.get(index).copied().flatten())}
            />
        </label>
    }
}
