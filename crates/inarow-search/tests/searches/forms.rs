//! Trees of numbers as books and exams write them, against the books' own procedure.

use inarow_search::numbers::{Course, Edit, Numbers, NumbersError};
use inarow_search::trace::{Exercise, Language, Status};
use inarow_search::{Algorithm, Cutoff, NoEvaluation, Search, Tuning};
use proptest::prelude::*;

use crate::seeded;

#[derive(Clone, Debug)]
enum Formula {
    Leaf(f64),
    /// `max`, `min` or `chance`, whose branches are equally likely.
    Inner(&'static str, Vec<Formula>),
}

impl Formula {
    fn text(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Inner(kind, all) => {
                format!("{kind}({})", all.iter().map(Self::text).collect::<Vec<_>>().join(","))
            }
        }
    }

    /// Russell and Norvig's alpha-beta, or Berkeley's if it `is_strict`. It counts the `leaves`.
    fn value(&self, [mut alpha, mut beta]: [f64; 2], is_strict: bool, leaves: &mut u64) -> f64 {
        let (kind, all) = match self {
            Self::Leaf(value) => {
                *leaves += 1;
                return *value;
            }
            Self::Inner("chance", all) => {
                let sum: f64 = all.iter().map(|it| it.value(FULL, is_strict, leaves)).sum();
                return sum / all.len() as f64;
            }
            Self::Inner(kind, all) => (*kind, all),
        };
        let mut best = FULL[usize::from(kind == "min")];
        for child in all {
            let value = child.value([alpha, beta], is_strict, leaves);
            if kind == "max" {
                (best, alpha) = (best.max(value), alpha.max(value));
            } else {
                (best, beta) = (best.min(value), beta.min(value));
            }
            if alpha > beta || alpha == beta && !is_strict {
                break;
            }
        }
        best
    }
}

