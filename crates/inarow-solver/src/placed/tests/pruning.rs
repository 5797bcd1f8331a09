//! Each technique on its own, and all together, against plain search.

use super::*;
use Technique::*;

/// Checks outcome, distance and best move of every sample, and returns the nodes that it took.
fn check(samples: &[Sample], techniques: Techniques, bytes: usize) -> u64 {
    let mut nodes = 0;
    for samples in samples.chunk_by(|one, other| one.position.rules() == other.position.rules()) {
        let solver = solver_with(samples[0].position.rules(), techniques, bytes, 1);
        for sample @ Sample { position, moves } in samples {
            let of_move = |best| moves.iter().find(|&&(cell, _)| Some(cell) == best).unwrap().1;
            let weak = solver.solve(position, &Query::weak());
            assert_eq!(weak.verdict, crate::score::verdict(position, sample.score()).weak());
            assert_eq!(of_move(weak.best).signum(), sample.score().signum(), "{position:?}");
            let exact = solver.solve(position, &Query::exact());
            assert_eq!(exact.verdict.pons_score(position), Some(sample.score()), "{position:?}");
            assert_eq!(of_move(exact.best), sample.score(), "{position:?}");
        }
        nodes += solver.nodes();
    }
    nodes
}

/// Checks `technique` on top of those that it `needs`, and that it has an effect.
fn check_alone(technique: Technique, needs: &[Technique]) {
    let with = [needs, &[technique]].concat();
    let [before, after] = [needs, &with].map(|used| check(&SMALL, Techniques::only(used), 1 << 20));
    assert_ne!(before, after);
    let mut with_bare = [Table, ForcedMoves].to_vec();
    with_bare.extend(with.iter().filter(|technique| ![Table, ForcedMoves].contains(technique)));
    check(&LARGE, Techniques::only(&with_bare), 1 << 20);
}

#[test]
fn the_samples_have_long_wins_losses_and_draws() {
    for samples in [&*SMALL, &*LARGE] {
        let plies =
            |sample: &Sample| plies_to_end(sample.position.empty_cells() as i32, sample.score());
        let count =
            |kind: &dyn Fn(&Sample) -> bool| samples.iter().filter(|sample| kind(sample)).count();
        assert!(count(&|sample| sample.score() > 0 && plies(sample) >= 5) >= 5);
        assert!(count(&|sample| sample.score() < 0) >= 5);
        assert!(count(&|sample| sample.score() == 0) >= 5);
    }
}

#[test]
fn dead_cells_are_skipped_rightly() {
    check(&SMALL, Techniques::only(&[]), 1 << 10);
}

#[test]
fn the_table_keeps_the_score() {
    check_alone(Table, &[]);
}

#[test]
fn symmetry_keeps_the_score() {
    check_alone(Symmetry, &[Table]);
}

#[test]
fn forced_moves_keep_the_score() {
    check_alone(ForcedMoves, &[]);
}

#[test]
fn domination_keeps_the_score() {
    check_alone(Domination, &[]);
}

#[test]
fn the_potential_keeps_the_score() {
    check_alone(Potential, &[]);
}

#[test]
fn pairings_keep_the_score() {
    check_alone(Pairing, &[]);
}

#[test]
fn pairing_probes_keep_the_score() {
    check_alone(PairingProbes, &[Pairing]);
}

#[test]
fn zones_keep_the_score() {
    check_alone(Zones, &[]);
}

#[test]
fn all_together_keep_the_score_even_if_the_table_overflows() {
    for bytes in [1 << 10, 1 << 20] {
        check(&SMALL, Techniques::default(), bytes);
        check(&LARGE, Techniques::default(), bytes);
    }
}

/// Runs `test` with a function that asks one thread's search, with no plan around it.
pub(super) fn with_search(
    rules: Rules,
    test: impl Fn(&mut dyn FnMut(&Position, Question) -> (Answer, Vec<Vec<Cell>>)) + Sync,
) {
    let engine = Placed::<2, 5>::new(rules, 1 << 20, Techniques::default(), 0).unwrap();
    let (board, solver) = (&engine.board, solver(rules));
    let budget = inarow_search::Budget::start(&inarow_search::Limits::none());
    let job = Job::new(&budget, &solver.cores, &solver.nodes);
    let _seat = solver.cores.seat();
    let ran = team::run(&job, &|member| {
        let mut search = Search::new(&engine, Worker::new(member, job.meter(64)));
        test(&mut |position, question| {
            let mut node = Node::new(&State::new(position, board), board);
            let answer = if question.style == Style::ProofNumber {
                search.worker.allow(1_000);
                let mut pn = ProofNumberSearch::new(question, board, 1 << 20, 0);
                pn.run(&mut search, &mut node).unwrap_or(Answer::HELD)
            } else {
                search.worker.allow(u64::MAX);
                search.answer(&mut node, question).unwrap()
            };
            let rings = node.zone.0.map(|ring| ring.iter().map(|cell| board.cell(cell)).collect());
            (answer, rings.to_vec())
        });
        Ok(())
    });
    assert_eq!(ran, Ok(()));
}

