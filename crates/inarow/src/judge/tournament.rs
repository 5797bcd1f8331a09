//! All against all.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::class::{Class, ClassError};
use super::grade::Mistake;
use super::misreading::Misreading;
use super::probe::probe;
use super::ratings::ratings;
use super::truth::Truth;
use crate::player::{Forfeit, Match, MatchError, Openings, Spot, Wdl};
use crate::{Cell, Record, Rules, Side, SolverOptions};

/// The openings among which the pairs choose, unless they need more.
const OPENINGS: usize = 64;
/// The forfeits of a player that are kept in full.
const FORFEITS: usize = 3;
/// The late positions of a player that are searched for mistakes, and the nodes for each.
const REVIEWED: usize = 200;
const NODES: u64 = 50_000;

/// A player's results in a tournament.
#[derive(Clone, Debug, Default)]
pub struct Rank {
    /// What a report calls the player.
    pub name: String,
    /// Whether it runs in a process of its own.
    pub is_program: bool,
    /// In all of its games.
    pub results: Wdl,
    /// Its rating, where the mean of all players is 0.
    pub elo: f64,
    /// How far the true rating may lie from that, with about 95% confidence.
    pub elo_error: f64,
    /// The games that it lost by giving no legal move.
    pub forfeits: usize,
    /// The first of them.
    pub first_forfeits: Vec<Forfeit>,
    /// Another reading of its answers that fits far better.
    pub misreading: Option<Misreading>,
    /// If they were asked for: moves late in its games that spoil the outcome.
    pub mistakes: Vec<Mistake>,
    /// Its games as actions, each with the plies of the opening and its side.
    games: Vec<(Vec<usize>, usize, Side)>,
}

/// The games of one pair, as a journal keeps them.
#[derive(Default, Serialize, Deserialize)]
struct Meeting {
    games: Vec<Game>,
    all: Wdl,
    counted: Wdl,
}

#[derive(Serialize, Deserialize)]
struct Game {
    actions: Vec<usize>,
    opening: usize,
    side_of_a: Side,
    /// With the player who gave no move: 0 for A.
    forfeit: Option<(usize, Forfeit)>,
}

