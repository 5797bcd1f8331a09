use std::collections::{HashMap, HashSet};

use inarow_search::{Cancel, Game, Limits, Outcome};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Player, PlayerSpec};
use crate::{
    Position, Query, Record, Rule, Rules, Side, Solver, SolverOptions, Swap2Error, Verdict,
};

const EVERY_KIND: [&str; 9] =
    ["random", "level1", "level2", "level3", "level4", "level5", "best", "table", "beam"];

pub(super) fn position(rules: Rules, text: &str) -> Position {
    *Record::parse(rules, text).unwrap().position()
}

/// A game that is not over, with up to `stones` played at random.
pub(super) fn random_position(rules: Rules, stones: usize, rng: &mut Pcg64Mcg) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..stones {
        let next = position.moves().map(|cell| position.after(cell));
        position = next.filter(|next| !next.is_over()).choose(rng).unwrap_or(position);
    }
    position
}

fn player(spec: &str, rules: Rules, seed: u64) -> Player {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20);
    Player::new(&spec.parse().unwrap(), rules, seed, &options).unwrap()
}

fn nodes(nodes: u64) -> Limits {
    Limits::none().with_nodes(nodes)
}

/// The chance that `best` beats random play, over every sequence of the opponent's moves.
fn chance(best: &mut Player, side: Side, at: Position, known: &mut HashMap<Position, f64>) -> f64 {
    if at.is_over() {
        assert_ne!(at.winner(), Some(!side), "lost in {}", at.diagram());
        return f64::from(at.winner().is_some());
    }
    if let Some(&chance) = known.get(&at) {
        return chance;
    }
    let moves: Vec<_> = if at.to_move() == side {
        best.choose(&at, &nodes(1_000_000)).best.into_iter().collect()
    } else {
        at.moves().collect()
    };
    let total: f64 = moves.iter().map(|&cell| chance(best, side, at.after(cell), known)).sum();
    *known.entry(at).or_insert(total / moves.len() as f64)
}

#[test]
fn best_never_loses_tictactoe_and_wins_as_often_as_can_be() {
    let rules = Rules::TICTACTOE;
    for (side, most) in [(Side::X, 191.0 / 192.0), (Side::O, 866.0 / 945.0)] {
        let mut best = player("best", rules, 5);
        let chance = chance(&mut best, side, Position::new(rules), &mut HashMap::new());
        assert!((chance - most).abs() < 1e-9, "{side}: {chance}");
    }
}

#[test]
fn best_takes_the_quickest_win_and_the_slowest_loss() {
    for (rules, text, wanted, verdict) in [
        (Rules::TICTACTOE, ".x./.o./oxx", "c3", Verdict::win_in(1)),
        (Rules::TICTACTOE, "a1 a2 b2", "c3", Verdict::loss_in(4)),
        (Rules::GOMOKU, "h8 g8 i8 a1 j8 a3 l9 a15 l10 o1 l11 o15", "", Verdict::win_in(3)),
        (Rules::GOMOKU, "h8 g8 i8 a1 j8 a3 m9 a15 m10 o1 m11 o15 k8", "l8", Verdict::loss_in(4)),
    ] {
        let choice = player("best", rules, 1).choose(&position(rules, text), &nodes(200_000));
        assert_eq!(choice.verdict, verdict, "{text}");
        assert!(wanted.is_empty() || choice.best.unwrap().to_string() == wanted, "{text}");
        assert_eq!(Some(choice.line.len()), verdict.plies(), "{text}");
    }
}

#[test]
fn every_player_makes_legal_moves_on_every_kind_of_board() {
    let mut rng = Pcg64Mcg::seed_from_u64(4);
    let cancel = Cancel::new();
    cancel.cancel();
    for (width, height, win) in
        [(1, 1, 2), (1, 7, 3), (26, 1, 2), (4, 4, 9), (8, 8, 6), (26, 26, 26)]
    {
        for (gravity, spec) in
            [false, true].into_iter().flat_map(|it| EVERY_KIND.map(|of| (it, of)))
        {
            let rules = Rules::new(width, height, win, gravity).unwrap();
            let mut player = player(spec, rules, 0);
            for (stones, limits) in [(0, nodes(300)), (9, Limits::none().with_cancel(&cancel))] {
                let start = random_position(rules, stones, &mut rng);
                let choice = player.choose(&start, &limits);
                assert_eq!(start.check(choice.best.unwrap()), Ok(()), "{spec} on {rules}");
                let mut game = Record::from(start);
                assert!(
                    choice.line.iter().all(|&cell| game.play(cell).is_ok()),
                    "{spec} on {rules}"
                );
            }
        }
    }
}

