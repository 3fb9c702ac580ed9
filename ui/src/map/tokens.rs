//! Draws the fighters on the map.

use std::rc::Rc;

use taverna_api::{
    ids::FighterId,
    live::seat::FighterSide,
    map::{MapView, MapViewer, Point, TokenView},
};
use taverna_i18n::{Words, t};
use taverna_map::grid;
use yew::prelude::*;

use super::{images::MapImage, shapes::placed_around};
use crate::{client::use_words, kit::Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub viewer: MapViewer,
    pub view: Rc<MapView>,
    pub selected: Vec<FighterId>,
    /// The tokens that are shown somewhere else for now, because they were just dropped or are being dragged there.
    pub displaced: Vec<(FighterId, Point)>,
}

#[component]
pub fn Tokens(&Props { viewer, ref view, ref selected, ref displaced }: &Props) -> Html {
    let token = |token: &TokenView| {
        let id = token.fighter.id;
        let at = displaced.iter().find(|(it, _)| *it == id).map_or(token.at, |(_, at)| *at);
        let style = placed_around(view.size, at, grid::span(token.size) * view.grid.square);
        let (is_own, is_selected) = (view.you == Some(id), selected.contains(&id));
        html! { <Token key={id.to_string()} {viewer} token={token.clone()} {style} {is_own} {is_selected} place={grid::column_and_row(view.grid, at)} /> }
    };
    html! { <div>{ for in_drawing_order(view).into_iter().map(token) }</div> }
}

/// A later token lies on top, and so takes a tap: the standing over the fallen, and the small over the large.
pub(super) fn in_drawing_order(view: &MapView) -> Vec<&TokenView> {
    let mut tokens = Vec::from_iter(&view.tokens);
    tokens.sort_by_key(|it| {
        (
            view.you == Some(it.fighter.id),
            it.planned_for.is_none(),
            !it.fighter.down,
            -grid::span(it.size),
            it.fighter.id,
        )
    });
    tokens
}

pub(super) fn at(view: &MapView, point: Point) -> Option<&TokenView> {
    let covers = |it: &&TokenView| {
        (it.at.0 - point.0).abs().max((it.at.1 - point.1).abs()) <= grid::span(it.size) * view.grid.square / 2
    };
    in_drawing_order(view).into_iter().rfind(covers)
}

pub(super) fn describe(words: &Words, TokenView { fighter, is_hidden, planned_for, .. }: &TokenView) -> String {
    let states = [
        fighter.up.then(|| t!(words, "map-has-turn")),
        fighter.down.then(|| t!(words, "fight-down")),
        planned_for.map(|_| t!(words, "map-planned")).or(is_hidden.then(|| t!(words, "map-hidden"))),
    ];
    let texts = [words.text(&fighter.name)].into_iter().chain(states.into_iter().flatten());
    Vec::from_iter(texts.chain(fighter.conditions.iter().map(|it| words.text(it)))).join(", ")
}

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub viewer: MapViewer,
    pub token: TokenView,
    pub style: AttrValue,
    #[prop_or_default]
    pub is_own: bool,
    #[prop_or_default]
    pub is_selected: bool,
    /// The token's column and row. One that is in the hand has none.
    #[prop_or_default]
    pub place: Option<(i32, i32)>,
}

#[component]
pub fn Token(&TokenProps { viewer, ref token, ref style, is_own, is_selected, place }: &TokenProps) -> Html {
    let (words, fighter) = (use_words(), &token.fighter);
    let name = words.text(&fighter.name);
    let number = name.rsplit(' ').next().filter(|it| it.parse::<u16>().is_ok() && fighter.side == FighterSide::Foe);
    let short_name = name.split(' ').next().filter(|_| fighter.side != FighterSide::Foe).unwrap_or(&name);
    let class = classes!(
        "token",
        (fighter.side == FighterSide::Foe).then_some("token-foe"),
        is_own.then_some("token-own"),
        is_selected.then_some("token-selected"),
        fighter.down.then_some("token-down"),
        token.is_hidden.then_some("token-hidden"),
    );
    let icon = fighter.icon.as_ref().map_or_else(|| "i-scroll-quill".to_owned(), |it| format!("i-{it}"));
    html! {
        <div
            {class}
            {style}
            role="img"
            aria-label={describe(&words, token)}
            aria-current={fighter.up.then_some("true")}
            data-size={token.size.to_string()}
            data-place={place.map(|(column, row)| format!("{column},{row}"))}
            data-testid={place.map(|_| "token")}
        >
            <span class="token-face">
                <Icon name={icon} />
                if let Some(image) = token.image { <MapImage {viewer} {image} class="token-picture" /> }
            </span>
            if let Some(number) = number { <b class="token-number">{ number }</b> }
            if fighter.side != FighterSide::Foe && token.image.is_none() { <b class="token-number token-initial">{ name.chars().next().unwrap_or_default() }</b> }
            if token.has_torch { <span class="token-torch"><Icon name="i-torch" /></span> }
            if !fighter.conditions.is_empty() { <b class="token-conditions">{ "!" }</b> }
            <small class="token-name">
                if number.is_none() { <span>{ short_name }</span> }
                for condition in fighter.conditions.iter().take(2) { <em>{ words.text(condition) }</em> }
            </small>
        </div>
    }
}
