//! A dnd-companion backup. It may hold a password and a token, so every key that is read is named here: nothing walks
//! `form`, and the dumps of the browser's storage are never opened.

mod gear;
mod journal;
mod levels;
mod spells;
mod training;

use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MOST_KEPT},
    content::Target,
    files::FileFault,
    persona::Facet,
    report::{Omission, Remark, SourceApp},
    stats::{Ability, Size},
    units::Coins,
};
use taverna_locales::t;
use taverna_rules::Pack;

use crate::{
    dossier::{Defence, Dossier, MOST_COINS, MOST_XP, Play, Race, Thing},
    json::Node,
    lacks, names,
    notes::Notes,
};

/// In the order of [`Ability`].
const ABILITIES: [&str; 6] = ["for", "des", "con", "int", "sab", "car"];

/// Of a full backup, of a cloud save, or on its own.
pub fn snapshot(file: Node) -> Option<Node> {
    let is_one = |it: &Node| it.at("form").is_object() && !it.first(&["form.pclasse", "form.attr-for"]).is_blank();
    let is_a_backup = file.at("kind").text() == "dnd-companion-full-backup";
    [file.at("snapshot"), file.at("data"), file].into_iter().find(is_one).or(is_a_backup.then(|| file.at("snapshot")))
}

pub fn read(pack: &Pack, snapshot: Node, notes: &mut Notes) -> Result<Dossier, FileFault> {
    let form = snapshot.at("form");
    let typed = |key| Some(form.at(key).line()).filter(|it| !it.is_empty()).map(Thing::named);
    let class = typed("pclasse").ok_or(lacks("snapshot.form.pclasse"))?;
    notes.report.app = SourceApp::DndCompanion;

    let mut dossier = Dossier { name: form.at("pname").line(), background: typed("pback"), ..Dossier::default() };
    dossier.race = typed("praca").map(|thing| Race { thing, size: Size::Medium, increases: Vec::new() });
    dossier.xp = notes.number(form.at("pxp"), &t!(notes.words, "report-experience"), 0, 0..=MOST_XP).unsigned_abs();
    let coins = t!(notes.words, "report-coins");
    let [gp, sp, cp] =
        ["gold", "silver", "copper"].map(|key| notes.number(form.at(key), &coins, 0, 0..=MOST_COINS).unsigned_abs());
    dossier.coins = Coins { gp, sp, cp, ..Coins::default() };
    dossier.persona.alignment = names::alignment(&form.at("palign").line());
    let facets = Facet::VARIANTS.iter().zip(["p-tracos", "p-ideais", "p-vinculos", "p-falhas"]);
    dossier.persona.personality = facets.map(|(facet, key)| (*facet, form.at(key).text().to_owned())).collect();

    scores(snapshot, &mut dossier, notes);
    training::read(snapshot.at("state"), &mut dossier, notes);
    dossier.gear = gear::read(snapshot.at("state"), notes);
    dossier.spells = spells::read(snapshot.at("state.spells"), notes);
    dossier.journal = journal::read(snapshot, notes);
    dossier.play = play(snapshot, notes);
    levels::read(pack, snapshot, class, &mut dossier, notes);

    let stated = &mut dossier.stated;
    stated.figures.extend(form.at("hp-max").int().filter(|max| *max > 0).map(|max| (Target::HitPoints, max)));
    (stated.defence, stated.casting_ability) = (Some(Defence::Armor), ability(form.at("spell-attr").text()));
    (stated.implies_saves, stated.plain_hit_points) = (true, true);
    Ok(dossier)
}

fn abilities() -> impl Iterator<Item = (&'static str, Ability)> {
    ABILITIES.into_iter().zip(Ability::VARIANTS.iter().copied())
}

fn ability(code: &str) -> Option<Ability> {
    abilities().find(|(it, _)| *it == code).map(|(_, ability)| ability)
}

/// As the app plays them: what was typed, and the background's increases, which are a rule of 2024.
fn scores(snapshot: Node, dossier: &mut Dossier, notes: &mut Notes) {
    notes.remark(Remark::ScoresAsShown);
    for (code, ability) in abilities() {
        let typed = notes.number(snapshot.at(&format!("form.attr-{code}")), &notes.words.of(ability), 10, 1..=30);
        let bonus = snapshot.at("__legacy.originBonuses").at(code).within(0, 3);
        dossier.scores[ability] = (typed + bonus).min(30);
        if bonus > 0 {
            notes.report.rules_2024 = true;
            notes.remark(Remark::OriginBonuses);
        }
    }
}

fn play(snapshot: Node, notes: &mut Notes) -> Play {
    let (form, state) = (snapshot.at("form"), snapshot.at("state"));
    let ticked = |key| state.at(key).list().iter().take(3).filter(|it| it.flag()).count() as u8;
    // The file does not say on what.
    if snapshot.at("v16State.concentration").flag() {
        notes.left_out(&notes.words.target(Target::Concentration), Omission::NoPlace);
    }
    Play {
        hit_points: form.at("hp-atual").int(),
        temporary: form.at("hp-temp").within(0, MAX_AMOUNT),
        death_saves: (ticked("dsState"), ticked("dfState")),
        slots_left: std::array::from_fn(|at| state.at("slotState").at(&at.to_string()).int()),
        inspiration: form.at("pinspiration").within(0, MOST_KEPT.into()) as u8,
        conditions: snapshot.at("v16State.conditions").set().into_iter().map(str::to_owned).collect(),
        ..Play::default()
    }
}
