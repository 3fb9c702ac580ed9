//! Trivia. The game in play, the token and the settings are in the plugin store, and the ranking is in SQLite.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;
use taverna_api::{
    Error, Event, Refusal, Result,
    games::trivia::{Category, Offline, Player, Question, Ranked, TriviaAct, TriviaFilters, TriviaView},
    ids::GameId,
};
use taverna_games::{bank::Bank, round::Round};
use taverna_rules::creator::hero_name;
use taverna_trivia::{Failure, hash_in, picture_url};
use uuid::Uuid;

use crate::{Backend, lock, packs, portraits, preferences::read};

const TOKEN: &str = "token";
const STATE: &str = "state";
const ROUND: &str = "trivia_round";
const FILTERS: &str = "trivia_filters";
const CATEGORIES: &str = "trivia_categories";

const LONGEST_EMAIL: u32 = 254;
const MOST_RANKED: u32 = 200;
/// After so long, Gravatar is asked again.
const AVATAR_MILLIS: i64 = 24 * 60 * 60 * 1000;

#[derive(Default, Serialize, Deserialize)]
struct State {
    player: Player,
}

pub(crate) fn act(backend: &Backend, act: TriviaAct) -> Result<TriviaView> {
    // The preferences of a folder are written by the process that holds it.
    backend.open()?;
    // Fetching may take a while, and holds up no other command.
    let ticket = matches!(act, TriviaAct::Start { .. } | TriviaAct::Leave).then(|| {
        let mut count = lock(&backend.trivia_turn);
        *count += 1;
        *count
    });
    let started = if let TriviaAct::Start { name, email } = &act { Some(start(backend, name, email)?) } else { None };
    let (turn, now) = (lock(&backend.trivia_turn), backend.fate.now());
    if started.is_some() && ticket != Some(*turn) {
        // The player has left, or begun another game, while these questions were on their way.
        drop(turn);
        return Ok(TriviaView { game: None, ..self::act(backend, TriviaAct::Look)? });
    }
    let (mut player, mut round) = started.map_or_else(
        || (read::<State>(backend, STATE).player, read(backend, ROUND)),
        |(player, round)| (player, Some(round)),
    );
    match (act, &mut round) {
        (TriviaAct::Answer { game, question, answer }, Some(round)) if round.id == game => {
            round.answer(question, answer, now)
        }
        (TriviaAct::Next { game, question }, Some(round)) if round.id == game => round.next(question, now),
        (TriviaAct::Leave, _) => round = None,
        _ => {}
    }
    let picture = picture_url(&backend.platform.services(), &player.gravatar_email);
    if let Some(round) = &mut round {
        round.keep_time(now);
        (player.score, player.assertions) = (round.score(), round.assertions());
        if round.is_answered_in_full() {
            let ranked = Ranked { name: player.name.clone(), score: player.score, picture: picture.clone() };
            backend.transact_as_device(|tx| Ok(tx.rank(round.id, &ranked)?))?;
        }
    }
    if !player.name.is_empty() {
        keep(backend, STATE, &State { player: player.clone() })?;
        keep(backend, ROUND, &round)?;
    }
    Ok(TriviaView { player, picture, filters: read(backend, FILTERS), game: round.map(|round| round.view(now)) })
}

pub(crate) fn filter(backend: &Backend, filters: TriviaFilters) -> Result<TriviaView> {
    backend.open()?;
    keep(backend, FILTERS, &filters)?;
    act(backend, TriviaAct::Look)
}

/// With no signal, those last seen.
pub(crate) fn categories(backend: &Backend) -> Result<Vec<Category>> {
    backend.open()?;
    if let Ok(all) = taverna_trivia::categories(&backend.platform.services()) {
        keep(backend, CATEGORIES, &all)?;
    }
    Some(read::<Vec<_>>(backend, CATEGORIES)).filter(|all| !all.is_empty()).ok_or(Refusal::NoCategories.into())
}

