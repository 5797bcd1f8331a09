//! What a request is about: a game, and perhaps a position.

use inarow::notation::{Notation, ReadOptions};
use inarow::words::FrontEnd;
use inarow::{Position, Record, Rules};
use serde::Deserialize;

use crate::options::{GameOptions, ReadingOptions};
use crate::refusal::Refusal;

/// The game and the position that a request is about.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Setup {
    /// The game.
    #[serde(flatten)]
    pub game: GameOptions,
    /// A position in any notation; by default the empty board.
    pub position: Option<String>,
    /// How it is written.
    #[serde(flatten)]
    pub reading: ReadingOptions,
    /// Further moves, such as `["4", "5"]`.
    pub moves: Option<Vec<String>>,
    /// The position, where the front end has read it already.
    #[serde(skip)]
    read: Option<Record>,
}

impl Setup {
    /// A `position` that is still to be read.
    pub fn new(game: GameOptions, position: Option<String>, reading: ReadingOptions) -> Self {
        Self { game, position, reading, ..Self::default() }
    }

    /// The rules that the options name. Those of [`Setup::record`] may be a record's own.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn rules(&self) -> Result<Rules, Refusal> {
        Ok(self.game.rules()?)
    }

    pub(crate) fn read_options(&self) -> Result<ReadOptions, Refusal> {
        self.game.read_options(&self.reading)
    }

    /// The game up to the position.
    ///
    /// # Errors
    /// If the position is unreadable or impossible.
    pub fn record(&self) -> Result<Record, Refusal> {
        if let Some(record) = &self.read {
            return Ok(record.clone());
        }
        let (rules, mut options) = (self.rules()?, self.read_options()?);
        let text = self.position.as_deref().unwrap_or_default();
        let moves = self.moves.as_deref().unwrap_or_default();
        // Without a position, the notation can only be meant for the moves.
        let is_for_moves = text.is_empty() && options.notation != Notation::Auto;
        if is_for_moves || options.notation == Notation::Moves0 {
            let all = format!("{text} {}", moves.join(" "));
            return Ok(Record::read(rules, all.trim(), &options)?);
        }
        let mut game = Record::read(rules, text, &options)?;
        let rules = game.position().rules();
        (options.notation, options.to_move, options.composed) = (Notation::Moves, None, false);
        for text in moves {
            // A link that was written by hand may have several moves in one string.
            if *game.position() == Position::new(rules) {
                game = Record::read(rules, text, &options)?;
            } else {
                game.play_text(text)?;
            }
        }
        Ok(game)
    }

    /// Refuses the options for a board, where the position is nothing but moves.
    ///
    /// # Errors
    /// If one was given. In JSON, `to_move` may come from an answer, and the page sends its whole state.
    pub fn refuse_board_options(&self, front_end: FrontEnd) -> Result<(), Refusal> {
        let option = match front_end {
            FrontEnd::Page => return Ok(()),
            _ if self.reading.composed => "composed",
            FrontEnd::CommandLine if self.reading.to_move.is_some() => "to_move",
            _ => return Ok(()),
        };
        let are_moves = |game: Record| {
            !game.moves().is_empty() && *game.start() == Position::new(game.start().rules())
        };
        if self.record().is_ok_and(are_moves) { Err(Refusal::Unused { option }) } else { Ok(()) }
    }
}

impl From<Record> for Setup {
    fn from(record: Record) -> Self {
        Self { game: record.position().rules().into(), read: Some(record), ..Self::default() }
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { game: rules.into(), ..Self::default() }
    }
}
