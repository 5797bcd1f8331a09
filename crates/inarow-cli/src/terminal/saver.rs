//! Writes games to files, and never over anything that would be lost by it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use inarow::Record;
use inarow::words::{Voice, say};

use crate::shell;

#[derive(Default)]
pub(crate) struct Saver {
    /// The file of `--save`. Every game is then saved when it is left.
    named: Option<PathBuf>,
    /// Where the present game was last saved, and how it stood then.
    last: Option<(PathBuf, Record)>,
}

impl Saver {
    /// Finds out now, and not after the game, that the `named` file cannot be written.
    pub(crate) fn new(named: Option<PathBuf>) -> Result<Self> {
        if let Some(path) = &named {
            let was_there = path.symlink_metadata().is_ok();
            shell::create(path)?;
            if !was_there {
                fs::remove_file(path)?;
            }
        }
        Ok(Self { named, last: None })
    }

    /// Writes the present game, and says where. It keeps its file while it only grows.
    pub(super) fn save(&mut self, game: &Record, voice: Voice) -> Result<String> {
        ensure!(game.position().stones() > 0, say!(voice, "terminal-nothing-to-save"));
        let grown = self.last.take().filter(|(path, saved)| {
            let is_untouched = fs::read_to_string(path).is_ok_and(|text| text == saved.save());
            is_untouched && game.moves().starts_with(saved.moves())
        });
        let path = grown.as_ref().map_or_else(|| self.free_name(game), |(path, _)| path.clone());
        let written = match grown {
            Some(_) => fs::write(&path, game.save()),
            None => shell::create(&path)?.write_all(game.save().as_bytes()),
        };
        let file = path.display().to_string();
        written.with_context(|| say!(voice, "cli-cannot-write", file))?;
        self.last = Some((path, game.clone()));
        Ok(say!(voice, "terminal-saved", file))
    }

    /// Ends the present game, which `--save` keeps unless its board is empty.
    pub(super) fn leave(&mut self, game: &Record, voice: Voice) -> Result<Option<String>> {
        let is_due = self.named.is_some() && game.position().stones() > 0;
        let saved = is_due.then(|| self.save(game, voice)).transpose();
        self.last = None;
        saved
    }

    /// `connect4-1.txt` and so on, or `game.sgf` of `--save`, `game-2.sgf` and so on.
    fn free_name(&self, game: &Record) -> PathBuf {
        let base = self.named.as_deref().unwrap_or(Path::new(game.position().rules().name()));
        let stem = base.file_stem().unwrap_or_default().display();
        let name = |number| match &self.named {
            Some(path) if number == 1 => path.clone(),
            _ => base.with_file_name(format!("{stem}-{number}.{}", game.file_extension())),
        };
        let is_free = |path: &PathBuf| !path.metadata().is_ok_and(|it| it.len() > 0);
        (1_u64..).map(name).find(is_free).expect("a folder has fewer files than there are numbers")
    }
}
