//! How good an agent's moves are, measured against the solver.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::class::{Class, ClassError};
use super::misreading::Misreading;
use super::paper::{Paper, Phase};
use super::probe::probe;
use super::truth::{Truth, claim};
use crate::player::{Agent, Contestant, Forfeit, Reply, Spot};
use crate::training::Opponent;
use crate::{Cell, Outcome, Record};

/// A player's results on a [`Paper`].
#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// What a report calls the player.
    pub name: String,
    /// Whether it runs in a process of its own.
    pub is_program: bool,
    /// In all positions.
    pub total: Tally,
    /// In those of each [`Phase`].
    pub phases: [Tally; 3],
    /// Every mistake, the worst first: forfeits, then by the outcome and the score lost.
    pub mistakes: Vec<Mistake>,
    /// Another reading of its answers that fits far better, which makes the rest void.
    pub misreading: Option<Misreading>,
}

/// How many positions there were, and in how many the move was good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    /// All of them.
    pub positions: usize,
    /// As good as any: the quickest win, or a draw.
    pub best: usize,
    /// No worse in its outcome than the best.
    pub kept: usize,
    /// `best` for random moves, on average.
    pub random_best: f64,
    /// `kept` for random moves, on average.
    pub random_kept: f64,
    /// For an agent that gives only values: the won and lost positions.
    pub decided: usize,
    /// Those of them where its sign was right.
    pub right_sign: usize,
}

/// An answer that is not a best move.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The position, and what is true there.
    pub truth: Truth,
    /// The move, or why there is none.
    pub played: Result<Played, Forfeit>,
}

/// A legal move that is not a best one.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// The move.
    pub cell: Cell,
    /// The outcome after it, for its player.
    pub after: Outcome,
    /// How much lower its score is than the best, on the scale of Pascal Pons.
    pub score_lost: i32,
}

impl Mistake {
    /// The mistake that an `answer` is, if it is one.
    pub(super) fn of(truth: &Truth, answer: Result<Cell, Forfeit>) -> Option<Self> {
        let played =
            |cell| Played { cell, after: truth.after(cell), score_lost: truth.score_lost(cell) };
        let played = answer.map(played);
        let is_best = played.as_ref().is_ok_and(|it| it.score_lost == 0);
        (!is_best).then(|| Self { truth: truth.clone(), played })
    }

    /// Whether it is more than a slower win.
    pub fn spoils_outcome(&self) -> bool {
        self.harm().0 > 0
    }

    fn harm(&self) -> (i8, i32) {
        let before = self.truth.outcome() as i8;
        self.played.as_ref().map_or((i8::MAX, 0), |it| (before - it.after as i8, it.score_lost))
    }
}

/// A player's answers, as a journal keeps them.
#[derive(Default, Serialize, Deserialize)]
struct Sheet {
    /// For each open position, an action.
    moves: Vec<Result<usize, Forfeit>>,
    /// For those and then the lost ones, the sign of a value that came without a move.
    signs: Vec<Option<i8>>,
    misreading: Option<Misreading>,
}

