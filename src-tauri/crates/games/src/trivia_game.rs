//! One game of trivia, with its deadline and its score.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use taverna_api::{
    games::trivia::{Difficulty, GameView, OfflineReason, SECONDS_PER_QUESTION, TriviaQuestion, TriviaReply},
    ids::GameId,
};

const MILLIS_PER_QUESTION: u32 = SECONDS_PER_QUESTION * 1000;
/// A game with at least this many right answers counts as a good one.
const GOOD_GAME_ANSWERS: u32 = 3;

/// A game in progress. It is stored as JSON, so its field names must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriviaGame {
    pub id: GameId,
    /// Why the questions are from the offline bank. This is `None` if they are from Open Trivia DB.
    offline: Option<OfflineReason>,
    questions: Vec<TriviaQuestion>,
    /// The index of the current question, from 0.
    number: u8,
    /// When the current question's time runs out, in milliseconds since 1970.
    deadline: i64,
    replies: Vec<TriviaReply>,
}

fn points(difficulty: Difficulty, seconds_left: u32) -> u32 {
    let weight = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => 3,
    };
    10 + seconds_left * weight
}

impl TriviaGame {
    /// Starts a game, and shuffles each question's answers.
    pub fn new(
        id: GameId,
        mut questions: Vec<TriviaQuestion>,
        offline: Option<OfflineReason>,
        now: i64,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::with_seed(seed);
        for question in &mut questions {
            let mut answers: Vec<_> = (0..).zip(std::mem::take(&mut question.answers)).collect();
            rng.shuffle(&mut answers);
            question.correct =
                answers.iter().position(|(old_index, _)| *old_index == question.correct).unwrap_or(0) as u8;
            question.answers = answers.into_iter().map(|(_, answer)| answer).collect();
        }
        Self { id, offline, questions, number: 0, deadline: deadline_from(now), replies: Vec::new() }
    }

    /// Records the answer to question `number`. An answer after the deadline counts as no answer. The seconds left are
    /// rounded up, as the countdown shows them.
    pub fn answer(&mut self, number: u8, chosen: Option<u8>, now: i64) {
        let Some(question) = self.unanswered_question().filter(|_| number == self.number) else { return };
        if chosen.is_some_and(|index| usize::from(index) >= question.answers.len()) {
            return;
        }
        let millis_left = chosen.map_or(0, |_| self.millis_left(now));
        let chosen = chosen.filter(|_| millis_left > 0);
        let points_won = chosen
            .filter(|it| *it == question.correct)
            .map(|_| points(question.difficulty, millis_left.div_ceil(1000)));
        self.replies.push(TriviaReply { chosen, millis_left, points: points_won.unwrap_or(0) });
    }

    pub fn time_out_if_due(&mut self, now: i64) {
        if self.millis_left(now) == 0 {
            self.answer(self.number, None, now);
        }
    }

    pub fn next_question(&mut self, number: u8, now: i64) {
        if number == self.number && self.replies.len() > number.into() {
            (self.number, self.deadline) = (number.saturating_add(1), deadline_from(now));
        }
    }

    pub fn is_fully_answered(&self) -> bool {
        self.replies.len() >= self.questions.len()
    }

    pub fn score(&self) -> u32 {
        self.replies.iter().fold(0, |sum, reply| sum.saturating_add(reply.points))
    }

    pub fn correct_answers(&self) -> u32 {
        self.replies.iter().filter(|reply| reply.points > 0).count() as u32
    }

    pub fn view(&self, now: i64) -> GameView {
        let question = self.questions.get(usize::from(self.number));
        GameView {
            id: self.id,
            offline: self.offline,
            number: self.number,
            question: question.cloned(),
            millis_left: self.replies.get(usize::from(self.number)).map_or(self.millis_left(now), |it| it.millis_left),
            worth: question
                .iter()
                .flat_map(|it| (0..=SECONDS_PER_QUESTION).map(|left| points(it.difficulty, left)))
                .collect(),
            replies: self.replies.clone(),
            did_well: self.correct_answers() >= GOOD_GAME_ANSWERS,
        }
    }

    fn unanswered_question(&self) -> Option<&TriviaQuestion> {
        self.questions.get(usize::from(self.number)).filter(|_| self.replies.len() == usize::from(self.number))
    }

    /// Returns the time left for the question. Setting the clock back never gives more than the full time.
    fn millis_left(&self, now: i64) -> u32 {
        self.deadline.saturating_sub(now).clamp(0, MILLIS_PER_QUESTION.into()) as u32
    }
}

fn deadline_from(now: i64) -> i64 {
    now.saturating_add(MILLIS_PER_QUESTION.into())
}
