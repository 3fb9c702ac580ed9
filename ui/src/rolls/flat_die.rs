use taverna_api::roll::Die;
use taverna_i18n::{Words, t};
use yew::prelude::*;

pub fn die_label(words: &Words, &Die { sides, face, kept }: &Die) -> String {
    match kept {
        true => t!(words, "roll-die", sides = sides, face = face),
        false => t!(words, "roll-die-dropped", sides = sides, face = face),
    }
}

/// Renders a die as a flat drawing, for places where it is small.
pub fn die(words: &Words, die: &Die) -> Html {
    // `x` and `y` place the number on the shape's top face.
    let (shape, x, y) = match die.sides {
        4 => ("#d4", "113", "156"),
        6 => ("#d6", "111", "156"),
        8 => ("#d8", "120", "142"),
        10 | 100 => ("#d10", "120", "146"),
        12 => ("#d12", "120", "142"),
        _ => ("#d20", "112", "131"),
    };
    html! {
        <svg
            class={classes!("die", (!die.kept).then_some("dropped"))}
            viewBox="0 0 240 240"
            role="img"
            aria-label={die_label(words, die)}
            data-shape={shape}
        >
            <use href={shape} /><text {x} {y}>{ die.face }</text>
        </svg>
    }
}
