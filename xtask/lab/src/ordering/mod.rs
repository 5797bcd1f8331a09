//! `cargo xtask ordering`: makes the weights that order the moves of dropped stones and choose
//! the columns to cede: those of the small models, and those of the advisor.
//!
//! The examples come from searches with the present small models, on random positions.

mod advisor;
mod descent;
mod fit;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use inarow::Rules;
use inarow::ordering_lab::{Example, School};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// Boards to learn from, each with its share of the examples.
#[rustfmt::skip]
const BOARDS: [((usize, usize), u32); 16] = [
    ((7, 6), 6), ((6, 7), 1), ((8, 5), 2), ((7, 7), 2), ((6, 8), 2), ((10, 4), 2), ((12, 4), 2), ((9, 5), 2),
    ((10, 5), 1), ((8, 6), 1), ((9, 6), 2), ((7, 8), 1), ((8, 7), 1), ((8, 8), 1), ((9, 7), 1), ((10, 6), 1),
];
const SOURCES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/inarow-solver/src/dropped");

/// Those of moves, and those of cessions.
type Examples = [Vec<Example>; 2];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The positions to learn from
    #[arg(long, default_value_t = 2_200_000)]
    examples: usize,
    /// The passes of the small models over them
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The advisor's terms, each with 20,000 new lessons
    #[arg(long, default_value_t = 440)]
    terms: usize,
    /// The folder for ordering/weights.bin and advisor/weights.bin
    #[arg(long, default_value = SOURCES)]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let games = BOARDS.iter().map(|&((width, height), _)| Rules::CONNECT4.with_size(width, height));
    let school = School::new(&games.collect::<Result<Vec<_>, _>>()?)?;
    let mut randoms = [0, 1].map(Pcg64::seed_from_u64);
    let mut examples = collect(&school, args.examples, &mut randoms)?;
    let new = collect(&school, args.examples / 20 + 1, &mut randoms)?;
    ensure!(
        examples.iter().chain(&new).all(|it| !it.is_empty()),
        "a kind did not turn up; give more --examples"
    );
    let small = train_small(&mut examples, &new, args.epochs, &mut randoms)?;
    let advisor = train_advisor(&school, &examples, &new, args.terms, &mut randoms[0])?;
    for (folder, weights) in [("ordering", small), ("advisor", advisor)] {
        std::fs::create_dir_all(args.output.join(folder))?;
        std::fs::write(args.output.join(folder).join("weights.bin"), weights)?;
    }
    Ok(())
}

/// At least `count` examples in all.
fn collect(school: &School, count: usize, randoms: &mut [Pcg64; 2]) -> Result<Examples> {
    let boards: Vec<_> = (0..BOARDS.len()).collect();
    let [first, second] = on_two_threads(randoms, |random| {
        let mut all = Vec::new();
        while 2 * all.len() < count {
            all.extend(
                school.examples(*boards.choose_weighted(random, |&it| BOARDS[it].1)?, random)?,
            );
        }
        anyhow::Ok(all)
    });
    let (cessions, moves) = first?.into_iter().chain(second?).partition(|example| example.cedes);
    Ok([moves, cessions])
}

fn train_small(
    examples: &mut Examples,
    new: &Examples,
    epochs: usize,
    randoms: &mut [Pcg64; 2],
) -> Result<Vec<u8>> {
    let ([moves, cessions], [first, second]) = (examples, randoms);
    let models = on_two_threads(&mut [(moves, first), (cessions, second)], |(examples, random)| {
        fit::Models::fit(examples, epochs, random)
    });
    for (models, new) in models.iter().zip(new) {
        judge("the small network", new, &models.ranks(new))?;
    }
    Ok(models.iter().flat_map(fit::Models::stored).collect())
}

fn train_advisor(
    school: &School,
    examples: &Examples,
    new: &Examples,
    terms: usize,
    random: &mut Pcg64,
) -> Result<Vec<u8>> {
    let mut training = advisor::Training::new(school, examples, random);
    for term in 0..terms {
        training.term(term, terms)?;
    }
    for new in new {
        judge("the advisor", new, &training.ranks(new))?;
    }
    Ok(training.stored())
}

/// Prints the mean waste of the choices with the highest `ranks`, and fails if that is near a random one's.
fn judge(name: &str, examples: &[Example], ranks: &[Vec<f32>]) -> Result<()> {
    let (mut learned, mut chance) = (0.0, 0.0);
    for (Example { choices, .. }, ranks) in examples.iter().zip(ranks) {
        let first = choices.iter().zip(ranks).max_by(|left, right| left.1.total_cmp(right.1));
        learned += first.map_or(0.0, |(choice, _)| choice.waste) / examples.len() as f32;
        chance += choices.iter().map(|it| it.waste).sum::<f32>()
            / (choices.len() * examples.len()) as f32;
    }
    let kind = if examples[0].cedes { "cessions" } else { "moves" };
    println!(
        "mean waste of {name} on new {kind}: {learned:.3}, and {chance:.3} for a random choice"
    );
    ensure!(learned < 0.7 * chance, "that is too little to keep; train for longer");
    Ok(())
}

/// Always two, so that the weights do not depend on the machine's cores.
fn on_two_threads<T: Send, R: Send>(
    [first, second]: &mut [T; 2],
    work: impl Fn(&mut T) -> R + Sync,
) -> [R; 2] {
    std::thread::scope(|scope| {
        let other = scope.spawn(|| work(second));
        [work(first), other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))]
    })
}
