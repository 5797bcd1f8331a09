use crossterm::event::KeyCode::{Esc, Left};
use inarow::puzzle::{Puzzles, Wish};
use inarow::{Game, Position};

use super::*;
use crate::terminal::Quiz;

#[test]
fn why_names_the_reason_and_draws_it_until_it_is_dismissed() {
    let mut user = User::playing(Rules::CONNECT4, "44553", PEOPLE);
    user.types("w").sees("x wins in 2").sees("x has threats on b1");
    assert_eq!(user.screen().matches("!x!").count(), 2);
    user.types("w").misses("!x!").types("a").sees("!x!").types("2");
    assert_eq!(user.screen().matches("!x!").count(), 1);
}

#[test]
fn a_hint_comes_with_its_reason_in_any_window() {
    let mut user = User::playing(Rules::CONNECT4, "4455", PEOPLE);
    user.types("h").sees("(wins in 3)").sees("threats on b1").size = (44, 24);
    user.sees("x has threats").types("1").misses("x has threats");
}

#[test]
fn a_review_draws_the_reason_for_a_mistake() {
    let mut user = User::playing(Rules::TICTACTOE, "a1b1c1a2b2a3c3", PEOPLE);
    user.types("e").sees("proven win began").misses("!x!").types("w").sees("!x!");
    user.sees("Better is o on b2");
}

/// Someone at the first puzzle of the seed 1, with its position and solution.
fn at_a_puzzle() -> (User, Position, String) {
    let (rules, settings) = (Rules::CONNECT4, settings(1_000_000));
    let puzzle = Puzzles::new(rules, Wish::plies(1), 1).unwrap().find(&Limits::none()).unwrap();
    let quiz =
        Quiz::new(Arc::new(settings.solver.solver(rules).unwrap()), Wish::plies(1), &settings);
    let user = User { app: App::puzzling(quiz), ..User::at_menu() };
    (user, *puzzle.game.position(), puzzle.best.move_name(rules))
}

#[test]
fn solved_puzzles_are_explained_and_followed_by_a_longer_one() {
    let (mut user, _, best) = at_a_puzzle();
    user.sees("wins at once").types(&best).sees("Solved!").sees("completes a line").sees("1 of 1");
    let second = Puzzles::new(Rules::CONNECT4, Wish::plies(1), 2).unwrap().find(&Limits::none());
    user.types("\n").types(&second.unwrap().best.move_name(Rules::CONNECT4)).sees("2 of 2");
    user.types("\n").sees("wins in 3").types("m").presses(&[Esc]).sees("2 of 3");
    user.types("h").sees("*").types("n").sees("wins at once").types("m\n").sees("x to move");
    assert_eq!(user.app.transcript(), ["2 of 4 solved at the first try"]);
}

#[test]
fn a_wrong_try_is_refuted_and_taken_back() {
    let (mut user, position, best) = at_a_puzzle();
    let mut moves = position.moves().map(|cell| cell.move_name(Rules::CONNECT4));
    let wrong = moves.find(|name| *name != best).unwrap();
    user.types(&wrong).sees("try again").types("\n").sees("wins at once");
    user.types(&wrong).types(&best).sees("Solved!").sees("0 of 1");
}

#[test]
fn the_menu_leads_to_the_puzzles_of_its_game() {
    let mut user = User::at_menu();
    user.presses(&[Left]).clicks("[ puzzles ]").sees("puzzles of tic-tac-toe").sees("move wins");
    for size in [(24, 10), (53, 10), (200, 70)] {
        user.size = size;
        user.sees("wins");
    }
}
