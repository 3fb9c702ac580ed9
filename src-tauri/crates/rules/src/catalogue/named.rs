//! "O que eu rolo?" for one hero: the weapons, spells and powers that a phrase names, and the saves that are due.

use taverna_api::{
    action::{Action, Payment, Slot, Test, Usage},
    catalogue::Suggestion,
    content::Named,
    figure::Figure,
    sheet::{AttackId, DeedView, Life, PowerView, Sheet, SpellView, WeaponAttack},
    stats::Place,
    text::Localized,
    typed::{is_of_a_word, plain},
};

use super::{tests, weapon_attacks};
use crate::{Hero, Pack, derive};

const MOST_SUGGESTED: usize = 3;
/// A longer phrase is read only this far, in characters.
const LONGEST_PHRASE: usize = 300;

// Each of these is the beginning of a word, without accents.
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
/// Alone, none of these means the spell or the power whose name it heads.
const COMMON_WORDS: &[&str] =
    &["ataque", "attack", "arma", "weapon", "magia", "magic", "spell", "mao", "hand", "golpe"];
const SMALL_WORDS: &[&str] = &["das", "dos", "com", "para", "contra", "the", "and", "from", "with"];

/// How surely a phrase means something of the hero's, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// It has the whole of a name of several words.
    LongName,
    Name,
    /// It has the word that heads a name, as "espada" does "Espada longa".
    PartOfName,
    Kind,
}

/// Up to three answers, the best first. `ids` are the tests that suit the phrase for any hero, as [`tests`] takes them.
pub fn suggest(pack: &Pack, hero: &Hero, phrase: &str, ids: &[&str]) -> Vec<Suggestion> {
    let (sheet, phrase) = (derive(pack, hero), Phrase::new(phrase));
    let is_an_attack = ids.first().is_none_or(|id| *id == "attack");
    let is_defending = ids.iter().any(|id| id.starts_with("save.")) && phrase.is_defending();

    let weapons = weapon_attacks(pack, hero).into_iter().filter_map(|it| Some((phrase.weapon(&it, ids)?, weapon(it))));
    let spells = sheet.magic.spells.iter().filter_map(|it| Some((phrase.spell(it, ids)?, spell(it))));
    let powers = sheet.powers.iter().filter_map(|it| Some((phrase.names_to_use(&it.name)?, power(it))));
    let mut own: Vec<_> = weapons.chain(spells).chain(powers).collect();
    own.sort_by_key(|(how, _)| *how);
    let best = own.first().map(|(how, _)| *how);
    // A power may be named together with the weapon that it is used with.
    own.retain(|(how, it)| Some(*how) == best || (*how == Match::Name && is_a_weapon_in_hand(it)));
    // "Escudo" and "luz" are plain words too, so a short name gives way to a test that the phrase suggests.
    let leads = !is_defending && (best == Some(Match::LongName) || is_an_attack || phrase.is_a_use());
    own.retain(|(how, it)| leads || *how <= Match::Name || it.deed.as_ref().is_some_and(|it| it.heals.is_some()));

    let mut others = tests(pack, hero, ids);
    // A spell that harms, named in full, needs no test beside it.
    let harms =
        |it: &Suggestion| it.id.starts_with("spell.") && it.deed.as_ref().is_some_and(|it| !it.damage.is_empty());
    let is_settled = leads && own.iter().any(|(how, it)| *how == Match::LongName && harms(it));
    others.retain(|it| !is_settled && (it.id != "attack" || !own.iter().any(|(_, it)| is_a_weapon_in_hand(it))));
    let own = own.into_iter().map(|(_, suggestion)| suggestion).collect();
    let mut all = if leads { [own, others] } else { [others, own] }.concat();
    for (is_meant, save) in saves(&sheet, &phrase, ids) {
        all.truncate(MOST_SUGGESTED - 1);
        all.insert(if is_meant { 0 } else { all.len() }, save);
    }
    all.truncate(MOST_SUGGESTED);
    all
}

fn is_a_weapon_in_hand(suggestion: &Suggestion) -> bool {
    matches!(suggestion.action, Action::Roll { test: Test::Attack(_), .. })
}

/// A save that is due is always among the answers. Each comes with whether the phrase is about it.
fn saves(sheet: &Sheet, phrase: &Phrase, ids: &[&str]) -> Vec<(bool, Suggestion)> {
    let mut saves = Vec::new();
    if let Some(focus) = sheet.magic.concentration.as_ref().filter(|it| !it.saves_due.is_empty()) {
        let is_meant = phrase.has(CONCENTRATING) || phrase.names(&focus.on.name).is_some() || ids.contains(&"save.con");
        saves.push((is_meant, roll("concentration", Test::Concentration, Some(&focus.on), &focus.save)));
    }
    let is_dying = matches!(sheet.hit_points.life, Life::Dying { .. });
    if is_dying || phrase.names_a_death_save() {
        saves.push((true, roll("death-save", Test::DeathSave, None, &sheet.hit_points.death_save)));
    }
    saves
}

fn roll(id: &str, test: Test, with: Option<&Named>, bonus: &Figure) -> Suggestion {
    let action = Action::Roll { test, edge: None };
    Suggestion { id: id.to_owned(), with: with.cloned(), bonus: bonus.clone(), deed: None, action }
}

