#![cfg(test)]

use std::{collections::HashSet, sync::LazyLock};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use strum::VariantArray;
use taverna_api::{
    games::{
        NumberError,
        arena::{ArenaAction, ArenaRank, ArenaView, BoutResult},
        quick::{QuickGauge, QuickSheet},
        trivia::{Difficulty, Prompt, QuestionType, Topic, TriviaAnswer, TriviaFilters, TriviaQuestion},
    },
    ids::GameId,
};
use taverna_content::{Ruleset, language::Language};
use taverna_games::{arena::ArenaTally, bank::QuestionBank, quick, trivia_game::TriviaGame};
use taverna_i18n::Words;
use taverna_rules::Pack;

static BANK: LazyLock<QuestionBank> = LazyLock::new(|| QuestionBank::new(Pack::built_in().unwrap().entries()));
static BANK_2024: LazyLock<QuestionBank> =
    LazyLock::new(|| QuestionBank::new(Pack::shared(Ruleset::Of2024).unwrap().entries()));

fn enter_counts(tally: &mut ArenaTally, wins: &str, losses: &str) -> ArenaView {
    tally.apply(&ArenaAction::Count { typed: Some((wins.into(), losses.into())), bout: None })
}

fn new_game(difficulty: Difficulty, seed: u64) -> TriviaGame {
    let answers = ["right", "a", "b", "c"].map(|it| TriviaAnswer::Text(it.into())).to_vec();
    let question = TriviaQuestion {
        prompt: Prompt::Text { category: String::new(), text: String::new() },
        difficulty,
        answers,
        correct: 0,
    };
    TriviaGame::new(GameId(uuid::Uuid::nil()), vec![question; 5], None, 0, seed)
}

fn right_answer(game: &TriviaGame) -> Option<u8> {
    game.view(0)
        .question?
        .answers
        .iter()
        .position(|it| *it == TriviaAnswer::Text("right".into()))
        .map(|index| index as u8)
}

#[test]
fn each_rank_begins_and_ends_where_the_table_says() {
    use ArenaRank::*;
    let bounds = [
        (-5, 10, Iron),
        (11, 20, Bronze),
        (21, 50, Silver),
        (51, 80, Gold),
        (81, 90, Diamond),
        (91, 100, Legendary),
        (101, 9000, Immortal),
    ];
    for (balance, rank) in bounds.into_iter().flat_map(|(min, max, rank)| [(min, rank), (max, rank)]) {
        let view = enter_counts(&mut ArenaTally::default(), &(balance + 7).to_string(), "7");
        assert_eq!((view.balance, view.rank), (balance, rank));
    }
}

#[test]
fn a_tally_counts_ranks_by_wins_if_asked_and_undoes() {
    let mut tally = ArenaTally::default();
    assert_eq!(enter_counts(&mut tally, "60", " 45 ").next, Some((ArenaRank::Silver, 6)));
    let view = tally.apply(&ArenaAction::RankByWins(true));
    assert_eq!((view.balance, view.rank, view.next), (15, ArenaRank::Gold, Some((ArenaRank::Diamond, 21))));
    assert_eq!(tally.apply(&ArenaAction::Count { typed: None, bout: Some(BoutResult::Loss) }).losses, 46);
    let undone = [(); 3].map(|()| tally.apply(&ArenaAction::Undo)).map(|it| (it.wins, it.losses, it.can_undo));
    assert_eq!(undone, [(60, 45, true), (0, 0, false), (0, 0, false)]);
}

#[test]
fn an_invalid_count_is_reported_and_changes_nothing() {
    use NumberError::*;
    let mut tally = ArenaTally::default();
    assert_eq!(enter_counts(&mut tally, "1.200", "+3").balance, 1197);
    let cases = [
        (" ", Empty),
        ("-1", Negative),
        ("−2,5", Negative),
        ("1,5", Fractional),
        ("0.25", Fractional),
        ("dez", NoNumber),
        ("1e9", NoNumber),
        ("1000001", TooLarge),
        ("99999999999999999999", TooLarge),
    ];
    for (typed, error) in cases {
        let view = enter_counts(&mut tally, "5", typed);
        assert_eq!((view.faults, view.wins), ((None, Some(error)), 1200), "{typed}");
    }
}

