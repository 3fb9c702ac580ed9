use std::rc::Rc;

use taverna_api::{Event, Result, command::Command};
use yew::prelude::*;

use super::{send_query, use_events};

pub struct Query<T> {
    /// This is `None` until the first response. After that, each result stays until the next one replaces it.
    pub result: Option<Result<Rc<T>>>,
    pub refetch: Callback<()>,
}

/// Sends the query on mount, and whenever the request or `version` changes. Only the latest request's result is kept.
#[hook]
pub fn use_query<C>(request: C, version: u32) -> Query<C::Response>
where
    C: Command + Clone + PartialEq + 'static,
    C::Response: 'static,
{
    use_optional_query(Some(request), version)
}

/// Like [`use_query`], but sends nothing while the request is `None`, and keeps its last result meanwhile.
#[hook]
pub fn use_optional_query<C>(request: Option<C>, version: u32) -> Query<C::Response>
where
    C: Command + Clone + PartialEq + 'static,
    C::Response: 'static,
{
    let answer = use_state(|| None);
    let latest_request = use_mut_ref(|| 0_u32);
    let setter = answer.setter();
    let refetch = use_callback((request, version), move |(), (request, _)| {
        let Some(request) = request else { return };
        let number = latest_request.borrow().wrapping_add(1);
        latest_request.replace(number);
        let (latest_request, setter) = (latest_request.clone(), setter.clone());
        send_query(request.clone(), move |result| {
            if *latest_request.borrow() == number {
                setter.set(Some(result.map(Rc::new)));
            }
        });
    });
    use_effect_with(refetch.clone(), |refetch| refetch.emit(()));
    Query { result: (*answer).clone(), refetch }
}

/// Like [`use_query`], but refetches on each event that `outdates` the result. It also refetches when the app resumes,
/// since the app may have missed events.
#[hook]
pub fn use_fresh_query<C>(request: C, outdates: fn(&Event) -> bool) -> Query<C::Response>
where
    C: Command + Clone + PartialEq + 'static,
    C::Response: 'static,
{
    let query = use_query(request, 0);
    let refetch = query.refetch.clone();
    use_events(move |event| {
        if *event == Event::Resumed || outdates(event) {
            refetch.emit(());
        }
    });
    query
}

/// Returns the query's last successful response, so that a failed refetch keeps the open screen and what is typed in
/// it.
#[hook]
pub fn use_last_good<T>(query: &Query<T>) -> Option<Rc<T>>
where
    T: 'static,
{
    let last_good = use_mut_ref(|| None);
    if let Some(Ok(answer)) = &query.result {
        last_good.replace(Some(answer.clone()));
    }
    last_good.borrow().clone()
}
