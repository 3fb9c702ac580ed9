use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::kit::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub options: Vec<String>,
    /// The `value` attribute of each option. If this is empty, an option's value is its text.
    #[prop_or_default]
    pub values: Vec<String>,
    /// The index of the chosen option. The control is blank if this is `None`.
    pub chosen: Option<usize>,
    #[prop_or_default]
    pub invalid: bool,
    pub testid: AttrValue,
    pub onchoose: Callback<usize>,
}

/// A native `<select>`, whose list a phone shows in reach of the thumb. It must be placed inside a `.field` label.
#[component]
pub fn Select(Props { options, values, chosen, invalid, testid, onchoose }: &Props) -> Html {
    let node = use_node_ref();
    // Once the player has chosen, the `selected` attribute no longer moves the choice.
    let (select_node, index) = (node.clone(), chosen.map_or(-1, |index| index as i32));
    use_effect(move || {
        select_node.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_selected_index(index))
    });
    let onchange = onchoose
        .filter_reform(|event: Event| event.target_dyn_into::<HtmlSelectElement>()?.selected_index().try_into().ok());
    html! {
        <span class="select">
            <select
                ref={node}
                aria-invalid={invalid.then_some("true")}
                data-testid={testid}
                onchange={move |event| _ = onchange.emit(event)}
            >
                for (index, option) in options.iter().enumerate() {
                    <option value={values.get(index).cloned()}>{ option }</option>
                }
            </select>
            <Icon name="down" />
        </span>
    }
}
