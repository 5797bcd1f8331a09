//! `inarow match`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use inarow::Record;
use inarow::notation::Reader;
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
        request.given_openings =
            openings(path, &args.game).with_context(|| path.display().to_string())?;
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
    let report = MatchReport::new(&contest, &standing?);
    args.output.print(|| report.say(voice()), || json!(report))?;
    Ok(Status::Done)
}

/// The unfinished games of a file: at least one, and all under the same rules.
fn openings(path: &Path, game: &GameArgs) -> Result<Vec<Record>> {
    let mut openings = Vec::<Record>::new();
    for entry in Reader::open(game.rules()?, path, game.read_options(&Default::default())?)? {
        let entry = entry?;
        let line = entry.line;
        let record = entry.record.with_context(|| tell!("match-opening-line", line))?;
        let [first, own] =
            [openings.first().unwrap_or(&record), &record].map(|it| it.position().rules());
        ensure!(
            own == first,
            tell!("match-opening-rules", line, game = own.say(voice()), first = first.say(voice()))
        );
        ensure!(!record.position().is_over(), tell!("match-opening-over", line));
        openings.push(record);
    }
    ensure!(!openings.is_empty(), tell!("match-no-opening"));
    Ok(openings)
}
