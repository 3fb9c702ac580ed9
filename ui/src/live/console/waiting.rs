//! The tray of whatever waits for the master: an attack's target, strikes, roll calls, legendary actions, reminders,
//! whispers, and anything that a sheet has refused.

use taverna_api::{
    ids::ActionId,
    live::campaign::{CampaignEdit, FeedEvent},
};
use taverna_content::AbilityUse;
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    MasterProps, Spotlight, aiming, roll_calls,
    stage::{CreatureProps, use_stat_block},
    strikes::StrikeCard,
};
use crate::{
    client::use_words,
    kit::{Icon, StateCallbacks},
};

#[component]
pub fn WaitingTray(MasterProps { master }: &MasterProps) -> Html {
    let (words, view) = (use_words(), &master.view);
    // A refusal that is already in the feed when the console opens has had its moment.
    let seen_lines = use_state(|| Vec::<ActionId>::from_iter(view.feed.iter().map(|it| it.id)));
    let seen_reminders = use_state(Vec::new);
    let notice = |testid: &'static str, lead: String, detail: String, more: Html, dismiss: Callback<MouseEvent>| {
        html! {
            <div class="tray-card plate" data-testid={testid}>
                <header>
                    <p><b>{ lead }</b>{ " " }<span>{ detail }</span></p>
                    { more }
                    <button class="icon-btn" aria-label={t!(words, "notice-dismiss")} data-testid="dismiss" onclick={dismiss}><Icon name="close" /></button>
                </header>
            </div>
        }
    };
    let refusals = view.feed.iter().filter(|it| !seen_lines.contains(&it.id)).filter_map(|line| {
        let (FeedEvent::Refused(error), Some((_, name)), id) = (&line.what, &line.who, line.id) else { return None };
        Some(notice(
            "refusal",
            words.text(name),
            words.error(error),
            html! {},
            seen_lines.edits(move |seen, _| seen.push(id)),
        ))
    });
    let whispers = view.fighters.iter().filter_map(|from| {
        let whisper = view.whispers.iter().rfind(|it| it.seat == from.id && !it.read && !it.from_master)?;
        let reply = html! { <button class="link" data-testid="reply" onclick={master.shows(Spotlight::Party)}>{ t!(words, "whisper-reply") }</button> };
        let lead = t!(words, "whisper-from", name = words.text(&from.name));
        Some(notice("whispered", lead, whisper.text.clone(), reply, master.edits(CampaignEdit::ReadWhispers { from: from.id })))
    });
    let reminders = view
        .reminders
        .iter()
        .map(|it| (view.round, it.clone()))
        .filter(|it| !seen_reminders.contains(it))
        .map(|seen| {
            let reminder = &seen.1;
            let name =
                reminder.name.as_ref().map_or_else(|| master.name_of(&words, reminder.fighter), |it| words.text(it));
            let (lead, text) = (format!("{}: {name}", words.name_of(reminder.at)), words.text(&reminder.text));
            notice("reminder", lead, text, html! {}, seen_reminders.edits(move |all, _| all.push(seen.clone())))
        });
    html! {
        <aside class={classes!("waiting-tray", master.aim.is_some().then_some("is-aiming"))} aria-label={t!(words, "waiting-title")} aria-live="polite" data-testid="waiting">
            <aiming::AimPrompt {master} />
            <>
                for strike in view.strikes.iter().rev() { <StrikeCard key={strike.strike.id.to_string()} {master} view={strike.clone()} /> }
            </>
            { for refusals }
            { for view.calls.iter().rev().map(|it| roll_calls::call_card(&words, master, it)) }
            { for whispers }
            { for reminders }
            <>
                for fighter in view.fighters.iter().filter(|it| it.offers_legendary) { <LegendaryOffer key={fighter.id.to_string()} {master} id={fighter.id} /> }
            </>
        </aside>
    }
}

#[component]
fn LegendaryOffer(&CreatureProps { ref master, id }: &CreatureProps) -> Html {
    let (words, block) = (use_words(), use_stat_block(master, id));
    let Some((block, (left, max))) = block.zip(master.fighter(id).and_then(|it| it.vitals.as_ref()?.legendary)) else {
        return html! {};
    };
    let chips = block.abilities.iter().filter(|it| it.used_as == AbilityUse::Legendary).filter_map(|view| {
        let ability = block.facts.abilities.get(usize::from(view.at))?;
        let (points, routine) = (ability.points.unwrap_or(1), view.routines.first().map_or(&[][..], Vec::as_slice));
        Some(html! {
            <button class="chip" disabled={points > left} data-testid={format!("use-{}", ability.id)} onclick={aiming::uses_ability(master, id, &block, view.at, routine)}>
                { words.text(&ability.name) }if points > 1 { { " " }<small>{ "(" }{ points }{ ")" }</small> }
            </button>
        })
    });
    html! {
        <div class="tray-card plate" data-testid="legendary-offer">
            <p><b>{ t!(words, "fight-legendary") }{ " " }{ left }{ "/" }{ max }</b>{ " " }<span>{ t!(words, "legendary-when", name = master.name_of(&words, id)) }</span></p>
            <div class="any-of">{ for chips }</div>
        </div>
    }
}
