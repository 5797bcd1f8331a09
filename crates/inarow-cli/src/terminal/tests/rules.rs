use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};
use inarow::Rule;

use super::*;

fn swapping(seats: [&str; 2]) -> User {
    let seats = seats.map(|seat| seat.parse().unwrap());
    let setup = Setup::new(Record::new(Rules::GOMOKU), seats, true).unwrap();
    User::seated(&settings(5_000), setup, Saver::default())
}

#[test]
fn a_forbidden_cell_is_marked_and_a_try_there_is_explained() {
    let renju = Rules::GOMOKU.with_rule(Rule::Renju).unwrap();
    let mut user = User::playing(renju, "f9a1g9a3h10a5h11a7", PEOPLE);
    user.sees("renju").clicks("#").sees("h9 is forbidden to x: it would make a double three");
    user.types("to15\n").misses("#");
    assert!(user.app.transcript()[0].contains("review gomoku --rule renju f9"));
}

#[test]
fn the_menu_offers_the_rules_and_swap2_where_they_apply() {
    let mut user = User::at_menu();
    user.presses(&[Down, Down, Down, Down, Right]).sees("freestyle").presses(&[Up, Up, Up, Up]);
    user.presses(&[Right, Down, Down, Down, Down, Left]).sees("renju");
    user.presses(&[Down, Down, Down, Right, Right]).sees("player 1, swap2").presses(&[Enter]);
    user.sees("renju").sees("player 1 places stone 1 of 3");
}

#[test]
fn two_people_go_through_swap2_and_back() {
    let mut user = swapping(PEOPLE);
    user.types("th8\nth9\nti9\n").sees("player 2 takes x or o, or adds 2 stones");
    user.types("ta1\n").sees("a side has to be chosen first");
    user.types("2").sees("player 2 places stone 4 of 5, an o").types("ta1\nta2\n");
    user.sees("player 1 takes x or o").types("2").sees("no more stones");
    user.types("o").sees("o to move").sees("▸  o  person");
    user.types("uuuu").sees("or adds 2 stones").types("rrrr").sees("o to move");
    user.types("uuuux").sees("o to move");
    assert!(user.app.transcript()[0].contains("players: o person, x person"));
}

#[test]
fn the_computer_offers_an_opening_and_takes_the_better_side() {
    let mut user = swapping(["best", "person"]);
    user.sees("player 2 takes x or o").types("x").sees("x to move").sees("▸  x  person");
    assert_eq!(user.moves().matches(char::is_alphabetic).count(), 4);
    user.types("u").sees("player 2 takes x or o");

    let mut user = swapping(["person", "best"]);
    user.types("th8\nta1\nth9\n").sees("best takes x").sees("▸  o  person");
}
