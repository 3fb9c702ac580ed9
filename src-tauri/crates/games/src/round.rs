//! One game of trivia: its deadline, and its score.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use taverna_api::{
    games::trivia::{Difficulty, GameView, Offline, Question, Reply, SECONDS},
    ids::GameId,
};

const MILLIS: u32 = SECONDS * 1000;
/// So many right answers are a good game.
const GOOD: u32 = 3;

/// It is stored in this shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: GameId,
    offline: Option<Offline>,
    questions: Vec<Question>,
    number: u8,
    /// In milliseconds since 1970.
    deadline: i64,
    replies: Vec<Reply>,
}

fn points(difficulty: Difficulty, seconds_left: u32) -> u32 {
    let weight = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => 3,
    };
    10 + seconds_left * weight
}

impl Round {
    /// Each question's answers are put in a random order.
    pub fn new(id: GameId, mut questions: Vec<Question>, offline: Option<Offline>, now: i64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        for question in &mut questions {
            let mut answers: Vec<_> = (0..).zip(std::mem::take(&mut question.answers)).collect();
            rng.shuffle(&mut answers);
            question.correct = answers.iter().position(|(was, _)| *was == question.correct).unwrap_or(0) as u8;
            question.answers = answers.into_iter().map(|(_, answer)| answer).collect();
        }
        Self { id, offline, questions, number: 0, deadline: deadline(now), replies: Vec::new() }
    }

    /// An answer past the deadline is no answer. A second that has begun counts whole, as the countdown shows it.
    pub fn answer(&mut self, number: u8, chosen: Option<u8>, now: i64) {
        let Some(question) = self.open_question().filter(|_| number == self.number) else { return };
        if chosen.is_some_and(|at| usize::from(at) >= question.answers.len()) {
            return;
        }
        let millis_left = chosen.map_or(0, |_| self.millis_left(now));
        let chosen = chosen.filter(|_| millis_left > 0);
        let won = chosen
            .filter(|it| *it == question.correct)
            .map(|_| points(question.difficulty, millis_left.div_ceil(1000)));
        self.replies.push(Reply { chosen, millis_left, points: won.unwrap_or(0) });
    }

    pub fn keep_time(&mut self, now: i64) {
        if self.millis_left(now) == 0 {
            self.answer(self.number, None, now);
        }
    }

    pub fn next(&mut self, number: u8, now: i64) {
        if number == self.number && self.replies.len() > number.into() {
            (self.number, self.deadline) = (number.saturating_add(1), deadline(now));
        }
    }

    pub fn is_answered_in_full(&self) -> bool {
        self.replies.len() >= self.questions.len()
    }

    pub fn score(&self) -> u32 {
        self.replies.iter().fold(0, |sum, reply| sum.saturating_add(reply.points))
    }

    pub fn assertions(&self) -> u32 {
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
            worth: question.iter().flat_map(|it| (0..=SECONDS).map(|left| points(it.difficulty, left))).collect(),
            replies: self.replies.clone(),
            did_well: self.assertions() >= GOOD,
        }
    }

    fn open_question(&self) -> Option<&Question> {
        self.questions.get(usize::from(self.number)).filter(|_| self.replies.len() == usize::from(self.number))
    }

    /// A clock that is set back gives no more than the whole time.
    fn millis_left(&self, now: i64) -> u32 {
        self.deadline.saturating_sub(now).clamp(0, MILLIS.into()) as u32
    }
}

fn deadline(now: i64) -> i64 {
    now.saturating_add(MILLIS.into())
}
