//! A review as a table, for the line mode and for `inarow review`.

use inarow::review::{Grade, MoveReview, Review};
use inarow::words::{Say, Voice};

/// A table of the moves with the reasons for the bad ones, and the turning point.
pub(crate) fn review_text(review: &Review, voice: Voice) -> String {
    if review.total == 0 {
        let need = voice.pick(
            "a review needs the moves of a game, not only its board",
            "nötig sind die Züge einer Partie, nicht nur ihr Brett",
        );
        return format!("{}: {need}", review.say(voice));
    }
    let mut lines = vec![row(voice.pick(
        ["move", "", "played", "grade", "value", "better"],
        ["Zug", "", "", "Urteil", "Wert", "besser"],
    ))];
    for played in &review.moves {
        lines.push(move_row(played, voice));
        let remarks = remarks(played, voice).into_iter().chain(played.say_line(voice));
        lines.extend(remarks.map(|line| format!("{:16}{line}", "")));
    }
    lines.push(String::new());
    lines.extend(caveats(review, voice));
    lines.extend(review.proven_win().map(|win| win.say(voice)));
    let turning_point = review.turning_point();
    let label = turning_point.map_or("", |_| voice.pick("turning point: ", "Wendepunkt: "));
    lines.push(format!("{label}{}", review.say(voice)));
    lines.extend(turning_point.and_then(|played| played.say_line(voice)));
    lines.join("\n")
}

/// What a bad move has overlooked, and its reasons.
pub(super) fn remarks(played: &MoveReview, voice: Voice) -> Vec<String> {
    let reasons = played.reasons.iter().filter(|_| played.grade > Grade::Good);
    let overlooked = played.overlooked.iter().map(|oversight| oversight.say(voice));
    overlooked.chain(reasons.map(|reason| reason.say(voice))).collect()
}

fn caveats(review: &Review, voice: Voice) -> impl Iterator<Item = String> {
    let (done, total) = (review.moves.len(), review.total);
    let estimated = voice.pick(
        "~ marks a grade that rests on an estimate; a longer --time proves more",
        "~ steht vor einem geschätzten Urteil; mit mehr --time wird mehr bewiesen",
    );
    let interrupted = voice.pick(
        format!("interrupted: only the last {done} of {total} moves are reviewed"),
        format!("abgebrochen: nur die letzten {done} von {total} Zügen sind geprüft"),
    );
    let is_estimated = review.moves.iter().any(|played| !played.is_proven());
    is_estimated
        .then(|| estimated.to_owned())
        .into_iter()
        .chain((done < total).then_some(interrupted))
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
