//! Finds out that an agent expects another board than it was shown.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::misreading::{Answer, LEAST_GAIN, Mark, Misreading, best, count, marks};
use super::numbering::Numbering;
use super::truth::Truth;
use crate::player::{Agent, View};
use crate::training::endgames;
use crate::{Cell, Game, Limits, Outcome, Record, Rules, Side, Solver};

/// The positions of a probe for each side and each kind, and the games that may supply them.
const PROBES: usize = 16;
const PROBE_GAMES: usize = 600;
/// A program that is shown a board that it does not expect may never end.
const PROBE_TIME: Duration = Duration::from_secs(3);
const PROBE_NODES: u64 = 100_000;

/// Asks `agent` about positions that any search gets right, as it is and with other views of
/// the board. An agent that has no other view is not asked.
pub(super) fn probe(agent: &dyn Agent, solver: &Solver, limits: &Limits) -> Option<Misreading> {
    let shown = views(solver.rules()).filter_map(|view| Some((view, agent.shown(view)?)));
    let shown: Vec<_> = shown.collect();
    shown.first()?;
    let (truths, limits) = (probes(solver, limits), limits.clone().with_time(PROBE_TIME));
    let truths: Vec<&Truth> = truths.iter().collect();
    let answers = ask(agent, &truths, &limits, |_| true)?;
    let given = marks(&truths, &answers, Numbering::default());
    let plain = Misreading::in_answers(&truths, &answers);
    if given.len() - count(&given, Mark::Right) < LEAST_GAIN {
        return None;
    }
    let viewed = shown.into_iter().filter_map(|(view, agent)| {
        // A view ends early where it brings crashes, or after a quarter where it brings nothing.
        let is_promising = |so_far: &[Answer]| {
            let gains = |it| marks(&truths, so_far, it).iter().zip(&given).any(|(a, b)| a > b);
            so_far.iter().filter(|it| it.is_err()).count() < 2
                && (so_far.len() != PROBES || Numbering::all().any(gains))
        };
        let is_plausible =
            |side| view.upside_down || view.transposed || acts_for(side, &truths, &answers);
        view.plays.is_none_or(is_plausible).then_some(())?;
        Misreading::renumbered(
            &truths,
            &ask(&*agent, &truths, &limits, is_promising)?,
            &given,
            view,
        )
    });
    best(plain.into_iter().chain(viewed))
}

/// The other views that are no symmetry of the game.
fn views(rules: Rules) -> impl Iterator<Item = View> {
    let turns = [(false, false), (true, false), (false, true), (true, true)].into_iter();
    let matters = move |&(upside_down, transposed): &(bool, bool)| {
        rules.gravity() || !(upside_down || transposed && rules.width() == rules.height())
    };
    let with_sides = |(upside_down, transposed)| {
        [None, Some(Side::X), Some(Side::O)].map(|plays| View { upside_down, transposed, plays })
    };
    turns.filter(matters).flat_map(with_sides).skip(1)
}

/// Whether an agent mostly completes the lines of `side` when the other is to move. One whose
/// search is merely wrong for the other side does not.
fn acts_for(side: Side, truths: &[&Truth], answers: &[Answer]) -> bool {
    let completes = |(truth, answer): (&&Truth, &Answer)| {
        let (position, spot) = (truth.position(), answer.as_ref().ok()?.spot?);
        let wins: Vec<Cell> = position.winning_moves(side).collect();
        let does = |it: Numbering| {
            it.read(spot, position.rules()).cell(position).is_ok_and(|it| wins.contains(&it))
        };
        (position.to_move() != side && !wins.is_empty()).then(|| Numbering::all().take(2).any(does))
    };
    let chances: Vec<bool> = truths.iter().zip(answers).filter_map(completes).collect();
    5 * chances.iter().filter(|&&it| it).count() >= 3 * chances.len()
}

/// The answers to all `truths`, unless one takes long or those so far show that it is no use.
fn ask(
    agent: &dyn Agent,
    truths: &[&Truth],
    limits: &Limits,
    goes_on: impl Fn(&[Answer]) -> bool,
) -> Option<Vec<Answer>> {
    let mut answers = Vec::new();
    for truth in truths {
        let answer = agent.reply(&truth.game, limits)?;
        let is_slow = answer.as_ref().is_err_and(|it| it.cause.is_slow());
        answers.push(answer);
        (!is_slow && goes_on(&answers)).then_some(())?;
    }
    Some(answers)
}

/// Late positions in which only one move keeps the outcome: a block, or a win at once in the face
/// of a threat elsewhere. Only the latter shows for which side an agent plays.
fn probes(solver: &Solver, limits: &Limits) -> Vec<Truth> {
    let (mut kinds, mut seen) = ([const { Vec::new() }; 4], FxHashSet::default());
    let mut effort = Limits::none().with_nodes(PROBE_NODES);
    effort.cancel = limits.cancel.clone();
    for mut game in endgames(solver.rules(), 0).take(PROBE_GAMES) {
        while game.position().moves().count() < 3 && game.undo().is_some() {}
        for _ in 0..4 {
            let position = *game.position();
            let side = position.to_move();
            let [win, block] = [side, !side].map(|it| position.winning_moves(it).next());
            let is_telling =
                |cell| block.is_some() && (win.is_none() || !position.completes_line(!side, cell));
            let kind: &mut Vec<Truth> = &mut kinds[2 * side as usize + usize::from(win.is_some())];
            if let Some(cell) = win
                .or(block)
                .filter(|&it| is_telling(it) && kind.len() < PROBES && seen.insert(position))
            {
                let is_plain =
                    |it: &Truth| it.legal().all(|other| it.keeps(other) == (other == cell));
                let games: [Record; 1] = [game.clone()];
                let truth = Truth::of_all(solver, &games, &effort).pop().flatten();
                kind.extend(truth.filter(|it| it.outcome() != Outcome::Loss && is_plain(it)));
            }
            game.undo();
        }
        if kinds.iter().all(|kind| kind.len() == PROBES) {
            break;
        }
    }
    (0..PROBES).flat_map(|at| kinds.iter().filter_map(move |kind| kind.get(at).cloned())).collect()
}
