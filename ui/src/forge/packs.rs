//! The player's named packs, and the dialogs that switch one off, share it, remove it or make one.

use std::rc::Rc;

use smol_str::SmolStr;
use taverna_api::{
    creator::MAX_NAME,
    forge::{Homebrew, HomebrewPack, ManagePack, PackAction},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_failures, use_words},
    files::use_file_saver,
    kit::{Checkbox, ConfirmDialog, Dialog, Icon, StateCallbacks, emit_both},
};

#[derive(Clone, PartialEq)]
enum Panel {
    Pack(SmolStr),
    Remove(SmolStr),
    /// The name that is being typed for a new pack.
    Gather(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entries: Rc<Vec<Homebrew>>,
    /// Lists the entries of this pack, or with `None` the player's own.
    pub onshow: Callback<Option<SmolStr>>,
}

#[component]
pub fn PackList(Props { entries, onshow }: &Props) -> Html {
    let (words, failures, saver, panel) = (use_words(), use_failures(), use_file_saver(), use_state(|| None));
    let packs = HomebrewPack::group(entries.iter().filter_map(|it| Some((it.pack.as_ref()?, it.entry.id.kind))));
    let is_on = |pack: &SmolStr| entries.iter().any(|it| it.pack.as_ref() == Some(pack) && !it.deleted);
    let manage = |name: &str| {
        let (name, failures) = (name.to_owned(), failures.clone());
        Callback::from(move |how| {
            let failures = failures.clone();
            client::send(ManagePack { name: name.clone(), how }, move |result| _ = failures.check(result));
        })
    };
    let dialog = panel.as_ref().map(|open| match open {
        Panel::Pack(name) => {
            let (shown, switch) = (name.clone(), |on| if on { PackAction::SwitchOn } else { PackAction::SwitchOff });
            html! {
                <Dialog title={name.to_string()} label={t!(words, "files-pack")} testid="pack-dialog" onclose={panel.sets(None)}>
                    <Checkbox on={is_on(name)} testid="pack-on" onchange={manage(name).reform(switch)}>{ t!(words, "forge-pack-in-use") }</Checkbox>
                    <p class="hint">{ t!(words, "forge-pack-off-hint") }</p>
                    if is_on(name) {
                        <button class="btn" data-testid="pack-show" onclick={emit_both(onshow.reform(move |()| Some(shown.clone())), panel.sets(None))}>
                            <Icon name="search" />{ t!(words, "forge-pack-show") }
                        </button>
                        <button class="btn" data-testid="pack-export" onclick={saver.save_pack_callback(name)}>
                            <Icon name="i-locked-chest" />{ t!(words, "forge-pack-export") }
                        </button>
                    }
                    <button class="link" data-testid="pack-remove" onclick={panel.sets(Some(Panel::Remove(name.clone())))}>{ t!(words, "forge-pack-remove") }</button>
                    { saver.render_status() }
                </Dialog>
            }
        }
        Panel::Remove(name) => html! {
            <ConfirmDialog
                title={t!(words, "forge-pack-remove-title", name = name.as_str())}
                text={t!(words, "forge-pack-remove-hint")}
                confirm_label={t!(words, "forge-pack-remove-verb")}
                onconfirm={emit_both(manage(name).reform(|()| PackAction::Remove), onshow.reform(|()| None))}
                onclose={panel.sets(None)}
            />
        },
        Panel::Gather(name) => {
            let gather = emit_both(manage(name).reform(|()| PackAction::Gather), panel.sets(None));
            let below = html! { <button class="cta" disabled={name.trim().is_empty()} data-testid="confirm" onclick={gather}>{ t!(words, "forge-gather") }</button> };
            html! {
                <Dialog title={t!(words, "forge-gather")} testid="gather-dialog" {below} onclose={panel.sets(None)}>
                    <p class="hint">{ t!(words, "forge-gather-hint") }</p>
                    <label class="field">
                        <span class="label">{ t!(words, "forge-gather-name") }</span>
                        <input
                            autocomplete="off"
                            maxlength={MAX_NAME.to_string()}
                            data-testid="pack-name"
                            value={name.clone()}
                            oninput={panel.set_callback().reform(|it: InputEvent| Some(Panel::Gather(dom::input_value(&it))))}
                        />
                    </label>
                </Dialog>
            }
        }
    });
    html! {
        <>
            if entries.iter().any(|it| it.forged && !it.deleted && it.pack.is_none()) {
                <button class="link" data-testid="gather" onclick={panel.sets(Some(Panel::Gather(String::new())))}>{ t!(words, "forge-gather") }</button>
            }
            if !packs.is_empty() {
                <h2 class="rule">{ t!(words, "forge-packs") }</h2>
                <div>
                    for pack in &packs {
                        <div key={pack.name.as_str()} class="brew">
                            <button class="resource" data-testid="pack" onclick={panel.sets(Some(Panel::Pack(pack.name.clone())))}>
                                <Icon name={if is_on(&pack.name) { "i-open-chest" } else { "i-locked-chest" }} />
                                <span>
                                    <b>{ pack.name.as_str() }</b>{ " " }
                                    <small>{ if is_on(&pack.name) { words.pack_counts(&pack.counts) } else { t!(words, "forge-pack-off") } }</small>
                                </span>
                            </button>
                        </div>
                    }
                </div>
            }
            { dialog }
        </>
    }
}
