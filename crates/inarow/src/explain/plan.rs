//! A plan as a reader gets it: its rules in words and on the board, and the move that they give.

use inarow_search::{Budget, Game, Limits};
use inarow_solver::certificate::Goal;
use serde::Serialize;

use super::names::{list, side_name};
use super::parity::Parity;
use crate::strategy::plan::{self, Checked, Rule, Why};
use crate::words::{Say, Voice, say};
use crate::{Cell, Position, Record, Side};

/// Completing a line and blocking one come before a plan's own rules.
const FIRST_RULES: usize = 2;

/// A few rules that are proven to win or hold a game of dropped stones.
///
/// ```
/// use inarow::explain::Plan;
/// use inarow::{Limits, Record, Rules};
///
/// let start = *Record::parse(Rules::CONNECT4, "4455")?.position();
/// let plan = Plan::read("x-wins_c1", &start, &Limits::none())?;
/// let reply = plan.reply(&Record::from(start)).unwrap();
/// assert_eq!(plan.say_rules(Default::default())[reply.rule], "x takes c1 as soon as it can.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) start: Position,
    pub(super) goal: Goal,
    pub(super) checked: Checked,
}

/// A move by a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The move.
    pub cell: Cell,
    /// The place among [`Plan::say_rules`] of the rule that chose it.
    pub rule: usize,
}

/// What a plan says about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PlanMarkKind"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MarkKind {
    /// It is taken as soon as possible.
    Take,
    /// It is taken if the opponent holds the other cell.
    IfTheirs,
    /// It is taken while the other cell is empty.
    IfEmpty,
    /// It lies in a row that the plan prefers.
    Claim,
    /// It is taken only as a last resort.
    Avoid,
}

/// Why a text gives no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanError {
    /// It is not the code of a plan for this board.
    UnreadablePlan,
    /// A defence beats it, or the check met a limit.
    UnprovenPlan,
}

impl Say for PlanError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("plan-error", self)
    }
}

inarow_words::error!(PlanError);

impl Plan {
    /// The plan with this [`code`](Self::code), once it has held against every defence from `start`.
    ///
    /// # Errors
    /// If there is no such plan, or it is not proven within the `limits`.
    pub fn read(code: &str, start: &Position, limits: &Limits) -> Result<Self, PlanError> {
        let read = super::plan_code::read(code, start.rules()).filter(|_| !start.is_over());
        let (goal, rules) = read.ok_or(PlanError::UnreadablePlan)?;
        let checked = plan::check(&rules, start, goal, &Budget::start(limits));
        Ok(Self { start: *start, goal, checked: checked.ok_or(PlanError::UnprovenPlan)? })
    }

    /// Its side, its aim and its rules in one word for a link, such as `x-wins_g1_b4-if-a2_not-f2`.
    pub fn code(&self) -> String {
        super::plan_code::write(self.goal, &self.checked.plan)
    }

    /// Who follows it.
    pub fn side(&self) -> Side {
        self.goal.side
    }

    /// Whether it wins, and does not merely hold the draw.
    pub fn wins(&self) -> bool {
        self.goal.must_win
    }

    /// Whether its side has followed it throughout a `game` from its start.
    pub fn is_followed(&self, game: &Record) -> bool {
        let mut own = game.steps().filter(|(position, _)| position.to_move() == self.side());
        let follows = |(at, cell): (Position, Cell)| {
            self.move_in(&at).is_some_and(|it| it.cell == cell) || at.after(cell).winner().is_some()
        };
        *game.start() == self.start && own.all(follows)
    }

    /// Its move at the end of such a `game`, if it is its turn.
    pub fn reply(&self, game: &Record) -> Option<Reply> {
        let end = game.position();
        let has_turn = end.to_move() == self.side() && !end.is_over() && self.is_followed(game);
        has_turn.then(|| self.move_in(end))?
    }

