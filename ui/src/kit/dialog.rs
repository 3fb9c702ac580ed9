use taverna_locales::t;
use yew::prelude::*;

use super::{Icon, Modal};
use crate::link::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// A word or two above the title.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub sticky: bool,
    /// It has no way out but its own button.
    #[prop_or_default]
    pub firm: bool,
    /// For one with keys. It stands at the foot of any screen, so that whatever grows in it grows away from them.
    #[prop_or_default]
    pub keyed: bool,
    /// The frame has its full height from the start, so that what is added at its foot moves nothing above.
    #[prop_or_default]
    pub tall: bool,
    /// Stays in sight over a long list. The frame then keeps its height while the list is filtered.
    #[prop_or_default]
    pub above: Option<Html>,
    /// Stays in sight under the thumb.
    #[prop_or_default]
    pub below: Option<Html>,
    pub testid: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A drawer under the thumb on a phone, and a panel in the middle of a desktop.
#[component]
pub fn Dialog(
    Props { title, label, sticky, firm, keyed, tall, above, below, testid, onclose, children }: &Props,
) -> Html {
    let words = use_words();
    html! {
        <Modal
            class={classes!("dialog", keyed.then_some("dialog-keyed"))}
            name={title}
            sticky={*sticky}
            firm={*firm}
            {testid}
            {onclose}
        >
            <div class={classes!("dialog-frame", "panel", (*tall || above.is_some()).then_some("dialog-tall"))}>
                <header class="topbar">
                    <span />
                    <div>
                        if let Some(label) = label { <p class="label">{ label }</p> }
                        <h2>{ title }</h2>
                    </div>
                    if !*firm {
                        <button
                            class="icon-btn"
                            aria-label={t!(words, "close")}
                            data-testid="close"
                            onclick={onclose.reform(drop)}
                        >
                            <Icon name="close" />
                        </button>
                    }
                </header>
                if let Some(above) = above { <div class="dialog-above stack">{ above.clone() }</div> }
                <div class="dialog-body">{ children }</div>
                if let Some(below) = below { <footer class="dialog-below">{ below.clone() }</footer> }
            </div>
        </Modal>
    }
}
