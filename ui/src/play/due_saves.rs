//! The rolls that wait for the player: a concentration save, a death save, and whatever the master has asked for.

use taverna_api::{
    action::{Action, Test},
    figure::Figure,
    live::seat::RollRequest,
    roll::RollPurpose,
    sheet::Sheet,
};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use super::{EdgeToggles, InspirationToggle, Play, PlayProps, use_seat_context};
use crate::{client::use_words, kit::StateCallbacks};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub test: Test,
    pub testid: AttrValue,
    #[prop_or_default]
    pub onroll: Callback<()>,
}

/// The button that rolls a test, with advantage, disadvantage and inspiration beside it.
#[component]
pub fn SaveRoller(&Props { ref play, test, ref testid, ref onroll }: &Props) -> Html {
    let (words, edge) = (use_words(), use_state(|| None));
    let bonus = bonus_of(play.sheet(), test);
    let (action, onroll, set_edge) = (Action::Roll { test, edge: *edge }, onroll.clone(), edge.setter());
    let onclick = play.callback(move |play| {
        play.submit(action.clone());
        set_edge.set(None);
        onroll.emit(());
    });
    html! {
        <div class="save-roller">
            <EdgeToggles edge={*edge} onchoose={edge.set_callback()} testid="save" />
            <InspirationToggle {play} />
            <button class="cta" data-testid={testid} {onclick}>
                { t!(words, "explain-roll") }
                if let Some(bonus) = bonus {
                    { " " }<b data-edge={bonus.edge.map(|it| it.to_string())}>{ signed(bonus.total()) }</b>
                }
            </button>
        </div>
    }
}

fn bonus_of(sheet: &Sheet, test: Test) -> Option<&Figure> {
    let ability = |wanted| sheet.abilities.iter().find(|it| it.ability == wanted);
    match test {
        Test::Initiative => Some(&sheet.initiative),
        Test::Check(wanted) => ability(wanted).map(|it| &it.check),
        Test::Save(wanted) => ability(wanted).map(|it| &it.save),
        Test::Skill(wanted) => sheet.skills.iter().find(|it| it.skill == wanted).map(|it| &it.bonus),
        Test::DeathSave => Some(&sheet.hit_points.death_save),
        Test::Concentration => sheet.magic.concentration.as_ref().map(|it| &it.save),
        Test::Attack(_) | Test::SpellAttack(_) | Test::Damage { .. } => None,
    }
}

/// Renders the next concentration save, if one is due.
pub fn concentration_save_row(words: &Words, play: &Play) -> Option<Html> {
    let concentration = play.sheet().magic.concentration.as_ref()?;
    let dc = concentration.saves_due.first()?;
    Some(html! {
        <div class="due" data-testid="due-concentration">
            <p><b>{ t!(words, "focus-title", dc = dc) }</b>{ " " }<small>{ words.text(&concentration.on.name) }</small></p>
            <SaveRoller {play} test={Test::Concentration} testid="roll-due" />
        </div>
    })
}

/// Renders a roll that the master has asked for. `dismiss` is the button that puts the request away, if it has one.
pub fn roll_request_row(
    words: &Words,
    play: &Play,
    request: &RollRequest,
    testid: &'static str,
    dismiss: Html,
) -> Html {
    let &RollRequest { id, test, stake: pending_damage, ref condition, ref patient } = request;
    let name = words.roll_purpose(RollPurpose::Test(test), None);
    html! {
        <div key={id.to_string()} class="due" data-testid={testid}>
            <p>
                <b>{ t!(words, "seat-asked", test = name.lead) }</b>{ " " }
                <small>
                    { name.detail }
                    if let Some((amount @ 1.., dc)) = pending_damage {
                        { " · " }{ t!(words, "seat-stake", dc = dc, amount = amount) }
                    } else if let Some((_, dc)) = pending_damage {
                        { " · " }{ t!(words, "short-dc") }{ " " }{ dc }
                    }
                    if let Some(condition) = condition { { " · " }{ words.text(condition) } }
                    if let Some(patient) = patient { { " · " }{ t!(words, "seat-tending", name = words.text(patient)) } }
                </small>
            </p>
            { dismiss }
            <SaveRoller {play} {test} testid="answer" onroll={play.callback(move |it| it.answered_request().set(Some(id)))} />
        </div>
    }
}

/// Shows under a roll's result the save that is due next. The master's comes first, since the table waits for it.
#[component]
pub fn NextDueSave(PlayProps { play }: &PlayProps) -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let request = seat.iter().flat_map(|it| &it.view.asks).find(|it| Some(it.id) != play.answered_request().get());
    let request = request.map(|it| roll_request_row(&words, play, it, "next-ask", Html::default()));
    request.or_else(|| concentration_save_row(&words, play)).unwrap_or_default()
}
