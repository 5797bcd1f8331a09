//! Writes games to files, each game to its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use inarow::Record;

/// Only the file that the user has named is ever replaced.
#[derive(Default)]
pub(crate) struct Saver {
    /// The file of `--save`. Every game is then saved when it is left.
    named: Option<PathBuf>,
    /// The file of the present game.
    present: Option<PathBuf>,
    is_written: bool,
}

impl Saver {
    /// Finds out now, and not after the game, that the `named` file cannot be written.
    pub(crate) fn new(named: Option<PathBuf>) -> Result<Self> {
        if let Some(path) = &named {
            let was_there = path.exists();
            File::options().append(true).create(true).open(path).with_context(|| failure(path))?;
            if !was_there {
                fs::remove_file(path).with_context(|| failure(path))?;
            }
        }
        Ok(Self { present: named.clone(), named, is_written: false })
    }

    /// Writes the present game, and says where.
    pub(super) fn save(&mut self, game: &Record) -> Result<String> {
        ensure!(game.position().stones() > 0, "there is no move to save");
        let path = self.present.clone().unwrap_or_else(|| self.free_name(game));
        fs::write(&path, game.save()).with_context(|| failure(&path))?;
        let news = format!("saved: {}", path.display());
        (self.present, self.is_written) = (Some(path), true);
        Ok(news)
    }

    /// Ends the present game, which `--save` keeps unless its board is empty.
    pub(super) fn leave(&mut self, game: &Record) -> Result<Option<String>> {
        let is_due = self.named.is_some() && game.position().stones() > 0;
        let saved = is_due.then(|| self.save(game)).transpose();
        if std::mem::take(&mut self.is_written) {
            self.present = None;
        }
        saved
    }

    /// `connect4-1.txt` and so on, or after `--save game.sgf`, `game-2.sgf` and so on.
    fn free_name(&self, game: &Record) -> PathBuf {
        let base = self.named.as_deref().unwrap_or(Path::new(game.position().rules().name()));
        let stem = base.file_stem().unwrap_or_default().display();
        let name =
            |number| base.with_file_name(format!("{stem}-{number}.{}", game.file_extension()));
        let mut number = 1 + usize::from(self.named.is_some());
        while name(number).exists() {
            number += 1;
        }
        name(number)
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
