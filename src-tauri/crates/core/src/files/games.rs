//! Exports and imports the small games' saved state and the trivia ranking. These belong to the device, not an account.

use std::collections::BTreeSet;

use serde_json::Value;
use strum::VariantArray;
use taverna_api::{
    Result,
    files::{FileError, GameSave, ImportDecision, ImportStatus, UnreadablePart},
    games::{quick::QuickSheet, trivia::RankingRow},
};
use taverna_archive::{Archive, TriviaScoreFile};
use taverna_games::arena::ArenaTally;
use taverna_store::Transaction;

use crate::{documents, games::MAX_STORED_BYTES};

pub(super) fn gather(tx: &Transaction, archive: &mut Archive) -> Result<()> {
    let games = tx.ranked_games()?;
    let mut is_all_readable = games.iter().all(Option::is_some);
    let file = |(id, RankingRow { name, score, picture })| TriviaScoreFile { id, name, score, picture };
    archive.ranking = games.into_iter().flatten().map(file).collect();
    for &game in GameSave::VARIANTS {
        match documents::if_readable(stored_text(tx, game))? {
            Some(Some(text)) if parse_save(game, &text).is_ok() => drop(archive.keepsakes.insert(game, text)),
            Some(None) => {}
            _ => is_all_readable = false,
        }
    }
    archive.unreadable.extend((!is_all_readable).then_some(UnreadablePart::Games));
    Ok(())
}

pub(super) fn compare_saves(tx: &Transaction, archive: &Archive) -> Result<Vec<(GameSave, ImportStatus)>> {
    let status = |(&game, imported): (&GameSave, &String)| {
        let imported = parse_save(game, imported)?;
        let status = match documents::if_readable(stored_text(tx, game))? {
            Some(None) => ImportStatus::New,
            Some(Some(existing)) if parse_save(game, &existing).is_ok_and(|existing| existing == imported) => {
                ImportStatus::Same
            }
            _ => ImportStatus::Changed,
        };
        Ok((game, status))
    };
    archive.keepsakes.iter().map(status).collect()
}

pub(super) fn count_new_rankings(tx: &Transaction, archive: &Archive) -> Result<u32> {
    let existing_ids: BTreeSet<_> = tx.ranked_games()?.into_iter().flatten().map(|(id, _)| id).collect();
    Ok(archive.ranking.iter().filter(|it| !existing_ids.contains(&it.id)).count() as u32)
}

pub(super) fn merge(tx: &Transaction, archive: &Archive, decisions: &[ImportDecision]) -> Result<()> {
    for TriviaScoreFile { id, name, score, picture } in archive.ranking.iter().cloned() {
        tx.add_to_ranking(id, &RankingRow { name, score, picture })?;
    }
    for (index, ((game, status), text)) in
        compare_saves(tx, archive)?.into_iter().zip(archive.keepsakes.values()).enumerate()
    {
        let decision = decisions.get(index).copied().unwrap_or(ImportDecision::Add);
        if decision == ImportDecision::Replace || (status, decision) == (ImportStatus::New, ImportDecision::Add) {
            tx.set_keyed_document(game.into(), Some(&documents::write(&parse_save(game, text)?)?))?;
        }
    }
    Ok(())
}

fn stored_text(tx: &Transaction, game: GameSave) -> Result<Option<String>> {
    Ok(tx.keyed_document(game.into())?.map(|document| document.json.to_string()))
}

/// Parses a game's saved state, and refuses any that the game could not read back.
fn parse_save(game: GameSave, text: &str) -> Result<Value> {
    match game {
        _ if text.len() > MAX_STORED_BYTES => Err(FileError::damaged(format!("the {game} is too large")).into()),
        GameSave::Arena => documents::parse::<ArenaTally>(text).map(drop),
        GameSave::QuickSheet => documents::parse::<QuickSheet>(text).map(drop),
    }?;
    documents::parse(text)
}
