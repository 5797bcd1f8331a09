//! The story of a game, the mistakes that recur in a file, and the best moves by estimate.

use serde_json::Value;

use crate::{AMPLE, run};

const GAMES: &str = "a1b1\nnonsense\nc3c2\nb2a1\na1b1c1\n";

#[test]
fn a_review_ends_with_its_moments_the_deciding_one_first() {
    let (_, out, _) = run(&format!("review tictactoe a1b1c1a2b2a3c3 {AMPLE}"), "");
    let story = out.split_once("The moments that mattered\n").unwrap().1;
    assert!(story.lines().next().unwrap().contains(": move 4, a2, turned a draw into a loss"));
    assert_eq!(story.matches("Next time: ").count(), 3);
}

#[test]
fn the_reviews_of_a_file_end_with_the_mistakes_that_recur() {
    let review =
        |options: &str| run(&format!("review tictactoe --input - {AMPLE} {options}"), GAMES);
    let (status, out, _) = review("");
    let summary = &out[out.find("4 games with 4 mistakes.").unwrap()..];
    assert!(summary.ends_with("After a1, o played b1 in 3 games; b2 is better.\n"), "{summary}");
    assert_eq!(status, 1);
    assert!(review("--side x --lang de").1.ends_with("4 Partien mit 1 Fehler.\n"));

    // A program still reads one answer for each line.
    let (_, out, err) = review("--output json");
    let is_json = |line: &str| line.parse::<Value>().is_ok();
    assert_eq!(out.lines().map(is_json).collect::<Vec<_>>(), [true; 5]);
    assert!(err.ends_with(summary));
    assert_eq!(run("review tictactoe a1 --side x", "").0, 2);
    assert_eq!(run("review tictactoe --side x", "").0, 2);
}

#[test]
fn analyze_gives_five_estimates_where_it_proves_nothing() {
    let (status, out, _) = run("analyze gomoku h7i8h6 --nodes 10000 --threads 1", "");
    assert_eq!((status, out.matches("  estimate ").count()), (3, 5), "{out}");
    assert!(out.contains("unknown  217 other moves\n") && out.contains(" depth "), "{out}");
    assert!(!run("analyze tictactoe", "").1.contains("estimate"));
}
