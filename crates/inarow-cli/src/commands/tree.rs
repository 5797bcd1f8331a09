//! `inarow tree`.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use inarow_api::lessons::TreeRequest;
use inarow_api::options::Resources;
use inarow_api::{About, Route, Setup};
use serde_json::json;

use super::classic::{Asker, note, note_tree};
use super::trees::{InputArgs, setups, with_numbers};
use crate::shell::{self, GameArgs, LimitArgs, PositionArgs, Status, tell};

#[derive(clap::Args)]
#[command(mut_args(with_numbers))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    file: InputArgs,
    /// The form of the tree
    #[arg(
        long = "output",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true,
        help_heading = "Tree"
    )]
    form: Form,
    #[command(flatten)]
    request: TreeRequest,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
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

pub(crate) fn run(args: &Args) -> Result<Status> {
    if !args.game.is_numbers() && args.file.input.is_none() {
        // This knows a file's name that was given in place of a position.
        args.position.record(&args.game)?;
    }
    let setups = setups(args.position.setup(&args.game), args.file.input.as_deref())?;
    ensure!(args.form != Form::Svg || setups.len() == 1, tell!("classic-one-picture"));
    setups.into_iter().try_for_each(|setup| show(args, setup))?;
    Ok(Status::Done)
}

fn show(args: &Args, setup: Setup) -> Result<()> {
    let (asker, mut request) =
        (Asker::new(&args.limits, Resources::default()), args.request.clone());
    [request.text, request.dot, request.svg] =
        [Form::Text, Form::Dot, Form::Svg].map(|it| it == args.form);
    let record = (!args.game.is_numbers()).then(|| setup.record()).transpose()?;
    let asked = asker.ask(setup);
    request.warning(&asked).into_iter().for_each(note);
    let traced =
        shell::with_progress(|| tell!("classic-searching"), || asked.answer(request, &mut |_| {}))?;
    let object = record.as_ref().map_or_else(|| json!(traced), |it| About::from(it).with(&traced));
    if record.is_none() {
        note_tree(&asked.setup, &object);
    }
    shell::print(traced.text.or(traced.dot).or(traced.svg).unwrap_or_else(|| object.to_string()))?;
    if traced.omitted > 0 {
        note(tell!("search-omitted", omitted = traced.omitted));
    }
    Ok(())
}
