//! Trees of numbers on the command line: as POSITION, or in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Arg;
use clap::builder::PossibleValuesParser;
use inarow::Side;
use inarow::notation::decode;
use inarow::search::numbers::{Numbers, NumbersError};
use inarow_api::{Refusal, Setup};

use crate::shell::tell;

/// More than the largest tree takes.
const MOST_BYTES: u64 = 64 << 20;

/// The file of a command that takes one position at a time.
#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// Read POSITION from FILE, which may have a tree of numbers on each line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "position", help_heading = "Position")]
    pub(super) input: Option<PathBuf>,
}

/// Lets GAME be `numbers`, as in `#[command(mut_args(with_numbers))]`.
pub(super) fn with_numbers(arg: Arg) -> Arg {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    match arg.get_id().as_str() {
        "game" => {
            let names = arg.get_possible_values().into_iter().chain(["numbers".into()]);
            arg.value_parser(PossibleValuesParser::new(names))
        }
        "position" => arg.allow_negative_numbers(true).help(format!(
            "{help}. For numbers: nested lists such as '[[3,12],[2,4]]', a formula such as \
             'min(max(2,8),9)', named nodes, a dictionary, only the leaves, or random"
        )),
        "to_move" => arg
            .help(format!("{help}. For numbers, o or min puts MIN at the root"))
            .value_parser(|side: &str| match side.to_lowercase().as_str() {
                "max" | "min" => Ok(side.to_owned()),
                _ => side.parse::<Side>().map(|it| it.to_string()),
            }),
        _ => arg,
    }
}

/// `setup` as it is, or with each position of the `input` in turn.
pub(super) fn setups(setup: Setup, input: Option<&Path>) -> Result<Vec<Setup>> {
    if let Some(file) = setup.position.as_deref().filter(|_| setup.game.is_numbers()) {
        ensure!(file == "random" || !Path::new(file).is_file(), tell!("cli-use-input", file));
    }
    let Some(path) = input else { return Ok(vec![setup]) };
    let bytes = read(path).with_context(|| tell!("cli-cannot-read", file = path.display()))?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, Refusal::from(NumbersError::TooLarge));
    let text = decode(&bytes);
    ensure!(!text.trim().is_empty(), Refusal::from(NumbersError::Nothing));
    let texts = if setup.game.is_numbers() { trees(&text) } else { vec![text.as_str()] };
    let with =
        |text: &str| Setup::new(setup.game.clone(), Some(text.into()), setup.reading.clone());
    Ok(texts.into_iter().map(with).collect())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The one tree of `text`, or else that of each line below the title.
fn trees(text: &str) -> Vec<&str> {
    let has_list = |line: &str| line.contains(['[', '(', '{']);
    let lines = text.split(['\n', '\r']).skip_while(|line| !has_list(line));
    let are_several = lines.clone().filter(|line| has_list(line)).nth(1).is_some()
        && text.parse::<Numbers>() == Err(NumbersError::SeveralRoots);
    let lines = lines.filter(|line| line.parse::<Numbers>() != Err(NumbersError::Nothing));
    let is_tree = |line: &str| has_list(line) && line.parse::<Numbers>().is_ok();
    if are_several && lines.clone().all(is_tree) { lines.collect() } else { vec![text] }
}
