//! `inarow compare`.

use std::time::Duration;

use anyhow::Result;
use inarow::classic::{Algorithm, Magnitude, Row, compare};
use inarow::player::{Player, PlayerSpec};
use inarow::{Position, Stop};
use indicatif::HumanCount;
use serde_json::json;

use super::search::SettingsArgs;
use crate::shell::{self, LimitArgs, Question, Questions, SolverArgs, Status};

/// The time for each algorithm where neither time nor nodes are limited.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(
    after_help = "The limits hold for each algorithm. Without --time or --nodes, each gets 1s."
)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let settings = args.settings.settings(Algorithm::default(), args.solver.memory);
    let mut limits = args.limits.limits();
    if limits.time.is_none() && limits.nodes.is_none() {
        limits.time = Some(DEFAULT_TIME);
    }
    let answer = |question: &Question| {
        let position = question.position();
        let mut rows = compare(position, &settings, &limits);
        let choice = Player::with_solver(&PlayerSpec::BEST, solvers.of(position.rules())?, 0)
            .choose(position, &limits);
        rows.push(Row::of_best(position, &choice, &rows[0]));
        Ok(question.answer(|| text(position, &rows), || json!({ "algorithms": rows })))
    };
    shell::with_progress(
        || "comparing".to_owned(),
        || args.questions.answer_each(&["algorithms"], 1, answer),
    )
}

fn text(position: &Position, rows: &[Row]) -> String {
    let header = ["algorithm", "move", "value", "depth", "nodes", "time", "saving"];
    let mut table: Vec<Vec<String>> = vec![header.map(String::from).into()];
    table.extend(rows.iter().map(|row| cells(position, row, rows[0].estimate.is_some())));
    let mover = position.to_move();
    let mut text = format!("{position}\n\n{}\n\nvalues are for {mover}; ", aligned(&table, 3));
    text += "≈ marks an estimate; saving is minimax's nodes over its own";
    for row in rows {
        if let Some(stop) = row.stop.filter(|&stop| stop != Stop::Depth) {
            text += &format!(
                "\n{} stopped after {} nodes ({stop})",
                row.algorithm,
                HumanCount(row.nodes)
            );
            if row.estimate.is_some() {
                text += ": its whole cost is estimated from random probes";
            }
        }
    }
    text
}

fn cells(position: &Position, row: &Row, is_minimax_estimated: bool) -> Vec<String> {
    let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
    let value = row
        .value
        .map(|value| if value.estimated { value.to_string() } else { row.verdict.to_string() });
    let mark = if is_minimax_estimated || row.estimate.is_some() { "≈" } else { "" };
    let (nodes, time) = match row.estimate {
        Some(estimate) => (format!("≈{}", estimate.nodes), format!("≈{}", span(estimate.seconds))),
        None => {
            (HumanCount(row.nodes).to_string(), format!("{:.1} ms", row.time.as_secs_f64() * 1e3))
        }
    };
    vec![
        row.algorithm.to_owned(),
        or_dash(row.best.map(|cell| cell.move_name(position.rules()))),
        or_dash(value),
        or_dash(row.value.map(|_| row.depth.to_string())),
        nodes,
        time,
        or_dash(row.saving.map(|saving| format!("{mark}{}x", rounded(saving.log10())))),
    ]
}

/// A time in the largest unit that it fills twice.
fn span(seconds: Magnitude) -> String {
    let units =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("min", 60.0), ("s", 1.0)];
    let fills = |&(_, length): &(&str, f64)| seconds >= Magnitude::of(2.0 * length);
    let (unit, length) = units.into_iter().find(fills).unwrap_or(("ms", 1e-3));
    format!("{} {unit}", rounded(seconds.log10() - f64::log10(length)))
}

/// The number with this logarithm, to a few digits.
fn rounded(log10: f64) -> String {
    match log10 {
        ..1.0 => format!("{:.1}", 10_f64.powf(log10)),
        ..4.0 => format!("{:.0}", 10_f64.powf(log10)),
        _ => Magnitude::from_log10(log10).to_string(),
    }
}

/// Lines up the columns of a table: the first `words` to the left, the rest to the right.
pub(super) fn aligned(rows: &[Vec<String>], words: usize) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column < words { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
