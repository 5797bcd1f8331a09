//! A few known answers. Some browsers have compiled WebAssembly's vector instructions wrongly.

use inarow::{Limits, Query, Record, Rules, Solver, SolverOptions};
use inarow_api::Engine;

/// A board's width, height and winning length, the columns played, and the position's score.
type Case = ((usize, usize, usize), &'static str, i32);

/// Random positions of up to 4,000 nodes. The search has vector code for each shape of board.
const CASES: &[Case] = &[
    ((7, 6, 4), "13546165214774556666", 0),
    ((7, 6, 4), "76671616431774523132", 2),
    ((7, 6, 4), "34633115765111127347", 2),
    ((7, 6, 4), "24544115326144361476", -4),
    ((7, 6, 4), "756656512147647777441", 3),
    ((7, 6, 4), "565131164333455472523", -3),
    ((6, 5, 5), "5164224661", 0),
    ((9, 5, 4), "15292218984853758294525", 3),
    ((9, 5, 4), "76181482664298394981989", -7),
    ((8, 8, 4), "47488734456778538512511818435882227211357754", 4),
    ((8, 8, 4), "86638455434522444551741554516332122722887672", 3),
    ((9, 7, 4), "832899767997854347153863441683596778221121", -1),
    ((9, 7, 4), "821295543944522765367449279111667251933331", 4),
    ((8, 7, 4), "3745622281761285168878775222855665", -2),
    ((8, 7, 4), "3523864111238822433544142367232555", -4),
];

/// Whether the solver finds each score.
pub(crate) fn passes() -> bool {
    CASES.iter().all(|case| score(case) == Some(case.2))
}

fn score(&((width, height, win), columns, _): &Case) -> Option<i32> {
    let rules = Rules::new(width, height, win, true).ok()?;
    let position = *Record::parse(rules, columns).ok()?.position();
    let options = SolverOptions::default().with_memory(Engine::SMALLEST_TABLE);
    // A search with wrong vectors may never end.
    let query = Query::exact().with_limits(Limits::default().with_nodes(100_000));
    Solver::new(rules, &options).ok()?.solve(&position, &query).verdict.pons_score(&position)
}
