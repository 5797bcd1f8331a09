//! Proofs in parts against plain minimax, and their journals.

use std::fs;

use inarow_search::Game;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::finding::{Found, move_named};
use super::*;
use crate::engine::Witness;
use crate::testing::{Minimax, open_position, random_position, seeded};
use crate::{Cell, Rule, Rules, Verdict};

const PLAIN: super::Method = super::Method { order: 0, book: false };

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, &SolverOptions::default().with_threads(1).with_memory(1 << 20)).unwrap()
}

/// Splits each part that is fewer than `plies` from the root, and solves the others.
fn work(solver: &Solver, root: &Position, part: &Part, plies: usize) -> Finding {
    let finding = solver.solve_part(root, part, Duration::MAX, &Limits::none()).unwrap();
    let is_near = part.moves.split_whitespace().count() < plies;
    Finding { found: if is_near { Found::Split(String::new()) } else { finding.found }, ..finding }
}

#[test]
fn parts_in_any_order_prove_what_minimax_does() {
    let mut random = seeded(1);
    let standard = Rules::new(6, 2, 3, false).unwrap().with_rule(Rule::Standard).unwrap();
    for rules in [Rules::TICTACTOE, standard, Rules::new(4, 4, 3, true).unwrap()] {
        let (solver, mut minimax) = (solver(rules), Minimax::default());
        for round in 0..40 {
            let position = random_position(rules, random.random_range(0..=10), &mut random);
            let weak = round % 2 == 0;
            let blur = |verdict: Verdict| if weak { verdict.weak() } else { verdict };
            let mut parts = Parts::new(&position, weak).unwrap();
            while let Some(part) = parts.wanted(5).choose(&mut random) {
                assert!((0.0..1.0).contains(&parts.progress().share));
                let finding = work(&solver, &position, part, random.random_range(0..5));
                (0..2).for_each(|_| parts.record(&finding).unwrap());
            }
            let Solution { verdict, best, .. } = parts.solution();
            assert_eq!(verdict, blur(minimax.verdict(&position)), "{position:?}");
            let of_best = best.map(|cell| minimax.verdict(&position.after(cell)));
            let expected = (!position.is_over()).then_some(verdict);
            assert_eq!(of_best.map(|it| blur(it.for_previous_move())), expected, "{position:?}");
        }
    }
}

#[test]
fn a_part_below_the_root_names_a_move_that_reaches_its_score() {
    let (mut random, mut named) = (seeded(2), 0);
    let rules = Rules::CONNECT4.with_size(6, 5).unwrap();
    let (solver, mut minimax) = (solver(rules), Minimax::default());
    for root in (0..30).filter_map(|_| open_position(rules, 14, &mut random)) {
        for (cell, target) in root.moves().zip([1, 0, 2, -1, 1, 0]) {
            let part = Part { moves: cell.to_string(), target };
            let Some(position) = part.position(&root) else { continue };
            match work(&solver, &root, &part, 0).found {
                Found::AtLeast(score, best) => {
                    let after = position.after(move_named(&position, &best).unwrap());
                    assert!((target..=-minimax.score(&after)).contains(&score), "{position:?}");
                    named += 1;
                }
                Found::AtMost(score) => {
                    assert!((minimax.score(&position)..target).contains(&score))
                }
                Found::Split(_) => panic!("it had all the time"),
            }
        }
    }
    assert!(named >= 20, "only {named} parts reached their target");
}

#[test]
fn a_split_puts_a_proven_move_first() {
    let root = Position::new(Rules::CONNECT4.with_size(6, 5).unwrap());
    let solver = solver(root.rules());
    let position = Part { moves: "a1".into(), target: 0 }.position(&root).unwrap();
    let order = |witness| solver.engine.order(&position, 0, witness);
    let fixed = order(Witness::Fixed);
    let holds = |cell: &&Cell| {
        let part = Part { moves: format!("a1 {cell}"), target: 1 };
        matches!(work(&solver, &root, &part, 0).found, Found::AtMost(_))
    };
    let last = *fixed.iter().rfind(holds).unwrap();
    assert_ne!(fixed[0], last);
    assert_eq!(order(Witness::Any)[0], last);
    assert_eq!(order(Witness::Fixed), fixed);
}

#[test]
fn a_test_of_the_root_that_is_begun_goes_on() {
    let position = Position::new(Rules::CONNECT4.with_size(6, 5).unwrap());
    for target in [0, 1] {
        let (mut parts, part) =
            (Parts::new(&position, true).unwrap(), Part { moves: String::new(), target });
        let found = Found::Split("b1".into());
        parts.record(&Finding { part, found, nodes: 0, milliseconds: 0 }).unwrap();
        assert_eq!(parts.wanted(1), [Part { moves: "b1".into(), target: 1 - target }]);
    }
}

