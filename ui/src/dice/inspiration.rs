use taverna_api::action::{Action, MAX_SMALL_COUNT};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{client::use_words, kit::Icon, play::PlayProps};

#[component]
pub fn Inspiration(PlayProps { play }: &PlayProps) -> Html {
    let (words, points) = (use_words(), play.sheet().inspiration);
    let button = |by, is_enabled: bool, icon: &'static str, testid: &'static str, label: String| {
        html! {
            <button
                class="btn"
                aria-label={label}
                disabled={!is_enabled}
                data-testid={testid}
                onclick={play.does(Action::Inspire { by })}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let rerolls = play.sheet().inspiration_rerolls;
    let max = if rerolls { 1 } else { MAX_SMALL_COUNT };
    let hint = match points {
        0 if rerolls => t!(words, "heroic-inspiration-none"),
        _ if rerolls => t!(words, "heroic-inspiration-ready"),
        0 => t!(words, "inspiration-none"),
        _ if play.inspiration_armed => t!(words, "inspiration-armed"),
        _ => t!(words, "inspiration-ready"),
    };
    html! {
        <section class="inspiration">
            <h2 class="rule">
                { if rerolls { t!(words, "heroic-inspiration") } else { t!(words, "rule-inspiration") } }
            </h2>
            <div class="stepper">
                { button(-1, points > 0, "minus", "lose-inspiration", t!(words, "less")) }
                <button
                    class="seal"
                    aria-label={t!(words, "inspiration-points", count = points)}
                    aria-pressed={play.inspiration_armed.to_string()}
                    disabled={points == 0 || rerolls}
                    data-testid="inspiration"
                    onclick={play.callback(|play| play.toggle_inspiration())}
                >
                    <svg class="sigil-runes" aria-hidden="true"><use href="#rune-ring" /></svg>
                    <Icon name="star" /><b>{ points }</b>
                </button>
                { button(1, points < max, "plus", "gain-inspiration", t!(words, "more")) }
            </div>
            <p class="hint" role="status">{ hint }</p>
        </section>
    }
}
