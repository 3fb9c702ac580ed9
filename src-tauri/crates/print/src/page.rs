//! The sheet as one web page, for someone without the app. It has no script and asks for nothing, and each number
//! still opens its terms.

use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use taverna_api::{
    content::Named,
    figure::{Figure, Role},
    units::Feet,
};
use taverna_locales::{Words, formula, number, signed, t};

use crate::{Job, phrases};

const STYLE: &str = include_str!("page.css");
const TITLES: &[u8] = include_bytes!("../../../../ui/fonts/cinzel-latin-700-normal.woff2");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

pub fn html(job: &Job) -> String {
    let (words, identity, name) = (job.words, &job.sheet.identity, phrases::hero_name(job));
    let classes = identity.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels));
    let named = |entry: &Option<Named>| entry.as_ref().map(|it| words.text(&it.name));
    let lineage = named(&identity.race).into_iter().chain(classes).chain(named(&identity.background));
    let font = format!("@font-face{{font-family:Cinzel;src:url(data:font/woff2;base64,{})}}", STANDARD.encode(TITLES));
    let page = html! {
        (DOCTYPE)
        html lang=(words.language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (name) }
                style { (PreEscaped(font)) (PreEscaped(STYLE)) }
            }
            body {
                header {
                    @if let Some(jpeg) = job.portrait {
                        img alt="" src={ "data:image/jpeg;base64," (STANDARD.encode(jpeg)) };
                    }
                    h1 { (name) }
                    p { (phrases::dotted(lineage)) }
                }
                main { (figures(job)) (deeds(job)) (belongings(job)) }
                footer { (t!(words, "credits-rules")) }
            }
        }
    };
    page.into_string()
}

fn figures(&Job { sheet, words, .. }: &Job) -> Markup {
    let life = &sheet.hit_points;
    let points = format!("{}/{}", life.current, life.max.total);
    let bonus = |name: String, figure: &Figure| explained(words, &name, &signed(figure.total), figure);
    let plain = |name: String, figure: &Figure| explained(words, &name, &number(figure.total), figure);
    html! {
        section {
            (explained(words, &t!(words, "figure-hit-points"), &points, &life.max))
            (plain(t!(words, "figure-armor-class"), &sheet.armor_class))
            (bonus(t!(words, "figure-initiative"), &sheet.initiative))
            (explained(words, &t!(words, "short-speed"), &words.distance(Feet(sheet.speed.total)), &sheet.speed))
            (bonus(t!(words, "short-proficiency"), &sheet.proficiency))
            (plain(t!(words, "short-passive-perception"), &sheet.passive_perception))
            @for it in &sheet.states { (entry(&words.text(&it.entry.name), "", &words.text(&it.text))) }
            p { (phrases::dotted(words.defences(&sheet.traits, &sheet.immune_to))) }
        }
        section {
            h2 { (t!(words, "chapter-abilities")) }
            @for it in &sheet.abilities {
                @let score = format!("{} ({})", it.score.total, signed(it.modifier));
                (explained(words, &words.of(it.ability), &score, &it.score))
            }
        }
        section {
            h2 { (t!(words, "sheet-saves")) }
            @for it in &sheet.abilities { (bonus(words.of(it.ability), &it.save)) }
        }
        section {
            h2 { (t!(words, "chapter-skills")) }
            @for it in &sheet.skills { (bonus(words.of(it.skill), &it.bonus)) }
        }
    }
}

fn deeds(job @ &Job { sheet, words, .. }: &Job) -> Markup {
    let (magic, of) = (&sheet.magic, |left: i32, max: &Figure| format!("{left}/{}", max.total));
    html! {
        section {
            h2 { (t!(words, "combat-attacks")) }
            @for it in &sheet.attacks {
                @let harm = it.damage.iter().map(|it| formula(&it.amount.formula()));
                @let rolls = phrases::dotted([signed(it.hit.total)].into_iter().chain(harm));
                (explained(words, &words.attack(it), &rolls, &it.hit))
            }
            @for it in sheet.resources.iter().filter(|it| !it.unlimited) {
                (explained(words, &words.text(&it.source.entry.name), &of(it.left, &it.max), &it.max))
            }
        }
        @if !magic.spells.is_empty() {
            section {
                h2 { (t!(words, "tab-spells")) }
                @for (class, figures) in magic.casters.iter().map(|it| phrases::caster(job, it)) {
                    p { (class) ": " (figures) }
                }
                @for it in magic.slots.iter().chain(&magic.pact) {
                    (explained(words, &t!(words, "short-slots", level = it.level), &of(it.left, &it.max), &it.max))
                }
                @for it in &magic.spells {
                    @let text = job.card(&it.entry.id).map(|it| words.text(&it.text)).unwrap_or_default();
                    (entry(&words.text(&it.entry.name), &t!(words, "spell-level", level = it.level), &text))
                }
            }
        }
        section {
            h2 { (t!(words, "sheet-features")) }
            @for it in &sheet.features { (entry(&words.text(&it.entry.name), "", &words.text(&it.text))) }
        }
    }
}

fn belongings(job @ &Job { sheet, words, .. }: &Job) -> Markup {
    let written = sheet.identity.persona.personality.iter().filter(|(_, text)| !text.trim().is_empty());
    html! {
        section {
            h2 { (t!(words, "tab-inventory")) }
            p { (words.coins(sheet.inventory.coins)) }
            @for place in sheet.inventory.containers.iter().filter(|it| !it.items.is_empty()) {
                h3 { (words.of(place.place)) }
                @for it in &place.items {
                    @let text = job.ware(&it.entry.id).map(|it| words.text(&it.text)).unwrap_or_default();
                    @let quantity = if it.quantity > 1 { format!("×{}", it.quantity) } else { String::new() };
                    (entry(&words.text(&it.entry.name), &quantity, &text))
                }
            }
        }
        @if written.clone().next().is_some() {
            section {
                h2 { (t!(words, "creator-personality")) }
                @for (facet, text) in written { h3 { (words.of(*facet)) } p { (text) } }
            }
        }
    }
}

fn explained(words: &Words, name: &str, value: &str, figure: &Figure) -> Markup {
    html! {
        details {
            summary { span { (name) } b { (value) } }
            @for term in figure.counted() {
                @let flat = if term.role == Role::Base { number(term.value) } else { signed(term.value) };
                p { b { (term.dice.map_or(flat, |it| formula(&it.to_string()))) } " " (words.source(&term.source)) }
            }
        }
    }
}

fn entry(name: &str, aside: &str, text: &str) -> Markup {
    html! { details { summary { span { (name) } small { (aside) } } p { (text) } } }
}
