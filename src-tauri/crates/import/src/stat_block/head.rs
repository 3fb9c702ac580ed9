//! Reads the top of a stat block, from its name to its challenge rating.

use std::{collections::BTreeMap, fmt::Display};

use lazy_regex::{regex, regex_captures, regex_is_match};
use strum::VariantArray;
use taverna_api::{action::MAX_AMOUNT, forge::MAX_TEXT};
use taverna_content::{CreatureFacts, Target, Trait, language::Localized, stats::Ability};
use taverna_rules::modifier_of;
use taverna_text::normalize_text;

use super::{Defence, section, split_name};
use crate::{
    measures::{first_number, named_distances},
    names::{self, NameIndex, terms_in},
    pages,
};

#[derive(Clone, Copy, PartialEq)]
enum Label {
    ArmorClass,
    HitPoints,
    Speed,
    Scores,
    Saves,
    Skills,
    Defences,
    Senses,
    Languages,
    Challenge,
    Initiative,
    Proficiency,
    Other,
}

/// A line's label is the first of these that it starts with, ignoring case and accents.
const LABELS: [(Label, &str); 13] = [
    (Label::ArmorClass, "armor class;armour class;classe de armadura;ac;ca"),
    (Label::HitPoints, "hit points;pontos de vida;hp;pv;pvs"),
    (Label::Speed, "speed;deslocamento;velocidade"),
    (Label::Scores, "str;for;forca;strength;mod"),
    (Label::Saves, "saving throws;saves;testes de resistencia;teste de resistencia;salvaguardas;jogadas de protecao"),
    (Label::Skills, "skills;pericias"),
    (
        Label::Defences,
        "damage resistances;damage resistance;damage immunities;damage vulnerabilities;condition immunities;resistances;\
         immunities;vulnerabilities;resistencia a dano;resistencias a dano;resistencia a danos;resistencias;imunidade a dano;\
         imunidade a danos;imunidade a condicao;imunidade a condicoes;imunidades;imunidade;vulnerabilidades;vulnerabilidade",
    ),
    (Label::Senses, "senses;sentidos"),
    (Label::Languages, "languages;idiomas;linguas"),
    (Label::Challenge, "challenge rating;challenge;nivel de desafio;desafio;cr;nd"),
    (Label::Initiative, "initiative;iniciativa"),
    (Label::Proficiency, "proficiency bonus;bonus de proficiencia"),
    (Label::Other, "gear;equipamento;equipamentos;habitat;treasure;tesouro"),
];

pub struct Head<'t> {
    pub name: &'t str,
    /// The number of lines.
    pub len: usize,
    pub traits: Vec<Trait>,
    pub notes: String,
}

/// Returns `None` unless the lines have a name, an Armor Class, hit points and six scores.
pub fn read<'t>(names: &NameIndex, lines: &[&'t str], facts: &mut CreatureFacts) -> Option<Head<'t>> {
    let start = lines.iter().position(|line| split_label(line).is_some_and(|it| it.0 == Label::ArmorClass))?;
    let mut head = Head { name: lines[..start].first()?, len: start, traits: Vec::new(), notes: String::new() };
    lines[1..start].iter().for_each(|line| read_kind(line, facts, &mut head.notes));
    let mut rows: Vec<(Label, &str, String)> = Vec::new();
    for &line in &lines[start..] {
        let is_past_challenge = rows.iter().any(|it| it.0 == Label::Challenge);
        let is_last_complete = rows.last().is_some_and(|it| !it.2.is_empty());
        match (split_label(line), rows.last_mut()) {
            (Some((Label::Scores, ..)) | None, Some((Label::Scores, _, text)))
                if split_name(line).is_none() && section(line).is_none() =>
            {
                text.extend([" ", line])
            }
            (Some(row), _)
                if !is_past_challenge
                    || matches!(row.0, Label::Proficiency | Label::Other)
                    || split_name(line).is_none() =>
            {
                rows.push((row.0, row.1, row.2.to_owned()));
            }
            _ if is_past_challenge && is_last_complete
                || section(line).is_some()
                || split_name(line).is_some_and(|it| !it.1.is_empty()) =>
            {
                break;
            }
            (_, Some((.., text))) => text.extend([" ", line]),
            (_, None) => {}
        }
        head.len += 1;
    }
    let text = |label| rows.iter().find(|it| it.0 == label).map(|it| it.2.trim());
    facts.ac = first_number(text(Label::ArmorClass)?)?.clamp(0, 99);
    facts.hit_points = first_number(text(Label::HitPoints)?)?.clamp(1, MAX_AMOUNT);
    facts.hit_dice = regex_captures!(r"\d+d\d+", text(Label::HitPoints)?).and_then(|it| it.parse().ok());
    read_scores(text(Label::Scores)?, facts)?;
    let beside_ac = regex_captures!(r"(?i)in[a-z]+ativ[ea]:?(.*)", text(Label::ArmorClass)?).map(|it| it.1);
    let initiative = text(Label::Initiative).or(beside_ac).and_then(first_number).map(|it| it.clamp(-99, 99));
    facts.initiative = initiative.filter(|it| *it != modifier_of(facts.scores[Ability::Dex]));
    for (label, written, text) in &rows {
        match label {
            Label::Speed | Label::Senses => add_distances(facts, text, *label == Label::Speed),
            Label::Saves => facts.saves.extend(read_bonuses::<Ability>(text)),
            Label::Skills => facts.skills = read_bonuses(text),
            Label::Languages => {
                facts.languages = Localized::same(pages::truncate(text.trim_matches([' ', '-']), MAX_TEXT))
            }
            Label::Challenge => {
                let text = text.replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8");
                facts.challenge =
                    regex_captures!(r"^\s*(\d+(?:/\d)?)", &text).and_then(|it| it.1.parse().ok()).unwrap_or_default();
            }
            Label::Defences => {
                head.traits.extend(Defence::named(written).into_iter().flat_map(|it| it.traits(names, text)))
            }
            _ => {}
        }
        // An exception such as "that aren't silvered" has no trait, so its line is kept as text too.
        let has_exception = *label == Label::Defences && regex_is_match!(r"(?i)silver|adamant|prata|pratead|\(", text);
        head.notes.extend((*label == Label::Other || has_exception).then(|| format!("\n{written} {text}")));
    }
    Some(head)
}