fn weapon(WeaponAttack { attack, is_equipped, .. }: WeaponAttack) -> Suggestion {
    let id = format!("attack.{}", attack.weapon.as_ref().map_or("unarmed", |it| &it.id.id));
    let suggestion = roll(&id, Test::Attack(attack.id), attack.weapon.as_ref(), &attack.hit);
    match attack.id {
        AttackId::Weapon(item) if !is_equipped => {
            Suggestion { action: Action::MoveItem { item, to: Place::Equipped }, ..suggestion }
        }
        _ => suggestion,
    }
}

fn spell(view: &SpellView) -> Suggestion {
    let paying = if view.ways.free { Payment::Free } else { Payment::Slot(Slot::Level(view.level)) };
    let action =
        Action::Cast { spell: view.entry.id.clone(), class: view.class.clone(), paying, with: Usage::default() };
    deed(format!("spell.{}", view.entry.id.id), view.entry.clone(), view.deed.clone(), action)
}

fn power(view: &PowerView) -> Suggestion {
    let action = Action::UsePower { power: view.id.clone(), with: Usage::default() };
    let named = Named { name: view.name.clone(), ..view.source.clone() };
    deed(format!("power.{}", view.id.entry.id), named, view.deed.clone(), action)
}

fn deed(id: String, named: Named, deed: Option<Box<DeedView>>, action: Action) -> Suggestion {
    let bonus = deed.as_ref().and_then(|it| it.attack.clone()).unwrap_or_default();
    Suggestion { id, with: Some(named), bonus, deed, action }
}

/// The words of a phrase, without case, accents or a plural's last letter.
struct Phrase(Vec<String>);

impl Phrase {
    fn new(text: &str) -> Self {
        let text = plain(&text.chars().take(LONGEST_PHRASE).collect::<String>());
        let words = text.split(|c| !is_of_a_word(c)).filter(|word| word.len() > 2 && !SMALL_WORDS.contains(word));
        Self(words.map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect())
    }

    fn has(&self, beginnings: &[&str]) -> bool {
        self.0.iter().any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
    }

    fn is_a_use(&self) -> bool {
        self.has(CASTING) || self.has(USING)
    }

    fn is_defending(&self) -> bool {
        self.has(DEFENDING) || self.0.iter().any(|word| word == "mim")
    }

    /// The two words stand side by side, as they do not in "resistir ao dedo da morte".
    fn names_a_death_save(&self) -> bool {
        let is_one = |words: &[String]| [DYING, SAVING].iter().all(|kind| Self(words.to_vec()).has(kind));
        is_one(&self.0[..self.0.len().min(1)]) || self.0.windows(2).any(is_one)
    }

    /// In either language. The first of a name's several words may be conjugated, as in "recupero o fôlego".
    fn names(&self, name: &Localized) -> Option<Match> {
        let in_one = |name: &str, is_headed_by_its_last: bool| {
            let Self(words) = Self::new(name);
            let (first, rest) = words.split_first()?;
            let has = |word: &String| self.0.contains(word);
            let head = rest.last().filter(|_| is_headed_by_its_last).unwrap_or(first);
            if rest.is_empty() {
                has(first).then_some(Match::Name)
            } else if self.0.iter().any(|word| stem(word) == stem(first)) && rest.iter().all(has) {
                Some(Match::LongName)
            } else {
                (has(head) && !COMMON_WORDS.contains(&head.as_str())).then_some(Match::PartOfName)
            }
        };
        [in_one(&name.pt, false), in_one(&name.en, true)].into_iter().flatten().min()
    }

    /// Part of a spell's or a power's name counts only where the phrase says that something is cast or used.
    fn names_to_use(&self, name: &Localized) -> Option<Match> {
        self.names(name).filter(|how| *how != Match::PartOfName || self.is_a_use())
    }

    fn weapon(&self, WeaponAttack { attack, .. }: &WeaponAttack, ids: &[&str]) -> Option<Match> {
        if matches!(attack.id, AttackId::OffHand(_)) {
            return None;
        }
        let Some(weapon) = &attack.weapon else { return self.has(BRAWLING).then_some(Match::Kind) };
        // English writes "longsword" and "shortbow" as one word.
        let name = plain(&weapon.name.en);
        let ends_its_name = self.0.iter().any(|word| name.ends_with(word.as_str())).then_some(Match::PartOfName);
        let is_its_kind = match (attack.range, attack.reach) {
            (Some(_), None) => self.has(SHOOTING),
            (Some(_), Some(_)) => self.has(THROWING),
            (None, _) => false,
        };
        let by_kind = (is_its_kind && !self.has(CASTING) && ids.contains(&"attack")).then_some(Match::Kind);
        self.names(&weapon.name).or(ends_its_name).or(by_kind)
    }

    fn spell(&self, view: &SpellView, ids: &[&str]) -> Option<Match> {
        let deed = view.deed.as_ref();
        let harms = view.level == 0 && deed.is_some_and(|deed| !deed.damage.is_empty());
        let is_its_kind = (harms && self.has(CASTING) && ids.contains(&"attack"))
            || (deed.is_some_and(|deed| deed.heals.is_some()) && self.has(HEALING));
        self.names_to_use(&view.entry.name).or(is_its_kind.then_some(Match::Kind))
    }
}

/// The word without the ending of a Portuguese verb.
fn stem(word: &str) -> &str {
    let endings = ["ando", "ar", "er", "ir", "a", "e", "o"];
    endings.iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.len() > 2).unwrap_or(word)
}
