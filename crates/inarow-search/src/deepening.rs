//! Iterative deepening: one ply deeper at a time, with the likely moves first.

use std::cmp::Reverse;

use crate::chance::expectation;
use crate::game::Turn;
use crate::memory::{Memory, Visit};
use crate::observer::Start;
use crate::run::{Run, Searched};
use crate::{
    Algorithm, Bound, Evaluate, Event, Keyed, Observer, Report, Score, Search, Stop, Window,
};

/// The least remaining depth at which it pays to evaluate every move just to order them.
const SORTING_DEPTH: u32 = 4;
/// The most for the table near the leaves, so that it stays in the processor's cache.
const NEAR_BYTES: usize = 256 << 10;

impl<E, O> Search<E, O> {
    /// Searches to depth 1, 2, 3 and so on until the result is proven or a limit
    /// is reached, and reports the last depth that it finished.
    ///
    /// This is the search to play with. At each depth it finds minimax's value,
    /// but of equal moves it may choose another. It is [`table`](Search::table)
    /// with the moves in a good order, and null windows for all but the first.
    pub fn deepening<G: Keyed>(&mut self, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let mut searcher = Searcher::new(self.memory);
        let start = Start::keyed(Algorithm::Deepening, &self.evaluation);
        let mut run = Run::start(self, start);
        let limit = run.depth;
        let mut deepen = |run: &mut Run<G, E, O>, depth: u32| {
            run.restart(depth);
            let result = searcher.search(run, game, 0, Window::FULL);
            run.report(game, result)
        };
        let mut report = deepen(&mut run, limit.min(1));
        while report.stop == Some(Stop::Depth) && run.depth < limit && !run.has_unknown {
            let depth = run.depth + 1;
            let deeper = deepen(&mut run, depth);
            let Report { nodes, leaves, time, stop, .. } = deeper;
            let finished = if deeper.was_interrupted() { report } else { deeper };
            report = Report { nodes, leaves, time, stop, ..finished };
        }
        run.complete_line(game, &mut report, |run, end, ply, window| {
            searcher.search(run, end, ply, window)
        });
        report
    }
}

/// What one depth hands on to the next.
struct Searcher<G: Keyed> {
    far: Memory<G::Key>,
    /// Positions below the sorting depth, whose search costs less than a trip to main memory.
    near: Memory<G::Key>,
    /// The moves of every position on the current line, in the order to try them.
    moves: Vec<Candidate<G::Move>>,
    /// The move that last caused a cut at each ply.
    killers: Vec<Option<G::Move>>,
}

#[derive(Clone, Copy)]
struct Candidate<M> {
    mv: M,
    /// Its place among the legal moves.
    place: u16,
    promise: Score,
}

impl<G: Keyed> Searcher<G> {
    fn new(bytes: usize) -> Self {
        let near_bytes = NEAR_BYTES.min(bytes / 4);
        let (far, near) = (Memory::new(bytes - near_bytes), Memory::new(near_bytes));
        Self { far, near, moves: Vec::new(), killers: Vec::new() }
    }

    #[inline]
    fn memory(&mut self, depth_left: u32) -> &mut Memory<G::Key> {
        if depth_left < SORTING_DEPTH { &mut self.near } else { &mut self.far }
    }

    /// The score of `game` if it lies inside `window`; else a bound on it, outside the window.
    #[inline]
    fn search(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        window: Window,
    ) -> Searched {
        match run.enter(game, ply, window)? {
            Some(leaf) => Ok(leaf),
            None if game.is_chance() => {
                let mean = expectation(run, game, ply, |run, next, ply, window| {
                    self.search(run, next, ply, window)
                })?;
                Ok(run.leave(mean, Bound::Exact))
            }
            None if run.depth_left(ply) == 1 => self.last_ply(run, game, ply, window),
            None => self.expand(run, game, ply, window),
        }
    }

