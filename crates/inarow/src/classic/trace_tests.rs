use proptest::prelude::*;

use super::tests::{at, depth, positions, seeded, simple};
use super::{Algorithm, Searcher};
use crate::search::Keyed;
use crate::search::trace::{Action, Fate, Trace, Viewpoint};
use crate::{Game, Limits, Position, Rules};

fn trace(algorithm: Algorithm, diagram: &str) -> Trace<Position> {
    simple(algorithm).trace(&at(Rules::TICTACTOE, diagram), &Limits::none(), 1000)
}

#[test]
fn alpha_beta_as_text() {
    let expected = "\
root  xox/o../.xo  = 0  [α = -∞, β = +∞]  *
├─ x b2  xox/ox./.xo  = 0  [α = -∞, β = +∞]  *
│  ├─ o c2  xox/oxo/.xo  = 1  [α = -∞, β = +∞]
│  │  └─ x a1  xox/oxo/xxo  = 1  game over
│  └─ o a1  xox/ox./oxo  = 0  [α = -∞, β = 1]  *
│     └─ x c2  xox/oxx/oxo  = 0  game over  *
├─ x c2  xox/o.x/.xo  ≤ 0  [α = 0, β = +∞]
│  ├─ o b2  xox/oox/.xo  ≤ 0  [α = 0, β = +∞]
│  │  └─ x a1  xox/oox/xxo  = 0  game over
│  └─ cut a1: α ≥ β (0 ≥ 0)
└─ x a1  xox/o../xxo  ≤ 0  [α = 0, β = +∞]
   ├─ o b2  xox/oo./xxo  ≤ 0  [α = 0, β = +∞]
   │  └─ x c2  xox/oox/xxo  = 0  game over
   └─ cut c2: α ≥ β (0 ≥ 0)";
    let text = trace(Algorithm::AlphaBeta, "xox/o../.xo").to_string();
    assert_eq!(text.split_once("\n\n").unwrap().1, expected);
}

#[test]
fn a_table_hit_names_the_mirror_image_that_was_stored() {
    let tree = trace(Algorithm::Table, "xox/.o./.x.");
    let hit = &tree.nodes[tree.nodes[0].children[1]];
    assert!(hit.is_hit() && hit.stored_by == Some(1));
    assert!(tree.svg().contains("= #1") && tree.dot().contains("stored as #1"));
}

#[test]
fn a_beam_shows_what_it_kept_and_dropped_and_never_a_guess_as_a_proof() {
    let tree = Searcher::new(Algorithm::Beam).trace(&at(Rules::CONNECT4, "4455"), &depth(4), 1000);
    let count =
        |fate| tree.nodes.iter().filter(|node| node.ply == 2 && node.fate == Some(fate)).count();
    assert_eq!(
        [Fate::Kept(1), Fate::Kept(3), Fate::Dropped, Fate::PassedOver].map(count),
        [1, 1, 4, 42]
    );
    assert_eq!(tree.nodes[0].value.unwrap().1.to_string(), "≈win in 3");
}

#[test]
fn a_large_tree_keeps_its_top_and_says_so() {
    let tree = Searcher::new(Algorithm::Minimax).trace(&at(Rules::TICTACTOE, ""), &depth(5), 82);
    assert_eq!((tree.nodes.len(), tree.nodes.iter().map(|node| node.ply).max()), (82, Some(2)));
    for picture in [tree.to_string(), tree.dot(), tree.svg()] {
        assert!(picture.contains("cut to at most 82 nodes: 18648 more are not shown"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_tree_is_the_real_search_at_any_size(position in positions(4, 4), plies in 0..5_u32, kind in 0..5_usize, most in 1..200_usize, nodes in 1..3000_u64) {
        let (searcher, limits) = (Searcher::new(Algorithm::ALL[kind]), depth(plies).with_nodes(nodes));
        let (tree, untraced) = (searcher.trace(&position, &limits, most), searcher.run(&position, &limits));
        prop_assert_eq!((tree.report.nodes, &tree.report.line), (untraced.nodes, &untraced.line));
        prop_assert!(tree.nodes.len() <= most);
        prop_assert!(searcher.algorithm == Algorithm::Deepening || tree.nodes.len() as u64 + tree.omitted == untraced.nodes);
        let entered = tree.steps.iter().filter(|step| step.action == Action::Enter).map(|step| step.node);
        prop_assert!(entered.eq(0..tree.nodes.len()));
        for (id, node) in tree.nodes.iter().enumerate() {
            if let Some((parent, cell)) = node.parent {
                prop_assert_eq!(tree.nodes[parent].position.after(cell), node.position);
                prop_assert!(tree.nodes[parent].children.contains(&id));
            }
            if let Some(stored_by) = node.stored_by {
                prop_assert_eq!(tree.nodes[stored_by].position.key(), node.position.key());
            }
            prop_assert!(node.cut.as_ref().is_none_or(|cut| cut.alpha.score() >= cut.beta.score()));
        }
        let mut view = Viewpoint::default();
        (view.step, view.frame) = (Some(nodes as usize % 50), (most % 2 == 0).then_some([900.0, 400.0]));
        let picture = tree.picture(&view);
        prop_assert!(!picture.svg.contains("NaN"));
        for (place, spot) in picture.spots.iter().enumerate() {
            let [left, top, width, _] = spot.area;
            let overlaps = |[x, y, wide, _]: [f64; 4]| y == top && x < left + width && left < x + wide;
            prop_assert!(!picture.spots[..place].iter().any(|other| overlaps(other.area)));
        }
    }
}
