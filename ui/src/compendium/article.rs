//! One entry in full.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    catalogue::Ware,
    compendium::{About, Article, OpenArticle},
    content::{EntryKind, EntryRef, Pick},
    creature::{GetCreature, RollCreature},
    roll::Roll,
};
use taverna_locales::{Words, number, t};
use yew::prelude::*;

use super::{Prose, features::Features};
use crate::{
    bestiary::{Block, adding},
    inventory::{Showcase, WareDialog},
    kit::{Caution, Dialog, Relief, Sets, icon_of},
    link::{self, use_failures, use_query, use_words},
    magic::spell_facts,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub entry: EntryRef,
    #[prop_or_default]
    pub play: Option<Play>,
    pub onclose: Callback<()>,
}

#[component]
pub fn ArticleDialog(DialogProps { entry, play, onclose }: &DialogProps) -> Html {
    let (words, answer) = (use_words(), use_query(OpenArticle { entry: entry.clone() }, 0).answer);
    let taking = use_state(|| false);
    let article = match answer {
        None => return html! {},
        Some(Ok(article)) => article,
        Some(Err(error)) => {
            return html! {
                <Dialog title={words.of(entry.kind)} testid="article" {onclose}>
                    <Caution lead={words.error(&error)} />
                </Dialog>
            };
        }
    };
    if let Some((play, ware)) = play.as_ref().zip(article.ware.clone()).filter(|_| *taking) {
        return html! { <WareDialog {play} {ware} onclose={play.closes()} /> };
    }
    let below = play.as_ref().and_then(|play| {
        let entry = entry.clone();
        let (verb, onclick) = match (entry.kind, &article.about) {
            (EntryKind::Item, _) if article.ware.as_ref()?.offered => {
                (t!(words, "compendium-add-item"), taking.sets::<MouseEvent>(true))
            }
            (_, About::Creature(card)) => {
                (t!(words, "compendium-add-creature"), play.submits(adding(entry, card.kind)))
            }
            (EntryKind::Condition, _) => {
                let action = Action::SwitchOn { state: entry, level: None, weapon: None };
                (t!(words, "compendium-add-condition"), play.submits(action))
            }
            (EntryKind::Spell | EntryKind::Feat | EntryKind::Feature, _) => {
                (t!(words, "compendium-add-other"), play.submits(Action::Grant { pick: Pick::Entry(entry) }))
            }
            _ => return None,
        };
        Some(html! { <button class="cta" data-testid="add" {onclick}>{ verb }</button> })
    });
    html! {
        <Dialog
            title={words.text(&article.entry.name)}
            label={label(&words, &article)}
            testid="article"
            {below}
            {onclose}
        >
            { body(&words, &article) }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: EntryRef,
}

/// Beside the results.
#[component]
pub fn Reading(Props { entry }: &Props) -> Html {
    let words = use_words();
    let answer = use_query(OpenArticle { entry: entry.clone() }, 0).answer;
    match answer {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(article)) => html! {
            <article class="stack" data-testid="article">
                <header>
                    <p class="label">{ label(&words, &article) }</p><h2>{ words.text(&article.entry.name) }</h2>
                </header>
                { body(&words, &article) }
            </article>
        },
    }
}

fn label(words: &Words, article: &Article) -> String {
    words.about(&article.about).unwrap_or_else(|| words.of(article.entry.id.kind))
}

fn body(words: &Words, article: &Article) -> Html {
    let Article { entry, text, mentioned, features, effects, .. } = article.clone();
    let material = article.spell.as_ref().and_then(|it| it.material.as_ref());
    html! {
        <>
            if let Some(ware) = article.ware.clone() {
                <Showcase
                    entry={entry.clone()}
                    gist={ware.gist.clone()}
                    facts={Vec::from_iter((ware.weight.0 > 0).then(|| words.weight(ware.weight)))}
                    ware={Ware { text: Default::default(), ..ware.clone() }}
                />
            } else {
                <div class="showcase"><Relief name={icon_of(&entry)} /></div>
            }
            if let Some(card) = &article.spell {
                { spell_facts(words, card) }
                if card.concentration || card.ritual {
                    <ul class="tags">
                        if card.concentration { <li>{ t!(words, "spell-concentration") }</li> }
                        if card.ritual { <li>{ t!(words, "spell-ritual") }</li> }
                    </ul>
                }
            }
            if entry.id.kind == EntryKind::Creature {
                <p class="tale">{ words.text(&text) }</p><Wild creature={entry.id.clone()} />
            } else {
                <Prose {text} {mentioned} />
            }
            if let Some(material) = material { <em class="hint">{ words.text(material) }</em> }
            <Features {features} {effects} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WildProps {
    creature: EntryRef,
}

/// A creature that is nobody's. Its last roll stays in sight, and is kept nowhere.
#[component]
fn Wild(WildProps { creature }: &WildProps) -> Html {
    let (words, failures, rolled) = (use_words(), use_failures(), use_state(|| Rc::new(Vec::<Roll>::new())));
    let block = use_query(GetCreature::Entry(creature.clone()), 0).answer;
    let (creature, show) = (creature.clone(), rolled.setter());
    let onact = move |action| {
        let (failures, show) = (failures.clone(), show.clone());
        link::send(RollCreature { creature: creature.clone(), action }, move |result| {
            show.set(Rc::new(failures.check(result).unwrap_or_default()));
        });
    };
    let line = |roll: &Roll| {
        let name = words.roll(roll);
        let faces = roll
            .parts
            .iter()
            .flat_map(|it| &it.dice)
            .map(|it| if it.kept { it.face.to_string() } else { format!("({})", it.face) });
        html! {
            <p class="rolled">
                <span>
                    { name.lead }<small>{ " " }{ name.detail }{ " · " }{ faces.collect::<Vec<_>>().join(" ") }</small>
                </span>
                { " " }<b data-testid="wild-total">{ number(roll.total) }</b>
            </p>
        }
    };
    html! {
        if let Some(Ok(of)) = block {
            <Block {of} {onact} counts=false />
            <div class="wild-rolls" role="status">for roll in rolled.iter() { { line(roll) } }</div>
        }
    }
}
