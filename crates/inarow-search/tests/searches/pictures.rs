//! Traces of games that are not k in a row, and their pictures.

use inarow_search::trace::{Labelled, Language, Viewpoint};
use inarow_search::{NoEvaluation, Search};

use crate::kalah::Kalah;
use crate::nim::Nim;

/// Its labels are what must not get into a picture as it is.
impl Labelled for Kalah<2> {
    fn label(&self) -> String {
        "<b>\"&\\\u{1b}".to_owned()
    }

    fn move_label(&self, pit: usize) -> String {
        format!("</text>{pit}")
    }
}

#[test]
fn labels_stay_text_and_an_extra_turn_stays_with_its_player() {
    let trace = Search::new(NoEvaluation).trace(50, |search| search.alphabeta(&Kalah::<2>::new(2)));
    let (svg, dot) = (trace.svg(), trace.dot());
    assert!(
        svg.contains("&lt;b&gt;&quot;&amp;\\ ")
            && svg.contains("&lt;/text&gt;0")
            && !svg.contains("<b>")
    );
    assert!(dot.contains(r#"label="<b>\"&amp;\\ \n"#), "{dot}");
    assert!([svg, dot, trace.to_string()].iter().all(|it| !it.contains('\u{1b}')));
    // Two seeds from the first pit end in the store.
    assert!(trace.nodes[1].maximises);
}

#[test]
fn a_tree_that_fits_stands_still_while_it_is_stepped_through() {
    let trace = Search::new(NoEvaluation).trace(50, |search| search.alphabeta(&Nim([1, 1, 2])));
    let at = |step| {
        let mut view = Viewpoint::default();
        (view.step, view.frame, view.is_bare) = (step, Some([1600.0, 700.0]), true);
        trace.picture(&view)
    };
    let finished = at(None);
    for step in 0..trace.steps.len() {
        let is_there =
            |id: &str, area| finished.spots.iter().any(|it| it.id == id && it.area == area);
        assert!(at(Some(step)).spots.iter().all(|spot| is_there(&spot.id, spot.area)));
        assert_ne!(
            trace.narrate(Some(step), Language::ENGLISH),
            trace.narrate(Some(step), "de".parse().unwrap())
        );
    }
}

#[test]
fn a_large_tree_is_folded_to_fit_a_page() {
    let trace = Search::new(NoEvaluation).trace(1000, |search| search.minimax(&Nim([2, 3, 4])));
    let mut view = Viewpoint::default();
    view.paper = Some([210.0, 297.0]);
    let picture = trace.picture(&view);
    assert!(picture.svg.contains(r#"width="210.0mm""#) && picture.size[0] < 1000.0);
}
