//! The bookkeeping of a running search, kept apart so that each algorithm shows only its idea.

use crate::game::Turn;
use crate::observer::Start;
use crate::{
    Bound, Budget, Cutoff, Evaluate, Event, Game, Keyed, Observer, Outcome, Report, Score, Search,
    Source, Stop, Tuning, Window, Worth,
};

/// The depth limit of a search that has none.
pub(crate) const UNLIMITED: u32 = u32::MAX;
/// What a search panics with. To go on would be to invent a result.
pub(crate) const NO_MOVES: &str = "the game is not over but has no moves: \
    `Game::outcome` must say how it ends here, or `Game::moves` must offer a pass";
/// How many nodes pass between two looks at the clock.
const BATCH: u64 = 256;

/// A score, or the limit that cut its search short.
pub(crate) type Searched = Result<Score, Stop>;

/// Counts nodes, keeps the limits, collects the best line and tells the observer.
pub(crate) struct Run<'a, G: Game, E, O> {
    search: &'a mut Search<E, O>,
    budget: Budget,
    /// The depth limit.
    pub(crate) depth: u32,
    /// The ply of the position whose line is wanted, which the table may not answer.
    pub(crate) top: u32,
    pub(crate) nodes: u64,
    leaves: u64,
    /// How often an estimate was used. A search without any has seen the whole game.
    pub(crate) estimates: u64,
    /// Whether it has met a chance node, so that a score says nothing sure about the outcome.
    pub(crate) has_chance: bool,
    /// Whether it has met an end without a payoff, which no depth would settle.
    pub(crate) has_unknown: bool,
    is_strict: bool,
    deepest: u32,
    next_check: u64,
    /// The best line from the current position at each ply.
    lines: Vec<Vec<G::Move>>,
    /// The score of the best move at the root so far.
    root_score: Option<Score>,
}

impl<'a, G: Game, E: Evaluate<G>, O: Observer<G>> Run<'a, G, E, O> {
    pub(crate) fn start(search: &'a mut Search<E, O>, start: Start<G>) -> Self {
        let mut tuning = Tuning { width: start.tuning.width, ..search.tuning };
        tuning.cut.take_if(|_| !start.algorithm.takes("cut"));
        search.observer.start(Start { tuning, ..start });
        Self {
            budget: Budget::start(&search.limits),
            depth: search.limits.depth.unwrap_or(UNLIMITED),
            search,
            top: 0,
            nodes: 0,
            leaves: 0,
            estimates: 0,
            has_chance: false,
            has_unknown: false,
            is_strict: tuning.cut == Some(Cutoff::Strict),
            deepest: 0,
            next_check: 1,
            lines: vec![Vec::new()],
            root_score: None,
        }
    }

    /// Begins again at the root with another depth limit. The counts and the clock go on.
    pub(crate) fn restart(&mut self, depth: u32) {
        (self.depth, self.estimates, self.root_score) = (depth, 0, None);
    }

    /// The plies from `ply` to the depth limit.
    #[inline]
    pub(crate) fn depth_left(&self, ply: u32) -> u32 {
        if self.depth == UNLIMITED { UNLIMITED } else { self.depth - ply }
    }

    /// The score of `game` if it is over.
    #[inline]
    pub(crate) fn end_score(&self, game: &G, ply: u32) -> Option<Score> {
        match game.payoff() {
            Some(payoff) => (!payoff.is_nan()).then(|| Score::of_payoff(payoff)),
            None => Some(self.search.scoring.score_end(game.outcome()?, game.margin(), ply)),
        }
    }

    /// The end of a game as a number of which a mean can be taken.
    pub(crate) fn result(&self, game: &G) -> f64 {
        let most = f64::from(Score::MAX_MARGIN);
        self.end_score(game, 0).unwrap_or_else(|| self.evaluate(game)).payoff().clamp(-most, most)
    }

    /// `window` as the cuts see it. Where equality does not cut, its ends belong to it.
    #[inline]
    pub(crate) fn widened(&self, window: Window) -> Window {
        let Window { alpha, beta } = window;
        if self.is_strict { Window { alpha: alpha.plus(-1), beta: beta.plus(1) } } else { window }
    }

    /// Whether the remaining moves cannot matter.
    #[inline]
    pub(crate) fn cuts(&self, alpha: Score, beta: Score) -> bool {
        if self.is_strict { alpha > beta } else { alpha >= beta }
    }

    /// Notes that the search has come as far as `ply`.
    #[inline]
    pub(crate) fn reach(&mut self, ply: u32) {
        if ply > self.deepest {
            self.deepest = ply;
            self.lines.resize_with(ply as usize + 1, Vec::new);
        }
    }

    #[inline]
    pub(crate) fn key(&self, game: &G) -> G::Key
    where
        G: Keyed,
    {
        if self.search.evaluation.is_symmetric() { game.key() } else { game.oriented_key() }
    }

    #[inline]
    pub(crate) fn evaluate(&self, game: &G) -> Score {
        self.search.evaluation.estimate(game)
    }

    /// The window that only asks whether a score is above alpha, among estimates that may be whole.
    #[inline]
    pub(crate) fn null(&self, Window { alpha, .. }: Window) -> Window {
        let is_whole = self.search.evaluation.is_whole();
        Window { alpha, beta: if is_whole { alpha.next_whole() } else { alpha.plus(1) } }
    }

    #[inline]
    pub(crate) fn tell(&mut self, event: Event<'_, G>) {
        if self.top == 0 {
            self.search.observer.see(event);
        }
    }

