//! `inarow tree`.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use inarow::classic::Searcher;
use inarow::search::trace::{Labelled, Palette, Trace, View};
use inarow_api::lessons::{TREE_NODES, Traced, picture_nodes};
use serde::Serialize;

use super::classic::{SettingsArgs, algorithms, note_rounding, warn_of_endless};
use crate::shell::ToLimits;
use crate::shell::{self, GameArgs, LimitArgs, NumbersArgs, PositionArgs, Status, with_numbers};

#[derive(clap::Args)]
#[command(mut_args(with_numbers))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// The search [default: alphabeta]
    #[arg(long, ignore_case = true, help_heading = "Search", value_parser = PossibleValuesParser::new(algorithms()))]
    algorithm: Option<String>,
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
    /// Show at most N nodes, those nearest the root [default: 1000; in a picture without --fit 60, or 150 for beam]
    #[arg(long, value_name = "N", help_heading = "Tree", value_parser = clap::value_parser!(u32).range(1..=50_000))]
    max_nodes: Option<u32>,
    /// Fit the picture to a4, a4-landscape, millimetres such as 160x100mm or pixels such as 1280x720, and fold what would not be legible
    #[arg(long, value_name = "SIZE", help_heading = "Tree", value_parser = fit)]
    fit: Option<View>,
    /// Picture the search just after its Nth step
    #[arg(long, value_name = "N", help_heading = "Tree", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,
    /// Draw the picture in black and grey
    #[arg(long, help_heading = "Tree")]
    grey: bool,
    #[command(flatten)]
    numbers: NumbersArgs,
    /// Chooses the random tree
    #[arg(long, value_name = "N", default_value_t, help_heading = "Trees of numbers")]
    seed: u64,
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

#[derive(Serialize)]
struct Object {
    position: String,
    #[serde(flatten)]
    tree: Traced,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let shapes_picture = args.fit.is_some() || args.step.is_some() || args.grey;
    ensure!(
        args.form == Form::Svg || !shapes_picture,
        "--fit, --step and --grey are for --output svg"
    );
    let (settings, limits) =
        (args.settings.settings(args.algorithm.as_deref(), None)?, args.limits.limits());
    note_rounding(settings.algorithm, &limits);
    let is_drawn_whole = matches!(args.form, Form::Dot | Form::Svg) && args.fit.is_none();
    let usual = if is_drawn_whole { picture_nodes(settings.algorithm) } else { TREE_NODES };
    let max_nodes = args.max_nodes.map_or(usual, |most| most as usize);
    if let Some(tree) = args.numbers.tree(&args.game, &args.position, args.seed)? {
        return args.show(tree.to_string(), &settings.trace_numbers(&tree, &limits, max_nodes));
    }
    let record = args.position.record(&args.game)?;
    if settings.is_endless(record.position(), &limits) {
        warn_of_endless(&settings, "a position nearer the end");
    }
    let trace = || Searcher::from(settings).trace(record.position(), &limits, max_nodes);
    args.show(record.to_string(), &shell::with_progress(|| "searching".to_owned(), trace))
}

impl Args {
    fn show<G: Labelled>(&self, position: String, trace: &Trace<G>) -> Result<Status> {
        let mut view = self.fit.clone().unwrap_or_default();
        (view.language, view.step) =
            (shell::voice().language, self.step.map(|step| step as usize - 1));
        view.palette = if self.grey { Palette::Grey } else { Palette::Colour };
        let steps = trace.steps.len();
        ensure!(
            view.step.is_none_or(|step| step < steps),
            "--step is too large: this tree has {steps} steps"
        );
        shell::print(match self.form {
            Form::Text => trace.text(shell::voice().language),
            Form::Json => serde_json::to_string(&Object { position, tree: Traced::of(trace) })?,
            Form::Dot => trace.dot_in(shell::voice().language),
            Form::Svg => trace.picture(&view).svg,
        })?;
        if trace.omitted > 0 {
            let omitted = trace.omitted;
            shell::note(format_args!(
                "note: {omitted} nodes are not shown; --max-nodes shows more"
            ));
        }
        Ok(Status::Done)
    }
}

/// The view that fits a size.
fn fit(text: &str) -> Result<View, &'static str> {
    let text = text.to_lowercase().replace(' ', "").replace('×', "x");
    let text = match text.as_str() {
        "a4" => "210x297mm",
        "a4-landscape" => "297x210mm",
        other => other.trim_end_matches("px"),
    };
    let (is_paper, mut view) = (text.ends_with("mm"), View::default());
    let least = if is_paper { 80 } else { 300 };
    let length = |text: &str| text.parse::<u16>().ok().filter(|&it| it >= least).map(f64::from);
    let lengths = text.trim_end_matches("mm").split_once('x');
    let size = lengths.and_then(|(width, height)| Some([length(width)?, length(height)?]));
    let size =
        size.ok_or("use a4, a4-landscape, WxHmm from 80x80mm, or WxH in pixels from 300x300")?;
    *(if is_paper { &mut view.paper } else { &mut view.frame }) = Some(size);
    Ok(view)
}
