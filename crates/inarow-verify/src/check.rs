//! Plays a strategy against every defence.

use std::array::from_fn;
use std::cell::LazyCell;
use std::collections::HashMap;

use crate::board::{ANY, Board, Position, X, inverse};
use crate::cells::{Cells, set};
use crate::fault::{Cause, Fault, require};
use crate::plan;
use crate::read::{Certificate, Defence, Entry, Link};
use crate::renju::{Ruling, ruling};

const RINGS: usize = 4;
/// A proof of fewer links is as quickly checked again as remembered.
const WORK_TO_REMEMBER: u64 = 16;
/// With so many proofs it forgets the cheaper half, which bounds its memory.
const MOST_REMEMBERED: usize = 900_000;

/// Where further stones of the opponent could spoil a proof. It still stands if the first lies
/// outside ring 0, the second outside ring 1, and so on. The last ring holds for all the rest.
type Zone<const W: usize> = [Cells<W>; RINGS];
type Checked<const W: usize> = Result<Zone<W>, Fault>;

struct Checker<'a, const W: usize> {
    certificate: &'a Certificate,
    board: &'a Board<W>,
    /// Whose strategy it is.
    side: usize,
    /// If not, a draw will do.
    must_win: bool,
    /// Each with the links that it took.
    proven: HashMap<(u32, Position<W>), (Zone<W>, u64)>,
    /// How many links it has followed.
    work: u64,
    goes_on: &'a dyn Fn() -> bool,
}

/// The zone with `cells` in all its rings.
fn with<const W: usize>(zone: Zone<W>, cells: Cells<W>) -> Zone<W> {
    from_fn(|ring| zone[ring] | cells)
}

/// A win takes the winner's strategy, and a draw one for each side.
pub(crate) fn check<const W: usize>(
    certificate: &Certificate,
    goes_on: &dyn Fn() -> bool,
) -> Result<(), Fault> {
    let (board, outcome) = (&Board::<W>::new(&certificate.claim), &certificate.claim.outcome);
    let position = board.position(&certificate.claim).ok_or(Cause::BadPosition)?;
    for (side, unless) in [(position.mover, "loss"), (1 - position.mover, "win")] {
        if outcome != unless {
            let (link, must_win) = (certificate.strategies[side], outcome != "draw");
            let mut checker = Checker {
                certificate,
                board,
                side,
                must_win,
                proven: HashMap::new(),
                work: 0,
                goes_on,
            };
            checker.follow(link.ok_or(Cause::NoAnswer)?, position)?;
        }
    }
    Ok(())
}

