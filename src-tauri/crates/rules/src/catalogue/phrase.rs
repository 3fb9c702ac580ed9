//! Answers "O que eu rolo?" (what do I roll?) for one hero, with the weapons, spells and powers that a phrase names and
//! the saves that are due.

use taverna_api::{
    action::{Action, Payment, Slot, Test, UsageOptions},
    catalogue::Suggestion,
    figure::Figure,
    sheet::{ActivityView, AttackId, LifeState, PowerView, Sheet, SpellView, WeaponAttack},
};
use taverna_content::{NamedEntry, language::Localized, stats::Place};
use taverna_text::{is_word_char, normalize_text};

use super::{test_suggestions, weapon_attacks};
use crate::{Hero, Pack, derive};

const MAX_SUGGESTIONS: usize = 3;
/// Only this many characters of a phrase are read.
const MAX_PHRASE_LENGTH: usize = 300;

// Each string in these lists is the beginning of a word, without accents.
const CASTING: &[&str] = &["conjur", "magia", "truque", "feitic", "cast", "spell", "cantrip"];
const USING: &[&str] = &["uso", "usar", "use", "using", "ativ", "lanco", "lancar"];
const SHOOTING: &[&str] = &["atir", "dispar", "flech", "virote", "tiro", "shoot", "shot", "arrow"];
const THROWING: &[&str] = &["arremess", "throw", "hurl"];
const BRAWLING: &[&str] = &["soco", "socar", "murro", "chut", "cabecada", "desarmad", "punch", "kick", "unarmed"];
const DYING: &[&str] = &["morte", "morrend", "morrer", "agoniz", "death", "dying"];
const SAVING: &[&str] = &["test", "salva", "resist", "sav", "morrend", "dying"];
const CONCENTRATING: &[&str] = &["concentr"];
const DEFENDING: &[&str] = &["teste", "salva", "resist", "desvi", "esquiv", "save", "saving", "dodg"];
const HEALING: &[&str] = &["curo", "cura", "heal"];
/// None of these words is enough on its own to match a spell or a power whose name it heads.
const COMMON_WORDS: &[&str] =
    &["ataque", "attack", "arma", "weapon", "magia", "magic", "spell", "mao", "hand", "golpe"];
const STOP_WORDS: &[&str] = &["das", "dos", "com", "para", "contra", "the", "and", "from", "with"];

/// How strongly a phrase matches a weapon, a spell or a power. The derived order ranks the matches, so the variants
/// must stay in order from the strongest to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchStrength {
    /// The phrase contains the whole of a name of several words.
    LongName,
    /// The phrase contains a name of one word.
    Name,
    /// The phrase contains the head word of a name, such as "espada" for "Espada longa".
    PartOfName,
    /// The phrase describes the kind of action, such as shooting or healing, without a name.
    Kind,
}

/// Returns up to three suggestions, the best first. `ids` are the tests that suit the phrase for any hero, in the form
/// that [`test_suggestions`] takes.
pub fn suggest(pack: &Pack, hero: &Hero, phrase: &str, ids: &[&str]) -> Vec<Suggestion> {
    let pack = pack.of_hero(hero);
    let (sheet, phrase) = (derive(pack, hero), Phrase::new(phrase));
    let is_an_attack = ids.first().is_none_or(|id| *id == "attack");
    let is_defending = ids.iter().any(|id| id.starts_with("save.")) && phrase.is_defending();

    let weapons = weapon_attacks(pack, hero)
        .into_iter()
        .filter_map(|it| Some((phrase.match_weapon(&it, ids)?, weapon_suggestion(it))));
    let spells = sheet.magic.spells.iter().filter_map(|it| Some((phrase.match_spell(it, ids)?, spell_suggestion(it))));
    let powers = sheet
        .powers
        .iter()
        .filter(|it| !it.is_standard())
        .filter_map(|it| Some((phrase.match_spell_or_power_name(&it.name)?, power_suggestion(it))));
    let mut matches: Vec<_> = weapons.chain(spells).chain(powers).collect();
    matches.sort_by_key(|(strength, _)| *strength);
    let best = matches.first().map(|(strength, _)| *strength);
    // A power may be named together with the weapon that it is used with.
    matches.retain(|(strength, it)| {
        Some(*strength) == best || (*strength == MatchStrength::Name && is_a_weapon_in_hand(it))
    });
    // "Escudo" and "luz" are ordinary words too, so a short name ranks below a test that the phrase suggests.
    let matches_go_first =
        !is_defending && (best == Some(MatchStrength::LongName) || is_an_attack || phrase.mentions_casting_or_using());
    matches.retain(|(strength, it)| {
        matches_go_first || *strength <= MatchStrength::Name || it.deed.as_ref().is_some_and(|it| it.heals.is_some())
    });

    let mut general_tests = test_suggestions(pack, hero, ids);
    // A damaging spell that is named in full needs no test beside it.
    let deals_damage =
        |it: &Suggestion| it.id.starts_with("spell.") && it.deed.as_ref().is_some_and(|it| !it.damage.is_empty());
    let needs_no_test = matches_go_first
        && matches.iter().any(|(strength, it)| *strength == MatchStrength::LongName && deals_damage(it));
    general_tests
        .retain(|it| !needs_no_test && (it.id != "attack" || !matches.iter().any(|(_, it)| is_a_weapon_in_hand(it))));
    let matches = matches.into_iter().map(|(_, suggestion)| suggestion).collect();
    let mut suggestions = if matches_go_first { [matches, general_tests] } else { [general_tests, matches] }.concat();
    for (is_meant, save) in due_saves(&sheet, &phrase, ids) {
        suggestions.truncate(MAX_SUGGESTIONS - 1);
        suggestions.insert(if is_meant { 0 } else { suggestions.len() }, save);
    }
    suggestions.truncate(MAX_SUGGESTIONS);
    suggestions
}

