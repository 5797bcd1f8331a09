//! `inarow match`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use inarow::words::Say;
use inarow_api::Engine;
use inarow_api::matches::{MatchReport, MatchRequest};
use serde_json::json;

use crate::shell::{self, GameArgs, LimitArgs, OutputArgs, SolverArgs, Status, tell, voice};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    request: MatchRequest,
    /// Play the positions or games in FILE as openings, in turn
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Write the games to a new FILE, a line each; A begins the first, third and so on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (mut request, mut rules) = (args.request.clone(), args.game.rules()?);
    if let Some(path) = &args.openings {
        request.given_openings = shell::games_of(path, &args.game, false)?;
        rules = request.given_openings[0].position().rules();
    }
    let engine = Engine::own(args.solver.options(rules)?);
    let contest =
        request.contest(&shell::ask(&engine, rules).within(&args.limits), [None, None])?;
    let mut saved =
        args.save.as_deref().map(|it| shell::create(it).map(|file| (file, it))).transpose()?;
    let bar = shell::progress_bar(contest.most_games());
    let standing = contest.run(|game, so_far| -> Result<()> {
        bar.set_message(so_far.all.say(voice()));
        bar.inc(1);
        let Some((file, path)) = &mut saved else { return Ok(()) };
        let written = file.write_all((game.record.line() + "\n").as_bytes());
        written.with_context(|| tell!("cli-cannot-write", file = path.display()))
    });
    bar.finish_and_clear();
    let report = MatchReport::new(&contest, &standing?, voice());
    args.output.print(|| report.say(voice()), || json!(report))?;
    Ok(Status::Done)
}
