//! Dice as people type them: `d20`, `2D6 + 3`, `4d6kh3`, `2d6r2`, `d%`, `d20+5 vantagem`.

use taverna_api::{
    DiceFault,
    dice::{MAX_DICE, MAX_SIDES},
    stats::Edge,
};

const LONGEST: usize = 200;
const LARGEST_NUMBER: u32 = 1_000_000;

/// Longer words come before those that they start with.
const EDGES: [(&str, Edge); 8] = [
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
    Dice(Throw),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Throw {
    pub negative: bool,
    pub count: u16,
    pub sides: u16,
    /// How many count, and whether those are the highest.
    pub keep: Option<(u16, bool)>,
    /// A die that shows this face or less is rolled again, once.
    pub reroll_up_to: u16,
}

type Read<T> = Result<T, DiceFault>;

pub(crate) fn parse(text: &str) -> Read<Vec<Summand>> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(DiceFault::TooLong);
    }
    let text = text.to_lowercase().replace(['−', '–', '—', '‐'], "-");
    let mut reader = Reader(text.trim());
    if reader.0.is_empty() {
        return Err(DiceFault::Empty);
    }
    let (mut sum, mut edge) = (Vec::new(), reader.edge());
    while !reader.0.trim_start().is_empty() {
        let (mut negative, mut signed) = (false, sum.is_empty());
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| reader.take(sign)) {
            (negative, signed) = (negative != (sign == "-"), true);
        }
        sum.push(if signed { reader.summand(negative)? } else { return Err(DiceFault::Unreadable) });
        edge = reader.edge().or(edge);
    }
    let mut throws = sum.iter_mut().filter_map(|it| if let Summand::Dice(throw) = it { Some(throw) } else { None });
    if let Some(edge) = edge {
        let single = throws.find(|throw| throw.count == 1 && throw.keep.is_none()).ok_or(DiceFault::Unreadable)?;
        (single.count, single.keep) = (2, Some((1, edge == Edge::Advantage)));
    }
    let dice: u32 = sum.iter().map(|it| if let Summand::Dice(throw) = it { throw.count.into() } else { 0 }).sum();
    if dice > MAX_DICE.into() { Err(DiceFault::TooManyDice) } else { Ok(sum) }
}

struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn take(&mut self, word: &str) -> bool {
        self.0.trim_start().strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// A number too long to hold reads as the largest, and so passes whichever limit applies.
    fn number(&mut self) -> Option<u32> {
        let text = self.0.trim_start();
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    fn edge(&mut self) -> Option<Edge> {
        let start = self.0;
        let _ = self.take("com") || self.take("with");
        let edge = EDGES.iter().find(|(word, _)| self.take(word)).map(|(_, edge)| *edge);
        if edge.is_none() {
            self.0 = start;
        }
        edge
    }

    fn summand(&mut self, negative: bool) -> Read<Summand> {
        let count = self.number();
        if Reader(self.0).edge().is_some() || !self.take("d") {
            let value = count.ok_or(DiceFault::Unreadable)?;
            let value =
                i32::try_from(value).ok().filter(|_| value <= LARGEST_NUMBER).ok_or(DiceFault::NumberTooLarge)?;
            return Ok(Summand::Flat(if negative { -value } else { value }));
        }
        let sides = if self.take("%") { Some(100) } else { self.number() };
        let within = |value: Option<u32>, most: u16, fault| match value {
            None | Some(0) => Err(DiceFault::Unreadable),
            Some(value) => u16::try_from(value).ok().filter(|value| *value <= most).ok_or(fault),
        };
        let count = within(count.or(Some(1)), MAX_DICE, DiceFault::TooManyDice)?;
        let sides = within(sides, MAX_SIDES, DiceFault::TooManySides)?;
        let mut throw = Throw { negative, count, sides, keep: None, reroll_up_to: 0 };
        while let Some(word) = ["kh", "kl", "k", "dh", "dl", "ro", "r"].into_iter().find(|word| self.take(word)) {
            if word.starts_with('r') {
                let below = !self.take("<=") && self.take("<");
                let face = within(self.number(), MAX_SIDES, DiceFault::TooManySides)?;
                throw.reroll_up_to = face - u16::from(below);
                continue;
            }
            let some = within(self.number().or(Some(1)), count, DiceFault::KeepsTooMany)?;
            throw.keep = Some(if word.starts_with('k') { (some, word != "kl") } else { (count - some, word == "dl") });
        }
        Ok(Summand::Dice(throw))
    }
}
