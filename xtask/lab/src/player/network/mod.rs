//! `cargo xtask games` and `cargo xtask network`: examples from self-play, and weights from examples.

mod example;
mod model;
mod pass;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use inarow::player::lab::{Estimator, Row, rows};
use inarow::{Rule, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::self_play;
use example::Example;
use model::Model;
use pass::{Losses, Pass};

const BUILT_IN: &str = "crates/inarow/src/player/eval/network/weights.bin";
/// The rules of the games in turn. Renju has two heads to learn.
const RULES: [Rule; 6] =
    [Rule::Freestyle, Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Freestyle, Rule::Renju];
const BATCH: usize = 512;
/// The examples at the start of the last file, which are only tested on.
const HELD_OUT: usize = 20_000;

#[derive(clap::Args)]
pub(crate) struct Games {
    /// The new file for the examples. It can be used while it grows
    examples: PathBuf,
    /// The number of games
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// The positions searched for each move
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// The network that plays
    #[arg(long, default_value = BUILT_IN)]
    weights: PathBuf,
    /// Play with the sum over shapes, as for a first network
    #[arg(long, conflicts_with = "weights")]
    shapes: bool,
    /// Decides the openings; give each file its own
    #[arg(long)]
    seed: u64,
}

#[derive(clap::Args)]
pub(crate) struct Training {
    /// Files from `cargo xtask games`, the newest last
    #[arg(required = true)]
    examples: Vec<PathBuf>,
    /// The network to go on from [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The file for the new weights
    #[arg(long, default_value = BUILT_IN)]
    to: PathBuf,
    /// The passes over the examples
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The size of the first steps, which falls to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
}

impl Games {
    pub(crate) fn run(&self) -> Result<()> {
        let weights = if self.shapes { Vec::new() } else { weights(&self.weights)?.0 };
        let (mut estimator, mut rng) =
            (Estimator::new(&weights), Pcg64Mcg::seed_from_u64(self.seed));
        let cannot_write = || format!("cannot create {}", self.examples.display());
        let mut file = File::create_new(&self.examples).with_context(cannot_write)?;
        file.write_all(example::MAGIC)?;
        for &rule in RULES.iter().cycle().take(self.games) {
            let rules = Rules::GOMOKU.with_rule(rule)?;
            let samples = self_play::game(rules, &mut estimator, self.nodes, &mut rng);
            let examples: Vec<Example> = samples.iter().filter_map(Example::new).collect();
            file.write_all(bytemuck::cast_slice(&examples))?;
        }
        Ok(())
    }
}

impl Training {
    pub(crate) fn run(&self) -> Result<()> {
        let mut files =
            self.examples.iter().map(|path| example::read(path)).collect::<Result<Vec<_>>>()?;
        let newest = files.last_mut().context("there are no examples")?;
        ensure!(newest.len() > 2 * HELD_OUT, "the last file needs over {} examples", 2 * HELD_OUT);
        let held_out: Vec<Example> = newest.drain(..HELD_OUT).collect();
        let (mut examples, mut rng) = (files.concat(), Pcg64Mcg::seed_from_u64(0));
        let earlier = self.from.as_deref().map(weights).transpose()?;
        let (mut model, mut pass) = (Model::new(earlier.map(|it| it.1), &mut rng), Pass::new());
        let batches = examples.len().div_ceil(BATCH);
        for epoch in 0..self.epochs {
            examples.shuffle(&mut rng);
            for (number, batch) in examples.chunks(BATCH).enumerate() {
                let done = (epoch * batches + number) as f32 / (self.epochs * batches) as f32;
                pass.run(&model.rows, batch);
                model.step(&pass.gradient, self.rate * (1.0 - done).min(50.0 * done));
            }
            let learnt = means(&mut pass, examples.len());
            pass.run(&model.rows, &held_out);
            let tested = means(&mut pass, HELD_OUT);
            println!("{} examples: {learnt}; held out: {tested}", examples.len());
        }
        fs::write(&self.to, model.bytes())
            .with_context(|| format!("cannot write {}", self.to.display()))
    }
}

/// The mean losses since the last call.
fn means(pass: &mut Pass, examples: usize) -> String {
    let Losses { value, policy, hits } = std::mem::take(&mut pass.losses);
    let [value, policy, hits] = [value, policy, 100.0 * hits].map(|sum| sum / examples as f64);
    format!("value {value:.4}, order {policy:.3}, best move first {hits:.1}%")
}

/// A file of weights, and its rows.
fn weights(path: &Path) -> Result<(Vec<u8>, Vec<Row>)> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = rows(&bytes)
        .with_context(|| format!("{} is no network of this version", path.display()))?;
    Ok((bytes, rows))
}
