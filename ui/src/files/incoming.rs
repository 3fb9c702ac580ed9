//! The parts of an imported file, as the review dialog shows them.

use taverna_api::files::{GameSave, ImportStatus, IncomingCampaign, IncomingHero, UnreadablePart};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::kit::{Caution, Icon, Picture, RaceAndClasses, StatCell, hero_icon_and_style};

/// The most damaged parts that are listed by name. The rest are only counted.
const MAX_NAMED_PARTS: usize = 12;

pub(super) fn render_hero(
    words: &Words,
    IncomingHero { card, picture, pages, binned, standing: status, ours: existing }: &IncomingHero,
) -> Html {
    let (name, style) = hero_icon_and_style(&card.identity);
    let existing = existing.as_ref().map(|card| {
        let hit_points = format!("{}/{}", card.hit_points, card.max_hit_points);
        t!(words, "files-ours", name = &card.identity.name, level = card.identity.level(), points = hit_points)
    });
    let facts = [
        (*status != ImportStatus::New).then(|| words.name_of(*status)),
        binned.then(|| t!(words, "roster-bin")),
        (*pages > 0).then(|| t!(words, "files-pages", count = pages)),
    ];
    html! {
        <>
            <header {style}>
                <span class="medal">
                    if let Some(picture) = picture {
                        <img src={picture.clone()} alt="" />
                    } else {
                        <Picture {name} portrait={None} />
                    }
                </span>
                <div>
                    <h3>{ &card.identity.name }</h3>
                    <RaceAndClasses of={card.identity.clone()} />
                    <p class="hint" data-testid="standing">
                        { facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }
                    </p>
                </div>
                <dl class="stats">
                    <StatCell label={t!(words, "short-armor-class")}>{ card.armor_class }</StatCell>
                    <StatCell label={t!(words, "short-hit-points")}>
                        { card.hit_points }<small>{ "/" }{ card.max_hit_points }</small>
                    </StatCell>
                </dl>
            </header>
            if let Some(existing) = existing { <p class="hint">{ existing }</p> }
        </>
    }
}

pub(super) fn render_campaign(
    words: &Words,
    &IncomingCampaign { ref name, notes, fighters, binned, standing: status }: &IncomingCampaign,
) -> Html {
    let facts = [
        Some(t!(words, "files-campaign")),
        (status != ImportStatus::New).then(|| words.name_of(status)),
        binned.then(|| t!(words, "roster-bin")),
        (notes > 0).then(|| t!(words, "files-notes", count = notes)),
        (fighters > 0).then(|| t!(words, "files-fighters", count = fighters)),
    ];
    render_header("i-imperial-crown".into(), name.clone(), facts.into_iter().flatten().collect())
}

pub(super) fn render_game_save(words: &Words, game_save: GameSave, status: ImportStatus) -> Html {
    let icon = match game_save {
        GameSave::Arena => "i-crossed-swords",
        GameSave::QuickSheet => "i-scroll-quill",
    };
    render_header(icon.into(), words.name_of(game_save), vec![words.name_of(status)])
}

pub(super) fn render_header(icon: AttrValue, name: String, facts: Vec<String>) -> Html {
    html! {
        <header>
            <span class="medal"><Icon name={icon} /></span>
            <div><h3>{ name }</h3><p class="hint" data-testid="facts">{ facts.join(" · ") }</p></div>
        </header>
    }
}

/// Renders a warning that lists the damaged parts, if there are any.
pub(super) fn render_unreadable(words: &Words, parts: &[UnreadablePart]) -> Html {
    let mut lines: Vec<_> = parts.iter().take(MAX_NAMED_PARTS).map(|part| words.unreadable_part(part)).collect();
    lines.extend(
        (parts.len() > MAX_NAMED_PARTS).then(|| t!(words, "preview-more", count = parts.len() - MAX_NAMED_PARTS)),
    );
    html! { if !parts.is_empty() { <Caution lead={t!(words, "unreadable-title")} detail={lines.join(" ")} /> } }
}
