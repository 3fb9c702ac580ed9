//! The one form behind signing in, signing up, setting a password and deleting an account.

use taverna_api::{
    Error, Result,
    account::{DeleteAccount, Proof, RecoveryCode, SHORTEST_PASSWORD, SetPassword, SignIn, SignUp},
};
use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    kit::{Caution, Check, Dialog, Sets},
    link::{self, use_words},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    SignIn,
    SignUp,
    Recover,
    ChangePassword,
    Delete,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub purpose: Purpose,
    /// Of whoever is signed in.
    pub email: Option<String>,
    pub guest_heroes: u32,
    /// Another form, or none.
    pub onshow: Callback<Option<Purpose>>,
    pub ondone: Callback<Option<RecoveryCode>>,
}

#[component]
pub fn Form(Props { purpose, email: own, guest_heroes, onshow, ondone }: &Props) -> Html {
    let (words, purpose) = (use_words(), *purpose);
    let (email, proof, password) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (adopt, visible, busy) = (use_state(|| true), use_state(|| false), use_state(|| false));
    let error = use_state(|| None::<(Purpose, Error)>);
    // A wrong guess is not offered as the new password.
    use_effect_with((password.clone(), purpose), |(password, _)| {
        password.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(""));
    });

    let fields = [email.clone(), proof.clone(), password.clone()];
    let (known, adopting, set_busy, set_error, done) =
        (own.clone(), *adopt, busy.setter(), error.setter(), ondone.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let [email, proof, password] =
            fields.each_ref().map(|it| it.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default());
        let email = known.clone().unwrap_or(email);
        let (set_busy, set_error, done) = (set_busy.clone(), set_error.clone(), done.clone());
        set_busy.set(true);
        let then = move |result: Result<Option<RecoveryCode>>| {
            set_busy.set(false);
            result.map_or_else(|error| set_error.set(Some((purpose, error))), |code| done.emit(code));
        };
        match purpose {
            Purpose::SignIn => link::send(SignIn { email, password }, move |it| then(it.map(|()| None))),
            Purpose::SignUp => link::send(SignUp { email, password, adopt: adopting }, move |it| then(it.map(Some))),
            Purpose::Delete => link::send(DeleteAccount { password }, move |it| then(it.map(|()| None))),
            Purpose::Recover | Purpose::ChangePassword => {
                let proof =
                    if purpose == Purpose::Recover { Proof::RecoveryCode(proof) } else { Proof::Password(proof) };
                link::send(SetPassword { email, proof, password }, move |it| then(it.map(Some)));
            }
        }
    };

    let (title, verb) = match purpose {
        Purpose::SignIn => (t!(words, "account-sign-in"), t!(words, "account-sign-in")),
        Purpose::SignUp => (t!(words, "account-sign-up"), t!(words, "account-sign-up")),
        Purpose::Recover => (t!(words, "account-recover"), t!(words, "account-save-password")),
        Purpose::ChangePassword => (t!(words, "account-change-password"), t!(words, "account-save-password")),
        Purpose::Delete => (t!(words, "account-delete"), t!(words, "account-delete-for-good")),
    };
    let secret = if *visible { "text" } else { "password" };
    let field = |node, label: String, kind: &'static str, fill: &'static str, testid: &'static str| {
        html! {
            <label class="field">
                <span class="label">{ label }</span>
                <input
                    ref={node}
                    type={kind}
                    inputmode={(fill == "username").then_some("email")}
                    autocomplete={fill}
                    autocapitalize="none"
                    spellcheck="false"
                    data-focus={(testid != "password").then_some("")}
                    data-testid={testid}
                />
            </label>
        }
    };
    let (label, fill) = match purpose {
        Purpose::SignIn | Purpose::Delete => (t!(words, "account-password"), "current-password"),
        Purpose::SignUp => (t!(words, "account-first-password", shortest = SHORTEST_PASSWORD), "new-password"),
        _ => (t!(words, "account-new-password", shortest = SHORTEST_PASSWORD), "new-password"),
    };
    html! {
        <Dialog {title} testid="account-form" onclose={onshow.reform(|()| None)}>
            <form class="stack" novalidate=true {onsubmit}>
                if purpose == Purpose::Delete {
                    <Caution lead={t!(words, "for-good")} detail={t!(words, "account-delete-hint")} />
                }
                if own.is_none() { { field(email, t!(words, "account-email"), "text", "username", "email") } }
                if purpose == Purpose::Recover {
                    { field(proof, t!(words, "account-code"), "text", "off", "code") }
                } else if purpose == Purpose::ChangePassword {
                    { field(proof, t!(words, "account-current-password"), secret, "current-password", "current") }
                }
                { field(password, label, secret, fill, "password") }
                <Check on={*visible} testid="show-password" onchange={visible.setting()}>
                    { t!(words, "account-show-password") }
                </Check>
                if purpose == Purpose::SignUp && *guest_heroes > 0 {
                    <Check on={*adopt} testid="adopt" onchange={adopt.setting()}>
                        { t!(words, "account-adopt", count = guest_heroes) }
                    </Check>
                }
                <div role="alert">
                    if let Some((_, error)) = error.as_ref().filter(|(its, _)| *its == purpose) {
                        <Caution lead={words.error(error)} />
                    }
                </div>
                <button class="cta" type="submit" disabled={*busy} data-testid="submit">{ verb }</button>
                if purpose == Purpose::SignIn {
                    <button
                        class="link"
                        type="button"
                        data-testid="forgot"
                        onclick={onshow.reform(|_| Some(Purpose::Recover))}
                    >
                        { t!(words, "account-forgot") }
                    </button>
                } else if purpose == Purpose::SignUp {
                    <p class="hint">{ t!(words, "account-plainly") }</p>
                }
            </form>
        </Dialog>
    }
}
