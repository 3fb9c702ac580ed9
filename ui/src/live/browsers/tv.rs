//! The table on a TV: whose turn it is, the public rolls and the order. It has no controls.

use taverna_api::{
    ids::{PictureId, PortraitId},
    live::{
        browsers::GetScreen,
        campaign::{FeedEvent, FeedLine},
        party::HealthBand,
        seat::{FighterSide, VisibleFighter},
    },
    roll::Roll,
};
use taverna_i18n::{Words, number, signed, t};
use yew::prelude::*;

use super::{tv_handout::TvHandout, tv_map::TvMap};
use crate::{
    browser::dom,
    client::{use_last_good, use_words},
    kit::{
        EmptyState, Flourish, LifeBar, Loading, Picture, RingedIcon, StateCallbacks, StoredPicture, lazy,
        use_lazy_part, use_toast_timer,
    },
    live::{seat::health, use_live_query},
    rolls,
};

/// No more than this fits in sizes that can be read across a room.
const MAX_CARDS: usize = 12;
const MAX_EARLIER_ROLLS: usize = 3;
const MAX_DICE: usize = 12;

struct Card<'a> {
    fighter: &'a VisibleFighter,
    portrait: Option<PortraitId>,
    picture: Option<PictureId>,
}

#[component]
pub fn TvPage() -> Html {
    let (words, query) = (use_words(), use_live_query(GetScreen {}));
    let view = use_last_good(&query);
    let has_map = view.as_ref().is_some_and(|it| it.has_map);
    let map = use_lazy_part(async move { if has_map { lazy!(map, <TvMap />) } else { Html::default() } });
    // A roll covers part of the map, so there it stays only for a while.
    let (last_roll, expired_roll) = (view.as_ref().and_then(|it| it.feed.first()).map(|it| it.id), use_state(|| None));
    use_toast_timer(last_roll, expired_roll.sets(last_roll));
    let ondblclick = Callback::from(|_| dom::toggle_full_screen());
    if let Some(Err(error)) = &query.result {
        return html! { <main class="screen"><EmptyState icon="i-tv" title={t!(words, "failure-title")} text={words.error(error)} /></main> };
    }
    let Some(view) = view else { return html! { <Loading class="screen" /> } };
    if view.blacked_out {
        return html! { <main class="tv-black" aria-label={t!(words, "tv-blacked-out")} data-testid="tv-black" {ondblclick} /> };
    }
    if let Some(handout) = &view.handout {
        return html! { <TvHandout key={handout.id.to_string()} handout={handout.clone()} {ondblclick} /> };
    }
    let cards = view.order.iter().map(|&(ref fighter, portrait)| {
        let picture = view.creature_pictures.iter().find(|(id, _)| *id == fighter.id).map(|(_, picture)| *picture);
        Card { fighter, portrait, picture }
    });
    // The row starts at whoever is up, so that it reads as who comes next.
    let mut order = Vec::from_iter(cards.filter(|it| view.round.is_none() || !it.fighter.benched));
    let first_up = order.iter().position(|it| it.fighter.up);
    order.rotate_left(first_up.unwrap_or(0));
    let shown = if order.len() > MAX_CARDS { MAX_CARDS - 1 } else { order.len() };
    let up = Vec::from_iter(order.iter().filter(|it| it.fighter.up));
    if view.has_map {
        return html! {
            <main class="tv tv-with-map" data-testid="tv" {ondblclick}>
                { map.unwrap_or_default() }
                if view.round.is_some() { { spotlight(&words, view.round, &up) } }
                if *expired_roll != last_roll { { public_rolls(&words, &view.feed) } }
            </main>
        };
    }
    html! {
        <main class="tv" data-testid="tv" {ondblclick}>
            <header>
                <h1>{ &view.table }</h1>
                if let Some(round @ 1..) = view.round { <p data-testid="round">{ t!(words, "turn-round", round = round) }</p> }
            </header>
            { spotlight(&words, view.round, &up) }
            { public_rolls(&words, &view.feed) }
            <ol class="tv-order" aria-label={t!(words, "fight-order")}>
                for card in order.iter().take(shown) { { fighter_card(&words, card) } }
                if order.len() > shown { <li key="more" class="tv-more" data-testid="more">{ "+" }{ order.len() - shown }</li> }
            </ol>
        </main>
    }
}

fn spotlight(words: &Words, round: Option<u32>, up: &[&Card]) -> Html {
    let (icon, portrait, style) = match up.first() {
        Some(Card { fighter, portrait, .. }) => (icon(fighter), *portrait, tone(fighter)),
        None if round.is_some() => ("i-crossed-swords".to_owned(), None, "--tone: var(--metal)"),
        None => ("i-beer-stein".to_owned(), None, "--tone: var(--metal)"),
    };
    let title = match (round, up) {
        (None, _) => t!(words, "console-party"),
        (Some(0), _) => t!(words, "fight-rolling"),
        (_, []) => t!(words, "seat-masters-turn"),
        (_, [first, others @ ..]) if others.len() > 1 => {
            t!(words, "tv-and-others", name = words.text(&first.fighter.name), count = others.len())
        }
        (_, up) => Vec::from_iter(up.iter().map(|it| words.text(&it.fighter.name))).join(", "),
    };
    html! {
        <section class="tv-turn" {style}>
            <RingedIcon name={icon} {portrait}>if let Some(id) = up.first().and_then(|it| it.picture) { <StoredPicture {id} /> }</RingedIcon>
            <div role="status">
                if !up.is_empty() { <p class="tv-label">{ t!(words, "tv-turn-of") }</p> }
                <h2 data-testid="up">{ title }</h2>
                <Flourish />
                if let [Card { fighter, .. }] = up { <p class="tv-states">{ states(words, fighter).join(" · ") }</p> }
            </div>
        </section>
    }
}

