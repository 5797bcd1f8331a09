//! `inarow prove` and `inarow verify`.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use inarow::strategy::Draft;
use inarow::{Cancel, Record};
use inarow_api::certificates::{self, Certified, ProveRequest};
use inarow_api::{About, Engine};

use crate::shell::{
    self, GameArgs, LimitArgs, OutputArgs, PositionArgs, SolverArgs, Status, count, tell,
};

#[derive(clap::Args)]
#[command(mut_arg("depth", |arg| arg.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    request: ProveRequest,
    /// Prove the outcome without its distance, as a certificate always does
    #[arg(long)]
    weak: bool,
    /// Try the moves in another order for each N, which gives another strategy
    #[arg(long, value_name = "N", default_value_t, help_heading = "Long proofs")]
    order: u64,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(clap::Args)]
pub(crate) struct VerifyArgs {
    /// A certificate of `inarow prove`
    file: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn prove(args: &Args) -> Result<Status> {
    let record = args.position.record(&args.game)?;
    let mut options = args.solver.options(record.position().rules())?;
    options.order = args.order;
    let (engine, draft) = (Engine::own(options), OnceLock::<Arc<Draft>>::new());
    let asked = shell::ask(&engine, record.clone()).within(&args.limits);
    let status = || {
        let entries = count(draft.get().map_or(0, |draft| draft.size() as u64));
        tell!("prove-progress", nodes = count(engine.nodes()), entries)
    };
    let work = || args.request.answer_with(&asked, |it| drop(draft.set(Arc::clone(it))));
    let certified = shell::with_progress(status, work)?;
    let last_line = match certified.entries {
        Some(entries) => tell!(
            "prove-wrote",
            file = args.request.save.display(),
            entries = count(entries as u64)
        ),
        None => tell!("prove-stopped", file = args.request.journal().display()),
    };
    print(&args.output, &record, &certified, &last_line)?;
    Ok(if certified.entries.is_some() { Status::Done } else { Status::Unproven })
}

pub(crate) fn verify(args: &VerifyArgs) -> Result<Status> {
    let checked =
        shell::with_progress(String::new, || certificates::verify(&args.file, &Cancel::new()));
    let (record, certified) = checked.context(args.file.display().to_string())?;
    let entries = count(certified.entries.unwrap_or_default() as u64);
    print(&args.output, &record, &certified, &tell!("verify-holds", entries))?;
    Ok(Status::Done)
}

fn print(
    output: &OutputArgs,
    record: &Record,
    certified: &Certified,
    last_line: &str,
) -> Result<()> {
    let (position, side) = (record.position(), record.position().to_move());
    let text = || {
        let (turn, verdict) =
            (tell!("solve-to-move", side), certified.verdict.sentence(side, shell::voice()));
        shell::headed(position.rules(), format!("{position}\n\n{turn}\n{verdict}\n{last_line}"))
    };
    Ok(output.print(text, || About::from(record).with(certified))?)
}
