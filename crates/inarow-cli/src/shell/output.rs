//! The output formats, and writing that survives a closed pipe.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::Value;

use super::language::tell;
use super::progress;

/// The form of the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// An object a line
    Json,
    /// A table with a header
    Csv,
    /// The protocol of Pascal Pons's solver
    Pons,
}

impl Format {
    pub(super) fn parser(with_pons: bool) -> impl TypedValueParser<Value = Self> {
        let formats = Self::value_variants().iter().filter(|&&it| with_pons || it != Self::Pons);
        PossibleValuesParser::new(formats.filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }
}

/// `--output` for a command that prints one report.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct OutputArgs {
    /// The form of the answer
    #[arg(long = "output", value_name = "FORMAT", default_value = "text", ignore_case = true, value_parser = Format::parser(false))]
    pub(crate) format: Format,
}

impl OutputArgs {
    /// Prints the text, or the JSON object, or its fields as a header and a row.
    pub(crate) fn print(
        &self,
        text: impl FnOnce() -> String,
        object: impl FnOnce() -> Value,
    ) -> io::Result<()> {
        match self.format {
            Format::Text | Format::Pons => print(text()),
            Format::Json => print(object()),
            Format::Csv => {
                let object = object();
                print(csv_row(object.as_object().into_iter().flatten().map(|(name, _)| name)))?;
                Self::print_row(&object)
            }
        }
    }

    /// Prints the fields of `object` as a further row of CSV.
    pub(crate) fn print_row(object: &Value) -> io::Result<()> {
        print(csv_row(object.as_object().into_iter().flatten().map(|(_, value)| csv_cell(value))))
    }
}

/// Writes `text` and a line break to standard output, and flushes it.
pub(crate) fn print(text: impl Display) -> io::Result<()> {
    let line = harmless(text.to_string()) + "\n";
    progress::aside(|| {
        let mut out = io::stdout().lock();
        out.write_all(line.as_bytes())?;
        out.flush()
    })
}

/// Writes `text` and a line break to standard error.
pub(crate) fn note(text: impl Display) {
    // There is nowhere left to report that this failed.
    let _ = progress::above(|| io::stderr().write_all(harmless(format!("{text}\n")).as_bytes()));
}

/// `text` with its control characters spelled out, since a terminal would obey those that a file or
/// its name brings. JSON has the same spelling.
fn harmless(text: String) -> String {
    let is_command = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    if !text.contains(is_command) {
        return text;
    }
    let spelled =
        |it: char| if is_command(it) { format!("\\u{:04x}", it as u32) } else { it.into() };
    text.replace("\r\n", "\n").chars().map(spelled).collect()
}

/// A new file at `path`. One that has content already is refused, so that nothing is lost.
pub(crate) fn create(path: &Path) -> anyhow::Result<File> {
    let name = path.display();
    let file = File::options().append(true).create(true).open(path);
    let file = file.with_context(|| tell!("cli-cannot-write", file = name))?;
    ensure!(file.metadata()?.len() == 0, tell!("cli-exists", file = name));
    Ok(file)
}

/// A row of CSV without its line break.
pub(super) fn csv_row(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any row");
    let row = writer.into_inner().expect("memory takes any row");
    String::from_utf8_lossy(row.trim_ascii_end()).into_owned()
}

/// A row for each of `parts`, filled up with the fields of `whole`; without parts, one row.
pub(crate) fn csv_rows(columns: &[String], whole: &Value, parts: &[Value]) -> String {
    let row = |part: &Value| {
        csv_row(columns.iter().map(|name| csv_cell(part.get(name).unwrap_or(&whole[name]))))
    };
    if parts.is_empty() { row(whole) } else { parts.iter().map(row).collect::<Vec<_>>().join("\n") }
}

/// Null is an empty cell, a list of moves has spaces between them, and anything nested is JSON.
fn csv_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_formula(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.iter().all(Value::is_string) => {
            items.iter().map(csv_cell).collect::<Vec<_>>().join(" ")
        }
        other => other.to_string(),
    }
}

/// Whether a spreadsheet would run `text` instead of showing it.
fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err()
}

#[test]
fn rows_repeat_the_whole_and_hold_no_formula() {
    use serde_json::json;
    let columns = ["position", "name", "score"].map(String::from);
    let parts = [json!({ "name": "=1+1", "score": -2 }), json!({ "score": null })];
    let whole = json!({ "position": "44", "score": "-7" });
    assert_eq!(csv_rows(&columns, &whole, &parts), "44,'=1+1,-2\n44,,");
    assert_eq!(csv_rows(&columns, &whole, &[]), "44,,-7");
}
