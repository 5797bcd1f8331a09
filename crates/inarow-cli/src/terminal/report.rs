//! A review as a table, for the line mode and for `inarow review`.

use inarow::review::{Grade, MoveReview, Review};
use inarow::words::{Say, Voice, say};

/// A table of the moves with the reasons for the bad ones, and the turning point.
pub(crate) fn review_text(review: &Review, voice: Voice) -> String {
    let (done, total) = (review.moves.len(), review.total);
    if total == 0 {
        return say!(voice, "review-needs-moves");
    }
    let [number, played, grade, value, better] = ["move", "played", "grade", "value", "better"]
        .map(|name| say!(voice, format!("review-column-{name}")));
    let mut lines = vec![row([&number, "", &played, &grade, &value, &better])];
    for played in &review.moves {
        lines.push(move_row(played, voice));
        let remarks = remarks(played, voice).into_iter().chain(played.say_line(voice));
        let remarks = remarks.chain(played.say_why_better(voice));
        lines.extend(remarks.map(|line| format!("{:16}{line}", "")));
    }
    lines.push(String::new());
    let is_estimated = review.moves.iter().any(|played| !played.is_proven());
    lines.extend(is_estimated.then(|| say!(voice, "review-estimated")));
    lines.extend((done < total).then(|| say!(voice, "review-interrupted", done, total)));
    lines.extend(review.proven_win().map(|win| win.say(voice)));
    lines.extend(review.decided_by.map(|threat| threat.say(voice)));
    let (summary, is_proven) = (review.say(voice), review.turning_point_is_proven());
    match review.turning_point() {
        Some(played) => {
            lines.push(say!(voice, "review-turning-point", summary, is_proven));
            lines.extend(played.say_line(voice));
        }
        None => lines.push(summary),
    }
    lines.extend(moments(review, voice));
    lines.join("\n")
}

/// The few moves that mattered, each with what to look for next time.
fn moments(review: &Review, voice: Voice) -> Vec<String> {
    let told = review.moments().into_iter().filter_map(|played| {
        let lesson = say!(voice, "review-next-time", lesson = played.kind()?.say_lesson(voice));
        Some(format!("  {}: {}\n    {lesson}", played.kind()?.say(voice), played.say(voice)))
    });
    let told: Vec<String> = told.collect();
    let title = told.first().map(|_| format!("\n{}", say!(voice, "review-moments")));
    title.into_iter().chain(told).collect()
}

/// What a bad move has overlooked, and its reasons.
pub(super) fn remarks(played: &MoveReview, voice: Voice) -> Vec<String> {
    let reasons = played.reasons.iter().filter(|_| played.grade > Grade::Good);
    let overlooked = played.overlooked.iter().map(|oversight| oversight.say(voice));
    overlooked.chain(reasons.map(|reason| reason.say(voice))).collect()
}

fn move_row(played: &MoveReview, voice: Voice) -> String {
    row([
        &played.number().to_string(),
        &played.side().to_string(),
        &played.cell.move_name(played.position.rules()),
        &format!("{}{}", if played.is_proven() { "" } else { "~" }, played.grade.say(voice)),
        &played.after.say(voice),
        &played.say_advice(voice).unwrap_or_default(),
    ])
}

fn row([number, side, played, grade, value, better]: [&str; 6]) -> String {
    let row = format!("{number:>4} {side:1}  {played:6}  {grade:11}  {value:19}  {better}");
    row.trim_end().to_owned()
}
