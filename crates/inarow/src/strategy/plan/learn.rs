//! Learns a plan from examples of good and bad moves, greedily, as Rivest learns decision lists.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use super::bits::Bits;
use super::board::{Board, State, THEY, WE};
use super::rule::{CELLS_OF_A_SENTENCE, Plan, Rule};

const MOST_EXAMPLES: usize = 512;
/// A set of examples.
type Set = Bits<{ MOST_EXAMPLES / 64 }>;

/// The examples, sorted by what is true of one cell in them.
#[derive(Clone, Copy)]
struct Facts {
    /// The cell can be taken.
    safe: Set,
    /// It can be taken, and that is a mistake.
    bad: Set,
    theirs: Set,
    empty: Set,
}

pub(super) struct Learner<'a, const W: usize> {
    board: &'a Board<W>,
    facts: Vec<Facts>,
    examples: Set,
    /// The place of the next example. It takes that of the oldest.
    next: usize,
    avoided: Bits<W>,
    random: &'a mut Pcg64,
    /// The work done, in about the time of a node each.
    pub(super) nodes: u64,
}

impl<'a, const W: usize> Learner<'a, W> {
    pub(super) fn new(board: &'a Board<W>, random: &'a mut Pcg64) -> Self {
        let none = Facts { safe: Set::NONE, bad: Set::NONE, theirs: Set::NONE, empty: Set::NONE };
        let (facts, avoided) = (vec![none; board.cells.len()], Bits::NONE);
        Self { board, facts, examples: Set::NONE, next: 0, avoided, random, nodes: 0 }
    }

    /// Takes in a `state` in which just the `good` moves keep the goal within reach.
    pub(super) fn add(&mut self, state: &State<W>, good: Bits<W>) {
        let (place, safe) = (self.next, self.board.safe_from(state, THEY));
        for (number, facts) in self.facts.iter_mut().enumerate() {
            facts.safe.set(place, safe.has(number));
            facts.bad.set(place, (safe - good).has(number));
            facts.theirs.set(place, state.stones[THEY].has(number));
            facts.empty.set(place, !(state.stones[WE] | state.stones[THEY]).has(number));
        }
        self.examples.set(place, true);
        self.next = (place + 1) % MOST_EXAMPLES;
    }

    /// A plan that names at most so many `cells` and is right in all examples. Where there is
    /// none, examples are forgotten: a better plan may never meet them.
    pub(super) fn plan(&mut self, cells: usize) -> Plan {
        self.choose_avoided();
        let free = self.board.all - self.avoided;
        let (wrong, claim) =
            (self.wrong(self.avoided), self.leftmost(&[free & self.board.claimed]));
        let avoided = self.avoided.iter().map(|number| self.board.cells[number]).collect();
        let (mut plan, mut open) = (Plan { rules: Vec::new(), avoided }, self.examples);
        let mut named = plan.avoided.len();
        while open.meets(wrong) {
            let found = (named < cells).then(|| self.best_rule(open, wrong, claim)).flatten();
            let Some((rule, covered)) = found else {
                self.forget(open & wrong);
                break;
            };
            plan.rules.push(rule);
            (open, named) = (open - covered, named + rule.cells());
        }
        plan
    }

    /// Forgets one of the `unsolved` examples and a few others, but not the newest.
    fn forget(&mut self, unsolved: Set) {
        let newest = Set::of((self.next + MOST_EXAMPLES - 1) % MOST_EXAMPLES);
        let one: Set = unsolved.iter().choose(self.random).into_iter().collect();
        let others: Set = self.examples.iter().filter(|_| self.random.random_ratio(1, 8)).collect();
        self.examples = self.examples - ((one | others) - newest);
    }

    /// Avoids one cell more or less, if the shared rules then go wrong in fewer examples.
    fn choose_avoided(&mut self) {
        let cost = |avoided: Bits<W>| 2 * self.wrong(avoided).len() + 3 * avoided.len();
        let is_ever_bad = |&number: &usize| self.facts[number].bad.meets(self.examples);
        let more = (self.board.all - self.avoided).iter().filter(is_ever_bad);
        let more = more.map(|number| self.avoided | Bits::of(number));
        let fewer = self.avoided.iter().map(|number| self.avoided - Bits::of(number));
        let choices = [self.avoided].into_iter().chain(fewer).chain(more);
        let choices = choices.filter(|it| it.len() as usize <= CELLS_OF_A_SENTENCE);
        self.avoided = choices.min_by_key(|&it| cost(it)).unwrap_or(self.avoided);
        self.nodes += self.facts.len().pow(2) as u64 / 8;
    }

    /// The examples in which the shared rules make a mistake.
    fn wrong(&self, avoided: Bits<W>) -> Set {
        let (free, claimed) = (self.board.all - avoided, self.board.claimed);
        self.leftmost(&[free & claimed, free - claimed, avoided]).1
    }

    /// The examples in which one of these cells can be taken, and those where the first is bad.
    fn leftmost(&self, tiers: &[Bits<W>]) -> (Set, Set) {
        let (mut open, mut wrong) = (self.examples, Set::NONE);
        for number in tiers.iter().flat_map(|tier| tier.iter()) {
            let facts = &self.facts[number];
            (open, wrong) = (open - facts.safe, wrong | (open & facts.bad));
        }
        (self.examples - open, wrong)
    }

    /// Among the rules that are right in all `open` examples, the one that settles most, above
    /// all of the `wrong` ones. It comes with the examples in which it applies.
    fn best_rule(&mut self, open: Set, wrong: Set, claim: (Set, Set)) -> Option<(Rule, Set)> {
        let (cells, random) = (&self.board.cells, &mut *self.random);
        let (mut best, mut most) = (None, 0);
        let mut offer = |rule: Rule, covered: Set| {
            let gain = 16 * (covered & wrong).len() + 2 * covered.len();
            let worth = gain * [16, 16, 4][rule.cells()];
            if 2 * worth > most {
                let worth = worth + random.random_range(0..=worth / 4);
                if worth > most {
                    (best, most) = (Some((rule, covered)), worth);
                }
            }
            most
        };
        let mut bar = if claim.1.meets(open) { 0 } else { offer(Rule::Claim, claim.0 & open) };
        for (facts, &cell) in self.facts.iter().zip(cells).filter(|it| !it.0.bad.meets(open)) {
            bar = offer(Rule::Take(cell), facts.safe & open);
        }
        for (facts, &cell) in self.facts.iter().zip(cells) {
            let (bad, safe) = (facts.bad & open, facts.safe & open);
            let good = safe - bad;
            if !bad.any() || 4 * (16 * (good & wrong).len() + 2 * good.len()) <= bar {
                continue;
            }
            self.nodes += cells.len() as u64 / 2;
            for (other, &name) in self.facts.iter().zip(cells) {
                if !other.theirs.meets(bad) && other.theirs.meets(safe) {
                    bar = offer(Rule::IfTheirs(cell, name), other.theirs & safe);
                }
                if !other.empty.meets(bad) && other.empty.meets(safe) {
                    bar = offer(Rule::IfEmpty(cell, name), other.empty & safe);
                }
            }
        }
        self.nodes += cells.len() as u64;
        best
    }
}
