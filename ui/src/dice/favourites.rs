use taverna_api::{
    action::{Action, Favourite, Test},
    roll::RollPurpose,
};
use taverna_i18n::{formula, signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    combat::attack_row,
    inventory,
    kit::Icon,
    magic::spell_row,
    play::{ExplainSubject, FavouriteButton, FigureUnit, PlayProps},
    powers::PowerRow,
};

/// Lists the favourites. A favourite whose weapon is stowed, or whose spell is gone, is hidden until that comes back.
#[component]
pub fn Favourites(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let line = |what: &Favourite, name: String, detail: String, figure: String, action: Action| {
        html! {
            <div class="favourite">
                <button class="resource" data-testid="favourite" onclick={play.does(action)}>
                    <Icon name="die" /><span><b>{ name }</b>{ " " }<small>{ detail }</small></span>{ " " }
                    <em class="uses">{ figure }</em>
                </button>
                <FavouriteButton {play} what={what.clone()} />
            </div>
        }
    };
    let row = |what: &Favourite| match what {
        Favourite::Test(Test::Attack(id) | Test::Damage { attack: id, .. }) => {
            Some(attack_row(&words, play, sheet.attacks.iter().find(|attack| attack.id == *id)?, None))
        }
        &Favourite::Test(test) => {
            let action = Action::Roll { test, edge: None };
            let mut figures = ExplainSubject::all(sheet)
                .into_iter()
                .filter_map(|it| it.figures(&words, sheet))
                .flat_map(|(_, figures)| figures);
            let part = figures.find(|part| part.roll.as_ref() == Some(&action) && part.unit == FigureUnit::Bonus)?;
            let name = words.roll_purpose(RollPurpose::Test(test), None);
            Some(line(what, name.lead, name.detail, signed(part.figure.total()), action))
        }
        Favourite::Spell(spell) => {
            let known_spells = sheet.magic.spells.iter().filter(|it| it.entry.id == *spell);
            Some(spell_row(&words, play, known_spells.max_by_key(|it| it.ways.slot || it.ways.free)?, None))
        }
        Favourite::Power(id) => {
            sheet.powers.iter().find(|it| it.id == *id).map(|it| html! { <PowerRow {play} power={it.clone()} /> })
        }
        Favourite::Item(id) => {
            inventory::find_item(sheet, *id).map(|(_, item)| inventory::item_row(&words, play, item))
        }
        Favourite::Dice(expression) => {
            let action = Action::RollDice { expression: expression.clone() };
            Some(line(what, formula(expression), t!(words, "roll-other"), String::new(), action))
        }
    };
    let rows: Vec<_> = sheet.favourites.iter().filter_map(row).collect();
    html! {
        <section class="favourites" data-testid="favourites">
            <h2 class="rule">{ t!(words, "favourites-title") }</h2>
            if rows.is_empty() { <p class="hint">{ t!(words, "favourites-empty") }</p> }
            for row in rows { { row } }
        </section>
    }
}