fn is_a_weapon_in_hand(suggestion: &Suggestion) -> bool {
    matches!(suggestion.action, Action::Roll { test: Test::Attack(_), .. })
}

/// Returns the saves that are always suggested because they are due, each with whether the phrase is about it.
fn due_saves(sheet: &Sheet, phrase: &Phrase, ids: &[&str]) -> Vec<(bool, Suggestion)> {
    let mut saves = Vec::new();
    if let Some(concentration) = sheet.magic.concentration.as_ref().filter(|it| !it.saves_due.is_empty()) {
        let is_meant = phrase.has(CONCENTRATING)
            || phrase.match_name(&concentration.on.name).is_some()
            || ids.contains(&"save.con");
        saves.push((
            is_meant,
            roll_suggestion("concentration", Test::Concentration, Some(&concentration.on), &concentration.save),
        ));
    }
    let is_dying = matches!(sheet.hit_points.life, LifeState::Dying { .. });
    if is_dying || phrase.names_a_death_save() {
        saves.push((true, roll_suggestion("death-save", Test::DeathSave, None, &sheet.hit_points.death_save)));
    }
    saves
}

fn roll_suggestion(id: &str, test: Test, with: Option<&NamedEntry>, bonus: &Figure) -> Suggestion {
    let action = Action::Roll { test, edge: None };
    Suggestion { id: id.to_owned(), with: with.cloned(), bonus: bonus.clone(), deed: None, action }
}

fn weapon_suggestion(WeaponAttack { attack, is_equipped, .. }: WeaponAttack) -> Suggestion {
    let id = format!("attack.{}", attack.weapon.as_ref().map_or("unarmed", |it| &it.id.id));
    let suggestion = roll_suggestion(&id, Test::Attack(attack.id), attack.weapon.as_ref(), &attack.hit);
    match attack.id {
        AttackId::Weapon(item) if !is_equipped => {
            Suggestion { action: Action::MoveItem { item, to: Place::Equipped }, ..suggestion }
        }
        _ => suggestion,
    }
}

fn spell_suggestion(view: &SpellView) -> Suggestion {
    let paying = if view.ways.free { Payment::Free } else { Payment::Slot(Slot::Level(view.level)) };
    let action =
        Action::Cast { spell: view.entry.id.clone(), class: view.class.clone(), paying, with: UsageOptions::default() };
    activity_suggestion(format!("spell.{}", view.entry.id.id), view.entry.clone(), view.deed.clone(), action)
}

fn power_suggestion(view: &PowerView) -> Suggestion {
    let action = Action::UsePower { power: view.id.clone(), with: UsageOptions::default() };
    let named = NamedEntry { name: view.name.clone(), ..view.source.clone() };
    activity_suggestion(format!("power.{}", view.id.entry.id), named, view.deed.clone(), action)
}

fn activity_suggestion(
    id: String,
    named: NamedEntry,
    activity: Option<Box<ActivityView>>,
    action: Action,
) -> Suggestion {
    let bonus = activity.as_ref().and_then(|it| it.attack.clone()).unwrap_or_default();
    Suggestion { id, with: Some(named), bonus, deed: activity, action }
}

