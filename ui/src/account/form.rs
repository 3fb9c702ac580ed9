//! The one form behind signing in, signing up, setting a password and deleting an account.

use taverna_api::{
    Error, Result,
    account::{DeleteAccount, IdentityProof, MIN_PASSWORD_CHARS, RecoveryCode, SetPassword, SignIn, SignUp},
};
use taverna_i18n::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    client::{self, use_words},
    kit::{Caution, Checkbox, Dialog, StateCallbacks},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AccountFormPurpose {
    SignIn,
    SignUp,
    Recover,
    ChangePassword,
    Delete,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub purpose: AccountFormPurpose,
    /// The e-mail address of the account that is signed in, if any.
    pub email: Option<String>,
    pub guest_heroes: u32,
    /// Switches to the form with another purpose, or closes the form with `None`.
    pub onshow: Callback<Option<AccountFormPurpose>>,
    pub ondone: Callback<Option<RecoveryCode>>,
}

#[component]
pub fn AccountForm(Props { purpose, email: account_email, guest_heroes, onshow, ondone }: &Props) -> Html {
    let (words, purpose) = (use_words(), *purpose);
    let (email, proof, password) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (adopt, visible, busy) = (use_state(|| true), use_state(|| false), use_state(|| false));
    let error = use_state(|| None::<(AccountFormPurpose, Error)>);
    // The password is cleared when the purpose changes, so that a wrong guess is not offered as the new password.
    use_effect_with((password.clone(), purpose), |(password, _)| {
        password.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(""));
    });

    let fields = [email.clone(), proof.clone(), password.clone()];
    let (known_email, adopting, set_busy, set_error, done) =
        (account_email.clone(), *adopt, busy.setter(), error.setter(), ondone.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let [email, proof, password] =
            fields.each_ref().map(|it| it.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default());
        let email = known_email.clone().unwrap_or(email);
        let (set_busy, set_error, done) = (set_busy.clone(), set_error.clone(), done.clone());
        set_busy.set(true);
        let then = move |result: Result<Option<RecoveryCode>>| {
            set_busy.set(false);
            result.map_or_else(|error| set_error.set(Some((purpose, error))), |code| done.emit(code));
        };
        match purpose {
            AccountFormPurpose::SignIn => client::send(SignIn { email, password }, move |it| then(it.map(|()| None))),
            AccountFormPurpose::SignUp => {
                client::send(SignUp { email, password, adopt: adopting }, move |it| then(it.map(Some)))
            }
            AccountFormPurpose::Delete => client::send(DeleteAccount { password }, move |it| then(it.map(|()| None))),
            AccountFormPurpose::Recover | AccountFormPurpose::ChangePassword => {
                let proof = if purpose == AccountFormPurpose::Recover {
                    IdentityProof::RecoveryCode(proof)
                } else {
                    IdentityProof::Password(proof)
                };
                client::send(SetPassword { email, proof, password }, move |it| then(it.map(Some)));
            }
        }
    };

    let (title, submit_label) = match purpose {
        AccountFormPurpose::SignIn => (t!(words, "account-sign-in"), t!(words, "account-sign-in")),
        AccountFormPurpose::SignUp => (t!(words, "account-sign-up"), t!(words, "account-sign-up")),
        AccountFormPurpose::Recover => (t!(words, "account-recover"), t!(words, "account-save-password")),
        AccountFormPurpose::ChangePassword => {
            (t!(words, "account-change-password"), t!(words, "account-save-password"))
        }
        AccountFormPurpose::Delete => (t!(words, "account-delete"), t!(words, "account-delete-for-good")),
    };
    let password_type = if *visible { "text" } else { "password" };
    let field = |node, label: String, input_type: &'static str, autocomplete: &'static str, testid: &'static str| {
        html! {
            <label class="field">
                <span class="label">{ label }</span>
                <input
                    ref={node}
                    type={input_type}
                    inputmode={(autocomplete == "username").then_some("email")}
                    {autocomplete}
                    autocapitalize="none"
                    spellcheck="false"
                    data-focus={(testid != "password").then_some("")}
                    data-testid={testid}
                />
            </label>
        }
    };
    let (label, autocomplete) = match purpose {
        AccountFormPurpose::SignIn | AccountFormPurpose::Delete => (t!(words, "account-password"), "current-password"),
        AccountFormPurpose::SignUp => {
            (t!(words, "account-first-password", shortest = MIN_PASSWORD_CHARS), "new-password")
        }
        _ => (t!(words, "account-new-password", shortest = MIN_PASSWORD_CHARS), "new-password"),
    };
    html! {
        <Dialog {title} testid="account-form" onclose={onshow.reform(|()| None)}>
            <form class="stack" novalidate=true {onsubmit}>
                if purpose == AccountFormPurpose::Delete {
                    <Caution lead={t!(words, "for-good")} detail={t!(words, "account-delete-hint")} />
                }
                if account_email.is_none() { { field(email, t!(words, "account-email"), "text", "username", "email") } }
                if purpose == AccountFormPurpose::Recover {
                    { field(proof, t!(words, "account-code"), "text", "off", "code") }
                } else if purpose == AccountFormPurpose::ChangePassword {
                    { field(
                        proof, t!(words, "account-current-password"), password_type, "current-password", "current",
                    ) }
                }
                { field(password, label, password_type, autocomplete, "password") }
                <Checkbox on={*visible} testid="show-password" onchange={visible.set_callback()}>
                    { t!(words, "account-show-password") }
                </Checkbox>
                if purpose == AccountFormPurpose::SignUp && *guest_heroes > 0 {
                    <Checkbox on={*adopt} testid="adopt" onchange={adopt.set_callback()}>
                        { t!(words, "account-adopt", count = guest_heroes) }
                    </Checkbox>
                }
                <div role="alert">
                    if let Some((_, error)) = error.as_ref().filter(|(error_purpose, _)| *error_purpose == purpose) {
                        <Caution lead={words.error(error)} />
                    }
                </div>
                <button class="cta" type="submit" disabled={*busy} data-testid="submit">{ submit_label }</button>
                if purpose == AccountFormPurpose::SignIn {
                    <button
                        class="link"
                        type="button"
                        data-testid="forgot"
                        onclick={onshow.reform(|_| Some(AccountFormPurpose::Recover))}
                    >
                        { t!(words, "account-forgot") }
                    </button>
                } else if purpose == AccountFormPurpose::SignUp {
                    <p class="hint">{ t!(words, "account-plainly") }</p>
                }
            </form>
        </Dialog>
    }
}
