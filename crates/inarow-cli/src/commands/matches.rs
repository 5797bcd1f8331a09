//! `inarow match`.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use inarow::batch::map_in_order;
use inarow::notation::{Notation, Reader};
use inarow::player::{Match, MatchGame, PlayerSpec, SequentialTest, Swap2, Tally};
use inarow::{Cancel, Record, Side, Solver};
use serde_json::{Value, json};

use crate::shell::ToLimits;
use crate::shell::{self, GameArgs, LimitArgs, OutputArgs, SolverArgs, Status};

/// How far the other threads may run ahead of a long game.
const GAMES_AHEAD: usize = 256;
const USUAL_GAMES: u64 = 100;
const MOST_TESTED_GAMES: u64 = 100_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A player: random, level1 to level5, or an algorithm with its options, such as
    /// best:time=100ms, alphabeta:depth=6,eval=lines or beam:depth=8,width=3
    a: PlayerSpec,
    /// The other player
    b: PlayerSpec,
    /// The number of games; each opening is played with both colours
    /// [default: 100, two for each of --openings, or up to 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Play the positions or games in FILE as openings, in turn
    #[arg(long, value_name = "FILE", conflicts_with = "opening_plies")]
    openings: Option<PathBuf>,
    /// Let the players open by Swap2, and choose their sides
    #[arg(long, conflicts_with_all = ["opening_plies", "openings"])]
    swap2: bool,
    /// Stop once the games tell whether A leads by LOW or by HIGH Elo points, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = sequential_test)]
    sprt: Option<SequentialTest>,
    /// The random moves that open each game; 0 starts from the empty board
    /// [default: 4, or 1 on a board of under 30 cells]
    #[arg(long, value_name = "N")]
    opening_plies: Option<u16>,
    /// Repeat the openings and choices of an earlier match [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the moves of each game to FILE, a line each; A begins the first, third and so on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// A's results: in all games, and in those with each side.
#[derive(Default)]
struct Standing {
    all: Tally,
    by_side: [Tally; 2],
    /// Whether the sequential test has found the higher lead, or the lower.
    passed: Option<bool>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (contest, games, workers) = set_up(args)?;
    let cannot_write = || {
        format!("cannot write {}", args.save.as_deref().unwrap_or("the games".as_ref()).display())
    };
    let mut file = args.save.as_ref().map(File::create).transpose().with_context(cannot_write)?;
    let (mut standing, bar) = (Standing::default(), shell::progress_bar(games));
    let decided = Cancel::new();
    let numbers =
        (0..games).take_while(|_| !shell::interrupt().is_cancelled() && !decided.is_cancelled());
    let play = |number| (!decided.is_cancelled()).then(|| contest.play(number)).transpose();
    let count = |game: Result<Option<MatchGame>, _>| -> Result<()> {
        // Games that were under way at the decision do not count, so threads change nothing.
        let Some(game) = game?.filter(|_| !decided.is_cancelled()) else { return Ok(()) };
        let Some(outcome) = game.outcome() else { return Ok(()) };
        standing.all.add(outcome);
        standing.by_side[game.side_of_a as usize].add(outcome);
        if let Some(file) = &mut file {
            writeln!(file, "{}", game.record.write(Notation::Moves)).with_context(cannot_write)?;
        }
        if let Some(test) = args.sprt.filter(|_| standing.all.games().is_multiple_of(2)) {
            standing.passed = test.decision(standing.all).inspect(|_| decided.cancel());
        }
        bar.set_message(counts(standing.all));
        bar.inc(1);
        Ok(())
    };
    let played = map_in_order(numbers, workers, GAMES_AHEAD, play, count);
    bar.finish_and_clear();
    played?;
    args.output.print(
        || text(&contest, &standing, args.sprt),
        || object(&contest, &standing, args.sprt),
    )?;
    Ok(Status::Done)
}

