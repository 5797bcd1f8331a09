//! `inarow bench`: solves fixed positions, checks each answer, and reports nodes and time.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use inarow::{Query, Record, Rules, Solution, Solver, SolverOptions};
use serde_json::json;

use crate::shell::{self, Format, OutputArgs, Status, count, game_name, seconds, tell};

/// A game, its size and winning length, a position, and the score that the solver has to find.
type Case = (Rules, &'static str, usize, &'static str, i32);

/// Random positions and empty boards, which between them take each path of the solver.
const CASES: [Case; 14] = [
    (Rules::CONNECT4, "7x6", 4, "62432774", 2),
    (Rules::CONNECT4, "7x6", 4, "771255422", -2),
    (Rules::CONNECT4, "7x6", 4, "71272272", 0),
    (Rules::CONNECT4, "7x6", 4, "3256622624", 11),
    (Rules::CONNECT4, "7x6", 4, "57434571", 5),
    (Rules::CONNECT4, "7x6", 4, "1412355323", -2),
    (Rules::CONNECT4, "7x6", 4, "515663133734", 8),
    (Rules::CONNECT4, "6x5", 4, "start", 0),
    (Rules::CONNECT4, "8x4", 4, "start", -1),
    (Rules::CONNECT4, "9x5", 4, "5564473382916473", 11),
    (Rules::CONNECT4, "6x5", 5, "start", 0),
    (Rules::TICTACTOE, "4x4", 3, "start", 6),
    (Rules::TICTACTOE, "5x5", 4, "start", 0),
    (Rules::TICTACTOE, "6x6", 5, "start", 0),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The number of threads; only with one is the node count always the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
    /// The most memory for the table
    #[arg(long, value_name = "SIZE", default_value = "64M", value_parser = inarow::notation::parse_memory)]
    memory: u64,
    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let options =
        SolverOptions::default().with_threads(args.threads).with_memory(args.memory).without_book();
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for (game, size, win, position, score) in CASES {
        let rules = game.with_size_text(size)?.with_win(win)?;
        let solution = solve_checked(rules, position, score, &options)?;
        if args.output.format == Format::Text {
            let name = format!("{}: {position}", game_name(rules));
            shell::print(row(&name, solution.nodes, solution.time))?;
        }
        nodes += solution.nodes;
        time += solution.time;
    }
    args.output.print(
        || row(&tell!("bench-right", positions = CASES.len()), nodes, time),
        || json!({ "positions": CASES.len(), "nodes": nodes, "seconds": time.as_secs_f64() }),
    )?;
    Ok(Status::Done)
}

/// Each position gets an empty table, so that its count does not depend on the others.
fn solve_checked(
    rules: Rules,
    text: &str,
    score: i32,
    options: &SolverOptions,
) -> Result<Solution> {
    let position = *Record::parse(rules, text)?.position();
    let query = Query::exact().with_limits(shell::until_interrupted());
    let solution = Solver::new(rules, options)?.solve(&position, &query);
    let found = solution.verdict.pons_score(&position).with_context(|| tell!("solver-stopped"))?;
    ensure!(
        found == score,
        tell!("bench-wrong", position = text, rules = game_name(rules), score, found)
    );
    Ok(solution)
}

fn row(name: &str, nodes: u64, time: Duration) -> String {
    format!("{name:<44} {:>17} {:>7} s", tell!("cli-nodes", nodes = count(nodes)), seconds(time))
}
