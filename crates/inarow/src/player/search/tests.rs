use inarow_search::Limits;

use super::table::{Entry, Table};
use super::{Search, Settings, Task, plies_to_end};
use crate::player::board::Point;
use crate::player::tests::position;
use crate::{Rules, Verdict};
use inarow_solver::internal::job::Cores;

#[test]
fn the_table_returns_what_was_put_in() {
    let (table, key) = (Table::new(0), 77 << 50 | 5);
    let best = Some(Point::new(25, 25));
    let entry = Entry { score: -29_990, best, depth: 200, at_least: false, at_most: true };
    table.put(key, entry);
    assert_eq!((table.get(key), table.get(key ^ 1 << 44)), (Some(entry), None));
}

#[test]
fn a_win_by_threes_is_seen_on_any_number_of_threads_and_not_called_proven() {
    // Two pairs that cross win, though only by threes, which leave a choice of defences.
    let start = position(Rules::GOMOKU, "h8 a1 i8 a15 h9 o1");
    let limits = Limits::none().with_nodes(1_000_000);
    for cores in [1, 3].map(Cores::new) {
        let task = Task { cores: Some(&cores), ..Task::alone(&start, &limits, Settings::PLAIN) };
        let choice = Search::new(1 << 20).choose_any(&task);
        assert!(choice.score > 0 && plies_to_end(choice.score).is_some(), "{choice:?}");
        assert_eq!(choice.verdict, Verdict::UNKNOWN);
    }
}
