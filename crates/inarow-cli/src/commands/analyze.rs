//! `inarow analyze`.

use anyhow::{Result, ensure};
use inarow::review::Candidate;
use inarow::words::Say;
use inarow::{Cell, Position, Solution, Verdict};
use inarow_api::options::LimitOptions;
use inarow_api::{Asked, SolveRequest, Solved};
use serde_json::{Value, json};

pub(crate) use super::solve::Args;
use super::solve::{COLUMNS, Report, summary};
use crate::shell::{Format, Question, Status, game_name, note, tell, voice};

/// What the Pons protocol has in place of the score of a move that cannot be played.
const NO_MOVE: &str = "-1000";
/// The fields of each move that get a column in CSV.
const MOVE_FIELDS: [&str; 2] = ["outcome", "plies"];

/// More moves than this that are not among the best are only counted, if nothing is known of them.
const MOST_OPEN_MOVES: usize = 12;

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
        let is_watched = args.questions.format == Format::Text && !args.questions.are_many();
        let (is_endless, mut told) = (asked.limits == LimitOptions::default(), 0);
        Ok(asked.answer(request, &mut |so_far| {
            report(so_far.solution.verdict, None);
            if is_watched && is_endless {
                tell_deeper(&so_far, &mut told);
            }
        })?)
    };
    args.prove_each(0, &columns, analyze, |question, solved| {
        let (position, solution) = (question.position(), &solved.solution);
        let text = || match question.format {
            Format::Pons => pons_line(args, question, solution),
            _ => {
                format!("{position}\n\n{}{}", table(position, solved), summary(position, solution))
            }
        };
        question.answer(text, || fields(question, solved))
    })
}

/// Notes the estimates if they are deeper than those that were `told`.
fn tell_deeper(so_far: &Solved, told: &mut u32) {
    let candidates = so_far.candidates.iter().flatten().map(|it| &it.candidate);
    let Some(depth) = candidates.clone().filter_map(|it| it.depth).min().filter(|it| it > told)
    else {
        return;
    };
    if std::mem::replace(told, depth) == 0 {
        note(tell!("analyze-goes-on"));
    }
    let rated = |it: &Candidate| match it.value.estimate() {
        Some(estimate) => format!("{} {estimate:+.2}", it.cell),
        None => format!("{} {}", it.cell, it.value.say(voice())),
    };
    let moves = candidates.map(rated).collect::<Vec<_>>().join(", ");
    note(tell!("analyze-so-far", depth, moves));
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

/// What is proven of each move, and then the best moves by estimate.
fn table(position: &Position, solved: &Solved) -> String {
    let candidates: Vec<_> = solved.candidates.iter().flatten().map(|it| &it.candidate).collect();
    let parts = [proofs(position, &solved.solution, &candidates), estimates(position, &candidates)];
    parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n") + "\n\n").collect()
}

/// A line for each column; placed stones have so many moves that those of one verdict share a line.
fn proofs(position: &Position, solution: &Solution, candidates: &[&Candidate]) -> Vec<String> {
    let rules = position.rules();
    if rules.gravity() {
        let line = |(cell, verdict): &(Cell, Verdict)| {
            format!("{:>2}  {}", cell.move_name(rules), verdict.say(voice()))
        };
        return solution.moves.iter().map(line).collect();
    }
    let is_open = |verdict: &Verdict| !candidates.is_empty() && verdict.weak() == Verdict::UNKNOWN;
    let (mut open, known): (Vec<_>, Vec<_>) = solution.moves.iter().partition(|it| is_open(&it.1));
    open.retain(|(cell, _): &(Cell, Verdict)| candidates.iter().all(|it| it.cell != *cell));
    let mut groups = by_verdict(&known);
    if open.len() > MOST_OPEN_MOVES {
        let others = tell!("analyze-others", count = open.len());
        groups.push((Verdict::UNKNOWN.say(voice()), vec![others]));
    } else {
        groups.extend(by_verdict(&open));
    }
    let width = groups.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    groups.iter().map(|(label, cells)| format!("{label:width$}  {}", cells.join(" "))).collect()
}

fn estimates(position: &Position, candidates: &[&Candidate]) -> Vec<String> {
    let rules = position.rules();
    let line = |candidate: &&Candidate| {
        let (name, value) = (candidate.cell.move_name(rules), candidate.value.say(voice()));
        let depth = candidate.depth.map(|depth| tell!("analyze-depth", depth)).unwrap_or_default();
        let moves: Vec<_> = candidate.line.iter().map(|cell| cell.move_name(rules)).collect();
        format!("{name:>3}  {value:18}  {depth:8}  {}", moves.join(" "))
    };
    let title = candidates.first().map(|_| tell!("analyze-estimates"));
    title.into_iter().chain(candidates.iter().map(line)).collect()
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
