//! Which game is played, and how its positions are written.

#[cfg(feature = "clap")]
use clap::builder::PossibleValuesParser;
#[cfg(feature = "clap")]
use inarow::Rule;
use inarow::notation::{Notation, ReadOptions};
use inarow::{Rules, RulesError};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// Which game is played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameOptions {
    /// The game
    #[cfg_attr(feature = "clap", arg(ignore_case = true, value_parser = ["tictactoe", "connect4", "gomoku"]))]
    pub game: String,
    /// Another board: its width and height, 1 to 26 each
    #[cfg_attr(feature = "clap", arg(long, value_name = "WxH", help_heading = "Game"))]
    pub size: Option<String>,
    /// Another number of stones in a row that wins, 2 to 26
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", help_heading = "Game"))]
    pub win: Option<usize>,
    /// For placed stones: standard wants exactly K in a row, and renju also holds x back; by default freestyle
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Game", value_parser = PossibleValuesParser::new(Rule::ALL.iter().map(|it| it.name()))))]
    #[cfg_attr(test, ts(as = "Option<inarow::Rule>", optional))]
    pub rule: Option<String>,
}

/// How a position is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadingOptions {
    /// How positions are written; by default whichever notation fits
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Position", value_parser = PossibleValuesParser::new(Notation::ALL.iter().map(|it| it.name()))))]
    pub notation: Option<String>,
    /// Whose turn it is on a board whose stones do not tell; by default x
    #[cfg_attr(feature = "clap", arg(long, value_name = "x|o", help_heading = "Position", value_parser = |side: &str| side.parse::<inarow::Side>().map(|it| it.to_string())))]
    #[cfg_attr(test, ts(as = "Option<inarow::Side>", optional))]
    pub to_move: Option<String>,
    /// Take a board that no game reaches, as in a puzzle; the side to move has to be given
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Position"))]
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub composed: bool,
}

impl GameOptions {
    /// Whether the game is a textbook's tree of numbers, which only the classic searches take.
    pub fn is_numbers(&self) -> bool {
        self.game.trim().eq_ignore_ascii_case("numbers")
    }

    /// The rules that the options name. A record may have its own, where they leave that open.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let named: Rules = self.game.parse()?;
        let rules = self.size.as_deref().map_or(Ok(named), |size| named.with_size_text(size))?;
        let rules = self.win.map_or(Ok(rules), |win| rules.with_win(win))?;
        self.rule.as_deref().map_or(Ok(rules), |rule| rules.with_rule(rule.parse()?))
    }

    /// Reads as `reading` says. A record's own size, length and rule apply where no option names them.
    ///
    /// # Errors
    /// If there is no such notation or side.
    pub fn read_options(&self, reading: &ReadingOptions) -> Result<ReadOptions, Refusal> {
        let mut options = ReadOptions::default();
        options.notation = reading.notation.as_deref().map_or(Ok(Notation::Auto), str::parse)?;
        options.to_move = reading.to_move.as_deref().map(str::parse).transpose()?;
        options.composed = reading.composed;
        (options.any_size, options.any_win, options.any_rule) =
            (self.size.is_none(), self.win.is_none(), self.rule.is_none());
        Ok(options)
    }
}

impl From<Rules> for GameOptions {
    fn from(rules: Rules) -> Self {
        Self {
            game: rules.name().to_owned(),
            size: Some(format!("{}x{}", rules.width(), rules.height())),
            win: Some(rules.win()),
            rule: Some(rules.rule().name().to_owned()),
        }
    }
}
