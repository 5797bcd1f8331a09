use std::fs;
use std::path::Path;

use super::*;

fn saving(path: &Path) -> User {
    let seats = PEOPLE.map(|it| it.parse().unwrap());
    let setup = Setup::new(Record::new(Rules::CONNECT4), seats, false).unwrap();
    User::seated(&settings(100), setup, Saver::new(Some(path.into())).unwrap())
}

/// The first word of a file.
fn moves(path: &Path) -> String {
    fs::read_to_string(path).unwrap().split_whitespace().next().unwrap().to_owned()
}

#[test]
fn each_game_is_saved_to_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| moves(&folder.path().join(name));
    fs::write(folder.path().join("game-2.txt"), "older").unwrap();
    let mut user = saving(&folder.path().join("game.txt"));
    user.types("s").sees("no move to save").types("n45s").sees("saved: ");
    assert_eq!(read("game.txt"), "45");
    user.types("6n77s");
    assert_eq!(["game.txt", "game-2.txt", "game-3.txt"].map(read), ["456", "older", "77"]);
    assert!(Saver::new(Some(folder.path().join("no/such/folder"))).is_err());
}

#[test]
fn a_save_keeps_moves_that_were_taken_back_and_a_file_that_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| moves(&folder.path().join(name));
    let mut user = saving(&folder.path().join("game.txt"));
    user.types("456su1s");
    fs::write(folder.path().join("game-2.txt"), "edited").unwrap();
    user.types("2s");
    assert_eq!(["game.txt", "game-2.txt", "game-3.txt"].map(read), ["456", "edited", "4512"]);
}

#[cfg(unix)]
#[test]
fn escape_codes_in_a_name_do_not_reach_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = saving(&folder.path().join("a\x1b[2Jb"));
    user.size = (200, 24);
    user.types("4s").sees("[2Jb").misses("\x1b");
}