    /// Most positions lie one ply above the limit, where the table and a sorted list cost more than they save.
    fn last_ply(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        window: Window,
    ) -> Searched {
        let slot = self.killer(ply);
        let killer = slot.filter(|&killer| game.moves().any(|mv| mv == killer));
        let mut best = Score::NONE;
        for mv in killer.into_iter().chain(game.moves().filter(|&mv| Some(mv) != killer)) {
            let next = run.play(game, mv);
            let turn = Turn::between(game, &next);
            let leaf = run.enter(&next, ply + 1, turn.view(window))?;
            let score = turn.view(leaf.expect("the depth limit is reached"));
            if score > best.max(window.alpha) {
                run.choose(ply, mv, score);
            }
            best = best.max(score);
            if best >= window.beta {
                *slot = Some(mv);
                run.tell(Event::Cut);
                break;
            }
        }
        Ok(run.leave(best, window.bound(best)))
    }

    #[inline]
    fn killer(&mut self, ply: u32) -> &mut Option<G::Move> {
        if self.killers.len() <= ply as usize {
            self.killers.resize(ply as usize + 1, None);
        }
        &mut self.killers[ply as usize]
    }

    fn expand(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        window: Window,
    ) -> Searched {
        let visit = Visit::begin(run, game, ply, window);
        let known = self.memory(run.depth_left(ply)).find(&visit);
        if let Some(score) = known.and_then(|entry| entry.answer(run, &visit)) {
            return Ok(score);
        }
        let hint = known.map(|entry| entry.hint);
        let first = self.moves.len();
        self.push_moves(run, game, ply, hint)?;
        let (best, place) = self.best_move(run, game, ply, window, first)?;
        self.moves.truncate(first);
        let mut entry = visit.finish(run, best);
        entry.hint = place;
        self.memory(run.depth_left(ply)).store(entry);
        Ok(run.leave(best, window.bound(best)))
    }

    /// Lists the moves: the table's hint first, then the killer. Far from the leaves, a position
    /// without a hint has them sorted by evaluation instead.
    #[inline]
    fn push_moves(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        hint: Option<u16>,
    ) -> Result<(), Stop> {
        let killer = *self.killer(ply);
        let first = self.moves.len();
        for (place, mv) in game.moves().enumerate() {
            let place = place as u16;
            let promise = if hint == Some(place) {
                Score::INFINITY
            } else if hint.is_none() && run.depth_left(ply) >= SORTING_DEPTH {
                run.count()?;
                let next = game.after(mv);
                let score = run.end_score(&next, ply + 1).unwrap_or_else(|| run.evaluate(&next));
                Turn::between(game, &next).view(score)
            } else if killer == Some(mv) {
                Score::WIN
            } else {
                Score::ZERO
            };
            self.moves.push(Candidate { mv, place, promise });
        }
        self.moves[first..].sort_by_key(|candidate| Reverse(candidate.promise));
        Ok(())
    }

    /// Alpha-beta over the moves from `first` on: the best score, and the place of its move.
    #[inline]
    fn best_move(
        &mut self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        mut window: Window,
        first: usize,
    ) -> Result<(Score, u16), Stop> {
        let mut best = (Score::NONE, 0);
        for index in first..self.moves.len() {
            let Candidate { mv, place, .. } = self.moves[index];
            // Principal-variation search: a later move is probably worse, and a null window shows that cheaply.
            let probe = if index == first { window } else { run.null(window) };
            let next = run.play(game, mv);
            let turn = Turn::between(game, &next);
            let mut score = turn.view(self.search(run, &next, ply + 1, turn.view(probe))?);
            if score >= probe.beta && score < window.beta {
                run.tell(Event::Play(mv));
                score = turn.view(self.search(run, &next, ply + 1, turn.view(window))?);
            }
            if score > best.0 {
                best = (score, place);
            }
            if score > window.alpha {
                window.alpha = score;
                run.choose(ply, mv, score);
            }
            if window.alpha >= window.beta {
                *self.killer(ply) = Some(mv);
                run.tell(Event::Cut);
                break;
            }
        }
        Ok(best)
    }
}
