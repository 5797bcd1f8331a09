use crossterm::event::KeyCode::{Down, Enter, Right};
use inarow::words::Language;

use super::*;

fn german() -> Settings {
    Settings { voice: "de".parse::<Language>().unwrap().into(), ..settings(2_000) }
}

#[test]
fn a_game_and_its_help_are_in_german_and_fit_a_standard_terminal() {
    let mut user = User::playing_with(german(), Rules::TICTACTOE, "", PEOPLE);
    user.sees("x ist am Zug").sees("q Ende").types("u").sees("keinen Zug zum Zurücknehmen");
    user.types("v").sees("Remis").sees("V Verlust");
    user.types("?").sees("in einer Partie").sees("klicken oder scrollen");
    user.types(" tb2\n");
    assert!(user.app.transcript()[0].ends_with("Züge: b2"));
}

#[test]
fn every_field_of_the_menu_is_explained_in_german() {
    let mut user = User { app: App::at_menu(german()), ..User::at_menu() };
    user.presses(&[Right]);
    for about in
        ["freies Feld", "1 bis 26", "1 bis 26", "2 bis 26", "längere", "Tastatur", "umsichtig"]
    {
        user.sees(about).presses(&[Down]);
    }
    user.presses(&[Right, Right]).sees("Spieler 1, Swap2").presses(&[Down]).sees("Diagramm");
    user.presses(&[Enter]).sees("Spieler 1 setzt Stein 1 von 3");
}