/// The match, its games, and how many of them run at a time. They share the threads and the memory.
fn set_up(args: &Args) -> Result<(Match, u64, usize)> {
    let read =
        |path: &PathBuf| openings(path, &args.game).with_context(|| path.display().to_string());
    let openings = args.openings.as_ref().map(read).transpose()?.unwrap_or_default();
    let rules = openings.first().map_or(args.game.rules()?, |first| first.position().rules());
    if args.swap2 {
        Swap2::check(rules)?;
    }
    let usual = if openings.is_empty() { USUAL_GAMES } else { 2 * openings.len() as u64 };
    let games = args.games.unwrap_or(if args.sprt.is_some() { MOST_TESTED_GAMES } else { usual });
    let options = args.solver.options(rules)?;
    // Refuses options that the machine cannot meet, before they are shared out.
    let workers = Solver::new(rules, &options)?.threads();
    let workers = workers.min(games.try_into().unwrap_or(usize::MAX));
    let mut contest = Match::new(rules, args.a.clone(), args.b.clone());
    contest.seed = args.seed.unwrap_or_else(new_seed);
    contest.opening_plies = args.opening_plies.map_or(contest.opening_plies, usize::from);
    (contest.openings, contest.swap2) = (openings, args.swap2);
    contest.limits = args.limits.limits();
    // Each game has two players, and each player a table for its solver and one for its search.
    let each = options.memory.map(|bytes| (bytes / (4 * workers as u64)).max(1 << 10));
    let memory = each.or(contest.solver.memory);
    contest.solver = options.with_threads(1);
    contest.solver.memory = memory;
    Ok((contest, games, workers))
}

/// The unfinished games of a file, all under the same rules.
fn openings(path: &Path, game: &GameArgs) -> Result<Vec<Record>> {
    let mut openings = Vec::<Record>::new();
    for entry in Reader::open(game.rules()?, path, game.read_options(&Default::default())?)? {
        let entry = entry?;
        let line = entry.line;
        let record = entry.record.with_context(|| format!("line {line}"))?;
        let rules = record.position().rules();
        let first = openings.first().map_or(rules, |first| first.position().rules());
        ensure!(rules == first, "line {line} is for {rules}, and the first opening for {first}");
        ensure!(!record.position().is_over(), "line {line}: the game is over, so it is no opening");
        openings.push(record);
    }
    ensure!(!openings.is_empty(), "the file holds no opening");
    Ok(openings)
}

fn sequential_test(text: &str) -> Result<SequentialTest, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let test = text
        .split_once(',')
        .and_then(|(low, high)| SequentialTest::new(number(low)?, number(high)?));
    test.ok_or("expected two leads in Elo points from -1000 to 1000, the lower first, such as 0,20")
}

/// A seed that is short enough to type again.
pub(super) fn new_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}

fn counts(tally: Tally) -> String {
    format!("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses)
}

fn text(contest: &Match, standing: &Standing, test: Option<SequentialTest>) -> String {
    let ([a, b], all) = (&contest.players, standing.all);
    let Some(score) = all.score() else { return "no game was finished".to_owned() };
    let elo = match all.elo().zip(all.elo_error()) {
        Some((elo, error)) => format!("Elo {elo:+.0} ± {error:.0} (95% confidence)"),
        None => "too one-sided for an Elo difference".to_owned(),
    };
    let tested = test.map_or_else(String::new, |test| {
        let ([low, high], evidence) = (test.leads(), test.evidence(all));
        let finding = match standing.passed {
            Some(true) => format!("passed: {a} leads by {high} rather than {low}"),
            Some(false) => format!("failed: {a} leads by {low} rather than {high}"),
            None => format!("is open between a lead of {low} and of {high}"),
        };
        format!(
            "\nthe test {finding} (log-likelihood ratio {evidence:+.2} of ±{:.2})",
            SequentialTest::BOUND
        )
    });
    let [as_x, as_o] = [Side::X, Side::O].map(|side| counts(standing.by_side[side as usize]));
    format!(
        "{a} against {b}: {}; seed {}\n  as x: {as_x}\n  as o: {as_o}\n  in all: {}\n\
         {a} scores {:.1}%, {elo}{tested}",
        contest.rules,
        contest.seed,
        counts(all),
        100.0 * score,
    )
}

fn object(contest: &Match, standing: &Standing, test: Option<SequentialTest>) -> Value {
    let all = standing.all;
    let tenths = |points: Option<f64>| points.map(|points| (10.0 * points).round() / 10.0);
    json!({
        "a": contest.players[0].to_string(),
        "b": contest.players[1].to_string(),
        "games": all.games(),
        "wins": all.wins,
        "draws": all.draws,
        "losses": all.losses,
        "score": all.score(),
        "elo": tenths(all.elo()),
        "elo_error": tenths(all.elo_error()),
        "seed": contest.seed,
        "sprt": test.map(|test| json!({ "leads": test.leads(), "llr": test.evidence(all), "passed": standing.passed })),
    })
}
