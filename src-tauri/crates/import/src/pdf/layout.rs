//! Where each known form keeps what. Every form is read by the field names of the English sheet of 2014.

use strum::VariantArray;
use taverna_content::stats::Skill;

use super::form::{Field, Form};
use crate::names::{normalized_words, terms_in};

/// The fields of the eighteen rows of skills, from the top.
pub const SKILL_ROWS: [&str; 18] = [
    "Acrobatics",
    "Animal",
    "Arcana",
    "Athletics",
    "Deception",
    "History",
    "Insight",
    "Intimidation",
    "Investigation",
    "Medicine",
    "Nature",
    "Perception",
    "Performance",
    "Persuasion",
    "Religion",
    "SleightofHand",
    "Stealth",
    "Survival",
];
pub const SAVES: [&str; 6] =
    ["ST Strength", "ST Dexterity", "ST Constitution", "ST Intelligence", "ST Wisdom", "ST Charisma"];
pub const SAVE_BOXES: [usize; 6] = [11, 18, 19, 20, 21, 22];
pub const FIRST_SKILL_BOX: usize = 23;
const FIRST_SLOT_BOX: usize = 19;
/// A line for a spell is wider than this, in points, and the boxes for slots are narrower.
const SPELL_LINE_WIDTH: f32 = 120.0;

const PORTUGUESE_ORDER: [Skill; 18] = {
    use Skill::*;
    [
        Acrobatics,
        Arcana,
        Athletics,
        Performance,
        Deception,
        Stealth,
        History,
        Intimidation,
        Insight,
        Investigation,
        AnimalHandling,
        Medicine,
        Nature,
        Perception,
        Persuasion,
        SleightOfHand,
        Religion,
        Survival,
    ]
};

/// The text fields of the official Brazilian sheet have only numbers. These are their counterparts.
const BRAZILIAN_FIELDS: &str = "0 charactername 8 classlevel 9 background 10 playername 13 race 12 alignment 11 xp \
    27 str 30 dex 32 con 35 int 36 wis 38 cha 29 strmod 33 dexmod 31 conmod 34 intmod 39 wismod 37 chamod 25 ac \
    23 initiative 24 speed 28 profbonus 26 inspiration 42 hpmax 40 hpcurrent 41 hptemp 44 hdtotal 43 hd 54 passive \
    45 wpnname 46 wpnname2 47 wpnname3 48 wpn1atkbonus 49 wpn2atkbonus 50 wpn3atkbonus 51 wpn1damage 52 wpn2damage \
    53 wpn3damage 55 cp 57 sp 58 ep 59 gp 56 pp 1 personalitytraits 2 ideals 3 bonds 4 flaws 5 attacksspellcasting \
    6 equipment 7 proficiencieslang 14 featuresandtraits 15 feattraits 16 treasure 17 backstory 18 factionname \
    209 allies 84 charactername2 85 age 86 height 87 weight 90 eyes 89 skin 88 hair 19 spellcastingclass2 \
    20 spellcastingability2 21 spellsavedc2 22 spellatkbonus2 104 slotstotal19 105 slotstotal20 92 slotstotal21 \
    97 slotstotal22 106 slotstotal23 93 slotstotal24 95 slotstotal25 108 slotstotal26 107 slotstotal27";

/// Renames the fields of the official Brazilian sheet, and returns the skill that is printed on each row.
pub fn settle(form: &mut Form) -> Vec<Skill> {
    if ["Campo de Texto0", "Campo de Texto209", "Caixa de Seleção23"].iter().all(|it| form.field(it).is_some()) {
        form.rename(english_key);
        return PORTUGUESE_ORDER.to_vec();
    }
    // A translation keeps the names of the English fields, and prints its skills in an order of its own.
    if form.field("Check Box 23").is_none() || !normalized_words(&form.printed).iter().any(|it| it == "acrobacia") {
        return Skill::VARIANTS.to_vec();
    }
    let printed = terms_in::<Skill>(&form.printed);
    let is_the_list = |run: &&[Skill]| run[0] == Skill::Acrobatics && Skill::VARIANTS.iter().all(|it| run.contains(it));
    printed.windows(SKILL_ROWS.len()).find(is_the_list).unwrap_or(&PORTUGUESE_ORDER).to_vec()
}

fn english_key(key: &str) -> Option<String> {
    if let Some(number) = key.strip_prefix("caixadeselecao").and_then(|it| it.parse::<usize>().ok()) {
        let skill_box = (6..24).contains(&number).then(|| number - 6 + FIRST_SKILL_BOX);
        return Some(format!("checkbox{}", SAVE_BOXES.get(number).copied().or(skill_box)?));
    }
    let (number, pairs) = (key.strip_prefix("campodetexto")?, BRAZILIAN_FIELDS.split_whitespace().collect::<Vec<_>>());
    let row = || SAVES.iter().chain(&SKILL_ROWS).nth(number.parse::<usize>().ok()?.checked_sub(60)?);
    let name = pairs.chunks(2).find(|it| it[0] == number).map(|it| &it[1]).or_else(row)?;
    Some(name.to_lowercase().replace(' ', ""))
}

/// Returns the box for the total slots of a spell level.
pub fn slot_box(form: &Form, level: u8) -> Option<&Field> {
    let english = form.field(&format!("SlotsTotal {}", FIRST_SLOT_BOX + usize::from(level) - 1));
    english.or_else(|| form.field(&format!("SlotsTot{level}")))
}

/// Returns each spell with its level. The lines are not numbered in order, so a spell's level is that of the nearest
/// box for slots above it in its column.
pub fn spells(form: &Form) -> Vec<(u8, &str)> {
    let boxes: Vec<_> = (1..=9).filter_map(|level| Some((level, slot_box(form, level)?))).collect();
    let is_a_spell_line = |line: &&Field| {
        line.width > SPELL_LINE_WIDTH && boxes.iter().any(|(_, it)| it.page == line.page && it.bottom > line.bottom)
    };
    let level = |line: &Field| {
        let above = boxes.iter().filter(|(_, it)| {
            it.bottom > line.bottom && (line.left..line.left + line.width).contains(&(it.left + it.width))
        });
        above.min_by(|a, b| a.1.bottom.total_cmp(&b.1.bottom)).map_or(0, |(level, _)| *level)
    };
    let mut lines: Vec<_> = form.unread().filter(is_a_spell_line).collect();
    lines.sort_by(|a, b| level(a).cmp(&level(b)).then(b.bottom.total_cmp(&a.bottom)));
    lines.into_iter().map(|line| (level(line), line.read())).collect()
}
