//! Checks that the measurements in the content's texts follow the units setting.

use serde_json::Value;
use taverna_api::preferences::Units;
use taverna_content::language::{Language, Localized};
use taverna_i18n::Words;
use taverna_rules::pack::BUILT_IN;

use crate::heroes::{PACK, entry_ref, print_hero, wizard};

fn texts(json: &Value) -> Vec<Localized> {
    match json {
        Value::Object(fields) if fields.contains_key("pt") => vec![serde_json::from_value(json.clone()).unwrap()],
        Value::Object(fields) => fields.values().flat_map(texts).collect(),
        Value::Array(values) => values.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_text_keeps_a_measure_of_the_other_system() {
    const METRIC: &str = "m m² m³ cm km kg g ml metro metros quilo quilos litro litros";
    const IMPERIAL: &str =
        "ft feet foot inch inches mile miles mph lb pound pounds gallon gallons pint pints oz ounces";
    let all: Vec<_> = BUILT_IN.iter().flat_map(|(_, json)| texts(&serde_json::from_str(json).unwrap())).collect();
    assert!(all.len() > 3000);
    for (language, units, wrong_units) in [
        (Language::Portuguese, Units::Imperial, METRIC),
        (Language::Portuguese, Units::Metric, "pés ft lb libras milha milhas polegadas"),
        (Language::English, Units::Metric, IMPERIAL),
        (Language::English, Units::Imperial, METRIC),
    ] {
        let words = Words::new(language).with_units(Some(units));
        let has_wrong_unit = |text: &String| {
            let parts: Vec<_> =
                text.split([' ', '\u{a0}', '-']).map(|it| it.trim_end_matches(['.', ',', ';', ':', ')'])).collect();
            let is_a_number = |part: &str| part.ends_with(|c: char| c.is_ascii_digit());
            parts.windows(2).any(|pair| is_a_number(pair[0]) && wrong_units.split(' ').any(|unit| unit == pair[1]))
        };
        assert_eq!(
            all.iter().map(|text| words.text(text)).filter(has_wrong_unit).collect::<Vec<_>>(),
            [""; 0],
            "{units:?}"
        );
    }
}

#[test]
fn a_fireball_has_one_radius_on_the_screen_and_on_paper() {
    for (units, radius) in [(Units::Metric, "6 m"), (Units::Imperial, "20 pés")] {
        let words = Words::new(Language::Portuguese).with_units(Some(units));
        let text = words.text(&PACK.get(&entry_ref("spell:fireball")).unwrap().text).replace('\u{a0}', " ");
        assert!(text.contains(&format!("{radius} de raio")), "{text}");
        print_hero(&format!("wizard-{units:?}"), &wizard(Language::Portuguese), &words).assert_has([text]);
    }
}
