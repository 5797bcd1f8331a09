//! Puzzles and their judging are checked against plain minimax.

use inarow_search::{Game, Limits};

use super::{Ladder, Puzzle, PuzzleError, Puzzles, Ruling, Wish, attempt, themes};
use crate::explain::Kind;
use crate::{Cell, Position, Rule, Rules, Solver, SolverOptions};

/// Whether the move to `cell` wins within `plies`, by trying every line.
fn wins(position: &Position, cell: Cell, plies: usize) -> bool {
    let (mover, next) = (position.to_move(), position.after(cell));
    let loses = |reply: Cell| {
        let now = next.after(reply);
        now.winner() == Some(mover) || now.moves().any(|cell| wins(&now, cell, plies - 2))
    };
    next.winner() == Some(mover) || (plies >= 3 && !next.is_over() && next.moves().all(loses))
}

fn find(rules: Rules, wish: Wish, seed: u64) -> Puzzle {
    Puzzles::new(rules, wish, seed).unwrap().find(&Limits::none()).unwrap()
}

/// Games, each with a length that trying every line can afford.
fn games() -> [(Rules, usize); 6] {
    let placed =
        |size, win, rule| Rules::new(size, size, win, false).unwrap().with_rule(rule).unwrap();
    [
        (Rules::CONNECT4, 1),
        (Rules::CONNECT4, 7),
        (Rules::TICTACTOE, 3),
        (placed(5, 4, Rule::Freestyle), 5),
        (placed(6, 4, Rule::Standard), 3),
        (placed(8, 5, Rule::Renju), 3),
    ]
}

#[test]
fn exactly_one_move_wins_in_time_and_it_needs_that_long() {
    for (rules, plies) in games() {
        let mut puzzles = Puzzles::new(rules, Wish::plies(plies), 3).unwrap();
        let found = [0; 3].map(|_| puzzles.find(&Limits::none()).unwrap());
        for puzzle in &found {
            let position = puzzle.game.position();
            let winning: Vec<_> =
                position.moves().filter(|&cell| wins(position, cell, plies)).collect();
            assert_eq!((winning, puzzle.plies), (vec![puzzle.best], plies), "{position}");
            assert!(plies == 1 || !wins(position, puzzle.best, plies - 2), "{position}");
            assert!(!puzzle.themes.is_empty(), "{position}");
            assert!(puzzle.themes.iter().all(|theme| themes(rules).contains(theme)), "{puzzle:?}");
        }
        assert!(found[0].game != found[1].game && found[1].game != found[2].game);
        assert_eq!(find(rules, Wish::plies(plies), 3).game, found[0].game);
    }
}

#[test]
fn a_wrong_try_is_refuted_and_the_right_ones_lead_to_the_win() {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20);
    for (rules, mut plies) in games() {
        let solver = Solver::new(rules, &options).unwrap();
        let limits = Limits::none().with_nodes(400_000);
        let judge = |position: &Position, plies, tried| {
            attempt(&solver, position, plies, tried, &limits).unwrap()
        };
        let Puzzle { game, best, .. } = find(rules, Wish::plies(plies), 4);
        let mut position = *game.position();
        for cell in position.moves().filter(|&cell| cell != best).take(4) {
            let wrong = judge(&position, plies, Some(cell));
            assert_eq!(wrong.progress, Ruling::Wrong);
            let refuted =
                wrong.reply.iter().fold(position.after(cell), |it, &reply| it.after(reply));
            assert!(plies == 1 || !refuted.moves().any(|cell| wins(&refuted, cell, plies - 2)));
        }
        loop {
            let shown = judge(&position, plies, None);
            assert!(!shown.reasons.is_empty(), "{position}");
            let right = judge(&position, plies, shown.reply);
            shown
                .reply
                .iter()
                .chain(&right.reply)
                .for_each(|&cell| position.try_play(cell).unwrap());
            if right.progress == Ruling::Solved {
                break;
            }
            assert_eq!((right.progress, right.plies), (Ruling::Right, plies - 2));
            plies = right.plies;
        }
        assert_eq!((position.winner(), plies), (Some(game.position().to_move()), 1));
    }
}

#[test]
fn a_puzzle_offers_a_choice() {
    let mut puzzles = Puzzles::new(Rules::CONNECT4, Wish::plies(3), 0).unwrap();
    for _ in 0..100 {
        let game = puzzles.find(&Limits::none()).unwrap().game;
        assert!(game.position().moves().count() > 2, "{}", game.position());
    }
}

#[test]
fn every_theme_can_be_asked_for() {
    for &theme in themes(Rules::CONNECT4) {
        let plies = match theme {
            Kind::Threat => 1,
            Kind::Zugzwang => 9,
            _ => 5,
        };
        let puzzle = find(Rules::CONNECT4, Wish { theme: Some(theme), ..Wish::plies(plies) }, 5);
        assert!(puzzle.themes.contains(&theme));
    }
}

#[test]
fn an_impossible_wish_is_refused_or_met_as_nearly_as_can_be() {
    let refusal = |rules, wish| {
        Puzzles::new(rules, wish, 0).and_then(|mut it| it.find(&Limits::none())).unwrap_err()
    };
    assert!(matches!(refusal(Rules::CONNECT4, Wish::plies(4)), PuzzleError::Plies { .. }));
    let under = Wish { theme: Some(Kind::Under), ..Wish::default() };
    assert!(matches!(refusal(Rules::GOMOKU, under), PuzzleError::Theme { .. }));
    assert!(matches!(refusal(Rules::TICTACTOE, Wish::plies(9)), PuzzleError::NoPuzzle { .. }));
    assert!(find(Rules::TICTACTOE, Wish { nearest: true, ..Wish::plies(9) }, 0).plies <= 3);
}

#[test]
fn the_ladder_follows_only_puzzles_of_its_length() {
    let after = |plies, run, posed, is_solved| {
        let Ladder { plies, run } = Ladder { plies, run }.after(Rules::GOMOKU, posed, is_solved);
        (plies, run)
    };
    assert_eq!([after(5, 0, 5, true), after(5, 1, 5, true)], [(5, 1), (7, 0)]);
    assert_eq!([after(5, 1, 5, false), after(1, 0, 1, false)], [(3, 0), (1, 0)]);
    assert_eq!([after(5, 1, 3, true), after(5, 1, 7, false)], [(5, 1); 2]);
    assert_eq!(after(9, 1, 9, true), (9, 0));
}

#[test]
fn every_error_has_its_sentence() {
    let errors = [
        PuzzleError::Plies { plies: 4, most: 9 },
        PuzzleError::Theme { theme: Kind::Under, themes: themes(Rules::GOMOKU) },
        PuzzleError::NoPuzzle { games: 7 },
        PuzzleError::NoWin { plies: 3 },
        PuzzleError::Unproven,
    ];
    for language in crate::words::Language::all() {
        assert!(errors.iter().all(|it| crate::words::Say::say(it, language.into()).contains(' ')));
    }
}
