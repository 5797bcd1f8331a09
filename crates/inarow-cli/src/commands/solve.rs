//! `inarow solve`, and what `inarow analyze` shares with it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use inarow::notation::write_moves;
use inarow::parts::Progress;
use inarow::words::Say;
use inarow::{Position, Solution, Verdict};
use inarow_api::options::Resources;
use inarow_api::{Asked, Engine, Refusal, SolveRequest, Solved};
use serde_json::json;

use crate::shell::{
    self, Answer, Format, LimitArgs, Question, Questions, SolverArgs, Status, count, tell,
};

/// The fields of an answer that go into CSV.
pub(super) const COLUMNS: [&str; 6] = ["outcome", "plies", "best", "nodes", "seconds", "stopped"];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(super) request: SolveRequest,
    #[command(flatten)]
    pub(super) questions: Questions<true>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    shared: Args,
    /// Keep the finished parts of a long proof in FILE, and go on from those that it has
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "depth", "line"], help_heading = "Long proofs")]
    journal: Option<PathBuf>,
    /// Try the moves in another order for each N, to repeat a result by another proof
    #[arg(long, value_name = "N", default_value_t, help_heading = "Long proofs")]
    order: u64,
}

/// Takes what is proven so far, and how far a proof in parts has got.
pub(super) type Report<'a> = dyn FnMut(Verdict, Option<Progress>) + 'a;

pub(crate) fn run(SolveArgs { shared: args, journal, order }: &SolveArgs) -> Result<Status> {
    let solve = |asked: &Asked, report: &mut Report| match journal {
        None => Ok(asked.answer(args.request, &mut |it| report(it.solution.verdict, None))?),
        Some(path) => solve_in_parts(path, args.request, asked, report),
    };
    args.prove_each(*order, &COLUMNS, solve, |question, solved| {
        let (position, solution) = (question.position(), &solved.solution);
        let text = || match question.format {
            Format::Pons => {
                format!("{} {}", question.text, args.pons_score(position, solution.verdict))
            }
            _ => format!("{position}\n\n{}", summary(position, solution)),
        };
        question.answer(text, || json!(solved))
    })
}

fn solve_in_parts(
    journal: &Path,
    request: SolveRequest,
    asked: &Asked,
    report: &mut Report,
) -> Result<Solved> {
    let file = journal.display();
    let (solved, progress) = request
        .answer_in_parts(asked, journal, &mut |it| {
            report(it.solution().verdict, Some(it.progress()))
        })
        .with_context(|| file.to_string())?;
    if solved.solution.stop.is_some() {
        shell::note(tell!("solve-goes-on", file, progress = how_far(progress)));
    }
    Ok(solved)
}

fn how_far(Progress { done, open, share, .. }: Progress) -> String {
    tell!("solve-parts", done, open, left = (100.0 * (1.0 - share)).round())
}

/// The end of the line of progress.
fn so_far_in_words(position: &Position, verdict: Verdict, parts: Option<Progress>) -> String {
    let proven = (verdict.weak() != Verdict::UNKNOWN).then(|| {
        tell!("solve-so-far", verdict = verdict.sentence(position.to_move(), shell::voice()))
    });
    parts.map(how_far).into_iter().chain(proven).flat_map(|words| ["; ".into(), words]).collect()
}

impl Args {
    /// Asks one solver about each position, on all of its threads, and prints what `write` makes of it.
    pub(super) fn prove_each(
        &self,
        order: u64,
        columns: &[&str],
        method: impl Fn(&Asked, &mut Report) -> Result<Solved> + Sync,
        write: impl Fn(&Question, &Solved) -> Answer + Sync,
    ) -> Result<Status> {
        let is_lost = self.request.line && self.questions.format == Format::Pons;
        ensure!(!is_lost, Refusal::Unused { option: "line" });
        let rules = self.questions.rules()?;
        let mut options = self.solver.options(rules)?;
        options.order = order;
        let engine = Engine::own(options);
        let threads = engine.solver(rules, Resources::default())?.threads();
        let columns = [columns, if self.request.line { &["line"] } else { &[] }].concat();

        let (answered, so_far) = (AtomicU64::new(0), Mutex::new(String::new()));
        let status = || {
            let nodes = tell!("cli-nodes", nodes = count(engine.nodes()));
            if self.questions.are_many() {
                return tell!("solve-answered", nodes, answered = count(answered.load(Relaxed)));
            }
            nodes + &so_far.lock().map(|words| words.clone()).unwrap_or_default()
        };
        let answer = |question: &Question| {
            let asked = shell::ask(&engine, question.record.clone()).within(&self.limits);
            let solved = method(&asked, &mut |verdict, parts| {
                if !self.questions.are_many()
                    && let Ok(mut words) = so_far.lock()
                {
                    *words = so_far_in_words(question.position(), verdict, parts);
                }
            })?;
            answered.fetch_add(1, Relaxed);
            let status =
                if solved.solution.stop.is_some() { Status::Unproven } else { Status::Done };
            Ok(Answer { status, ..write(question, &solved) })
        };
        shell::with_progress(status, || self.questions.answer_each(&columns, threads, answer))
    }

    pub(super) fn pons_score(&self, position: &Position, verdict: Verdict) -> String {
        let score = if self.request.weak {
            verdict.outcome().map(|outcome| outcome as i32)
        } else {
            verdict.pons_score(position)
        };
        score.map_or("?".to_owned(), |score| score.to_string())
    }
}

/// The verdict in words, the line if there is one, and the effort.
pub(super) fn summary(position: &Position, solution: &Solution) -> String {
    let (rules, side) = (position.rules(), position.to_move());
    match position.winner() {
        Some(side) => return tell!("solve-over-won", side),
        None if position.is_over() => return tell!("solve-over-drawn"),
        None => {}
    }
    let verdict = solution.verdict.sentence(side, shell::voice());
    let verdict = match solution.best.map(|cell| cell.move_name(rules)) {
        // Without the exact distance, a quicker win or a slower loss may exist.
        Some(best) if solution.stop.is_some() => tell!("solve-best-so-far", verdict, best),
        Some(best) => tell!("solve-best", verdict, best),
        None => verdict,
    };
    let mut lines = vec![tell!("solve-to-move", side), verdict];
    let forbidden: Vec<String> = position.forbidden().map(|(cell, _)| cell.to_string()).collect();
    if !forbidden.is_empty() {
        lines.push(tell!("solve-forbidden", cells = forbidden.join(" ")));
    }
    if !solution.line.is_empty() {
        lines.push(tell!("solve-line", moves = write_moves(rules, &solution.line)));
    }
    let (nodes, seconds) = (count(solution.nodes), shell::seconds(solution.time));
    let effort = tell!("solve-effort", nodes, seconds);
    lines.push(match solution.stop {
        Some(stop) => tell!("solve-stopped", effort, stop = stop.say(shell::voice())),
        None => effort,
    });
    lines.join("\n")
}
