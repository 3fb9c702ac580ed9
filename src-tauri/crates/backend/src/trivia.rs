//! The trivia commands. The current game, the service's token and the settings are stored with the preferences, and the
//! ranking is in SQLite.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;
use taverna_api::{
    Error, Event, Refusal, Result,
    games::trivia::{
        OfflineReason, RankingRow, TriviaAction, TriviaCategory, TriviaFilters, TriviaPlayer, TriviaQuestion,
        TriviaView,
    },
    ids::GameId,
};
use taverna_games::{bank::QuestionBank, trivia_game::TriviaGame};
use taverna_http::{FetchError, hash_from_url, picture_url};
use taverna_rules::creator::hero_name;
use uuid::Uuid;

use crate::{Backend, lock, packs, portraits, preferences::read};

const TOKEN_KEY: &str = "token";
const STATE_KEY: &str = "state";
const ROUND_KEY: &str = "trivia_round";
const FILTERS_KEY: &str = "trivia_filters";
const CATEGORIES_KEY: &str = "trivia_categories";

const LONGEST_EMAIL: u32 = 254;
const MAX_RANKING_ROWS: u32 = 200;
/// A cached avatar that is older than this is fetched from Gravatar again.
const AVATAR_CACHE_MILLIS: i64 = 24 * 60 * 60 * 1000;

#[derive(Default, Serialize, Deserialize)]
struct State {
    player: TriviaPlayer,
}

pub(crate) fn act(backend: &Backend, act: TriviaAction) -> Result<TriviaView> {
    // Only the process that holds the data folder's lock may write its preferences.
    backend.open()?;
    // Fetching questions can be slow, so it runs without the lock. The generation shows whether it became outdated.
    let own_generation = matches!(act, TriviaAction::Start { .. } | TriviaAction::Leave).then(|| {
        let mut count = lock(&backend.trivia_generation);
        *count += 1;
        *count
    });
    let started =
        if let TriviaAction::Start { name, email } = &act { Some(start(backend, name, email)?) } else { None };
    let (generation, now) = (lock(&backend.trivia_generation), backend.fate.now());
    if started.is_some() && own_generation != Some(*generation) {
        // The player has left, or begun another game, while these questions were on their way.
        drop(generation);
        return Ok(TriviaView { game: None, ..self::act(backend, TriviaAction::Look)? });
    }
    let (mut player, mut round) = started.map_or_else(
        || (read::<State>(backend, STATE_KEY).player, read(backend, ROUND_KEY)),
        |(player, round)| (player, Some(round)),
    );
    match (act, &mut round) {
        (TriviaAction::Answer { game, question, answer }, Some(round)) if round.id == game => {
            round.answer(question, answer, now)
        }
        (TriviaAction::Next { game, question }, Some(round)) if round.id == game => round.next_question(question, now),
        (TriviaAction::Leave, _) => round = None,
        _ => {}
    }
    let picture = picture_url(&backend.platform.services(), &player.gravatar_email);
    if let Some(round) = &mut round {
        round.time_out_if_due(now);
        (player.score, player.assertions) = (round.score(), round.correct_answers());
        if round.is_fully_answered() {
            let ranked = RankingRow { name: player.name.clone(), score: player.score, picture: picture.clone() };
            backend.transact_as_device(|tx| Ok(tx.add_to_ranking(round.id, &ranked)?))?;
        }
    }
    if !player.name.is_empty() {
        save_preference(backend, STATE_KEY, &State { player: player.clone() })?;
        save_preference(backend, ROUND_KEY, &round)?;
    }
    Ok(TriviaView { player, picture, filters: read(backend, FILTERS_KEY), game: round.map(|round| round.view(now)) })
}

pub(crate) fn filter(backend: &Backend, filters: TriviaFilters) -> Result<TriviaView> {
    backend.open()?;
    save_preference(backend, FILTERS_KEY, &filters)?;
    act(backend, TriviaAction::Look)
}

/// Returns the service's categories, or the last ones fetched if the service cannot be reached.
pub(crate) fn categories(backend: &Backend) -> Result<Vec<TriviaCategory>> {
    backend.open()?;
    if let Ok(all) = taverna_http::fetch_categories(&backend.platform.services()) {
        save_preference(backend, CATEGORIES_KEY, &all)?;
    }
    Some(read::<Vec<_>>(backend, CATEGORIES_KEY)).filter(|all| !all.is_empty()).ok_or(Refusal::NoCategories.into())
}

