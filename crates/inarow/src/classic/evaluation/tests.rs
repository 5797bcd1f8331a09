use inarow_search::Evaluate;
use proptest::prelude::*;

use super::{Feature, Weights};
use crate::classic::Evaluation;
use crate::classic::tests::{at, positions, ruled_positions, seeded};
use crate::{Outcome, Position, Rule, Rules, Side};
use inarow_core::internal::Symmetry;

/// The cells that show `feature` for `side`.
fn cells(position: &Position, feature: Feature, side: Side) -> String {
    let terms = Evaluation::Checkpoints.explain(&Weights::DEFAULT, position).terms.into_iter();
    let findings = terms
        .filter(|term| (term.feature, term.side) == (feature, side))
        .flat_map(|term| term.findings);
    findings
        .filter_map(|finding| finding.cell)
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn row(diagram: &str) -> i32 {
    Evaluation::Lines.evaluate(&at(Rules::new(diagram.len(), 1, 4, false).unwrap(), diagram))
}

#[test]
fn a_blocked_window_counts_nothing() {
    assert_eq!(row("x..."), -1);
    assert_eq!(row("x..o"), 0);
    assert_eq!(
        Evaluation::Checkpoints.evaluate(&at(Rules::new(4, 1, 4, false).unwrap(), "xx.o")),
        0
    );
}

#[test]
fn stones_together_are_worth_more_than_apart() {
    // Each x lies in one open window. The o in the middle, which is to move, has four.
    assert_eq!(row("x...o...x"), 4 - 2);
    assert_eq!(row("xx..o"), -4);
}

#[test]
fn crossings_lead_to_forks_and_forks_to_double_threats() {
    let position = at(Rules::TICTACTOE, "a1b2c3a3");
    assert_eq!(cells(&position, Feature::Crossings, Side::X), "c1");
    assert_eq!(cells(&position, Feature::Forks, Side::X), "c1");
    // o threatens c1 itself, so the fork is not counted as a win.
    assert_eq!(cells(&position, Feature::WinningFork, Side::X), "");
    assert_eq!(cells(&at(Rules::TICTACTOE, "a1b2c3a3c1"), Feature::DoubleThreat, Side::X), "b1 c2");
    assert_eq!(cells(&at(Rules::CONNECT4, "4455"), Feature::WinningFork, Side::X), "c1 f1");
    assert_eq!(cells(&at(Rules::GOMOKU, "h8a1i8a2j8o15"), Feature::WinningFork, Side::X), "g8 k8");
}

#[test]
fn with_gravity_odd_rows_suit_x_and_even_rows_suit_o() {
    let position = at(Rules::CONNECT4, "......./......./......./xxx..../ooo..../xox...o");
    assert_eq!(cells(&position, Feature::TimelyThreats, Side::O), "d2");
    // x's threat at d3 lies above o's, so x cannot reach it.
    assert_eq!(cells(&position, Feature::Threats, Side::X), "");
    let odd = at(Rules::CONNECT4, "......./......./......./xxx..../oox..../xoo...o");
    assert_eq!(cells(&odd, Feature::TimelyThreats, Side::X), "d3");
    let even = at(Rules::CONNECT4, "......./......./......./......./xxx..../oxo..oo");
    assert_eq!(cells(&even, Feature::Threats, Side::X), "d2");
    assert_eq!(cells(&even, Feature::TimelyThreats, Side::X), "");
}

#[test]
fn what_the_rule_rules_out_counts_nothing() {
    let under = |rule, moves| at(Rules::GOMOKU.with_rule(rule).unwrap(), moves);
    let gap_in_six = "c8c2d8e2e8g2g8i2h8k2";
    assert_eq!(cells(&under(Rule::Freestyle, gap_in_six), Feature::WinningMove, Side::X), "f8");
    assert_eq!(cells(&under(Rule::Standard, gap_in_six), Feature::Threats, Side::X), "");
    let double_three = "f9a1g9a3h10a5h11a7";
    let has_h9 =
        |rule| cells(&under(rule, double_three), Feature::Crossings, Side::X).contains("h9");
    assert_eq!([Rule::Standard, Rule::Renju].map(has_h9), [true, false]);
}

#[test]
fn weights_change_their_own_terms() {
    let position = at(Rules::CONNECT4, "445");
    let scores = |text: &str| {
        let terms = Evaluation::Checkpoints.explain(&text.parse().unwrap(), &position).terms;
        terms.iter().map(|term| term.score).collect::<Vec<_>>()
    };
    assert_eq!(scores(""), [8, -16, -40]);
    assert_eq!(scores("windows2=10,forks=-3"), [8, -34, 6]);
    assert_eq!(scores("windows=100000,windows1=100000")[0], 900_000);
    for bad in ["fork=1", "forks", "forks=1.5", "forks=100001", "forks=1,Forks=2"] {
        assert!(bad.parse::<Weights>().is_err(), "{bad}");
    }
    assert!("forks=1".parse::<Weights>().unwrap().check(Evaluation::Lines).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lines_equals_a_count_of_every_window(position in prop_oneof![positions(7, 8), positions(26, 26)]) {
        prop_assume!(position.winner().is_none());
        let worth = |window: Vec<crate::Cell>| {
            let stones = |side| window.iter().filter(|&&cell| position.at(cell) == Some(side)).count() as i32;
            let (own, other) = (stones(position.to_move()), stones(!position.to_move()));
            if own > 0 && other > 0 { 0 } else { own * own - other * other }
        };
        prop_assert_eq!(Evaluation::Lines.evaluate(&position), position.rules().windows().map(worth).sum::<i32>());
    }

    #[test]
    fn symmetries_change_nothing_and_the_terms_add_up(position in positions(9, 6)) {
        let rules = position.rules();
        for evaluation in Evaluation::ALL {
            let explanation = evaluation.explain(&Weights::DEFAULT, &position);
            prop_assert_eq!(explanation.terms.iter().map(|term| term.score).sum::<i32>(), explanation.score);
            prop_assert!(explanation.terms.iter().flat_map(|term| &term.findings).all(|finding| !finding.windows.is_empty()));
            for symmetry in Symmetry::all(rules) {
                let cells = rules.reading_order().map(|cell| position.at(symmetry.cell(rules, cell)));
                let image = Position::from_cells(rules, cells.collect::<Vec<_>>(), None).unwrap();
                prop_assert_eq!(evaluation.evaluate(&image), explanation.score);
            }
        }
    }

    #[test]
    fn what_counts_as_decisive_is(position in prop_oneof![positions(6, 4), ruled_positions()]) {
        let report = inarow_search::Search::new(Evaluation::None).with_limits(crate::Limits::none().with_depth(3)).alphabeta(&position);
        for term in Evaluation::Checkpoints.explain(&Weights::DEFAULT, &position).terms {
            let expected = match term.feature {
                Feature::WinningMove => (Outcome::Win, 1),
                Feature::DoubleThreat => (Outcome::Loss, 2),
                Feature::WinningFork => (Outcome::Win, 3),
                _ => continue,
            };
            prop_assert_eq!(report.outcome.zip(report.plies), Some(expected), "{}", position.diagram());
        }
    }
}
