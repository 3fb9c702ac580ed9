//! The keypad's controls for damage that comes with a saving throw.

use strum::VariantArray;
use taverna_api::action::{DamageSave, SaveResult};
use taverna_content::stats::Ability;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, RadioGroup, Select},
};

/// Most damage with a save is dodged for half.
pub const USUAL_SAVE: DamageSave = DamageSave { ability: Ability::Dex, half: true, result: SaveResult::Failed };
const LOWEST_DC: i32 = 5;
const USUAL_DC: i32 = 13;
const HIGHEST_DC: i32 = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub save: DamageSave,
    pub onchange: Callback<DamageSave>,
}

#[component]
pub fn DamageSaveFields(&Props { save, ref onchange }: &Props) -> Html {
    let words = use_words();
    let dc = if let SaveResult::Roll { dc } = save.result { Some(dc) } else { None };
    let select = |label: String, testid: &'static str, options: Vec<(String, DamageSave)>| {
        let (names, saves): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let chosen = saves.iter().position(|it| *it == save);
        let onchoose = onchange.reform(move |index: usize| saves.get(index).copied().unwrap_or(save));
        html! {
            <label class="field">
                <span class="label">{ label }</span>
                <Select options={names} {chosen} {testid} {onchoose} />
            </label>
        }
    };
    let abilities =
        Ability::VARIANTS.iter().map(|&ability| (words.short_ability(ability), DamageSave { ability, ..save }));
    let effects = [(t!(words, "save-half"), true), (t!(words, "save-none"), false)];
    let dcs =
        (LOWEST_DC..=HIGHEST_DC).map(|dc| (dc.to_string(), DamageSave { result: SaveResult::Roll { dc }, ..save }));
    let results = [
        (SaveResult::Failed, "save-failed", t!(words, "save-failed")),
        (SaveResult::Passed, "save-passed", t!(words, "save-passed")),
        (SaveResult::Roll { dc: dc.unwrap_or(USUAL_DC) }, "save-roll", t!(words, "explain-roll")),
    ];
    html! {
        <>
            <div class="keypad-save">
                { select(t!(words, "form-ability"), "save-ability", abilities.collect()) }
                { select(
                    t!(words, "save-effect"),
                    "save-effect",
                    effects.map(|(name, half)| (name, DamageSave { half, ..save })).into(),
                ) }
                if dc.is_some() { { select(t!(words, "short-dc"), "save-dc", dcs.collect()) } }
            </div>
            <RadioGroup class="chips chips-even" label={t!(words, "save-result")}>
                for (result, testid, name) in results {
                    <Chip
                        on={result == save.result}
                        {testid}
                        onclick={onchange.reform(move |_| DamageSave { result, ..save })}
                    >
                        { name }
                    </Chip>
                }
            </RadioGroup>
        </>
    }
}
