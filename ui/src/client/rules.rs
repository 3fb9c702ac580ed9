//! The rules under which a part of the screen looks things up: those of its hero, its draft or its campaign, or else
//! the ones that the player last chose.

use taverna_content::Ruleset;
use yew::prelude::*;

use super::use_preferences;

#[derive(Clone, Copy, PartialEq)]
pub struct RulesInUse {
    pub ruleset: Ruleset,
    /// Whether the hero holds something that only the other ruleset has.
    pub mixed: bool,
}

#[hook]
pub fn use_rules() -> RulesInUse {
    let preferences = use_preferences();
    use_context().unwrap_or(RulesInUse { ruleset: preferences.ruleset, mixed: false })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruleset: Ruleset,
    #[prop_or_default]
    pub mixed: bool,
    pub children: Html,
}

#[component]
pub fn WithRules(&Props { ruleset, mixed, ref children }: &Props) -> Html {
    html! {
        <ContextProvider<RulesInUse> context={RulesInUse { ruleset, mixed }}>
            { children }
        </ContextProvider<RulesInUse>>
    }
}
