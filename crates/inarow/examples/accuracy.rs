//! How often each classic search finds a best move in Connect Four, and one that keeps the outcome.
//!
//! Without an argument it makes middle games from a seed and has the solver label them.
//! With one, it reads a file of Kaggle boards, each with the `move score` of every column.

use std::error::Error;

use inarow::classic::{Algorithm, Evaluation, Searcher};
use inarow::{Game, Limits, Position, Query, Record, Rules, Solver, SolverOptions};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RULES: Rules = Rules::CONNECT4;
const MIDDLE_GAMES: usize = 500;
const SEED: u64 = 1;

/// A position, and the exact score of each column: positive for a win, and more the sooner.
struct Labelled {
    position: Position,
    scores: Vec<i32>,
}

fn main() -> Result<()> {
    let cases = match std::env::args().nth(1) {
        Some(path) => std::fs::read_to_string(path)?.lines().map(read).collect::<Result<_>>()?,
        None => middle_games()?,
    };
    println!("| Search | Depth | `none` | `lines` | `checkpoints` |\n|---|---|---|---|---|");
    let rows: [(Algorithm, &[u32]); 5] = [
        (Algorithm::Minimax, &[1, 2, 4]),
        (Algorithm::AlphaBeta, &[6]),
        (Algorithm::Table, &[6]),
        (Algorithm::Deepening, &[8]),
        (Algorithm::Beam, &[2, 4, 8, 16]),
    ];
    for (algorithm, depths) in rows {
        for &depth in depths {
            let cell = |&evaluation: &Evaluation| {
                grade(&Searcher { evaluation, ..Searcher::new(algorithm) }, depth, &cases)
            };
            let cells: Vec<String> = Evaluation::ALL.iter().map(cell).collect();
            println!("| `{algorithm}` | {depth} | {} |", cells.join(" | "));
        }
    }
    Ok(())
}

/// The percentages of best moves and of moves that keep the outcome.
fn grade(searcher: &Searcher, depth: u32, cases: &[Labelled]) -> String {
    let (mut best, mut kept) = (0, 0);
    for Labelled { position, scores } in cases {
        let report = searcher.search(position, &Limits::none().with_depth(depth));
        let chosen = report.best.map(|cell| scores[cell.column()]);
        let most = position.moves().map(|cell| scores[cell.column()]).max();
        best += u32::from(chosen == most);
        kept += u32::from(chosen.map(i32::signum) == most.map(i32::signum));
    }
    let percent = |count: u32| 100.0 * f64::from(count) / cases.len() as f64;
    format!("{:.1} / {:.1}", percent(best), percent(kept))
}

fn read(line: &str) -> Result<Labelled> {
    let object: serde_json::Value = serde_json::from_str(line)?;
    let scores = serde_json::from_value(object["move score"].clone())?;
    Ok(Labelled { position: *Record::parse(RULES, line)?.position(), scores })
}

fn middle_games() -> Result<Vec<Labelled>> {
    let solver = Solver::new(RULES, &SolverOptions::default().with_threads(1))?;
    let mut rng = Pcg64Mcg::seed_from_u64(SEED);
    let label = |position: Position| {
        let mut scores = vec![0; RULES.width()];
        for (cell, verdict) in solver.analyze(&position, &Query::exact()).moves {
            scores[cell.column()] = verdict.pons_score(&position).ok_or("a move is unproven")?;
        }
        Ok(Labelled { position, scores })
    };
    std::iter::repeat_with(|| quiet_position(&mut rng))
        .flatten()
        .take(MIDDLE_GAMES)
        .map(label)
        .collect()
}

/// Tries to play 15 to 24 random moves that allow no win at once, and to end with none to block.
fn quiet_position(rng: &mut Pcg64Mcg) -> Option<Position> {
    let mut position = Position::new(RULES);
    for _ in 0..rng.random_range(15..=24) {
        let is_safe = |next: &Position| next.winning_moves(next.to_move()).next().is_none();
        position = position.moves().map(|cell| position.after(cell)).filter(is_safe).choose(rng)?;
    }
    let is_quiet = position.winning_moves(!position.to_move()).next().is_none();
    is_quiet.then_some(position)
}
