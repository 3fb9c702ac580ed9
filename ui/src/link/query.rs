use std::rc::Rc;

use taverna_api::{Result, command::Command};
use yew::prelude::*;

use super::ask;

pub struct Query<T> {
    /// Absent until the first answer. After that, an answer stays until the next replaces it.
    pub answer: Option<Result<Rc<T>>>,
    pub again: Callback<()>,
}

/// Asks on mount, and whenever the request or `version` changes. Only the latest question's answer is kept.
#[hook]
pub fn use_query<C>(request: C, version: u32) -> Query<C::Response>
where
    C: Command + Clone + PartialEq + 'static,
    C::Response: 'static,
{
    let answer = use_state(|| None);
    let asked = use_mut_ref(|| 0_u32);
    let setter = answer.setter();
    let again = use_callback((request, version), move |(), (request, _)| {
        let number = asked.borrow().wrapping_add(1);
        asked.replace(number);
        let (asked, setter) = (asked.clone(), setter.clone());
        ask(request.clone(), move |result| {
            if *asked.borrow() == number {
                setter.set(Some(result.map(Rc::new)));
            }
        });
    });
    use_effect_with(again.clone(), |again| again.emit(()));
    Query { answer: (*answer).clone(), again }
}
