//! `cargo xtask reasons`: the share of proven mistakes that get a reason within six plies.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use inarow::explain::Reason;
use inarow::player::{Player, PlayerSpec};
use inarow::review::{Grade, MoveReview, review};
use inarow::{Limits, Record, Rules, Solver, SolverOptions};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// tictactoe, connect4 or gomoku
    game: Rules,
    /// The games of level3 against itself to review
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// The nodes for each position of a review
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let options = SolverOptions::default().with_threads(1).with_memory(64 << 20);
    let solver = Arc::new(Solver::new(args.game, &options)?);
    let limits = Limits::none().with_nodes(args.nodes);
    let mut mistakes = Vec::new();
    for seed in args.seed..args.seed + args.games {
        let moves = review(&solver, &play(&solver, seed)?, &limits, |_| {}).moves;
        mistakes.extend(
            moves.into_iter().filter(|it| it.after.is_proven() && it.grade >= Grade::Mistake),
        );
    }
    println!("{} proven mistakes in {} games", mistakes.len(), args.games);
    let mut counts = BTreeMap::<String, usize>::new();
    for mistake in &mistakes {
        *counts.entry(class(mistake)).or_default() += 1;
    }
    for (class, count) in counts {
        println!("{count:5} {:3.0}%  {class}", 100.0 * count as f64 / mistakes.len() as f64);
    }
    Ok(())
}

fn play(solver: &Arc<Solver>, seed: u64) -> Result<Record> {
    let spec = PlayerSpec::level(3).context("there is no level3")?;
    let mut player = Player::with_solver(&spec, Arc::clone(solver), seed);
    let mut game = Record::new(solver.rules());
    while let Some(cell) = player.choose(game.position(), &Limits::none()).best {
        game.play(cell)?;
    }
    Ok(game)
}

fn class(mistake: &MoveReview) -> String {
    let plain = mistake.reasons.iter().find(|reason| reason.is_conclusive());
    let waits = |reason: &Reason| reason.is_near() && reason.parity.is_some();
    match plain {
        Some(reason) if reason.is_near() => format!("near: {}", reason.kind()),
        Some(_) if mistake.reasons.iter().any(waits) => "near: the threat that wins later".into(),
        Some(reason) => format!("far: {}", reason.kind()),
        None => "none".into(),
    }
}
