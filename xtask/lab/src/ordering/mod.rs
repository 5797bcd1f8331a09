//! `cargo xtask ordering`: makes the weights that order the moves of dropped stones,
//! and those that choose the columns to cede.
//!
//! The examples come from searches with the present weights, on random positions.

mod descent;
mod fit;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use inarow::Rules;
use inarow::ordering_lab::{Example, examples};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Boards to learn from, each with its share.
const BOARDS: [((usize, usize), u32); 7] =
    [((7, 6), 5), ((6, 7), 1), ((8, 5), 1), ((8, 7), 2), ((8, 8), 1), ((9, 7), 1), ((10, 6), 1)];
const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../crates/inarow-solver/src/dropped/ordering/weights.bin"
);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The positions to learn from
    #[arg(long, default_value_t = 2_000_000)]
    examples: usize,
    /// The passes over them
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The file to write
    #[arg(long, default_value = WEIGHTS)]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut random = Pcg64::seed_from_u64(0);
    let lessons = collect(args.examples, &mut random)?;
    let new = collect(args.examples / 50 + 1, &mut random)?;
    let mut bytes = Vec::new();
    for ((mut lessons, new), kind) in lessons.into_iter().zip(new).zip(["moves", "cessions"]) {
        ensure!(
            !lessons.is_empty() && !new.is_empty(),
            "no {kind} turned up; give more --examples"
        );
        let models = fit::Models::fit(&mut lessons, args.epochs, &mut random);
        let [chance, learned] = waste(&models, &new);
        println!("mean waste on new {kind}: {learned:.3}, and {chance:.3} for a random choice");
        ensure!(learned < 0.7 * chance, "that is too little to keep; give more --examples");
        bytes.extend(models.stored());
    }
    Ok(std::fs::write(&args.output, bytes)?)
}

/// At least `count` examples in all: those of moves, and those of cessions.
fn collect(count: usize, random: &mut Pcg64) -> Result<[Vec<Example>; 2]> {
    let mut all = Vec::new();
    while all.len() < count {
        let &((width, height), _) = BOARDS.choose_weighted(random, |&(_, share)| share)?;
        let room = random.random_range(27..=38) + if width * height > 50 { 3 } else { 0 };
        all.extend(examples(Rules::CONNECT4.with_size(width, height)?, room, random)?);
    }
    let (cessions, moves) = all.into_iter().partition(|example| example.cedes);
    Ok([moves, cessions])
}

/// The mean waste of a random choice, and of the one that the network ranks first.
fn waste(models: &fit::Models, examples: &[Example]) -> [f32; 2] {
    let by_chance = |Example { choices, .. }: &Example| {
        choices.iter().map(|choice| choice.waste).sum::<f32>() / choices.len() as f32
    };
    let learned = examples.iter().map(|example| models.first_choice(example).waste);
    [examples.iter().map(by_chance).sum::<f32>(), learned.sum()]
        .map(|sum| sum / examples.len() as f32)
}
