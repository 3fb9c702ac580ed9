use taverna_api::{
    action::{Action, Favourite, Test},
    roll::Purpose,
};
use taverna_locales::{formula, signed, t};
use yew::prelude::*;

use crate::{
    combat::attack_row,
    inventory,
    kit::Icon,
    link::use_words,
    magic::spell_row,
    powers::PowerRow,
    sheet::{PlayProps, Star, Subject, Unit},
};

/// One whose weapon is put away, or whose spell is gone, waits unseen for it to come back.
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
                <Star {play} what={what.clone()} />
            </div>
        }
    };
    let row = |what: &Favourite| match what {
        Favourite::Test(Test::Attack(id) | Test::Damage { attack: id, .. }) => {
            Some(attack_row(&words, play, sheet.attacks.iter().find(|attack| attack.id == *id)?))
        }
        &Favourite::Test(test) => {
            let action = Action::Roll { test, edge: None };
            let mut parts =
                Subject::all(sheet).into_iter().filter_map(|it| it.parts(&words, sheet)).flat_map(|(_, parts)| parts);
            let part = parts.find(|part| part.roll.as_ref() == Some(&action) && part.unit == Unit::Bonus)?;
            let name = words.purpose(Purpose::Test(test), None);
            Some(line(what, name.lead, name.detail, signed(part.figure.total), action))
        }
        Favourite::Spell(spell) => {
            let had = sheet.magic.spells.iter().filter(|it| it.entry.id == *spell);
            Some(spell_row(&words, play, had.max_by_key(|it| it.ways.slot || it.ways.free)?, None))
        }
        Favourite::Power(id) => {
            sheet.powers.iter().find(|it| it.id == *id).map(|it| html! { <PowerRow {play} power={it.clone()} /> })
        }
        Favourite::Item(id) => inventory::find(sheet, *id).map(|(_, item)| inventory::item_row(&words, play, item)),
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
