//! Python's arguments as the library's types.

use std::path::PathBuf;
use std::time::Duration;

use inarow::book::Book;
use inarow::notation::{self, ParseError, ReadOptions};
use inarow::words::{FrontEnd, Voice};
use inarow::{Limits, Position, Rules, Side, SolverOptions};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{count, file_error, refusal, value_error};

/// Any object with the attributes of `inarow.Rules`.
#[derive(FromPyObject)]
pub(crate) struct RulesArg {
    width: usize,
    height: usize,
    win: usize,
    gravity: bool,
    rule: String,
}

/// The name, width, height, winning length, gravity and rule of a game.
pub(crate) type RulesFields = (&'static str, usize, usize, usize, bool, &'static str);

impl RulesArg {
    pub(crate) fn get(&self) -> PyResult<Rules> {
        let rules = Rules::new(self.width, self.height, self.win, self.gravity);
        rules.and_then(|rules| rules.with_rule(self.rule.parse()?)).map_err(refusal)
    }
}

pub(crate) fn fields(rules: Rules) -> RulesFields {
    let (width, height) = (rules.width(), rules.height());
    (rules.name(), width, height, rules.win(), rules.gravity(), rules.rule().name())
}

#[pyfunction]
pub(crate) fn rules(
    name: &str,
    size: Option<&str>,
    win: Option<i128>,
    rule: Option<&str>,
) -> PyResult<RulesFields> {
    let win = win.map(|win| count("win", win)).transpose()?;
    let rule = rule.map(str::parse).transpose().map_err(refusal)?;
    let rules = inarow_api::options::GameOptions {
        game: name.into(),
        size: size.map(Into::into),
        win,
        rule: rule.map(|it: inarow::Rule| it.name().into()),
    }
    .rules();
    rules.map(fields).map_err(refusal)
}

#[pyfunction]
pub(crate) fn parse_memory(text: &str) -> PyResult<u64> {
    notation::parse_memory(text).map_err(refusal)
}

#[pyfunction]
pub(crate) fn move_names(rules: RulesArg) -> PyResult<Vec<String>> {
    Ok(rules.get()?.move_names().collect())
}

/// The voice for the language with this code.
pub(crate) fn voice(lang: &str) -> PyResult<Voice> {
    let language = serde_json::from_value(lang.into());
    let language =
        language.map_err(|_| value_error(format!(r#"lang is "en" or "de", not {lang:?}"#)));
    Ok(Voice::new(language?, FrontEnd::Python))
}

/// How to read a position: its notation, the side to move, whether it is composed,
/// and whether a record's own size, winning length and rule apply.
#[derive(FromPyObject)]
pub(crate) struct ReadingArg(String, Option<String>, bool, [bool; 3]);

impl ReadingArg {
    pub(crate) fn get(&self) -> PyResult<ReadOptions> {
        let mut options = ReadOptions::default();
        options.notation = self.0.parse().map_err(refusal)?;
        options.to_move = self.1.as_deref().map(str::parse).transpose().map_err(refusal)?;
        options.composed = self.2;
        [options.any_size, options.any_win, options.any_rule] = self.3;
        Ok(options)
    }
}

/// `cells` are in reading order: 1 for x, 2 for o.
pub(crate) fn read_cells(
    rules: Rules,
    cells: &[u8],
    options: &ReadOptions,
) -> Result<Position, ParseError> {
    let stone = |&cell: &u8| (cell != 0).then_some(if cell == 1 { Side::X } else { Side::O });
    let read = if options.composed { Position::composed } else { Position::from_cells };
    read(rules, cells.iter().map(stone), options.to_move)
}

/// The cells as [`read_cells`] takes them.
pub(crate) fn write_cells(position: &Position) -> impl Iterator<Item = u8> {
    position.rules().reading_order().map(|cell| position.at(cell).map_or(0, |side| side as u8 + 1))
}

/// The threads, memory and book of a solver.
#[derive(FromPyObject)]
pub(crate) struct ResourcesArg(Option<i128>, Option<String>, BookArg);

/// Whether to use the built-in book; or another, by its content or its file.
#[derive(FromPyObject)]
enum BookArg {
    BuiltIn(bool),
    Content(PyBackedBytes),
    File(PathBuf),
}

impl ResourcesArg {
    pub(crate) fn get(self) -> PyResult<SolverOptions> {
        let mut options = SolverOptions::default();
        options.threads = self.0.map(|threads| count("threads", threads)).transpose()?;
        options.memory = self.1.as_deref().map(parse_memory).transpose()?;
        match self.2 {
            BookArg::BuiltIn(wanted) => options.no_book = !wanted,
            BookArg::Content(bytes) => {
                options.book = Some(Book::from_bytes(bytes).map_err(value_error)?);
            }
            BookArg::File(path) => {
                options.book = Some(Book::load(&path).map_err(|cause| file_error(&path, cause))?);
            }
        }
        Ok(options)
    }
}

#[derive(FromPyObject)]
enum Time {
    Text(String),
    Seconds(f64),
}

/// The time, depth and nodes at which to stop.
#[derive(FromPyObject)]
pub(crate) struct LimitsArg(Option<Time>, Option<i128>, Option<i128>);

impl LimitsArg {
    pub(crate) fn get(&self) -> PyResult<Limits> {
        let duration = |time: &Time| match time {
            Time::Text(text) => humantime::parse_duration(text)
                .map_err(|cause| value_error(format!("time {text:?}: {cause}"))),
            Time::Seconds(seconds) => Duration::try_from_secs_f64(*seconds)
                .map_err(|_| value_error(format!("time is out of range: {seconds}"))),
        };
        let mut limits = Limits::none();
        limits.time = self.0.as_ref().map(duration).transpose()?;
        limits.depth = self.1.map(|depth| count("depth", depth)).transpose()?;
        limits.nodes = self.2.map(|nodes| count("nodes", nodes)).transpose()?;
        Ok(limits)
    }
}
