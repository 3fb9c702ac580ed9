//! The ways in, or for someone who is signed in, the ways out.

use std::rc::Rc;

use taverna_api::account::{EnterAsGuest, RecoveryCode, Session, SignOut};
use taverna_locales::t;
use yew::prelude::*;

use super::form::{Form, Purpose};
use crate::{
    kit::{Flourish, Sigil, TopBar},
    link::{use_failures, use_words},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
    pub onentered: Callback<Option<RecoveryCode>>,
}

#[component]
pub fn Door(Props { session, onentered }: &Props) -> Html {
    let (words, failures, form) = (use_words(), use_failures(), use_state(|| None));
    let email = session.account.as_ref().and_then(|account| account.email.clone());
    let show = use_callback(form.setter(), |purpose, form| form.set(purpose));
    let (entered, sign_out) = (onentered.clone(), failures.sends::<_, MouseEvent>(SignOut {}));
    let as_guest = move |_| {
        let entered = entered.clone();
        failures.send(EnterAsGuest {}, move |()| entered.emit(None));
    };
    let (title, tale) = match (&session.account, &email) {
        (None, _) => (t!(words, "door-who"), t!(words, "door-tale")),
        (Some(_), None) => (t!(words, "door-guest"), t!(words, "door-guest-tale")),
        (_, Some(email)) => (email.clone(), t!(words, "door-signed-in-tale")),
    };
    let opens = |purpose, class, testid, text: String| {
        html! { <button {class} data-testid={testid} onclick={show.reform(move |_| Some(purpose))}>{ text }</button> }
    };
    let (close, entered) = (show.clone(), onentered.clone());
    let ondone = move |code| {
        close.emit(None);
        entered.emit(code);
    };
    html! {
        <div class="screen">
            <TopBar
                title={t!(words, "account-title")}
                back={if session.account.is_some() { Route::Heroes } else { Route::Home }}
            />
            <main class="threshold">
                <Sigil name="i-key" />
                <h2 class={classes!(email.is_some().then_some("threshold-email"))} data-testid="who">{ title }</h2>
                <Flourish />
                <p class="tale">{ tale }</p>
                if email.is_some() {
                    { opens(Purpose::ChangePassword, "btn", "change-password", t!(words, "account-change-password")) }
                    <button class="btn" data-testid="sign-out" onclick={sign_out}>
                        { t!(words, "account-sign-out") }
                    </button>
                    { opens(Purpose::Delete, "link", "delete-account", t!(words, "account-delete")) }
                } else if session.account.is_some() {
                    { opens(Purpose::SignUp, "cta", "sign-up", t!(words, "account-sign-up")) }
                    { opens(Purpose::SignIn, "btn", "sign-in", t!(words, "account-have-one")) }
                } else {
                    <button class="cta" data-testid="guest" onclick={as_guest}>
                        <i class="cta-halo" />{ t!(words, "account-as-guest") }
                    </button>
                    <div class="pair">
                        { opens(Purpose::SignIn, "btn", "sign-in", t!(words, "account-have-one")) }
                        { opens(Purpose::SignUp, "btn", "sign-up", t!(words, "account-sign-up")) }
                    </div>
                }
                <p class="hint">{ t!(words, "account-plainly") }</p>
            </main>
            if let Some(purpose) = *form {
                <Form {purpose} {email} guest_heroes={session.guest_heroes} onshow={show} {ondone} />
            }
        </div>
    }
}
