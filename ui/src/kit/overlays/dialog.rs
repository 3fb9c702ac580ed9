use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, Modal},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// A word or two above the title.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Whether the dialog stays open after a tap outside it.
    #[prop_or_default]
    pub ignores_outside_tap: bool,
    /// Whether the dialog can be closed only by a button in its content.
    #[prop_or_default]
    pub is_blocking: bool,
    /// Whether the dialog holds a keypad. It then sits at the bottom of any screen, so that content which grows does
    /// not move the keys.
    #[prop_or_default]
    pub has_keypad: bool,
    /// Whether the frame has its full height from the start, so that content added at the bottom moves nothing above
    /// it.
    #[prop_or_default]
    pub tall: bool,
    /// Content that stays visible above a long list. The frame then keeps its height while the list is filtered.
    #[prop_or_default]
    pub above: Option<Html>,
    /// Content that stays visible at the bottom, in reach of the thumb.
    #[prop_or_default]
    pub below: Option<Html>,
    pub testid: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A titled dialog: a bottom drawer on a phone, and a centred panel on a desktop.
#[component]
pub fn Dialog(
    Props {
        title, label, ignores_outside_tap, is_blocking, has_keypad, tall, above, below, testid, onclose, children,
    }: &Props,
) -> Html {
    let words = use_words();
    html! {
        <Modal
            class={classes!("dialog", has_keypad.then_some("dialog-keyed"))}
            name={title}
            ignores_outside_tap={*ignores_outside_tap}
            is_blocking={*is_blocking}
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
                    if !*is_blocking {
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
