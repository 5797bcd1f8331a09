//! Makes lessons for the forecasts, by following one branch of a proof that nobody carries out.
//!
//! At each step the forecasts of the options give a better one for the question itself. The branch
//! ends where a real search is cheap, and what that finds is passed back up (temporal differences).
//! So there are lessons about proofs that would take hours, at some microseconds each.

use std::io;
use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::super::advisor::weights::Weights;
use super::super::advisor::{Advisor, Forecast};
use super::super::bits::Bits;
use super::super::node::Node;
use super::super::ordering::Expected;
use super::super::question::Question;
use super::super::shape::Shape;
use super::costs::Scales;
use super::outline::Outline;
use super::trial::Terms;
use super::{Game, Lesson, Subject};
use crate::score::win_score;
use crate::{Position, Rules};

/// How much of an option's forecast is replaced by what following it has found.
const TRUST: f32 = 0.75;
/// The share of steps that follow any option, so that bad ones are learned too.
const CURIOSITY: f64 = 0.1;
/// The share of rollouts that are games: both sides go by their chances alone, and nobody cedes.
/// They stay among close positions, as players do.
const GAMES: f64 = 0.6;
/// The logarithms of the nodes from which on a branch may end with a real search.
const REAL_SIZES: Range<f32> = 1.0..6.0;

pub(super) struct Rollouts<'a> {
    board: usize,
    shape: &'a Game,
    advisor: Box<Advisor<'a>>,
    scales: Scales<'a, Game>,
    random: &'a mut Pcg64,
    is_game: bool,
    pub(super) lessons: Vec<Lesson>,
}

impl<'a> Rollouts<'a> {
    pub(super) fn new(
        (board, shape): (usize, &'a Game),
        weights: &'a Weights<i8>,
        random: &'a mut Pcg64,
    ) -> io::Result<Self> {
        let (advisor, scales) = (Advisor::new(weights), Scales::new((board, shape))?);
        Ok(Self { board, shape, advisor, scales, random, is_game: false, lessons: Vec::new() })
    }

    /// Follows a branch from a position after a few random moves, unless they end the game.
    pub(super) fn start(&mut self, rules: Rules) -> Option<Forecast> {
        let board = self.shape.single();
        let mut node = Node::new(board, &Position::new(rules));
        for _ in 0..self.random.random_range(0.0..4.0_f32).powi(2) as usize {
            let moves: Vec<_> = node.safe_moves(board).places().collect();
            node = node.play(board, Bits::bit(*moves.choose(self.random)?));
        }
        let most = win_score(node.room, 7);
        self.is_game = self.random.random_bool(GAMES);
        let target = match if self.is_game { 0 } else { self.random.random_range(0..4) } {
            0 | 1 => self.random.random_range(0..=1),
            2 => self.random.random_range(-4..=5),
            _ => self.random.random_range(-most..=most),
        };
        let (question, size) = (Question { node, target }, self.random.random_range(REAL_SIZES));
        let guess = self.advisor.forecast(board, &question);
        Some(self.follow(&question, guess, size.exp()))
    }

    /// A better forecast than `guess`, of which it makes a lesson. Under `real` nodes it searches.
    fn follow(&mut self, question: &Question<1>, guess: Forecast, real: f32) -> Forecast {
        let board = self.shape.single();
        if question.at_sight(board).is_some() {
            return guess;
        }
        let moves = question.node.safe_moves(board);
        if moves.count() == 1 {
            return self.follow(&question.after(board, moves), guess.flipped(), real).flipped();
        }
        let forecast = if guess.no + (guess.yes - guess.no) * guess.chance < real {
            // Else an untrained network would have a search fail at every step.
            self.measure(question, guess, real)
                .unwrap_or_else(|| self.step(question, guess, real / 8.0))
        } else {
            self.step(question, guess, real)
        };
        self.lessons
            .push(Lesson { subject: Subject { board: self.board, question: *question }, forecast });
        forecast
    }

    /// What the options imply, after one of them has been followed.
    fn step(&mut self, question: &Question<1>, guess: Forecast, real: f32) -> Forecast {
        let mut outline = Outline::new(
            self.shape,
            &mut self.advisor,
            question,
            !self.is_game && guess.chance < 0.95,
        );
        let index = self.pick(&outline);
        let branch = &mut outline.0[index];
        branch.forecast =
            blend(branch.forecast, self.follow(&branch.question, branch.forecast, real));
        outline.forecast()
    }

    /// The result of a search, unless that takes far more than so many `nodes`.
    fn measure(&self, question: &Question<1>, guess: Forecast, nodes: f32) -> Option<Forecast> {
        let expected = if guess.chance > 0.5 { Expected::Success } else { Expected::Failure };
        let terms = Terms { expected, ..Terms::USUAL };
        let (score, cost) =
            self.scales.afresh(&question.node, question.target, terms, 20.0 + 5.0 * nodes)?;
        let (yes, no) = if score >= question.target { (cost, guess.no) } else { (guess.yes, cost) };
        Some(Forecast { yes, no, ..Forecast::sure(score >= question.target) })
    }

    /// An option that a proof would probably spend its time on.
    fn pick(&mut self, outline: &Outline) -> usize {
        let indices: Vec<_> = (0..outline.0.len()).collect();
        if self.random.random_bool(if self.is_game { CURIOSITY / 2.0 } else { CURIOSITY }) {
            return self.random.random_range(0..indices.len());
        }
        let is_move = outline.cession().is_none();
        let is_no = self.random.random::<f32>() > outline.forecast().chance;
        let takes_all = is_no && is_move && self.random.random_bool(0.5);
        let weight = |&index: &usize| match &outline.0[index] {
            branch if branch.is_move != is_move => 0.0,
            branch if self.is_game => f64::from(1.0 / branch.forecast.chance - 1.0).powi(4),
            branch if takes_all => f64::from(branch.forecast.yes),
            branch => f64::from(branch.price).powi(-3),
        };
        *indices.choose_weighted(self.random, weight).unwrap_or(&0)
    }
}

/// A forecast between a guess and what was `found` later, whose costs count as far as they are likely.
fn blend(guess: Forecast, found: Forecast) -> Forecast {
    let [yes, no] = [(guess, found), (guess.flipped(), found.flipped())].map(|(guess, found)| {
        let (old, new) = ((1.0 - TRUST) * guess.chance, TRUST * found.chance);
        (old + new, (old * guess.yes + new * found.yes) / (old + new))
    });
    Forecast { chance: yes.0, yes: yes.1, no: no.1 }
}