/// Returns the label, the words in which it is written, and the rest of the line.
fn split_label(line: &str) -> Option<(Label, &str, &str)> {
    let ends =
        line.match_indices([' ', ':', '.']).map(|(at, _)| at).take(4).chain((line.len() < 40).then_some(line.len()));
    ends.collect::<Vec<_>>().into_iter().rev().find_map(|end| {
        let written = normalize_text(&line[..end]);
        let (label, _) = LABELS.iter().find(|(_, names)| names.split(';').any(|it| it == written))?;
        Some((*label, &line[..end], line[end..].trim_start_matches([' ', ':', '.'])))
    })
}

/// Reads a line such as "Large dragon, chaotic evil" or "Enxame Médio de bestas Miúdas, sem tendência".
fn read_kind(line: &str, facts: &mut CreatureFacts, notes: &mut String) {
    match (terms_in(line).first(), terms_in(line).first()) {
        (Some(&size), Some(&kind)) => {
            (facts.size, facts.kind, facts.swarm) = (size, kind, regex_is_match!(r"(?i)swarm|enxame", line));
            let alignment = line.rsplit_once(',').filter(|(_, it)| !regex_is_match!(r"(?i)any|qualquer", it));
            facts.alignment = alignment.and_then(|(_, it)| names::alignment(it));
        }
        _ => notes.extend(["\n", line]),
    }
}

/// The scores are the six numbers without a sign. In the layout of 2024, the second signed number after each is its save.
fn read_scores(text: &str, facts: &mut CreatureFacts) -> Option<()> {
    let mut rows = Vec::<Vec<i32>>::new();
    for number in regex!(r"[(+-]\s?[+-]?\s?\d+|\d+").find_iter(text).map(|it| it.as_str()) {
        match (number.parse::<u8>(), rows.last_mut()) {
            (Ok(score @ 1..), _) if !number.starts_with('+') => rows.push(vec![score.min(30).into()]),
            (_, row) => row?.push(first_number(number)?),
        }
    }
    for (&ability, row) in Ability::VARIANTS.iter().zip(rows.get(..6)?) {
        facts.scores[ability] = row[0];
        facts
            .saves
            .extend(row.get(2).filter(|it| **it != modifier_of(row[0])).map(|it| (ability, (*it).clamp(-99, 99))));
    }
    Some(())
}

/// Reads a list such as "Dex +5, Wis +2" or "Percepção +4".
pub fn read_bonuses<T: VariantArray + Display + Copy + Ord>(text: &str) -> BTreeMap<T, i32> {
    let bonus = |part: &str| Some((*terms_in(part).first()?, first_number(part)?.clamp(-99, 99)));
    regex!(r"[^\d]+\d+").find_iter(text).filter_map(|it| bonus(it.as_str())).collect()
}

pub fn add_distances(facts: &mut CreatureFacts, text: &str, is_speed: bool) {
    facts.hovers |= regex_is_match!(r"(?i)hover|planar|pairar|flutua", text);
    // A speed that is listed again is for another form, so the first one counts.
    for (target, feet) in named_distances(text).into_iter().rev() {
        match target {
            Target::Move(movement) => drop(facts.moves.insert(movement, feet)),
            Target::Sense(sense) => drop(facts.senses.insert(sense, feet)),
            _ if is_speed => facts.speed = feet,
            _ => {}
        }
    }
}
