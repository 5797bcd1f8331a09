//! `inarow explain`.

use std::time::Duration;

use anyhow::Result;
use inarow::explain::json::ReasonJson;
use inarow::explain::{Reason, explain};
use inarow::words::{Say, Voice};
use inarow::{Position, Query, Solution};
use inarow_api::answers::Explained;
use indicatif::HumanCount;
use serde_json::json;

use super::solve;
use crate::shell::ToLimits;
use crate::shell::{Answer, LanguageArgs, LimitArgs, Questions, SolverArgs, Status, with_progress};
use crate::terminal::or_within;

const USUAL_TIME: Duration = Duration::from_secs(30);
/// The fields of a reason that go into CSV, behind those of `solve`.
const REASON_COLUMNS: [&str; 5] = ["kind", "side", "after", "cells", "text"];

#[derive(clap::Args)]
#[command(after_help = "\
The limits hold for the proof and the reasons together: 30 seconds unless --time or --nodes is given.")]
pub(crate) struct Args {
    /// Prove only win, draw or loss, which is quicker
    #[arg(long)]
    weak: bool,
    /// Also give the best play to the end of the game
    #[arg(long)]
    line: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let mut query = Query::exact().with_limits(or_within(&args.limits.limits(), USUAL_TIME));
    (query.weak, query.line) = (args.weak, args.line);
    let line: &[&str] = if args.line { &["line"] } else { &[] };
    let (columns, voice) =
        ([&solve::COLUMNS, line, &REASON_COLUMNS].concat(), args.language.voice());
    let status = || format!("{} nodes", HumanCount(solvers.last().nodes()));
    with_progress(status, || {
        args.questions.answer_each(&columns, solvers.last().threads(), |question| {
            let position = question.position();
            let (solution, reasons) =
                explain(&*solvers.of(position.rules())?, question.record, &query);
            let answer = question.answer_in_rows(
                || text(position, &solution, &reasons, voice),
                || json!(Explained::of(position, &query, &solution, &reasons, voice)),
                || reasons.iter().map(|reason| json!(ReasonJson::new(reason, voice))).collect(),
            );
            let status = if solution.stop.is_some() { Status::Unproven } else { Status::Done };
            Ok(Answer { status, ..answer })
        })
    })
}

fn text(position: &Position, solution: &Solution, reasons: &[Reason], voice: Voice) -> String {
    let sentences: String = reasons.iter().map(|it| format!("\n\n{}", it.say(voice))).collect();
    format!("{position}\n\n{}{sentences}", solve::summary(position, solution))
}
