//! A read-only view of another player's sheet. Nothing can be changed or rolled, but every number opens its
//! explanation.

use std::rc::Rc;

use taverna_api::{
    action::Slot,
    sheet::{DescribedEntry, Sheet},
};
use taverna_content::stats::Skill;
use taverna_i18n::{formula, signed, t};
use yew::prelude::*;

use super::{ExplainSubject, Explanation, FeatureRow, abilities::ability_button, terms::format_amount};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Dialog, LifeBar, RaceAndClasses, RingedIcon, StateCallbacks, hero_icon_and_style},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
}

#[component]
pub fn SheetViewer(Props { sheet }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<ExplainSubject>));
    let ((name, style), hit_points, magic) = (hero_icon_and_style(&sheet.identity), &sheet.hit_points, &sheet.magic);
    let line = |subject: ExplainSubject, value: Option<String>| {
        let (title, figures) = subject.figures(&words, sheet)?;
        let value = value.or(figures.first().map(|it| format_amount(&words, it.figure.total(), it.unit)))?;
        Some(html! {
            <button class="rolled rolled-quiet" onclick={open.sets(Some(subject))}>
                <span>{ title }</span>{ " " }<b>{ value }</b>
            </button>
        })
    };
    let section = |title: String, lines: Vec<Html>| {
        html! { if !lines.is_empty() { <section><h2 class="rule">{ title }</h2>{ lines }</section> } }
    };
    let tags = |title: String, names: Vec<String>| {
        let list = html! { <ul class="tags">for name in &names { <li>{ name }</li> }</ul> };
        section(title, Vec::from_iter((!names.is_empty()).then_some(list)))
    };
    let mut skills: Vec<_> = sheet.skills.iter().map(|it| it.skill).collect();
    dom::sort_by_name(&words, &mut skills, |it| words.name_of(*it));
    let skills = skills.into_iter().filter_map(|it| line(ExplainSubject::Skill(it), None));
    let saves = sheet
        .abilities
        .iter()
        .filter_map(|it| line(ExplainSubject::Ability(it.ability), Some(signed(it.save.total()))));
    let vitals =
        [ExplainSubject::ArmorClass, ExplainSubject::Initiative, ExplainSubject::Speed, ExplainSubject::Proficiency]
            .into_iter()
            .chain([Skill::Perception, Skill::Insight, Skill::Investigation].map(ExplainSubject::Passive))
            .chain(sheet.senses.iter().map(|(it, _)| ExplainSubject::Sense(*it)));
    let attacks = sheet.attacks.iter().filter_map(|attack| {
        let figures = [signed(attack.hit.total())]
            .into_iter()
            .chain(attack.damage.iter().map(|it| formula(&it.amount.formula())));
        line(ExplainSubject::Attack(attack.id), Some(figures.collect::<Vec<_>>().join(" · ")))
    });
    let slots =
        magic.slots.iter().map(|it| (Slot::Level(it.level), it)).chain(magic.pact.iter().map(|it| (Slot::Pact, it)));
    let pools = (sheet
        .resources
        .iter()
        .filter(|it| !it.unlimited)
        .map(|it| (ExplainSubject::Uses(it.id.to_string()), it.left, it.max.total())))
    .chain(slots.map(|(slot, it)| (ExplainSubject::Slots(slot), it.left, it.max.total())))
    .filter_map(|(subject, left, max)| line(subject, Some(format!("{left}/{max}"))));
    let dcs = magic.casters.iter().filter_map(|caster| {
        line(
            ExplainSubject::Caster(caster.class.id.clone()),
            Some(format!("{} {}", t!(words, "short-dc"), caster.dc.total())),
        )
    });
    let items = sheet.inventory.containers.iter().flat_map(|it| &it.items).map(|item| match item.quantity {
        1 => words.text(&item.entry.name),
        quantity => format!("{} × {quantity}", words.text(&item.entry.name)),
    });
    let belongings = [words.coins(sheet.inventory.coins)].into_iter().chain(items);
    let described = |of: DescribedEntry| html! { <FeatureRow {of} /> };
    let states =
        sheet.states.iter().map(|it| described(DescribedEntry { entry: it.entry.clone(), text: it.text.clone() }));
    html! {
        <div class="viewer" data-testid="viewer">
            <section class="stack" {style}>
                <header><RingedIcon {name} /><RaceAndClasses of={sheet.identity.clone()} /></header>
                <button class="life-read" onclick={open.sets(Some(ExplainSubject::HitPoints))}>
                    <span class="label">{ t!(words, "figure-hit-points") }</span>
                    <b>
                        <span data-testid="hp">{ hit_points.current }</span>
                        <small>{ "/" }{ hit_points.max.total() }</small>
                    </b>
                </button>
                <LifeBar now={hit_points.current} max={hit_points.max.total()} temporary={hit_points.temporary} />
                <div class="abilities">
                    for view in &sheet.abilities {
                        { ability_button(&words, view, open.sets(Some(ExplainSubject::Ability(view.ability)))) }
                    }
                </div>
                <div>{ for vitals.filter_map(|it| line(it, None)) }</div>
            </section>
            { section(t!(words, "effects-title"), states.collect()) }
            { section(t!(words, "combat-attacks"), attacks.collect()) }
            { section(t!(words, "combat-resources"), pools.chain(dcs).collect()) }
            { section(t!(words, "sheet-saves"), saves.collect()) }
            { section(t!(words, "chapter-skills"), skills.collect()) }
            { tags(t!(words, "sheet-defences"), words.defences(&sheet.traits, &sheet.immune_to)) }
            { tags(t!(words, "tab-spells"), magic.spells.iter().map(|it| words.text(&it.entry.name)).collect()) }
            { tags(t!(words, "tab-inventory"), belongings.collect()) }
            { tags(t!(words, "sheet-languages"), sheet.languages.iter().map(|it| words.text(&it.name)).collect()) }
            { section(t!(words, "sheet-features"), sheet.features.iter().cloned().map(described).collect()) }
            if let Some((title, figures)) = open.as_ref().and_then(|it| it.figures(&words, sheet)) {
                <Dialog {title} label={t!(words, "explain-label")} testid="explanation" onclose={open.sets(None)}>
                    for part in figures {
                        <Explanation title={part.title} figure={part.figure.clone()} unit={part.unit} />
                    }
                </Dialog>
            }
        </div>
    }
}
