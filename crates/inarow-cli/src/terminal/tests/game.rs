use crossterm::event::KeyCode::{Down, End, Enter, Left, PageUp, Right, Up};
use insta::assert_snapshot;

use super::*;

#[test]
fn connect4_fills_a_standard_terminal() {
    let mut user = User::playing(Rules::CONNECT4, "4453", PEOPLE);
    user.has_colour = true;
    assert_snapshot!(user.screen());
}

#[test]
fn tictactoe_shows_the_value_of_every_move() {
    assert_snapshot!(User::playing(Rules::TICTACTOE, "a1b1", PEOPLE).types("v").screen());
}

#[test]
fn a_board_too_large_to_fit_scrolls() {
    let mut user = User::playing(Rules::GOMOKU.with_size(26, 26).unwrap(), "m13n14", PEOPLE);
    assert_snapshot!(user.screen());
    user.presses(&[End, End, End, PageUp, PageUp, PageUp, Enter]).sees("y  z").misses("▴");
    assert_eq!(user.moves(), "m13n14z26");
    user.types("ta1\n").sees("a  b").sees(" 1 (o)").misses("◂");
    user.points(MouseEventKind::ScrollUp, (9, 9)).sees("▾").misses("(o)");
}

#[test]
fn a_resized_window_keeps_the_cursor_in_view() {
    let mut user = User::playing(Rules::GOMOKU, "o15", PEOPLE);
    user.sees("a  b").size = (30, 12);
    user.sees("(x)").sees("◂").misses("a  b").size = (20, 5);
    user.sees("24x10").size = (80, 24);
    user.sees("a  b").misses("◂");
}

#[test]
fn keys_and_mouse_play_moves() {
    let mut user = User::playing(Rules::TICTACTOE, "", PEOPLE);
    user.presses(&[Enter, Left, Left, Up, Enter, Down, Right, Enter]).sees("b2 is already taken");
    user.clicks("·");
    let place = user.finds("·");
    user.points(MouseEventKind::Moved, place).types(" ");
    assert_eq!(user.moves(), "b2a3b3c3");

    let mut user = User::playing(Rules::CONNECT4, "", PEOPLE);
    user.types("1111111").sees("column 1 is full").types("8").sees("no column 8").clicks("·");
    assert_eq!(user.moves(), "1111112");
}

#[test]
fn a_column_past_the_ninth_is_typed() {
    let mut user = User::playing(Rules::CONNECT4.with_size(12, 6).unwrap(), "", PEOPLE);
    assert_eq!(user.types("12").sees("move: 12").types("\n1\n").moves(), "12,1");
}

#[test]
fn the_whole_winning_line_is_marked() {
    let rules = Rules::new(9, 8, 5, true).unwrap();
    let mut user = User::playing(rules, "11223344", PEOPLE);
    assert_eq!(user.screen().matches("(o)").count(), 1);
    user.types("5").sees("x has won").sees("press e to review");
    assert_eq!(user.screen().matches("[x]").count(), 5);
    assert!(user.app.transcript()[0].contains("review connect4 --size 9x8 --win 5 112233445"));
}

#[test]
fn undo_and_redo_pass_over_the_computers_reply() {
    let mut user = User::playing(Rules::TICTACTOE, "", ["person", "best"]);
    assert_eq!(user.types("ta1\n").moves(), "a1b2");
    assert_eq!(user.types("u").moves(), "");
    user.types("u").sees("no move to take back");
    assert_eq!(user.clicks("redo").moves(), "a1b2");
    user.types("r").sees("no move to play again");
}

#[test]
fn a_hint_says_whether_it_is_proven() {
    let mut user = User::playing(Rules::TICTACTOE, ".x./.o./oxx", PEOPLE);
    user.types("h").sees("hint: c3 (wins in 1)").sees("* !o! *").types("\n").sees("o has won");
    assert!(user.app.transcript()[0].ends_with("from: .x./.o./oxx\nmoves: c3"));
    let mut user = User::playing_with(settings(2_000), Rules::GOMOKU, "h7", PEOPLE);
    user.types("h").sees("(an estimate)");
}

#[test]
fn the_screen_answers_while_the_computer_thinks() {
    let endless = Settings { pace: Duration::from_secs(3600), ..settings(u64::MAX) };
    let mut user = User::playing_with(endless, Rules::GOMOKU, "h8h9i9", ["person", "best"]);
    let mut press = |key: KeyCode| {
        user.app.handle(&Event::Key(key.into()));
        user.snapshot()
    };
    assert!(press(Left).contains("best is thinking"));
    assert!(press(Enter).contains("it is the computer's turn"));
    assert!(press(KeyCode::Char('u')).contains("x to move"));
    assert!(!user.app.is_busy());
}

#[test]
fn two_computers_play_to_the_end_and_can_be_stepped_back() {
    let mut user = User::playing(Rules::TICTACTOE, "", ["best", "best"]);
    user.sees("the game is a draw").types("uu").sees("paused");
    assert_eq!(user.moves().len(), 14);
    user.types("\n").sees("the game is a draw");
}

#[test]
fn every_game_is_printed_at_the_end() {
    let mut user = User::playing(Rules::CONNECT4, "", PEOPLE);
    user.types("45n67nq");
    let games = user.app.transcript();
    assert!(user.app.is_done && games.len() == 2);
    assert!(games[0].ends_with("moves: 45") && games[1].ends_with("moves: 67"));
}