    fn move_in(&self, position: &Position) -> Option<Reply> {
        let (cell, why) = plan::reply(&self.checked.plan, position, self.goal)?;
        let ends = self.checked.plan.groups().scan(0, |end, group| {
            *end += group.len();
            Some(*end)
        });
        let rule = match why {
            Why::Completes => 0,
            Why::Blocks => 1,
            Why::Rule(index) => FIRST_RULES + ends.filter(|&end| end <= index).count(),
        };
        Some(Reply { cell, rule })
    }

    /// The cells to draw, in the order in which they are tried, each with the other cell of its rule.
    pub fn marks(&self) -> Vec<(MarkKind, Cell, Option<Cell>)> {
        let Checked { plan, is_used, .. } = &self.checked;
        let own = plan.rules.iter().filter_map(|&rule| match rule {
            Rule::Take(cell) => Some((MarkKind::Take, cell, None)),
            Rule::IfTheirs(cell, other) => Some((MarkKind::IfTheirs, cell, Some(other))),
            Rule::IfEmpty(cell, other) => Some((MarkKind::IfEmpty, cell, Some(other))),
            Rule::Claim => None,
        });
        let claims = is_used[plan.rules.len()] || plan.rules.contains(&Rule::Claim);
        let is_claimed = |cell: &Cell| {
            let is_free = self.start.at(*cell).is_none() && !plan.avoided.contains(cell);
            claims && is_free && Parity::of(*cell) == self.parity()
        };
        let claimed = self.start.rules().reading_order().filter(is_claimed);
        own.chain(claimed.map(|cell| (MarkKind::Claim, cell, None)))
            .chain(plan.avoided.iter().map(|&cell| (MarkKind::Avoid, cell, None)))
            .collect()
    }

    /// A sentence for each rule. The first that applies gives the move.
    pub fn say_rules(&self, voice: Voice) -> Vec<String> {
        let (side, other) = (side_name(self.side(), voice), side_name(!self.side(), voice));
        let first = ["plan-completes", "plan-blocks"].map(|id| say!(voice, id, side, other));
        let own =
            self.clauses(voice).into_iter().map(|clause| say!(voice, "plan-rule", side, clause));
        first.into_iter().chain(own).collect()
    }

    /// What the side does by each group of rules, and by the shared ones if it needs them.
    pub(super) fn clauses(&self, voice: Voice) -> Vec<String> {
        let (checked, other) = (&self.checked, side_name(!self.side(), voice));
        let (plan, parity) = (&checked.plan, self.parity());
        let (count, avoided) = (plan.avoided.len(), list(&plan.avoided, "reason-or", voice));
        let about_rows = |id: &str| say!(voice, id, parity, count, avoided);
        let part = |&rule: &Rule| match rule {
            Rule::Take(cell) => cell.to_string(),
            Rule::IfTheirs(cell, held) => say!(voice, "plan-if-theirs", cell, held, other),
            Rule::IfEmpty(cell, empty) => say!(voice, "plan-if-empty", cell, empty),
            Rule::Claim => about_rows("plan-claim"),
        };
        let clause = |group: &[Rule]| {
            let (count, parts) = (group.len(), group.iter().map(part));
            match group[0] {
                Rule::Claim => parts.collect(),
                Rule::Take(_) => {
                    say!(voice, "plan-take", count, cells = list(parts, "reason-or", voice))
                }
                _ => say!(voice, "plan-answer", cases = list(parts, "plan-or-else", voice)),
            }
        };
        let last = match checked.is_used[plan.rules.len()..] {
            [false, false, false] => plan.rules.is_empty().then_some("plan-nothing"),
            _ if checked.follows_up => Some("plan-follow-up"),
            [true, false, false] => Some("plan-claim"),
            [true, ..] => Some("plan-claim-or-leftmost"),
            _ => Some("plan-leftmost"),
        };
        plan.groups().map(clause).chain(last.map(about_rows)).collect()
    }

    /// The rows that it prefers.
    fn parity(&self) -> Parity {
        Parity::of(Cell::new(0, self.start.rules().height() - 1))
    }
}
