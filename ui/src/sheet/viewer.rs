//! Someone else's sheet: nothing to change or roll, and every number still explains itself.

use std::rc::Rc;

use taverna_api::{
    action::Slot,
    sheet::{Described, Sheet},
    stats::Skill,
};
use taverna_locales::{formula, signed, t};
use yew::prelude::*;

use super::{Explanation, Feature, Subject, abilities::plate, terms::amount};
use crate::{
    kit::{Dialog, LifeBar, Lineage, Sets, Sigil, dom, emblem},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
}

#[component]
pub fn Viewer(Props { sheet }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<Subject>));
    let ((name, style), life, magic) = (emblem(&sheet.identity), &sheet.hit_points, &sheet.magic);
    let line = |subject: Subject, value: Option<String>| {
        let (title, parts) = subject.parts(&words, sheet)?;
        let value = value.or(parts.first().map(|it| amount(&words, it.figure.total, it.unit)))?;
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
    dom::sort_by_name(&words, &mut skills, |it| words.of(*it));
    let skills = skills.into_iter().filter_map(|it| line(Subject::Skill(it), None));
    let saves = sheet.abilities.iter().filter_map(|it| line(Subject::Ability(it.ability), Some(signed(it.save.total))));
    let vitals = [Subject::ArmorClass, Subject::Initiative, Subject::Speed, Subject::Proficiency]
        .into_iter()
        .chain([Skill::Perception, Skill::Insight, Skill::Investigation].map(Subject::Passive))
        .chain(sheet.senses.iter().map(|(it, _)| Subject::Sense(*it)));
    let attacks = sheet.attacks.iter().filter_map(|it| {
        let figures =
            [signed(it.hit.total)].into_iter().chain(it.damage.iter().map(|it| formula(&it.amount.formula())));
        line(Subject::Attack(it.id), Some(figures.collect::<Vec<_>>().join(" · ")))
    });
    let slots =
        magic.slots.iter().map(|it| (Slot::Level(it.level), it)).chain(magic.pact.iter().map(|it| (Slot::Pact, it)));
    let pools = (sheet
        .resources
        .iter()
        .filter(|it| !it.unlimited)
        .map(|it| (Subject::Uses(it.id.to_string()), it.left, it.max.total)))
    .chain(slots.map(|(slot, it)| (Subject::Slots(slot), it.left, it.max.total)))
    .filter_map(|(subject, left, max)| line(subject, Some(format!("{left}/{max}"))));
    let dcs = magic.casters.iter().filter_map(|it| {
        line(Subject::Caster(it.class.id.clone()), Some(format!("{} {}", t!(words, "short-dc"), it.dc.total)))
    });
    let items = sheet.inventory.containers.iter().flat_map(|it| &it.items).map(|it| match it.quantity {
        1 => words.text(&it.entry.name),
        quantity => format!("{} × {quantity}", words.text(&it.entry.name)),
    });
    let belongings = [words.coins(sheet.inventory.coins)].into_iter().chain(items);
    let described = |of: Described| html! { <Feature {of} /> };
    let states = sheet.states.iter().map(|it| described(Described { entry: it.entry.clone(), text: it.text.clone() }));
    html! {
        <div class="viewer" data-testid="viewer">
            <section class="stack" {style}>
                <header><Sigil {name} /><Lineage of={sheet.identity.clone()} /></header>
                <button class="life-read" onclick={open.sets(Some(Subject::HitPoints))}>
                    <span class="label">{ t!(words, "figure-hit-points") }</span>
                    <b><span data-testid="hp">{ life.current }</span><small>{ "/" }{ life.max.total }</small></b>
                </button>
                <LifeBar now={life.current} max={life.max.total} temporary={life.temporary} />
                <div class="abilities">
                    for it in &sheet.abilities { { plate(&words, it, open.sets(Some(Subject::Ability(it.ability)))) } }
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
            if let Some((title, parts)) = open.as_ref().and_then(|it| it.parts(&words, sheet)) {
                <Dialog {title} label={t!(words, "explain-label")} testid="explanation" onclose={open.sets(None)}>
                    for it in parts { <Explanation title={it.title} figure={it.figure.clone()} unit={it.unit} /> }
                </Dialog>
            }
        </div>
    }
}
