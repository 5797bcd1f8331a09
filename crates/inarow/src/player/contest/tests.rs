use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::player::{Forfeit, PlayerSpec, Reply, Spot};
use crate::{Game, Outcome, Query, Rule, Side};

fn contest(rules: Rules, a: &str, b: &str, games: u64) -> Match {
    let [a, b] = [a, b].map(|text| text.parse::<PlayerSpec>().unwrap());
    let solver = SolverOptions::default().with_threads(1).with_memory(4 << 20);
    Match { games: Some(games), solver, ..Match::new(rules, a, b) }
}

fn play(contest: &Match) -> (Standing, Vec<MatchGame>) {
    let mut games = Vec::new();
    let standing = contest.run(|game, _| {
        games.push(game.clone());
        Ok::<(), MatchError>(())
    });
    (standing.unwrap(), games)
}

/// Plays the first legal move, or else the cell a1 whatever lies there.
#[derive(Default)]
struct Plain {
    is_batched: bool,
    is_careless: bool,
    largest_batch: AtomicUsize,
}

impl Agent for Plain {
    fn name(&self) -> String {
        "plain".into()
    }

    fn is_batched(&self) -> bool {
        self.is_batched
    }

    fn replies(&self, games: &[&Record], _: &Limits) -> Option<Vec<Result<Reply, Forfeit>>> {
        self.largest_batch.fetch_max(games.len(), Relaxed);
        let first = |game: &Record| game.position().moves().next().filter(|_| !self.is_careless);
        let spot = |game| {
            Some(first(game).map_or(Spot::Place(5, 0), |it| Spot::Action(it.column() as i64)))
        };
        Some(games.iter().map(|game| Ok(Reply { spot: spot(game), ..Reply::default() })).collect())
    }
}

fn between(a: &Arc<Plain>, b: &Arc<Plain>) -> Match {
    let players = [a, b].map(|agent| Contestant::Agent(agent.clone()));
    Match { players, ..contest(Rules::CONNECT4, "random", "random", 20) }
}

#[test]
fn each_level_beats_the_one_below() {
    for rules in [Rules::CONNECT4, Rules::GOMOKU] {
        for pair in ["random", "level1", "level2", "level3", "level4"].windows(2) {
            let results = play(&contest(rules, pair[1], pair[0], 30)).0.all;
            assert!(results.score() >= Some(0.65), "{pair:?} on {rules}: {results:?}");
        }
    }
}

#[test]
fn games_under_the_other_rules_have_only_legal_moves() {
    for rule in [Rule::Standard, Rule::Renju] {
        let (_, games) =
            play(&contest(Rules::GOMOKU.with_rule(rule).unwrap(), "level3", "level2", 6));
        assert_eq!(games.len(), 6);
        assert!(
            games.iter().flat_map(|game| game.record.steps()).all(|(at, it)| at.check(it).is_ok())
        );
    }
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let (_, games) = play(&contest(Rules::GOMOKU, "level2", "level1", 4));
    let opening = |number: usize| &games[number].record.moves()[..4];
    assert!(opening(0) == opening(1) && opening(2) == opening(3) && opening(0) != opening(2));
    assert_eq!((games[0].side_of_a, games[1].side_of_a), (Side::X, Side::O));
}

