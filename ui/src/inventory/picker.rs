//! Every item there is, to take or to buy.

use strum::VariantArray;
use taverna_api::{
    catalogue::Ware,
    content::{ItemCategory, Rarity},
    units::Copper,
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use super::ware::WareDialog;
use crate::{
    kit::{Brewed, Dialog, Listing, Relief, Search, Select, Sets, dom, icon_of, rarity_tone},
    link::{use_wares, use_words},
    sheet::PlayProps,
};

#[derive(Clone, Copy, PartialEq)]
enum Grade {
    Any,
    Plain,
    Magic,
    Of(Rarity),
    Homebrew,
}

impl Grade {
    fn passes(self, ware: &Ware) -> bool {
        match self {
            Self::Any => true,
            Self::Plain => ware.rarity.is_none(),
            Self::Magic => ware.rarity.is_some(),
            Self::Of(rarity) => ware.rarity == Some(rarity),
            Self::Homebrew => ware.entry.id.is_homebrew(),
        }
    }
}

#[component]
pub fn WaresDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, wares, wanted) = (use_words(), use_wares(), use_state(Wanted::default));
    let (category, grade, open) = (use_state(|| 0_usize), use_state(|| 0_usize), use_state(|| None::<Ware>));
    let opened_at = *use_state(|| play.view.revision);
    // The player's own come first, and then what a shop has.
    let sorted = use_memo((wares.as_ref().map(std::rc::Rc::as_ptr), words.language()), |_| {
        let mut all: Vec<_> = wares.iter().flat_map(|it| it.iter()).filter(|it| it.offered).cloned().collect();
        dom::sort_by_name(&words, &mut all, |ware| words.text(&ware.entry.name));
        all.sort_by_key(|ware| (!ware.entry.id.is_homebrew(), ware.price == Copper(0), ware.rarity.is_some()));
        all
    });
    let mut categories: Vec<_> = ItemCategory::VARIANTS.iter().map(|it| (Some(*it), words.of(*it))).collect();
    categories.insert(0, (None, t!(words, "wares-any-category")));
    let mut grades = vec![
        (Grade::Any, t!(words, "wares-any-rarity")),
        (Grade::Plain, t!(words, "rarity-none")),
        (Grade::Magic, t!(words, "wares-magic")),
        (Grade::Homebrew, t!(words, "forge-mark")),
    ];
    grades
        .extend(Rarity::VARIANTS.iter().filter(|it| **it != Rarity::Varies).map(|it| (Grade::Of(*it), words.of(*it))));
    let passes = |ware: &Ware| {
        categories.get(*category).and_then(|(it, _)| *it).is_none_or(|it| it == ware.category)
            && grades.get(*grade).is_none_or(|(it, _)| it.passes(ware))
            && wanted.finds([&*ware.entry.name.pt, &*ware.entry.name.en])
    };
    let found: Vec<_> = (0..sorted.len()).filter(|at| passes(&sorted[*at])).collect();
    let (count, opens, wording) = (found.len(), open.setting(), words.clone());
    let row = move |at: usize| {
        let Some(ware) = found.get(at).and_then(|at| sorted.get(*at)).cloned() else { return html! {} };
        let kind = ware.rarity.map_or_else(|| wording.of(ware.category), |it| wording.of(it));
        let facts: Vec<_> =
            [kind].into_iter().chain(ware.gist.iter().flat_map(|gist| wording.gist(gist)).take(1)).collect();
        let chosen = ware.clone();
        html! {
            <button
                key={ware.entry.id.to_string()}
                class="resource ware"
                style={rarity_tone(ware.rarity)}
                data-testid={format!("ware-{}", ware.entry.id.id)}
                onclick={opens.reform(move |_| Some(chosen.clone()))}
            >
                <Relief name={icon_of(&ware.entry)} />
                <span>
                    <b>
                        { wording.text(&ware.entry.name) }
                        if ware.bundle > 1 { { format!(" × {}", ware.bundle) } }
                        <Brewed of={ware.entry.id.clone()} />
                    </b>
                    <small>{ facts.join(" · ") }</small>
                </span>
                if ware.price > Copper(0) { <em>{ wording.price(ware.price) }</em> }
            </button>
        }
    };
    let set_wanted = wanted.setter();
    let above = html! {
        <>
            <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
            <div class="pair filters">
                <label>
                    <span class="unseen">{ t!(words, "form-category") }</span>
                    <Select
                        options={categories.into_iter().map(|(_, name)| name).collect::<Vec<_>>()}
                        chosen={*category}
                        testid="filter-category"
                        onchoose={category.setting()}
                    />
                </label>
                <label>
                    <span class="unseen">{ t!(words, "form-rarity") }</span>
                    <Select
                        options={grades.into_iter().map(|(_, name)| name).collect::<Vec<_>>()}
                        chosen={*grade}
                        testid="filter-rarity"
                        onchoose={grade.setting()}
                    />
                </label>
            </div>
        </>
    };
    let last =
        play.view.history.undo.first().filter(|_| play.view.revision > opened_at).map(|label| words.label(label));
    let below = html! {
        <>
            <p class="wares-last" role="status">
                if let Some(last) = last { <b>{ last.lead }</b>{ " " }{ last.detail } }
            </p>
            <button class="btn" data-testid="done" onclick={play.closes()}>{ t!(words, "done") }</button>
        </>
    };
    html! {
        <>
            <Dialog title={t!(words, "wares-title")} testid="wares" {above} {below} onclose={play.closes()}>
                if wares.is_some() { <Listing class="" {count} {row} /> }
            </Dialog>
            if let Some(ware) = (*open).clone() { <WareDialog {play} {ware} onclose={open.sets(None)} /> }
        </>
    }
}
