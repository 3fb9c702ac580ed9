//! Modal dialogs. The browser's own traps the focus, gives it back, and closes on Escape.

use taverna_locales::t;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Icon, dom};
use crate::link::{FailureNotice, use_failures, use_words};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub class: Classes,
    pub name: AttrValue,
    /// A stray tap outside does not close it.
    #[prop_or_default]
    pub sticky: bool,
    pub testid: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// Open while mounted. The focus starts on its first `data-focus` element, or else on the dialog itself.
#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let (node, failures) = (use_node_ref(), use_failures());
    use_effect_with(node.clone(), move |node| {
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        if let Some(dialog) = &dialog {
            dom::focus(dialog.query_selector("[data-focus]").ok().flatten().or_else(|| node.cast()));
        }
        failures.dismiss();
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    // Only the backdrop hits the dialog element itself. The second tap of a double tap is not meant for it.
    let (backdrop, close, sticky) = (node.clone(), props.onclose.clone(), props.sticky);
    let onclick = move |click: MouseEvent| {
        if !sticky && click.detail() < 2 && click.target_dyn_into::<Element>() == backdrop.cast() {
            close.emit(());
        }
    };
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            tabindex="-1"
            aria-label={&props.name}
            data-testid={&props.testid}
            onclose={props.onclose.reform(drop)}
            {onclick}
        >
            { props.children.clone() }
            <FailureNotice />
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// A word or two above the title.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub sticky: bool,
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
pub fn Dialog(DialogProps { title, label, sticky, above, below, testid, onclose, children }: &DialogProps) -> Html {
    let words = use_words();
    html! {
        <Modal class="dialog" name={title} sticky={*sticky} {testid} {onclose}>
            <div class={classes!("dialog-frame", "panel", above.is_some().then_some("dialog-tall"))}>
                <header class="topbar">
                    <span />
                    <div>
                        if let Some(label) = label { <p class="label">{ label }</p> }
                        <h2>{ title }</h2>
                    </div>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "close")}
                        data-testid="close"
                        onclick={onclose.reform(drop)}
                    >
                        <Icon name="close" />
                    </button>
                </header>
                if let Some(above) = above { <div class="dialog-above stack">{ above.clone() }</div> }
                <div class="dialog-body">{ children }</div>
                if let Some(below) = below { <footer class="dialog-below">{ below.clone() }</footer> }
            </div>
        </Modal>
    }
}