pub(crate) fn ranking(backend: &Backend) -> Result<Vec<Ranked>> {
    backend.transact_as_device(|tx| Ok(tx.ranking(MOST_RANKED)?))
}

/// Where Gravatar cannot be reached, an old picture serves.
pub(crate) fn avatar(backend: &Backend, url: &str) -> Result<Option<String>> {
    let Some(hash) = hash_in(url) else { return Ok(None) };
    let (cached, now) = (backend.transact_as_device(|tx| Ok(tx.avatar(hash)?))?, backend.fate.now());
    let is_fresh = cached.as_ref().is_some_and(|(_, at)| (0..AVATAR_MILLIS).contains(&now.saturating_sub(*at)));
    let mut jpeg = cached.and_then(|(jpeg, _)| jpeg);
    if !is_fresh && let Ok(fetched) = taverna_trivia::avatar(&backend.platform.services(), hash) {
        // A captive portal answers anything with a page.
        if let Ok(picture) = fetched.map(|file| portraits::portrait(&file)).transpose() {
            jpeg = picture;
            backend.transact_as_device(|tx| Ok(tx.set_avatar(hash, jpeg.as_deref(), now)?))?;
        }
    }
    Ok(jpeg.as_deref().map(portraits::data_url))
}

fn start(backend: &Backend, name: &str, email: &str) -> Result<(Player, Round)> {
    let player = Player { name: hero_name(name)?, gravatar_email: email.trim().to_owned(), ..Player::default() };
    if player.name.is_empty() || player.gravatar_email.is_empty() {
        return Err(Refusal::NoPlayer.into());
    } else if player.gravatar_email.chars().nth(LONGEST_EMAIL as usize).is_some() {
        return Err(Error::TextTooLong { max: LONGEST_EMAIL });
    }
    let filters = read(backend, FILTERS);
    let (questions, offline) = match fetch(backend, &filters)? {
        Ok(questions) => (questions, None),
        Err(why) => {
            static BANK: LazyLock<Result<Bank>> = LazyLock::new(|| Ok(Bank::new(packs::built_in()?.entries())));
            // A topic chosen earlier is out of sight in the settings while the service is chosen.
            let filters = TriviaFilters { topic: filters.topic.filter(|_| filters.offline), ..filters };
            (
                BANK.as_ref().map_err(Clone::clone)?.draw(&filters, rand::random()).ok_or(Refusal::NarrowFilter)?,
                Some(why),
            )
        }
    };
    Ok((player, Round::new(GameId(Uuid::new_v4()), questions, offline, backend.fate.now(), rand::random())))
}

/// The service's questions, or why the bank must serve. What the player's filters cause is an error.
fn fetch(backend: &Backend, filters: &TriviaFilters) -> Result<Result<Vec<Question>, Offline>> {
    if filters.offline {
        return Ok(Err(Offline::Chosen));
    }
    let mut token: Option<String> = read(backend, TOKEN);
    let on_pause =
        |pause: std::time::Duration| backend.publish(Event::TriviaWaits { millis: pause.as_millis() as u32 });
    let fetched = taverna_trivia::questions(&backend.platform.services(), filters, &mut token, &on_pause);
    keep(backend, TOKEN, &token)?;
    match fetched {
        Ok(questions) => Ok(Ok(questions)),
        Err(Failure::NoSignal) => Ok(Err(Offline::NoSignal)),
        Err(Failure::Busy) => Ok(Err(Offline::Busy)),
        Err(Failure::Garbled) => Ok(Err(Offline::Garbled)),
        Err(Failure::Narrow) => Err(Refusal::NarrowFilter.into()),
        Err(Failure::BadParameter) => Err(Refusal::BadFilter.into()),
    }
}

fn keep(backend: &Backend, key: &str, value: &impl Serialize) -> Result<()> {
    let value = json!(value);
    if backend.platform.preference(key).unwrap_or_default() == value {
        Ok(())
    } else {
        backend.platform.set_preference(key, value)
    }
}
