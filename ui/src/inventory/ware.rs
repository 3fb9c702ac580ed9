//! What an item is, and getting one.

use taverna_api::{
    action::{Action, MAX_AMOUNT, Price},
    catalogue::Ware,
    content::{EntryRef, Named},
    forge::OpenRecipe,
    hero::Intent,
    ids::ItemId,
    sheet::Gist,
    units::Copper,
};
use taverna_locales::t;
use uuid::Uuid;
use yew::prelude::*;

use super::trade::{Count, PriceField};
use crate::{
    forge::ToForge,
    kit::{Brewed, Changes, Dialog, Relief, Select, Sets, dom, icon_of, rarity_tone},
    link::{use_catalogue, use_wares, use_words},
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct ShowcaseProps {
    pub entry: Named,
    /// Absent while it is being fetched.
    pub ware: Option<Ware>,
    pub gist: Option<Gist>,
    pub facts: Vec<String>,
}

#[component]
pub fn Showcase(ShowcaseProps { entry, ware, gist, facts }: &ShowcaseProps) -> Html {
    let words = use_words();
    let rarity = ware.as_ref().and_then(|ware| ware.rarity);
    let price = ware.iter().filter(|ware| ware.price > Copper(0)).map(|ware| match ware.bundle {
        1 => words.price(ware.price),
        count => t!(words, "wares-bundle-price", price = words.price(ware.price), count = count),
    });
    let attunement = ware.iter().filter(|ware| ware.attunement).map(|_| t!(words, "item-needs-attunement"));
    let facts =
        gist.iter().flat_map(|gist| words.gist(gist)).chain(facts.iter().cloned()).chain(price).chain(attunement);
    html! {
        <div class="item-showcase">
            <span class="item-plinth" style={rarity_tone(rarity)}><Relief name={icon_of(entry)} /></span>
            <ul class="tags">
                if let Some(rarity) = rarity {
                    <li class="toned" style={rarity_tone(Some(rarity))}>{ words.of(rarity) }</li>
                }
                for fact in facts { <li>{ fact }</li> }
                if entry.id.is_homebrew() { <li><Brewed of={entry.id.clone()} /></li> }
            </ul>
            if let Some(ware) = ware.as_ref().filter(|ware| !ware.text.is_empty()) { <p>{ words.text(&ware.text) }</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub ware: Ware,
    pub onclose: Callback<()>,
}

#[component]
pub fn WareDialog(Props { play, ware, onclose }: &Props) -> Html {
    let (words, wares, catalogue) = (use_words(), use_wares(), use_catalogue());
    let bundle = i32::try_from(ware.bundle).unwrap_or(1);
    let (count, price, at) = (use_state(|| bundle), use_state(|| Some(Price::Listed)), use_state(|| 0_usize));
    let id = *use_state(|| ItemId(Uuid::new_v4()));
    // It closes once the item has come, and stays to show a refusal.
    let (opened_at, close) = (*use_state(|| play.view.revision), onclose.clone());
    use_effect_with(play.view.revision > opened_at, move |changed| {
        if *changed {
            close.emit(());
        }
    });

    let find = |id: &EntryRef| wares.iter().flat_map(|it| it.iter()).find(|it| it.entry.id == *id);
    let spells = catalogue.iter().flat_map(|it| &it.spells).filter(|card| Some(card.level) == ware.scroll);
    let mut options: Vec<_> =
        ware.bases.iter().filter_map(find).map(|it| &it.entry).chain(spells.map(|it| &it.entry)).collect();
    let usual = usize::from(!ware.bases.is_empty()).min(options.len());
    dom::sort_by_name(&words, &mut options[usual..], |it| words.text(&it.name));
    let chosen = options.get(*at).map(|it| it.id.clone());
    let (base, spell) =
        if ware.scroll.is_some() { (None, chosen) } else { (chosen.filter(|_| ware.bases.len() > 1), None) };
    let adding = |paying| Action::AddItem {
        id,
        entry: ware.entry.id.clone(),
        quantity: *count,
        base: base.clone(),
        spell: spell.clone(),
        paying,
    };
    let paying = price.filter(|price| *price != Price::Listed || ware.price > Copper(0));
    let made_of = base.as_ref().and_then(find).unwrap_or(ware);
    let sends = |paying| {
        let (action, has_spell) = (adding(paying), ware.scroll.is_none() || spell.is_some());
        has_spell.then(|| play.callback(move |play| play.once(Intent::Do(action.clone()))))
    };
    // Each stands over its own button.
    let preview = |paying, label: String, testid: &'static str| {
        html! {
            <div data-testid={testid}>
                <Changes hero={play.view.id} revision={play.view.revision} action={adding(paying)} {label} listed=true />
            </div>
        }
    };
    let below = html! {
        <>
            <button class="btn item-move" disabled={paying.is_none()} data-testid="buy" onclick={sends(paying)}>
                { t!(words, "wares-buy") }
            </button>
            <button class="cta" data-testid="take" onclick={sends(None)}>{ t!(words, "wares-take") }</button>
        </>
    };
    html! {
        <Dialog
            title={words.text(&ware.entry.name)}
            label={words.of(ware.category)}
            testid="ware-dialog"
            {below}
            {onclose}
        >
            <Showcase
                entry={ware.entry.clone()}
                ware={ware.clone()}
                gist={made_of.gist.clone()}
                facts={vec![words.weight(made_of.weight)]}
            />
            if options.len() > 1 {
                <label class="field">
                    <span class="label">
                        { if ware.scroll.is_some() { t!(words, "kind-spell") } else { t!(words, "wares-base") } }
                    </span>
                    <Select
                        options={options.iter().map(|it| words.text(&it.name)).collect::<Vec<_>>()}
                        chosen={*at}
                        testid="made-of"
                        onchoose={at.setting()}
                    />
                </label>
            }
            <Count value={*count} step={bundle} most={MAX_AMOUNT} onchange={count.setting()} />
            <PriceField
                listed={if ware.price > Copper(0) { t!(words, "wares-listed") } else { t!(words, "wares-unlisted") }}
                onchange={price.setting()}
            />
            <div class={classes!("ware-previews", paying.map(|_| "pair"))}>
                if paying.is_some() { { preview(paying, t!(words, "wares-on-buy"), "on-buy") } }
                { preview(None, t!(words, "wares-on-take"), "on-take") }
            </div>
            <ToForge hero={play.view.id} open={OpenRecipe::Copy(ware.entry.id.clone())} />
        </Dialog>
    }
}
