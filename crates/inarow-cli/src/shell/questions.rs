//! Lets a command answer a POSITION, or each position of `--input`, in any format.

use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use inarow::batch::map_in_order;
use inarow::notation::{Entry, Reader};
use inarow::{Position, Record, Rules};
use inarow_api::About;
use serde_json::{Value, json};

use super::interrupt::{self, Owed, while_waiting};
use super::language::{game_name, tell};
use super::output::{csv_row, csv_rows, print};
use super::{Format, GameArgs, PositionArgs, Status, note};

/// The memory for answers that wait for a slower one before them.
const WAITING_BYTES: usize = 8 << 20;
/// Roughly the most that an answer takes for each cell of the board.
const ANSWER_BYTES_PER_CELL: usize = 64;

/// The positions to answer, and in which form. `PONS` offers `--output pons`.
#[derive(clap::Args, Clone, Debug)]
pub(crate) struct Questions<const PONS: bool = false> {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// Answer each line, table row, board or game record of FILE; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "position", help_heading = "Position")]
    input: Option<PathBuf>,
    /// The table's column with the positions, by name or by number from 1 [default: moves, position or board]
    #[arg(
        long,
        value_name = "NAME|N",
        requires = "input",
        conflicts_with = "position",
        help_heading = "Position"
    )]
    column: Option<String>,
    /// The form of the answers
    #[arg(long = "output", value_name = "FORMAT", default_value = "text", ignore_case = true, value_parser = Format::parser(PONS))]
    pub(crate) format: Format,
}

/// One position that a command is asked about.
pub(crate) struct Question<'a> {
    pub(crate) record: &'a Record,
    /// The position as it was written.
    pub(crate) text: &'a str,
    pub(crate) format: Format,
    columns: &'a [String],
}

/// What is printed for a position, without the last line break.
pub(crate) struct Answer {
    pub(crate) output: String,
    pub(crate) status: Status,
}

impl Question<'_> {
    pub(crate) fn position(&self) -> &Position {
        self.record.position()
    }

    /// The text, or the JSON object behind its position and game, or its row of CSV.
    pub(crate) fn answer(
        &self,
        text: impl FnOnce() -> String,
        object: impl FnOnce() -> Value,
    ) -> Answer {
        self.answer_in_rows(text, object, Vec::new)
    }

    /// The same with a row of CSV for each object of `rows`, or one if there is none.
    /// A column that a row lacks repeats the field of the whole answer.
    pub(crate) fn answer_in_rows(
        &self,
        text: impl FnOnce() -> String,
        object: impl FnOnce() -> Value,
        rows: impl FnOnce() -> Vec<Value>,
    ) -> Answer {
        let fields = || {
            let mut fields = About::from(self.record).with(&object());
            // In a table, an empty cell would be a missing value.
            if fields["position"] == "" && self.format == Format::Csv {
                fields["position"] = "start".into();
            }
            fields
        };
        let output = match self.format {
            Format::Text => headed(self.position().rules(), text()),
            Format::Pons => text(),
            Format::Json => serde_json::to_string(&fields()).expect("a value is valid JSON"),
            Format::Csv => csv_rows(self.columns, &fields(), &rows()),
        };
        Answer { output, status: Status::Done }
    }
}

/// `text` under the name of its game, unless that is one of the three as they come.
pub(crate) fn headed(rules: Rules, text: String) -> String {
    let is_usual = [Rules::TICTACTOE, Rules::CONNECT4, Rules::GOMOKU].contains(&rules);
    if is_usual { text } else { format!("{}\n\n{text}", game_name(rules)) }
}

impl<const PONS: bool> Questions<PONS> {
    /// The rules of the first position, where that can be seen ahead: a record may have its own.
    pub(crate) fn rules(&self) -> Result<Rules> {
        let named = self.game.rules()?;
        let first = match &self.input {
            None => self.record().ok(),
            Some(path) if path.is_file() && path != Path::new("-") => {
                self.open(named, path).ok().and_then(|mut it| it.next()?.ok()?.record.ok())
            }
            Some(_) => None,
        };
        Ok(first.map_or(named, |record| record.position().rules()))
    }

    /// The one POSITION.
    pub(crate) fn record(&self) -> Result<Record> {
        self.position.record(&self.game)
    }

    /// The game and the one POSITION, as a request has them.
    pub(crate) fn setup(&self) -> inarow_api::Setup {
        self.position.setup(&self.game)
    }

    /// The file of `--input`, for a command that reads it in its own way.
    pub(crate) fn input(&self) -> Option<&Path> {
        self.input.as_deref()
    }