#[test]
fn a_finished_game_has_a_verdict_and_no_move() {
    let (end, mut player) =
        (position(Rules::CONNECT4, "1212121"), player("level1", Rules::CONNECT4, 0));
    let choice = player.choose(&end, &Limits::none());
    assert_eq!((choice.best, choice.verdict), (None, Verdict::loss_in(0)));
    assert_eq!(player.estimate(&end, &Limits::none()), []);
}

#[test]
fn an_open_position_gets_an_estimate_within_its_limits() {
    let start = position(Rules::GOMOKU, "h8 h9 j10");
    let choice = player("best", Rules::GOMOKU, 0).choose(&start, &nodes(5_000));
    assert_eq!((choice.verdict.outcome(), choice.nodes), (None, 5_000));
    let choice = player("best:depth=3", Rules::GOMOKU, 0).choose(&start, &Limits::none());
    assert_eq!((choice.depth, choice.stop), (3, Some(crate::Stop::Depth)));
}

#[test]
fn estimates_cover_every_move_and_prove_which_ones_lose() {
    let start = position(Rules::GOMOKU, "h8 h9 i8 i9 j8");
    let estimates = player("random", Rules::GOMOKU, 0).estimate(&start, &nodes(20_000));
    assert!(estimates.iter().map(|estimate| estimate.cell).eq(start.moves()));
    let holding = estimates.iter().filter(|estimate| estimate.verdict.at_most() > Outcome::Loss);
    assert_eq!(holding.map(|estimate| estimate.cell.to_string()).collect::<Vec<_>>(), ["g8", "k8"]);
}

#[test]
fn equal_moves_vary_with_the_seed_and_repeat_with_it() {
    for (rules, text) in [(Rules::TICTACTOE, "b2"), (Rules::GOMOKU, "h8")] {
        for spec in ["level1", "level4", "level5"] {
            let start = position(rules, text);
            let answer = |seed| player(spec, rules, seed).choose(&start, &nodes(4_000)).best;
            assert!((0..8).map(answer).collect::<HashSet<_>>().len() > 1, "{spec} on {rules}");
            assert_eq!(answer(3), answer(3));
        }
    }
}

