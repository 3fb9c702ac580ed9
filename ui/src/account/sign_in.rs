//! The screen for signing in, signing up or entering as a guest. A player who is signed in can change the password,
//! sign out or delete the account here.

use std::rc::Rc;

use taverna_api::account::{EnterAsGuest, RecoveryCode, Session, SignOut};
use taverna_i18n::t;
use yew::prelude::*;

use super::form::{AccountForm, AccountFormPurpose};
use crate::{
    client::{use_failures, use_words},
    kit::{Flourish, RingedIcon, TopBar},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
    pub onsignedin: Callback<Option<RecoveryCode>>,
}

#[component]
pub fn SignInScreen(Props { session, onsignedin }: &Props) -> Html {
    let (words, failures, form) = (use_words(), use_failures(), use_state(|| None));
    let email = session.account.as_ref().and_then(|account| account.email.clone());
    let show = use_callback(form.setter(), |purpose, form| form.set(purpose));
    let (signed_in, sign_out) = (onsignedin.clone(), failures.sends::<_, MouseEvent>(SignOut {}));
    let as_guest = move |_| {
        let signed_in = signed_in.clone();
        failures.send(EnterAsGuest {}, move |()| signed_in.emit(None));
    };
    let (title, tagline) = match (&session.account, &email) {
        (None, _) => (t!(words, "door-who"), t!(words, "door-tale")),
        (Some(_), None) => (t!(words, "door-guest"), t!(words, "door-guest-tale")),
        (_, Some(email)) => (email.clone(), t!(words, "door-signed-in-tale")),
    };
    let form_button = |purpose, class, testid, text: String| {
        html! { <button {class} data-testid={testid} onclick={show.reform(move |_| Some(purpose))}>{ text }</button> }
    };
    let (close, signed_in) = (show.clone(), onsignedin.clone());
    let ondone = move |code| {
        close.emit(None);
        signed_in.emit(code);
    };
    html! {
        <div class="screen">
            <TopBar
                title={t!(words, "account-title")}
                back={if session.account.is_some() { Route::Heroes } else { Route::Home }}
            />
            <main class="threshold">
                <RingedIcon name="i-key" />
                <h2 class={classes!(email.is_some().then_some("threshold-email"))} data-testid="who">{ title }</h2>
                <Flourish />
                <p class="tale">{ tagline }</p>
                if email.is_some() {
                    { form_button(
                        AccountFormPurpose::ChangePassword,
                        "btn",
                        "change-password",
                        t!(words, "account-change-password"),
                    ) }
                    <button class="btn" data-testid="sign-out" onclick={sign_out}>
                        { t!(words, "account-sign-out") }
                    </button>
                    { form_button(AccountFormPurpose::Delete, "link", "delete-account", t!(words, "account-delete")) }
                } else if session.account.is_some() {
                    { form_button(AccountFormPurpose::SignUp, "cta", "sign-up", t!(words, "account-sign-up")) }
                    { form_button(AccountFormPurpose::SignIn, "btn", "sign-in", t!(words, "account-have-one")) }
                } else {
                    <button class="cta" data-testid="guest" onclick={as_guest}>
                        <i class="cta-halo" />{ t!(words, "account-as-guest") }
                    </button>
                    <div class="pair">
                        { form_button(AccountFormPurpose::SignIn, "btn", "sign-in", t!(words, "account-have-one")) }
                        { form_button(AccountFormPurpose::SignUp, "btn", "sign-up", t!(words, "account-sign-up")) }
                    </div>
                }
                <p class="hint">{ t!(words, "account-plainly") }</p>
            </main>
            if let Some(purpose) = *form {
                <AccountForm {purpose} {email} guest_heroes={session.guest_heroes} onshow={show} {ondone} />
            }
        </div>
    }
}
