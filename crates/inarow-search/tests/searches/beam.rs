//! The beam against cases worked out step by step.

use inarow_search::{Event, Game, Limits, Observer, Outcome, Report, Score, Search, Worth};

/// A game with the moves `a` and `b`, written out: each position is the moves
/// that lead to it. A script gives its worth to the first player, or its end.
#[derive(Clone)]
struct Scripted(String, &'static [(&'static str, i32)]);

/// In a script: the player who has just moved has won.
const ENDS: i32 = i32::MAX;

impl Scripted {
    fn entry(&self) -> Option<i32> {
        self.1.iter().find(|(moves, _)| *moves == self.0).map(|&(_, worth)| worth)
    }
}

impl Game for Scripted {
    type Move = char;

    fn outcome(&self) -> Option<Outcome> {
        (self.entry() == Some(ENDS)).then_some(Outcome::Loss)
    }

    fn moves(&self) -> impl Iterator<Item = char> {
        "ab".chars()
    }

    fn play(&mut self, mv: char) {
        self.0.push(mv);
    }
}

/// The lines that were kept and dropped, in order.
#[derive(Default)]
struct Log(Vec<String>);

impl Observer<Scripted> for Log {
    fn see(&mut self, event: Event<'_, Scripted>) {
        match event {
            Event::Keep { line, .. } => self.0.push(format!("+{}", String::from_iter(line))),
            Event::Drop { line, .. } => self.0.push(format!("-{}", String::from_iter(line))),
            _ => {}
        }
    }
}

fn beam(script: &'static [(&str, i32)], width: usize, depth: u32) -> (Report<char>, String) {
    let mut log = Log::default();
    let report = Search::new(|game: &Scripted| game.entry().unwrap_or(0))
        .with_limits(Limits::none().with_depth(depth))
        .with_observer(&mut log)
        .beam(&Scripted(String::new(), script), width);
    (report, log.0.join(" "))
}

#[rustfmt::skip]
const TWO_ROUNDS: &[(&str, i32)] = &[
    // The opponent answers a with b (3, not 5), and b with a (4, not 9).
    ("aa", 5), ("ab", 3), ("ba", 4), ("bb", 9),
    // After ba: a is answered by a (1), and b by b (2).
    ("baaa", 1), ("baab", 8), ("baba", 7), ("babb", 2),
    // After ab: a is answered by a (6, the first of two equals), and b by a (2).
    ("abaa", 6), ("abab", 6), ("abba", 2), ("abbb", 3),
];

#[test]
fn each_round_keeps_the_best_lines_after_the_best_replies() {
    let (report, log) = beam(TWO_ROUNDS, 2, 4);
    // abba ties with babb, which was found first and stays.
    assert_eq!(log, "+ba +ab -baaa -abba +abaa +babb");
    assert_eq!(
        (report.best, report.score, report.outcome),
        (Some('a'), Worth::Estimate(Score::estimate(6)), None)
    );
    assert_eq!((report.nodes, report.leaves, report.depth), (1 + 6 + 12, 4 + 8, 4));
}

#[test]
fn a_narrower_beam_misses_the_line_that_starts_badly() {
    let (report, log) = beam(TWO_ROUNDS, 1, 4);
    assert_eq!(log, "-ab +ba -baaa +babb");
    assert_eq!((report.best, report.score), (Some('b'), Worth::Estimate(Score::estimate(2))));
}

#[test]
fn an_odd_depth_is_rounded_up() {
    assert_eq!(beam(TWO_ROUNDS, 2, 1).0.line, ['b', 'a']);
    assert_eq!(beam(TWO_ROUNDS, 2, 3).0.line, ['a', 'b', 'a', 'a']);
}

#[test]
fn a_line_that_has_ended_competes_from_its_place_and_proves_nothing() {
    // Round 1: ab loses at once. Round 2: baa wins, and has no reply. Round 3: it stays on top.
    let (report, log) = beam(&[("ab", ENDS), ("baa", ENDS)], 2, 6);
    assert_eq!(log, "+ba +ab -ab +baa +baba -bababa +baa +babaaa");
    assert_eq!(
        (report.score, report.outcome, report.plies),
        (Worth::Estimate(Score::win_in(3)), None, None)
    );
    assert_eq!(report.leaves, 4 + 3 + 4);
}

#[test]
fn a_first_move_that_wins_is_a_proof() {
    let (report, _) = beam(&[("b", ENDS)], 3, 8);
    assert_eq!(
        (report.line, report.outcome, report.plies),
        (vec!['b'], Some(Outcome::Win), Some(1))
    );
}

#[test]
fn it_holds_no_more_than_its_width_and_its_leaves_grow_linearly() {
    for rounds in 2..12 {
        let (report, log) = beam(&[], 3, 2 * rounds);
        assert_eq!(report.leaves, 4 + 8 + 12 * u64::from(rounds - 2));
        assert_eq!(log.matches('+').count() as u32, 2 + 3 * (rounds - 1));
    }
}

#[test]
fn its_default_depth_is_eight() {
    let script = Scripted(String::new(), &[]);
    assert_eq!(Search::new(|_: &Scripted| 0).beam(&script, 3).depth, 8);
}