#[test]
fn the_quick_sheet_computes_life_mana_and_armor() {
    let sheet = QuickSheet { level: "3".into(), xp: "5".into(), hit_points: "22".into(), ..QuickSheet::default() };
    let figures = quick::figures(&sheet);
    assert_eq!(
        (figures.life, figures.mana, figures.armor),
        (QuickGauge { now: 22, max: 30 }, QuickGauge { now: 11, max: 11 }, 34)
    );
    assert_eq!(quick::figures(&QuickSheet { hit_points: "99".into(), ..sheet.clone() }).life.now, 30);
    let played = quick::figures(&QuickSheet { life: Some(0), mana: Some(40), ..sheet.clone() });
    assert_eq!((played.armor, played.mana.now), (12, 11));
    let wrong = quick::figures(&QuickSheet { level: "0".into(), xp: String::new(), hit_points: "2,5".into(), ..sheet });
    assert_eq!((wrong.faults, wrong.armor), ((Some(NumberError::Zero), None, Some(NumberError::Fractional)), 1));
}

#[test]
fn a_right_answer_scores_by_the_seconds_left_and_once() {
    for (difficulty, now, score) in [
        (Difficulty::Medium, 13_000, 44),
        (Difficulty::Medium, 13_999, 44),
        (Difficulty::Easy, 0, 40),
        (Difficulty::Hard, 29_999, 13),
        (Difficulty::Hard, -60_000, 100),
        (Difficulty::Hard, 30_000, 0),
    ] {
        let mut game = new_game(difficulty, 1);
        (0..2).for_each(|_| game.answer(0, right_answer(&game), now));
        assert_eq!((game.score(), game.view(99_999).replies.len()), (score, 1), "{now}");
    }
}

#[test]
fn a_question_is_left_only_once_answered_and_three_right_are_a_good_game() {
    let mut game = new_game(Difficulty::Easy, 1);
    game.next_question(0, 0);
    game.time_out_if_due(29_999);
    assert_eq!((game.view(0).number, game.view(0).replies.len()), (0, 0));
    game.time_out_if_due(30_000);
    game.answer(0, right_answer(&game), 0);
    (0..2).for_each(|_| game.next_question(0, 50_000));
    assert_eq!((game.score(), game.view(51_000).number, game.view(51_000).millis_left), (0, 1, 29_000));
    for number in 1..4 {
        assert!(!game.view(0).did_well);
        game.answer(number, right_answer(&game), 50_000);
        game.next_question(number, 50_000);
    }
    assert!(game.view(0).did_well && !game.is_fully_answered());
}

#[test]
fn the_right_answer_comes_in_every_position() {
    let games = (0..40).map(|seed| new_game(Difficulty::Easy, seed));
    let positions: HashSet<_> =
        games.map(|it| (right_answer(&it).unwrap(), it.view(0).question.unwrap().correct)).collect();
    assert_eq!(positions, [(0, 0), (1, 1), (2, 2), (3, 3)].into());
}

#[test]
fn the_bank_has_500_distinct_questions_with_distinct_answers_in_each_language() {
    for words in [Language::Portuguese, Language::English].map(Words::new) {
        for (bank, (kind, count)) in [&BANK, &BANK_2024]
            .into_iter()
            .flat_map(|bank| [(bank, (QuestionType::Multiple, 4)), (bank, (QuestionType::Boolean, 2))])
        {
            let all = bank.all_questions(kind, 7);
            let texts: HashSet<_> = all.iter().map(|it| words.prompt(&it.prompt)).collect();
            assert!(all.len() >= 500 && texts.len() == all.len(), "{} of {}", texts.len(), all.len());
            for question in all {
                let answers: HashSet<_> = question.answers.iter().map(|it| words.answer(it)).collect();
                assert_eq!(answers.len(), count, "{question:?}");
                assert!(!words.prompt(&question.prompt).contains(['{', '$']), "{question:?}");
            }
        }
    }
}

