//! `inarow analyze`.

use anyhow::{Result, ensure};
use inarow::words::Say;
use inarow::{Cell, Position, Solution, Verdict};
use inarow_api::{Asked, SolveRequest, Solved};
use serde_json::{Value, json};

pub(crate) use super::solve::Args;
use super::solve::{COLUMNS, Report, summary};
use crate::shell::{Format, Question, Status, game_name, tell, voice};

/// What the Pons protocol has in place of the score of a move that cannot be played.
const NO_MOVE: &str = "-1000";
/// The fields of each move that get a column in CSV.
const MOVE_FIELDS: [&str; 2] = ["outcome", "plies"];

pub(crate) fn run(args: &Args) -> Result<Status> {
    let rules = args.questions.rules()?;
    let move_columns: Vec<String> =
        rules.move_names().flat_map(|name| MOVE_FIELDS.map(|field| column(field, &name))).collect();
    let columns: Vec<&str> =
        COLUMNS.into_iter().chain(move_columns.iter().map(String::as_str)).collect();
    let request = SolveRequest { every_move: true, ..args.request };
    let analyze = |asked: &Asked, report: &mut Report| {
        let own = asked.setup.rules()?;
        let fits = own.width() <= rules.width() && own.height() <= rules.height();
        ensure!(
            fits || args.questions.format != Format::Csv,
            tell!("analyze-columns", rules = game_name(rules), own = game_name(own))
        );
        Ok(asked.answer(request, &mut |so_far| report(so_far.solution.verdict, None))?)
    };
    args.prove_each(0, &columns, analyze, |question, solved| {
        let (position, solution) = (question.position(), &solved.solution);
        let text = || match question.format {
            Format::Pons => pons_line(args, question, solution),
            _ => format!(
                "{position}\n\n{}{}",
                table(position, solution),
                summary(position, solution)
            ),
        };
        question.answer(text, || fields(question, solved))
    })
}

fn column(field: &str, move_name: &str) -> String {
    format!("{field}_{move_name}")
}

fn pons_line(args: &Args, question: &Question, solution: &Solution) -> String {
    let (position, rules) = (question.position(), question.position().rules());
    let mut scores = vec![NO_MOVE.to_owned(); rules.move_names().count()];
    for &(cell, verdict) in &solution.moves {
        scores[cell.move_index(rules)] = args.pons_score(position, verdict);
    }
    format!("{} {}", question.text, scores.join(" "))
}

fn fields(question: &Question, solved: &Solved) -> Value {
    let mut fields = json!(solved);
    for of_move in solved.moves.iter().flatten().filter(|_| question.format == Format::Csv) {
        for field in MOVE_FIELDS {
            fields[column(field, &of_move.r#move)] = json!(of_move)[field].take();
        }
    }
    fields
}

/// A line for each column; placed stones have so many moves that those of one verdict share a line.
fn table(position: &Position, solution: &Solution) -> String {
    let rules = position.rules();
    if solution.moves.is_empty() {
        return String::new();
    }
    let lines: Vec<String> = if rules.gravity() {
        let line = |(cell, verdict): &(Cell, Verdict)| {
            format!("{:>2}  {}", cell.move_name(rules), verdict.say(voice()))
        };
        solution.moves.iter().map(line).collect()
    } else {
        let groups = by_verdict(&solution.moves);
        let width = groups.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        groups.iter().map(|(label, cells)| format!("{label:width$}  {}", cells.join(" "))).collect()
    };
    lines.join("\n") + "\n\n"
}

/// The moves under the words for their verdict, from the best to the worst.
fn by_verdict(moves: &[(Cell, Verdict)]) -> Vec<(String, Vec<String>)> {
    let mut moves = moves.to_vec();
    moves.sort_by_key(|&(_, verdict)| {
        let plies = verdict.plies_at_most().map_or(i32::MAX, |plies| plies as i32);
        let haste = -plies * verdict.outcome().map_or(0, |outcome| outcome as i32);
        std::cmp::Reverse((verdict.at_least(), verdict.at_most(), haste, verdict.is_exact()))
    });
    let groups = moves.chunk_by(|one, other| one.1.to_string() == other.1.to_string());
    let names =
        |group: &[(Cell, Verdict)]| group.iter().map(|(cell, _)| cell.to_string()).collect();
    groups.map(|group| (group[0].1.say(voice()), names(group))).collect()
}
