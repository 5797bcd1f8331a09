use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Check, Class, Findings, Journal, JournalError, Paper, Way};
use crate::classic::{Algorithm, Searcher};
use crate::player::{Agent, Contestant, Forfeit, PlayerSpec, Reply, Spot};
use crate::{Game, Limits, Position, Record, Rules, Solver, SolverOptions};

/// An agent that passes for a program, and counts its questions.
struct Scripted<F>(F, AtomicUsize);

impl<F: Fn(&Position) -> Reply + Send + Sync> Agent for Scripted<F> {
    fn name(&self) -> String {
        "scripted".into()
    }

    fn replies(&self, games: &[&Record], _: &Limits) -> Option<Vec<Result<Reply, Forfeit>>> {
        self.1.fetch_add(games.len(), Relaxed);
        Some(games.iter().map(|game| Ok(self.0(game.position()))).collect())
    }

    fn fingerprint(&self) -> Option<String> {
        Some(self.name())
    }
}

fn solver(rules: Rules) -> Arc<Solver> {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20);
    Arc::new(Solver::new(rules, &options).unwrap())
}

/// The move and the nodes of one of our searches.
fn searched(algorithm: Algorithm, depth: Option<u32>, position: &Position) -> Reply {
    let mut limits = Limits::none();
    limits.depth = depth;
    let report = Searcher::new(algorithm).run(position, &limits);
    let spot = report.best.map(|it| Spot::Action(it.move_index(position.rules()) as i64));
    Reply { spot, nodes: Some(report.nodes), ..Reply::default() }
}

fn checked(
    rules: Rules,
    depth: Option<u32>,
    reply: impl Fn(&Position) -> Reply + Send + Sync,
) -> Findings {
    let check = Check { depth, empty_cells: Some(7), ..Check::default() };
    check.run(&Scripted(reply, AtomicUsize::new(0)), &solver(rules), &|_| {})
}

#[test]
fn a_search_is_held_to_its_depth_and_to_no_less() {
    for depth in 1..4 {
        let reply = |at: &Position| searched(Algorithm::AlphaBeta, Some(depth), at);
        assert!(checked(Rules::TICTACTOE, Some(depth), reply).counterexample.is_none(), "{depth}");
    }
    let greedy = |at: &Position| {
        let cell = at.winning_moves(at.to_move()).chain(at.moves()).next().unwrap();
        Reply { spot: Some(Spot::Action(cell.move_index(at.rules()) as i64)), ..Reply::default() }
    };
    assert!(checked(Rules::TICTACTOE, Some(1), greedy).counterexample.is_none());
    let wrong = checked(Rules::TICTACTOE, Some(2), greedy).counterexample.unwrap();
    assert!(wrong.wrong_move().is_some());
}

#[test]
fn pruning_is_told_from_its_absence_however_nodes_are_counted() {
    let prunes = |algorithm, count: &(dyn Fn(&Position, u64) -> u64 + Sync)| {
        let reply = |at: &Position| {
            let reply = searched(algorithm, Some(4), at);
            Reply { nodes: reply.nodes.map(|it| count(at, it)), ..reply }
        };
        checked(Rules::TICTACTOE, Some(4), reply).pruning.unwrap().prunes
    };
    let total = AtomicUsize::new(0);
    let ever = |_: &Position, nodes| total.fetch_add(nodes as usize, Relaxed) as u64 + nodes;
    let leaves = |at: &Position, _| {
        Searcher::new(Algorithm::Minimax).run(at, &Limits::none().with_depth(4)).leaves
    };
    assert_eq!(prunes(Algorithm::AlphaBeta, &|_, nodes| nodes), Some(true));
    assert_eq!(prunes(Algorithm::AlphaBeta, &ever), Some(true));
    assert_eq!(prunes(Algorithm::Minimax, &|_, nodes| nodes - 1), Some(false));
    assert_eq!(prunes(Algorithm::Minimax, &leaves), Some(false));
}

#[test]
fn another_numbering_is_no_counterexample() {
    type Turn = fn(i64, i64) -> Spot;
    let cases: [(Turn, &[Way]); 4] = [
        (|row, column| Spot::Action(3 * row + column + 1), &[Way::FromOne]),
        (|row, column| Spot::Place(column, row), &[Way::Transposed]),
        (|row, column| Spot::Place(2 - row, column), &[Way::UpsideDown]),
        (|row, column| Spot::Place(column + 1, row + 1), &[Way::FromOne, Way::Transposed]),
    ];
    for (turn, ways) in cases {
        let found = checked(Rules::TICTACTOE, None, |at| {
            let Some(Spot::Action(action)) = searched(Algorithm::AlphaBeta, None, at).spot else {
                unreachable!()
            };
            Reply { spot: Some(turn(action / 3, action % 3)), ..Reply::default() }
        });
        assert!(found.counterexample.is_none());
        assert_eq!(found.misreading.unwrap().ways, ways);
    }
}

fn class(rules: Rules, players: Vec<Contestant>, journal: Option<Journal>) -> Class<'static> {
    Class {
        players,
        solver: solver(rules),
        limits: Limits::none(),
        seed: 0,
        journal,
        progress: &|_, _| {},
    }
}

#[test]
fn a_weak_player_gets_a_grade_and_no_other_reading() {
    let rules = Rules::CONNECT4.with_size(5, 4).unwrap();
    let nth = |lot: usize| {
        let reply = move |at: &Position| {
            let moves: Vec<_> = at.moves().collect();
            let cell = moves[(lot * at.stones() + lot / 2) % moves.len()];
            Reply { spot: Some(Spot::Action(cell.column() as i64)), ..Reply::default() }
        };
        Contestant::Agent(Arc::new(Scripted(reply, AtomicUsize::new(0))))
    };
    let (class, mut paper) = (class(rules, (0..8).map(nth).collect(), None), Paper::default());
    paper.add_sample(&class.solver, 90, 0, &Limits::none());
    for grade in class.grade(&paper).unwrap() {
        assert_eq!((grade.total.positions, grade.misreading), (90, None));
        assert!(grade.total.kept < 80);
    }
}

#[test]
fn a_journal_that_was_cut_anywhere_gives_the_same_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let run = || {
        let agent = Arc::new(Scripted(
            |at: &Position| searched(Algorithm::AlphaBeta, Some(2), at),
            AtomicUsize::new(0),
        ));
        let players = vec![
            Contestant::Agent(agent.clone()),
            PlayerSpec::RANDOM.into(),
            PlayerSpec::level(1).unwrap().into(),
        ];
        let class = class(Rules::TICTACTOE, players, Some(Journal::open(&path).unwrap()));
        let ranks = class.tournament(4, &SolverOptions::default().with_memory(1 << 20)).unwrap();
        (ranks.iter().map(|it| (it.results, it.elo)).collect::<Vec<_>>(), agent.1.load(Relaxed))
    };
    let ((table, asked), whole) = (run(), std::fs::read(&path).unwrap());
    assert!(asked > 0 && table.iter().all(|it| it.0.games() == 8));
    for length in [5, 30, whole.len() / 2, whole.len() - 1] {
        std::fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(run().0, table);
        assert_eq!(run(), (table.clone(), 0));
    }
    std::fs::write(&path, "name,mark\n").unwrap();
    assert!(matches!(Journal::open(&path), Err(JournalError::Foreign { .. })));
    assert_eq!(std::fs::read(&path).unwrap(), b"name,mark\n");
}
