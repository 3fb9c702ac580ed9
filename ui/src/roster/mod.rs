//! The hero list.

mod card;

use card::Card;
use taverna_api::{Event, hero::ListHeroes};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Blank, Caution, Go, Icon, TopBar, Unanswered},
    link::{use_events, use_query, use_words},
    route::Route,
};

#[component]
pub fn RosterPage() -> Html {
    let words = use_words();
    let query = use_query(ListHeroes {}, 0);
    let again = query.again.clone();
    use_events(move |event| {
        if matches!(event, Event::HeroChanged { .. } | Event::Resumed) {
            again.emit(());
        }
    });
    let Some(Ok(roster)) = query.answer else {
        return html! {
            <Unanswered error={query.answer.and_then(Result::err)} retry={query.again} back={Route::Home} />
        };
    };
    html! {
        <div class="screen">
            <TopBar title={t!(words, "roster-title")} back={Route::Home}>
                <Go class="icon-btn" to={Route::Settings} label={t!(words, "settings-title")}><Icon name="i-cog" /></Go>
            </TopBar>
            if roster.unreadable > 0 {
                <Caution lead={t!(words, "roster-unreadable", count = roster.unreadable)} />
            }
            <main class={if roster.heroes.is_empty() { "roster-empty" } else { "roster" }}>
                if roster.heroes.is_empty() {
                    <Blank
                        icon="i-barbute"
                        title={t!(words, "roster-empty-title")}
                        text={t!(words, "roster-empty-text")}
                    />
                } else {
                    for (index, hero) in roster.heroes.iter().enumerate() {
                        <Card key={hero.id.to_string()} hero={hero.clone()} lead={index == 0} />
                    }
                }
            </main>
            <footer class="actionbar">
                <Go class="cta" to={Route::Creator} testid="new-hero">{ t!(words, "roster-forge") }</Go>
            </footer>
        </div>
    }
}
