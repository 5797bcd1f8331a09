//! `inarow play`, and the menu that `inarow` opens without arguments.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use inarow::player::PlayerSpec;
use inarow::{Limits, Side};
use inarow_api::matches::{MoveTime, refuse_unheeded};
use inarow_api::{Refusal, any_seed};

use crate::shell::{self, GameArgs, LimitArgs, PositionArgs, SolverArgs, Status, tell};
use crate::terminal::{self, App, Saver, Seat, Settings, Setup, Table};

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is person, random, level1 to level5, best, run:COMMAND, or an algorithm with its options, such as
beam:depth=8,width=3. By default a person has the next move and best has the other side.
The limits hold for each move of the computer.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// Who plays x, the side that begins
    #[arg(short, long, value_name = "PLAYER")]
    x: Option<String>,
    /// Who plays o
    #[arg(short, long, value_name = "PLAYER")]
    o: Option<String>,
    /// Repeat the computer's choices between equal moves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open with Swap2: -x places three stones, and -o takes a side or adds two more
    #[arg(long)]
    swap2: bool,
    /// Write the game to a new FILE at the end: SGF for placed stones, the moves for dropped ones
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Read moves line by line, as without a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    time: MoveTime,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let record = args.position.record(&args.game)?;
    let rules = record.position().rules();
    let seats = args.seats(record.position().to_move())?;
    let move_time = args.time.move_time;
    let settings = Settings { move_time, ..settings(&args.limits, &args.solver, args.seed) };
    let has_program = seats.iter().any(|seat| matches!(seat, Seat::Program(..)));
    ensure!(has_program || move_time.is_none(), Refusal::Unused { option: "move_time" });
    let is_plain = args.plain || !terminal::is_available();
    // Elsewhere a person can ask for hints and reviews, which heed every option.
    let players: Vec<_> = seats.iter().filter_map(|seat| seat.contestant(rules, None)).collect();
    if is_plain && players.len() == seats.len() {
        let solver = args.solver.options(rules)?;
        refuse_unheeded(
            &players,
            args.swap2,
            &settings.limits,
            args.time,
            &solver,
            settings.voice,
        )?;
        let has_threads =
            args.swap2 || seats.iter().filter_map(Seat::spec).any(PlayerSpec::uses_solver);
        ensure!(has_threads || solver.threads.is_none(), Refusal::Unused { option: "threads" });
    }
    let (setup, saver) = (Setup::new(record, seats, args.swap2)?, Saver::new(args.save.clone())?);
    let table = Table::new(setup, Arc::new(settings.solver.solver(rules)?), &settings);
    if is_plain {
        terminal::play_by_lines(table, saver)?;
    } else {
        App::playing(table, saver).run()?;
    }
    Ok(Status::Done)
}

/// What `inarow` does without arguments.
pub(crate) fn menu() -> Result<Status> {
    ensure!(terminal::is_available(), tell!("terminal-needed"));
    App::at_menu(settings(&LimitArgs::default(), &SolverArgs::default(), None)).run()?;
    Ok(Status::Done)
}

pub(super) fn settings(limits: &LimitArgs, solver: &SolverArgs, seed: Option<u64>) -> Settings {
    let mut solver = solver.clone();
    // Which of two threads is first differs from run to run, and with it the move.
    solver.resources.threads = solver.resources.threads.or(seed.map(|_| 1));
    let mut all = Limits::none().with_cancel(shell::interrupt());
    (all.time, all.depth, all.nodes) = (limits.time, limits.depth, limits.nodes);
    let seed = seed.unwrap_or_else(any_seed);
    Settings {
        limits: all,
        move_time: None,
        solver,
        seed,
        pace: terminal::PACE,
        voice: shell::voice(),
    }
}

impl Args {
    /// Fills the seats that were left open so that a person faces the computer.
    fn seats(&self, to_move: Side) -> Result<[Seat; 2]> {
        let computer = || Seat::Computer(PlayerSpec::BEST);
        let facing = |seat: &Seat| if seat.is_person() { computer() } else { Seat::Person };
        let [x, o] = [&self.x, &self.o].map(|name| name.as_deref().map(str::parse).transpose());
        Ok(match (x?, o?, to_move) {
            (Some(x), Some(o), _) => [x, o],
            (Some(x), None, _) => [x.clone(), facing(&x)],
            (None, Some(o), _) => [facing(&o), o],
            (None, None, Side::X) => [Seat::Person, computer()],
            (None, None, Side::O) => [computer(), Seat::Person],
        })
    }
}
