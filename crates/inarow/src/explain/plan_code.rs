//! A plan in one word, which a link or a request can carry: `x-wins_g1_b4-if-a2_d3-while-e2_claim_not-f2`.

use inarow_solver::certificate::Goal;

use crate::Rules;
use crate::strategy::plan::{Plan, Rule};

/// Far more rules than a plan that was found has.
const MOST_PARTS: usize = 100;

pub(super) fn write(goal: Goal, plan: &Plan) -> String {
    let aim = format!("{}-{}", goal.side, if goal.must_win { "wins" } else { "holds" });
    let rules = plan.rules.iter().map(|rule| match rule {
        Rule::Take(cell) => cell.to_string(),
        Rule::IfTheirs(cell, other) => format!("{cell}-if-{other}"),
        Rule::IfEmpty(cell, other) => format!("{cell}-while-{other}"),
        Rule::Claim => "claim".to_owned(),
    });
    let avoided = plan.avoided.iter().map(|cell| format!("not-{cell}"));
    [aim].into_iter().chain(rules).chain(avoided).collect::<Vec<_>>().join("_")
}

pub(super) fn read(code: &str, rules: Rules) -> Option<(Goal, Plan)> {
    let is_possible = rules.gravity() && code.split('_').count() <= MOST_PARTS;
    let mut parts = is_possible.then(|| code.split('_'))?;
    let (side, aim) = parts.next()?.split_once('-')?;
    let must_win = ["holds", "wins"].iter().position(|&it| it == aim)? == 1;
    let cell = |name: &str| rules.reading_order().find(|cell| cell.to_string() == name);
    let mut plan = Plan::default();
    for part in parts {
        match *part.split('-').collect::<Vec<_>>() {
            ["claim"] => plan.rules.push(Rule::Claim),
            ["not", name] => plan.avoided.push(cell(name)?),
            [name] => plan.rules.push(Rule::Take(cell(name)?)),
            [name, "if", other] => plan.rules.push(Rule::IfTheirs(cell(name)?, cell(other)?)),
            [name, "while", other] => plan.rules.push(Rule::IfEmpty(cell(name)?, cell(other)?)),
            _ => return None,
        }
    }
    Some((Goal { side: side.parse().ok()?, must_win }, plan))
}
