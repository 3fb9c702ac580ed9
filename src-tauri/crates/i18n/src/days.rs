//! Parses calendar dates as players type them, and formats them for display.

use taverna_api::journal::Day;
use taverna_content::language::Language;
use taverna_text::normalize_text;
use time::{Date, Month};

use crate::{Words, t};

/// The names of the months, in Portuguese and in English.
const MONTHS: [[&str; 2]; 12] = [
    ["janeiro", "january"],
    ["fevereiro", "february"],
    ["marco", "march"],
    ["abril", "april"],
    ["maio", "may"],
    ["junho", "june"],
    ["julho", "july"],
    ["agosto", "august"],
    ["setembro", "september"],
    ["outubro", "october"],
    ["novembro", "november"],
    ["dezembro", "december"],
];

/// The names of the weekdays, starting on Monday.
const WEEKDAYS: [[&str; 2]; 7] = [
    ["segunda", "monday"],
    ["terca", "tuesday"],
    ["quarta", "wednesday"],
    ["quinta", "thursday"],
    ["sexta", "friday"],
    ["sabado", "saturday"],
    ["domingo", "sunday"],
];

const FILLER_WORDS: &[&str] = &["dia", "de", "do", "em", "feira", "o", "of", "the", "st", "nd", "rd", "th"];

impl Words {
    /// Formats a date in full, as in "25 de dezembro de 2026".
    pub fn day(&self, Day { year, month, day }: Day) -> String {
        t!(self, "day-long", day = day, month = month, year = year.to_string())
    }

    /// Formats a date in digits, in a form that `parse_day` reads back as the same date.
    pub fn short_day(&self, Day { year, month, day }: Day) -> String {
        match self.language {
            Language::Portuguese => format!("{day:02}/{month:02}/{year:04}"),
            Language::English => format!("{year:04}-{month:02}-{day:02}"),
        }
    }

    /// Parses a typed date. The day comes before the month, but in English the month may come first if the date is
    /// invalid otherwise. A weekday alone means the most recent one. A date without a year gets the year that puts it
    /// nearest to today.
    pub fn parse_day(&self, typed: &str, today: Day) -> Option<Day> {
        let typed = normalize_text(typed).replace(['º', '°'], " ");
        let (mut numbers, mut month, mut days_ago) = (Vec::new(), None, None);
        let now = date(today)?;
        for word in split_tokens(&typed).into_iter().filter(|word| !FILLER_WORDS.contains(word)) {
            let position_in = |names: &[[&str; 2]]| {
                names.iter().position(|pair| word.len() > 2 && pair.iter().any(|it| it.starts_with(word)))
            };
            match word {
                _ if word.starts_with(|c: char| c.is_ascii_digit()) => numbers.push(word),
                "primeiro" => numbers.push("1"),
                "hoje" | "today" => days_ago = Some(0),
                "ontem" | "yesterday" => days_ago = Some(1),
                "anteontem" => days_ago = Some(2),
                "amanha" | "tomorrow" => days_ago = Some(-1),
                _ if position_in(&MONTHS).is_some() => month = position_in(&MONTHS).map(|index| index as u8 + 1),
                _ => {
                    days_ago = Some(
                        (i32::from(now.weekday().number_days_from_monday()) - position_in(&WEEKDAYS)? as i32)
                            .rem_euclid(7),
                    )
                }
            }
        }
        let (day, month, year) = match (&numbers[..], month) {
            ([], None) => {
                let (year, month, day) =
                    Date::from_julian_day(now.to_julian_day() - days_ago?).ok()?.to_calendar_date();
                return Day::new(year.try_into().ok()?, month.into(), day);
            }
            ([digits], None) if matches!(digits.len(), 4 | 6 | 8) => {
                (&digits[..2], digits[2..4].parse().ok()?, &digits[4..])
            }
            (&[year, month, day], None) if year.len() == 4 => (day, month.parse().ok()?, year),
            (&[day, month], None) => (day, month.parse().ok()?, ""),
            (&[day, month, year], None) => (day, month.parse().ok()?, year),
            (&[day], Some(month)) => (day, month, ""),
            (&[day, year], Some(month)) => (day, month, year),
            _ => return None,
        };
        let day = day.parse().ok()?;
        let swapped = || day_in_year(year, day, month, today).filter(|_| self.language == Language::English);
        day_in_year(year, month, day, today).or_else(swapped)
    }
}

