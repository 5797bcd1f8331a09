//! The judges change the nodes of a search, for the better, and never its answer.

use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};
use rand::RngExt;

use super::super::bits::Bits;
use super::super::question::Question;
use super::super::search::Search;
use super::super::shape::{Boards, Shape};
use super::super::table::Table;
use super::*;
use crate::Rules;
use crate::runtime::job::{Cores, Job};
use crate::testing::{dropped, open_position, seeded};

/// The answer for `node`, and its nodes.
fn search(shape: &impl Shape<1>, node: &Node<u64, 1>, judges: Judges<1>) -> (bool, u64) {
    let (budget, cores, total) = (Budget::start(&Limits::none()), Cores::new(1), AtomicU64::new(0));
    let (table, meter) =
        (Table::new(1 << 20).unwrap(), Job::new(&budget, &cores, &total).meter(1024));
    let mut search = Search::<_, 1, 8>::new(shape, [&table; 2], judges, meter, None);
    (search.search(node, 1, Expected::Success).ok().unwrap() >= 1, search.nodes)
}

#[test]
fn the_advisor_and_the_habits_each_save_nodes() {
    let shape = Boards::<u64, 1, 0, 0>::new(0, Rules::CONNECT4).unwrap();
    let (mut random, mut totals) = (seeded(8), [0; 3]);
    let (usual, other) = (Order::new(0), Order::new(7));
    for position in (0..12).filter_map(|_| open_position(Rules::CONNECT4, 34, &mut random)) {
        let node = Node::new(shape.single(), &position);
        if !node.safe_moves(shape.single()).any() {
            continue;
        }
        let mut habits = Habits::new(shape.single(), 1 << 18);
        let judges = [
            usual.judges(),
            usual.judges().in_full(None),
            usual.judges().in_full(Some(&mut habits)),
        ];
        let answers = judges.map(|judges| search(&shape, &node, judges));
        let varied = search(&shape, &node, other.judges().in_full(None));
        assert!(answers.iter().all(|it| it.0 == varied.0), "{position:?}");
        totals.iter_mut().zip(answers).for_each(|(total, answer)| *total += answer.1);
    }
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn a_move_gains_if_it_leads_back_into_a_proof() {
    let shape = Boards::<u64, 1, 0, 0>::new(0, Rules::CONNECT4).unwrap();
    let node = |columns| Node::new(shape.single(), &dropped(Rules::CONNECT4, columns));
    let mut habits = Habits::new(shape.single(), 1 << 16);
    // After 4 2, x has won with 1, and after o's 6 with 7. Had o begun with 6, then 7 2 1 is the same.
    habits.link_to(shape.single(), &node("42167"), 0);
    let gains =
        |column: usize, target| habits.bonus(&node("46"), Bits::bit(6 * (column - 1)), target) > 0;
    assert_eq!([1, 3, 5, 7].map(|column| gains(column, 1)), [true, false, false, true]);
    assert!(!gains(7, 2));
}

#[test]
fn a_move_that_has_worked_gains_and_one_that_has_failed_loses() {
    let shape = Boards::<u64, 1, 0, 0>::new(0, Rules::CONNECT4).unwrap();
    let node = |columns| Node::new(shape.single(), &dropped(Rules::CONNECT4, columns));
    let (mut habits, mut cells) = (Habits::new(shape.single(), 1 << 16), Row::<1, 8>::EMPTY);
    (0..3).for_each(|lane| cells.store(lane, Bits::bit(6 * lane)));
    habits.learn(Question { node: node("44"), target: 1 }, &cells, [0b111, 0b011], 1);
    let bonus = |lane| habits.bonus(&node("47"), cells.get(lane), 1).signum();
    assert_eq!([0, 1, 2].map(bonus), [-1, 1, 0]);
}

#[test]
fn what_a_pattern_has_learnt_holds_wherever_it_shows() {
    let shape = Boards::<u64, 1, 0, 0>::new(0, Rules::CONNECT4).unwrap();
    let decision = |columns, cedes| {
        let node = Node::new(shape.single(), &dropped(Rules::CONNECT4, columns));
        Decision { question: Question { node, target: 1 }, cedes }
    };
    let mut patterns = Habits::new(shape.single(), 1 << 20).patterns;
    let cell = |column: usize| Bits::bit(6 * column + 5);
    patterns.learn(&decision("1277", false), [(cell(0), false), (cell(1), true)]);
    let bonuses = |columns, cedes| {
        [0, 1, 2].map(cell).map(patterns.bonuses(&decision(columns, cedes)).unwrap())
    };
    let [same, like] = ["1277", "1266"].map(|columns| bonuses(columns, false));
    assert_eq!([same, like].map(|it| it.map(i32::signum)), [[-1, 1, 0]; 2]);
    assert!(same[1] > like[1]);
    assert_eq!(bonuses("1277", true), [0; 3]);
}

#[test]
fn patterns_do_not_run_wild_in_a_long_proof() {
    let (rules, mut random) = (Rules::CONNECT4.with_size(13, 4).unwrap(), seeded(9));
    let shape = Boards::<u64, 1, 0, 0>::new(0, rules).unwrap();
    let decision = |position| {
        let node = Node::new(shape.single(), &position);
        Decision { question: Question { node, target: 1 }, cedes: false }
    };
    let positions = (0..500).filter_map(|_| open_position(rules, 36, &mut random));
    let decisions: Vec<_> = positions.map(decision).collect();
    // So few rows are as worn after these lessons as the usual ones after billions of nodes.
    let mut patterns = Habits::new(shape.single(), 3 << 10).patterns;
    for decision in decisions.iter().cycle().take(50_000) {
        let cells = (0..13).map(|column| Bits::bit(4 * column));
        let first = {
            let bonus = patterns.bonuses(decision).unwrap();
            let first = cells.max_by_key(|&cell| bonus(cell)).unwrap();
            assert!(bonus(first) < 24 * model::UNIT, "no outcome leads to so high a merit");
            first
        };
        patterns.learn(decision, [(first, random.random_bool(0.5))]);
    }
}
