//! `inarow exercise`.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use inarow_api::lessons::ExerciseRequest;
use inarow_api::{About, Refusal, any_seed};
use serde_json::json;

use super::classic::Asker;
use super::trees::{InputArgs, setups, with_numbers};
use crate::shell::{self, GameArgs, PositionArgs, Status, tell};

/// Each sheet is a picture of a whole page. It is a little lower, so that no empty page follows it.
const STYLE: &str = "@page { size: A4 landscape; margin: 0 } body { margin: 0 } \
                     svg { display: block; height: 209mm; break-inside: avoid }";

#[derive(clap::Args)]
#[command(
    after_help = "Without a POSITION the task is drawn at random, and has at least one cut, or as many as --cuts says.",
    mut_args(with_numbers)
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    file: InputArgs,
    #[command(flatten)]
    request: ExerciseRequest,
    /// Print so many tasks, numbered from the seed on
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Sheets", value_parser = clap::value_parser!(u64).range(1..=200))]
    count: u64,
    /// The form of the sheets
    #[arg(
        long = "output",
        value_name = "FORMAT",
        default_value = "html",
        ignore_case = true,
        help_heading = "Sheets"
    )]
    form: Form,
    /// Print only the solution
    #[arg(long, help_heading = "Sheets")]
    solution: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// To print from a browser: the worksheets, then their solutions
    Html,
    /// One page: the worksheet, or its --solution
    Svg,
    /// A line for each task, with its position, its answers and both pages
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let asker = Asker::new(&Default::default(), Default::default());
    let setups = setups(args.position.setup(&args.game), args.file.input.as_deref())?;
    let is_random = args.file.input.is_none()
        && matches!(args.position.text().trim().to_lowercase().as_str(), "" | "random");
    ensure!(args.form != Form::Svg || args.count == 1, tell!("classic-one-page"));
    ensure!(args.form != Form::Svg || setups.len() == 1, tell!("classic-one-picture"));
    ensure!(is_random || args.count == 1, Refusal::Unused { option: "count" });
    ensure!(args.form != Form::Json || !args.solution, Refusal::Unused { option: "solution" });
    // Learn's field for the number of a task has four digits.
    let first = args.request.seed.or(is_random.then(|| any_seed() % 10_000));
    let (mut worksheets, mut solutions, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for (setup, index) in setups.iter().flat_map(|setup| (0..args.count).map(move |it| (setup, it)))
    {
        let rules = setup.record().map(|it| it.position().rules()).or_else(|_| setup.rules()).ok();
        let mut request = args.request.clone();
        (request.seed, request.sheets) = (first.map(|seed| seed.wrapping_add(index)), true);
        let marked = asker.ask(setup.clone()).answer(request, &mut |_| {})?;
        let sheets = marked.sheets.expect("they were asked for");
        let line = rules.map_or_else(|| json!(sheets), |it| About::from(it).with(&sheets));
        lines.push(line.to_string());
        worksheets.extend((!args.solution).then_some(sheets.worksheet));
        solutions.push(sheets.solution);
    }
    let pages = [worksheets, solutions].concat();
    shell::print(match args.form {
        Form::Html => document(&pages, args.request.algorithm.as_deref().unwrap_or_default()),
        Form::Svg => pages[0].clone(),
        Form::Json => lines.join("\n"),
    })?;
    Ok(Status::Done)
}

fn document(pages: &[String], search: &str) -> String {
    let (language, title) = (
        shell::voice().language,
        tell!("exercise-title", name = "", search = search.to_lowercase()),
    );
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>{STYLE}</style>\n{}\n</html>",
        title.trim_end(),
        pages.join("\n")
    )
}
