//! Real dice: the player says what each showed. Nothing happens until the last is in, so closing costs nothing.

use taverna_api::{hero::Throw, roll::Purpose, text::Localized};
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use crate::{
    kit::{Caution, Dialog, Icon, NumberForm},
    link::use_words,
    sheet::Play,
};

/// A die with more sides is typed.
const MOST_KEYS: u16 = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub throw: Throw,
    pub sides: u16,
    pub count: u16,
    pub purpose: Purpose,
    pub with: Option<Localized>,
}

#[component]
pub fn FacesDialog(&Props { ref play, ref throw, sides, count, purpose, ref with }: &Props) -> Html {
    let (words, faces, redraw, wrong) =
        (use_words(), use_mut_ref(Vec::<u16>::new), use_force_update(), use_state_eq(|| false));
    let go_on = {
        let (play, throw, faces) = (play.clone(), throw.clone(), faces.clone());
        Callback::from(move |ask_for_more| {
            play.resume(Throw { faces: [&throw.faces[..], &faces.borrow()].concat(), ask_for_more, ..throw.clone() });
        })
    };
    let (typed, again, done, set_wrong) = (faces.clone(), redraw.clone(), go_on.clone(), wrong.setter());
    let onface = Callback::from(move |face: Option<u16>| {
        let face = face.filter(|face| (1..=sides).contains(face));
        set_wrong.set(face.is_none());
        if let Some(face) = face.filter(|_| typed.borrow().len() < count.into()) {
            typed.borrow_mut().push(face);
            if typed.borrow().len() == usize::from(count) { done.emit(true) } else { again.force_update() }
        }
    });
    let so_far: Vec<_> = faces.borrow().iter().map(u16::to_string).collect();
    let erase = move |_| {
        faces.borrow_mut().pop();
        redraw.force_update();
    };
    let name = words.purpose(purpose, with.as_ref());
    html! {
        <Dialog
            title={t!(words, "faces-ask", sides = sides, count = count)}
            label={format!("{} · {}", name.lead, name.detail)}
            keyed=true
            testid="faces"
            onclose={play.closes()}
        >
            if count > 1 {
                <div class="faces-so-far" role="status">
                    <b>{ so_far.join(" · ") }</b>
                    <span>{ t!(words, "creator-picked", picked = so_far.len(), count = count) }</span>
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "life-erase")}
                        disabled={so_far.is_empty()}
                        data-repeats=""
                        onclick={erase}
                    >
                        <Icon name="erase" />
                    </button>
                </div>
            }
            if sides <= MOST_KEYS {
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
                    verb={t!(words, "gain-use")}
                    testid="face"
                    onnumber={onface.reform(|typed: String| whole_number(&typed)?.try_into().ok())}
                />
            }
            if *wrong { <Caution lead={t!(words, "error-amount-out-of-range", max = sides)} /> }
            <button class="link" data-testid="roll-for-me" onclick={go_on.reform(|_| false)}>
                { t!(words, "faces-roll-the-rest") }
            </button>
        </Dialog>
    }
}
