//! The dialog in which the player enters the faces of real dice. Nothing is applied until the last face is entered, so
//! closing the dialog changes nothing.

use taverna_api::{hero::ActionWithDice, roll::RollPurpose};
use taverna_content::language::Localized;
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Caution, Dialog, Icon, NumberForm},
    play::Play,
};

/// The face of a die with more sides than this is typed in a field instead.
const MAX_KEYPAD_SIDES: u16 = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub throw: ActionWithDice,
    pub sides: u16,
    pub count: u16,
    pub purpose: RollPurpose,
    pub with: Option<Localized>,
}

#[component]
pub fn FacesDialog(&Props { ref play, ref throw, sides, count, purpose, ref with }: &Props) -> Html {
    let (words, faces, redraw, is_invalid) =
        (use_words(), use_mut_ref(Vec::<u16>::new), use_force_update(), use_state_eq(|| false));
    let resume = {
        let (play, throw, faces) = (play.clone(), throw.clone(), faces.clone());
        Callback::from(move |ask_for_more| {
            play.resume_with_real_dice(ActionWithDice {
                faces: [&throw.faces[..], &faces.borrow()].concat(),
                ask_for_more,
                ..throw.clone()
            });
        })
    };
    let (entered, redraw_on_face, resume_on_face, set_invalid) =
        (faces.clone(), redraw.clone(), resume.clone(), is_invalid.setter());
    let onface = Callback::from(move |face: Option<u16>| {
        let face = face.filter(|face| (1..=sides).contains(face));
        set_invalid.set(face.is_none());
        if let Some(face) = face.filter(|_| entered.borrow().len() < count.into()) {
            entered.borrow_mut().push(face);
            if entered.borrow().len() == usize::from(count) {
                resume_on_face.emit(true)
            } else {
                redraw_on_face.force_update()
            }
        }
    });
    let entered_faces: Vec<_> = faces.borrow().iter().map(u16::to_string).collect();
    let erase = move |_| {
        faces.borrow_mut().pop();
        redraw.force_update();
    };
    let name = words.roll_purpose(purpose, with.as_ref());
    html! {
        <Dialog
            title={t!(words, "faces-ask", sides = sides, count = count)}
            label={format!("{} · {}", name.lead, name.detail)}
            has_keypad=true
            testid="faces"
            onclose={play.closes()}
        >
            if count > 1 {
                <div class="faces-so-far" role="status">
                    <b>{ entered_faces.join(" · ") }</b>
                    <span>{ t!(words, "creator-picked", picked = entered_faces.len(), count = count) }</span>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "life-erase")}
                        disabled={entered_faces.is_empty()}
                        data-repeats=""
                        onclick={erase}
                    >
                        <Icon name="erase" />
                    </button>
                </div>
            }
            if sides <= MAX_KEYPAD_SIDES {
                <div
                    class="keys faces"
                    style={format!("--across: {}", if sides % 5 == 0 { 5 } else if sides == 6 { 3 } else { 4 })}
                >
                    for face in 1..=sides {
                        <button
                            class="plate"
                            data-testid={format!("face-{face}")}
                            onclick={onface.reform(move |_| Some(face))}
                        >
                            { face }
                        </button>
                    }
                </div>
            } else {
                <NumberForm
                    label={t!(words, "level-face", sides = sides)}
                    button_label={t!(words, "gain-use")}
                    testid="face"
                    onnumber={onface.reform(|entered: String| parse_whole_number(&entered)?.try_into().ok())}
                />
            }
            if *is_invalid { <Caution lead={t!(words, "error-amount-out-of-range", max = sides)} /> }
            <button class="link" data-testid="roll-for-me" onclick={resume.reform(|_| false)}>
                { t!(words, "faces-roll-the-rest") }
            </button>
        </Dialog>
    }
}