pub(crate) fn ranking(backend: &Backend) -> Result<Vec<RankingRow>> {
    backend.transact_as_device(|tx| Ok(tx.ranking(MAX_RANKING_ROWS)?))
}

/// Returns the avatar as a `data:` URL. If Gravatar cannot be reached, an expired cached picture is used.
pub(crate) fn avatar(backend: &Backend, url: &str) -> Result<Option<String>> {
    let Some(hash) = hash_from_url(url) else { return Ok(None) };
    let (cached, now) = (backend.transact_as_device(|tx| Ok(tx.avatar(hash)?))?, backend.fate.now());
    let is_fresh = cached.as_ref().is_some_and(|(_, at)| (0..AVATAR_CACHE_MILLIS).contains(&now.saturating_sub(*at)));
    let mut jpeg = cached.and_then(|(jpeg, _)| jpeg);
    if !is_fresh && let Ok(fetched) = taverna_http::fetch_avatar(&backend.platform.services(), hash) {
        // A captive portal answers every request with a web page, so a response that is not a picture is not cached.
        if let Ok(picture) = fetched.map(|file| portraits::make_portrait(&file)).transpose() {
            jpeg = picture;
            backend.transact_as_device(|tx| Ok(tx.set_avatar(hash, jpeg.as_deref(), now)?))?;
        }
    }
    Ok(jpeg.as_deref().map(portraits::data_url))
}

fn start(backend: &Backend, name: &str, email: &str) -> Result<(TriviaPlayer, TriviaGame)> {
    let player =
        TriviaPlayer { name: hero_name(name)?, gravatar_email: email.trim().to_owned(), ..TriviaPlayer::default() };
    if player.name.is_empty() || player.gravatar_email.is_empty() {
        return Err(Refusal::NoPlayer.into());
    } else if player.gravatar_email.chars().nth(LONGEST_EMAIL as usize).is_some() {
        return Err(Error::TextTooLong { max: LONGEST_EMAIL });
    }
    let filters = read(backend, FILTERS_KEY);
    let (questions, offline) = match fetch_questions(backend, &filters)? {
        Ok(questions) => (questions, None),
        Err(reason) => {
            static BANK: LazyLock<Result<QuestionBank>> =
                LazyLock::new(|| Ok(QuestionBank::new(packs::built_in()?.entries())));
            // The settings hide the topic while the online service is selected, so an earlier choice must not apply.
            let filters = TriviaFilters { topic: filters.topic.filter(|_| filters.offline), ..filters };
            (
                BANK.as_ref().map_err(Clone::clone)?.draw(&filters, rand::random()).ok_or(Refusal::NarrowFilter)?,
                Some(reason),
            )
        }
    };
    Ok((player, TriviaGame::new(GameId(Uuid::new_v4()), questions, offline, backend.fate.now(), rand::random())))
}

/// Returns the service's questions, or the reason to use the offline bank. A failure that the player's filters cause is
/// the outer error.
fn fetch_questions(backend: &Backend, filters: &TriviaFilters) -> Result<Result<Vec<TriviaQuestion>, OfflineReason>> {
    if filters.offline {
        return Ok(Err(OfflineReason::Chosen));
    }
    let mut token: Option<String> = read(backend, TOKEN_KEY);
    let on_pause =
        |pause: std::time::Duration| backend.publish(Event::TriviaWaits { millis: pause.as_millis() as u32 });
    let fetched = taverna_http::fetch_questions(&backend.platform.services(), filters, &mut token, &on_pause);
    save_preference(backend, TOKEN_KEY, &token)?;
    match fetched {
        Ok(questions) => Ok(Ok(questions)),
        Err(FetchError::NoConnection) => Ok(Err(OfflineReason::NoSignal)),
        Err(FetchError::RateLimited) => Ok(Err(OfflineReason::Busy)),
        Err(FetchError::BadResponse) => Ok(Err(OfflineReason::Garbled)),
        Err(FetchError::TooFewQuestions) => Err(Refusal::NarrowFilter.into()),
        Err(FetchError::BadParameter) => Err(Refusal::BadFilter.into()),
    }
}

fn save_preference(backend: &Backend, key: &str, value: &impl Serialize) -> Result<()> {
    let value = json!(value);
    if backend.platform.preference(key).unwrap_or_default() == value {
        Ok(())
    } else {
        backend.platform.set_preference(key, value)
    }
}
