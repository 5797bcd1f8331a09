use inarow_search::Game;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Board, Point, Shape, Situation, Threat};
use crate::player::tests::{position, random_position};
use crate::{Cell, Position, Rule, Rules, Side};

/// Whether the side to move can force a win within `plies`, by plain search.
fn wins_within(position: &Position, plies: u32) -> bool {
    position.winning_moves(position.to_move()).next().is_some()
        || plies >= 3 && position.moves().any(|cell| loses_within(&position.after(cell), plies - 1))
}

fn loses_within(position: &Position, plies: u32) -> bool {
    let fails = |cell| wins_within(&position.after(cell), plies - 1);
    !position.is_over() && position.moves().all(fails)
}

#[test]
fn shapes_have_their_usual_names() {
    // The stone goes on the star.
    for (line, shape) in [
        ("..xx*xx..", Shape::Five),
        ("..xx*x...", Shape::OpenFour),
        (".x.x*x.x.", Shape::OpenFour),
        (".oxx*x...", Shape::Four),
        ("..xx*.x..", Shape::Four),
        ("...x*x...", Shape::WideThree),
        (".o.x*x...", Shape::OpenThree),
        ("...x*.x..", Shape::OpenThree),
        (".o.x*x.o.", Shape::Three),
        ("..x.*.x..", Shape::Three),
        ("...x*....", Shape::FreeTwo),
        ("..ox*....", Shape::Two),
        ("....*....", Shape::WideOne),
        (".oxx*xo..", Shape::Dead),
    ] {
        let without = |stone| line.chars().fold(0, |bits, at| bits << 1 | u64::from(at != stone));
        let cells = [without('o') << 1, without('x') << 1];
        assert_eq!(Shape::of(cells, Side::X, Rules::GOMOKU), shape, "{line}");
    }
}

fn assert_same(running: &Board, position: &Position) {
    let fresh = Board::new(position);
    assert!(
        running.spots.at == fresh.spots.at && running.spots.lists == fresh.spots.lists,
        "{position:?}"
    );
    assert_eq!((running.key(), running.empty()), (fresh.key(), fresh.empty()));
}

#[test]
fn the_running_board_agrees_with_the_rules_and_with_one_built_afresh() {
    let (mut rng, mut fouls) = (Pcg64Mcg::seed_from_u64(1), 0);
    let sizes = [(15, 15, 5), (26, 26, 26), (26, 1, 3), (1, 9, 2), (9, 7, 6), (3, 4, 7), (6, 6, 4)];
    for (width, height, win) in sizes.into_iter().chain([(9, 9, 5); 20]) {
        let placed = Rules::new(width, height, win, false).unwrap();
        let all = Rule::ALL.iter().filter_map(|&rule| placed.with_rule(rule).ok());
        for rules in all.chain(Rules::new(width, height, win, true)) {
            let mut position = Position::new(rules);
            let (mut running, mut trail) = (Board::new(&position), Vec::new());
            while trail.len() < 60 {
                let mover = position.to_move();
                let wins = running
                    .points(mover, Threat::Five)
                    .iter()
                    .filter(|&at| running.is_playable(at));
                assert_eq!(wins.count(), position.winning_moves(mover).count(), "{position:?}");
                let forbidden =
                    running.playable().iter().filter(|&at| running.is_forbidden(at)).count();
                assert_eq!(forbidden, position.forbidden().count(), "{position:?}");
                fouls += forbidden;
                let cell = position
                    .moves()
                    .filter(|&cell| !position.after(cell).is_over())
                    .choose(&mut rng);
                let Some(cell) = cell else { break };
                trail.push(position);
                running.play(cell.into());
                position.play(cell);
            }
            assert_same(&running, &position);
            for before in trail.iter().rev() {
                running.undo();
                assert_same(&running, before);
            }
        }
    }
    assert!(fouls > 100, "{fouls}");
}

#[test]
fn a_four_whose_block_is_forbidden_wins() {
    let renju = Rules::GOMOKU.with_rule(Rule::Renju).unwrap();
    let trapped = position(renju, "f9 d5 g9 e6 h10 f7 h11 a1 c4 g8");
    assert_eq!(Board::new(&trapped).situation(), Situation::Lost(Point::new(7, 8)));
}

#[test]
fn tactics_agree_with_plain_search() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut seen = [0; 2];
    for _ in 0..900 {
        let (side, win) = [(5, 4), (6, 4), (7, 5), (4, 3)][rng.random_range(0..4)];
        let rules = Rules::new(side, side, win, false).unwrap();
        let rules =
            rules.with_rule([Rule::Freestyle, Rule::Standard][rng.random_range(0..2)]).unwrap();
        let position = random_position(rules, rng.random_range(2..rules.cells() * 2 / 3), &mut rng);
        let board = Board::new(&position);
        match board.situation() {
            Situation::Won(point, plies @ 3..) => {
                assert!(
                    loses_within(&position.after(point.into()), plies as u32 - 1),
                    "{position:?}"
                );
                seen[0] += 1;
            }
            Situation::Threatened => {
                let mut kept = Vec::new();
                board.candidates(Situation::Threatened, |point| kept.push(Cell::from(point)));
                for cell in position.moves() {
                    let is_four = board.threat(cell.into(), position.to_move()) >= Threat::Four;
                    let holds = !wins_within(&position.after(cell), 3);
                    assert!(is_four || holds == kept.contains(&cell), "{cell} in {position:?}");
                }
                seen[1] += 1;
            }
            _ => {}
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}
