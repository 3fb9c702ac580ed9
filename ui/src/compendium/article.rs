//! The full article of one compendium entry.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    catalogue::ItemListing,
    compendium::{Article, EntrySummary, OpenArticle},
    creature::{GetCreature, RollCreature},
    roll::Roll,
};
use taverna_content::{EntryKind, EntryRef, Pick, Ruleset};
use taverna_i18n::{Words, number, t};
use yew::prelude::*;

use super::features::ArticleFeatures;
use crate::{
    bestiary::{StatBlockPanel, add_companion_action},
    client::{self, WithRules, use_failures, use_query, use_rules, use_words},
    inventory::{AddItemDialog, ItemShowcase},
    kit::{
        ArticleRenderer, Caution, Dialog, EmbossedIcon, LinkedText, StateCallbacks, UnfinishedList, icon_of, lazy,
        use_lazy_part,
    },
    magic::spell_facts,
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub entry: EntryRef,
    /// The rules whose version is shown first. The default is the rules in use.
    #[prop_or_default]
    pub ruleset: Option<Ruleset>,
    #[prop_or_default]
    pub play: Option<Play>,
    pub onclose: Callback<()>,
}

#[component]
pub fn ArticleDialog(DialogProps { entry, ruleset, play, onclose }: &DialogProps) -> Html {
    let in_use = use_rules().ruleset;
    let shown = use_state(|| ruleset.unwrap_or(in_use));
    let (words, response) = (use_words(), use_query(OpenArticle { entry: entry.clone(), ruleset: *shown }, 0).result);
    let is_adding_item = use_state(|| false);
    let article = match response {
        None => return html! {},
        Some(Ok(article)) => article,
        Some(Err(error)) => {
            return html! {
                <Dialog title={words.name_of(entry.kind)} testid="article" {onclose}>
                    <Caution lead={words.error(&error)} />
                </Dialog>
            };
        }
    };
    if let Some((play, listing)) = play.as_ref().zip(article.ware.clone()).filter(|_| *is_adding_item) {
        return html! { <AddItemDialog {play} {listing} onclose={play.closes()} /> };
    }
    let below = play.as_ref().and_then(|play| {
        let entry = entry.clone();
        let (button_label, onclick) = match (entry.kind, &article.about) {
            (EntryKind::Item, _) if article.ware.as_ref()?.offered => {
                (t!(words, "compendium-add-item"), is_adding_item.sets::<MouseEvent>(true))
            }
            (_, EntrySummary::Creature(card)) => {
                (t!(words, "compendium-add-creature"), play.submits(add_companion_action(entry, card.kind)))
            }
            (EntryKind::Condition, _) => {
                let action = Action::SwitchOn { state: entry, level: None, weapon: None, modifier: None };
                (t!(words, "compendium-add-condition"), play.submits(action))
            }
            (EntryKind::Spell | EntryKind::Feat | EntryKind::Feature, _) => {
                (t!(words, "compendium-add-other"), play.submits(Action::Grant { pick: Pick::Entry(entry) }))
            }
            _ => return None,
        };
        Some(html! { <button class="cta" data-testid="add" {onclick}>{ button_label }</button> })
    });
    html! {
        <Dialog
            title={words.text(&article.entry.name)}
            label={subtitle(&words, &article)}
            testid="article"
            {below}
            {onclose}
        >
            { render_body(&words, &article, &shown) }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: EntryRef,
    pub ruleset: Ruleset,
}

/// Shows an article beside the search results, on a wide screen.
#[component]
pub fn ArticlePanel(Props { entry, ruleset }: &Props) -> Html {
    let (words, shown) = (use_words(), use_state(|| *ruleset));
    let response = use_query(OpenArticle { entry: entry.clone(), ruleset: *shown }, 0).result;
    match response {
        None => html! {},
        Some(Err(error)) => html! { <Caution lead={words.error(&error)} /> },
        Some(Ok(article)) => html! {
            <article class="stack" data-testid="article">
                <header>
                    <p class="label">{ subtitle(&words, &article) }</p><h2>{ words.text(&article.entry.name) }</h2>
                </header>
                { render_body(&words, &article, &shown) }
            </article>
        },
    }
}

fn subtitle(words: &Words, article: &Article) -> String {
    words.entry_summary(&article.about).unwrap_or_else(|| words.name_of(article.entry.id.kind))
}

fn render_body(words: &Words, article: &Article, shown: &UseStateHandle<Ruleset>) -> Html {
    let Article { entry, text, mentioned, features, effects, .. } = article.clone();
    let material = article.spell.as_ref().and_then(|it| it.material.as_ref());
    html! {
        <WithRules ruleset={**shown}>
            if let Some(listing) = article.ware.clone() {
                <ItemShowcase
                    entry={entry.clone()}
                    summary={listing.gist.clone()}
                    facts={Vec::from_iter((listing.weight.0 > 0).then(|| words.weight(listing.weight)))}
                    listing={ItemListing { text: Default::default(), ..listing.clone() }}
                />
            } else {
                <div class="showcase"><EmbossedIcon name={icon_of(&entry)} /></div>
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
                <p class="tale">{ words.text(&text) }</p><StandaloneStatBlock creature={entry.id.clone()} />
            } else {
                <LinkedText {text} {mentioned} />
            }
            if let Some(material) = material { <em class="hint">{ words.text(material) }</em> }
            if entry.unfinished { <UnfinishedList entries={vec![entry.clone()]} /> }
            <ArticleFeatures {features} {effects} />
            if article.has_other_version {
                <button class="link" data-testid="other-version" onclick={shown.sets(shown.other())}>
                    { t!(words, "compendium-other-version", year = shown.other().to_string()) }
                </button>
            }
        </WithRules>
    }
}

#[derive(PartialEq, Properties)]
struct StatBlockProps {
    creature: EntryRef,
}

/// Shows the stat block of a creature that belongs to no hero. Its latest rolls stay visible, but are not stored.
#[component]
fn StandaloneStatBlock(StatBlockProps { creature }: &StatBlockProps) -> Html {
    let (words, failures, latest_rolls) = (use_words(), use_failures(), use_state(|| Rc::new(Vec::<Roll>::new())));
    let ruleset = use_rules().ruleset;
    let block = use_query(GetCreature::Entry(creature.clone(), ruleset), 0).result;
    let (creature, set_rolls) = (creature.clone(), latest_rolls.setter());
    let onact = move |action| {
        let (failures, set_rolls) = (failures.clone(), set_rolls.clone());
        client::send(RollCreature { ruleset, creature: creature.clone(), action }, move |result| {
            set_rolls.set(Rc::new(failures.check(result).unwrap_or_default()));
        });
    };
    let render_roll = |roll: &Roll| {
        let name = words.roll_headline(roll);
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
        if let Some(Ok(block)) = block {
            <StatBlockPanel {block} {onact} tracks_uses=false />
            <div class="wild-rolls" role="status">for roll in latest_rolls.iter() { { render_roll(roll) } }</div>
        }
    }
}

/// An article can show any effect or stat block, and the code that reads those must stay out of the wasm's first part.
#[component]
fn LinkedArticle(DialogProps { entry, onclose, .. }: &DialogProps) -> Html {
    let (entry, onclose) = (entry.clone(), onclose.clone());
    let dialog =
        async move { lazy!(compendium, |entry: EntryRef, onclose: Callback<()>| <ArticleDialog {entry} {onclose} />) };
    use_lazy_part(dialog).unwrap_or_default()
}

pub fn article_renderer() -> ArticleRenderer {
    ArticleRenderer(Callback::from(
        |(entry, onclose): (EntryRef, Callback<()>)| html! { <LinkedArticle {entry} {onclose} /> },
    ))
}
