//! Pairings: proofs, with no search of the game, that the side to move fills none of some windows.
//!
//! If the defender answers a stone on one cell of a pair with the other, no window that
//! holds both is ever filled. It needs a defender who may play every empty cell.
//!
//! Pairs share no cell, but one pair blocks a whole [`Run`] of windows. Given the runs,
//! finding two cells for each is a bipartite matching. Where that fails, it names a set of
//! runs with too few cells among them (Hall's theorem), and only cutting one of *those*
//! in two can help. So the search starts from the longest runs, and branches on such cuts.

use arrayvec::ArrayVec;

use super::bits::Bits;
use super::board::Board;
use super::zone::Zone;

/// The cuts that one search may try.
const CUTS: usize = 10;

/// Neighbouring windows of one line, which one pair is to block.
#[derive(Clone, Copy)]
struct Run<const C: usize> {
    first: u16,
    last: u16,
    /// How many cells of its pair it has yet to get.
    lacks: u8,
    /// Whether all cuts of it have been tried.
    stays_whole: bool,
    /// The empty cells that all of its windows share.
    cells: Bits<C>,
}

/// Ends a run with the window `last`, and starts another after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    promise: u16,
    run: u16,
    last: u16,
}

/// A search for a pairing. It may give up, and so miss one.
pub(super) struct Pairer<'a, const C: usize, const W: usize> {
    board: &'a Board<C, W>,
    runs: Vec<Run<C>>,
    empty: Bits<C>,
    /// The empty cells of the windows that no run has taken.
    spare: Bits<C>,
    /// The run that has taken each of the others.
    owners: Vec<u16>,
    cuts_left: usize,
}

impl<'a, const C: usize, const W: usize> Pairer<'a, C, W> {
    pub(super) fn new(board: &'a Board<C, W>) -> Self {
        let owners = vec![0; board.rules.cells()];
        Self { board, runs: vec![], empty: Bits::EMPTY, spare: Bits::EMPTY, owners, cuts_left: 0 }
    }

    /// The zone of a pairing of `empty` cells that blocks `windows`.
    #[inline(never)]
    pub(super) fn find(&mut self, windows: &Bits<W>, empty: Bits<C>) -> Option<Zone<C>> {
        let [firsts, lasts] = self.board.ends_of_runs(windows);
        self.empty = empty & self.board.span(windows);
        let slack = self.empty.len().checked_sub(2 * firsts.len())?;
        self.runs.clear();
        for (first, last) in firsts.iter().zip(lasts.iter()) {
            self.runs.push(self.run(first as u16, last as u16));
        }
        (self.spare, self.cuts_left) = (self.empty, CUTS);
        self.complete(slack).then(|| self.zone())
    }

    #[inline]
    fn run(&self, first: u16, last: u16) -> Run<C> {
        let cells_of = |window: u16| self.board.cells_of[usize::from(window)];
        let cells = cells_of(first) & cells_of(last) & self.empty;
        Run { first, last, lacks: 2, stays_whole: false, cells }
    }

    /// Gives each run its pair, with cuts if need be. `slack` cells are more than the runs need.
    fn complete(&mut self, slack: usize) -> bool {
        let Some((needy, crowded)) = self.serve_all() else { return true };
        if slack < 2 {
            return false;
        }
        let cuts = self.cuts(needy, crowded);
        let found = cuts.iter().rev().enumerate().any(|(index, cut)| {
            let found = self.cuts_left > 0 && self.try_cut(*cut, slack - 2);
            let is_last = cuts.iter().rev().skip(index + 1).all(|later| later.run != cut.run);
            self.runs[usize::from(cut.run)].stays_whole = is_last;
            found
        });
        cuts.iter().for_each(|cut| self.runs[usize::from(cut.run)].stays_whole = false);
        found
    }

    /// Serves the runs until one gets no cell. That one, and the cells that it competes for.
    #[inline]
    fn serve_all(&mut self) -> Option<(usize, Bits<C>)> {
        for run in 0..self.runs.len() {
            while self.runs[run].lacks > 0 {
                let mut seen = Bits::EMPTY;
                if !self.serve(run, &mut seen) {
                    return Some((run, seen));
                }
                self.runs[run].lacks -= 1;
            }
        }
        None
    }