#[test]
fn default_openings_differ_as_far_as_the_board_allows() {
    let small = Rules::CONNECT4.with_size(5, 4).unwrap();
    for (rules, count) in [(small, 500), (Rules::CONNECT4, 100), (Rules::TICTACTOE, 300)] {
        let openings = RandomOpenings::new(rules, None, 1).take(count);
        assert_eq!(
            openings.map(|it| *it.position()).collect::<HashSet<_>>().len(),
            count,
            "{rules}"
        );
    }
    let of_one_ply = RandomOpenings::new(small, Some(1), 1).take(20);
    assert_eq!(of_one_ply.map(|it| *it.position()).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn no_opening_of_tictactoe_is_decided_and_the_series_never_ends() {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20);
    let solver = Solver::new(Rules::TICTACTOE, &options).unwrap();
    for opening in RandomOpenings::new(Rules::TICTACTOE, None, 2).take(1_200) {
        let verdict = solver.solve(opening.position(), &Query::weak()).verdict;
        assert_eq!(verdict.outcome(), Some(Outcome::Draw), "{opening}");
    }
    for (width, height, win, plies) in [(1, 1, 2, None), (3, 3, 2, None), (3, 3, 3, Some(0))] {
        let rules = Rules::new(width, height, win, false).unwrap();
        let openings = RandomOpenings::new(rules, plies, 0).take(30);
        assert_eq!(openings.filter(|it| !it.position().is_over()).count(), 30);
    }
}

#[test]
fn classic_searches_play_other_games_from_one_position() {
    let small = Rules::CONNECT4.with_size(5, 4).unwrap();
    for name in ["minimax", "alphabeta", "table", "deepening", "beam"] {
        let player = format!("{name}:depth=2");
        let contest = contest(small, &player, &player, 20);
        let (standing, _) = play(&Match { openings: Openings::Random(Some(0)), ..contest });
        assert!(standing.distinct() > 2, "{name}");
    }
}

#[test]
fn a_replay_is_no_evidence_and_a_test_of_replays_ends_open() {
    let agent = Arc::default();
    let (openings, sprt) = (Openings::Random(Some(0)), SequentialTest::new(-300.0, -200.0));
    let (standing, _) = play(&Match { openings, sprt, games: None, ..between(&agent, &agent) });
    assert_eq!((standing.all.games(), standing.distinct()), (2 + MOST_REPLAYS, 1));
    assert_eq!((standing.counted, standing.passed), (Wdl { wins: 1, draws: 0, losses: 1 }, None));
}

#[test]
fn a_mirror_image_is_a_replay_and_so_is_another_end_of_a_long_line() {
    let counts = |games: [&str; 3], opening_plies| {
        let (mut standing, side_of_a, outcome) = (Standing::default(), Side::X, Outcome::Win);
        for record in games.map(|moves| Record::parse(Rules::CONNECT4, moves).unwrap()) {
            let game = MatchGame { record, opening_plies, side_of_a, outcome, forfeit: None };
            standing.add(&game, None);
        }
        (standing.distinct(), standing.counted.games())
    };
    assert_eq!(counts(["1212121", "7676767", "1313131"], 0), (3, 2));
    let long = ["4333345447747734", "4333345447747711", "4333345447711111"];
    assert_eq!([counts(long, 0), counts(long, 4)], [(3, 2), (3, 3)]);
}

#[test]
fn a_batched_agent_plays_the_same_games_at_once() {
    let agents = [false, true].map(|is_batched| Arc::new(Plain { is_batched, ..Plain::default() }));
    let [single, batched] = agents.each_ref().map(|agent| play(&between(agent, agent)).1);
    assert!(single.iter().map(|it| &it.record).eq(batched.iter().map(|it| &it.record)));
    assert_eq!(agents.map(|agent| agent.largest_batch.load(Relaxed) > 1), [false, true]);
}

#[test]
fn an_illegal_move_loses_the_game() {
    let careless = Arc::new(Plain { is_careless: true, is_batched: true, ..Plain::default() });
    let mut contest = between(&careless, &careless);
    contest.players[1] = PlayerSpec::RANDOM.into();
    let (standing, games) = play(&contest);
    assert_eq!(standing.all.losses, 20);
    assert!(
        games.iter().flat_map(|game| &game.forfeit).any(|it| it.cause.answer() == Some("(5, 0)"))
    );
    assert!(standing.forfeits[0] > 0 && standing.forfeits[1] == 0);
}

#[test]
fn the_elo_difference_has_the_textbook_error() {
    // 60% of 400 games: 70.4 points, and 1.96 * sqrt(0.24 / 400) * 400 / ln(10) / 0.24 = 34.7.
    let results = Wdl { wins: 240, draws: 0, losses: 160 };
    assert!((results.elo().unwrap() - 70.4).abs() < 0.1);
    assert!((results.elo_error().unwrap() - 34.7).abs() < 0.1);
    assert_eq!(Wdl { wins: 9, draws: 0, losses: 0 }.elo_error(), None);
    assert!(Wdl { wins: 0, draws: 9, losses: 0 }.elo_error() > Some(0.0));
}

#[test]
fn the_sequential_test_errs_in_about_one_match_of_twenty() {
    let (test, mut rng) = (SequentialTest::new(0.0, 70.4).unwrap(), Pcg64Mcg::seed_from_u64(1));
    for (chance, truth) in [(0.5, false), (0.6, true)] {
        let mut decide = || {
            let mut results = Wdl::default();
            while test.decision(results).is_none() {
                results.add(if rng.random_bool(chance) { Outcome::Win } else { Outcome::Loss });
            }
            test.decision(results)
        };
        let errors = (0..2_000).filter(|_| decide() != Some(truth)).count();
        assert!((60..130).contains(&errors), "{errors}");
    }
}
