//! A file of positions that are all needed before the work begins.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use inarow::Record;
use inarow::notation::Reader;

use super::language::{game_name, tell};
use super::options::GameArgs;

/// The games of a file: at least one, and all under the same rules. Openings may not be over.
pub(crate) fn games_of(path: &Path, game: &GameArgs, may_be_over: bool) -> Result<Vec<Record>> {
    read(path, game, may_be_over).with_context(|| path.display().to_string())
}

fn read(path: &Path, game: &GameArgs, may_be_over: bool) -> Result<Vec<Record>> {
    let mut games = Vec::<Record>::new();
    for entry in Reader::open(game.rules()?, path, game.read_options(&Default::default())?)? {
        let entry = entry?;
        let line = entry.line;
        let record = entry.record.with_context(|| tell!("match-opening-line", line))?;
        let [first, own] =
            [games.first().unwrap_or(&record), &record].map(|it| it.position().rules());
        ensure!(
            own == first,
            tell!("match-opening-rules", line, game = game_name(own), first = game_name(first))
        );
        ensure!(may_be_over || !record.position().is_over(), tell!("match-opening-over", line));
        games.push(record);
    }
    ensure!(
        !games.is_empty(),
        if may_be_over { tell!("judge-no-input") } else { tell!("match-no-opening") }
    );
    Ok(games)
}