impl Class<'_> {
    /// The grade of each player, but for those that were cancelled.
    ///
    /// # Errors
    /// If the journal cannot be used.
    pub fn grade(&self, paper: &Paper) -> Result<Vec<Grade>, ClassError> {
        let checksum = paper.checksum();
        let questions: Vec<String> =
            self.identities()?.iter().map(|it| format!("grade {checksum:08x} {it}")).collect();
        let sheets =
            self.answer(&questions, |index| Ok(self.sheet(&self.players[index], paper)))?;
        let graded =
            |(player, sheet): (&Contestant, Option<Sheet>)| Some(marked(player, paper, sheet?));
        Ok(self.players.iter().zip(sheets).filter_map(graded).collect())
    }

    fn sheet(&self, player: &Contestant, paper: &Paper) -> Option<Sheet> {
        match player {
            Contestant::Agent(agent) => {
                let sheet = self.interview(&**agent, paper);
                agent.rest();
                sheet
            }
            Contestant::Engine(spec) => {
                let positions: Vec<_> = paper.open.iter().map(|it| *it.position()).collect();
                let opponent = Opponent { spec: spec.clone(), solver: self.solver.clone() };
                let moves = opponent.choose(&positions, self.seed, &self.limits).into_iter();
                let moves = moves.map(|cell| Some(Ok(cell?.move_index(self.solver.rules()))));
                Some(Sheet { moves: moves.collect::<Option<_>>()?, ..Sheet::default() })
            }
        }
    }

    fn interview(&self, agent: &dyn Agent, paper: &Paper) -> Option<Sheet> {
        let (limits, mut truths) = (self.patience(), paper.open.iter().collect::<Vec<_>>());
        let mut replies = self.replies(agent, &truths)?;
        let decide =
            |(truth, reply): (&&Truth, _)| agent.decide(&truth.game, reply, self.seed, &limits);
        let moves: Vec<_> = truths.iter().zip(&replies).map(decide).collect::<Option<_>>()?;
        let sign = |reply: &Result<Reply, Forfeit>| {
            let reply = reply.as_ref().ok().filter(|it| it.spot.is_none())?;
            Some(claim(reply.value?) as i8)
        };
        if replies.iter().any(|it| sign(it).is_some()) || truths.is_empty() && !agent.is_batched() {
            truths.extend(&paper.lost);
            replies.extend(self.replies(agent, &truths[paper.open.len()..])?);
        }
        let spoils = |(truth, answer): (&&Truth, &Result<Cell, Forfeit>)| match answer {
            Ok(cell) => !truth.keeps(*cell),
            Err(forfeit) => !forfeit.cause.is_slow(),
        };
        let probed = || {
            truths.iter().zip(&moves).any(spoils).then(|| probe(agent, &self.solver, &limits))?
        };
        let misreading = probed().or_else(|| Misreading::in_answers(&truths, &replies));
        let action = |cell: Cell| cell.move_index(self.solver.rules());
        let moves = moves.into_iter().map(|it| it.map(action)).collect();
        Some(Sheet { moves, signs: replies.iter().map(sign).collect(), misreading })
    }

    /// The fullest boards are asked first, where even a slow program shows that it can answer.
    fn replies(&self, agent: &dyn Agent, truths: &[&Truth]) -> Option<Vec<Result<Reply, Forfeit>>> {
        let mut order: Vec<usize> = (0..truths.len()).collect();
        if agent.fingerprint().is_some() {
            order.sort_by_key(|&index| truths[index].position().empty_cells());
        }
        let games: Vec<&Record> = order.iter().map(|&index| &truths[index].game).collect();
        let mut replies: Vec<_> =
            order.into_iter().zip(agent.replies(&games, &self.patience())?).collect();
        replies.sort_by_key(|&(index, _)| index);
        Some(replies.into_iter().map(|(_, reply)| reply).collect())
    }
}

fn marked(player: &Contestant, paper: &Paper, sheet: Sheet) -> Grade {
    let mut grade = Grade {
        name: player.to_string(),
        is_program: player.is_program(),
        misreading: sheet.misreading,
        ..Grade::default()
    };
    for (truth, answer) in paper.open.iter().zip(sheet.moves) {
        let position = truth.position();
        let cell =
            |it| Spot::Action(it as i64).cell(position).map_err(|it| Forfeit::new(it, position));
        let mistake = Mistake::of(truth, answer.and_then(cell));
        let share = |count: usize| count as f64 / truth.legal().count() as f64;
        for tally in grade.tallies(truth) {
            tally.positions += 1;
            tally.best += usize::from(mistake.is_none());
            tally.kept += usize::from(mistake.as_ref().is_none_or(|it| !it.spoils_outcome()));
            tally.random_best += share(truth.best().len());
            tally.random_kept += share(truth.legal().filter(|&it| truth.keeps(it)).count());
        }
        grade.mistakes.extend(mistake);
    }
    for (truth, sign) in paper.open.iter().chain(&paper.lost).zip(sheet.signs) {
        for tally in grade.tallies(truth) {
            let is_decided = sign.is_some() && truth.outcome() != Outcome::Draw;
            tally.decided += usize::from(is_decided);
            tally.right_sign += usize::from(is_decided && sign == Some(truth.outcome() as i8));
        }
    }
    grade.mistakes.sort_by_key(|it| Reverse(it.harm()));
    grade
}

impl Grade {
    fn tallies(&mut self, truth: &Truth) -> [&mut Tally; 2] {
        let phase = Phase::of(truth.position().rules(), truth.position().stones());
        [&mut self.total, &mut self.phases[phase as usize]]
    }
}
