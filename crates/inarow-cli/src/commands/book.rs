//! `inarow book`: builds and checks opening books.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use bytesize::ByteSize;
use inarow::book::{Book, BookError, Builder};
use inarow::{Rule, Rules, Solver};

use crate::shell::{self, GameArgs, SolverArgs, Status, count, game_name, tell};

/// How often progress is written where there is no terminal for a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Solve every position up to a ply; run it again to resume
    Build(BuildArgs),
    /// Solve a random sample of a book again
    Check(CheckArgs),
}

#[derive(clap::Args)]
struct BuildArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Take in every position with up to N stones
    #[arg(long, value_name = "N")]
    plies: usize,
    /// Also take in N deeper positions, after those that cost most to solve
    #[arg(long, value_name = "N", default_value_t = 0)]
    deeper: usize,
    /// Also take in up to N deeper positions that random play often reaches
    #[arg(long, value_name = "N")]
    likely: Option<usize>,
    /// The book to write [default: GAME-WxH-K.book, with any rule but freestyle after K]
    file: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(clap::Args)]
struct CheckArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The book to check, as with --book [default: the built-in one]
    #[arg(conflicts_with = "book")]
    file: Option<PathBuf>,
    /// How many positions to solve
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    /// Repeat a choice of positions
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    match &args.action {
        Action::Build(args) => build(args),
        Action::Check(args) => check(args),
    }
}

fn build(args: &BuildArgs) -> Result<Status> {
    let rules = args.game.rules()?;
    let path = args.file.clone().unwrap_or_else(|| default_name(rules));
    refuse_to_overwrite_other_files(&path)?;
    let mut journal = path.clone().into_os_string();
    journal.push(".part");
    let journal = PathBuf::from(journal);

    // Only a book that is asked for lends its answers, so that the built-in one can be made anew.
    let mut options = args.solver.options(rules)?;
    options.no_book |= options.book.is_none();
    let solver = Solver::new(rules, &options)?;
    let mut builder = Builder::new(rules, args.plies)?.with_deeper(args.deeper);
    if let Some(count) = args.likely {
        builder = builder.with_likely(count)?;
    }
    let mut builder =
        builder.with_journal(&journal).with_context(|| journal.display().to_string())?;

    let solved = builder.solve(&solver, &shell::until_interrupted(), progress());
    let advice = || tell!("book-resumes", file = journal.display());
    solved.with_context(advice)?;
    let book = builder.finish()?;
    book.save(&path)
        .with_context(|| tell!("cli-cannot-write", file = path.display()) + "; " + &advice())?;
    drop(builder);
    std::fs::remove_file(&journal).with_context(|| journal.display().to_string())?;
    shell::print(tell!("book-wrote", file = path.display(), book = describe(&book)))?;
    Ok(Status::Done)
}

fn check(args: &CheckArgs) -> Result<Status> {
    let rules = args.game.rules()?;
    let options = args.solver.options(rules)?;
    let book = match &args.file {
        Some(path) => Some(Book::load(path).with_context(|| path.display().to_string())?),
        None => options.book.clone().or_else(|| Book::built_in(rules)),
    };
    let book = book.with_context(|| tell!("book-none", rules = game_name(rules)))?;
    let solver = Solver::new(rules, &options.without_book())?;
    let (count, seed) =
        (args.sample.min(book.positions()), args.seed.unwrap_or_else(inarow_api::any_seed));

    let bar = shell::progress_bar(count as u64);
    let wrong = book.check(&solver, count, seed, &shell::until_interrupted(), || bar.inc(1))?;
    drop(bar);
    for position in &wrong {
        shell::print(tell!("book-wrong", position = position.diagram()))?;
    }
    shell::print(describe(&book))?;
    shell::print(tell!("book-checked", count, seed, wrong = wrong.len()))?;
    Ok(if wrong.is_empty() { Status::Done } else { Status::BadPosition })
}

fn default_name(rules: Rules) -> PathBuf {
    let rule = match rules.rule() {
        Rule::Freestyle => String::new(),
        rule => format!("-{}", rule.name()),
    };
    format!("{}-{}x{}-{}{rule}.book", rules.name(), rules.width(), rules.height(), rules.win())
        .into()
}

fn refuse_to_overwrite_other_files(path: &Path) -> Result<()> {
    if path.is_dir()
        || matches!(Book::load(path), Err(BookError::NotABook | BookError::Unfinished))
            && path.metadata()?.len() > 0
    {
        bail!(tell!("book-other-file", file = path.display()));
    }
    Ok(())
}

fn describe(book: &Book) -> String {
    let (positions, size) =
        (count(book.positions() as u64), ByteSize(book.as_bytes().len() as u64));
    tell!("book-contents", rules = game_name(book.rules()), plies = book.plies(), positions, size)
}

/// Shows a bar on a terminal, and elsewhere a line now and then.
fn progress() -> impl Fn(usize, usize) + Sync {
    let (start, first) = (Instant::now(), OnceLock::new());
    let next_line = std::sync::Mutex::new(LOG_INTERVAL);
    move |done, total| {
        // What an earlier run has solved says nothing about the speed of this one.
        let (bar, resumed) = first.get_or_init(|| {
            let bar = shell::progress_bar(total as u64).with_position(done as u64);
            bar.reset_eta();
            (bar, done)
        });
        bar.set_position(done as u64);
        if let Ok(mut due) = next_line.lock()
            && bar.is_hidden()
            && start.elapsed() >= *due
        {
            *due = start.elapsed() + LOG_INTERVAL;
            let (solved, open) = ((done - resumed).max(1), total.saturating_sub(done));
            let left = start.elapsed().mul_f64(open as f64 / solved as f64);
            shell::note(tell!("book-progress", done, total, minutes = left.as_secs().div_ceil(60)));
        }
    }
}
