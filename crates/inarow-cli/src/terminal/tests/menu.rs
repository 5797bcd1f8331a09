use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, Left, Right, Up};

use super::*;
use crate::terminal::Seat;
use crate::terminal::menu::PLAYERS;

#[test]
fn the_menu_at_first_sight() {
    insta::assert_snapshot!(User::at_menu().screen());
}

#[test]
fn the_menu_sets_the_game_and_who_begins() {
    let mut user = User::at_menu();
    user.presses(&[Right, Down]).types("12").presses(&[Down, Left, Down]).types("6");
    user.presses(&[Down, Down, Down]).types("random").presses(&[Down, Right]).clicks("[ start ]");
    user.sees("12x14, 6 in a row").sees("x  random").sees("▸  o  person").sees("(x)");
}

#[test]
fn the_mouse_changes_a_value() {
    User::at_menu().clicks("‹").sees("tictactoe").clicks("start").sees("3x3, 3 in a row");
}

#[test]
fn a_bad_position_or_player_is_refused_with_its_cause() {
    let mut user = User::at_menu();
    user.presses(&[Up]).types("4444444\n").sees("move 7: column 4 is full");
    user.presses(&[Backspace, Up, Up]).types("beam:wide=1\n").sees("beam has no option");
    user.presses(&[Right, Enter]).sees("x to move");
    assert_eq!(user.moves(), "444444");
}

#[test]
fn escape_returns_to_the_game_or_else_quits() {
    let mut user = User::playing(Rules::TICTACTOE, "b2", PEOPLE);
    user.types("m").sees("new game").presses(&[Esc]).sees("o to move");
    assert!(User::at_menu().presses(&[Esc]).app.is_done);
}

#[test]
fn every_offered_player_exists() {
    for name in PLAYERS {
        assert_eq!(name.parse::<Seat>().unwrap().to_string(), name);
    }
}
