//! Why a text is refused: kinds with data. Their sentences are the messages `input-<kind>`.

use inarow_words::{FrontEnd, Say, Voice, say};
use serde::Serialize;

use crate::excerpt::excerpt;
use crate::{Cell, IllegalMove, Rules, RulesError, Side};

/// Why something is not a position or a move.
///
/// It is a kind with data. [`Say`] puts it into words for whoever wrote the text, and as JSON
/// it is an object with `kind`, the data, and the number of the `move` or `line` at fault.
///
/// ```
/// use inarow_core::words::{FrontEnd, Say, Voice};
/// use inarow_core::{Record, Rules};
///
/// let error = Record::parse(Rules::CONNECT4, "4444444").unwrap_err();
/// let german = Voice::new("de".parse().unwrap(), FrontEnd::Page);
/// assert_eq!(error.say(german), "Zug 7: Spalte 4 ist voll");
/// let json = serde_json::json!({ "kind": "column_full", "column": 4, "move": 7 });
/// assert_eq!(serde_json::to_value(&error).unwrap(), json);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ParseError {
    #[serde(flatten)]
    fault: Box<Fault>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

/// Somebody's text is an [`excerpt`] in each kind. Columns are numbered as in that text, from
/// `first` to `last`. `x_assumed` says that only the default made x the side that began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
#[rustfmt::skip]
pub(super) enum Fault {
    // The value of an option.
    UnknownNotation { name: String, known: Vec<&'static str> },
    UnknownSide { name: String },
    NotMemory { text: String },
    // Moves.
    NotAColumn { text: String, first: usize, last: usize, needs_commas: bool },
    NoColumn { column: usize, first: usize, last: usize },
    ColumnZero,
    NotACell { text: String, last: Cell },
    OffBoard { cell: String, last: Cell },
    SpreadsheetNumber { text: String },
    TurnAfterMoves { to_move: Side },
    Outside { column: i32, row: i32, width: usize, height: usize },
    WrongRow { cell: Cell, lands: Cell },
    Actions,
    NotOffsets,
    // How a board is written.
    WrongSize { found: Extent, width: usize, height: usize },
    RaggedRow { form: Form, row: usize, cells: usize, expected: usize },
    NotInUci { text: String },
    NotAList,
    NoBoard,
    NotASymbol { text: String, is_number: bool },
    UnclearSymbols { symbols: Vec<String> },
    UnclearEmpty { first: String, second: String },
    UnclearTurn { x: String, o: String, count: usize },
    // Why no game reaches a board.
    FloatingStone { column: usize, row: usize },
    StoneCounts { x: usize, o: usize },
    TurnByCounts { x: usize, o: usize, to_move: Side },
    TwoWinners,
    MovedAfterLoss { winner: Side, x_assumed: bool },
    MovedAfterWin { winner: Side },
    NoOrderOfTurns { x_assumed: bool },
    // What a text says of its game.
    OtherGame { found: &'static str, asked: &'static str },
    Clash { option: &'static str, found: String, asked: String },
    UnknownGame { name: String },
    UnknownRule { name: String },
    BadField { name: &'static str, text: String },
    RecordOfGo,
    // Records.
    Damaged { format: &'static str, damage: Damage },
    NotForRecords { option: &'static str },
    TwoMovesInARow { side: Side },
    LinkWithoutMoves,
    NoGame,
    SeveralGames,
    // Tables, and lines with more than a position.
    NoHeader { name: String },
    TwoColumns { first: String, second: String },
    WhichColumn { columns: Vec<String> },
    NoSuchColumn { number: usize, cells: usize },
    OpenQuote,
    RowLength { cells: usize, expected: usize, is_long: bool },
    EmptyCell,
    MoveOrScore,
    TwoMovesOrScore { first: String, last: String },
    // Bytes and limits.
    BinaryFile,
    BinaryLine,
    LineTooLong { kilobytes: usize },
    RecordTooLarge { megabytes: usize },
    TooDeep { levels: usize },
    TooManyValues { values: usize },
    #[serde(untagged)]
    Rules(RulesError),
    #[serde(untagged)]
    Illegal(IllegalMove),
}

/// What is wrong with a text of a known format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
pub(super) enum Damage {
    CutOff,
    Unexpected { text: String },
    Count { stated: usize, found: usize },
    Numbering { number: usize },
    OtherBoard,
    NoMover,
}

/// The size that a board is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Extent {
    Sides { form: Form, width: usize, height: usize },
    Cells { form: Form, cells: usize },
}

/// What a sentence calls the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Form {
    Diagram,
    List,
    Row,
}

/// The first few of somebody's `texts`, each in quotes.
pub(super) fn quoted(texts: &[impl AsRef<str>]) -> Vec<String> {
    texts.iter().take(8).map(|text| format!("{:?}", excerpt(text.as_ref()))).collect()
}

impl ParseError {
    /// The same fault in the move with this `index`, from 0.
    pub(super) fn at_move(self, index: usize) -> Self {
        Self { move_number: Some(index + 1), ..self }
    }

    pub(super) fn at_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl Damage {
    /// The fault that `text`, or the end, comes next.
    pub(super) fn unexpected(text: &str) -> Self {
        if text.is_empty() { Self::CutOff } else { Self::Unexpected { text: excerpt(text) } }
    }

    /// This damage in a text of `format`.
    pub(super) fn of(self, format: &'static str) -> ParseError {
        Fault::Damaged { format, damage: self }.into()
    }
}

impl Extent {
    /// The fault that this is not the size of `rules`.
    pub(super) fn against(self, rules: Rules) -> ParseError {
        Fault::WrongSize { found: self, width: rules.width(), height: rules.height() }.into()
    }
}

impl From<Fault> for ParseError {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), move_number: None, line: None }
    }
}

impl From<RulesError> for ParseError {
    fn from(cause: RulesError) -> Self {
        Fault::Rules(cause).into()
    }
}

impl From<IllegalMove> for ParseError {
    fn from(cause: IllegalMove) -> Self {
        Fault::Illegal(cause).into()
    }
}

impl Say for ParseError {
    fn say(&self, voice: Voice) -> String {
        let mut cause = match &*self.fault {
            Fault::Rules(cause) => cause.say(voice),
            Fault::Illegal(cause) => cause.say(voice),
            Fault::SeveralGames if voice.front_end == FrontEnd::CommandLine => {
                say!(voice, "input-several-games-need-input")
            }
            fault => voice.fact("input", fault),
        };
        if let Some(number) = self.move_number {
            cause = say!(voice, "input-at-move", number, cause);
        }
        match self.line {
            Some(number) => say!(voice, "input-at-line", number, cause),
            None => cause,
        }
    }
}

inarow_words::error!(ParseError);
