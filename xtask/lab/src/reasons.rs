//! `cargo xtask reasons`: the share of proven mistakes that get a conclusive reason within two plies,
//! and the length of their plans.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use inarow::explain::Kind;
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
    /// The number of the first move that counts
    #[arg(long, default_value_t = 1)]
    from: usize,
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
        let moves = moves.into_iter().filter(|it| it.number() >= args.from);
        mistakes.extend(moves.filter(|it| it.after.is_proven() && it.grade >= Grade::Mistake));
    }
    println!("{} proven mistakes in {} games", mistakes.len(), args.games);
    let mut counts = BTreeMap::<String, usize>::new();
    for mistake in &mistakes {
        *counts.entry(class(mistake)).or_default() += 1;
    }
    for (class, count) in counts {
        println!("{count:5} {:3.0}%  {class}", 100.0 * count as f64 / mistakes.len() as f64);
    }
    let plans = mistakes.iter().flat_map(|it| &it.reasons).filter(|it| it.kind() == Kind::Plan);
    let mut sentences: Vec<_> = plans.map(|it| it.to_string().matches('.').count()).collect();
    sentences.sort_unstable();
    if let Some(median) = sentences.get(sentences.len() / 2) {
        println!("the median of {} plans has {median} sentences", sentences.len());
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
    let conclusive = mistake.reasons.iter().filter(|reason| reason.is_conclusive());
    match conclusive.min_by_key(|reason| reason.after.len()) {
        Some(reason) if reason.after.len() <= 2 => format!("within 2 plies: {}", reason.kind()),
        Some(reason) if reason.is_near() => format!("within 6 plies: {}", reason.kind()),
        Some(reason) => format!("later: {}", reason.kind()),
        None => "none".into(),
    }
}
