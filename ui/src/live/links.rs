//! Taking in a link, however it comes. It only ever leads to a question.

use taverna_api::{
    Error, Event,
    live::{Browse, GetLobby, LinkKind, LinkView, ReadLink, seat::Join, sharing::Follow, sync::SyncAct},
    roster::ListHeroes,
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{
    devices::usual_name,
    scanner::{self, Scanner},
    use_live, use_local_network,
};
use crate::{
    kit::{Answer, Caution, Dialog, Go, Icon, Line, Lineage, Picture, PictureInput, Radios, Relief, Sets, emblem},
    link::{self, use_events, use_failures, use_query, use_words},
    route::{Route, Tab},
};

/// Asks about the links that the system hands to the app.
#[component]
pub fn OpenedLinks() -> Html {
    let (opened, failures, navigator) = (use_state(|| None::<LinkView>), use_failures(), use_navigator());
    let look = use_callback(opened.setter(), move |(), opened| {
        let (opened, failures, navigator) = (opened.clone(), failures.clone(), navigator.clone());
        link::ask(ReadLink::Opened, move |result| match result {
            Ok(None) | Err(Error::Unreachable { .. }) => {}
            // It waits, behind the door.
            Err(Error::SignedOut) => navigator.iter().for_each(|it| it.replace(&Route::Lobby)),
            result => opened.set(failures.check(result).flatten()),
        });
    });
    use_effect_with(look.clone(), |look| look.emit(()));
    use_events(move |event| {
        if matches!(event, Event::LinkOpened | Event::SessionChanged | Event::Resumed) {
            look.emit(());
        }
    });
    html! {
        if let Some(of) = (*opened).clone() {
            <Confirm key={of.link.clone()} of={of.clone()} onclose={opened.sets(None)} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub onclose: Callback<()>,
}

/// Scan it, paste it, or pick a table among those on this network.
#[component]
pub fn LinkEntry(EntryProps { onclose }: &EntryProps) -> Html {
    let (words, failures, lobby) = (use_words(), use_failures(), use_live(GetLobby {}).answer);
    let (found, scanning, blank) = (use_state(|| None::<LinkView>), use_state(|| false), use_state(|| false));
    let (browsing, shown) = (use_state(|| false), found.setter());
    use_effect_with(*browsing, |&on| {
        on.then(|| link::send(Browse { on }, drop));
        move || _ = on.then(|| link::send(Browse { on: false }, drop))
    });
    if let Some(of) = (*found).clone() {
        return html! { <Confirm {of} {onclose} /> };
    }
    let set_blank = blank.setter();
    let read = Callback::from(move |request: ReadLink| {
        let (shown, set_blank) = (shown.clone(), set_blank.clone());
        failures.send(request, move |link| {
            set_blank.set(link.is_none());
            shown.set(link);
        });
    });
    let nearby = lobby.and_then(Result::ok).and_then(|it| it.found.clone()).unwrap_or_default();
    html! {
        <Dialog title={t!(words, "join-title")} testid="link-entry" {onclose}>
            if *scanning {
                <Scanner onlink={found.setting().reform(Some)} />
            } else if scanner::devices().is_some() {
                <button class="cta" data-testid="scan" onclick={scanning.sets(true)}>
                    <Icon name="i-photo-camera" />{ t!(words, "scan-camera") }
                </button>
            }
            <Answer
                label={t!(words, "join-paste")}
                placeholder="taverna://…"
                verb={t!(words, "join-open")}
                testid="pasted"
                onanswer={read.reform(ReadLink::Text)}
            />
            <label class="btn file-btn">
                { t!(words, "scan-picture") }
                <PictureInput testid="qr-picture" onpicture={read.reform(ReadLink::Picture)} />
            </label>
            if *blank { <Caution lead={t!(words, "scan-nothing")} /> }
            if *browsing {
                <section role="status" data-testid="nearby">
                    <h3 class="rule">{ t!(words, "join-nearby") }</h3>
                    if nearby.is_empty() { <p class="hint">{ t!(words, "join-searching") }</p> }
                    for table in nearby {
                        <button class="resource" data-testid="found-table" onclick={found.sets(Some(table.clone()))}>
                            <Icon name="i-round-table" /><span><b>{ table.name }</b></span>
                        </button>
                    }
                </section>
            } else {
                <button class="btn" data-testid="browse" onclick={browsing.sets(true)}>
                    <Icon name="i-spyglass" />{ t!(words, "join-browse") }
                </button>
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct ConfirmProps {
    of: LinkView,
    onclose: Callback<()>,
}

#[component]
fn Confirm(ConfirmProps { of, onclose }: &ConfirmProps) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (roster, chosen) = (use_query(ListHeroes {}, 0).answer.and_then(Result::ok), use_state(|| None));
    let name = use_state(|| usual_name(&words));
    use_local_network();
    let heroes = roster.iter().flat_map(|it| &it.heroes).filter(|_| of.kind == LinkKind::Table);
    let hero = chosen.or(of.seated.first().copied()).or(heroes.clone().next().map(|it| it.id));
    let (icon, label, text, verb) = match of.kind {
        LinkKind::Table if hero.is_some_and(|it| of.seated.contains(&it)) => {
            ("i-round-table", t!(words, "live-title"), t!(words, "join-again-hint"), t!(words, "seat-return"))
        }
        LinkKind::Table => ("i-round-table", t!(words, "live-title"), t!(words, "join-hint"), t!(words, "join-ask")),
        LinkKind::Sheet => {
            ("i-scroll-unfurled", t!(words, "followed-label"), t!(words, "followed-hint"), t!(words, "followed-open"))
        }
        LinkKind::Device => {
            ("i-smartphone", t!(words, "pair-title"), t!(words, "pair-warning"), t!(words, "pair-accept"))
        }
    };
    let close = onclose.clone();
    let go = Callback::from(move |to: Route| {
        close.emit(());
        navigator.iter().for_each(|it| it.replace(&to));
    });
    let (kind, link, own_name) = (of.kind, of.link.clone(), (*name).clone());
    let onclick = move |_| {
        let (go, link, name) = (go.clone(), link.clone(), own_name.clone());
        match (kind, hero) {
            (LinkKind::Table, Some(hero)) => {
                failures.send(Join { hero, link }, move |()| go.emit(Route::Hero { id: hero, tab: Tab::Combat }));
            }
            (LinkKind::Table, None) => {}
            (LinkKind::Sheet, _) => failures.send(Follow { link }, move |id| go.emit(Route::Shared { id })),
            (LinkKind::Device, _) => failures.send(SyncAct::Accept { link, name }, move |()| go.emit(Route::Devices)),
        }
    };
    let lacks_a_hero = kind == LinkKind::Table && hero.is_none();
    let below =
        html! { <button class="cta" disabled={lacks_a_hero} data-testid="accept-link" {onclick}>{ verb }</button> };
    html! {
        <Dialog title={of.name.clone()} {label} testid="link-dialog" {below} {onclose}>
            <div class="showcase"><Relief name={icon} /><p>{ text }</p></div>
            if kind == LinkKind::Device {
                <Line
                    label={t!(words, "pair-name")}
                    value={(*name).clone()}
                    testid="device-name"
                    oninput={name.setting()}
                />
            } else if lacks_a_hero && roster.is_some() {
                <div onclick={onclose.reform(drop)}>
                    <Caution lead={t!(words, "join-no-hero")}>
                        <Go class="btn" to={Route::Heroes}>{ t!(words, "roster-title") }</Go>
                    </Caution>
                </div>
            } else if kind == LinkKind::Table {
                <Radios class="stack" label={t!(words, "join-with")}>
                    for (it, (name, style)) in heroes.map(|it| (it, emblem(&it.identity))) {
                        <button
                            class="plate who"
                            role="radio"
                            {style}
                            aria-checked={(hero == Some(it.id)).to_string()}
                            data-testid="join-as"
                            onclick={chosen.sets(Some(it.id))}
                        >
                            <span class="medal"><Picture {name} portrait={it.identity.persona.portrait} /></span>
                            <div><b>{ &it.identity.name }</b><Lineage of={it.identity.clone()} /></div>
                        </button>
                    }
                </Radios>
            }
        </Dialog>
    }
}
