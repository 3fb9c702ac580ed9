//! The switch between the two editions of the rules, and the badge that says which a hero has.

use strum::VariantArray;
use taverna_content::Ruleset;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, RadioGroup},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Ruleset,
    pub onchoose: Callback<Ruleset>,
}

#[component]
pub fn RulesetSwitch(Props { chosen, onchoose }: &Props) -> Html {
    let words = use_words();
    html! {
        <RadioGroup class="chips chips-even rulesets" label={t!(words, "ruleset-question")}>
            for &ruleset in Ruleset::VARIANTS.iter().rev() {
                <Chip
                    on={ruleset == *chosen}
                    testid={format!("ruleset-{ruleset}")}
                    onclick={onchoose.reform(move |_| ruleset)}
                >
                    { t!(words, "ruleset-book", year = ruleset.to_string()) }
                </Chip>
            }
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
pub struct BadgeProps {
    pub ruleset: Ruleset,
}

#[component]
pub fn RulesetBadge(&BadgeProps { ruleset }: &BadgeProps) -> Html {
    let words = use_words();
    html! { <abbr class="ruleset" title={words.name_of(ruleset)} data-testid="ruleset">{ ruleset.to_string() }</abbr> }
}
