//! Beam search: look far ahead along a few lines.

use crate::game::Turn;
use crate::observer::Start;
use crate::run::{NO_MOVES, Run};
use crate::{
    Algorithm, Bound, Evaluate, Event, Game, Observer, Report, Score, Search, Stop, Tuning, Window,
    Worth,
};

/// The depth of a beam search whose limits give none.
const DEFAULT_DEPTH: u32 = 8;
const CHANCE: &str = "a beam cannot search a game with chance";

/// Moves from the root, where they lead, and what that is worth to the player at the root.
#[derive(Clone)]
struct Line<G: Game> {
    moves: Vec<G::Move>,
    end: G,
    score: Score,
    /// From the side to move at the end to the player at the root.
    turn: Turn,
}

impl<E, O> Search<E, O> {
    /// Follows only the best `width` lines (at least one), a round at a time: one
    /// own move, and the reply that looks best for the opponent.
    ///
    /// A depth limit of N, by default 8, gives N/2 rounds, rounded up. The replies
    /// are greedy, so the result is a guess unless its first move ends the game.
    ///
    /// # Panics
    /// Where [chance](Game::is_chance) moves, which follows no line.
    pub fn beam<G: Game>(&mut self, game: &G, width: usize) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let rounds = self.limits.depth.unwrap_or(DEFAULT_DEPTH).div_ceil(2);
        let tuning = Tuning { width: Some(width.max(1)), ..Tuning::DEFAULT };
        let mut run = Run::start(self, Start { tuning, ..Start::of(Algorithm::Beam) });
        run.restart(rounds.saturating_mul(2));
        let leaf = run.enter(game, 0, Window::FULL).ok().flatten();
        let score = leaf.unwrap_or_else(|| run.evaluate(game));
        let turn = Turn { has_passed: false };
        let mut beam = vec![Line { moves: Vec::new(), end: game.clone(), score, turn }];
        let finished = advance(&mut run, &mut beam, rounds, width.max(1));
        let depth = beam.iter().map(|line| line.moves.len() as u32).max().unwrap_or(0);
        let best = beam.swap_remove(0);
        let report = run.guess(game, Some(best.score), best.moves);
        // A first move that wins proves the win, but another move may win by more.
        let has_points = best.score.margin().is_some() || best.end.payoff().is_some();
        let is_open = report.outcome.is_none() || depth > 0 && has_points;
        let stop = finished.err().or(is_open.then_some(Stop::Depth));
        Report { score: Worth::new(best.score, stop.is_none()), depth, stop, ..report }
    }
}

/// Plays `rounds` rounds, or fewer if every line has ended. A limit leaves the last whole round.
fn advance<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    beam: &mut Vec<Line<G>>,
    rounds: u32,
    width: usize,
) -> Result<(), Stop> {
    for round in 1..=rounds {
        if beam.iter().all(|line| line.end.outcome().is_some()) {
            break;
        }
        run.restart(2 * round);
        *beam = next_round(run, beam, width)?;
    }
    Ok(())
}

/// The best `width` lines that grow out of `beam`, best first.
fn next_round<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    beam: &[Line<G>],
    width: usize,
) -> Result<Vec<Line<G>>, Stop> {
    let mut next = Vec::new();
    for line in beam {
        if line.end.outcome().is_some() {
            offer(run, &mut next, line.clone(), width);
            continue;
        }
        run.tell(Event::Extend { line: &line.moves });
        assert!(line.end.moves().next().is_some(), "{NO_MOVES}");
        if line.turn.has_passed {
            // An extra turn has left the opponent to begin this round, and so to choose.
            let all: Result<Vec<_>, _> = line.end.moves().map(|mv| extend(run, line, mv)).collect();
            let worst = all?.into_iter().min_by_key(|line| line.score).expect(NO_MOVES);
            offer(run, &mut next, worst, width);
            continue;
        }
        for own in line.end.moves() {
            let longer = extend(run, line, own)?;
            offer(run, &mut next, longer, width);
        }
    }
    for line in &next {
        run.tell(Event::Keep { line: &line.moves, score: line.score });
    }
    Ok(next)
}

/// `line`, then the move `own`, then the reply that is best for whoever makes it.
fn extend<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    line: &Line<G>,
    own: G::Move,
) -> Result<Line<G>, Stop> {
    let ply = line.moves.len() as u32 + 1;
    assert!(!line.end.is_chance(), "{CHANCE}");
    let game = run.play(&line.end, own);
    if let Some(score) = run.enter(&game, ply, Window::FULL)? {
        return Ok(line.then(own, game, score));
    }
    assert!(!game.is_chance(), "{CHANCE}");
    let mut best = None;
    let mut best_score = Score::NONE;
    for reply in game.moves() {
        let end = run.play(&game, reply);
        let leaf =
            run.enter(&end, ply + 1, Window::FULL)?.expect("a round ends at the depth limit");
        let score = Turn::between(&game, &end).view(leaf);
        if score > best_score {
            run.tell(Event::Choose { mv: reply, score });
            (best, best_score) = (Some((reply, end, leaf)), score);
        }
    }
    run.leave(best_score, Bound::Exact);
    let (reply, end, leaf) = best.expect(NO_MOVES);
    Ok(line.then(own, game, best_score).then(reply, end, leaf))
}

impl<G: Game> Line<G> {
    /// This line and `mv`, which leads to `end`, where the side to move has `score`.
    fn then(&self, mv: G::Move, end: G, score: Score) -> Self {
        let turn = self.turn.and(Turn::between(&self.end, &end));
        Self { moves: [&self.moves[..], &[mv]].concat(), end, score: turn.view(score), turn }
    }
}

/// Sorts `line` in behind all that are as good, and drops the last line if the beam overflows.
fn offer<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    beam: &mut Vec<Line<G>>,
    line: Line<G>,
    width: usize,
) {
    beam.insert(beam.partition_point(|kept| kept.score >= line.score), line);
    if let [.., last, dropped] = &beam[width.min(beam.len()) - 1..] {
        run.tell(Event::Drop { line: &dropped.moves, score: dropped.score, last_kept: last.score });
        beam.pop();
    }
}
