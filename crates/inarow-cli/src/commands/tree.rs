//! `inarow tree`.

use anyhow::Result;
use clap::ValueEnum;
use inarow::classic::{Algorithm, Tree};
use serde::Serialize;

use super::search::{SettingsArgs, one_of, warn_of_endless};
use crate::shell::{self, GameArgs, LimitArgs, PositionArgs, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// The search
    #[arg(long, default_value_t, ignore_case = true, help_heading = "Search", value_parser = one_of::<Algorithm>(Algorithm::ALL.iter().map(|it| it.name())))]
    algorithm: Algorithm,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    limits: LimitArgs,
    /// The form of the tree
    #[arg(
        long = "output",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true,
        help_heading = "Tree"
    )]
    form: Form,
    /// Show at most N nodes, those nearest the root [default: 1000; in a picture 60, or 150 for beam]
    #[arg(long, value_name = "N", help_heading = "Tree", value_parser = clap::value_parser!(u32).range(1..=50_000))]
    max_nodes: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// Indented, a line for each node
    Text,
    /// The nodes, and each step of the search
    Json,
    /// For Graphviz
    Dot,
    /// A finished picture
    Svg,
}

#[derive(Serialize)]
struct Object<'a> {
    position: String,
    #[serde(flatten)]
    tree: &'a Tree,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let record = args.position.record(&args.game)?;
    let (settings, limits) = (args.settings.settings(args.algorithm, None), args.limits.limits());
    if settings.is_endless(record.position(), &limits) {
        warn_of_endless(&settings, "a position nearer the end");
    }
    let max_nodes = args.max_nodes.unwrap_or(match args.form {
        Form::Text | Form::Json => 1000,
        // A beam's tree is deep and narrow, so more of it fits.
        _ if args.algorithm == Algorithm::Beam => 150,
        _ => 60,
    });
    let trace = || settings.trace(record.position(), &limits, max_nodes as usize);
    let tree = shell::with_progress(|| "searching".to_owned(), trace);
    shell::print(match args.form {
        Form::Text => tree.to_string(),
        Form::Json => serde_json::to_string(&Object { position: record.to_string(), tree: &tree })?,
        Form::Dot => tree.dot(),
        Form::Svg => tree.svg(),
    })?;
    if tree.omitted > 0 {
        shell::note(format_args!(
            "note: {} nodes are not shown; --max-nodes shows more",
            tree.omitted
        ));
    }
    Ok(Status::Done)
}
