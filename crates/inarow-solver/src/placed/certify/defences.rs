//! Refutes the opponent's moves, with as few entries as will cover them all.

use super::super::bits::Bits;
use super::super::node::Node;
use super::super::state::State;
use super::super::table;
use super::super::zone::Zone;
use super::Writer;
use super::proven::{Body, Proof};
use crate::certificate::{Defence, Entry};
use crate::runtime::team::Halt;

/// The refutation of a move, or of a pass.
struct Refuted<const C: usize> {
    cell: Option<usize>,
    /// Whether it stands for the moves outside its zone too.
    is_wide: bool,
    proof: Proof<C>,
}

impl<const C: usize> Refuted<C> {
    /// Those of the `open` moves that it does not cover.
    fn leaves(&self, open: Bits<C>) -> Bits<C> {
        let open = open - self.cell.into_iter().collect();
        if self.is_wide { open & self.proof.zone.core() } else { open }
    }
}

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The proof that each move of the opponent fails.
    pub(super) fn answer(&mut self, node: &mut Node<C, W>) -> Result<Proof<C>, Halt> {
        let board = &self.engine.board;
        let (mut open, mut zone) = (node.state.live, Zone::EMPTY);
        let threats = self.threats(&node.state);
        for threat in &threats {
            open &= threat.core();
            zone.include(threat, 1);
        }
        let (mut refuted, forbidden) = self.refute(node, open, threats.is_empty())?;
        drop_needless(&mut refuted, open - forbidden);
        for one in &refuted {
            zone.include(&one.proof.zone, one.is_wide.into());
        }
        if !refuted.iter().fold(open, |open, one| one.leaves(open)).is_empty() {
            // A further stone anywhere might lift the ban on the moves that are left.
            zone.reserve(board.all());
        }
        let rest_of_fours = match &refuted[..] {
            _ if threats.is_empty() => None,
            [] => Some(Vec::new()),
            [Refuted { proof: Proof { body: Body::Fours(rest), .. }, .. }] => Some(rest.clone()),
            _ => None,
        };
        if let Some(rest) = rest_of_fours {
            return Ok(Proof { body: Body::Fours(rest), zone });
        }
        let defence = |Refuted { cell, is_wide, proof }| Defence {
            cell: cell.map(|cell| board.cell(cell)),
            is_wide,
            link: self.link(proof.body),
        };
        Ok(self.stored(Entry::Answer(refuted.into_iter().map(defence).collect()), zone))
    }

    /// The zones of completing a line, for the two threats that the checker takes.
    fn threats(&self, state: &State<C, W>) -> Vec<Zone<C>> {
        let board = &self.engine.board;
        let mut cells: Vec<_> = state.gaps(&state.waiter, 1, board).iter().collect();
        tiny_sort::stable::sort_by_key(&mut cells, |&it| (board.cell(it).column(), it));
        let zone = |&cell: &usize| {
            let mut zone = Zone::of(Bits::of(cell));
            zone.keep_beyond(0, &state.mover, state, board);
            zone
        };
        cells.iter().take(2).map(zone).collect()
    }

    /// Refutations that cover the `open` moves, and those of them that turned out forbidden.
    fn refute(
        &mut self,
        node: &mut Node<C, W>,
        open: Bits<C>,
        may_pass: bool,
    ) -> Result<(Vec<Refuted<C>>, Bits<C>), Halt> {
        let (board, question) = (&self.engine.board, self.question(false));
        let (mut refuted, mut forbidden) = (Vec::new(), Bits::EMPTY);
        node.list_moves(question, board);
        node.rate_moves(question, board);
        node.untried = open;
        // As in the search: against a draw, a strong move covers more than a pass does.
        if may_pass
            && (self.must_win || !board.stones_never_hurt())
            && let Some(proof) = self.ours(node.descend(None, board))?
        {
            node.untried &= proof.zone.core();
            refuted.push(Refuted { cell: None, is_wide: true, proof });
        }
        while let Some(cell) = node.choose() {
            let stones = [node.state.mover.stones | Bits::of(cell), node.state.waiter.stones];
            let claim = self.search.worker.member.claim(|| table::hash(&stones));
            if claim.is_contested() && !node.postponed.contains(cell) {
                node.postponed.insert(cell);
                continue;
            }
            node.untried.remove(cell);
            if node.state.forbids(cell, board) {
                forbidden.insert(cell);
                continue;
            }
            let proof =
                self.ours(node.descend(Some(cell), board))?.expect("the search has proven it");
            let is_wide =
                board.stones_never_hurt() && !(node.untried - proof.zone.core()).is_empty();
            let one = Refuted { cell: Some(cell), is_wide, proof };
            node.untried = one.leaves(node.untried);
            refuted.push(one);
        }
        Ok((refuted, forbidden))
    }
}

/// Drops each refutation whose `open` moves the others cover. The first are the largest.
fn drop_needless<const C: usize>(refuted: &mut Vec<Refuted<C>>, open: Bits<C>) {
    let mut index = 0;
    while index < refuted.len() {
        let others = refuted[..index].iter().chain(&refuted[index + 1..]);
        if others.fold(open, |open, one| one.leaves(open)).is_empty() {
            refuted.remove(index);
        } else {
            index += 1;
        }
    }
}