    /// Counts one more position, unless a limit forbids it.
    #[inline]
    pub(crate) fn count(&mut self) -> Result<(), Stop> {
        if self.nodes >= self.next_check {
            self.budget.spend(self.nodes - self.budget.nodes())?;
            if self.search.evaluation.has_failed() {
                return Err(Stop::Cancelled);
            }
            self.next_check = self.nodes + self.budget.batch(BATCH);
        }
        self.nodes += 1;
        Ok(())
    }

    /// The position after `mv`.
    #[inline]
    pub(crate) fn play(&mut self, game: &G, mv: G::Move) -> G {
        self.tell(Event::Play(mv));
        game.after(mv)
    }

    /// Visits a position, and returns its score if it is a leaf.
    ///
    /// The end of the game comes before the depth limit, so a win on the last ply counts.
    #[inline]
    pub(crate) fn enter(
        &mut self,
        game: &G,
        ply: u32,
        window: Window,
    ) -> Result<Option<Score>, Stop> {
        self.count()?;
        self.tell(Event::Enter { game, window });
        self.reach(ply);
        self.lines[ply as usize].clear();
        let (score, source) = if let Some(score) = self.end_score(game, ply) {
            (score, Source::End)
        } else if ply >= self.depth || game.payoff().is_some() {
            self.has_unknown |= game.payoff().is_some();
            self.estimates += 1;
            (self.evaluate(game), Source::Evaluation)
        } else {
            return Ok(None);
        };
        self.leaves += 1;
        self.tell(Event::Leave { score, bound: Bound::Exact, source });
        Ok(Some(score))
    }

    /// Notes that `mv`, which was just searched, is the best move so far at `ply`.
    #[inline]
    pub(crate) fn choose(&mut self, ply: u32, mv: G::Move, score: Score) {
        self.tell(Event::Choose { mv, score });
        if let [line, rest, ..] = &mut self.lines[ply as usize..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
        if ply == 0 {
            self.root_score = Some(score);
        }
    }

    /// Leaves a position whose moves gave `score`, and passes that on.
    #[inline]
    pub(crate) fn leave(&mut self, score: Score, bound: Bound) -> Score {
        assert!(score > Score::NONE, "{NO_MOVES}");
        self.tell(Event::Leave { score, bound, source: Source::Moves });
        score
    }

    /// The report of a search of all moves that ended with `result`.
    pub(crate) fn report(&self, game: &G, result: Searched) -> Report<G::Move> {
        let mut report = self.guess(game, result.ok().or(self.root_score), self.lines[0].clone());
        let score = report.score.score();
        if let Err(stop) = result {
            // A move that was not reached may be better, but it cannot undo a win.
            report.outcome = score.outcome().filter(|&outcome| outcome == Outcome::Win);
            report.stop = Some(stop);
        } else {
            let is_certain = self.estimates == 0 && !self.has_chance;
            report.outcome =
                score.outcome().or(is_certain.then(|| Outcome::of_sign(score.payoff())));
            report.plies = report.plies.or(score.plies());
            // Beyond the depth limit there may be a higher win, though no quicker one.
            report.margin = score.margin().filter(|_| self.estimates == 0);
            let is_open =
                score.outcome().is_none() && self.estimates > 0 || report.margin != score.margin();
            report.stop = is_open.then_some(Stop::Depth);
            report.score = Worth::new(score, !is_open);
        }
        report
    }

    /// A report that claims only what the root and its chosen move show without a search.
    pub(crate) fn guess(
        &self,
        game: &G,
        score: Option<Score>,
        line: Vec<G::Move>,
    ) -> Report<G::Move> {
        let has_choice = game.outcome().is_none() && !game.is_chance();
        let fallback = || has_choice.then(|| game.moves().next()).flatten();
        let (outcome, plies) = match line.first() {
            None => (game.outcome(), 0),
            Some(&mv) => {
                let is_best = |&end: &Outcome| end == Outcome::Win || game.moves().count() == 1;
                let next = game.after(mv);
                (next.outcome().map(|end| Turn::between(game, &next).view(end)).filter(is_best), 1)
            }
        };
        let payoff = line.first().map_or(game.payoff(), |&mv| game.after(mv).payoff());
        let outcome = outcome.filter(|_| !payoff.is_some_and(f64::is_nan));
        let has_margin = payoff.is_some() || score.is_some_and(|score| score.margin().is_some());
        Report {
            best: line.first().copied().or_else(fallback),
            score: Worth::Estimate(score.unwrap_or_else(|| self.evaluate(game))),
            outcome,
            plies: outcome.filter(|&end| end != Outcome::Draw && !has_margin).map(|_| plies),
            margin: None,
            depth: if score.is_some() { self.deepest } else { 0 },
            line,
            nodes: self.nodes,
            leaves: self.leaves,
            time: self.budget.elapsed(),
            stop: None,
        }
    }

    /// Lengthens a line that ends in a table hit, by searching on from its end.
    /// That is no part of finding the score, so it is neither counted nor shown.
    pub(crate) fn complete_line(
        &mut self,
        game: &G,
        report: &mut Report<G::Move>,
        mut search: impl FnMut(&mut Self, &G, u32, Window) -> Searched,
    ) {
        while !report.was_interrupted() && (report.line.len() as u32) < self.depth {
            let root = (game.clone(), report.score.score());
            let (end, score) = report.line.iter().fold(root, |at, &mv| {
                let next = at.0.after(mv);
                let score = Turn::between(&at.0, &next).view(at.1);
                (next, score)
            });
            self.top = report.line.len() as u32;
            let ply = self.top;
            if end.outcome().is_some()
                || end.is_chance()
                || search(self, &end, ply, Window::around(score)) != Ok(score)
            {
                break;
            }
            report.line.extend_from_slice(&self.lines[ply as usize]);
        }
        report.depth = report.depth.max(report.line.len() as u32);
        report.time = self.budget.elapsed();
    }
}
