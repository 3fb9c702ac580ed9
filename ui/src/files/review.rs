//! The review of a file or a backup. It shows what is inside, and the player decides what to do with each part before
//! anything is stored.

use std::rc::Rc;

use taverna_api::{
    Error, Result,
    backups::BackupId,
    files::{FileError, ImportDecision, ImportReview, ImportStatus, IncomingHero, ReviewImport, SaveImport},
    ids::ActionId,
    report::ImportReport,
};
use taverna_content::Target;
use taverna_i18n::{Words, t};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use yew_router::prelude::*;

use super::{
    ImportGuide, incoming, pack_review::render_packs, paper_review::PaperReviewDialog, report::ImportReportSections,
    upload::upload,
};
use crate::{
    browser::host::is_browser_seat,
    client::{self, use_failures, use_words},
    kit::{Caution, Chip, Dialog, NavLink, RadioGroup, StateCallbacks, icon_of},
    route::{Route, Tab},
};

#[derive(Clone, PartialEq)]
pub(super) enum ImportSource {
    File(File),
    /// A backup, with the formatted time at which it was made.
    Backup(BackupId, String),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub import: ActionId,
    pub source: ImportSource,
    /// Emitted after the import, with the number of heroes that were stored.
    pub onsaved: Callback<usize>,
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn ReviewDialog(props @ Props { import, source, onclose, .. }: &Props) -> Html {
    let (words, review, progress) = (use_words(), use_state(|| None::<Result<Rc<ImportReview>>>), use_state(|| 0.0));
    let (set_review, set_progress, language) = (review.setter(), progress.setter(), words.language());
    use_effect_with((*import, source.clone()), move |(import, source)| {
        let (import, source) = (*import, source.clone());
        spawn_local(async move {
            let backup = match source {
                ImportSource::Backup(id, _) => Ok(Some(id)),
                ImportSource::File(file) => {
                    upload(&file, import, |part| part, |progress| set_progress.set(progress)).await.map(|()| None)
                }
            };
            match backup {
                Ok(backup) => client::send(ReviewImport { import, backup, language }, move |result| {
                    set_review.set(Some(result.map(Rc::new)))
                }),
                Err(error) => set_review.set(Some(Err(error))),
            }
        });
    });
    let (title, label) = titles(&words, source);
    match &*review {
        Some(Ok(review)) if review.paper.is_some() => html! {
            <PaperReviewDialog
                import={*import}
                file_name={label}
                hero_name={review.paper.iter().map(|it| it.name.clone()).collect::<String>()}
                replaces_paper={review.replaces_paper}
                {onclose}
            />
        },
        Some(Ok(review)) => {
            let Props { import, source, onsaved, onclose } = props;
            html! {
                <DecisionsDialog import={*import} source={source.clone()} review={review.clone()} {onsaved} {onclose} />
            }
        }
        result => html! {
            <Dialog {title} {label} testid="import-dialog" {onclose}>
                if let Some(Err(error)) = result {
                    <div role="alert"><Caution lead={words.error(error)} /></div>
                    <p class="hint">{ t!(words, "files-nothing-changed") }</p>
                    if matches!(error, Error::BadFile { why: FileError::NoForm | FileError::BlankForm }) {
                        <NavLink class="btn" to={Route::Paper} testid="to-paper">{ t!(words, "paper-title") }</NavLink>
                    }
                    if matches!(source, ImportSource::File(_)) { <ImportGuide /> }
                } else {
                    <p class="hint" role="status">{ t!(words, "files-reading") }</p>
                    <progress
                        class="files-progress"
                        aria-label={t!(words, "files-reading")}
                        value={progress.to_string()}
                    />
                }
            </Dialog>
        },
    }
}

#[derive(PartialEq, Properties)]
struct DecisionsDialogProps {
    import: ActionId,
    source: ImportSource,
    review: Rc<ImportReview>,
    onsaved: Callback<usize>,
    onclose: Callback<()>,
}

#[component]
fn DecisionsDialog(DecisionsDialogProps { import, source, review, onsaved, onclose }: &DecisionsDialogProps) -> Html {
    let (words, failures, saving) = (use_words(), use_failures(), use_state(|| false));
    let is_restore = matches!(source, ImportSource::Backup(..));
    // A player who restores a backup wants what has changed to be replaced, so that is the default.
    let default_decision = |status: ImportStatus| {
        if is_restore && status == ImportStatus::Changed { ImportDecision::Replace } else { status.default_decision() }
    };
    let request =
        use_state(|| SaveImport {
            import: *import,
            heroes: review.heroes.iter().map(|it| default_decision(it.standing)).collect(),
            declined: Vec::new(),
            homebrew: (review.homebrew.iter())
                .map(|it| {
                    if it.is_in_a_pack && it.standing == ImportStatus::Changed && !is_restore {
                        ImportDecision::Skip
                    } else {
                        default_decision(it.standing)
                    }
                })
                .collect(),
            campaigns: review.campaigns.iter().map(|it| default_decision(it.standing)).collect(),
            keepsakes: (review.keepsakes.iter())
                .map(|&(_, it)| {
                    if it == ImportStatus::Changed && !is_restore { ImportDecision::Skip } else { default_decision(it) }
                })
                .collect(),
        });
    type DecisionList = fn(&mut SaveImport) -> &mut Vec<ImportDecision>;
    let decision_chips = |list: DecisionList, index: usize, status: ImportStatus, name: String, can_keep_both: bool| {
        let add = match status {
            ImportStatus::New => Some(t!(words, "files-verdict-add")),
            ImportStatus::Same | ImportStatus::Changed => can_keep_both.then(|| t!(words, "files-verdict-both")),
        };
        let replace =
            (status == ImportStatus::Changed).then(|| (ImportDecision::Replace, t!(words, "files-verdict-replace")));
        let offered = add.map(|text| (ImportDecision::Add, text)).into_iter().chain(replace);
        let chip = |(decision, text): (ImportDecision, String)| {
            let mut next = (*request).clone();
            let on = list(&mut next).get_mut(index).is_some_and(|it| std::mem::replace(it, decision) == decision);
            html! {
                <Chip {on} testid={format!("verdict-{decision}")} onclick={request.sets(next)}>
                    { text }
                </Chip>
            }
        };
        html! {
            <RadioGroup class="chips chips-even" label={t!(words, "files-verdict", name = name)}>
                { for offered.chain([(ImportDecision::Skip, t!(words, "files-verdict-skip"))]).map(chip) }
            </RadioGroup>
        }
    };
    let decision_chips_with_keep_both =
        |list: DecisionList, index, status, name| decision_chips(list, index, status, name, true);
    let homebrew_with_status =
        |status: ImportStatus| review.homebrew.iter().enumerate().filter(move |(_, it)| it.standing == status);
    let same_count = homebrew_with_status(ImportStatus::Same).count();
    let others = review.campaigns.iter().map(|it| it.standing).chain(review.keepsakes.iter().map(|(_, it)| *it));
    let statuses: Vec<_> = review.heroes.iter().map(|it| it.standing).chain(others).collect();
    let has_rankings_or_repairs = review.new_rankings + review.mends > 0;
    let is_empty = statuses.is_empty() && review.homebrew.is_empty() && !has_rankings_or_repairs;
    let has_nothing_new = statuses.iter().all(|it| *it == ImportStatus::Same)
        && same_count == review.homebrew.len()
        && !has_rankings_or_repairs;
    let new_names: Vec<_> = homebrew_with_status(ImportStatus::New)
        .filter(|(_, it)| !it.is_in_a_pack)
        .map(|(_, it)| words.text(&it.entry.name))
        .collect();
    let lists = [&request.heroes, &request.homebrew, &request.campaigns, &request.keepsakes];
    let does_nothing = lists.into_iter().flatten().all(|it| *it == ImportDecision::Skip) && !has_rankings_or_repairs;

    let (save_request, set_saving, onsaved, close) =
        ((*request).clone(), saving.setter(), onsaved.clone(), onclose.clone());
    // A hero from another app, or in a browser, has come to be played, so its sheet opens.
    let navigator = use_navigator().filter(|_| review.report.is_some() || is_browser_seat());
    let save = move |_| {
        let navigator = navigator.clone();
        let (failures, set_saving, onsaved, close) =
            (failures.clone(), set_saving.clone(), onsaved.clone(), close.clone());
        set_saving.set(true);
        client::send_with_retry(save_request.clone(), move |result| {
            set_saving.set(false);
            if let Some(heroes) = failures.check(result) {
                onsaved.emit(heroes.len());
                close.emit(());
                navigator
                    .zip(heroes.first())
                    .into_iter()
                    .for_each(|(it, &id)| it.push(&Route::Hero { id, tab: Tab::Sheet }));
            }
        });
    };
    let decided = (*request).clone();
    let ondecline = request.set_callback().reform(move |declined| SaveImport { declined, ..decided.clone() });
    let (title, label) = titles(&words, source);
    let below = html! {
        <button class="cta" disabled={*saving || does_nothing} data-testid="confirm" onclick={save}>
            if *saving { { t!(words, "journal-saving") } } else { { title.clone() } }
        </button>
    };
    html! {
        <Dialog {title} {label} ignores_outside_tap=true {below} testid="review-dialog" {onclose}>
            { incoming::render_unreadable(&words, &review.unreadable) }
            if is_empty { <p class="hint">{ t!(words, "files-nothing-inside") }</p> }
            for (index, hero) in review.heroes.iter().enumerate() {
                <section class="incoming stack plate" data-testid="incoming">
                    { incoming::render_hero(&words, &as_decided(hero, review.report.as_ref(), &request.declined)) }
                    if hero.standing != ImportStatus::New || statuses.len() > 1 {
                        { decision_chips_with_keep_both(
                            |it| &mut it.heroes, index, hero.standing, hero.card.identity.name.clone(),
                        ) }
                    }
                </section>
            }
            for (index, campaign) in review.campaigns.iter().enumerate() {
                <section class="incoming stack plate" data-testid="incoming-campaign">
                    { incoming::render_campaign(&words, campaign) }
                    if campaign.standing != ImportStatus::New || statuses.len() > 1 {
                        { decision_chips_with_keep_both(
                            |it| &mut it.campaigns, index, campaign.standing, campaign.name.clone(),
                        ) }
                    }
                </section>
            }
            if request.heroes.iter().chain(&request.campaigns).any(|it| *it == ImportDecision::Replace) {
                <p class="hint">{ t!(words, "files-replace-hint") }</p>
            }
            for (index, &(game_save, status)) in review.keepsakes.iter().enumerate() {
                if status != ImportStatus::Same {
                    <section class="incoming stack plate" data-testid={format!("incoming-{game_save}")}>
                        { incoming::render_game_save(&words, game_save, status) }
                        { decision_chips(|it| &mut it.keepsakes, index, status, words.name_of(game_save), false) }
                    </section>
                }
            }
            if request.keepsakes.contains(&ImportDecision::Replace) {
                <p class="hint">{ t!(words, "files-keepsake-hint") }</p>
            }
            if review.mends > 0 { <p class="hint">{ t!(words, "files-mends", count = review.mends) }</p> }
            if review.new_rankings > 0 {
                <p class="hint" data-testid="rankings">{ t!(words, "files-rankings", count = review.new_rankings) }</p>
            }
            if is_restore { <p class="hint">{ t!(words, "backups-restore-hint") }</p> }
            { render_packs(&words, review, &request) }
            for (index, homebrew) in homebrew_with_status(ImportStatus::Changed).filter(|(_, it)| !it.is_in_a_pack) {
                <section class="incoming stack plate" data-testid="incoming-brew">
                    { incoming::render_header(
                        icon_of(&homebrew.entry).into(),
                        words.text(&homebrew.entry.name),
                        vec![words.name_of(homebrew.entry.id.kind), words.name_of(homebrew.standing)],
                    ) }
                    { decision_chips_with_keep_both(
                        |it| &mut it.homebrew, index, homebrew.standing, words.text(&homebrew.entry.name),
                    ) }
                </section>
            }
            if review.lost_pictures > 0 {
                <Caution lead={t!(words, "files-lost-pictures", count = review.lost_pictures)} />
            }
            if has_nothing_new && !is_empty {
                <p class="hint">{ t!(words, "files-all-here") }</p>
            }
            for homebrew in review.homebrew.iter().filter(|it| it.faulty) {
                <Caution lead={t!(words, "files-homebrew-faulty", name = words.text(&homebrew.entry.name))} />
            }
            if let Some(report) = &review.report {
                if review.heroes.is_empty() && review.packs.is_empty() {
                    for homebrew in &review.homebrew {
                        <section class="incoming stack plate" data-testid="incoming-brew">
                            { incoming::render_header(icon_of(&homebrew.entry).into(), words.text(&homebrew.entry.name), vec![words.name_of(homebrew.entry.id.kind)]) }
                        </section>
                    }
                }
                <ImportReportSections report={report.clone()} declined={request.declined.clone()} {ondecline} />
            } else if review.homebrew.iter().any(|it| !it.is_in_a_pack && it.standing != ImportStatus::Changed) {
                <section data-testid="incoming-homebrew">
                    <h3 class="rule">{ t!(words, "forge-title") }</h3>
                    if !new_names.is_empty() {
                        <p>
                            <b>{ t!(words, "files-homebrew-new", count = new_names.len()) }{ ": " }</b>
                            { new_names.join(", ") }
                        </p>
                    }
                    if same_count > 0 { <p class="hint">{ t!(words, "files-homebrew-same", count = same_count) }</p> }
                </section>
            }
        </Dialog>
    }
}

/// Returns the hero's card without the adjustments that the player has declined.
fn as_decided(hero: &IncomingHero, report: Option<&ImportReport>, declined: &[Target]) -> IncomingHero {
    let differences = report.into_iter().flat_map(|it| &it.differences).filter(|it| declined.contains(&it.target));
    let gap = |target| differences.clone().find(|it| it.target == target).map_or(0, |it| it.ours - it.theirs);
    let mut hero = hero.clone();
    hero.card.armor_class += gap(Target::Ac);
    hero.card.max_hit_points += gap(Target::HitPoints);
    hero.card.hit_points = (hero.card.hit_points + gap(Target::HitPoints)).max(0);
    hero
}

fn titles(words: &Words, source: &ImportSource) -> (String, String) {
    match source {
        ImportSource::File(file) => (t!(words, "files-import"), file.name()),
        ImportSource::Backup(_, when) => (t!(words, "backups-restore"), when.clone()),
    }
}