#[test]
fn a_part_is_split_when_its_time_is_up() {
    for rules in [Rules::new(8, 8, 4, true).unwrap(), Rules::new(14, 14, 5, false).unwrap()] {
        let (position, solver) = (Position::new(rules), solver(rules));
        let part = Part { moves: String::new(), target: 1 };
        let finding = solver.solve_part(&position, &part, Duration::ZERO, &Limits::none());
        assert!(!finding.unwrap().is_proof());
        let limits = Limits::none().with_time(Duration::ZERO);
        let stopped = solver.solve_part(&position, &part, PART_TIME, &limits);
        assert_eq!(stopped, Err(inarow_search::Stop::Time));
    }
}

#[test]
fn lemmas_spare_another_solver_its_work_unless_they_are_of_another_game() {
    let work = |(width, height), lemmas: &[Vec<u8>]| {
        let position = Position::new(Rules::CONNECT4.with_size(width, height).unwrap());
        let (solver, part) = (solver(position.rules()), Part { moves: String::new(), target: 1 });
        solver.add_lemmas(lemmas);
        let finding = solver.solve_part(&position, &part, Duration::MAX, &Limits::none()).unwrap();
        (finding.found, finding.nodes, solver.take_lemmas())
    };
    let (found, nodes, lemmas) = work((6, 5), &[]);
    let helped = work((6, 5), std::slice::from_ref(&lemmas));
    assert!(helped.0 == found && helped.1 < nodes / 10, "{} of {nodes} nodes", helped.1);
    let cut = lemmas[..lemmas.len() - 1].to_vec();
    assert_eq!(work((6, 5), &[cut, work((5, 6), &[]).2]).1, nodes);
}

#[test]
fn a_limit_ends_a_proof_in_parts_with_its_name() {
    let position = Position::new(Rules::CONNECT4.with_size(6, 5).unwrap());
    let none = Limits::none;
    for (limits, stop) in [
        (none().with_nodes(100), Some(Stop::Nodes)),
        (none().with_depth(9), Some(Stop::Depth)),
        (none().with_time(Duration::ZERO), Some(Stop::Time)),
        (none().with_depth(30), None),
    ] {
        let mut parts = Parts::new(&position, true).unwrap();
        let solution = parts.finish(&solver(position.rules()), &limits, |_| {}).unwrap();
        assert_eq!((solution.stop, solution.verdict == Verdict::DRAW), (stop, stop.is_none()));
        assert!(solution.nodes <= limits.nodes.unwrap_or(u64::MAX));
    }
}

#[test]
fn the_other_moves_wait_until_the_first_has_failed() {
    let position = Position::new(Rules::CONNECT4.with_size(5, 4).unwrap());
    let (solver, mut tree) = (solver(position.rules()), Tree::default());
    for open in [1, 1, 2] {
        let parts = tree.open(&position, 1, 10);
        assert_eq!(parts.len(), open);
        tree.learn(&position, &work(&solver, &position, &parts[0], 1)).unwrap();
    }
}

/// Finishes the proof of the empty 4x3 board with the journal at `path`, and counts its findings.
fn resume(path: &Path) -> Result<usize, PartsError> {
    let position = Position::new(Rules::new(4, 3, 3, false).unwrap());
    let (solver, mut parts) = (solver(position.rules()), Parts::new(&position, false)?);
    parts.keep_in(path, PLAIN)?;
    let mut findings = 0;
    while let Some(part) = parts.wanted(1).pop() {
        parts.record(&work(&solver, &position, &part, 2))?;
        findings += 1;
    }
    assert_eq!(parts.solution().verdict, Verdict::win_in(7));
    Ok(findings)
}

#[test]
fn a_journal_that_is_cut_or_damaged_anywhere_loses_only_that() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let all = resume(&path).unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    for length in (0..whole.len()).step_by(37) {
        fs::write(&path, &whole[..length]).unwrap();
        let kept = whole[..length].matches('\n').count().saturating_sub(1);
        assert!(resume(&path).unwrap() <= all - kept + 2, "after {length} bytes");
        assert_eq!(resume(&path).unwrap(), 0);
    }
    fs::write(&path, whole.replace("at_most\":", "at_most\":-9")).unwrap();
    assert!(resume(&path).unwrap() > 0);
    fs::write(&path, whole.replace('\n', "\r\n")).unwrap();
    assert_eq!(resume(&path).unwrap(), 0);
}

#[test]
fn another_file_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let mut other = Parts::new(&Position::new(Rules::TICTACTOE), false).unwrap();
    other.keep_in(&path, PLAIN).unwrap();
    assert!(matches!(resume(&path), Err(PartsError::InUse)));
    drop(other);
    assert!(matches!(resume(&path), Err(PartsError::OtherPosition { .. })));
    for (text, complaint) in
        [("notes", "not the journal"), ("{\"inarow_journal\":3}\n", "version 3")]
    {
        fs::write(&path, text).unwrap();
        assert!(resume(&path).unwrap_err().to_string().contains(complaint));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_journal_of_version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    fs::write(&path, include_str!("v1.journal")).unwrap();
    assert_eq!(resume(&path).unwrap(), 0);
}
