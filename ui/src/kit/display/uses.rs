//! Shows how many uses of a resource are left.

use taverna_i18n::{Words, t};
use yew::prelude::*;

/// A larger pool is shown as a number instead of as pips.
const MAX_PIPS: i32 = 6;

pub fn render_uses(words: &Words, left: i32, max: i32, unlimited: bool) -> Html {
    html! {
        if unlimited {
            <em class="uses">{ "∞" }</em>
        } else if max.max(left) > MAX_PIPS {
            <em class="uses">{ left }<small>{ "/" }{ max }</small></em>
        } else {
            <span class="pips" role="img" aria-label={t!(words, "resource-left", left = left, max = max)}>
                for pip in 0..max.max(left) { <i class={classes!((pip < left).then_some("on"))} /> }
            </span>
        }
    }
}
