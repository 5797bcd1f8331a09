//! The table of what each technique saves, in docs/reference/placed-stones.md.

use anyhow::Result;
use inarow::Technique::*;
use inarow::{Limits, Position, Query, Record, Rules, Solver, SolverOptions, Technique};

const MOST_NODES: u64 = 1_000_000;
const GOMOKU: &str = "h7j9g11k8g8i10h11f9";

pub(crate) fn run() -> Result<()> {
    let mut positions = Vec::new();
    for (width, height, win) in [(5, 5, 4), (6, 5, 4), (7, 4, 4), (7, 7, 5)] {
        positions.push(Position::new(Rules::new(width, height, win, false)?));
    }
    positions.push(*Record::parse(Rules::GOMOKU, GOMOKU)?.position());
    let all = [
        Table,
        Symmetry,
        ForcedMoves,
        Domination,
        Pairing,
        Potential,
        PairingProbes,
        Zones,
        WinSearches,
    ];
    for unused in all.chunks(1).chain([&[Pairing, Potential][..], &[]]) {
        let row = positions.iter().map(|position| nodes(position, unused));
        println!("| {unused:?} | {} |", row.collect::<Result<Vec<_>>>()?.join(" | "));
    }
    Ok(())
}

fn nodes(position: &Position, unused: &[Technique]) -> Result<String> {
    let options = SolverOptions::default().with_threads(1).with_memory(256 << 20);
    let solver = Solver::new(position.rules(), &options.without_techniques(unused))?;
    let query = Query::weak().with_limits(Limits::none().with_nodes(MOST_NODES));
    let solution = solver.solve(position, &query);
    Ok(solution.stop.map_or(solution.nodes.to_string(), |_| "–".to_owned()))
}
