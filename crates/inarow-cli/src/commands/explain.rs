//! `inarow explain`.

use anyhow::Result;
use inarow_api::ExplainRequest;
use serde_json::json;

use super::solve;
use crate::shell::{self, Answer, LimitArgs, Questions, SolverArgs, Status, count, tell};

/// The fields of a reason that go into CSV, behind those of `solve`.
const REASON_COLUMNS: [&str; 5] = ["kind", "side", "after", "cells", "text"];

#[derive(clap::Args)]
#[command(after_help = "\
The limits hold for the proof and the reasons together: 30 seconds unless --time or --nodes is given.")]
pub(crate) struct Args {
    #[command(flatten)]
    request: ExplainRequest,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let rules = args.questions.rules()?;
    let engine = args.solver.engine(rules)?;
    let threads = engine.solver(rules, Default::default())?.threads();
    let line: &[&str] = if args.request.line { &["line"] } else { &[] };
    let columns = [&solve::COLUMNS, line, &REASON_COLUMNS].concat();
    let status = || tell!("cli-nodes", nodes = count(engine.nodes()));
    shell::with_progress(status, || {
        args.questions.answer_each(&columns, threads, |question| {
            let asked = shell::ask(&engine, question.record.clone()).within(&args.limits);
            let explained = asked.answer(args.request, &mut |_| {})?;
            let (position, solution) = (question.position(), &explained.solved.solution);
            let text = || {
                let head = [format!("{position:#}"), solve::summary(position, solution)];
                let sentences = explained.reasons.iter().map(|reason| reason.text.clone());
                head.into_iter().chain(sentences).collect::<Vec<_>>().join("\n\n")
            };
            let rows = || explained.reasons.iter().map(|reason| json!(reason)).collect();
            let status = if solution.stop.is_some() { Status::Unproven } else { Status::Done };
            Ok(Answer { status, ..question.answer_in_rows(text, || json!(explained), rows) })
        })
    })
}
