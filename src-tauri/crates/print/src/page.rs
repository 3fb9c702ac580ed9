//! Renders the sheet as one web page, for someone without the app. The page has no script and makes no requests, yet
//! each number can still be expanded to show its terms.

use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use taverna_api::figure::{Figure, TermRole};
use taverna_content::{NamedEntry, units::Feet};
use taverna_i18n::{Words, formula, number, signed, t};

use crate::{PrintJob, phrases};

const STYLE: &str = include_str!("page.css");
const TITLE_FONT: &[u8] = include_bytes!("../../../../ui/fonts/cinzel-latin-700-normal.woff2");
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

pub fn html(job: &PrintJob) -> String {
    let (words, identity, name) = (job.words, &job.sheet.identity, phrases::hero_name(job));
    let classes = identity.classes.iter().map(|it| format!("{} {}", words.text(&it.class.name), it.levels));
    let name_of = |entry: &Option<NamedEntry>| entry.as_ref().map(|it| words.text(&it.name));
    let subtitle = name_of(&identity.race).into_iter().chain(classes).chain(name_of(&identity.background));
    let font =
        format!("@font-face{{font-family:Cinzel;src:url(data:font/woff2;base64,{})}}", STANDARD.encode(TITLE_FONT));
    let page = html! {
        (DOCTYPE)
        html lang=(words.language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                title { (name) }
                style { (PreEscaped(font)) (PreEscaped(STYLE)) }
            }
            body {
                header {
                    @if let Some(jpeg) = job.portrait {
                        img alt="" src={ "data:image/jpeg;base64," (STANDARD.encode(jpeg)) };
                    }
                    h1 { (name) }
                    p { (phrases::join_with_dots(subtitle)) }
                }
                main { (figure_sections(job)) (action_sections(job)) (inventory_and_personality(job)) }
                footer { (t!(words, "credits-rules")) }
            }
        }
    };
    page.into_string()
}

fn figure_sections(&PrintJob { sheet, words, .. }: &PrintJob) -> Markup {
    let hit_points = &sheet.hit_points;
    let current_and_max = format!("{}/{}", hit_points.current, hit_points.max.total());
    let speed = words.distance(Feet(sheet.speed.total()));
    let bonus = |name: String, figure: &Figure| expandable_figure(words, &name, &signed(figure.total()), figure);
    let plain = |name: String, figure: &Figure| expandable_figure(words, &name, &number(figure.total()), figure);
    html! {
        section {
            (expandable_figure(words, &t!(words, "figure-hit-points"), &current_and_max, &hit_points.max))
            (plain(t!(words, "figure-armor-class"), &sheet.armor_class))
            (bonus(t!(words, "figure-initiative"), &sheet.initiative))
            (expandable_figure(words, &t!(words, "short-speed"), &speed, &sheet.speed))
            (bonus(t!(words, "short-proficiency"), &sheet.proficiency))
            (plain(t!(words, "short-passive-perception"), &sheet.passive_perception))
            @for state in &sheet.states {
                (expandable_text(&words.text(&state.entry.name), "", &words.text(&state.text)))
            }
            p { (phrases::join_with_dots(words.defences(&sheet.traits, &sheet.immune_to))) }
        }
        section {
            h2 { (t!(words, "chapter-abilities")) }
            @for view in &sheet.abilities {
                @let score = format!("{} ({})", view.score.total(), signed(view.modifier));
                (expandable_figure(words, &words.name_of(view.ability), &score, &view.score))
            }
        }
        section {
            h2 { (t!(words, "sheet-saves")) }
            @for view in &sheet.abilities { (bonus(words.name_of(view.ability), &view.save)) }
        }
        section {
            h2 { (t!(words, "chapter-skills")) }
            @for view in &sheet.skills { (bonus(words.name_of(view.skill), &view.bonus)) }
        }
    }
}

fn action_sections(job @ &PrintJob { sheet, words, .. }: &PrintJob) -> Markup {
    let (magic, fraction) = (&sheet.magic, |left: i32, max: &Figure| format!("{left}/{}", max.total()));
    html! {
        section {
            h2 { (t!(words, "combat-attacks")) }
            @for attack in &sheet.attacks {
                @let damage = attack.damage.iter().map(|it| formula(&it.amount.formula()));
                @let rolls = phrases::join_with_dots([signed(attack.hit.total())].into_iter().chain(damage));
                (expandable_figure(words, &words.attack(attack), &rolls, &attack.hit))
            }
            @for pool in sheet.resources.iter().filter(|it| !it.unlimited) {
                @let name = words.text(&pool.source.entry.name);
                (expandable_figure(words, &name, &fraction(pool.left, &pool.max), &pool.max))
            }
        }
        @if !magic.spells.is_empty() {
            section {
                h2 { (t!(words, "tab-spells")) }
                @for (class, figures) in magic.casters.iter().map(|it| phrases::caster_summary(job, it)) {
                    p { (class) ": " (figures) }
                }
                @for slots in magic.slots.iter().chain(&magic.pact) {
                    @let name = t!(words, "short-slots", level = slots.level);
                    (expandable_figure(words, &name, &fraction(slots.left, &slots.max), &slots.max))
                }
                @for spell in &magic.spells {
                    @let text = job.spell_card(&spell.entry.id).map(|it| words.text(&it.text)).unwrap_or_default();
                    @let level = t!(words, "spell-level", level = spell.level);
                    (expandable_text(&words.text(&spell.entry.name), &level, &text))
                }
            }
        }
        section {
            h2 { (t!(words, "sheet-features")) }
            @for feature in &sheet.features {
                (expandable_text(&words.text(&feature.entry.name), "", &words.text(&feature.text)))
            }
        }
    }
}

fn inventory_and_personality(job @ &PrintJob { sheet, words, .. }: &PrintJob) -> Markup {
    let personality = sheet.identity.persona.personality.iter().filter(|(_, text)| !text.trim().is_empty());
    html! {
        section {
            h2 { (t!(words, "tab-inventory")) }
            p { (words.coins(sheet.inventory.coins)) }
            @for place in sheet.inventory.containers.iter().filter(|it| !it.items.is_empty()) {
                h3 { (words.name_of(place.place)) }
                @for item in &place.items {
                    @let text = job.item_listing(&item.entry.id).map(|it| words.text(&it.text)).unwrap_or_default();
                    @let quantity = if item.quantity > 1 { format!("×{}", item.quantity) } else { String::new() };
                    (expandable_text(&words.text(&item.entry.name), &quantity, &text))
                }
            }
        }
        @if personality.clone().next().is_some() {
            section {
                h2 { (t!(words, "creator-personality")) }
                @for (facet, text) in personality { h3 { (words.name_of(*facet)) } p { (text) } }
            }
        }
    }
}

fn expandable_figure(words: &Words, name: &str, value: &str, figure: &Figure) -> Markup {
    html! {
        details {
            summary { span { (name) } b { (value) } }
            @for term in figure.counted() {
                @let flat = if term.role == TermRole::Base { number(term.value) } else { signed(term.value) };
                p {
                    b { (term.dice.map_or(flat, |it| formula(&it.to_string()))) }
                    " " (words.term_source(&term.source))
                }
            }
        }
    }
}

fn expandable_text(name: &str, aside: &str, text: &str) -> Markup {
    html! { details { summary { span { (name) } small { (aside) } } p { (text) } } }
}