/// The words of a phrase, without case, accents or a plural's last letter.
struct Phrase(Vec<String>);

impl Phrase {
    fn new(text: &str) -> Self {
        let text = normalize_text(&text.chars().take(MAX_PHRASE_LENGTH).collect::<String>());
        let words = text.split(|c| !is_word_char(c)).filter(|word| word.len() > 2 && !STOP_WORDS.contains(word));
        Self(words.map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect())
    }

    fn has(&self, beginnings: &[&str]) -> bool {
        self.0.iter().any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
    }

    fn mentions_casting_or_using(&self) -> bool {
        self.has(CASTING) || self.has(USING)
    }

    fn is_defending(&self) -> bool {
        self.has(DEFENDING) || self.0.iter().any(|word| word == "mim")
    }

    /// The word for death and the word for a save must be next to each other, so "resistir ao dedo da morte" does not
    /// match.
    fn names_a_death_save(&self) -> bool {
        let is_death_save = |words: &[String]| [DYING, SAVING].iter().all(|kind| Self(words.to_vec()).has(kind));
        is_death_save(&self.0[..self.0.len().min(1)]) || self.0.windows(2).any(is_death_save)
    }

    /// Matches a name in either language. The first word of a longer name may be conjugated, as in "recupero o fôlego".
    fn match_name(&self, name: &Localized) -> Option<MatchStrength> {
        let match_in_language = |name: &str, head_is_last_word: bool| {
            let Self(words) = Self::new(name);
            let (first, rest) = words.split_first()?;
            let has = |word: &String| self.0.contains(word);
            let head = rest.last().filter(|_| head_is_last_word).unwrap_or(first);
            if rest.is_empty() {
                has(first).then_some(MatchStrength::Name)
            } else if self.0.iter().any(|word| stem(word) == stem(first)) && rest.iter().all(has) {
                Some(MatchStrength::LongName)
            } else {
                (has(head) && !COMMON_WORDS.contains(&head.as_str())).then_some(MatchStrength::PartOfName)
            }
        };
        [match_in_language(&name.pt, false), match_in_language(&name.en, true)].into_iter().flatten().min()
    }

    /// Part of a spell's or a power's name counts only where the phrase says that something is cast or used.
    fn match_spell_or_power_name(&self, name: &Localized) -> Option<MatchStrength> {
        self.match_name(name)
            .filter(|strength| *strength != MatchStrength::PartOfName || self.mentions_casting_or_using())
    }

    fn match_weapon(&self, WeaponAttack { attack, .. }: &WeaponAttack, ids: &[&str]) -> Option<MatchStrength> {
        if matches!(attack.id, AttackId::OffHand(_)) {
            return None;
        }
        let Some(weapon) = &attack.weapon else { return self.has(BRAWLING).then_some(MatchStrength::Kind) };
        // English writes "longsword" and "shortbow" as one word.
        let name = normalize_text(&weapon.name.en);
        let ends_its_name =
            self.0.iter().any(|word| name.ends_with(word.as_str())).then_some(MatchStrength::PartOfName);
        let matches_kind = match (attack.range, attack.reach) {
            (Some(_), None) => self.has(SHOOTING),
            (Some(_), Some(_)) => self.has(THROWING),
            (None, _) => false,
        };
        let by_kind = (matches_kind && !self.has(CASTING) && ids.contains(&"attack")).then_some(MatchStrength::Kind);
        self.match_name(&weapon.name).or(ends_its_name).or(by_kind)
    }

    fn match_spell(&self, view: &SpellView, ids: &[&str]) -> Option<MatchStrength> {
        let activity = view.deed.as_ref();
        let deals_damage = view.level == 0 && activity.is_some_and(|activity| !activity.damage.is_empty());
        let matches_kind = (deals_damage && self.has(CASTING) && ids.contains(&"attack"))
            || (activity.is_some_and(|activity| activity.heals.is_some()) && self.has(HEALING));
        self.match_spell_or_power_name(&view.entry.name).or(matches_kind.then_some(MatchStrength::Kind))
    }
}

/// Returns the word without its Portuguese verb ending.
fn stem(word: &str) -> &str {
    let endings = ["ando", "ar", "er", "ir", "a", "e", "o"];
    endings.iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.len() > 2).unwrap_or(word)
}
