//! Positions under `standard` and `renju`, made so that overlines and forbidden cells decide.

use inarow_core::Foul;
use inarow_core::internal::DIRECTIONS;

use super::*;

pub(super) fn ruled(width: usize, height: usize, win: usize, rule: Rule) -> Rules {
    game(width, height, win).with_rule(rule).unwrap()
}

/// Lines that are nearly a four, a three or an overline: `s` is a stone, `.` is empty.
fn random_shape(win: usize, random: &mut Pcg64) -> Vec<u8> {
    let shapes = ["..ss..", ".s.s..", ".s..s.", "..sss", ".s.ss", "s..ss", "ss.sss", "s.s.s.s"];
    if win == 5 {
        return shapes.choose(random).unwrap().as_bytes().to_vec();
    }
    (0..win + random.random_range(1..=2)).map(|_| *b"s..".choose(random).unwrap()).collect()
}

/// A full board but for shapes that cross on their `empty` cells, or a few fewer.
pub(super) fn planted(rules: Rules, empty: usize, random: &mut Pcg64) -> Option<Position> {
    let mut cells = FxHashMap::default();
    let mut gaps = vec![Cell::new(rules.width() / 2, rules.height() / 2)];
    cells.insert(gaps[0], None);
    for _ in 0..60 {
        let (shape, (across, up)) =
            (random_shape(rules.win(), random), *DIRECTIONS.choose(random).unwrap());
        let side = *[Side::X, Side::X, Side::O].choose(random).unwrap();
        let crossing = gaps[random.random_range(0..gaps.len()) * random.random_range(0..2)];
        let start = rules.ray(crossing, (-across, -up)).nth(random.random_range(0..shape.len()));
        let line = start.into_iter().flat_map(|start| rules.ray(start, (across, up)));
        let laid: Vec<_> = line.zip(shape.iter().map(|&s| (s == b's').then_some(side))).collect();
        let is_new =
            |(cell, stone): &&(Cell, Option<Side>)| stone.is_none() && !gaps.contains(cell);
        let new_gaps: Vec<Cell> = laid.iter().filter(is_new).map(|&(cell, _)| cell).collect();
        let fits = laid.iter().all(|(cell, stone)| cells.get(cell).is_none_or(|old| old == stone));
        if laid.len() == shape.len() && fits && gaps.len() + new_gaps.len() <= empty {
            cells.extend(laid);
            gaps.extend(new_gaps);
        }
    }
    let mut stones = [[0; Rules::MAX_SIDE]; 2];
    for cell in rules.reading_order() {
        let filling = [Side::X, Side::O][(cell.column() / 2 + cell.row()) % 2];
        if let Some(side) = *cells.get(&cell).unwrap_or(&Some(filling)) {
            stones[side as usize][cell.column()] |= 1 << cell.row();
        }
    }
    let mover = *[Side::X, Side::O].choose(random).unwrap();
    let position = Position::from_columns(rules, stones, mover, false);
    let has_line = !under(&position, Rule::Freestyle).winning_cells().is_empty();
    let ends_at_once = position.moves().any(|cell| position.after(cell).winner().is_some());
    (!has_line && !ends_at_once && !position.is_over()).then_some(position)
}

fn under(position: &Position, rule: Rule) -> Position {
    let stones = [Side::X, Side::O].map(|side| *position.columns(side));
    let rules = position.rules().with_rule(rule).unwrap();
    Position::from_columns(rules, stones, position.to_move(), false)
}

const FOULS: [Foul; 3] = [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline];

fn has_foul(position: &Position, foul: Foul) -> bool {
    let mut cells = position.rules().reading_order();
    cells.any(|cell| position.at(cell).is_none() && position.foul(cell) == Some(foul))
}

/// So many positions of each game with up to `empty` cells.
pub(super) fn planted_positions(seed: u64, each: usize, empty: usize) -> Vec<Position> {
    use Rule::{Renju, Standard};
    #[rustfmt::skip]
    let games = [
        (14, 1, 2, Standard), (16, 1, 3, Standard), (7, 3, 3, Standard), (7, 5, 4, Standard),
        (9, 9, 5, Standard), (7, 7, 5, Renju), (8, 8, 5, Renju), (9, 9, 5, Renju),
        (15, 15, 5, Renju),
    ];
    let mut random = seeded(seed);
    let of_game = |(width, height, win, rule)| {
        let rules = ruled(width, height, win, rule);
        let some = |index: usize| {
            let foul = FOULS.get(index % 4).filter(|_| rule == Renju);
            let mut tries = (0..500).filter_map(|_| planted(rules, empty, &mut random));
            tries.find(|position| foul.is_none_or(|&foul| has_foul(position, foul)))
        };
        (0..each).filter_map(some).collect::<Vec<_>>()
    };
    games.into_iter().flat_map(of_game).collect()
}

#[test]
fn overlines_and_every_kind_of_foul_decide_among_the_samples() {
    let differs = |sample: &&Sample, rule, other| {
        let position = under(&sample.position, other);
        sample.position.rules().rule() == rule
            && score(&bare(position.rules()), &position) != sample.score()
    };
    let by_overlines = SMALL.iter().filter(|it| differs(it, Rule::Standard, Rule::Freestyle));
    assert!(by_overlines.count() >= 10);
    let by_fouls: Vec<_> =
        SMALL.iter().filter(|it| differs(it, Rule::Renju, Rule::Standard)).collect();
    for foul in FOULS {
        let count = by_fouls.iter().filter(|it| has_foul(&it.position, foul)).count();
        assert!(count >= 3, "{count} for {foul:?}");
    }
}

#[test]
fn o_wins_without_a_line_when_x_has_only_forbidden_cells() {
    let rules = ruled(9, 1, 5, Rule::Renju);
    let mut stones = [[0; Rules::MAX_SIDE]; 2];
    [0, 1, 2, 4, 5].into_iter().for_each(|column| stones[0][column] = 1);
    stones[1][6] = 1;
    let [o_first, x_first] =
        [Side::O, Side::X].map(|side| Position::from_columns(rules, stones, side, false));
    let verdict = |position: &Position| solver(rules).solve(position, &Query::exact()).verdict;
    assert_eq!(verdict(&x_first), Verdict::loss_in(2));
    assert_eq!(verdict(&x_first.after(Cell::new(8, 0))), Verdict::win_in(1));
    assert_eq!(verdict(&o_first), Verdict::DRAW);
    // The forbidden move itself ends the game, with the winner to move.
    assert_eq!(verdict(&x_first.after(Cell::new(3, 0))), Verdict::win_in(0));
}
