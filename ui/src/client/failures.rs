//! Keeps the error of the last command that failed, for `kit::FailureNotice` to show.

use std::rc::Rc;

use taverna_api::{Error, Result, command::Command};
use yew::{html::ChildrenProps, prelude::*};

#[derive(Clone, Default, PartialEq)]
pub struct Failures(Callback<Option<Error>>);

impl Failures {
    /// Shows the error if the result is one, and otherwise clears the previous error and returns the value.
    pub fn check<T>(&self, result: Result<T>) -> Option<T> {
        self.0.emit(result.as_ref().err().cloned());
        result.ok()
    }

    /// Sends a change. It calls `then` on success, and shows the error on failure.
    pub fn send<C: Command + 'static>(&self, request: C, then: impl FnOnce(C::Response) + 'static) {
        let failures = self.clone();
        super::send(request, move |result| failures.check(result).map_or((), then));
    }

    pub fn sends<C: Command + Clone + 'static, E>(&self, request: C) -> Callback<E> {
        self.sends_with(move |_| request.clone())
    }

    pub fn sends_with<C: Command + 'static, E>(&self, request: impl Fn(E) -> C + 'static) -> Callback<E> {
        let failures = self.clone();
        Callback::from(move |it| failures.send(request(it), drop))
    }

    pub fn dismiss(&self) {
        self.0.emit(None);
    }
}

#[derive(Clone, Default, PartialEq)]
struct ShownError(Option<Rc<Error>>);

#[hook]
pub fn use_failures() -> Failures {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_last_failure() -> Option<Rc<Error>> {
    use_context::<ShownError>().and_then(|shown| shown.0)
}

#[component]
pub fn FailureProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let shown = use_state_eq(ShownError::default);
    let setter = shown.setter();
    let failures =
        Failures(use_callback((), move |error: Option<Error>, ()| setter.set(ShownError(error.map(Rc::new)))));
    html! {
        <ContextProvider<Failures> context={failures}>
            <ContextProvider<ShownError> context={(*shown).clone()}>{ children.clone() }</ContextProvider<ShownError>>
        </ContextProvider<Failures>>
    }
}
