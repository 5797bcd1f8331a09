//! The review of a game.

mod second_look;

use std::time::Duration;

use inarow::review::{Ending, Grade, MistakeKind, MoveReview, Review, resume, review};
use inarow::search::Budget;
use inarow::words::{Say, Voice};
use inarow::{Limits, Side};
use serde::{Deserialize, Serialize};

use super::analysis::{Valued, refuse_limits_if};
use super::reasons::Reasoned;
use crate::answers::names;
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::{Effort, Route};
use crate::usual;
use second_look::{is_of, look_again};

/// Grades every move of a game. The limits hold for each of its positions.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRequest {
    /// Then takes a longer look at each estimated grade. If the engine's time ends while some are
    /// still `doubtful`, the same request goes on with those.
    pub long: bool,
}

/// A game's moves as far as they are judged, and the value of its last position.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Review"))]
pub struct Reviewed {
    #[serde(flatten)]
    value: Valued,
    /// The number of the move that decided the game.
    turning_point: Option<usize>,
    /// Whether the turning point, or that there is none, rests on no estimate.
    turning_point_proven: bool,
    summary: String,
    /// The numbers of up to four moves that tell the story of the game, the deciding one first.
    moments: Vec<usize>,
    /// The number of estimated grades that have had no longer look.
    doubtful: usize,
    proven_win: Option<ProvenWin>,
    decided_by: Option<DecisiveThreat>,
    complete: bool,
    moves: Vec<ReviewedMove>,
    /// The same as facts, for a front end that lays them out.
    #[serde(skip)]
    pub review: Review,
}

/// The move after which the win is proven and never let go; 0 if it is so from the start.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ProvenWin {
    side: Side,
    number: usize,
    /// Whether the position before that move is proven not to be won. Else the win may be older.
    exact: bool,
    text: String,
}

/// The threat on which the game was won.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DecisiveThreat {
    side: Side,
    cell: String,
    /// The move that made it a threat; 0 if it was one from the start.
    since: usize,
    /// Why the loser's last move did not stop it.
    kind: Ending,
    text: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoveReview"))]
struct ReviewedMove {
    number: usize,
    player: Side,
    r#move: String,
    grade: Grade,
    proven: bool,
    before: Valued,
    after: Valued,
    better: Option<String>,
    /// What that move itself is worth.
    better_value: Option<Valued>,
    line: Vec<String>,
    line_proven: bool,
    text: String,
    /// The better move and what it achieves, in words.
    advice: Option<String>,
    /// About the position after the move.
    reasons: Vec<Reasoned>,
    /// For a mistake or blunder: about the position after the better move.
    better_reasons: Vec<Reasoned>,
    /// The better move with the first of those, in words.
    why_better: Option<String>,
    /// The win or the loss in one that the move has overlooked, in words.
    overlooked: Option<String>,
    /// Whether there is something to find in its place.
    retry: bool,
    /// If so: what it has done wrong.
    kind: Option<MistakeKind>,
    /// The name of that kind.
    kind_text: Option<String>,
    /// What to look for next time.
    lesson: Option<String>,
    /// How `line` begins, in words.
    line_text: Option<String>,
}

impl Route for ReviewRequest {
    type Answer = Reviewed;
    const TAKES: Takes = takes::ALL;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn answer(self, asked: &Asked, report: &mut dyn FnMut(Reviewed)) -> Result<Reviewed, Refusal> {
        refuse_limits_if(self.long, asked)?;
        let (game, clock) = (asked.setup.record()?, Budget::start(&Limits::none()));
        // A mistake takes several times as long, and half of the engine's time is left for that.
        let most = asked.engine.time() / (2 * (game.moves().len() as u32 + 2));
        if let Some(seconds) = asked.limits.asked_seconds().filter(|&it| it > most.as_secs_f64()) {
            return Err(Refusal::Time { seconds, most: most.as_secs_f64() });
        }
        let mut limits = asked.limits_or(usual::REVIEW)?;
        limits.time = limits.time.map(|time| time.min(most));
        let solver = asked.solver(game.position().rules())?;
        let answer = |review: &Review| Reviewed::new(review, asked.voice);
        let earlier = asked.engine.reviews.take(|it| is_of(it, &game)).filter(|_| self.long);
        let (is_new, progress) = (earlier.is_none(), &mut |so_far: &Review| report(answer(so_far)));
        let mut review = earlier.unwrap_or_else(|| review(&solver, &game, &limits, &mut *progress));
        if !is_new && !review.is_complete() {
            resume(&solver, &game, &mut review, &limits, progress);
        } else if self.long && review.is_complete() {
            let spent = if is_new { clock.elapsed() } else { Duration::ZERO };
            look_again(&solver, &mut review, asked, spent, progress);
        }
        if asked.engine.is_shared() && (!review.is_complete() || review.doubtful() > 0) {
            asked.engine.reviews.put(review.clone());
        }
        Ok(answer(&review))
    }
}

impl Reviewed {
    fn new(review: &Review, voice: Voice) -> Self {
        let proven_win = review.proven_win().map(|win| ProvenWin {
            side: win.side,
            number: win.number,
            exact: win.is_exact,
            text: win.say(voice),
        });
        Self {
            value: review.value.into(),
            turning_point: review.turning_point().map(MoveReview::number),
            turning_point_proven: review.turning_point_is_proven(),
            summary: review.say(voice),
            moments: review.moments().into_iter().map(MoveReview::number).collect(),
            doubtful: review.doubtful(),
            proven_win,
            decided_by: review.decided_by.map(|threat| DecisiveThreat {
                side: threat.side,
                cell: threat.cell.to_string(),
                since: threat.since,
                kind: threat.ending,
                text: threat.say(voice),
            }),
            complete: review.is_complete(),
            moves: review.moves.iter().map(|played| ReviewedMove::new(played, voice)).collect(),
            review: review.clone(),
        }
    }
}

impl ReviewedMove {
    fn new(played: &MoveReview, voice: Voice) -> Self {
        let (rules, kind) = (played.position.rules(), played.kind());
        Self {
            number: played.number(),
            player: played.side(),
            r#move: played.cell.move_name(rules),
            grade: played.grade,
            proven: played.is_proven(),
            before: played.before.into(),
            after: played.after.into(),
            better: played.better.map(|better| better.cell().move_name(rules)),
            better_value: played.better.map(|better| better.value().into()),
            line: names(rules, &played.line),
            line_proven: played.line_is_proven,
            text: played.say(voice),
            advice: played.say_advice(voice),
            reasons: Reasoned::all(&played.reasons, voice),
            better_reasons: Reasoned::all(&played.better_reasons, voice),
            why_better: played.say_why_better(voice),
            overlooked: played.overlooked.as_ref().map(|oversight| oversight.say(voice)),
            retry: played.is_worth_a_retry(),
            kind,
            kind_text: kind.map(|kind| kind.say(voice)),
            lesson: kind.map(|kind| kind.say_lesson(voice)),
            line_text: played.say_line(voice),
        }
    }
}
