//! Plans as reasons, and what is said where there is none.

use inarow_search::Limits;
use inarow_solver::internal::testing::{open_position, seeded};

use super::{claims, solver};
use crate::explain::{Kind, Reason, explain};
use crate::words::{Language, Say};
use crate::{Game, Outcome, Position, Query, Record, Rules};

fn reasons(position: &Position, nodes: u64) -> Vec<Reason> {
    let query = Query::exact().with_limits(Limits::none().with_nodes(nodes));
    explain(&solver(position.rules()), &Record::from(*position), &query).1
}

#[test]
fn plans_hold_on_any_board_and_are_told_in_short_sentences() {
    let boards = [(7, 6, 4, 20), (6, 5, 4, 18), (5, 5, 4, 17), (9, 9, 5, 14), (26, 2, 4, 10)];
    let (mut random, mut kinds) = (seeded(3), std::collections::BTreeSet::new());
    for (width, height, win, empty) in boards {
        let rules = Rules::new(width, height, win, true).unwrap();
        for position in (0..12).filter_map(|_| open_position(rules, empty, &mut random)) {
            for reason in reasons(&position, 2_000_000).iter().filter(|it| it.kind() == Kind::Plan)
            {
                let start = reason.after.iter().fold(position, |now, &cell| now.after(cell));
                claims::check_board(&start, reason, None);
                kinds.insert((reason.fact.is_win(), start.to_move() == reason.side));
                for text in Language::all().map(|language| reason.say(language.into())) {
                    let cells = |part: &str| {
                        part.split(' ').filter(|it| it.contains(char::is_numeric)).count()
                    };
                    assert!(text.split(['.', ':']).all(|part| cells(part) <= 6), "{text}");
                }
            }
        }
    }
    assert!(kinds.contains(&(true, false)) && kinds.contains(&(false, false)), "{kinds:?}");
}

#[test]
fn without_a_short_reason_the_moves_that_keep_the_outcome_are_named() {
    let game = Record::new(Rules::CONNECT4);
    let solver = crate::Solver::new(Rules::CONNECT4, &Default::default()).unwrap();
    let limits = Limits::none().with_nodes(50_000);
    let reasons = crate::explain::reasons(&solver, &game, Outcome::Win.into(), &limits);
    assert_eq!(
        reasons[0].to_string(),
        "The search proves that x wins, but found no short reason. x keeps the win with d1."
    );
}
