//! The trivia commands. The current game, the service's token and the settings are stored with the preferences, and the
//! ranking is in SQLite.

use std::sync::{Arc, Mutex, OnceLock};
use strum::VariantArray;
use taverna_content::Ruleset;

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
use taverna_http::{FetchError, WebServices, hash_from_url, picture_url};
use taverna_rules::creator::hero_name;
use uuid::Uuid;

use crate::{Core, device::PreferenceStore, lock, packs, portraits, preferences::read};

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

pub struct Trivia {
    core: Arc<Core>,
    preferences: Arc<dyn PreferenceStore>,
    web: WebServices,
    /// The number of games that were started or left. Its lock is held while the current game is read and written back.
    generation: Mutex<u64>,
}

impl Trivia {
    pub fn new(core: Arc<Core>, preferences: Arc<dyn PreferenceStore>, web: WebServices) -> Self {
        Self { core, preferences, web, generation: Mutex::new(0) }
    }

    pub fn act(&self, act: TriviaAction) -> Result<TriviaView> {
        // Only the process that holds the data folder's lock may write its preferences.
        self.core.open()?;
        // Fetching questions can be slow, so it runs without the lock. The generation shows whether it became outdated.
        let own_generation = matches!(act, TriviaAction::Start { .. } | TriviaAction::Leave).then(|| {
            let mut count = lock(&self.generation);
            *count += 1;
            *count
        });
        let started =
            if let TriviaAction::Start { name, email } = &act { Some(self.start(name, email)?) } else { None };
        let (generation, now) = (lock(&self.generation), self.core.now());
        if started.is_some() && own_generation != Some(*generation) {
            // The player has left, or begun another game, while these questions were on their way.
            drop(generation);
            return Ok(TriviaView { game: None, ..self.act(TriviaAction::Look)? });
        }
        let (mut player, mut round) = started.map_or_else(
            || (read::<State>(&*self.preferences, STATE_KEY).player, read(&*self.preferences, ROUND_KEY)),
            |(player, round)| (player, Some(round)),
        );
        match (act, &mut round) {
            (TriviaAction::Answer { game, question, answer }, Some(round)) if round.id == game => {
                round.answer(question, answer, now)
            }
            (TriviaAction::Next { game, question }, Some(round)) if round.id == game => {
                round.next_question(question, now)
            }
            (TriviaAction::Leave, _) => round = None,
            _ => {}
        }
        let picture = picture_url(&self.web, &player.gravatar_email);
        if let Some(round) = &mut round {
            round.time_out_if_due(now);
            (player.score, player.assertions) = (round.score(), round.correct_answers());
            if round.is_fully_answered() {
                let ranked = RankingRow { name: player.name.clone(), score: player.score, picture: picture.clone() };
                self.core.transact_as_device(|tx| Ok(tx.add_to_ranking(round.id, &ranked)?))?;
            }
        }
        if !player.name.is_empty() {
            self.save_preference(STATE_KEY, &State { player: player.clone() })?;
            self.save_preference(ROUND_KEY, &round)?;
        }
        Ok(TriviaView {
            player,
            picture,
            filters: read(&*self.preferences, FILTERS_KEY),
            game: round.map(|round| round.view(now)),
        })
    }

    pub fn filter(&self, filters: TriviaFilters) -> Result<TriviaView> {
        self.core.open()?;
        self.save_preference(FILTERS_KEY, &filters)?;
        self.act(TriviaAction::Look)
    }

    /// Returns the service's categories, or the last ones fetched if the service cannot be reached.
    pub fn categories(&self) -> Result<Vec<TriviaCategory>> {
        self.core.open()?;
        if let Ok(all) = taverna_http::fetch_categories(&self.web) {
            self.save_preference(CATEGORIES_KEY, &all)?;
        }
        Some(read::<Vec<_>>(&*self.preferences, CATEGORIES_KEY))
            .filter(|all| !all.is_empty())
            .ok_or(Refusal::NoCategories.into())
    }

    pub fn ranking(&self) -> Result<Vec<RankingRow>> {
        self.core.transact_as_device(|tx| Ok(tx.ranking(MAX_RANKING_ROWS)?))
    }

