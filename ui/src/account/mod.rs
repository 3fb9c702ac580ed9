//! Accounts: the sign-in screen that guards the heroes, and the account's own page.

mod code;
mod form;
mod sign_in;

use code::RecoveryCodeDialog;
use sign_in::SignInScreen;
use taverna_api::{
    Event,
    account::{GetSession, RecoveryCode, Session},
};
use yew::{html::ChildrenProps, prelude::*};
use yew_router::prelude::*;

use crate::{
    client::{Query, use_fresh_query, use_last_good},
    kit::LoadingOrError,
    route::Route,
};

/// Shows the sign-in screen until the player signs in or enters as a guest. The children are mounted anew for each
/// account.
#[component]
pub fn AccountGate(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (query, code) = (use_session(), use_state(|| None));
    let Some(Ok(session)) = query.result else { return loading_or_error(query) };
    let (set_code, refetch) = (code.setter(), query.refetch);
    let onsignedin = Callback::from(move |code| {
        set_code.set(code);
        refetch.emit(());
    });
    let set_code = code.setter();
    html! {
        <>
            if let Some(account) = &session.account {
                <div><key={account.id.to_string()}>{ children.clone() }</></div>
            } else {
                <SignInScreen {session} {onsignedin} />
            }
            if let Some(code) = (*code).clone() { <RecoveryCodeDialog {code} onclose={move |()| set_code.set(None)} /> }
        </>
    }
}

#[component]
pub fn AccountPage() -> Html {
    let (query, code, navigator) = (use_session(), use_state(|| None), use_navigator());
    let Some(Ok(session)) = query.result else { return loading_or_error(query) };
    let leave = Callback::from(move |()| navigator.iter().for_each(|navigator| navigator.replace(&Route::Heroes)));
    let (set_code, leave_now) = (code.setter(), leave.clone());
    let onsignedin =
        move |code: Option<RecoveryCode>| if code.is_some() { set_code.set(code) } else { leave_now.emit(()) };
    html! {
        <>
            <SignInScreen {session} {onsignedin} />
            if let Some(code) = (*code).clone() { <RecoveryCodeDialog {code} onclose={leave} /> }
        </>
    }
}

#[hook]
pub fn use_session() -> Query<Session> {
    let query = use_fresh_query(GetSession {}, |it| matches!(it, Event::SessionChanged));
    let last_good = use_last_good(&query);
    Query { result: last_good.map(Ok).or(query.result), ..query }
}

fn loading_or_error(query: Query<Session>) -> Html {
    html! { <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Home} /> }
}
