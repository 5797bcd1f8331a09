//! `inarow exercise`.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use inarow::words::Language;
use inarow_api::lessons::{Subject, Task};
use serde_json::json;

use super::classic::refused;
use crate::shell::{self, GameArgs, NumbersArgs, PositionArgs, Status, with_numbers};

/// Each sheet is a picture of a whole page. It is a little lower, so that no empty page follows it.
const STYLE: &str = "@page { size: A4 landscape; margin: 0 } body { margin: 0 } \
                     svg { display: block; height: 209mm; break-inside: avoid }";

#[derive(clap::Args)]
#[command(
    after_help = "Without a POSITION the task is drawn at random, and has at least one cut.",
    mut_args(with_numbers)
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// The number of the task, which is the same in Learn [default: any]
    #[arg(long, value_name = "N", help_heading = "Sheets")]
    seed: Option<u32>,
    /// Print so many tasks, numbered from the seed on
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "position", help_heading = "Sheets", value_parser = clap::value_parser!(u64).range(1..=200))]
    count: u64,
    /// The form of the sheets
    #[arg(
        long = "output",
        value_name = "FORMAT",
        default_value = "html",
        ignore_case = true,
        help_heading = "Sheets"
    )]
    form: Form,
    /// Print only the solution
    #[arg(long, help_heading = "Sheets")]
    solution: bool,
    #[command(flatten)]
    numbers: NumbersArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// To print from a browser: the worksheets, then their solutions
    Html,
    /// One page: the worksheet, or its --solution
    Svg,
    /// A line for each task, with its position, its answers and both pages
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    ensure!(
        args.form != Form::Svg || args.count == 1,
        "an SVG holds one page: use --output html for a --count"
    );
    let first = args.seed.map_or_else(|| RandomState::new().hash_one(()) % 10_000, u64::from);
    let (mut tasks, mut lines) = (Vec::new(), Vec::new());
    for seed in first..first + args.count {
        let (subject, seed) = args.subject(seed)?;
        let name = seed.map(|seed| seed.to_string()).unwrap_or_default();
        let task = Task::new(&subject, &name, shell::voice().language).map_err(refused)?;
        let Task { answers, worksheet, solution, .. } = &task;
        let position = subject.text();
        lines.push(json!({ "seed": seed, "position": position, "answers": answers, "worksheet": worksheet, "solution": solution }).to_string());
        tasks.push(task);
    }
    let worksheets = tasks.iter().map(|task| task.worksheet.as_str()).filter(|_| !args.solution);
    let pages: Vec<&str> =
        worksheets.chain(tasks.iter().map(|task| task.solution.as_str())).collect();
    shell::print(match args.form {
        Form::Html => document(&pages, shell::voice().language),
        Form::Svg => pages[0].to_owned(),
        Form::Json => lines.join("\n"),
    })?;
    Ok(Status::Done)
}

impl Args {
    /// The given position or tree; else the one that `seed` names, and the seed.
    fn subject(&self, seed: u64) -> Result<(Subject, Option<u64>)> {
        if matches!(self.position.text().trim().to_lowercase().as_str(), "" | "random") {
            let drawn = if self.game.is_numbers() {
                Subject::random_numbers(self.numbers.levels, self.numbers.from_right, seed)
            } else {
                Subject::random_board(self.game.rules()?, seed)
            };
            return Ok((drawn.map_err(refused)?, Some(seed)));
        }
        let given = match self.numbers.tree(&self.game, &self.position, seed)? {
            Some(tree) => Subject::Numbers(tree),
            None => Subject::Board(*self.position.record(&self.game)?.position()),
        };
        Ok((given, None))
    }
}

fn document(pages: &[&str], language: Language) -> String {
    let (code, title) =
        language.pick(("en", "Alpha-beta: exercise"), ("de", "Alpha-Beta: Aufgabe"));
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>{STYLE}</style>\n{}\n</html>",
        pages.join("\n")
    )
}
