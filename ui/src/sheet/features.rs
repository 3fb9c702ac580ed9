//! Features, with their text and their uses.

use taverna_api::sheet::Described;
use taverna_locales::t;
use yew::prelude::*;

use super::{Panel, PlayProps};
use crate::{
    kit::{Icon, icon_of},
    link::use_words,
    powers::uses,
};

#[component]
pub fn Features(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let feature = |feature: &Described| {
        let pools = sheet.resources.iter().filter(|pool| pool.source.entry.id == feature.entry.id);
        let powers = sheet.powers.iter().filter(|power| power.source.id == feature.entry.id && power.stands_alone());
        let own: Vec<_> = pools.clone().map(|pool| Some(&pool.id)).collect();
        html! {
            <Feature of={feature.clone()}>
                <span class="feat-uses">
                    for pool in pools {
                        <button
                            class="chip"
                            data-testid={format!("uses-{}", pool.id)}
                            onclick={play.opens(Panel::Resource(pool.id.to_string()))}
                        >
                            { uses(&words, pool.left, pool.max.total, pool.unlimited) }{ words.of(pool.recovery) }
                        </button>
                    }
                    for power in powers.filter(|power| !own.contains(&power.spends.as_ref())) {
                        <button class="chip" onclick={play.opens(Panel::Power(power.id.clone()))}>
                            { if power.name == feature.entry.name {
                                t!(words, "resource-use")
                            } else {
                                words.text(&power.name)
                            } }
                        </button>
                    }
                </span>
            </Feature>
        }
    };
    html! {
        <section>
            <h2 class="rule">{ t!(words, "sheet-features") }</h2>
            for each in &sheet.features { { feature(each) } }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct FeatureProps {
    pub of: Described,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Feature(FeatureProps { of, children }: &FeatureProps) -> Html {
    let words = use_words();
    html! {
        <div class="feat">
            <Icon name={icon_of(&of.entry)} />
            <p><b>{ words.text(&of.entry.name) }</b>{ words.text(&of.text) }{ children.clone() }</p>
        </div>
    }
}