    /// Gives `run` a spare cell, or one whose owner can get another (an augmenting path).
    #[inline]
    fn serve(&mut self, run: usize, seen: &mut Bits<C>) -> bool {
        let Some(cell) = (self.runs[run].cells & self.spare).first() else {
            return self.displace(run, seen);
        };
        self.spare.remove(cell);
        self.owners[cell] = run as u16;
        true
    }

    fn displace(&mut self, run: usize, seen: &mut Bits<C>) -> bool {
        let unseen = self.runs[run].cells - *seen;
        *seen |= unseen;
        for cell in unseen.iter() {
            let owner = usize::from(self.owners[cell]);
            if owner != run && self.serve(owner, seen) {
                self.owners[cell] = run as u16;
                return true;
            }
        }
        false
    }

    /// The cuts that may leave `needy` one of the `crowded` cells, the most promising last.
    fn cuts(&self, needy: usize, crowded: Bits<C>) -> ArrayVec<Cut, 16> {
        let mut cuts = ArrayVec::<Cut, 16>::new();
        let is_too_long = self.runs[needy].cells.first_two()[1].is_none();
        for (index, run) in self.runs.iter().enumerate() {
            let competes = !is_too_long && run.lacks < 2 && (run.cells - crowded).is_empty();
            if run.stays_whole || !(competes || index == needy) {
                continue;
            }
            for last in run.first..run.last {
                let [one, other] = [self.run(run.first, last), self.run(last + 1, run.last)];
                let sizes = |cells: Bits<C>| [one, other].map(|run| (run.cells & cells).len());
                let [left, right] = sizes(self.empty - crowded);
                // Otherwise the two runs take as many crowded cells as the one.
                if is_too_long || left.min(2) + right.min(2) >= 3 {
                    let promise = ((one.cells | other.cells) & self.spare).len() + left.min(right);
                    let _ = cuts.try_push(Cut { promise: promise as u16, run: index as u16, last });
                }
            }
        }
        cuts.sort_unstable();
        cuts
    }

    fn try_cut(&mut self, cut: Cut, slack: usize) -> bool {
        self.cuts_left -= 1;
        let (index, added) = (usize::from(cut.run), self.runs.len());
        let Run { first, last, .. } = self.runs[index];
        self.release(index);
        self.runs[index] = self.run(first, cut.last);
        self.runs.push(self.run(cut.last + 1, last));
        if self.complete(slack) {
            return true;
        }
        self.release(index);
        self.release(added);
        self.runs.pop();
        self.runs[index] = self.run(first, last);
        false
    }

    #[inline]
    fn release(&mut self, run: usize) {
        self.spare |= self.pair(run);
    }

    /// The pairs of the pairing that was last found.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Bits<C>> {
        (0..self.runs.len()).map(|run| self.pair(run))
    }

    /// The cells that `run` has taken.
    #[inline]
    fn pair(&self, run: usize) -> Bits<C> {
        let taken = self.runs[run].cells - self.spare;
        taken.iter().filter(|&cell| usize::from(self.owners[cell]) == run).collect()
    }

    /// A first free stone spoils nothing on a pair that has another cell to move to.
    /// All later ones must keep off the pairs, and off the cells that they may move to.
    fn zone(&self) -> Zone<C> {
        let paired = self.empty - self.spare;
        let (mut loose, mut refuges) = (Bits::EMPTY, Bits::EMPTY);
        loop {
            let before = loose;
            for (index, run) in self.runs.iter().enumerate() {
                if run.cells.meets(&(loose | refuges)) {
                    loose |= self.pair(index);
                } else if let Some(refuge) = (run.cells & self.spare).first() {
                    refuges.insert(refuge);
                    loose |= self.pair(index);
                }
            }
            if loose == before {
                break;
            }
        }
        let mut zone = Zone::of(paired | refuges);
        zone.0[0] = paired - loose;
        zone
    }
}
