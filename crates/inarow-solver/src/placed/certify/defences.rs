//! Refutes the opponent's moves, with as few entries as will cover them all.

use super::super::bits::Bits;
use super::super::node::Node;
use super::super::table;
use super::Writer;
use super::miss::{FAILED, Miss, Tried};
use super::proven::{Body, Proof};
use super::refutations::{Answer, Refuted};
use super::scope::{Cover, forbidden};
use crate::certificate::{Defence, Entry, Link};

/// Against so few defences each gets a refutation of its own. A wide one would save little, and
/// make the zones of all earlier moves larger.
const DEFENCES_OF_A_THREE: usize = 8;
/// Whoever plays by a strategy has to replay a wide defence for its zone, so it may take only so many steps.
const STEPS_OF_A_ZONE: u64 = 20_000;
/// How many links of like positions are tried for one defence.
const HINTS: usize = 12;

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The proof that each move of the opponent fails, if one is found. `precedent` is the answer in
    /// a like position, and `hardest` the move to try first.
    pub(super) fn answer(
        &mut self,
        node: &mut Node<C, W>,
        precedent: Option<Link>,
        hardest: Option<usize>,
    ) -> Tried<Proof<C>> {
        let (board, question) = (&self.engine.board, self.question(false));
        let precedent = match precedent.map(|link| self.entry(link)) {
            Some(Entry::Answer(defences)) => defences,
            _ => Box::default(),
        };
        let start = Cover::new(&node.state, board);
        let mut answer = Answer { start, refuted: Vec::new(), is_quiet: false, precedent };
        let is_forced = !node.state.waiter.within(1).is_empty();
        // Where a player leads, fours are left to the end, since most need no entry.
        let later = if self.guide.is_some() && !is_forced { start.fours } else { Bits::EMPTY };
        let wanted = start.open - later - forbidden(start.open, &node.state, board);
        node.list_moves(question, board);
        node.rate_moves(question, board);
        node.untried = wanted;
        // As in the search: against a draw, a strong move covers more than a pass does.
        let passes = !is_forced && (self.must_win || !board.stones_never_hurt());
        let hardest = hardest.filter(|&cell| wanted.contains(cell));
        if hardest.is_some() {
            self.refute(node, &mut answer, hardest)?;
        }
        // A pass is no move, so the proof can do without its refutation.
        if passes && let Err(Miss::Halt(halt)) = self.refute(node, &mut answer, None) {
            return Err(halt.into());
        }
        answer.is_quiet = node.untried.len() > DEFENCES_OF_A_THREE;
        while let Some(cell) = self.next_defence(node, &answer) {
            let stones = [node.state.mover.stones | Bits::of(cell), node.state.waiter.stones];
            let claim = self.search.worker.member.claim(|| table::hash(&stones));
            if claim.is_contested() && !node.postponed.contains(cell) {
                node.postponed.insert(cell);
            } else {
                self.refute(node, &mut answer, Some(cell))?;
            }
        }
        answer.drop_needless(self.guide.is_some());
        self.conclude(node, answer, is_forced)
    }

    /// The precedent's wide defences come first, since they cover the same moves again.
    fn next_defence(&self, node: &Node<C, W>, answer: &Answer<C>) -> Option<usize> {
        let wide = answer.precedent.iter().filter(|it| it.is_wide).filter_map(|it| it.cell);
        let mut cells = wide.map(|cell| self.engine.board.number(cell));
        let fresh = node.untried - node.postponed;
        cells.find(|&cell| fresh.contains(cell)).or_else(|| node.choose())
    }

    /// Adds the refutation of a move or a pass to `answer`.
    fn refute(
        &mut self,
        node: &mut Node<C, W>,
        answer: &mut Answer<C>,
        cell: Option<usize>,
    ) -> Tried<()> {
        let (board, hints) = (&self.engine.board, self.hints(answer, cell));
        let proof =
            self.ours(node.descend(cell, board), &hints).map_err(|miss| miss.after(cell))?;
        node.untried -= cell.into_iter().collect();
        let is_light =
            self.guide.is_none() || answer.is_quiet && proof.scope.steps <= STEPS_OF_A_ZONE;
        let is_wide = cell.is_none() || board.stones_never_hurt() && is_light;
        if is_wide {
            node.untried &= proof.scope.zone.core() | answer.start.fours;
        }
        answer.refuted.push(Refuted { cell, is_wide, proof });
        Ok(())
    }

    /// What won after the same move in the precedent, after a pass, and after the latest moves.
    fn hints(&self, answer: &Answer<C>, cell: Option<usize>) -> Vec<Link> {
        let (board, mut hints) = (&self.engine.board, Vec::new());
        if self.guide.is_none() {
            return hints;
        }
        let same = answer.precedent.iter().find(|it| it.cell == cell.map(|it| board.cell(it)));
        let rest = answer.precedent.iter().rfind(|it| it.cell.is_none());
        let link = |one: &Refuted<C>| self.link(one.proof.body.clone());
        let pass = answer.refuted.iter().find(|it| it.cell.is_none()).map(link);
        let wide = answer.precedent.iter().filter(|it| it.is_wide).map(|it| it.link);
        let latest = answer.refuted.iter().rev().map(link);
        for link in
            [same.or(rest).map(|it| it.link), pass].into_iter().flatten().chain(wide).chain(latest)
        {
            if hints.len() < HINTS && !hints.contains(&link) {
                hints.push(link);
            }
        }
        hints
    }

    /// The entry. Each four that is left gets its block and the same entry again, or else a defence.
    fn conclude(
        &mut self,
        node: &mut Node<C, W>,
        mut answer: Answer<C>,
        is_forced: bool,
    ) -> Tried<Proof<C>> {
        let board = &self.engine.board;
        'entry: loop {
            let mut cover = answer.cover(None);
            cover.strike_forbidden(&node.state, board);
            let rest_of_fours = match &answer.refuted[..] {
                _ if !is_forced => None,
                [] => Some(Vec::new()),
                [Refuted { proof: Proof { body: Body::Fours(rest), .. }, .. }] => {
                    Some(rest.clone())
                }
                _ => None,
            };
            if let Some(rest) = rest_of_fours {
                return Ok(Proof { body: Body::Fours(rest), scope: cover.scope });
            }
            let link = self.draft.add(Entry::Answer(self.defences(&answer)));
            for four in { cover.open }.iter() {
                if let Some(scope) = self.replay(u64::MAX, |it| it.block(node, four, link))? {
                    cover.learn(Some(four), false, &scope);
                    continue;
                }
                let proof = self.after_four(node, &answer, four, link)?;
                answer.refuted.insert(0, Refuted { cell: Some(four), is_wide: false, proof });
                continue 'entry;
            }
            return Ok(Proof { body: Body::Stored(link), scope: cover.scope });
        }
    }

    /// The refutations as the entry lists them. Those that share the most frequent link are the rest.
    fn defences(&self, answer: &Answer<C>) -> Box<[Defence]> {
        let defence = |one: &Refuted<C>| Defence {
            cell: one.cell.map(|cell| self.engine.board.cell(cell)),
            is_wide: one.is_wide,
            link: self.link(one.proof.body.clone()),
        };
        let mut defences: Vec<_> = answer.refuted.iter().map(defence).collect();
        let is_plain = |it: &Defence| {
            let is_four = |cell| answer.start.fours.contains(self.engine.board.number(cell));
            !it.is_wide && !it.cell.is_some_and(is_four)
        };
        let count = |link| defences.iter().filter(|it| it.link == link && is_plain(it)).count();
        let most = defences.iter().map(|it| (count(it.link), it.link)).max_by_key(|it| it.0);
        if let Some((_, link)) = most.filter(|it| it.0 >= 3) {
            defences.retain(|it| it.link != link || !is_plain(it));
            defences.push(Defence { cell: None, is_wide: false, link });
        }
        defences.into()
    }

    /// The proof after a `four` that spoils the entry at `link`.
    fn after_four(
        &mut self,
        node: &mut Node<C, W>,
        answer: &Answer<C>,
        four: usize,
        link: Link,
    ) -> Tried<Proof<C>> {
        let board = &self.engine.board;
        let after = node.descend(Some(four), board);
        let block = after.threats(board)[0].ok_or(FAILED)?;
        let again = self.draft.add(Entry::Move(board.cell(block), link));
        let known = answer.precedent.iter().find(|it| it.cell == Some(board.cell(four)));
        self.ours(after, &known.map(|it| it.link).into_iter().chain([again]).collect::<Vec<_>>())
    }
}
