//! The state, the keys and the table.

use super::super::bits::Bits;
use super::super::entry::{Address, Entry, Summary};
use super::super::zone::Zone;
use super::*;
use inarow_core::internal::Symmetry;

#[test]
fn every_game_fits_into_the_largest_words() {
    let most = game(Rules::MAX_SIDE, Rules::MAX_SIDE, 2);
    let position = played(most, "z26");
    assert_eq!(solver(most).solve(&position, &Query::exact()).verdict.plies(), Some(2));
}

#[test]
fn a_followed_state_equals_a_fresh_one() {
    let mut random = seeded(4);
    for rules in [
        game(13, 5, 4),
        game(9, 9, 5),
        game(1, 20, 3),
        game(4, 9, 6),
        rules::ruled(7, 6, 3, Rule::Standard),
        rules::ruled(9, 9, 5, Rule::Renju),
    ] {
        let board = Board::<2, 3>::new(rules);
        let mut position = Position::new(rules);
        let mut state = State::new(&position, &board);
        while let Some(cell) = position.moves().choose(&mut random) {
            position.play(cell);
            state.follow(&state.clone(), Some(board.number(cell)), &board);
            assert_eq!(state, State::new(&position, &board));
        }
    }
}

#[test]
fn positions_with_one_key_have_one_verdict() {
    let rules = game(4, 3, 3);
    let (board, mut minimax) = (Board::<1, 1>::new(rules), Minimax::default());
    minimax.score(&played(rules, "a1 d3"));
    let (mut verdicts, mut positions) = (FxHashMap::default(), 0);
    for (position, score) in minimax.solved() {
        let key = Address::of(&State::new(position, &board), &board, true).key;
        let verdict = crate::score::verdict(position, score);
        assert_eq!(*verdicts.entry(key).or_insert(verdict), verdict, "{position:?}");
        positions += 1;
    }
    assert!(verdicts.len() + 500 < positions, "{} keys for {positions}", verdicts.len());
}

#[test]
fn an_image_is_answered_from_the_table_with_the_image_of_the_move() {
    let rules = game(6, 6, 4);
    let (solver, position) = (solver(rules), played(rules, "b2 a1 c4 f2"));
    let first = solver.solve(&position, &Query::weak());
    assert_eq!(first.verdict.outcome(), Some(inarow_search::Outcome::Win));
    for symmetry in Symmetry::all(rules) {
        let image = solver.solve(&symmetry.position(&position), &Query::weak());
        assert_eq!(
            (image.nodes, image.best),
            (1, first.best.map(|cell| symmetry.cell(rules, cell)))
        );
    }
}

#[test]
fn a_dominating_cell_joins_the_zone() {
    let rules = game(4, 1, 3);
    let board = Board::<1, 1>::new(rules);
    let mut node = Node::new(&State::new(&Position::new(rules), &board), &board);
    node.untried = [0, 2].into_iter().collect();
    assert!(node.strike_if_dominated(0, &board));
    assert_eq!((node.untried, node.zone), (Bits::of(2), Zone::of(Bits::of(1))));
}

const QUESTION: Question = Question { attacking: true, moves: 3, style: Style::Free };

/// An entry whose every part follows from `number`.
fn entry(number: u64) -> Entry<2> {
    let set = Bits([number, !number]);
    let answer = Answer { win: None, best: Some(number as usize % 128) };
    Entry {
        key: [set; 2],
        summary: Summary { question: QUESTION, answer, work: 1 },
        zone: Zone::of(set),
    }
}

#[test]
fn the_table_keeps_its_entries_as_it_grows() {
    let table = Table::new(8 << 20).unwrap();
    (0..10_000).for_each(|number| table.store(&entry(number)));
    let is_kept = |&number: &u64| table.find(&entry(number).key, QUESTION) == Some(entry(number));
    assert!((0..10_000).filter(is_kept).count() > 9_500);
    let one_bit_off = [Bits([7, !7]), Bits([7, !7 ^ 1 << 63])];
    assert_eq!(table.find(&one_bit_off, QUESTION), None);
}

#[test]
fn threads_never_read_a_torn_entry() {
    let table = Table::new(1).unwrap();
    std::thread::scope(|scope| {
        for number in 0..2 {
            let table = &table;
            scope.spawn(move || {
                for _ in 0..200_000 {
                    table.store(&entry(number));
                    let found = table.find(&entry(number).key, QUESTION);
                    assert!(found.is_none_or(|found| found == entry(number)));
                }
            });
        }
    });
}
