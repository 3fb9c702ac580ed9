//! Answers that are large and the same for every hero, and so are fetched when first needed, and kept.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use taverna_api::{
    Event,
    catalogue::{Catalogue, GetCatalogue, GetWares, Ware},
    command::Command,
    forge::{GetIndex, Index},
};
use yew::prelude::*;

use super::{ask, use_events, use_failures};

type Answer = (u32, Rc<dyn Any>);

thread_local! {
    /// By command, each with the age at which it was asked for.
    static KEPT: RefCell<HashMap<&'static str, Answer>> = RefCell::default();
    static AGE: Cell<u32> = const { Cell::new(0) };
}

#[hook]
pub fn use_catalogue() -> Option<Rc<Catalogue>> {
    use_kept(GetCatalogue {})
}

#[hook]
pub fn use_wares() -> Option<Rc<Vec<Ware>>> {
    use_kept(GetWares {})
}

#[hook]
pub fn use_index() -> Option<Rc<Index>> {
    use_kept(GetIndex {})
}

/// An answer that is out of date serves until the next comes, unless it is someone else's.
pub(super) fn notice(event: &Event) {
    if matches!(event, Event::HomebrewChanged | Event::SessionChanged | Event::Resumed) {
        AGE.set(AGE.get().wrapping_add(1));
    }
    if *event == Event::SessionChanged {
        KEPT.take();
    }
}

#[hook]
fn use_kept<C>(request: C) -> Option<Rc<C::Response>>
where
    C: Command + 'static,
    C::Response: 'static,
{
    let (redraw, failures, age) = (use_force_update(), use_failures(), AGE.get());
    let (kept, aged) = (KEPT.with_borrow(|all| all.get(C::NAME).cloned()), redraw.clone());
    use_events(move |_| {
        if AGE.get() != age {
            aged.force_update();
        }
    });
    let is_fresh = kept.as_ref().is_some_and(|(asked, _)| *asked == age);
    use_effect_with((is_fresh, age), move |_| {
        if !is_fresh {
            ask(request, move |result| match result {
                Ok(answer) => {
                    if AGE.get() == age {
                        KEPT.with_borrow_mut(|all| all.insert(C::NAME, (age, Rc::new(answer))));
                    }
                    redraw.force_update();
                }
                failed => drop(failures.check(failed)),
            });
        }
    });
    kept.and_then(|(_, answer)| answer.downcast().ok())
}
