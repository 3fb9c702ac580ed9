//! The dialog that shares a hero's sheet with someone else, as a live link or as an HTML page.

use taverna_api::{
    files::ExportKind,
    ids::HeroId,
    live::sharing::{COPY_LIFETIME_DAYS, GetShare, SetShare},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{invitation::InvitationLink, use_live_query, use_local_network};
use crate::{
    client::{use_failures, use_words},
    files::use_file_saver,
    kit::{Dialog, Icon},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroId,
    pub name: AttrValue,
    pub onclose: Callback<()>,
}

#[component]
pub fn ShareDialog(&Props { hero, ref name, ref onclose }: &Props) -> Html {
    let (words, failures, saver, share) =
        (use_words(), use_failures(), use_file_saver(), use_live_query(GetShare { hero }).result);
    use_local_network();
    html! {
        <Dialog title={name} label={t!(words, "share-title")} testid="share-dialog" {onclose}>
            <section class="stack files-way">
                <h3 class="rule">{ t!(words, "share-live") }</h3>
                <p class="hint">{ t!(words, "share-hint") }</p>
                if let Some(Ok(share)) = share {
                    if share.on {
                        <InvitationLink invitation={share.invitation.clone()} unreachable_reason={share.fault} />
                        <p role="status" data-testid="watchers">
                            { t!(words, "share-watchers", count = share.watchers) }
                        </p>
                        <button class="btn" data-testid="revoke" onclick={failures.sends(SetShare { hero, on: false })}>
                            { t!(words, "share-revoke") }
                        </button>
                        <p class="hint">{ t!(words, "share-revoke-hint", days = COPY_LIFETIME_DAYS) }</p>
                    } else {
                        <button
                            class="btn"
                            data-testid="make-link"
                            onclick={failures.sends(SetShare { hero, on: true })}
                        >
                            <Icon name="i-share" />{ t!(words, "share-make") }
                        </button>
                    }
                }
            </section>
            <section class="stack files-way">
                <h3 class="rule">{ t!(words, "share-page") }</h3>
                <p class="hint">{ t!(words, "share-page-hint") }</p>
                <button
                    class="btn"
                    data-testid="export-page"
                    onclick={saver.save_callback(ExportKind::Html { hero, units: words.units() })}
                >
                    <Icon name="i-save-arrow" />{ t!(words, "share-page-save") }
                </button>
            </section>
            { saver.render_status() }
        </Dialog>
    }
}