impl Class<'_> {
    /// Lets each pair play so many `games`, with `options` for the solver of each engine.
    /// The ranks are in the order of the players.
    ///
    /// # Errors
    /// If the journal cannot be used, or the machine lacks the memory.
    pub fn tournament(&self, games: u64, options: &SolverOptions) -> Result<Vec<Rank>, ClassError> {
        // Every program stays alive with four pipes. Where that fails, a start says so.
        let _ = rlimit::increase_nofile_limit(8 * self.players.len() as u64 + 1024);
        let (identities, pairs) = (self.identities()?, schedule(self.players.len()));
        let question =
            |&[a, b]: &[usize; 2]| format!("meet {games} {} | {}", identities[a], identities[b]);
        let questions: Vec<String> = pairs.iter().map(question).collect();
        let mut contest =
            Match::new(self.solver.rules(), self.players[0].clone(), self.players[0].clone());
        (contest.games, contest.seed, contest.limits) =
            (Some(games), self.seed, self.limits.clone());
        contest.solver = options.clone().with_threads(1);
        contest.solver.memory = options.memory.map(|bytes| bytes / self.workers() as u64);
        let openings: Vec<Record> =
            contest.starts().take(OPENINGS.max(games as usize / 2 + 1)).collect();
        let meetings =
            self.answer(&questions, |index| Ok(self.meet(pairs[index], &contest, &openings)?))?;

        let mut ranks: Vec<Rank> = self
            .players
            .iter()
            .map(|it| Rank { name: it.to_string(), is_program: it.is_program(), ..Rank::default() })
            .collect();
        let mut counted = Vec::new();
        for (pair, meeting) in
            pairs.into_iter().zip(meetings).filter_map(|(pair, it)| Some((pair, it?)))
        {
            counted.push((pair, meeting.counted));
            (0..2).for_each(|seat| ranks[pair[seat]].add(&meeting, seat));
        }
        let fitted = ratings(ranks.len(), &counted);
        for ((rank, player), rating) in ranks.iter_mut().zip(&self.players).zip(fitted) {
            (rank.elo, rank.elo_error) = rating;
            let is_illegal = rank.first_forfeits.iter().any(|it| it.cause.answer().is_some());
            let agent = player.agent().filter(|_| is_illegal);
            rank.misreading = agent.and_then(|it| probe(it, &self.solver, &self.patience()));
            player.agent().inspect(|it| it.rest());
        }
        Ok(ranks)
    }

    fn meet(
        &self,
        pair: [usize; 2],
        usual: &Match,
        openings: &[Record],
    ) -> Result<Option<Meeting>, MatchError> {
        let (mut contest, mut openings) = (usual.clone(), openings.to_vec());
        contest.players = pair.map(|it| self.players[it].clone());
        // By the names, so that a player who joins later changes no other games.
        let [a, b] = &contest.players;
        let lot = crc32fast::hash(format!("{a} {b}").as_bytes());
        let first = lot as usize % openings.len();
        openings.rotate_left(first);
        (contest.openings, contest.seed) = (Openings::Given(openings), self.seed ^ u64::from(lot));
        let mut games = Vec::new();
        let standing = contest.run(|game, _| {
            let actions =
                game.record.moves().iter().map(|it| it.move_index(contest.rules)).collect();
            let forfeit = game.forfeit.clone().map(|it| (game.loser(), it));
            games.push(Game {
                actions,
                opening: game.opening_plies,
                side_of_a: game.side_of_a,
                forfeit,
            });
            Ok::<(), MatchError>(())
        })?;
        let is_whole = standing.all.games() == contest.most_games();
        Ok(is_whole.then_some(Meeting { games, all: standing.all, counted: standing.counted }))
    }

    /// Finds the [`mistakes`](Rank::mistakes) of each player.
    pub fn review(&self, ranks: &mut [Rank]) {
        let (limits, all) = (self.patience().with_nodes(NODES), ranks.len());
        for (done, rank) in ranks.iter_mut().enumerate() {
            (self.progress)(done, all);
            let (games, moves): (Vec<_>, Vec<_>) = rank.late_moves(self.solver.rules()).unzip();
            let truths = Truth::of_all(&self.solver, &games, &limits).into_iter().zip(moves);
            let mistakes = truths.filter_map(|(truth, cell)| Mistake::of(&truth?, Ok(cell)));
            rank.mistakes = mistakes.filter(Mistake::spoils_outcome).collect();
        }
    }
}

impl Rank {
    fn add(&mut self, meeting: &Meeting, seat: usize) {
        let Wdl { wins, draws, losses } = meeting.all;
        self.results.wins += [wins, losses][seat];
        self.results.draws += draws;
        self.results.losses += [losses, wins][seat];
        for game in &meeting.games {
            let side = [game.side_of_a, !game.side_of_a][seat];
            self.games.push((game.actions.clone(), game.opening, side));
            if let Some((_, forfeit)) = game.forfeit.as_ref().filter(|it| it.0 == seat) {
                self.forfeits += 1;
                self.first_forfeits.extend((self.forfeits <= FORFEITS).then(|| forfeit.clone()));
            }
        }
    }

    /// Its own moves on the fullest boards, each with the position before it.
    fn late_moves(&self, rules: Rules) -> impl Iterator<Item = (Record, Cell)> {
        let (mut moves, mut seen) = (Vec::new(), FxHashSet::default());
        for (actions, opening, side) in &self.games {
            let mut game = Record::new(rules);
            for (ply, &action) in actions.iter().enumerate() {
                let position = *game.position();
                let Ok(cell) = Spot::Action(action as i64).cell(&position) else { break };
                if ply >= *opening && position.to_move() == *side && seen.insert(position) {
                    moves.push((game.clone(), cell));
                }
                game.play(cell).expect("the move is legal");
            }
        }
        moves.sort_by_key(|(game, _)| Reverse(game.moves().len()));
        moves.into_iter().take(REVIEWED)
    }
}

/// Every pair, in rounds in which no player comes twice, so that games seldom wait for a program.
fn schedule(players: usize) -> Vec<[usize; 2]> {
    let mut pairs: Vec<_> = (0..players).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    pairs.sort_by_key(|[a, b]| (a + b) % players);
    pairs
}