impl<const W: usize> Checker<'_, W> {
    /// Checks an entry on an image of `position`, and turns the result back.
    fn follow(&mut self, Link { entry, symmetry }: Link, position: Position<W>) -> Checked<W> {
        let (board, back) = (self.board, inverse(symmetry));
        let stones = position.stones.map(|stones| board.images(symmetry, stones));
        let position = board.without_dead_cells(Position { stones, ..position });
        let (known, before) = (self.proven.get(&(entry, position)).map(|it| it.0), self.work);
        self.work += 1;
        require((self.goes_on)(), Cause::Stopped)?;
        let zone = known.map_or_else(|| self.entry(entry, position), Ok).map_err(|mut fault| {
            for (column, row) in fault.play.iter_mut().flatten() {
                let cell = board.image(back, *column * board.height + *row);
                (*column, *row) = (cell / board.height, cell % board.height);
            }
            fault
        })?;
        if self.work - before >= WORK_TO_REMEMBER {
            if self.proven.len() == MOST_REMEMBERED {
                let mut costs: Vec<_> = self.proven.values().map(|it| it.1).collect();
                let median = *costs.select_nth_unstable(MOST_REMEMBERED / 2).1;
                // With `retain`, the gaps would make the map grow.
                let kept: Vec<_> = self.proven.drain().filter(|(_, it)| it.1 > median).collect();
                self.proven.extend(kept);
            }
            self.proven.insert((entry, position), (zone, self.work - before));
        }
        Ok(zone.map(|ring| board.images(back, ring)))
    }

    fn entry(&mut self, entry: u32, position: Position<W>) -> Checked<W> {
        if let Some(result) = self.ending(position) {
            return result;
        }
        match &self.certificate.entries[entry as usize] {
            &Entry::Move(cell, link) => {
                self.own_move(position, cell, |it, after| it.follow(link, after))
            }
            Entry::Answer(defences) => self.answer(position, defences, |it, after, _| {
                let rest = defences.iter().find(|it| it.cell.is_none() && !it.is_wide);
                it.unlisted(after, Link { entry, symmetry: 0 }, rest.map(|it| it.link))
            }),
            Entry::Fours(cells) => self.fours(position, cells),
            Entry::Pairs(cells) => self.pairs(position, cells),
            Entry::Potential => self.potential(position),
            Entry::Plan(steps) => {
                require(self.board.has_gravity, Cause::Misplaced)?;
                self.work += WORK_TO_REMEMBER;
                plan::check(self.board, position, self.side, self.must_win, steps)?;
                Ok([self.board.all; RINGS])
            }
        }
    }

    /// The result if the board is full, or the side is to move and can complete a line.
    fn ending(&self, position: Position<W>) -> Option<Checked<W>> {
        let playable = self.board.playable(position);
        if playable == Cells::NONE {
            return Some(require(!self.must_win, Cause::Drawn).map(|()| [Cells::NONE; RINGS]));
        }
        let wins =
            (position.mover == self.side).then(|| self.board.threats(position, self.side))?;
        (wins & playable)
            .iter()
            .next()
            .map(|cell| Ok(with(self.dangers(position), Cells::of(cell))))
    }

    /// When the side completes a line, further stones must not have given the opponent one before.
    /// That takes `n` of them in a window with `n` gaps, and ring `n - 1` keeps one out.
    fn dangers(&self, position: Position<W>) -> Zone<W> {
        let (board, other) = (self.board, 1 - self.side);
        let [one, two] = [board.gaps(position, other, 1), board.gaps(position, other, 2)];
        let [three, any] = [board.gaps(position, other, 3), board.gaps(position, other, ANY)];
        [one, two, three, any]
    }

    /// Makes a move of either side, or a pass, and notes it in a fault that `then` finds.
    fn play<T>(
        &mut self,
        position: Position<W>,
        cell: Option<usize>,
        then: impl FnOnce(&mut Self, Position<W>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let (board, is_opponent) = (self.board, position.mover != self.side);
        // After this move, the side's next one may be its last.
        let plies = position.plies + if is_opponent { 2 } else { 3 };
        let result = match cell {
            Some(cell) if !board.playable(position).has(cell) => Err(Cause::Illegal.into()),
            Some(cell) if is_opponent && board.threats(position, position.mover).has(cell) => {
                Err(Cause::Lost.into())
            }
            _ if self.certificate.claim.within.is_some_and(|most| plies > most) => {
                Err(Cause::TooSlow.into())
            }
            _ => then(self, position.after(cell)),
        };
        result.map_err(|mut fault| {
            fault.play.insert(0, cell.map(|cell| (cell / board.height, cell % board.height)));
            fault
        })
    }

    fn own_move(
        &mut self,
        position: Position<W>,
        cell: u16,
        then: impl FnOnce(&mut Self, Position<W>) -> Checked<W>,
    ) -> Checked<W> {
        require(position.mover == self.side, Cause::Misplaced)?;
        self.play(position, Some(cell.into()), |checker, after| {
            let needed = match ruling(checker.board, position, cell.into()) {
                Ruling::Forbidden => return Err(Cause::Forbidden.into()),
                Ruling::Barely => checker.board.all,
                Ruling::Allowed | Ruling::Five => Cells::of(cell.into()),
            };
            Ok(with(then(checker, after)?, needed))
        })
    }

    /// Each of these moves leaves the opponent one defence at most, and the last none.
    fn fours(&mut self, position: Position<W>, cells: &[u16]) -> Checked<W> {
        if let Some(result) = self.ending(position) {
            return result;
        }
        let (&first, rest) = cells.split_first().ok_or(Cause::NoAnswer)?;
        self.own_move(position, first, |checker, after| {
            let go_on =
                |it: &mut Self, after, open| it.fours(after, if open == 1 { rest } else { &[] });
            checker.ending(after).unwrap_or_else(|| checker.answer(after, &[], go_on))
        })
    }

    /// After a move that an `answer` does not list: a threat is blocked, and then the answer holds
    /// again. Other moves are left to its `rest`.
    fn unlisted(&mut self, position: Position<W>, answer: Link, rest: Option<Link>) -> Checked<W> {
        if let Some(result) = self.ending(position) {
            return result;
        }
        let threat = self.board.threats(position, 1 - self.side).iter().next();
        match threat.filter(|_| !self.board.has_gravity) {
            Some(cell) => {
                self.own_move(position, cell as u16, |it, after| it.follow(answer, after))
            }
            None => self.follow(rest.ok_or(Cause::NoAnswer)?, position),
        }
    }

    /// Every move of the opponent fails: to a threat, as one of `defences` shows, because it is
    /// forbidden, or as `otherwise` shows, which is told how many such moves there are.
    fn answer(
        &mut self,
        position: Position<W>,
        defences: &[Defence],
        otherwise: impl Fn(&mut Self, Position<W>, usize) -> Checked<W>,
    ) -> Checked<W> {
        let board = self.board;
        require(position.mover != self.side, Cause::Misplaced)?;
        let (mut open, mut zone) = (board.playable(position), [Cells::NONE; RINGS]);
        // A wide proof stands for each move outside its ring 0, as its first further stone.
        let mut learn = |proof: Zone<W>, is_wide: bool| {
            zone = from_fn(|ring| zone[ring] | proof[(ring + usize::from(is_wide)).min(RINGS - 1)]);
            if is_wide { proof[0] } else { board.all }
        };
        let threats = board.threats(position, self.side).iter().filter(|_| !board.has_gravity);
        let dangers = LazyCell::new(|| self.dangers(position));
        for threat in threats.take(2) {
            open = open & learn(with(*dangers, Cells::of(threat)), true);
        }
        let has_wide = defences.iter().any(|defence| defence.is_wide);
        let fours = if has_wide { board.gaps(position, position.mover, 2) } else { Cells::NONE };
        for &Defence { cell, is_wide, link } in defences {
            // A wide move is only imagined, so it must do the opponent no harm.
            let may_be_wide = !board.has_gravity && (cell.is_none() || board.is_freestyle);
            require(may_be_wide || !is_wide, Cause::Misplaced)?;
            let cell = cell.map(usize::from).filter(|&it| board.empty(position).has(it));
            if cell.is_some() || is_wide {
                let proof = self.play(position, cell, |it, after| it.follow(link, after))?;
                open = (open - cell.into_iter().collect()) & (learn(proof, is_wide) | fours);
            }
        }
        for cell in open.iter() {
            // A further stone anywhere might lift the ban.
            let proof = match ruling(board, position, cell) {
                Ruling::Forbidden => [board.all; RINGS],
                _ => {
                    self.play(position, Some(cell), |it, after| otherwise(it, after, open.len()))?
                }
            };
            learn(proof, false);
        }
        Ok(zone)
    }

    /// The gaps of the opponent's windows, for a leaf at which the side only has to block them.
    fn windows_to_block(
        &self,
        position: Position<W>,
    ) -> Result<impl Iterator<Item = Cells<W>>, Fault> {
        let may_play_anywhere = !(self.board.has_gravity || self.board.is_renju && self.side == X);
        require(may_play_anywhere && !self.must_win, Cause::Misplaced)?;
        Ok(self.board.open_windows(position, 1 - self.side))
    }

    /// The side answers a stone on one cell of a pair with the other.
    fn pairs(&self, position: Position<W>, cells: &[u16]) -> Checked<W> {
        let pairs: Vec<Cells<W>> = cells.chunks(2).map(set).collect();
        let are_apart = (set(cells) & self.board.empty(position)).len() == cells.len();
        let has_pair = |gaps| pairs.iter().any(|&pair| pair - gaps == Cells::NONE);
        require(self.windows_to_block(position)?.all(has_pair) && are_apart, Cause::NoPairing)?;
        Ok([set(cells); RINGS])
    }

    /// The bound of Erdős and Selfridge: a window with `n` gaps weighs `2^-n`, and all under a half.
    fn potential(&self, position: Position<W>) -> Checked<W> {
        let weight: u64 = self.windows_to_block(position)?.map(|gaps| 1 << (32 - gaps.len())).sum();
        require(weight < 1 << 31, Cause::Potential)?;
        Ok([self.board.gaps(position, 1 - self.side, ANY); RINGS])
    }
}