fn day_in_year(year: &str, month: u8, day: u8, today: Day) -> Option<Day> {
    match year.len() {
        0 => {
            let candidates = [0, -1, 1]
                .into_iter()
                .filter_map(|offset| Day::new(today.year.checked_add_signed(offset)?, month, day));
            candidates.min_by_key(|it| Some((date(*it)? - date(today)?).abs()))
        }
        2 => {
            let year = today.year / 100 * 100 + year.parse::<u16>().ok()?;
            Day::new(if year > today.year + 10 { year.checked_sub(100)? } else { year }, month, day)
        }
        4 => Day::new(year.parse().ok()?, month, day),
        _ => None,
    }
}

fn date(Day { year, month, day }: Day) -> Option<Date> {
    Date::from_calendar_date(year.into(), Month::try_from(month).ok()?, day).ok()
}

/// Splits the text into runs of digits and runs of letters.
fn split_tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(is_number) = word.chars().next().map(|c| c.is_ascii_digit()) {
            let (token, rest) =
                word.split_at(word.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(word.len()));
            tokens.push(token);
            word = rest;
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This date is a Saturday.
    const TODAY: Day = Day { year: 2027, month: 1, day: 2 };

    fn read(language: Language, typed: &str) -> Option<(u16, u8, u8)> {
        Words::new(language).parse_day(typed, TODAY).map(|it| (it.year, it.month, it.day))
    }

    #[test]
    fn a_day_is_read_as_brazilians_type_it() {
        for typed in [
            "05/12/2026",
            "5/12/26",
            " 5-12-2026 ",
            "5.12.2026",
            "05 12 2026",
            "05122026",
            "051226",
            "5/12",
            "5/dez",
            "5 de dezembro",
            "dia 5 de Dezembro de 2026",
            "5dez26",
            "sábado, 5 de dez. de 2026",
            "2026-12-05",
        ] {
            assert_eq!(read(Language::Portuguese, typed), Some((2026, 12, 5)), "{typed}");
        }
        for typed in ["1º de março", "1° de marco", "1o de mar", "primeiro de março de 27"] {
            assert_eq!(read(Language::Portuguese, typed), Some((2027, 3, 1)), "{typed}");
        }
        assert_eq!(
            ["Hoje", "ontem", "anteontem", "sexta-feira", "domingo", "29/02/24", "7/9/99"]
                .map(|it| read(Language::Portuguese, it)),
            [(2027, 1, 2), (2027, 1, 1), (2026, 12, 31), (2027, 1, 1), (2026, 12, 27), (2024, 2, 29), (1999, 9, 7)]
                .map(Some)
        );
    }

    #[test]
    fn an_invalid_date_is_refused() {
        for typed in ["", "5", "31/04/2026", "29/02/2026", "12/25/2026", "5/12/202", "dezembro", "logo", "1/2/3/4", "٥"]
        {
            assert_eq!(read(Language::Portuguese, typed), None, "{typed}");
        }
    }

    #[test]
    fn english_takes_the_month_first_only_where_it_must() {
        let read = ["December 25th, 2026", "12/25/2026", "5/12/2026"].map(|it| read(Language::English, it));
        assert_eq!(read, [(2026, 12, 25), (2026, 12, 25), (2026, 12, 5)].map(Some));
    }

    #[test]
    fn a_day_is_worded_in_each_language() {
        let (pt, en) = (Words::new(Language::Portuguese), Words::new(Language::English));
        assert_eq!([pt.day(TODAY), en.day(TODAY)], ["2 de janeiro de 2027", "January 2, 2027"]);
        assert_eq!([pt.short_day(TODAY), en.short_day(TODAY)], ["02/01/2027", "2027-01-02"]);
    }
}
