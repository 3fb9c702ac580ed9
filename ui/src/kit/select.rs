use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub options: Vec<String>,
    /// For each option, where it is not its text.
    #[prop_or_default]
    pub values: Vec<String>,
    /// With none, it shows empty.
    pub chosen: Option<usize>,
    #[prop_or_default]
    pub invalid: bool,
    pub testid: AttrValue,
    pub onchoose: Callback<usize>,
}

/// The system's own list, which a phone shows under the thumb. Put it in a `.field` label.
#[component]
pub fn Select(Props { options, values, chosen, invalid, testid, onchoose }: &Props) -> Html {
    let node = use_node_ref();
    // Once the player has chosen, the `selected` attribute no longer moves the choice.
    let (shown, at) = (node.clone(), chosen.map_or(-1, |at| at as i32));
    use_effect(move || shown.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_selected_index(at)));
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
                for (at, option) in options.iter().enumerate() {
                    <option value={values.get(at).cloned()}>{ option }</option>
                }
            </select>
            <Icon name="down" />
        </span>
    }
}
