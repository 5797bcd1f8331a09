//! The checker takes each certificate, and no false claim that is made from one.

use inarow_solver::certificate::Entry;
use inarow_solver::internal::testing::{Minimax, random_position, seeded};
use inarow_verify::verify;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::*;
use crate::{Cell, Game, Record, Rule, Rules, Side, SolverOptions};

fn solver(rules: Rules, threads: usize) -> Solver {
    let options = SolverOptions::default().with_threads(threads).with_memory(16 << 20);
    Solver::new(rules, &options.without_book()).unwrap()
}

fn certificate(position: &Position) -> Certificate {
    prove(&solver(position.rules(), 1), position, &Limits::none(), &Draft::default()).unwrap()
}

/// An unfinished position of some game, with at most so many empty cells.
fn any_position(empty: usize, random: &mut rand_pcg::Pcg64) -> Position {
    loop {
        let (width, height) = (random.random_range(2..=7), random.random_range(2..=6));
        let placed = Rules::new(width, height, random.random_range(3..=5), false).unwrap();
        let rules = match random.random_range(0..5) {
            0 => Rules::new(width, height, random.random_range(3..=4), true),
            1 => placed.with_rule(Rule::Standard),
            2 => Rules::GOMOKU
                .with_size(6, random.random_range(5..=7))
                .unwrap()
                .with_rule(Rule::Renju),
            _ => Ok(placed),
        };
        // Where a further stone may hurt, the solver has to try nearly every order of moves.
        let rules = rules.unwrap();
        let empty = if rules.rule() == Rule::Freestyle { empty } else { empty.min(10) };
        let position = random_position(rules, random.random_range(2..=empty), random);
        if !position.is_over() && position.empty_cells() <= empty {
            return position;
        }
    }
}

#[test]
fn random_positions_of_every_rule_get_a_certificate_that_holds() {
    let mut random = seeded(1);
    let mut outcomes = rustc_hash::FxHashSet::default();
    for _ in 0..600 {
        let position = any_position(17, &mut random);
        let certificate = certificate(&position);
        let bytes = certificate.to_bytes();
        let claim = verify(&bytes).unwrap_or_else(|fault| panic!("{fault}\n{certificate:?}"));
        assert_eq!(claim.position, position.diagram().to_string());
        outcomes.insert((position.rules().rule(), position.rules().gravity(), claim.outcome));
        assert_eq!(Certificate::from_bytes(&position, &bytes), Some(certificate));
    }
    assert_eq!(outcomes.len(), 4 * 3, "{outcomes:?}");
}

#[test]
fn known_results_are_certified_on_two_threads() {
    let renju = Rules::GOMOKU.with_rule(Rule::Renju).unwrap();
    let cases = [
        (Rules::new(5, 5, 4, false).unwrap(), "", "draw"),
        (Rules::new(6, 5, 4, false).unwrap(), "", "win"),
        (Rules::new(7, 7, 5, false).unwrap(), "", "draw"),
        (Rules::new(26, 26, 12, false).unwrap(), "", "draw"),
        (Rules::GOMOKU, "h7j9g11k8g8i10h11f9", "win"),
        (renju, "f7i9g8j9h10k9h11a1l9", "win"),
        (Rules::new(4, 4, 4, true).unwrap(), "", "draw"),
        (Rules::new(5, 4, 4, true).unwrap(), "", "draw"),
        (Rules::CONNECT4, "444443533555", "loss"),
        (Rules::new(12, 12, 4, true).unwrap(), "6 6 7 7", "win"),
    ];
    for (rules, moves, outcome) in cases {
        let position = *Record::parse(rules, moves).unwrap().position();
        let proven = prove(&solver(rules, 2), &position, &Limits::none(), &Draft::default());
        let verified = verify(&proven.unwrap().to_bytes()).map(|claim| claim.outcome);
        assert_eq!(verified.as_deref(), Ok(outcome), "{rules} {moves}");
    }
}

/// `position` with one cell changed, or the other side to move.
fn nearby(position: &Position, random: &mut impl Rng) -> Option<Position> {
    let rules = position.rules();
    let cell = rules.reading_order().choose(random)?;
    let mut stones = [Side::X, Side::O].map(|side| *position.columns(side));
    let owner = random.random_range(0..4);
    for (side, columns) in stones.iter_mut().enumerate().filter(|_| owner < 3) {
        columns[cell.column()] &= !(1 << cell.row());
        columns[cell.column()] |= u32::from(side == owner) << cell.row();
    }
    let mover = if owner == 3 { !position.to_move() } else { position.to_move() };
    let changed = Position::from_columns(rules, stones, mover, false);
    (!changed.is_over()).then_some(changed)
}

/// Changes one entry as a careless prover might.
fn spoil(entries: &mut [Entry], cells: &[Cell], random: &mut impl Rng) {
    let other = *cells.choose(random).unwrap();
    match &mut entries[random.random_range(0..entries.len())] {
        Entry::Move(cell, _) => *cell = other,
        Entry::Answer(defences) if random.random() => {
            defences.iter_mut().for_each(|it| it.is_wide = true)
        }
        Entry::Answer(defences) => *defences = defences.get(1..).unwrap_or_default().into(),
        Entry::Fours(run) | Entry::Pairs(run) => {
            run.iter_mut().choose(random).into_iter().for_each(|it| *it = other)
        }
        entry => *entry = Entry::Potential,
    }
}

