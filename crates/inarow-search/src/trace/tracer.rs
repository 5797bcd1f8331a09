//! The observer that turns the events of a search into nodes and steps.

use rustc_hash::FxHashMap;

use super::recording::Recording;
use super::sampling::Sampling;
use super::{Action, Cut, Fate, Node, Step};
use crate::{Algorithm, Bound, Event, Game, Observer, Report, Score, Source, Start, Window, Worth};

/// The observer of [`Search::trace`](crate::Search::trace).
#[doc(hidden)]
#[derive(Debug)]
pub struct Tracer<G: Game> {
    pub(super) start: Start<G>,
    tree: Recording<G>,
    /// The positions on the way from the root to where the search is.
    path: Vec<Open<G>>,
    /// The node that last stored each position in the table.
    stored: FxHashMap<u64, usize>,
    /// The move that leads to the next position.
    via: Option<G::Move>,
    /// The lines that a beam has kept so far at the end of this round.
    kept: usize,
    /// How often the search has used an estimate.
    estimates: u64,
    sampling: Sampling,
}

/// A position that was entered and not yet left.
#[derive(Debug)]
struct Open<G: Game> {
    /// Its node, or the nearest one above it if it is left out.
    node: usize,
    is_shown: bool,
    ply: u32,
    /// For the side to move.
    window: Window,
    /// `None` at the end of a line that a beam extends.
    position: Option<G>,
    tried: Vec<G::Move>,
    estimates_before: u64,
}

impl<G: Game> Observer<G> for Tracer<G> {
    fn start(&mut self, start: Start<G>) {
        *self = Self { start, ..Self::new(self.tree.max_nodes, self.tree.opening) };
    }

    fn see(&mut self, event: Event<'_, G>) {
        match event {
            Event::Play(mv) => self.via = Some(mv),
            Event::Enter { game, window } => self.enter(game, window),
            Event::Choose { mv, score } => self.choose(mv, score),
            Event::Cut => self.cut(),
            Event::Leave { score, bound, source } => self.leave(score, bound, source),
            Event::Extend { line } => self.extend(line),
            Event::Keep { line, .. } => {
                self.kept += 1;
                self.decide(line, Fate::Kept(self.kept), Action::Keep(self.kept));
            }
            Event::Drop { line, last_kept, .. } => {
                let last_kept = self.for_max(Worth::of_node(last_kept, true));
                self.tree.work.savings += 1;
                self.decide(line, Fate::Dropped, Action::Drop(last_kept));
            }
            playout => self.sampling.see(&mut self.tree, playout),
        }
    }
}

impl<G: Game> Tracer<G> {
    pub(super) fn new(max_nodes: usize, opening: usize) -> Self {
        let (start, tree) = (Start::of(Algorithm::Minimax), Recording::new(max_nodes, opening));
        let (path, stored, sampling) = Default::default();
        Self { start, tree, path, stored, via: None, kept: 0, estimates: 0, sampling }
    }

    pub(super) fn finish(mut self, report: &Report<G::Move>) -> (Vec<Node<G>>, Vec<Step<G::Move>>) {
        assert!(!self.tree.nodes.is_empty(), "a trace needs a search to run");
        self.prune();
        let (mut chosen, mut line) = (Some(0), report.line.iter());
        while let Some(id) = chosen {
            self.tree.nodes[id].chosen = true;
            chosen = line.next().and_then(|&mv| self.tree.child(id, mv));
        }
        if self.start.algorithm.plays_rounds() && !report.line.is_empty() {
            let value = self.for_max(report.score);
            (self.tree.nodes[0].value, self.tree.nodes[0].best) =
                (Some((Bound::Exact, value)), report.best);
        }
        if let Some(fingerprint) = self.start.fingerprint {
            let mut firsts = FxHashMap::default();
            for (id, node) in self.tree.nodes.iter_mut().enumerate() {
                let first = *firsts.entry(fingerprint(&node.position)).or_insert(id);
                node.first_visit = (node.is_hit() && first < id).then_some(first);
            }
        }
        (self.tree.nodes, self.tree.steps)
    }

    fn enter(&mut self, position: &G, window: Window) {
        let Some((from, mv)) = self.path.last_mut().zip(self.via.take()) else {
            // Deepening begins again at the root.
            self.start(Start { ..self.start });
            self.tree.work.positions = 1;
            return self.show(position, None, 0, window);
        };
        let (above, ply) = (from.node, from.ply + 1);
        from.tried.push(mv);
        self.tree.work.positions += 1;
        if from.is_shown && ply < self.tree.full_from {
            self.show(position, Some((above, mv)), ply, window);
            if self.tree.nodes.len() / 2 > self.tree.max_nodes {
                self.prune();
            }
        } else {
            self.tree.nodes[above].omitted += 1;
            self.open(above, false, ply, window, Some(position));
        }
    }

    fn show(&mut self, position: &G, parent: Option<(usize, G::Move)>, ply: u32, window: Window) {
        let id = self.tree.add(position, parent);
        self.open(id, true, ply, window, Some(position));
        self.tree.nodes[id].window = self.window();
        if !self.start.algorithm.samples() {
            self.step(id, Action::Enter);
        }
    }

