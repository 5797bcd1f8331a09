//! Plans as reasons, and what is said where there is none.

use inarow_search::Limits;
use inarow_solver::internal::testing::{open_position, seeded};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::{claims, solver};
use crate::explain::{Kind, Plan, Reason, explain};
use crate::strategy::Step;
use crate::words::{Language, Say};
use crate::{Game, Outcome, Position, Query, Record, Rules};

fn reasons(position: &Position, nodes: u64) -> Vec<Reason> {
    let query = Query::exact().with_limits(Limits::none().with_nodes(nodes));
    explain(&solver(position.rules()), &Record::from(*position), &query).1
}

/// Plays the plan, as it is read back from its code, against random defences.
fn replies_as_its_steps_say(start: &Position, reason: &Reason, random: &mut impl Rng) {
    let (plan, side) = (reason.plan.as_ref().unwrap(), reason.side);
    let read = Plan::read(&plan.code(), start, &Limits::none()).unwrap();
    let rules = read.say_rules(Default::default());
    for _ in 0..5 {
        let mut game = Record::from(*start);
        while let (now, false) = (*game.position(), game.position().is_over()) {
            let Some(reply) = read.reply(&game) else {
                assert_ne!(now.to_move(), side);
                game.play(now.moves().choose(random).unwrap()).unwrap();
                continue;
            };
            let applies = |step: &&Step| {
                now.check(step.cell).is_ok()
                    && now.after(step.cell).winning_moves(!side).next().is_none()
                    && step.theirs.iter().all(|&cell| now.at(cell) == Some(!side))
                    && step.empty.iter().all(|&cell| now.at(cell).is_none())
            };
            match [side, !side].iter().position(|&it| now.winning_moves(it).next().is_some()) {
                Some(rule) => assert_eq!(reply.rule, rule),
                None => assert_eq!(reply.cell, reason.steps.iter().find(applies).unwrap().cell),
            }
            let is_shared = |rule: &str| !rule.contains(" if ") && !rule.contains("as soon as");
            let rule = &rules[reply.rule];
            assert!(reply.rule < 2 || is_shared(rule) || rule.contains(&reply.cell.to_string()));
            game.play(reply.cell).unwrap();
        }
        let winner = game.position().winner();
        assert!(winner == Some(side) || (winner.is_none() && !read.wins()));
    }
}

#[test]
fn plans_hold_on_any_board_and_are_told_in_short_sentences() {
    let boards = [(7, 6, 4, 20), (6, 5, 4, 18), (5, 5, 4, 17), (9, 9, 5, 14), (26, 2, 4, 10)];
    let mut defences = seeded(4);
    let (mut random, mut kinds) = (seeded(3), std::collections::BTreeSet::new());
    for (width, height, win, empty) in boards {
        let rules = Rules::new(width, height, win, true).unwrap();
        for position in (0..12).filter_map(|_| open_position(rules, empty, &mut random)) {
            for reason in reasons(&position, 2_000_000).iter().filter(|it| it.kind() == Kind::Plan)
            {
                let start = reason.after.iter().fold(position, |now, &cell| now.after(cell));
                claims::check_board(&start, reason, None);
                replies_as_its_steps_say(&start, reason, &mut defences);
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
