//! `cargo xtask shapes`: fits the sum over shapes to games that it plays with its present weights.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use inarow::player::lab::{
    ATTACK, DEFENCE, Estimator, GRAIN, PAIRS, Seen, TEMPO, TERMS, WHOLE, WORTH, parse, shape_names,
};
use inarow::{Cell, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::self_play::{self, Sample};

const NODES_PER_MOVE: u64 = 6_000;
const EPOCHS: usize = 12;
/// The weight that multiplies the odds of winning by e, and that of being the best move.
const VALUE_UNIT: f32 = 300.0 * GRAIN as f32;
const URGENCY_UNIT: f32 = 64.0;

#[derive(clap::Args)]
pub(crate) struct Fit {
    /// Fit the weights for dropped stones on connect4, not those for placed stones on gomoku
    #[arg(long)]
    dropped: bool,
    /// The number of games
    #[arg(long, default_value_t = 4_000)]
    games: usize,
    /// The file for the new weights [default: that of the present ones]
    #[arg(long)]
    to: Option<PathBuf>,
}

impl Fit {
    pub(crate) fn run(&self) -> Result<()> {
        let (rules, name) =
            if self.dropped { (Rules::CONNECT4, "dropped") } else { (Rules::GOMOKU, "placed") };
        let path = PathBuf::from(format!("crates/inarow/src/player/eval/{name}.txt"));
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let (mut list, mut estimator) = (parse(&text), Estimator::new(&[]));
        let mut rng = Pcg64Mcg::seed_from_u64(list.iter().sum::<i32>() as u64);
        let samples = (0..self.games)
            .flat_map(|_| self_play::game(rules, &mut estimator, NODES_PER_MOVE, &mut rng));
        let examples = samples.filter_map(|sample| example(&sample)).collect();
        let losses = fit(&mut list, examples, &mut rng);
        ensure!(losses[EPOCHS - 1] < losses[0], "the fit did not converge: {losses:?}");
        Ok(std::fs::write(self.to.as_ref().unwrap_or(&path), print(&list))?)
    }
}

/// What a sample teaches: the evaluation's features, and those of each candidate, the best first.
struct Example {
    features: Vec<(usize, f32)>,
    points: f32,
    moves: Vec<[u16; 12]>,
}

fn example(sample: &Sample) -> Option<Example> {
    let (rules, seen) = (sample.position.rules(), Seen::new(&sample.position)?);
    let mut counts = vec![0.0; WHOLE + TERMS];
    // The turn adds nothing to a lone stone, or the evaluation would grow with the board.
    let lone_pairs = seen.pairs_of_a_lone_stone();
    for cell in rules.reading_order() {
        for (pairs, sign) in seen.pairs(cell).into_iter().zip([1.0, -1.0]) {
            for pair in pairs.into_iter().filter(|&pair| pair > 0) {
                counts[WORTH + pair] += sign;
                counts[TEMPO + pair] += f32::from(pair >= lone_pairs);
            }
        }
    }
    counts.splice(WHOLE.., seen.terms().map(|term| term as f32));
    let others = seen.candidates().into_iter().filter(|&cell| cell != sample.best);
    let of_move = |cell: Cell| {
        let pairs = seen.pairs(cell);
        std::array::from_fn(|at| ([ATTACK, DEFENCE][at / 6] + pairs[at / 6][at % 6]) as u16)
    };
    Some(Example {
        features: counts.into_iter().enumerate().filter(|&(_, count)| count != 0.0).collect(),
        points: (sample.worth + 1.0) / 2.0,
        moves: [sample.best].into_iter().chain(others).map(of_move).collect(),
    })
}

/// Gradient descent with a step for each weight that shrinks as it is used (AdaGrad).
struct Learner {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    fn step(&mut self, index: usize, gradient: f32, rate: f32) {
        self.squares[index] += gradient * gradient;
        self.weights[index] -= rate * gradient / self.squares[index].sqrt();
    }

    /// Logistic regression on the points; returns the squared error.
    fn learn_value(&mut self, example: &Example) -> f32 {
        let sum: f32 = example.features.iter().map(|&(at, count)| self.weights[at] * count).sum();
        let error = 1.0 / (1.0 + (-sum / VALUE_UNIT).exp()) - example.points;
        for &(index, count) in &example.features {
            self.step(index, error * count, if index >= WHOLE { 100.0 } else { 25.0 });
        }
        error * error
    }

    /// Softmax regression on the best move; returns its negative log-likelihood.
    fn learn_urgency(&mut self, example: &Example) -> f32 {
        let urgency = |pairs: &[u16; 12]| pairs.iter().map(|&at| self.weights[at as usize]).sum();
        let urgencies: Vec<f32> = example.moves.iter().map(urgency).collect();
        let most = urgencies.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> =
            urgencies.iter().map(|of| ((of - most) / URGENCY_UNIT).exp()).collect();
        let total: f32 = odds.iter().sum();
        let mut gradients = [0.0; 2 * PAIRS];
        for (rank, (pairs, odds)) in example.moves.iter().zip(&odds).enumerate() {
            for &at in pairs {
                gradients[at as usize - ATTACK] += odds / total - f32::from(rank == 0);
            }
        }
        for (at, gradient) in gradients.into_iter().enumerate() {
            self.step(ATTACK + at, gradient, 3.0);
        }
        (total / odds[0]).ln()
    }
}

/// Improves the weights in `list`, and returns the mean loss of each epoch.
fn fit(list: &mut [i32], mut examples: Vec<Example>, rng: &mut Pcg64Mcg) -> Vec<f32> {
    let weights = list.iter().map(|&weight| weight as f32).collect();
    let mut learner = Learner { weights, squares: vec![1.0; list.len()] };
    let epoch = |_| {
        examples.shuffle(rng);
        let count = examples.len() as f32;
        let value =
            examples.iter().map(|example| learner.learn_value(example)).sum::<f32>() / count;
        let moves =
            examples.iter().map(|example| learner.learn_urgency(example)).sum::<f32>() / count;
        println!("{count} positions: value {value:.4}, moves {moves:.3}");
        value + moves
    };
    let losses = (0..EPOCHS).map(epoch).collect();
    list.iter_mut().zip(learner.weights).for_each(|(old, new)| *old = new.round() as i32);
    losses
}

fn print(list: &[i32]) -> String {
    let mut text =
        "# Written by `cargo xtask shapes`. A row pairs its shape with each shape up to itself.\n"
            .to_owned();
    let mut numbers = list.iter().map(|weight| format!("{weight:6}"));
    for group in ["worth", "tempo", "attack", "defence"] {
        text += &format!("\n# {group}\n");
        for (index, shape) in shape_names().iter().enumerate() {
            let row: String = numbers.by_ref().take(index + 1).collect();
            text += &format!("{row}  # {shape}\n");
        }
    }
    text + &format!("\n# the board as a whole\n{}\n", numbers.collect::<String>())
}