    pub(crate) fn names_column(&self) -> bool {
        self.column.is_some()
    }

    /// Whether there may be more than one position.
    pub(crate) fn are_many(&self) -> bool {
        self.input.is_some()
    }

    /// Prints the answer to each position in their order, working on `workers` at a time.
    ///
    /// `columns` are the fields of the answers that go into CSV. An error of `answer` ends the run.
    pub(crate) fn answer_each(
        &self,
        columns: &[&str],
        workers: usize,
        answer: impl Fn(&Question) -> Result<Answer> + Sync,
    ) -> Result<Status> {
        let last: &[&str] = if self.are_many() { &["error"] } else { &[] };
        let composed: &[&str] = if self.position.reading.composed { &["composed"] } else { &[] };
        let columns = [&["position", "to_move"], columns, last, &About::GAME, composed].concat();
        let columns: Vec<String> = columns.into_iter().map(String::from).collect();
        let ask = |record: &Record, text: &str| {
            answer(&Question { record, text, format: self.format, columns: &columns })
        };
        if let Some(path) = &self.input {
            return self.answer_input(path, &columns, workers, ask);
        }
        let answer = ask(&self.record()?, &self.position.text())?;
        self.print_header(&columns)?;
        print(answer.output)?;
        Ok(answer.status)
    }

    fn answer_input(
        &self,
        path: &Path,
        columns: &[String],
        workers: usize,
        ask: impl Fn(&Record, &str) -> Result<Answer> + Sync,
    ) -> Result<Status> {
        let unreadable = || tell!("cli-cannot-read", file = path.display());
        let mut reader = self.open(self.game.rules()?, path).with_context(unreadable)?;
        self.print_header(columns)?;
        let entries = std::iter::from_fn(|| {
            let entry = while_waiting(|| reader.next()).filter(|_| !interrupt::has_happened())?;
            Some((entry, Owed::new()))
        });
        let work = |(entry, owed): (io::Result<Entry>, Owed)| {
            let reply = entry.with_context(unreadable).and_then(|entry| match &entry.record {
                Ok(record) => Ok((self.titled(&entry, ask(record, &entry.text)?), None)),
                Err(cause) => {
                    let cause = tell!("cli-line", line = entry.line, text = cause);
                    let answer = self.placeholder(columns, entry.line, &cause);
                    Ok((answer, Some(tell!("cli-error", cause))))
                }
            });
            (reply, owed)
        };
        let mut status = Status::Done;
        let window = WAITING_BYTES / (ANSWER_BYTES_PER_CELL * self.game.rules()?.cells().max(16));
        map_in_order(entries, workers, window, work, |(reply, _owed)| {
            let printed = reply.and_then(|(answer, complaint): (Answer, Option<String>)| {
                complaint.into_iter().for_each(note);
                status = status.max(answer.status);
                Ok(print(answer.output)?)
            });
            // Returning the error would wait for workers that are in a long search or a read.
            printed.or_else(|error| super::exit(Err(error)))
        })
        .map(|()| status)
    }

    fn open(&self, rules: Rules, path: &Path) -> Result<Reader<'static>> {
        let mut options = self.game.read_options(&self.position.reading)?;
        options.column = self.column.clone();
        options.pons = self.format == Format::Pons;
        if path == Path::new("-") {
            Ok(Reader::new(rules, BufReader::new(io::stdin()), options))
        } else {
            Ok(Reader::open(rules, path, options)?)
        }
    }

    fn print_header(&self, columns: &[String]) -> io::Result<()> {
        if self.format == Format::Csv { print(csv_row(columns)) } else { Ok(()) }
    }

    /// Among many answers for people, each says which line it belongs to.
    fn titled(&self, entry: &Entry, mut answer: Answer) -> Answer {
        if self.format == Format::Text {
            let title = tell!("cli-line", line = entry.line, text = entry.text);
            answer.output = format!("{title}\n{}\n", answer.output);
        }
        answer
    }

    /// Stands in for the answer to a bad line, so that the answers after it keep their places.
    fn placeholder(&self, columns: &[String], line: u64, cause: &str) -> Answer {
        let error = json!({ "error": cause });
        let output = match self.format {
            Format::Text => tell!("cli-no-answer", line) + "\n",
            Format::Json => error.to_string(),
            Format::Csv => csv_rows(columns, &error, &[]),
            Format::Pons => String::new(),
        };
        Answer { output, status: Status::BadPosition }
    }
}
