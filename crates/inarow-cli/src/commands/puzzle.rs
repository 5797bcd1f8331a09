//! `inarow puzzle`.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use inarow::puzzle::Puzzle;
use inarow::words::Say;
use inarow_api::{About, Engine, PuzzleRequest};
use serde_json::Value;

use super::play::settings;
use crate::shell::{self, Format, GameArgs, LimitArgs, OutputArgs, SolverArgs, Status, tell};
use crate::terminal::{self, App, Quiz};

/// The columns of `--output csv`, before those of the game.
const COLUMNS: [&str; 6] = ["position", "to_move", "best", "plies", "themes", "text"];

#[derive(clap::Args)]
#[command(mut_arg("format", |arg| arg.default_value("json")))]
#[command(after_help = "\
Exactly one move wins within the plies, and it needs that many. The positions come from games
between casual players.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    request: PuzzleRequest,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "play")]
    count: NonZeroUsize,
    /// Solve them in the terminal; their length then follows how you do
    #[arg(long, conflicts_with = "format")]
    play: bool,
    /// With --play: read moves line by line, as without a terminal
    #[arg(long, requires = "play")]
    plain: bool,
    /// Give up if a puzzle takes longer than this to find [default: 60s]
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let limits = LimitArgs { time: args.time, ..LimitArgs::default() };
    if args.play { args.play(&limits) } else { args.list(&limits) }.map(|()| Status::Done)
}

impl Args {
    fn play(&self, limits: &LimitArgs) -> Result<()> {
        let rules = self.game.rules()?;
        let settings = settings(limits, &SolverArgs::default(), self.request.seed);
        let solver = Arc::new(settings.solver.solver(rules)?);
        let quiz = Quiz::new(solver, self.request.wish(rules)?, &settings);
        if self.plain || !terminal::is_available() {
            terminal::puzzle_by_lines(quiz)
        } else {
            App::puzzling(quiz).run()
        }
    }

    fn list(&self, limits: &LimitArgs) -> Result<()> {
        let engine = Engine::own(Default::default());
        let mut next =
            self.request.source(&shell::ask(&engine, self.game.rules()?).within(limits))?;
        for index in 0..self.count.get() {
            let found = next();
            if shell::interrupt().is_cancelled() {
                break;
            }
            let posed = found?;
            let mut object = About::from(&posed.puzzle.game).with(&posed);
            if self.output.format == Format::Csv {
                let columns = COLUMNS.iter().chain(&About::GAME);
                object = columns.map(|&name| (name, object[name].take())).collect::<Value>();
            }
            if index > 0 && self.output.format == Format::Csv {
                OutputArgs::print_row(&object)?;
            } else {
                self.output.print(|| text(&posed.puzzle), || object)?;
            }
        }
        Ok(())
    }
}

fn text(puzzle: &Puzzle) -> String {
    let (position, task) = (puzzle.game.position(), puzzle.say(shell::voice()));
    let themes: Vec<_> = puzzle.themes.iter().map(|theme| tell!("puzzle-theme", theme)).collect();
    let best = puzzle.best.move_name(position.rules());
    let solution = tell!("puzzle-listed", moves = puzzle.game, best, themes = themes.join(", "));
    shell::headed(position.rules(), format!("{position}\n\n{task}\n{solution}\n"))
}
