//! Parses dice notation as people type it: `d20`, `2D6 + 3`, `4d6kh3`, `2d6r2`, `d%`, `d20+5 vantagem`.

use taverna_api::DiceError;
use taverna_content::{
    Amount, AmountPart,
    dice::{Dice, MAX_DICE, MAX_SIDES},
    stats::Edge,
};

const MAX_LENGTH: usize = 200;
const MAX_NUMBER: u32 = 1_000_000;
const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '—', '‐'];

/// A word must be listed before any shorter word that is its prefix.
const EDGE_WORDS: [(&str, Edge); 8] = [
    ("advantage", Edge::Advantage),
    ("vantagem", Edge::Advantage),
    ("adv", Edge::Advantage),
    ("vant", Edge::Advantage),
    ("disadvantage", Edge::Disadvantage),
    ("desvantagem", Edge::Disadvantage),
    ("desv", Edge::Disadvantage),
    ("dis", Edge::Disadvantage),
];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Summand {
    Flat(i32),
    Dice(DiceGroup),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DiceGroup {
    pub negative: bool,
    pub count: u16,
    pub sides: u16,
    /// How many dice are kept, and whether those are the highest ones.
    pub keep: Option<(u16, bool)>,
    /// A die that shows this face or less is rolled again, once.
    pub reroll_up_to: u16,
}

type ParseResult<T> = Result<T, DiceError>;

pub(crate) fn parse(text: &str) -> ParseResult<Vec<Summand>> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(DiceError::TooLong);
    }
    let text = text.to_lowercase().replace(MINUS_SIGNS, "-");
    let mut parser = NotationParser(text.trim());
    if parser.0.is_empty() {
        return Err(DiceError::Empty);
    }
    let (mut summands, mut edge) = (Vec::new(), parser.edge());
    while !parser.0.trim_start().is_empty() {
        let (mut negative, mut has_sign) = (false, summands.is_empty());
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| parser.take(sign)) {
            (negative, has_sign) = (negative != (sign == "-"), true);
        }
        summands.push(if has_sign { parser.summand(negative)? } else { return Err(DiceError::Unreadable) });
        edge = parser.edge().or(edge);
    }
    let mut groups =
        summands.iter_mut().filter_map(|it| if let Summand::Dice(group) = it { Some(group) } else { None });
    if let Some(edge) = edge {
        let single = groups.find(|group| group.count == 1 && group.keep.is_none()).ok_or(DiceError::Unreadable)?;
        (single.count, single.keep) = (2, Some((1, edge == Edge::Advantage)));
    }
    let dice_count: u32 =
        summands.iter().map(|it| if let Summand::Dice(group) = it { group.count.into() } else { 0 }).sum();
    if dice_count > MAX_DICE.into() { Err(DiceError::TooManyDice) } else { Ok(summands) }
}

/// Parses a sum that only adds and subtracts numbers and dice, and neither keeps nor rerolls any die. A blank text is
/// an empty sum.
pub(crate) fn parse_plain(text: &str) -> Option<Amount> {
    let part = |summand| match summand {
        Summand::Flat(value) => Some(AmountPart::Flat(value)),
        Summand::Dice(DiceGroup { negative, count, sides, keep: None, reroll_up_to: 0 }) => {
            let count = i16::try_from(count).ok()?;
            Some(AmountPart::Dice(Dice { count: if negative { -count } else { count }, sides }))
        }
        Summand::Dice(_) => None,
    };
    // A doubled minus is more likely a slip than an addition, and an entry would keep the wrong amount for good.
    if text.split(MINUS_SIGNS).skip(1).any(|after| after.trim().is_empty()) {
        return None;
    }
    match parse(text) {
        Err(DiceError::Empty) => Some(Vec::new()),
        summands => summands.ok()?.into_iter().map(part).collect(),
    }
}

struct NotationParser<'a>(&'a str);

impl NotationParser<'_> {
    fn take(&mut self, word: &str) -> bool {
        self.0.trim_start().strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// A number that overflows is read as `u32::MAX`, so that it exceeds whichever limit applies.
    fn number(&mut self) -> Option<u32> {
        let text = self.0.trim_start();
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    fn edge(&mut self) -> Option<Edge> {
        let start = self.0;
        let _ = self.take("com") || self.take("with");
        let edge = EDGE_WORDS.iter().find(|(word, _)| self.take(word)).map(|(_, edge)| *edge);
        if edge.is_none() {
            self.0 = start;
        }
        edge
    }

    fn summand(&mut self, negative: bool) -> ParseResult<Summand> {
        let count = self.number();
        if NotationParser(self.0).edge().is_some() || !self.take("d") {
            let value = count.ok_or(DiceError::Unreadable)?;
            let value = i32::try_from(value).ok().filter(|_| value <= MAX_NUMBER).ok_or(DiceError::NumberTooLarge)?;
            return Ok(Summand::Flat(if negative { -value } else { value }));
        }
        let sides = if self.take("%") { Some(100) } else { self.number() };
        let in_range = |value: Option<u32>, max: u16, error| match value {
            None | Some(0) => Err(DiceError::Unreadable),
            Some(value) => u16::try_from(value).ok().filter(|value| *value <= max).ok_or(error),
        };
        let count = in_range(count.or(Some(1)), MAX_DICE, DiceError::TooManyDice)?;
        let sides = in_range(sides, MAX_SIDES, DiceError::TooManySides)?;
        let mut group = DiceGroup { negative, count, sides, keep: None, reroll_up_to: 0 };
        while let Some(word) = ["kh", "kl", "k", "dh", "dl", "ro", "r"].into_iter().find(|word| self.take(word)) {
            if word.starts_with('r') {
                let is_exclusive = !self.take("<=") && self.take("<");
                let face = in_range(self.number(), MAX_SIDES, DiceError::TooManySides)?;
                group.reroll_up_to = face - u16::from(is_exclusive);
                continue;
            }
            let selected = in_range(self.number().or(Some(1)), count, DiceError::KeepsTooMany)?;
            group.keep =
                Some(if word.starts_with('k') { (selected, word != "kl") } else { (count - selected, word == "dl") });
        }
        Ok(Summand::Dice(group))
    }
}
