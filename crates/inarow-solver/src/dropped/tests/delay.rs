//! Delays against plain minimax.

use super::*;
use crate::dropped::delay::reaches;
use crate::score::plies_to_end;

fn delays(board: &AnyBoard, node: &Node, target: i32) -> bool {
    let mut children = children::Children::<1, 8>::NONE;
    children.find(board, node) == 0 && reaches(board, node, &children, target)
}

#[test]
fn a_delay_gives_a_floor_near_the_end() {
    for target in -4..0 {
        check(|board, node, score| {
            (target > -win_score(node.room, 2) && delays(board, node, target))
                .then_some(score >= target)
        });
    }
}

/// Here there are enough cells for several dumps, and too many to search to the end.
#[test]
fn a_delay_gives_a_floor_in_the_middle_of_a_game() {
    let (mut random, mut tight) = (seeded(8), 0);
    for _ in 0..3000 {
        let (width, height) = (random.random_range(4..=7), random.random_range(4..=7));
        let rules = Rules::new(width, height, 4, true).unwrap();
        let room = random.random_range(14..=24).min(rules.cells());
        let Some(position) = open_position(rules, room, &mut random) else { continue };
        let board = AnyBoard::new(0, rules).unwrap();
        let (node, mut seen) = (Node::new(board.single(), &position), FxHashMap::default());
        let targets = (3..=8).map(|moves| 1 - win_score(node.room, 2 * moves));
        let Some(target) = targets.take_while(|&it| delays(&board, &node, it)).last() else {
            continue;
        };
        let plies = plies_to_end(node.room, target - 1);
        assert!(!is_decided(&board, &node, plies, &mut seen), "{position:?} in {plies}");
        tight += usize::from(is_decided(&board, &node, plies + 2, &mut FxHashMap::default()));
    }
    assert!(tight >= 20, "only {tight} floors were the very score");
}

/// Whether the side that has the last of so many `plies` wins within them.
fn is_decided(
    board: &AnyBoard,
    node: &Node,
    plies: i32,
    seen: &mut FxHashMap<[bits::Bits<u64, 1>; 2], bool>,
) -> bool {
    let (playable, attacks) = (node.playable(board.single()), plies % 2 == 1);
    if plies == 0 || !playable.any() || (playable & node.mover_threats).any() {
        return attacks && playable.any();
    }
    if let Some(&known) = seen.get(&[node.mover, node.waiter]) {
        return known;
    }
    let works =
        |cell| is_decided(board, &node.play(board.single(), cell), plies - 1, seen) == attacks;
    let result = cells(playable).any(works) == attacks;
    seen.insert([node.mover, node.waiter], result);
    result
}
