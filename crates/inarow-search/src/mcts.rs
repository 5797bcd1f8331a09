//! Monte Carlo tree search: judge moves by random games, and try the promising ones most.

use crate::dice::Dice;
use crate::game::Turn;
use crate::observer::Start;
use crate::run::{NO_MOVES, Run};
use crate::{
    Algorithm, Evaluate, Event, Game, Observer, Report, Score, Search, Stop, Tuning, Window,
};

/// A position of the tree, and how the playouts through it have ended.
struct Node<M> {
    children: Vec<(M, usize)>,
    visits: u64,
    /// Their results for the player at the root.
    sum: f64,
}

struct Tree<M> {
    /// The root first.
    nodes: Vec<Node<M>>,
    /// With so many nodes it stops growing.
    room: usize,
    exploration: f64,
    /// The largest result so far. It scales the exploration, for a game that counts points.
    scale: f64,
    dice: Dice,
}

impl<E, O> Search<E, O> {
    /// Kocsis and Szepesvári's UCT. It needs no evaluation, and has a move whenever it is stopped.
    ///
    /// The move is the one that was visited most, and the score the mean of its playouts, where
    /// a win counts 1 and a loss -1. That is always an estimate. The [`Tuning`] gives the number
    /// of playouts, and a depth limit holds for the tree, but not for them.
    pub fn mcts<G: Game>(&mut self, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let has_end = self.limits.time.is_some() || self.limits.nodes.is_some();
        let usual = if has_end { u64::MAX } else { Tuning::PLAYOUTS };
        let playouts = self.tuning.playouts.unwrap_or(usual);
        let mut tree = Tree::new(self.tuning, self.memory);
        let mut run = Run::start(self, Start::of(Algorithm::Mcts));
        if let Ok(Some(leaf)) = run.enter(game, 0, Window::FULL) {
            return run.report(game, Ok(leaf));
        }
        let stop = (0..playouts).try_for_each(|_| tree.playout(&mut run, game)).err();
        let (line, mean) = tree.favourite(game);
        let report = run.guess(game, Some(Score::real(mean)), line);
        Report { outcome: None, plies: None, leaves: tree.nodes[0].visits, stop, ..report }
    }
}

impl<M: Copy + Eq> Tree<M> {
    fn new(tuning: Tuning, bytes: usize) -> Self {
        let room = (bytes / (2 * size_of::<Node<M>>())).max(1024);
        let exploration = tuning.exploration.unwrap_or(Tuning::EXPLORATION);
        Self { nodes: vec![Node::NEW], room, exploration, scale: 0.0, dice: Dice(tuning.seed) }
    }

    /// The four phases, once.
    fn playout<G: Game<Move = M>>(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        root: &G,
    ) -> Result<(), Stop> {
        let (mut game, mut turn) = (root.clone(), Turn { has_passed: false });
        let (mut at, mut path, mut line) = (0, vec![0], Vec::new());

        // Selection: down the tree, until a move leads out of it.
        let (mut untried, mut reason) = (None, None);
        while game.outcome().is_none() && run.depth_left(line.len() as u32) > 0 {
            let (mv, why) = self.select(at, &game, turn);
            let Some(child) = self.nodes[at].child(mv) else {
                untried = Some(mv);
                break;
            };
            advance(run, &mut game, &mut turn, mv)?;
            (at, reason) = (child, why);
            path.push(child);
            line.push(mv);
        }
        run.tell(Event::Select { line: &line, reason });

        // Expansion: that move gets a node.
        if let Some(mv) = untried.filter(|_| self.nodes.len() < self.room) {
            advance(run, &mut game, &mut turn, mv)?;
            let child = self.nodes.len();
            self.nodes.push(Node::NEW);
            self.nodes[at].children.push((mv, child));
            path.push(child);
            run.reach(line.len() as u32 + 1);
            run.tell(Event::Expand { mv, game: &game });
        }

        // Simulation: random moves to the end of the game.
        let mut plies = 0;
        while game.outcome().is_none() {
            let mv = self.dice.pick(&game).expect(NO_MOVES);
            advance(run, &mut game, &mut turn, mv)?;
            plies += 1;
        }
        let result = turn.view(run.result(&game));
        run.tell(Event::Simulate { plies, result });

        // Backpropagation: each node on the way counts the result.
        for id in path {
            self.nodes[id].visits += 1;
            self.nodes[id].sum += result;
        }
        self.scale = self.scale.max(result.abs());
        run.tell(Event::Backpropagate { result });
        Ok(())
    }

    /// An untried move, or else the one with the highest upper confidence bound, and the two
    /// terms of that: the mean for the side to move, and a bonus for being seldom tried.
    fn select<G: Game<Move = M>>(
        &mut self,
        at: usize,
        game: &G,
        turn: Turn,
    ) -> (M, Option<[f64; 2]>) {
        let node = &self.nodes[at];
        let unjudged = if game.is_chance() {
            self.dice.pick(game)
        } else {
            game.moves().nth(node.children.len())
        };
        if let Some(mv) = unjudged {
            return (mv, None);
        }
        let weight = self.exploration * if self.scale > 0.0 { self.scale } else { 1.0 };
        let terms = |&(mv, child): &(M, usize)| {
            let child = &self.nodes[child];
            let doubt = ((node.visits as f64).ln() / child.visits as f64).sqrt();
            (mv, [turn.view(child.mean()), weight * doubt])
        };
        // Of equal moves `max_by` keeps the last.
        let all = node.children.iter().rev().map(terms);
        let best = all.max_by(|(_, [a, b]), (_, [c, d])| (a + b).total_cmp(&(c + d)));
        best.map(|(mv, terms)| (mv, Some(terms))).expect(NO_MOVES)
    }

    /// The line of the most visited moves as far as a player chooses them, and the mean of its first.
    fn favourite<G: Game<Move = M>>(&self, root: &G) -> (Vec<M>, f64) {
        let (mut game, mut turn, mut node) =
            (root.clone(), Turn { has_passed: false }, &self.nodes[0]);
        let (mut line, mut mean) = (Vec::new(), node.mean());
        loop {
            let children = node.children.iter().rev().map(|&(mv, id)| (mv, &self.nodes[id]));
            let best =
                children.max_by_key(|(_, it)| (it.visits, Score::real(turn.view(it.mean()))));
            let Some((mv, child)) = best.filter(|_| !game.is_chance()) else { return (line, mean) };
            if line.is_empty() {
                mean = child.mean();
            }
            let next = game.after(mv);
            (turn, game, node) = (turn.and(Turn::between(&game, &next)), next, child);
            line.push(mv);
        }
    }
}

impl<M: Copy + Eq> Node<M> {
    const NEW: Self = Self { children: Vec::new(), visits: 0, sum: 0.0 };

    fn child(&self, mv: M) -> Option<usize> {
        self.children.iter().find(|child| child.0 == mv).map(|child| child.1)
    }

    fn mean(&self) -> f64 {
        self.sum / self.visits.max(1) as f64
    }
}

/// Plays `mv`, and keeps the `turn` from the side to move to the player at the root.
fn advance<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    game: &mut G,
    turn: &mut Turn,
    mv: G::Move,
) -> Result<(), Stop> {
    run.count()?;
    let next = game.after(mv);
    (*turn, *game) = (turn.and(Turn::between(game, &next)), next);
    Ok(())
}
