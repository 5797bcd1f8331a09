//! Every kind of reason is checked against plain minimax, and its strategy is played out.

mod claims;
mod known;
mod plans;

use std::collections::BTreeMap;

use inarow_search::{Game, Limits};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::plain::{LONGEST_RUN, Plain};
use super::threats::wins;
use super::{Explainer, Kind, Reason, immediate_reasons};
use crate::{Cell, Position, Rule, Rules, Side, Solver, SolverOptions, Verdict};
use inarow_solver::internal::testing::{Minimax, random_position, seeded};

fn solver(rules: Rules) -> Solver {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book();
    Solver::new(rules, &options).unwrap()
}

fn rules(width: usize, height: usize, win: usize, gravity: bool, rule: Rule) -> Rules {
    Rules::new(width, height, win, gravity).unwrap().with_rule(rule).unwrap()
}

/// Small games, each with the most empty cells that minimax can afford.
fn small_games() -> [(Rules, usize); 10] {
    use Rule::{Freestyle, Renju, Standard};
    [
        (rules(7, 6, 4, true, Freestyle), 14),
        (rules(5, 4, 4, true, Freestyle), 13),
        (rules(5, 5, 4, true, Freestyle), 13),
        (rules(4, 5, 3, true, Freestyle), 13),
        (rules(3, 3, 3, false, Freestyle), 8),
        (rules(5, 4, 4, false, Freestyle), 9),
        (rules(6, 3, 3, false, Standard), 9),
        (rules(6, 4, 4, false, Standard), 9),
        (rules(7, 7, 5, false, Renju), 9),
        (rules(4, 3, 3, false, Freestyle), 11),
    ]
}

/// All that is said about `position` without the solver.
fn plain_reasons(plain: &mut Plain, position: &Position, last: Option<Cell>) -> Vec<Reason> {
    let mut reasons = immediate_reasons(position, last);
    for side in [Side::X, Side::O] {
        reasons.extend(plain.win(position, last, side, LONGEST_RUN).unwrap_or_default());
        reasons.extend(plain.hold(position, side));
    }
    reasons
}

#[test]
fn plain_reasons_are_true() {
    let mut met = BTreeMap::<String, usize>::new();
    for (seed, (rules, empty)) in small_games().into_iter().enumerate() {
        let (mut rng, mut minimax) = (seeded(seed as u64), Minimax::default());
        for _ in 0..40 {
            let mut position =
                random_position(rules, rng.random_range(empty - 3..=empty), &mut rng);
            let (mut plain, mut last) = (Plain::new(rules), None);
            while !position.is_over() && position.empty_cells() <= empty {
                for reason in plain_reasons(&mut plain, &position, last) {
                    claims::check(&reason, last, &mut minimax);
                    *met.entry(format!("{:?}", reason.fact)).or_default() += 1;
                }
                last = position.moves().choose(&mut rng);
                position.play(last.unwrap());
            }
        }
    }
    for fact in
        ["Under", "Fork", "Stack", "Fours", "Threes", "Zugzwang", "NoRoom", "Pairing", "FollowUp"]
    {
        assert!(met.get(fact).is_some_and(|&count| count >= 2), "{fact} is rare: {met:?}");
    }
}

#[test]
fn a_proven_outcome_has_a_reason_after_best_play() {
    let mut furthest = 0;
    for (seed, (rules, empty)) in small_games().into_iter().enumerate() {
        let (solver, mut rng, mut minimax) =
            (solver(rules), seeded(seed as u64), Minimax::default());
        for _ in 0..15 {
            let position = random_position(rules, empty, &mut rng);
            if position.is_over() || position.empty_cells() > empty {
                continue;
            }
            let (verdict, limits) =
                (minimax.verdict(&position), Limits::none().with_nodes(1 << 30));
            let reasons = Explainer::new(&solver, &position, None, verdict, &limits).of_position();
            assert!(!reasons.is_empty(), "{position}");
            for reason in &reasons {
                claims::check(reason, None, &mut minimax);
                assert_eq!(
                    reason.fact.is_win(),
                    verdict != Verdict::DRAW && reason.fact != super::reason::Fact::MustBlock
                );
                furthest = furthest.max(reason.after.len());
            }
        }
    }
    assert!(furthest >= 3);
}

#[test]
fn the_quick_scan_finds_the_wins_that_the_position_knows() {
    let mut found = 0;
    for seed in 0..300 {
        let mut rng = seeded(seed);
        let [width, height] = [0; 2].map(|_| rng.random_range(1..=Rules::MAX_SIDE));
        let (gravity, rule) =
            [(true, Rule::Freestyle), (false, Rule::Freestyle), (false, Rule::Standard)]
                [seed as usize % 3];
        let rules = rules(width, height, rng.random_range(2..=6), gravity, rule);
        let mut position = Position::new(rules);
        while !position.is_over() {
            for side in [Side::X, Side::O] {
                let mut known: Vec<Cell> = position.winning_moves(side).collect();
                known.sort_unstable();
                found += known.len();
                assert_eq!(wins(&position, side), known, "{position}");
            }
            position.play(position.moves().choose(&mut rng).unwrap());
        }
    }
    assert!(found > 1000);
}

/// On boards too large for minimax, the strategy itself is the check.
#[test]
fn answering_in_the_column_works_on_the_usual_board() {
    let (rules, mut rng) = (Rules::CONNECT4, seeded(1));
    let mut kinds = BTreeMap::<Kind, usize>::new();
    let windows: Vec<_> = rules.windows().collect();
    for _ in 0..1500 {
        let position = random_position(rules, rng.random_range(14..=30), &mut rng);
        if let Some(reason) = super::follow_up::follow_up(&position, &windows) {
            claims::play_out(&position, &reason);
            *kinds.entry(reason.kind()).or_default() += 1;
        }
    }
    assert!(kinds[&Kind::Zugzwang] >= 20 && kinds[&Kind::Blocked] >= 3, "{kinds:?}");
}
