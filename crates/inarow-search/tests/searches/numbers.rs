//! Trees of numbers, and the exercises on them.

use std::collections::BTreeMap;

use inarow_search::numbers::{Course, Numbers, NumbersError, Order};
use inarow_search::trace::{Exercise, Language, Status};
use inarow_search::{Limits, NoEvaluation, Search, Stop};
use proptest::prelude::*;

use crate::seeded;

/// The text of a tree of any shape, with its value if MAX is to move and if MIN is.
fn trees() -> impl Strategy<Value = (String, [i32; 2])> {
    let leaf = prop_oneof![-3..4, -1_000_000_000..=1_000_000_000]
        .prop_map(|it: i32| (it.to_string(), [it; 2]));
    leaf.prop_recursive(5, 60, 4, |inner| {
        prop::collection::vec(inner, 1..4).prop_map(|all| {
            let texts: Vec<_> = all.iter().map(|it| it.0.as_str()).collect();
            let values = |side: usize| all.iter().map(move |it| it.1[side]);
            (format!("[{}]", texts.join(",")), [values(1).max().unwrap(), values(0).min().unwrap()])
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_exact_search_finds_the_value_in_any_order((text, values) in trees(), from_right: bool, is_min: bool) {
        let tree = text.parse::<Numbers>().unwrap().with_course(Course { is_min, from_right });
        let value = values[usize::from(is_min)];
        prop_assert_eq!(tree.to_string(), text);
        let mut search = Search::new(NoEvaluation);
        for tree in [tree.reordered(Order::Best).unwrap(), tree.reordered(Order::Worst).unwrap(), tree] {
            for report in [search.minimax(&tree), search.alphabeta(&tree), search.table(&tree), search.deepening(&tree)] {
                prop_assert_eq!(report.score.number(), if is_min { -value } else { value });
            }
            let root = &search.trace(9, |search| search.alphabeta(&tree)).nodes[0];
            prop_assert_eq!((root.value.unwrap().1.number(), root.maximises), (value, !is_min));
        }
    }

    #[test]
    fn any_text_is_refused_or_read_back(text in "[-0-9, ;:.?'()xy−\\[\\]]{0,14}") {
        if let Ok(tree) = text.parse::<Numbers>() {
            prop_assert_eq!(tree.to_string().parse(), Ok(tree));
        }
    }
}

#[test]
fn the_best_order_reaches_knuth_and_moores_bound_and_the_worst_cuts_little() {
    let leaf = |index: i32| (index * 11 % 27).to_string();
    let join = |items: [String; 3]| format!("[{}]", items.join(","));
    let text =
        join([0, 9, 18].map(|a| join([0, 3, 6].map(|b| join([0, 1, 2].map(|c| leaf(a + b + c)))))));
    let tree: Numbers = text.parse().unwrap();
    let leaves =
        |order| Search::new(NoEvaluation).alphabeta(&tree.reordered(order).unwrap()).leaves;
    assert_eq!(leaves(Order::Best), 9 + 3 - 1);
    assert!(leaves(Order::Worst) > 20);
}

#[test]
fn a_tree_is_read_as_people_type_it() {
    assert_eq!(
        " ( (3 12; 8) {−2, +4} ) ".parse::<Numbers>().unwrap().to_string(),
        "[[3,12,8],[-2,4]]"
    );
    let cause = |text: &str| text.parse::<Numbers>().unwrap_err();
    assert_eq!(cause("[1,,2]"), NumbersError::Gap);
    assert_eq!(cause("[1,2.5.1]"), NumbersError::Number("2.5.1".into()));
    assert_eq!(cause("[1],[2]"), NumbersError::SeveralRoots);
    assert_eq!(cause(&"[".repeat(100_000)), NumbersError::TooLarge);
}

#[test]
fn min_at_the_root_cuts_from_above_and_values_stay_those_of_the_leaves() {
    let tree: Numbers = "[[3,5],[6,1]]".parse().unwrap();
    let tree = tree.with_course(Course { is_min: true, from_right: false });
    let text = Search::new(NoEvaluation).trace(9, |search| search.alphabeta(&tree)).to_string();
    for part in ["MIN plays B, with the value 5.", "MAX  C  ≥ 6  [α = -∞, β = 5]", "cut 1:"] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(Exercise::new(&tree).unwrap().answers()["beta-4"], "5");
}

#[test]
fn levels_shape_a_flat_list_of_leaves() {
    let shaped = |text: &str, levels| text.parse::<Numbers>().unwrap().with_levels(levels);
    assert_eq!(shaped("[1 2 3 4]", 2).unwrap().to_string(), "[[1,2],[3,4]]");
    assert_eq!(shaped("[1 2 3 4]", 1).unwrap().to_string(), "[1,2,3,4]");
    assert_eq!(shaped("[1 2 3]", 2), Err(NumbersError::Uneven { leaves: 3, levels: 2 }));
    assert_eq!(shaped("[[1 2] [3 4]]", 2), Err(NumbersError::NotFlat));
}

#[test]
fn a_seed_names_one_tree_for_good() {
    let tree = "[[[9,10,-2],[-1,-4,-6],[-7,-9]],[[-1,12],[-4,-6],[0,4]]]";
    assert_eq!(Numbers::random(3, 7, Course::default()).to_string(), tree);
}

#[test]
fn each_mistake_gets_its_reason() {
    let exercise =
        Exercise::new(&"[[3,12,8],[2,4,6],[14,5,2]]".parse::<Numbers>().unwrap()).unwrap();
    for (id, answer, reason) in [
        ("value-1", "12", "Here it is the turn of MIN. MIN takes the least of 3, 12 and 8"),
        ("alpha-5", "-inf", "At A, MAX has already found 3."),
        ("beta-5", "2", "β gets that value only later."),
        ("cut-11", "x", "α = 3 is still below β = 14"),
        ("cut-6", "x", "first branch is never cut"),
        ("value-0", "three", "That is no value"),
    ] {
        let answers = BTreeMap::from([(id.to_owned(), answer.to_owned())]);
        let marks = exercise.check(&answers, Language::ENGLISH, [800.0, 400.0]).marks;
        let (mark, _) = marks.iter().find(|it| it.0.id == id).unwrap();
        assert_eq!(mark.status, Status::Wrong);
        assert!(mark.reason.as_ref().unwrap().contains(reason), "{mark:?}");
    }
}

#[test]
fn a_beam_never_gives_its_value_as_exact() {
    let tree: Numbers = "[[[9]],3]".parse().unwrap();
    let mut search = Search::new(NoEvaluation).with_limits(Limits::none().with_depth(2));
    let report = search.beam(&tree, 3);
    assert_eq!((report.score.number(), report.margin, report.stop), (3, None, Some(Stop::Depth)));
    assert!(search.trace(9, |search| search.beam(&tree, 3)).to_string().contains("value ≈3"));
}
