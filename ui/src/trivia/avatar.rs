use taverna_api::games::trivia::GetAvatar;
use yew::prelude::*;

use crate::client::use_query;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picture: String,
    pub testid: AttrValue,
}

/// Shows the player's Gravatar. Until it has loaded, a placeholder is shown, in a hue derived from `picture`.
#[component]
pub fn Avatar(Props { picture, testid }: &Props) -> Html {
    let fetched = use_query(GetAvatar { picture: picture.clone() }, 0).result.and_then(|it| (*it.ok()?).clone());
    let hue = picture.bytes().rev().take(8).fold(0, |hue: u32, byte| (hue * 31 + u32::from(byte)) % 360);
    let style = fetched.is_none().then(|| format!("filter: hue-rotate({hue}deg)"));
    html! {
        <img
            class="avatar"
            src={fetched.unwrap_or_else(|| "/sigil.svg".to_owned())}
            {style}
            alt=""
            data-testid={testid}
        />
    }
}
