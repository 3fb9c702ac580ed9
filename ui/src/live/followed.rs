//! The page that shows a sheet which someone else has shared.

use std::rc::Rc;

use taverna_api::{
    ids::ShareId,
    live::{
        ConnectionStatus,
        sharing::{COPY_LIFETIME_DAYS, FollowState, GetFollowed, SetFollowing},
    },
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{connection_status, use_live_query, use_local_network};
use crate::{
    client::{self, use_failures, use_words},
    kit::{EmptyState, LoadingOrError, TopBar},
    play::SheetViewer,
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: ShareId,
}

#[component]
pub fn FollowedPage(&Props { id: share }: &Props) -> Html {
    let (words, failures, navigator, query) =
        (use_words(), use_failures(), use_navigator(), use_live_query(GetFollowed { share }));
    use_local_network();
    use_effect_with(share, |&share| {
        client::send(SetFollowing { share, how: FollowState::Looking }, drop);
        move || client::send(SetFollowing { share, how: FollowState::NotLooking }, drop)
    });
    let Some(Ok(followed)) = query.result else {
        return html! {
            <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Lobby} />
        };
    };
    let forget = move |_| {
        navigator.iter().for_each(|it| it.replace(&Route::Lobby));
        failures.send(SetFollowing { share, how: FollowState::Forget }, drop);
    };
    let empty_text = match followed.contact {
        ConnectionStatus::Parted(reason) if reason.is_final() || !followed.expired => words.name_of(reason),
        _ if followed.expired => t!(words, "followed-expired", days = COPY_LIFETIME_DAYS),
        _ => t!(words, "contact-calling"),
    };
    html! {
        <div class="screen">
            <TopBar
                title={followed.sheet.as_ref().map_or(&followed.name, |it| &it.identity.name).clone()}
                back={Route::Lobby}
            />
            <main class="stack followed">
                <div class="followed-state" role="status">
                    { connection_status::badge(&words, &followed.contact) }
                    if followed.sheet.is_some() && followed.contact != ConnectionStatus::Live {
                        <p class="hint">{ t!(words, "followed-stale") }</p>
                        { connection_status::disconnect_hint(&words, &followed.contact) }
                    }
                </div>
                if let Some(sheet) = followed.sheet.clone() {
                    <SheetViewer sheet={Rc::from(sheet)} />
                } else {
                    <EmptyState icon="i-scroll-unfurled" title={t!(words, "followed-none")} text={empty_text} />
                }
                <button class="link" data-testid="forget" onclick={forget}>{ t!(words, "followed-forget") }</button>
            </main>
        </div>
    }
}