    fn open(
        &mut self,
        node: usize,
        is_shown: bool,
        ply: u32,
        window: Window,
        position: Option<&G>,
    ) {
        let (estimates_before, tried, position) = (self.estimates, Vec::new(), position.cloned());
        self.path.push(Open { node, is_shown, ply, window, position, tried, estimates_before });
    }

    fn prune(&mut self) {
        let Some(moved) = self.tree.prune() else { return };
        self.stored.retain(|_, id| moved.apply(id));
        for open in &mut self.path {
            open.is_shown &= moved.apply(&mut open.node);
        }
    }

    fn choose(&mut self, mv: G::Move, score: Score) {
        let Some(id) = self.current() else { return };
        if let Some(open) = self.path.last_mut() {
            open.window.alpha = open.window.alpha.max(score);
        }
        self.tree.nodes[id].best = Some(mv);
        self.step(id, Action::Choose(mv, self.value(score)));
    }

    fn cut(&mut self) {
        let Some(Open { position: Some(position), tried, .. }) = self.path.last() else { return };
        let mut skipped = position.moves().filter(|mv| !tried.contains(mv)).peekable();
        if skipped.peek().is_none() {
            return;
        }
        let shown = self.current().zip(self.window()).map(|it| (it, skipped.by_ref().collect()));
        drop(skipped);
        self.tree.work.savings += 1;
        if let Some(((id, (alpha, beta)), skipped)) = shown {
            self.tree.nodes[id].cut = Some(Cut { alpha, beta, skipped });
            self.step(id, Action::Cut);
        }
    }

    fn leave(&mut self, score: Score, bound: Bound, source: Source) {
        self.estimates +=
            u64::from(matches!(source, Source::Evaluation | Source::Table { estimated: true }));
        self.tree.work.savings += u64::from(matches!(source, Source::Table { .. }));
        if let Some(id) = self.current() {
            let value = self.value(score);
            let node = &mut self.tree.nodes[id];
            let key = || self.start.fingerprint.map(|fingerprint| fingerprint(&node.position));
            if source == Source::Moves {
                self.stored.extend(key().map(|key| (key, id)));
            } else if let Source::Table { .. } = source {
                node.stored_by = key().and_then(|key| self.stored.get(&key).copied());
            }
            node.origin = source;
            // A mean is exact wherever it lies, and nothing lies beyond infinity.
            let is_limit =
                score.is_infinite() && (score > Score::ZERO) == (bound == Bound::AtLeast);
            let bound = if is_limit || node.position.is_chance() { Bound::Exact } else { bound };
            node.value = Some((if node.maximises { bound } else { -bound }, value));
            if self.start.algorithm.plays_rounds() {
                self.pass_over_replies(id);
            }
            self.step(id, Action::Leave);
        }
        self.path.pop();
    }

    fn pass_over_replies(&mut self, id: usize) {
        let nodes = &mut self.tree.nodes;
        for child in nodes[id].children.clone() {
            if nodes[child].last_move() != nodes[id].best {
                nodes[child].fate = Some(Fate::PassedOver);
            }
        }
    }

    fn extend(&mut self, line: &[G::Move]) {
        let (node, is_shown) = self.tree.follow(line);
        self.kept = 0;
        self.path.clear();
        self.open(node, is_shown, line.len() as u32, Window::FULL, None);
        if is_shown {
            self.step(node, Action::Extend);
        }
    }

    fn decide(&mut self, line: &[G::Move], fate: Fate, action: Action<G::Move>) {
        if let (node, true) = self.tree.follow(line) {
            self.tree.nodes[node].fate = Some(fate);
            self.step(node, action);
        }
    }

    /// The node where the search is, unless it is left out.
    fn current(&self) -> Option<usize> {
        self.path.last().filter(|open| open.is_shown).map(|open| open.node)
    }

    /// What is `worth` so much to the player at the root.
    fn for_max(&self, worth: Worth) -> Worth {
        if self.tree.nodes[0].maximises { worth } else { -worth }
    }

    /// A score of the current position, turned to the view of MAX.
    fn value(&self, score: Score) -> Worth {
        let open = self.path.last().expect("scores belong to a position that was entered");
        let score = if self.tree.nodes[open.node].maximises { score } else { -score };
        Worth::of_node(score, self.estimates > open.estimates_before)
    }

    /// Alpha and beta at the current position, for MAX.
    fn window(&self) -> Option<(Worth, Worth)> {
        let open = self.path.last().filter(|_| self.start.algorithm.prunes())?;
        let Window { alpha, beta } =
            if self.tree.nodes[open.node].maximises { open.window } else { -open.window };
        Some((Worth::of_node(alpha, self.estimates > 0), Worth::of_node(beta, self.estimates > 0)))
    }

    fn step(&mut self, node: usize, action: Action<G::Move>) {
        self.tree.step(node, action, self.window());
    }
}