fn public_rolls(words: &Words, feed: &[FeedLine]) -> Html {
    let mut all = feed.iter().flat_map(|line| {
        let rolls: &[Roll] =
            if let (FeedEvent::Rolled(rolls), false) = (&line.what, line.undone) { rolls } else { &[] };
        let who = line.who.as_ref().map_or_else(|| t!(words, "live-master"), |(_, name)| words.text(name));
        rolls.iter().enumerate().rev().map(move |(at, roll)| (format!("{}/{at}", line.id), who.clone(), roll))
    });
    let Some((key, who, roll)) = all.next() else { return html! {} };
    let (name, dice) = (words.roll_headline(roll), Vec::from_iter(roll.parts.iter().flat_map(|it| &it.dice)));
    let bonus: i32 = roll.parts.iter().filter(|it| it.dice.is_empty()).fold(0, |sum, it| sum.saturating_add(it.value));
    // Each row of dice past the first takes the room of an earlier roll.
    let earlier_count = MAX_EARLIER_ROLLS.saturating_sub(dice.len().saturating_sub(1) / 3);
    html! {
        <section class="tv-rolls" aria-label={t!(words, "feed-table")}>
            <article {key} class="tv-roll panel" style={rolls::verdict_style(roll.verdict)} data-testid="last-roll">
                <p class="tv-label">{ who }</p>
                <h3>{ name.lead }<small>{ " " }{ name.detail }</small></h3>
                <p class={classes!("tv-dice", (dice.len() > 3).then_some("tv-dice-many"))}>
                    for die in dice.iter().take(MAX_DICE) { { rolls::die(words, die) } }
                    if dice.len() > MAX_DICE { <span>{ "…" }</span> }
                    if bonus != 0 { <span>{ signed(bonus) }</span> }
                </p>
                <b data-testid="total">{ number(roll.total) }</b>
            </article>
            for (key, who, roll) in all.take(earlier_count) {
                <p {key} class="tv-earlier" style={rolls::verdict_style(roll.verdict)} data-testid="earlier-roll">
                    <span>{ &who }<small>{ " · " }{ purpose(words, &who, roll) }</small></span>{ " " }<b>{ number(roll.total) }</b>
                </p>
            }
        </section>
    }
}

/// A disguised creature's weapon goes by the creature's own name, which would say nothing a second time.
fn purpose(words: &Words, who: &str, roll: &Roll) -> String {
    let headline = words.roll_headline(roll);
    if headline.lead == who { headline.detail } else { headline.lead }
}

fn fighter_card(words: &Words, &Card { fighter, portrait, picture }: &Card) -> Html {
    html! {
        <li
            key={fighter.id.to_string()}
            class={classes!("plate", fighter.up.then_some("lit"), fighter.down.then_some("tv-down"))}
            style={tone(fighter)}
            aria-current={fighter.up.then_some("true")}
            data-testid="tv-fighter"
        >
            if let Some(initiative) = fighter.initiative { <b class="tv-initiative">{ number(initiative) }</b> }
            <span class="medal">if let Some(id) = picture { <StoredPicture {id} /> } else { <Picture name={icon(fighter)} {portrait} /> }</span>
            <h3 data-testid="name">{ words.text(&fighter.name) }</h3>
            if let Some((now, max)) = fighter.health.and_then(|it| it.points) { <LifeBar {now} {max} temporary=0 /> }
            <p data-band={fighter.health.map(|it| it.band.to_string())} data-testid="states">{ states(words, fighter).join(" · ") }</p>
        </li>
    }
}

fn states(words: &Words, fighter: &VisibleFighter) -> Vec<String> {
    let life = match fighter.health {
        _ if fighter.down => Some(t!(words, "fight-down")),
        Some(known) if known.points.is_some() || known.band != HealthBand::Unhurt => Some(health(words, known)),
        _ => None,
    };
    life.into_iter().chain(fighter.conditions.iter().map(|it| words.text(it))).collect()
}

fn icon(fighter: &VisibleFighter) -> String {
    fighter.icon.as_ref().map_or_else(|| "i-scroll-quill".to_owned(), |it| format!("i-{it}"))
}

fn tone(fighter: &VisibleFighter) -> &'static str {
    if fighter.side == FighterSide::Foe { "--tone: var(--damage)" } else { "--tone: var(--metal)" }
}
