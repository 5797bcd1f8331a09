//! A link that carries its game: the page's own, PlayOK's, and `?pos=4453`. Nothing is fetched.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{Found, playok};
use crate::notation::error::{Damage, ParseError, RecordFault};
use crate::notation::options::Claim;
use crate::notation::{Notation, ReadOptions, fields, moves, plain};
use crate::{Position, Record, Rules};

pub(super) fn fits(text: &str) -> bool {
    // What stands before the `?` is an address, and not the cells of a table or a piece of JSON.
    let (address, query) = text.split_once('?').unwrap_or((text, ""));
    !address.contains([' ', '\t', ',', ';', '"', '['])
        && (query.contains('=') || address.contains("://"))
}

pub(super) fn read(rules: Rules, link: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let query = link.split_once('?').and_then(|(_, rest)| rest.split('#').next());
    let pairs = query.into_iter().flat_map(|it| it.split('&')).filter_map(|it| it.split_once('='));
    let decode = |value| percent_decode_str(value).decode_utf8_lossy();
    let pairs: Vec<_> = pairs.map(|(name, value)| (name, decode(value))).collect();
    let field =
        |name: &str| pairs.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| &*it.1);

    // A link has its own way to number the columns.
    let options = &ReadOptions { notation: Notation::Auto, ..options.clone() };
    let moves_of = |claim: Claim, text| plain::read(claim.settle(rules, options)?, text, options);
    if let Some(game) = field("g").and_then(|it| it.strip_prefix("gm")) {
        return match game.split_at_checked(1) {
            Some(("+" | " ", text)) => moves_of(playok::claim(None), text).map(Found::from),
            Some((".", code)) => playok::read(rules, &from_base64(code)?, options),
            _ => Err(RecordFault::LinkWithoutMoves.into()),
        };
    }
    if let Some(text) = field("pos") {
        let is_columns = text.bytes().all(|it| it.is_ascii_digit());
        let claim = if is_columns { Claim::of_game(Rules::CONNECT4) } else { Claim::default() };
        return moves_of(claim, text).map(Found::from);
    }
    if ["game", "size", "start", "position", "moves"].into_iter().all(|it| field(it).is_none()) {
        return Err(RecordFault::LinkWithoutMoves.into());
    }
    read_own(Claim::of_fields(field)?.with_defaults().settle(rules, options)?, &field, options)
}

fn from_base64(code: &str) -> Result<String, ParseError> {
    let standard = code.trim_end_matches('=').replace('-', "+").replace('_', "/");
    let bytes = BASE64_STANDARD_NO_PAD.decode(standard).map_err(|_| Damage::CutOff.of("link"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The position that the page shows: `ply` of the `moves` from `start`, and then the `variation`.
fn read_own<'a>(
    rules: Rules,
    field: &dyn Fn(&str) -> Option<&'a str>,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let text = |name| field(name).unwrap_or_default().replace('+', " ");
    let turn = field("turn").filter(|it| !it.is_empty()).map(str::parse).transpose()?;
    let composed = options.composed || field("composed").is_some_and(|it| it != "off");
    let at_start = ReadOptions { to_move: turn, composed, ..ReadOptions::default() };
    let start = plain::read(rules, &(text("start") + &text("position")), &at_start)?;
    let play = |mut record: Record, text: &str| moves::play(&mut record, text, 1).map(|()| record);
    let game = play(start, &text("moves"))?;
    let up_to = |ply: usize| {
        let mut record = Record::from(*game.start());
        game.moves().iter().take(ply).for_each(|&cell| _ = record.play_recorded(cell));
        record
    };
    let ply = field("ply").and_then(|it| it.parse().ok()).unwrap_or(usize::MAX);
    let shown = play(up_to(ply), &text("variation"))?;
    let mut variations = Vec::new();
    if options.variations {
        let branch = |line: &str| {
            let (ply, moves) = line.split_once(':')?;
            play(up_to(ply.parse().ok()?), &moves.replace('.', " ")).ok()
        };
        let lines = text("lines");
        let others = [game.clone()].into_iter().chain(fields(&lines).take(100).filter_map(branch));
        variations.extend(others.map(|it| it.moves().to_vec()).filter(|it| it != shown.moves()));
    }
    let is_game = *shown.start() == Position::new(rules);
    let record = moves::with_turn(shown, options.to_move.filter(|_| is_game))?;
    Ok(Found { variations, ..record.into() })
}
