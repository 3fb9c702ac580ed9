//! Converts the measurements in a text to the other system of units. Portuguese content is written in metric units, and
//! English content in imperial ones.

use taverna_content::language::Language;

use crate::Words;

/// A unit as it is written, its conversion factor, and the singular and plural of the converted unit. In a list, a
/// spelling must come before any shorter spelling that is a prefix of it.
type UnitConversion = (&'static str, f64, &'static str, &'static str);

const METRIC: &[UnitConversion] = &[
    ("km/h", 1.0 / 1.5, "milha por hora", "milhas por hora"),
    ("km", 1.0 / 1.5, "milha", "milhas"),
    ("m²", 1.0 / 0.09, "pé²", "pés²"),
    ("m³", 1.0 / 0.027, "pé³", "pés³"),
    ("m", 1.0 / 0.3, "pé", "pés"),
    ("cm³", 1.0 / 16.0, "polegada³", "polegadas³"),
    ("cm", 1.0 / 2.5, "polegada", "polegadas"),
    ("kg", 2.0, "lb", "lb"),
    ("g", 1.0 / 500.0, "lb", "lb"),
    ("ml", 1.0 / 30.0, "onça", "onças"),
    ("litros", 0.25, "galão", "galões"),
    ("litro", 0.25, "galão", "galões"),
];

const IMPERIAL: &[UnitConversion] = &[
    ("sq ft", 0.09, "m²", "m²"),
    ("cubic feet", 0.027, "m³", "m³"),
    ("cubic foot", 0.027, "m³", "m³"),
    ("cubic inch", 16.0, "cm³", "cm³"),
    ("ft", 0.3, "m", "m"),
    ("feet", 0.3, "m", "m"),
    ("foot", 0.3, "m", "m"),
    ("inches", 2.5, "cm", "cm"),
    ("inch", 2.5, "cm", "cm"),
    ("miles", 1.5, "km", "km"),
    ("mile", 1.5, "km", "km"),
    ("mph", 1.5, "km/h", "km/h"),
    ("lb", 0.5, "kg", "kg"),
    ("oz", 30.0, "ml", "ml"),
    ("gallons", 4.0, "litre", "litres"),
    ("gallon", 4.0, "litre", "litres"),
    ("pints", 0.5, "litre", "litres"),
    ("pint", 0.5, "litre", "litres"),
];

/// The separators between numbers that share a unit, as in "6/18 m" and "5 to 100 ft".
const SEPARATORS: &[&str] = &["/", " × ", " a ", " e ", " ou ", " por ", " to ", " by ", " or ", " and "];

impl Words {
    pub(crate) fn convert_units(&self, text: &str) -> String {
        let (mut output, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            output.push_str(&rest[..start]);
            rest = &rest[start..];
            // Digits that follow a letter, such as the 6 of "2d6", do not start a measurement.
            let measurement =
                self.convert_leading_measurement(rest).filter(|_| !output.ends_with(char::is_alphanumeric));
            let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
            let (written, after) = measurement.unwrap_or_else(|| (rest[..digits].to_owned(), &rest[digits..]));
            output.push_str(&written);
            rest = after;
        }
        output + rest
    }

    /// Converts the measurement at the start of the text. Returns it with the rest of the text.
    fn convert_leading_measurement<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let (mut last, mut rest) = self.parse_leading_number(text)?;
        let mut earlier = Vec::new();
        while let Some((separator, (next, after))) = SEPARATORS
            .iter()
            .find_map(|separator| Some((*separator, self.parse_leading_number(rest.strip_prefix(separator)?)?)))
        {
            // No range starts with "1/", so this is a fraction.
            if separator == "/" && last == 1.0 {
                last /= next;
            } else {
                earlier.push((std::mem::replace(&mut last, next), separator));
            }
            rest = after;
        }
        let units = if self.language == Language::Portuguese { METRIC } else { IMPERIAL };
        let unit = rest.strip_prefix([' ', '\u{a0}', '-'])?;
        let ((_, factor, singular, plural), after) = units.iter().find_map(|candidate| {
            Some((candidate, unit.strip_prefix(candidate.0).filter(|after| !after.starts_with(char::is_alphanumeric))?))
        })?;
        let numbers: String =
            earlier.iter().map(|(value, separator)| self.rounded(value * factor) + separator).collect();
        // Portuguese uses the singular for a fraction too, as in "0,5 pé". English says "0.5 litres".
        let excess = last * factor - 1.0;
        let is_singular = if self.language == Language::Portuguese { excess } else { excess.abs() } < 0.01;
        let name = if is_singular && earlier.is_empty() { singular } else { plural };
        Some((format!("{numbers}{}\u{a0}{name}", self.rounded(last * factor)), after))
    }

    /// Parses the number at the start of the text, with this language's thousands and decimal separators. Returns it
    /// with the rest of the text.
    fn parse_leading_number<'a>(&self, text: &'a str) -> Option<(f64, &'a str)> {
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len());
        let written = text[..end].trim_end_matches(['.', ',']);
        let thousands = if self.language == Language::Portuguese { '.' } else { ',' };
        Some((written.replace(thousands, "").replace(',', ".").parse().ok()?, &text[written.len()..]))
    }

    /// Formats a value. The larger the value is, the fewer decimals it keeps.
    fn rounded(&self, value: f64) -> String {
        match value {
            ..1.0 => self.decimal(value),
            ..100.0 => self.decimal((value * 10.0).round() / 10.0),
            _ => self.grouped_number(value.round() as u32),
        }
    }
}

#[cfg(test)]
mod tests {
    use taverna_api::preferences::Units;
    use taverna_content::language::Localized;

    use super::*;

    #[test]
    fn a_text_follows_the_units_that_are_set() {
        let pt = Words::new(Language::Portuguese).with_units(Some(Units::Imperial));
        let en = Words::new(Language::English).with_units(Some(Units::Metric));
        for (metric, in_feet, imperial, in_metres) in [
            ("raio de 6 m.", "raio de 20 pés.", "a 20-ft radius", "a 6 m radius"),
            ("2d6 a 1,5 m", "2d6 a 5 pés", "2d6 within 5 ft.", "2d6 within 1.5 m."),
            ("6/18 m", "20/60 pés", "20/60 ft", "6/18 m"),
            ("de 1,5 a 6 m", "de 5 a 20 pés", "10 by 100 ft", "3 by 30 m"),
            ("1.500 m, ou 1,5 km", "5.000 pés, ou 1 milha", "1,000 ft, or 2 miles", "300 m, or 3 km"),
            ("250 kg e 500 g", "500 lb e 1 lb", "500 lb and 1/2 lb", "250 kg and 0.25 kg"),
            ("4 litros e 2 litros", "1 galão e 0,5 galão", "2 pints and 1 pint", "1 litre and 0.5 litres"),
            ("10 minutos, 3 mãos", "10 minutos, 3 mãos", "10 minutes, 3 footmen", "10 minutes, 3 footmen"),
        ] {
            let text = Localized { pt: metric.into(), en: imperial.into() };
            assert_eq!([&pt, &en].map(|words| words.text(&text).replace('\u{a0}', " ")), [in_feet, in_metres]);
            assert_eq!(Words::new(Language::Portuguese).text(&text), metric);
        }
        assert_eq!(pt.text(&Localized::same("Vara de 3 m")), "Vara de 3 m");
    }
}
