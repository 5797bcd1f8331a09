//! `inarow puzzle`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use inarow::explain::Kind;
use inarow::puzzle::{Puzzle, PuzzleError, Puzzles, Wish};
use inarow::words::{Say, Voice};
use inarow::{Limits, Rules};
use inarow_api::answers::Posed;
use serde_json::json;

use super::play::settings;
use crate::shell::{
    Format, GameArgs, LanguageArgs, LimitArgs, OutputArgs, SolverArgs, Status, interrupt,
};
use crate::terminal::{self, App, Quiz, Settings};

#[derive(clap::Args)]
#[command(mut_arg("format", |arg| arg.default_value("json")))]
#[command(after_help = "\
Exactly one move wins within the plies, and it needs that many. The positions come from games
between casual players.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The moves of both sides to the win, an odd number
    #[arg(long, value_name = "N", default_value_t = Wish::default().plies)]
    plies: usize,
    /// What the solution shows: threat, fork or forcing; with dropped stones also under or zugzwang
    #[arg(long)]
    theme: Option<Kind>,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "play")]
    count: usize,
    /// Repeat the same puzzles [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Solve them in the terminal; their length then follows how you do
    #[arg(long, conflicts_with = "format")]
    play: bool,
    /// With --play: read moves line by line, as without a terminal
    #[arg(long, requires = "play")]
    plain: bool,
    /// Give up if a puzzle takes longer than this to find
    #[arg(long, default_value = "60s", value_parser = humantime::parse_duration)]
    time: Duration,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (rules, voice) = (args.game.rules()?, args.language.voice());
    let limits = LimitArgs { time: Some(args.time), ..LimitArgs::default() };
    let settings = settings(&limits, &SolverArgs::default(), args.seed);
    let mut wish = Wish::plies(args.plies);
    wish.theme = args.theme;
    let mut puzzles =
        Puzzles::new(rules, wish, settings.seed).or_else(|cause| refuse(&cause, voice))?;
    if args.play {
        play(rules, wish, settings, args.plain)?;
    } else {
        args.list(&mut puzzles, &settings.limits, voice)?;
    }
    Ok(Status::Done)
}

fn play(rules: Rules, wish: Wish, settings: Settings, is_plain: bool) -> Result<()> {
    let quiz = Quiz::new(Arc::new(settings.solver.solver(rules)?), wish, &settings);
    if is_plain || !terminal::is_available() {
        terminal::puzzle_by_lines(quiz)
    } else {
        App::puzzling(quiz, settings).run()
    }
}

impl Args {
    fn list(&self, puzzles: &mut Puzzles, limits: &Limits, voice: Voice) -> Result<()> {
        for index in 0..self.count {
            let found = puzzles.find(limits);
            if interrupt().is_cancelled() {
                break;
            }
            let puzzle = found.or_else(|cause| refuse(&cause, voice))?;
            let posed = Posed::new(&puzzle, voice);
            if index > 0 && self.output.format == Format::Csv {
                OutputArgs::print_row(&json!(posed))?;
            } else {
                self.output.print(|| text(&puzzle, &posed, voice), || json!(posed))?;
            }
        }
        Ok(())
    }
}

fn text(puzzle: &Puzzle, posed: &Posed, voice: Voice) -> String {
    let Posed { position, best, text, .. } = posed;
    let themes = puzzle.themes.iter().map(Kind::to_string).collect::<Vec<_>>().join(", ");
    let (moves, solution) = voice.pick(("moves", "solution"), ("Züge", "Lösung"));
    format!(
        "{}\n\n{text}\n{moves}: {position}\n{solution}: {best} ({themes})\n",
        puzzle.game.position()
    )
}

fn refuse<T>(cause: &PuzzleError, voice: Voice) -> Result<T> {
    bail!(cause.say(voice))
}
