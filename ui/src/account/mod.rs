//! Who is playing: the door in front of the heroes, and the account's own page.

mod code;
mod door;
mod form;

use code::CodeDialog;
use door::Door;
use taverna_api::{
    Event,
    account::{GetSession, RecoveryCode, Session},
};
use yew::{html::ChildrenProps, prelude::*};
use yew_router::prelude::*;

use crate::{
    kit::Unanswered,
    link::{Query, use_fresh_query, use_last_good},
    route::Route,
};

/// Shows the door until someone is in. Its children start afresh for each account.
#[component]
pub fn Gate(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (query, code) = (use_session(), use_state(|| None));
    let Some(Ok(session)) = query.answer else { return unanswered(query) };
    let (setter, again) = (code.setter(), query.again);
    let onentered = Callback::from(move |code| {
        setter.set(code);
        again.emit(());
    });
    let setter = code.setter();
    html! {
        <>
            if let Some(account) = &session.account {
                <div><key={account.id.to_string()}>{ children.clone() }</></div>
            } else {
                <Door {session} {onentered} />
            }
            if let Some(code) = (*code).clone() { <CodeDialog {code} onclose={move |()| setter.set(None)} /> }
        </>
    }
}

#[component]
pub fn AccountPage() -> Html {
    let (query, code, navigator) = (use_session(), use_state(|| None), use_navigator());
    let Some(Ok(session)) = query.answer else { return unanswered(query) };
    let leave = Callback::from(move |()| navigator.iter().for_each(|navigator| navigator.replace(&Route::Heroes)));
    let (setter, go_on) = (code.setter(), leave.clone());
    let onentered = move |code: Option<RecoveryCode>| if code.is_some() { setter.set(code) } else { go_on.emit(()) };
    html! {
        <>
            <Door {session} {onentered} />
            if let Some(code) = (*code).clone() { <CodeDialog {code} onclose={leave} /> }
        </>
    }
}

#[hook]
pub fn use_session() -> Query<Session> {
    let query = use_fresh_query(GetSession {}, |it| matches!(it, Event::SessionChanged));
    let last = use_last_good(&query);
    Query { answer: last.map(Ok).or(query.answer), ..query }
}

fn unanswered(query: Query<Session>) -> Html {
    html! { <Unanswered error={query.answer.and_then(Result::err)} retry={query.again} back={Route::Home} /> }
}