#[test]
fn the_checker_takes_no_claim_that_minimax_denies() {
    let (mut random, mut taken, mut false_claims) = (seeded(2), 0, 0);
    for _ in 0..250 {
        let true_one = certificate(&any_position(9, &mut random));
        let cells: Vec<_> = true_one.position.rules().reading_order().collect();
        let mut minimax = Minimax::default();
        for _ in 0..16 {
            let mut forged = true_one.clone();
            let Some(position) = nearby(&forged.position, &mut random) else { continue };
            forged.position = position;
            if random.random() {
                forged.outcome = *OUTCOMES.choose(&mut random).unwrap();
                forged.strategies[0].within = None;
                forged
                    .strategies
                    .push(Start { side: !forged.strategies[0].side, ..forged.strategies[0] });
            }
            if random.random() {
                spoil(&mut forged.entries, &cells, &mut random);
            }
            let checked = verify(&forged.to_bytes());
            if checked.as_ref().is_err_and(|it| it.cause == inarow_verify::Cause::BadPosition) {
                continue;
            }
            let is_true = minimax.verdict(&position).outcome() == Some(forged.outcome);
            assert!(is_true || checked.is_err(), "{forged:?}");
            taken += usize::from(checked.is_ok());
            false_claims += usize::from(!is_true);
        }
    }
    assert!(taken > 100 && false_claims > 500, "{taken} taken, {false_claims} false");
}

#[test]
fn a_build_goes_on_from_its_journal_even_if_that_is_cut_short() {
    let position = Position::new(Rules::new(7, 4, 4, false).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let run = |limits: Limits| {
        let solver = solver(position.rules(), 1);
        let draft = Draft::kept_in(&path, &position, solver.method()).unwrap();
        (prove(&solver, &position, &limits, &draft), solver.nodes())
    };
    let (whole, all_nodes) = run(Limits::none());
    let (again, few_nodes) = run(Limits::none());
    assert!(again == whole && few_nodes < all_nodes / 10, "{few_nodes} of {all_nodes}");
    let journal = std::fs::read(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    assert_eq!(run(Limits::none().with_nodes(all_nodes * 2 / 3)).0, Err(Stop::Nodes));
    std::fs::write(&path, &journal[..journal.len() * 2 / 3]).unwrap();
    let (resumed, nodes) = run(Limits::none());
    assert!(
        verify(&resumed.unwrap().to_bytes()).is_ok() && nodes < all_nodes,
        "{nodes} of {all_nodes}"
    );
}

#[test]
fn the_search_for_the_outcome_keeps_a_journal_until_it_ends() {
    let (position, folder) =
        (Position::new(Rules::new(5, 4, 4, true).unwrap()), tempfile::tempdir().unwrap());
    let files_after = |limits: Limits| {
        let solver = solver(position.rules(), 1);
        let draft = Draft::kept_in(&folder.path().join("journal"), &position, solver.method());
        let proven = prove(&solver, &position, &limits, &draft.unwrap());
        (proven.is_ok(), folder.path().read_dir().unwrap().count())
    };
    assert_eq!(files_after(Limits::none().with_nodes(5)), (false, 2));
    assert_eq!(files_after(Limits::none()), (true, 1));
}

#[test]
fn the_player_leads_a_quiet_win_under_each_rule_and_goes_on_after_a_limit() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        let rules = Rules::GOMOKU.with_rule(rule).unwrap();
        let (position, folder) =
            (*Record::parse(rules, "g7a1h8a2").unwrap().position(), tempfile::tempdir().unwrap());
        let run = |limits: Limits| {
            let solver = solver(rules, 2);
            let draft = Draft::kept_in(&folder.path().join("journal"), &position, solver.method());
            prove(&solver, &position, &limits, &draft.unwrap())
        };
        assert_eq!(run(Limits::none().with_nodes(150_000)).err(), Some(Stop::Nodes), "{rule}");
        let claim = verify(&run(Limits::none()).unwrap().to_bytes()).unwrap();
        assert!(claim.outcome == "win" && claim.entries < 3_000, "{claim:?}");
    }
}

#[test]
fn a_shipped_strategy_gives_the_certificates_of_its_positions() {
    for (rules, plies) in [(Rules::CONNECT4, 12), (Rules::GOMOKU, 6)] {
        let solver = Solver::new(rules, &SolverOptions::default().with_memory(16 << 20)).unwrap();
        let mut position = Position::new(rules);
        for _ in 0..plies {
            let opening = solver.opening(&position).unwrap();
            position.play(opening.best.unwrap_or_else(|| opening.defences[1].0));
        }
        let proven = prove(&solver, &position, &Limits::none().with_nodes(1), &Draft::default());
        assert_eq!(verify(&proven.unwrap().to_bytes()).unwrap().outcome, "win");
    }
}
