//! Features, with their text and their uses.

use taverna_api::sheet::DescribedEntry;
use taverna_i18n::t;
use yew::prelude::*;

use super::{PlayProps, SheetPanel};
use crate::{
    client::use_words,
    kit::{Icon, UnfinishedBadge, icon_of, render_uses},
};

#[component]
pub fn FeatureList(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let feature = |feature: &DescribedEntry| {
        let pools = sheet.resources.iter().filter(|pool| pool.source.entry.id == feature.entry.id);
        let powers = sheet.powers.iter().filter(|power| power.source.id == feature.entry.id && power.stands_alone());
        let pool_ids: Vec<_> = pools.clone().map(|pool| Some(&pool.id)).collect();
        html! {
            <FeatureRow of={feature.clone()}>
                <span class="feat-uses">
                    for pool in pools {
                        <button
                            class="chip"
                            data-testid={format!("uses-{}", pool.id)}
                            onclick={play.opens(SheetPanel::Resource(pool.id.to_string()))}
                        >
                            { render_uses(&words, pool.left, pool.max.total(), pool.unlimited) }
                            { words.name_of(pool.recovery) }
                        </button>
                    }
                    for power in powers.filter(|power| !pool_ids.contains(&power.spends.as_ref())) {
                        <button class="chip" onclick={play.opens(SheetPanel::Power(power.id.clone()))}>
                            { if power.name == feature.entry.name {
                                t!(words, "resource-use")
                            } else {
                                words.text(&power.name)
                            } }
                        </button>
                    }
                </span>
            </FeatureRow>
        }
    };
    html! {
        <section>
            <h2 class="rule">{ t!(words, "sheet-features") }</h2>
            for described in &sheet.features { { feature(described) } }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct FeatureRowProps {
    pub of: DescribedEntry,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FeatureRow(FeatureRowProps { of, children }: &FeatureRowProps) -> Html {
    let words = use_words();
    html! {
        <div class="feat">
            <Icon name={icon_of(&of.entry)} />
            <p><b>{ words.text(&of.entry.name) }<UnfinishedBadge on={of.entry.unfinished} /></b>{ words.text(&of.text) }{ children.clone() }</p>
        </div>
    }
}
