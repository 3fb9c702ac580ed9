//! The handouts that the master shows to a player.

use taverna_api::{
    ids::ActionId,
    live::{handouts::Handout, seat::SeatAction},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, Icon, ZoomablePicture},
    play::{Play, SeatHandle, SheetPanel, use_seat_context},
};

fn title(words: &Words, handout: &Handout) -> String {
    match (&*handout.title, handout.picture) {
        ("", Some(_)) => t!(words, "picture-title"),
        ("", None) => t!(words, "backstage-handout"),
        (title, _) => title.to_owned(),
    }
}

/// Renders the strip's row for the newest handout that the player has not seen. It opens nothing under a finger.
pub fn notice(words: &Words, play: &Play, seat: &SeatHandle) -> Html {
    let unseen = seat.view.scene.handouts.iter().find(|it| !seat.view.seen_handouts.contains(&it.id));
    html! {
        if let Some(handout) = unseen {
            <div class="strip-ask" data-testid="new-handout">
                <p><b>{ t!(words, "handout-from-master") }</b>{ " " }<small>{ title(words, handout) }</small></p>
                <button class="btn btn-tone" data-testid="see-handout" onclick={play.opens(SheetPanel::Handout(handout.id))}>{ t!(words, "handout-see") }</button>
                <button class="icon-btn" aria-label={t!(words, "notice-dismiss")} data-testid="dismiss-handout" onclick={seat.sends(SeatAction::SeeHandout { handout: handout.id })}>
                    <Icon name="close" />
                </button>
            </div>
        }
    }
}

pub fn list(words: &Words, play: &Play, seat: &SeatHandle) -> Html {
    html! {
        if !seat.view.scene.handouts.is_empty() {
            <section>
                <h3 class="rule">{ t!(words, "handout-shown") }</h3>
                for handout in &seat.view.scene.handouts {
                    <button key={handout.id.to_string()} class="resource" data-testid="handout" onclick={play.opens(SheetPanel::Handout(handout.id))}>
                        <Icon name="i-wax-seal" /><span><b>{ title(words, handout) }</b></span><Icon name="next" />
                    </button>
                }
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub id: ActionId,
}

#[component]
pub fn HandoutDialog(&Props { ref play, id }: &Props) -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let see = seat.as_ref().map(|it| it.sends(SeatAction::SeeHandout { handout: id }));
    use_effect_with(id, move |_| see.iter().for_each(|it| it.emit(())));
    let shown = seat.as_ref().and_then(|seat| Some((seat, seat.view.scene.handouts.iter().find(|it| it.id == id)?)));
    let title = shown.map_or_else(|| t!(words, "backstage-handout"), |(_, handout)| title(&words, handout));
    let below = shown.map(|(seat, _)| {
        let (is_kept, keep) =
            (seat.view.kept_handouts.contains(&id), SeatAction::KeepHandout { handout: id, untitled: title.clone() });
        html! {
            <button class="cta" disabled={is_kept} data-testid="keep-handout" onclick={seat.sends(keep)}>
                { if is_kept { t!(words, "handout-kept") } else { t!(words, "handout-keep") } }
            </button>
        }
    });
    html! {
        <Dialog {title} label={t!(words, "handout-from-master")} testid="handout-dialog" {below} onclose={play.closes()}>
            if let Some((_, handout)) = shown {
                if let Some(id) = handout.picture { <ZoomablePicture {id} /> }
                <p class="handout-text" data-testid="handout-text">{ &handout.text }</p>
            } else {
                <p class="hint" role="status" data-testid="taken-back">{ t!(words, "refused-taken-back") }</p>
            }
        </Dialog>
    }
}