/// Whether the attacker of `question` wins in time, given the `score` of `position`.
pub(super) fn wins(position: &Position, score: i32, question: Question) -> bool {
    let plies = plies_to_end(position.empty_cells() as i32, score) as usize;
    score != 0 && (score > 0) == question.attacking && plies.div_ceil(2) <= question.moves
}

#[test]
fn a_win_with_few_moves_to_choose_from_is_a_win() {
    let found = std::sync::Mutex::new([0; 3]);
    let samples = SMALL.iter().chain(&*LARGE).filter(|sample| sample.position.rules().cells() < 99);
    for sample @ Sample { position, moves } in samples {
        with_search(position.rules(), |ask| {
            let styles = [Style::Chain, Style::Direct, Style::ProofNumber].into_iter();
            for (style, attacking) in styles.flat_map(|style| [(style, true), (style, false)]) {
                let question = Question { attacking, moves: 8, style };
                let (answer, _) = ask(position, question);
                let Some(win) = answer.win else { continue };
                let best = answer
                    .best
                    .map(|cell| (cell % position.rules().width(), cell / position.rules().width()));
                let of_best =
                    moves.iter().find(|(cell, _)| Some((cell.column(), cell.row())) == best);
                let score = of_best.map_or(sample.score(), |&(_, score)| score);
                assert!(wins(position, score, Question { moves: win, ..question }), "{position:?}");
                found.lock().unwrap()[style as usize] += 1;
            }
        });
    }
    assert!(found.lock().unwrap().iter().all(|&wins| wins >= 10), "{found:?}");
}

/// `position` with free stones for `side` outside the rings, and whether they make a line.
fn spoiled(
    position: &Position,
    side: Side,
    rings: &[Vec<Cell>],
    random: &mut Pcg64,
) -> (Position, bool) {
    let mut spoiled = *position;
    for ring in rings.iter().chain(rings.last()) {
        let is_free = |&cell: &Cell| spoiled.at(cell).is_none() && !ring.contains(&cell);
        let Some(cell) = position.rules().reading_order().filter(is_free).choose(random) else {
            break;
        };
        if spoiled.completes_line(side, cell) {
            return (spoiled, true);
        }
        let mut stones = [Side::X, Side::O].map(|side| *spoiled.columns(side));
        stones[side as usize][cell.column()] |= 1 << cell.row();
        spoiled = Position::from_columns(position.rules(), stones, position.to_move(), false);
    }
    (spoiled, false)
}

#[test]
fn a_proof_stands_against_free_stones_outside_its_zone() {
    let sizes = [(4, 4, 3), (7, 2, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (6, 6, 5)];
    let others = [rules::ruled(7, 5, 4, Rule::Standard), rules::ruled(9, 9, 5, Rule::Renju)];
    for rules in
        sizes.map(|(width, height, win)| game(width, height, win)).into_iter().chain(others)
    {
        let is_freestyle = rules.rule() == Rule::Freestyle;
        let make = if is_freestyle { random_position } else { rules::planted };
        with_search(rules, |ask| {
            let (mut random, bare, mut changed) = (seeded(3), bare(rules), 0);
            for _ in 0..500 {
                let empty = random.random_range(6..=if is_freestyle { 15 } else { 12 });
                let Some(position) = make(rules, empty, &mut random) else { continue };
                let (attacking, moves) = (random.random(), random.random_range(1..=7));
                let style =
                    *[Style::Free, Style::Free, Style::ProofNumber].choose(&mut random).unwrap();
                let question = Question { attacking, moves, style };
                let (answer, rings) = ask(&position, question);
                // Where stones can hurt, only the zones of wins are used.
                if answer.win.is_none() && !(is_freestyle && style == Style::Free) {
                    continue;
                }
                let mover = position.to_move();
                let loser = if answer.suits_mover(question) { !mover } else { mover };
                for _ in 0..4 {
                    let (spoiled, has_line) = spoiled(&position, loser, &rings, &mut random);
                    let claim = Question { moves: answer.win.unwrap_or(moves), ..question };
                    let wins = wins(&spoiled, score(&bare, &spoiled), claim);
                    assert!(!has_line && wins == answer.win.is_some(), "{question:?} {spoiled:?}");
                    changed += usize::from(spoiled != position);
                }
            }
            assert!(changed >= 50, "only {changed} positions of {rules} had room outside the zone");
        });
    }
}