const FULL: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// Halves and quarters keep every mean exact.
fn formulas() -> impl Strategy<Value = Formula> {
    let leaf = prop_oneof![12 => (-4..5).prop_map(|it| f64::from(it) / 2.0), 1 => Just(FULL[0]), 1 => Just(FULL[1])];
    leaf.prop_map(Formula::Leaf).prop_recursive(4, 40, 3, |inner| {
        let kinds = prop::sample::select(vec!["max", "min"]);
        prop_oneof![
            4 => (kinds, prop::collection::vec(inner.clone(), 1..4)).prop_map(|(kind, all)| Formula::Inner(kind, all)),
            1 => prop::collection::vec(inner, 2).prop_map(|all| Formula::Inner("chance", all)),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_exact_search_has_the_value_and_alpha_beta_the_leaves_of_the_books(formula in formulas(), is_strict: bool) {
        let read = formula.text().parse::<Numbers>();
        prop_assume!(read != Err(NumbersError::Undefined));
        let (tree, mut leaves) = (read.unwrap(), 0);
        let value = formula.value(FULL, is_strict, &mut leaves);
        prop_assert_eq!(tree.to_string(), formula.text());
        let cut = is_strict.then_some(Cutoff::Strict);
        let search = Search::new(NoEvaluation).with_tuning(Tuning { cut, ..Tuning::DEFAULT });
        for &algorithm in Algorithm::ALL.iter().filter(|it| it.is_exact()) {
            let trace = search.trace(99, |search| search.run(algorithm, &tree));
            let found = trace.nodes[0].value.unwrap().1;
            let number = if found.score().is_infinite() { found.real() * f64::INFINITY } else { found.real() };
            prop_assert_eq!((number, trace.report.score.is_estimate()), (value, false), "{}", algorithm);
            prop_assert!(!algorithm.takes("cut") || trace.report.leaves == leaves);
        }
        if let Ok(exercise) = Exercise::with_cutoff(&tree, Some(cut.unwrap_or_default())) {
            let marks = exercise.check(&exercise.answers(), Language::ENGLISH, [800.0, 400.0]).marks;
            prop_assert!(marks.iter().all(|(mark, _)| (mark.status == Status::Right) == mark.is_needed));
        }
    }
}

fn read(text: &str) -> Result<String, NumbersError> {
    let tree: Numbers = text.parse()?;
    assert_eq!(tree.to_string().parse().as_ref(), Ok(&tree), "{text}");
    Ok(tree.to_string())
}

#[test]
fn each_form_gives_its_tree() {
    let named = "A:[B:[D:3,E:5],C:2]";
    for (text, tree) in [
        ("['A', ['B', ('D', 3), ('E', 5)], ('C', 2)]", named),
        ("('A', None, ('B', None, ('D', 3), ('E', 5)), ('C', 2))", named),
        ("('A', [('B', [('D', 3), ('E', 5)]), ('C', 2)])", named),
        ("(A (B (D 3) (E 5)) (C 2))", named),
        ("A(B(D(3), E(5)), C(2))", named),
        ("{‘A’: [‘B’, ‘C’], ‘B’: [‘D’, ‘E’], ‘C’: 2, ‘D’: 3, ‘E’: 5}", named),
        (
            "tree = {'A': ['B', 'C'], 'B': ['D', 'E'], 'C': []}\nvalues = {'C': 2, 'D': 3, 'E': 5}",
            named,
        ),
        (
            "Exercise 2: pruning\r\n\r\nA -> B, C\r\nB: D E  # two leaves\r\nC = 2\r\nD = 3\r\nE = 5",
            named,
        ),
        (r#"{"A": {"B": {"D": 3, "E": 5}, "C": 2}}"#, named),
        (r#"{"name": "A", "children": [{"name": "C", "value": 2}, {"value": 1}]}"#, "A:[C:2,1]"),
        ("{'A': ['B', 'C'], 'B': [3, 5], 'C': [2, 'x']}", "A:[B:[3,5],C:[2,x]]"),
        ("{1: [2, 3], 2: 3, 3: 1}", r#""1":["2":3,"3":1]"#),
        ("[('a', 3), ('b', 5)]", "[a:3,b:5]"),
        ("(min (max 2 8) (max (min 1 2) 9))", "min(max(2,8),max(min(1,2),9))"),
        ("max(0.5*min(3,5) + 1/4 · 2+25%*-1, +1)", "max(chance(0.5:min(3,5),0.25:2,0.25:-1),1)"),
        (
            "{A: (min, [B, C]), B: [(D, 3)], C: [(E, 0.2), (F, 0.8)], E: 1, F: 2}",
            "A:min(B:[D:3],C:chance(0.2:E:1,0.8:F:2))",
        ),
        ("['MIN', ['MAX', 2, 8], 9]", "min(max(2,8),9)"),
        ("MIN( Max (2, 8), max([9, p]))", "min(max(2,8),max(9,p))"),
        ("tree = [[3, float('inf')], [-math.inf, −∞, +Infinity]];", "[[3,inf],[-inf,-inf,inf]]"),
        ("[[.5, 1/4], [1e-3, -0]]", "[[0.5,0.25],[0.001,0]]"),
        ("[[[3,5],[6,9]],[[1,2],[x,?]]]", "[[[3,5],[6,9]],[[1,2],[x,?]]]"),
        ("[[x,3],[5,6]]", "[[x:?,3],[5,6]]"),
        ("Leaves\n3 5\t2\n9", "[3,5,2,9]"),
        ("chance(1/3: 3, 2/3: B: [1, 2])", "chance(1/3:3,2/3:B:[1,2])"),
        (
            "[chance((25%, 3), (75%, 1)), {0.5: 1, 0.5: 2}]",
            "[chance(0.25:3,0.75:1),chance(0.5:1,0.5:2)]",
        ),
    ] {
        assert_eq!(read(text).as_deref(), Ok(tree), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    let doubling = (0..30).map(|it| format!("n{it}: n{0} n{0}\n", it + 1)).collect::<String>();
    for (text, cause) in [
        ("[[0,4; 1,5],[2,3]]", NumbersError::Comma("0,4".into())),
        ("[1, 4O]", NumbersError::Number("4O".into())),
        ("[2^min(1, 2)]", NumbersError::Number("2^min".into())),
        ("[2*3, 1]", NumbersError::Probabilities(None)),
        ("{A: [B], B: [A, 1]}", NumbersError::Circle("A".into())),
        ("{A: [B], B: 1, C: 2}", NumbersError::Unreached("C".into())),
        ("{A: [B], B: 1, B: 2}", NumbersError::Repeated("B".into())),
        ("{1: [2, 9], 2: 5}", NumbersError::NoNode("9".into())),
        ("chance(0.5: 1, 0.4: 2)", NumbersError::Probabilities(Some("0.9".into()))),
        ("chance(1: 1, 2)", NumbersError::Probabilities(None)),
        ("chance(inf, -inf)", NumbersError::Undefined),
        ("['A, 1]", NumbersError::Unclosed('\'')),
        (&doubling, NumbersError::TooLarge),
        (&"a:".repeat(100_000), NumbersError::TooLarge),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
}

#[test]
fn chance_takes_no_turn_and_proves_no_outcome() {
    let tree: Numbers = "[chance(0.1: [3, 5], 0.9: [4, 3]), 3]".parse().unwrap();
    let report = Search::new(NoEvaluation).alphabeta(&tree);
    assert_eq!(
        (report.score.to_string(), report.outcome, report.line),
        ("3".into(), None, vec![0])
    );
}

#[test]
fn a_letter_that_is_read_leaves_only_an_estimate() {
    let tree: Numbers = "[[3,5],[2,x]]".parse().unwrap();
    let mut search = Search::new(NoEvaluation);
    assert!(!search.alphabeta(&tree).score.is_estimate());
    assert!(search.minimax(&tree).score.is_estimate());
    assert!(search.deepening(&"[1,x]".parse::<Numbers>().unwrap()).score.is_estimate());
}

#[test]
fn a_random_task_has_the_cuts_that_are_asked_for() {
    for (seed, cutoff) in (0..6).zip([Cutoff::Equal, Cutoff::Strict].into_iter().cycle()) {
        let tree =
            Numbers::random_with_cuts(3, seed, Course::default(), cutoff, Some(seed as usize));
        let exercise = Exercise::with_cutoff(&tree.unwrap(), Some(cutoff)).unwrap();
        assert_eq!(exercise.cuts() as u64, seed);
    }
}

#[test]
fn an_edit_keeps_the_names_and_the_kinds() {
    let tree: Numbers = "min(B: [D: 3, x], chance(0.2: 1, 0.8: 2))".parse().unwrap();
    let edited = |path: &[usize], edit| tree.edited(path, &edit).map(|it| it.to_string());
    let leaf = |text: &str| Edit::Leaf(text.into());
    assert_eq!(edited(&[0, 0], leaf("-0.5")).unwrap(), "min(B:[D:-0.5,x],chance(0.2:1,0.8:2))");
    assert_eq!(edited(&[0, 1], leaf("7")).unwrap(), "min(B:[D:3,7],chance(0.2:1,0.8:2))");
    assert_eq!(edited(&[1], Edit::Grow).unwrap(), "min(B:[D:3,x],chance(1,2,0))");
    assert_eq!(edited(&[1], Edit::Remove).unwrap(), "min(B:[D:3,x])");
    assert_eq!(edited(&[2], Edit::Grow), Err(NumbersError::NoBranch));
}

#[test]
fn an_answer_below_a_cut_is_set_aside_once_the_cut_is_marked() {
    let tree: Numbers = "[3,[2,[7,4]]]".parse().unwrap();
    let exercise = Exercise::new(&tree).unwrap();
    let mut answers = exercise.answers();
    answers.extend(["value-4", "cut-6"].map(|id| (id.to_owned(), "7".to_owned())));
    let wrong = |answers: &_| {
        let marks = exercise.check(answers, Language::ENGLISH, [800.0, 400.0]).marks;
        marks.iter().filter(|it| it.0.status == Status::Wrong).count()
    };
    assert_eq!(wrong(&answers), 0);
    answers.remove("cut-4");
    assert_eq!(wrong(&answers), 2);
}

#[test]
fn the_finished_picture_has_the_alpha_and_beta_that_the_exercise_asks_for() {
    let exercise = Exercise::new(&"[[3,5],[2,9]]".parse::<Numbers>().unwrap()).unwrap();
    let (svg, answers) = (exercise.trace().svg(), exercise.answers());
    for (id, card) in [(0, "A, 3"), (1, "B, 3"), (4, "C, ≤ 2")] {
        let [alpha, beta] = ["alpha", "beta"].map(|it| &answers[&format!("{it}-{id}")]);
        assert!(svg.contains(&format!("<title>{card}, α {alpha}, β {beta}</title>")), "{svg}");
    }
}
