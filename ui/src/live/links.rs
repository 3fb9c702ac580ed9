//! Handles a link that was scanned, pasted or opened by the system. Nothing happens until the player confirms it.

use taverna_api::{
    Error, Event,
    live::{
        BrowseTables, GetLobby, LinkKind, LinkView, ReadLink, seat::JoinTable, sharing::FollowShare, sync::SyncAction,
    },
    roster::ListHeroes,
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::{
    browsers::ClaimDialog,
    devices::default_device_name,
    scanner::{self, QrScanner},
    use_live_query, use_local_network,
};
use crate::{
    client::{self, use_events, use_failures, use_query, use_words},
    kit::{
        Caution, Dialog, EmbossedIcon, Icon, NavLink, Picture, PictureInput, RaceAndClasses, RadioGroup,
        StateCallbacks, TextForm, TextInput, hero_icon_and_style,
    },
    route::{Route, Tab},
};

/// Asks the player to confirm each link with which the operating system opens the app.
#[component]
pub fn OpenedLinkHandler() -> Html {
    let (opened, failures, navigator) = (use_state(|| None::<LinkView>), use_failures(), use_navigator());
    let check_for_link = use_callback(opened.setter(), move |(), opened| {
        let (opened, failures, navigator) = (opened.clone(), failures.clone(), navigator.clone());
        client::send_query(ReadLink::Opened, move |result| match result {
            Ok(None) | Err(Error::Unreachable { .. }) => {}
            // The backend keeps the link until the player signs in, which the lobby's route asks them to do.
            Err(Error::SignedOut) => navigator.iter().for_each(|it| it.replace(&Route::Lobby)),
            result => opened.set(failures.check(result).flatten()),
        });
    });
    use_effect_with(check_for_link.clone(), |check_for_link| check_for_link.emit(()));
    use_events(move |event| {
        if matches!(event, Event::LinkOpened | Event::SessionChanged | Event::Resumed) {
            check_for_link.emit(());
        }
    });
    html! {
        if let Some(view) = (*opened).clone() {
            { link_dialog(view, opened.sets(None)) }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkEntryProps {
    pub onclose: Callback<()>,
}

/// The dialog in which the player scans a link, pastes one, or picks a table on the local network.
#[component]
pub fn LinkEntryDialog(LinkEntryProps { onclose }: &LinkEntryProps) -> Html {
    let (words, failures, lobby) = (use_words(), use_failures(), use_live_query(GetLobby {}).result);
    let (found, scanning, no_code_found) = (use_state(|| None::<LinkView>), use_state(|| false), use_state(|| false));
    let (browsing, set_found) = (use_state(|| false), found.setter());
    use_effect_with(*browsing, |&on| {
        on.then(|| client::send(BrowseTables { on }, drop));
        move || _ = on.then(|| client::send(BrowseTables { on: false }, drop))
    });
    if let Some(view) = (*found).clone() {
        return link_dialog(view, onclose.clone());
    }
    let set_no_code_found = no_code_found.setter();
    let read_link = Callback::from(move |request: ReadLink| {
        let (set_found, set_no_code_found) = (set_found.clone(), set_no_code_found.clone());
        failures.send(request, move |link| {
            set_no_code_found.set(link.is_none());
            set_found.set(link);
        });
    });
    let nearby = lobby.and_then(Result::ok).and_then(|it| it.found.clone()).unwrap_or_default();
    html! {
        <Dialog title={t!(words, "join-title")} testid="link-entry" {onclose}>
            if *scanning {
                <QrScanner onlink={found.set_callback().reform(Some)} />
            } else if scanner::media_devices().is_some() {
                <button class="cta" data-testid="scan" onclick={scanning.sets(true)}>
                    <Icon name="i-photo-camera" />{ t!(words, "scan-camera") }
                </button>
            }
            <TextForm
                label={t!(words, "join-paste")}
                placeholder="taverna://…"
                button_label={t!(words, "join-open")}
                testid="pasted"
                ontext={read_link.reform(ReadLink::Text)}
            />
            <label class="btn file-btn">
                { t!(words, "scan-picture") }
                <PictureInput testid="qr-picture" onpicture={read_link.reform(ReadLink::Picture)} />
            </label>
            if *no_code_found { <Caution lead={t!(words, "scan-nothing")} /> }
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

fn link_dialog(view: LinkView, onclose: Callback<()>) -> Html {
    match view.kind {
        LinkKind::Seat => html! { <ClaimDialog key={view.link.clone()} view={view.clone()} {onclose} /> },
        _ => html! { <ConfirmLinkDialog key={view.link.clone()} view={view.clone()} {onclose} /> },
    }
}

#[derive(PartialEq, Properties)]
struct ConfirmLinkProps {
    view: LinkView,
    onclose: Callback<()>,
}

#[component]
fn ConfirmLinkDialog(ConfirmLinkProps { view, onclose }: &ConfirmLinkProps) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (roster, chosen) =
        (use_query(ListHeroes { ruleset: Default::default() }, 0).result.and_then(Result::ok), use_state(|| None));
    let name = use_state(|| default_device_name(&words));
    use_local_network();
    let heroes = roster.iter().flat_map(|it| &it.heroes).filter(|_| view.kind == LinkKind::Table);
    let hero = chosen.or(view.seated.first().copied()).or(heroes.clone().next().map(|it| it.id));
    let (icon, label, text, button_label) = match view.kind {
        LinkKind::Table if hero.is_some_and(|it| view.seated.contains(&it)) => {
            ("i-round-table", t!(words, "live-title"), t!(words, "join-again-hint"), t!(words, "seat-return"))
        }
        LinkKind::Table | LinkKind::Seat => {
            ("i-round-table", t!(words, "live-title"), t!(words, "join-hint"), t!(words, "join-ask"))
        }
        LinkKind::Sheet => {
            ("i-scroll-unfurled", t!(words, "followed-label"), t!(words, "followed-hint"), t!(words, "followed-open"))
        }
        LinkKind::Device => {
            ("i-smartphone", t!(words, "pair-title"), t!(words, "pair-warning"), t!(words, "pair-accept"))
        }
    };
    let close = onclose.clone();
    let navigate = Callback::from(move |to: Route| {
        close.emit(());
        navigator.iter().for_each(|it| it.replace(&to));
    });
    let (kind, link, device_name) = (view.kind, view.link.clone(), (*name).clone());
    let onclick = move |_| {
        let (navigate, link, name) = (navigate.clone(), link.clone(), device_name.clone());
        match (kind, hero) {
            (LinkKind::Table, Some(hero)) => {
                failures.send(JoinTable { hero, link }, move |()| {
                    navigate.emit(Route::Hero { id: hero, tab: Tab::Combat })
                });
            }
            (LinkKind::Table, None) | (LinkKind::Seat, _) => {}
            (LinkKind::Sheet, _) => failures.send(FollowShare { link }, move |id| navigate.emit(Route::Shared { id })),
            (LinkKind::Device, _) => {
                failures.send(SyncAction::Accept { link, name }, move |()| navigate.emit(Route::Devices))
            }
        }
    };
    let is_hero_missing = kind == LinkKind::Table && hero.is_none();
    let below = html! {
        <button class="cta" disabled={is_hero_missing} data-testid="accept-link" {onclick}>{ button_label }</button>
    };
    html! {
        <Dialog title={view.name.clone()} {label} testid="link-dialog" {below} {onclose}>
            <div class="showcase"><EmbossedIcon name={icon} /><p>{ text }</p></div>
            if kind == LinkKind::Device {
                <TextInput
                    label={t!(words, "pair-name")}
                    value={(*name).clone()}
                    testid="device-name"
                    oninput={name.set_callback()}
                />
            } else if is_hero_missing && roster.is_some() {
                <div onclick={onclose.reform(drop)}>
                    <Caution lead={t!(words, "join-no-hero")}>
                        <NavLink class="btn" to={Route::Heroes}>{ t!(words, "roster-title") }</NavLink>
                    </Caution>
                </div>
            } else if kind == LinkKind::Table {
                <RadioGroup class="stack" label={t!(words, "join-with")}>
                    for (card, (name, style)) in heroes.map(|card| (card, hero_icon_and_style(&card.identity))) {
                        <button
                            class="plate who"
                            role="radio"
                            {style}
                            aria-checked={(hero == Some(card.id)).to_string()}
                            data-testid="join-as"
                            onclick={chosen.sets(Some(card.id))}
                        >
                            <span class="medal"><Picture {name} portrait={card.identity.persona.portrait} /></span>
                            <div><b>{ &card.identity.name }</b><RaceAndClasses of={card.identity.clone()} /></div>
                        </button>
                    }
                </RadioGroup>
            }
        </Dialog>
    }
}
