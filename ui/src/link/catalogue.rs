use std::{cell::RefCell, rc::Rc};

use taverna_api::catalogue::{Catalogue, GetCatalogue};
use yew::prelude::*;

use super::{ask, use_failures};

thread_local! {
    static FETCHED: RefCell<Option<Rc<Catalogue>>> = RefCell::default();
}

/// It is large and the same for every hero, so it is fetched when first needed, and kept.
#[hook]
pub fn use_catalogue() -> Option<Rc<Catalogue>> {
    let (redraw, failures, fetched) = (use_force_update(), use_failures(), FETCHED.with_borrow(Clone::clone));
    use_effect_with(fetched.is_none(), move |lacking| {
        if *lacking {
            ask(GetCatalogue {}, move |result| match result {
                Ok(catalogue) => {
                    FETCHED.set(Some(Rc::new(catalogue)));
                    redraw.force_update();
                }
                failed => drop(failures.check(failed)),
            });
        }
    });
    fetched
}