#[test]
fn the_bank_agrees_with_the_rules() {
    let words = Words::new(Language::English);
    let all = BANK.all_questions(QuestionType::Multiple, 7);
    let answer = |text: &str| {
        all.iter()
            .find(|it| words.prompt(&it.prompt) == text)
            .map(|it| words.answer(&it.answers[usize::from(it.correct)]))
    };
    assert_eq!(answer("Which school of magic is Fireball from?").as_deref(), Some("Evocation"));
    assert_eq!(answer("Which hit die does the Barbarian class have?").as_deref(), Some("d12"));
    assert_eq!(answer("Which class has the Action Surge feature?").as_deref(), Some("Fighter"));
    // Monks and rogues both have Evasion, and Spirit Guardians deals either of two damage types.
    assert_eq!(
        (answer("Which class has the Evasion feature?"), answer("Which type of damage does Spirit Guardians deal?")),
        (None, None)
    );

    assert_eq!(answer("Which class has the Uncanny Dodge feature?"), None);
    // The Life Domain's feature has nearly the same name as the College of Lore's.
    assert_eq!(answer("Which class has the Bonus Proficiency feature?"), None);
    assert_eq!(answer("Which class has the Bonus Proficiencies feature?"), None);

    for (asked, claimed) in all.iter().zip(BANK.all_questions(QuestionType::Boolean, 8)) {
        let Prompt::Asks { claim: Some(claim), .. } = claimed.prompt else { panic!("no claim") };
        assert_eq!(claimed.answers[usize::from(claimed.correct)], TriviaAnswer::Truth(claim == asked.answers[0]));
    }
}

#[test]
fn each_rulesets_bank_has_its_own_answers() {
    let words = Words::new(Language::English);
    let answers = [&BANK, &BANK_2024].map(|bank| {
        let mut questions = bank.all_questions(QuestionType::Multiple, 7).into_iter();
        let asked =
            questions.find(|it| words.prompt(&it.prompt) == "Which school of magic is Cure Wounds from?").unwrap();
        words.answer(&asked.answers[usize::from(asked.correct)])
    });
    assert_eq!(answers, ["Evocation", "Abjuration"]);
}

#[test]
fn every_filter_of_the_bank_gives_five_questions_that_obey_it() {
    for (topic, difficulty) in
        Topic::VARIANTS.iter().flat_map(|topic| Difficulty::VARIANTS.iter().map(move |it| (*topic, *it)))
    {
        for (kind, count) in [(QuestionType::Multiple, 4), (QuestionType::Boolean, 2)] {
            let filters = TriviaFilters {
                topic: Some(topic),
                difficulty: Some(difficulty),
                kind: Some(kind),
                ..TriviaFilters::default()
            };
            let obeys = |question: &TriviaQuestion| {
                matches!(question.prompt, Prompt::Asks { topic: asked_topic, .. } if asked_topic == topic)
                    && question.difficulty == difficulty
                    && question.answers.len() == count
            };
            for bank in [&BANK, &BANK_2024] {
                assert_eq!(bank.draw(&filters, 3).unwrap().into_iter().filter(obeys).count(), 5, "{filters:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics_the_arena_or_the_quick_sheet(a in "[-+−0-9., ]{0,14}|\\PC{0,6}", b in "[0-9]{0,11}") {
        let view = enter_counts(&mut ArenaTally::default(), &a, &b);
        prop_assert_eq!(i64::from(view.balance), i64::from(view.wins) - i64::from(view.losses));
        let figures = quick::figures(&QuickSheet { level: b.clone(), xp: b, hit_points: a, ..QuickSheet::default() });
        prop_assert!(figures.life.now <= figures.life.max);
    }
}

#[test]
fn no_question_of_the_bank_names_its_own_answer() {
    for language in [Language::Portuguese, Language::English] {
        let words = Words::new(language);
        for TriviaQuestion { prompt, answers, correct, .. } in
            [&BANK, &BANK_2024].into_iter().flat_map(|it| it.all_questions(QuestionType::Multiple, 1))
        {
            let Prompt::Asks { subject, .. } = prompt else { panic!() };
            let (subject, answer) = (words.text(&subject), words.answer(&answers[usize::from(correct)]));
            let is_in_subject = |word: &str| word.chars().count() > 3 && subject.to_lowercase().contains(word);
            assert!(!answer.to_lowercase().split(' ').any(is_in_subject), "{subject}: {answer}");
        }
    }
}
