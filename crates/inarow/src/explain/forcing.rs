//! Threat-space search: finds a run of threats that wins against every answer.
//!
//! The attacker may only make *fours*, which threaten to win at once, and with placed stones
//! *threes*, which threaten a fork. The defender may play anything that meets the threat, its
//! own fours too. So a run that is found is a proof, while a failure proves nothing.

use inarow_core::internal::Cells;
use inarow_search::Game;
use rustc_hash::FxHashMap;

use super::threats::Gaps;
use crate::{Cell, Position, Side};

/// The attacker's moves in a fork: the one that makes it, and the one that wins.
const FORK: usize = 2;

/// The play from a position to the attacker's win, the last move first.
type Line = Vec<Cell>;

/// A run of at most so many `moves` of the `attacker`, as it goes against one defence.
/// It takes the positions that it visits off `nodes`, and gives up when none are left.
pub(super) fn run(
    position: &Position,
    attacker: Side,
    moves: usize,
    nodes: &mut u64,
) -> Option<Vec<Cell>> {
    let shortest = |threes: bool, nodes: &mut u64| {
        let mut search = Search { attacker, threes, nodes: *nodes, failed: FxHashMap::default() };
        let from_root =
            if position.to_move() == attacker { Search::attack } else { Search::defend };
        let line = (FORK..=moves).find_map(|moves| from_root(&mut search, position, moves));
        *nodes = search.nodes;
        line
    };
    // Threes branch widely and may use up all nodes, so a part is kept for the fours alone.
    let mut for_threes = if position.rules().gravity() { 0 } else { *nodes / 8 * 7 };
    *nodes -= for_threes;
    let line = shortest(true, &mut for_threes);
    *nodes += for_threes;
    let mut line = line.or_else(|| shortest(false, nodes))?;
    line.reverse();
    Some(line)
}

struct Search {
    attacker: Side,
    threes: bool,
    nodes: u64,
    /// The most moves with which the attacker has failed in a position.
    failed: FxHashMap<Position, usize>,
}

impl Search {
    /// The attacker's and the defender's gaps, unless the game is over or the nodes are used up.
    fn visit(&mut self, position: &Position) -> Option<[Gaps; 2]> {
        self.nodes = self.nodes.checked_sub(1)?;
        let both = (!position.is_over()).then(|| Gaps::of_both(position))?;
        Some([self.attacker, !self.attacker].map(|side| both[side as usize]))
    }

    /// The attacker is to move, and has so many `moves`.
    fn attack(&mut self, position: &Position, moves: usize) -> Option<Line> {
        if self.failed.get(position).is_some_and(|&failed| failed >= moves) {
            return None;
        }
        let [own, other] = self.visit(position)?;
        if let Some(&win) = own.wins(position, self.attacker).first() {
            return Some(vec![win]);
        }
        if moves < FORK {
            return None;
        }
        let blocks = other.wins(position, !self.attacker);
        let tries = if blocks.is_empty() { self.tries(position, &own, moves) } else { blocks };
        let mut legal = tries.into_iter().filter(|&cell| position.check(cell).is_ok());
        let line = legal
            .find_map(|cell| Some(led_by(cell, self.defend(&position.after(cell), moves - 1)?)));
        if line.is_none() {
            self.failed.insert(*position, moves);
        }
        line
    }

    /// The moves that may make a threat, those in the most windows first.
    fn tries(&self, position: &Position, own: &Gaps, moves: usize) -> Vec<Cell> {
        let rules = position.rules();
        if rules.gravity() {
            return position.moves().collect();
        }
        let (forks, none) = (own.twice[1], Cells::default());
        // One four wins by itself only where its block may be forbidden.
        let has_use = moves > FORK || rules.rule().restricts(!self.attacker);
        let fours = if has_use { own.once[1] - forks } else { none };
        let threes = if self.threes && moves > FORK { own.twice[2] - own.once[1] } else { none };
        [forks, fours, threes].iter().flat_map(|cells| cells.iter(rules)).collect()
    }

    /// The defender is to move, and the attacker then has so many `moves`.
    fn defend(&mut self, position: &Position, moves: usize) -> Option<Line> {
        let [own, other] = self.visit(position)?;
        if !other.wins(position, !self.attacker).is_empty() {
            return None;
        }
        let fours = own.wins(position, self.attacker);
        if !fours.is_empty() {
            // Any other move loses at once, which is all that is left if no block is allowed.
            let block = fours.into_iter().find(|&cell| position.check(cell).is_ok());
            let answer = block.or_else(|| position.moves().next())?;
            return Some(led_by(answer, self.attack(&position.after(answer), moves)?));
        }
        if !self.threes || moves < FORK || own.twice[1].is_empty() {
            return None;
        }
        let fork = self.attack(&passed(position), FORK)?;
        let mut longest = None::<(bool, Line)>;
        for answer in answers_to_three(position, &fork, other.once[1]) {
            let next = position.after(answer);
            let line = self.attack(&next, FORK).or_else(|| self.attack(&next, moves))?;
            // A block shows the idea better than a four that only puts it off.
            let rank = (fork.contains(&answer), line.len() + 1);
            if longest.as_ref().is_none_or(|(blocks, line)| rank > (*blocks, line.len())) {
                longest = Some((rank.0, led_by(answer, line)));
            }
        }
        longest.map(|(_, line)| line)
    }
}

/// The legal moves that may stop the `fork`: its own three cells, and the defender's `fours`.
/// No other stone changes the attacker's lines, but any may change what is forbidden.
fn answers_to_three(
    position: &Position,
    fork: &[Cell],
    fours: Cells,
) -> impl Iterator<Item = Cell> {
    let rules = position.rules();
    let rest = rules.rule().restricts(Side::X).then(|| Cells::playable(position) - fours);
    let others =
        [fours, rest.unwrap_or_default()].map(|cells| cells.iter(rules).collect::<Vec<_>>());
    let others = others.into_iter().flatten().filter(|cell| !fork.contains(cell));
    fork.iter().rev().copied().chain(others).filter(|&cell| position.check(cell).is_ok())
}

/// The same stones with the other side to move.
fn passed(position: &Position) -> Position {
    let stones = [Side::X, Side::O].map(|side| *position.columns(side));
    Position::from_columns(position.rules(), stones, !position.to_move(), false)
}

fn led_by(cell: Cell, mut line: Line) -> Line {
    line.push(cell);
    line
}