#[test]
fn descriptions_are_read_back_as_they_are_written() {
    let with_options = ["best:time=1s500ms,nodes=9", "alphabeta:depth=6,eval=lines,scoring=simple"];
    for text in EVERY_KIND.into_iter().chain(with_options) {
        assert_eq!(text.parse::<PlayerSpec>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_description_is_refused_with_its_cause() {
    for (text, cause) in [
        ("level6", "unknown player \"level6\""),
        ("level1:depth=2", "level1 has no option \"depth\""),
        ("table:width=2", "it takes time, depth, nodes, eval, scoring"),
        ("best:time=100", "a time with its unit"),
        ("beam:width=0", "a whole number from 1"),
        ("beam:depth", "a whole number from 1"),
        ("minimax:eval=best", "none, lines or checkpoints"),
        ("best:depth=1,depth=2", "given twice"),
    ] {
        let message = text.parse::<PlayerSpec>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn one_seed_gives_other_moves_in_other_positions() {
    let (rules, mut rng) = (Rules::CONNECT4, Pcg64Mcg::seed_from_u64(1));
    let mut columns = [0; 7];
    for _ in 0..280 {
        let at = random_position(rules, 6, &mut rng);
        let choose = || player("random", rules, 3).choose(&at, &Limits::none()).best.unwrap();
        assert_eq!(choose(), choose());
        columns[choose().column()] += 1;
    }
    assert!(columns.iter().all(|count| (20..60).contains(count)), "{columns:?}");
}

#[test]
fn a_player_between_two_levels_mixes_their_moves() {
    let at = position(Rules::CONNECT4, "121212");
    let wins = |spec| {
        let mut player = player(spec, Rules::CONNECT4, 1);
        (0..700).filter(|_| player.choose(&at, &Limits::none()).best.unwrap().column() == 0).count()
    };
    // Level 1 always wins here, and random play one time in seven.
    assert!((200..300).contains(&wins("level0.25")) && (500..600).contains(&wins("level0.75")));
    let names = ["Level2.50", "level0.07", "level3.0", "level0"];
    let names = names.map(|name| name.parse::<PlayerSpec>().unwrap().to_string());
    assert_eq!(names, ["level2.5", "level0.07", "level3", "random"]);
    assert!(["level5.1", "level-1", "levelnan"].iter().all(|it| it.parse::<PlayerSpec>().is_err()));
}

#[test]
fn every_player_keeps_off_forbidden_cells_and_overlines_win_nothing() {
    let [standard, renju] =
        [Rule::Standard, Rule::Renju].map(|rule| Rules::GOMOKU.with_rule(rule).unwrap());
    let double_three = position(renju, "f9a1g9a3h10a5h11a7");
    let gap_of_six = position(standard, "c8c2d8e2e8g2g8i2h8k2");
    for spec in EVERY_KIND {
        let choice = player(spec, renju, 1).choose(&double_three, &nodes(3_000));
        assert_eq!(double_three.check(choice.best.unwrap()), Ok(()), "{spec}");
        let choice = player(spec, standard, 1).choose(&gap_of_six, &nodes(3_000));
        assert_ne!(choice.verdict.plies(), Some(1), "{spec}");
    }
}

#[test]
fn what_best_calls_proven_is_true_of_the_position_and_of_its_move() {
    let (mut rng, mut proofs) = (Pcg64Mcg::seed_from_u64(3), 0);
    let allows = |claim: Verdict, truth: Verdict| {
        truth.guarantees_as_much_as(claim)
            && truth.for_previous_move().guarantees_as_much_as(claim.for_previous_move())
    };
    for (width, height, win, gravity) in [(5, 4, 4, false), (13, 1, 3, false), (6, 5, 4, true)] {
        let rules = Rules::new(width, height, win, gravity).unwrap();
        let solver = Solver::new(rules, &SolverOptions::default().with_threads(1)).unwrap();
        let truth = |position: &Position| solver.solve(position, &Query::exact()).verdict;
        for _ in 0..60 {
            let position =
                random_position(rules, rules.cells() - rng.random_range(6..13), &mut rng);
            let (mut best, limits) = (player("best", rules, 0), nodes(rng.random_range(1..500)));
            let choice = best.choose(&position, &limits);
            assert!(allows(choice.verdict, truth(&position)), "{choice:?} in {position:?}");
            let of_move = |cell| truth(&position.after(cell)).for_previous_move();
            assert!(of_move(choice.best.unwrap()).guarantees_as_much_as(choice.verdict));
            for estimate in best.estimate(&position, &limits) {
                assert!(allows(estimate.verdict, of_move(estimate.cell)), "{position:?}");
            }
            proofs += usize::from(choice.verdict.outcome().is_some());
        }
    }
    assert!(proofs > 50, "{proofs}");
}

#[test]
fn swap2_offers_even_stones_and_takes_the_better_side() {
    let rules = Rules::GOMOKU.with_rule(Rule::Standard).unwrap();
    let step = |text| {
        player("best", rules, 1)
            .swap2(&position(rules, text), &nodes(if text.is_empty() { 100_000 } else { 10_000 }))
    };
    let offer = step("").unwrap();
    assert_eq!((offer.moves.len(), offer.side()), (3, None));
    let offered = offer.moves.iter().fold(Position::new(rules), |at, &cell| at.after(cell));
    assert!(player("best", rules, 2).choose(&offered, &nodes(50_000)).score.abs() < 200);
    for (text, side, stones) in
        [("h8 a1 h9", Side::X, 0), ("a1 h8 o15", Side::O, 1), ("a1 h8 o15 h9 a15", Side::O, 1)]
    {
        assert_eq!(
            step(text).map(|step| (step.side(), step.moves.len())),
            Ok((Some(side), stones))
        );
    }
    assert_eq!(step("h8 h9"), Err(Swap2Error::Stones));
    let dropped =
        player("best", Rules::CONNECT4, 1).swap2(&Position::new(Rules::CONNECT4), &nodes(9));
    assert_eq!(dropped, Err(Swap2Error::Game));
}

#[test]
fn a_weight_needs_a_game_in_which_its_term_can_occur() {
    let games = [Rules::TICTACTOE, Rules::CONNECT4, Rules::GOMOKU];
    for (weight, fits) in [
        ("windows2", [true, true, true]),
        ("windows3", [false, true, true]),
        ("windows4", [false, false, true]),
        ("threats", [true, true, true]),
        ("timely_threats", [false, true, false]),
        ("stacked_threats", [false, true, false]),
    ] {
        let spec: PlayerSpec = format!("minimax:{weight}=7").parse().unwrap();
        assert_eq!(games.map(|rules| spec.check(rules).is_ok()), fits, "{weight}");
    }
}
