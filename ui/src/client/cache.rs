//! A cache for responses that are large and the same for every hero of a ruleset. Each is fetched when it is first
//! needed.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};
use taverna_content::Ruleset;

use taverna_api::{
    Event,
    catalogue::{Catalogue, GetCatalogue, GetItemListings, ItemListing},
    command::Command,
    forge::{ForgeIndex, GetForgeIndex},
};
use yew::prelude::*;

use super::{rules::RulesInUse, send_query, use_events, use_failures, use_rules};

type CacheKey = (&'static str, Ruleset, bool);
type CachedResponse = (u32, Rc<dyn Any>);

thread_local! {
    /// The responses by command name and rules, each with the `GENERATION` in which it was requested.
    static CACHE: RefCell<HashMap<CacheKey, CachedResponse>> = RefCell::default();
    static GENERATION: Cell<u32> = const { Cell::new(0) };
}

#[hook]
pub fn use_catalogue() -> Option<Rc<Catalogue>> {
    let RulesInUse { ruleset, mixed } = use_rules();
    use_cached(GetCatalogue { ruleset, mixed }, ruleset, mixed)
}

#[hook]
pub fn use_item_listings() -> Option<Rc<Vec<ItemListing>>> {
    let RulesInUse { ruleset, mixed } = use_rules();
    use_cached(GetItemListings { ruleset, mixed }, ruleset, mixed)
}

#[hook]
pub fn use_index() -> Option<Rc<ForgeIndex>> {
    let ruleset = use_rules().ruleset;
    use_index_of(ruleset)
}

#[hook]
pub fn use_index_of(ruleset: Ruleset) -> Option<Rc<ForgeIndex>> {
    use_cached(GetForgeIndex { ruleset }, ruleset, false)
}

/// Marks the cache as stale if the event affects it. A stale response is still used until the new one arrives, unless
/// the session changed, since it may then belong to another account.
pub(super) fn invalidate_on(event: &Event) {
    if matches!(event, Event::HomebrewChanged | Event::SessionChanged | Event::Resumed) {
        GENERATION.set(GENERATION.get().wrapping_add(1));
    }
    if *event == Event::SessionChanged {
        CACHE.take();
    }
}

#[hook]
fn use_cached<C>(request: C, ruleset: Ruleset, mixed: bool) -> Option<Rc<C::Response>>
where
    C: Command + 'static,
    C::Response: 'static,
{
    let (redraw, failures, generation) = (use_force_update(), use_failures(), GENERATION.get());
    let key = (C::NAME, ruleset, mixed);
    let (cached, redraw_on_event) = (CACHE.with_borrow(|cache| cache.get(&key).cloned()), redraw.clone());
    use_events(move |_| {
        if GENERATION.get() != generation {
            redraw_on_event.force_update();
        }
    });
    let is_fresh = cached.as_ref().is_some_and(|(cached_generation, _)| *cached_generation == generation);
    use_effect_with((is_fresh, generation, key), move |_| {
        if !is_fresh {
            send_query(request, move |result| match result {
                Ok(response) => {
                    if GENERATION.get() == generation {
                        CACHE.with_borrow_mut(|cache| cache.insert(key, (generation, Rc::new(response))));
                    }
                    redraw.force_update();
                }
                failed => drop(failures.check(failed)),
            });
        }
    });
    cached.and_then(|(_, response)| response.downcast().ok())
}