    /// Returns the avatar as a `data:` URL. If Gravatar cannot be reached, an expired cached picture is used.
    pub fn avatar(&self, url: &str) -> Result<Option<String>> {
        let Some(hash) = hash_from_url(url) else { return Ok(None) };
        let (cached, now) = (self.core.transact_as_device(|tx| Ok(tx.avatar(hash)?))?, self.core.now());
        let is_fresh =
            cached.as_ref().is_some_and(|(_, at)| (0..AVATAR_CACHE_MILLIS).contains(&now.saturating_sub(*at)));
        let mut jpeg = cached.and_then(|(jpeg, _)| jpeg);
        if !is_fresh && let Ok(fetched) = taverna_http::fetch_avatar(&self.web, hash) {
            // A captive portal answers every request with a web page, so a response that is not a picture is not
            // cached.
            if let Ok(picture) = fetched.map(|file| portraits::make_portrait(&file)).transpose() {
                jpeg = picture;
                self.core.transact_as_device(|tx| Ok(tx.set_avatar(hash, jpeg.as_deref(), now)?))?;
            }
        }
        Ok(jpeg.as_deref().map(portraits::data_url))
    }

    fn start(&self, name: &str, email: &str) -> Result<(TriviaPlayer, TriviaGame)> {
        let player =
            TriviaPlayer { name: hero_name(name)?, gravatar_email: email.trim().to_owned(), ..TriviaPlayer::default() };
        if player.name.is_empty() || player.gravatar_email.is_empty() {
            return Err(Refusal::NoPlayer.into());
        } else if player.gravatar_email.chars().nth(LONGEST_EMAIL as usize).is_some() {
            return Err(Error::TextTooLong { max: LONGEST_EMAIL });
        }
        let filters: TriviaFilters = read(&*self.preferences, FILTERS_KEY);
        let (questions, offline) = match self.fetch_questions(&filters)? {
            Ok(questions) => (questions, None),
            Err(reason) => {
                static BANKS: [OnceLock<QuestionBank>; Ruleset::VARIANTS.len()] = [const { OnceLock::new() }; _];
                let entries = packs::built_in()?.of_ruleset(filters.ruleset).entries();
                let bank = BANKS[filters.ruleset as usize].get_or_init(|| QuestionBank::new(entries));
                // The settings hide the topic while the online service is selected, so an earlier choice must not
                // apply.
                let filters = TriviaFilters { topic: filters.topic.filter(|_| filters.offline), ..filters };
                (bank.draw(&filters, rand::random()).ok_or(Refusal::NarrowFilter)?, Some(reason))
            }
        };
        Ok((player, TriviaGame::new(GameId(Uuid::new_v4()), questions, offline, self.core.now(), rand::random())))
    }

    /// Returns the service's questions, or the reason to use the offline bank. A failure that the player's filters
    /// cause is the outer error.
    fn fetch_questions(&self, filters: &TriviaFilters) -> Result<Result<Vec<TriviaQuestion>, OfflineReason>> {
        if filters.offline {
            return Ok(Err(OfflineReason::Chosen));
        }
        let mut token: Option<String> = read(&*self.preferences, TOKEN_KEY);
        let on_pause =
            |pause: std::time::Duration| self.core.publish(Event::TriviaWaits { millis: pause.as_millis() as u32 });
        let fetched = taverna_http::fetch_questions(&self.web, filters, &mut token, &on_pause);
        self.save_preference(TOKEN_KEY, &token)?;
        match fetched {
            Ok(questions) => Ok(Ok(questions)),
            Err(FetchError::NoConnection) => Ok(Err(OfflineReason::NoSignal)),
            Err(FetchError::RateLimited) => Ok(Err(OfflineReason::Busy)),
            Err(FetchError::BadResponse) => Ok(Err(OfflineReason::Garbled)),
            Err(FetchError::TooFewQuestions) => Err(Refusal::NarrowFilter.into()),
            Err(FetchError::BadParameter) => Err(Refusal::BadFilter.into()),
        }
    }

    fn save_preference(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let value = json!(value);
        if self.preferences.preference(key).unwrap_or_default() == value {
            Ok(())
        } else {
            self.preferences.set_preference(key, value)
        }
    }
}
