//! The fields that all requests share: the game, the position and the reader.

use inarow::notation::{Notation, ReadOptions};
use inarow::words::{FrontEnd, Language, Voice};
use inarow::{Position, Record, Rule, Rules, RulesError};
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::Refusal;

/// The game and the position that a request is about.
#[derive(Deserialize, TS)]
#[serde(expecting = "an object with the field `game`")]
#[ts(optional_fields)]
pub(crate) struct Setup {
    /// `connect4`, `tictactoe` or `gomoku`; for the classic searches also `numbers`.
    pub(crate) game: String,
    /// Another board, such as `9x7`.
    pub(crate) size: Option<String>,
    /// Another number of stones in a row that wins.
    pub(crate) win: Option<usize>,
    /// Which lines win, and whether x has forbidden cells; by default `freestyle`.
    #[ts(as = "Option<Rule>", optional)]
    pub(crate) rule: Option<String>,
    /// A position in any notation; by default the empty board.
    pub(crate) position: Option<String>,
    /// How the position is written; by default whichever notation fits.
    pub(crate) notation: Option<String>,
    /// Whose turn it is on a board with as many stones of each side.
    #[ts(as = "Option<inarow::Side>", optional)]
    pub(crate) to_move: Option<String>,
    /// Whether the board may have any stone counts and any order of stacking.
    pub(crate) composed: Option<bool>,
    /// Further moves, such as `["4", "5"]`.
    pub(crate) moves: Option<Vec<String>>,
    /// The fields of the route and of the [`Reader`].
    #[serde(flatten)]
    #[ts(skip)]
    pub(crate) rest: Map<String, Value>,
}

/// Whom the sentences of an answer or a refusal are for.
#[derive(Default, Deserialize, TS)]
pub(crate) struct Reader {
    /// The language of sentences; by default English.
    #[ts(type = r#""en" | "de""#, optional)]
    lang: Option<Language>,
    /// `page` names options by the labels of the web page, in place of their fields.
    #[ts(type = r#""page""#, optional)]
    front_end: Option<FrontEnd>,
}

impl Reader {
    pub(crate) const FIELDS: [&str; 2] = ["lang", "front_end"];

    pub(crate) fn voice(&self) -> Voice {
        Voice::new(self.lang.unwrap_or_default(), self.front_end.unwrap_or(FrontEnd::Json))
    }
}

/// The game `named`, with another `size`, length to `win` and `rule` where given.
///
/// # Errors
/// If there is no such game.
pub fn rules(
    named: Rules,
    size: Option<&str>,
    win: Option<usize>,
    rule: Option<Rule>,
) -> Result<Rules, RulesError> {
    let rules = size.map_or(Ok(named), |size| named.with_size_text(size))?;
    let rules = win.map_or(Ok(rules), |win| rules.with_win(win))?;
    rule.map_or(Ok(rules), |rule| rules.with_rule(rule))
}

impl Setup {
    /// The rules that the fields name. Those of [`Setup::record`] may be a record's own.
    pub(crate) fn rules(&self) -> Result<Rules, Refusal> {
        let rule = self.rule.as_deref().map(str::parse).transpose()?;
        Ok(rules(self.game.parse()?, self.size.as_deref(), self.win, rule)?)
    }

    pub(crate) fn read_options(&self) -> Result<ReadOptions, Refusal> {
        let mut options = ReadOptions::default();
        options.notation = self.notation.as_deref().map_or(Ok(Notation::Auto), str::parse)?;
        options.to_move = self.to_move.as_deref().map(str::parse).transpose()?;
        options.composed = self.composed.unwrap_or_default();
        (options.any_size, options.any_win, options.any_rule) =
            (self.size.is_none(), self.win.is_none(), self.rule.is_none());
        Ok(options)
    }

    pub(crate) fn record(&self) -> Result<Record, Refusal> {
        let text = self.position.as_deref().unwrap_or_default();
        let mut game = Record::read(self.rules()?, text, &self.read_options()?)?;
        let rules = game.position().rules();
        for text in self.moves.iter().flatten() {
            // A link that was written by hand may have several moves in one string.
            if *game.position() == Position::new(rules) {
                game = Record::parse_with(rules, text, Notation::Moves, None)?;
            } else {
                game.play_text(text)?;
            }
        }
        Ok(game)
    }
}
