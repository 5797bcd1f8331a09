//! `inarow check`, `inarow grade` and `inarow tournament`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use inarow::Rules;
use inarow_api::Engine;
use inarow_api::judging::{CheckRequest, GradeRequest, Graded, TournamentRequest};
use inarow_api::matches::Entrant;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::shell::{
    self, Format, GameArgs, LimitArgs, OutputArgs, SolverArgs, Status, tell, voice,
};

const PROTOCOL: &str = "\
A PLAYER is run:COMMAND, or one of the engine's own, such as level3. The program reads a line such as
`x../.o./... x`, the board and the side to move, and writes `move 8`, `value 0` or both.
This is no sandbox: the program can do whatever you can.";

#[derive(clap::Args)]
#[command(after_help = PROTOCOL)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The program, as run:COMMAND
    player: String,
    #[command(flatten)]
    request: CheckRequest,
    /// The time for each move of any player
    #[arg(long, value_parser = humantime::parse_duration, conflicts_with = "move_time", help_heading = "Limits")]
    time: Option<Duration>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(clap::Args)]
#[command(after_help = PROTOCOL)]
pub(crate) struct GradeArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    request: GradeRequest,
    /// Ask about the positions in FILE, and not about a sample
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    input: Option<PathBuf>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
#[command(after_help = PROTOCOL)]
pub(crate) struct TournamentArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    request: TournamentRequest,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
struct Shared {
    /// Write a page to print for each player into a new or empty FOLDER
    #[arg(long, value_name = "FOLDER")]
    pages: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn check(args: &CheckArgs) -> Result<Status> {
    let (rules, answered) = (args.game.rules()?, AtomicUsize::new(0));
    let engine = args.solver.engine(rules)?;
    let asked =
        shell::ask(&engine, rules).within(&LimitArgs { time: args.time, ..LimitArgs::default() });
    let (request, player) = (args.request.clone(), Entrant::Named(args.player.clone()));
    let checked = shell::with_progress(
        || tell!("judge-answered", count = answered.load(Relaxed)),
        || request.answer(&asked, player, &|count| answered.store(count, Relaxed)),
    )?;
    args.output.print(|| checked.text(), || json!(checked))?;
    Ok(match (&checked.counterexample, checked.bug) {
        (Some(_), _) => Status::BadPosition,
        (None, Some(_)) => Status::Unproven,
        (None, None) => Status::Done,
    })
}

pub(crate) fn grade(args: &GradeArgs) -> Result<Status> {
    let (mut request, mut rules) = (args.request.clone(), args.game.rules()?);
    if let Some(path) = &args.input {
        let games = shell::games_of(path, &args.game, true)?;
        (rules, request.positions) = (games[0].position().rules(), Some(games));
    }
    let (engine, bar) = args.shared.prepare(rules)?;
    bar.set_message(tell!("judge-solving"));
    let asked = shell::ask(&engine, rules).within(&args.shared.limits);
    let grades = request.answer(&asked, &|done, all| advance(&bar, done, all));
    bar.finish_and_clear();
    let grades = grades?;
    match args.shared.output.format {
        Format::Json => grades.iter().try_for_each(|it| shell::print(json!(it)))?,
        Format::Csv => print_table(grades.iter().map(Graded::row))?,
        _ => shell::print(Graded::text_of_all(&grades, voice()))?,
    }
    args.shared
        .write_pages(grades.iter().enumerate().map(|(at, it)| (at, &*it.name, it.page(voice()))))
}

pub(crate) fn tournament(args: &TournamentArgs) -> Result<Status> {
    let (mut request, rules) = (args.request.clone(), args.game.rules()?);
    request.review = args.shared.pages.is_some();
    let (engine, bar) = args.shared.prepare(rules)?;
    let asked = shell::ask(&engine, rules).within(&args.shared.limits);
    let standings = request.answer(&asked, &|done, all| advance(&bar, done, all));
    bar.finish_and_clear();
    let standings = standings?;
    match args.shared.output.format {
        Format::Json => shell::print(json!(standings))?,
        Format::Csv => print_table(standings.rows())?,
        _ => shell::print(standings.text(voice()))?,
    }
    args.shared.write_pages(
        standings.players.iter().map(|it| (it.index, &*it.name, standings.page(it, voice()))),
    )
}

impl Shared {
    /// A folder that cannot take the pages is refused before the work.
    fn prepare(&self, rules: Rules) -> Result<(Engine, ProgressBar)> {
        if let Some(folder) = &self.pages {
            let entries = std::fs::create_dir_all(folder).and_then(|()| folder.read_dir());
            let mut entries =
                entries.with_context(|| tell!("cli-cannot-write", file = folder.display()))?;
            ensure!(
                entries.next().is_none(),
                tell!("judge-folder-in-use", folder = folder.display())
            );
        }
        Ok((self.solver.engine(rules)?, shell::progress_bar(0)))
    }

    /// Writes each page, by its player's index and name. After Ctrl-C the folder stays empty for
    /// the run that finishes.
    fn write_pages<'a>(
        &self,
        pages: impl Iterator<Item = (usize, &'a str, String)>,
    ) -> Result<Status> {
        if let Some(folder) = self.pages.as_ref().filter(|_| !shell::interrupt().is_cancelled()) {
            for (index, name, html) in pages {
                let path = folder.join(file_name(index, name));
                std::fs::write(&path, html)
                    .with_context(|| tell!("cli-cannot-write", file = path.display()))?;
            }
        }
        Ok(Status::Done)
    }
}

/// The number keeps equal names apart. Of a long name the end says most.
fn file_name(index: usize, name: &str) -> String {
    let words: Vec<&str> =
        name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name: Vec<char> = words.join("-").chars().collect();
    let end: String = name[name.len().saturating_sub(50)..].iter().collect();
    format!("{:03}-{end}.html", index + 1)
}

fn advance(bar: &ProgressBar, done: usize, all: usize) {
    if done == 0 {
        bar.reset();
        bar.set_message("");
    }
    bar.set_length(all as u64);
    bar.set_position(done as u64);
}

fn print_table(mut rows: impl Iterator<Item = Value>) -> std::io::Result<()> {
    let table = OutputArgs { format: Format::Csv };
    rows.next().map_or(Ok(()), |first| table.print(String::new, || first))?;
    rows.try_for_each(|row| OutputArgs::print_row(&row))
}
