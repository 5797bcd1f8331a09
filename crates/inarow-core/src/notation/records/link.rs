//! A link that carries its game: the page's own, and those of other sites. Nothing is fetched.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::found::{Found, MOST_VARIATIONS};
use super::playok;
use crate::notation::claim::{Claim, Fields};
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::{ReadOptions, fields, moves, plain, spelling};
use crate::{Cell, Record, Rules};

pub(super) fn fits(text: &str) -> bool {
    // What stands before the `?` is an address, and not the cells of a table or a piece of JSON.
    let (address, query) = text.split_once('?').unwrap_or((text, ""));
    !address.contains([' ', '\t', ',', ';', '"', '['])
        && (query.contains('=') || address.contains("://"))
}

pub(super) fn read(rules: Rules, link: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let query = link.split_once('?').and_then(|it| it.1.split('#').next()).unwrap_or_default();
    let field = |name: &str| {
        let mut pairs = query.trim_end().split('&').filter_map(|it| it.split_once('='));
        let (_, value) = pairs.find(|it| it.0.eq_ignore_ascii_case(name))?;
        Some(percent_decode_str(value).decode_utf8_lossy().replace('+', " "))
    };
    // In the page's links, `width` belongs to a search.
    let claim = Claim::of_fields(rules, &|name| {
        field(name).filter(|_| name != "width" || field("height").is_some())
    })?;
    let moves_of = |claim: Claim, text: &str| {
        plain::read(claim.settle_record(rules, options)?, text, options).map(Found::from)
    };
    let fragment = link.rsplit_once('#').map(|it| it.1.trim_start_matches('/').to_owned());
    if let Some(text) = field("g").as_deref().and_then(|it| it.strip_prefix("gm ")) {
        moves_of(playok::claim(None, options), text)
    } else if let Some(code) = field("g").as_deref().and_then(|it| it.strip_prefix("gm.")) {
        playok::read(rules, &from_base64(code)?, playok::claim(None, options), options)
    } else if let Some(text) = field("pos") {
        let is_columns = text.bytes().all(|it| it.is_ascii_digit());
        let game = claim.game.or(is_columns.then_some(Rules::CONNECT4));
        moves_of(Claim { game, ..claim }, &text)
    } else if let Some(text) = field("init_steps").or(fragment.filter(|it| moves::are_cells(it))) {
        moves_of(claim, &text)
    } else if claim.game.is_some()
        || ["size", "start", "position", "moves"].map(field).iter().any(Option::is_some)
    {
        read_own(claim.with_defaults().settle_record(rules, options)?, &field, options)
    } else {
        Err(Fault::LinkWithoutMoves.into())
    }
}

fn from_base64(code: &str) -> Result<String, ParseError> {
    let standard = code.trim_end_matches('=').replace(['-', ' '], "+").replace('_', "/");
    let bytes = BASE64_STANDARD_NO_PAD.decode(standard).map_err(|_| Damage::CutOff.of("link"))?;
    Ok(crate::notation::text::decode(&bytes))
}

/// The position that the page shows: `ply` of the `moves` from `start`, and then the `variation`.
/// Where variations are wanted, that is one of them, and the `moves` are the game.
fn read_own(rules: Rules, field: Fields, options: &ReadOptions) -> Result<Found, ParseError> {
    let text = |name| field(name).unwrap_or_default();
    let turn = field("turn").filter(|it| !it.is_empty()).map(|it| it.parse()).transpose()?;
    let to_move = turn
        .or(options.to_move.filter(|_| text("moves").is_empty() && text("variation").is_empty()));
    let composed = options.composed
        || field("composed").is_some_and(|it| spelling::switch(&it) != Some(false));
    let at_start = ReadOptions { to_move, composed, ..ReadOptions::default() };
    let start = plain::read(rules, &(text("start") + &text("position")), &at_start)?;
    let mut game = Found::from(start).on_turn(&at_start)?.record;
    moves::play(&mut game, &text("moves"), 1)?;
    let branch = |ply: &str, moves: &str| {
        let mut line = Record::from(*game.start());
        let ply = if ply.is_empty() { usize::MAX } else { spelling::number("ply", ply)? };
        game.moves().iter().take(ply).try_for_each(|&cell| line.play_recorded(cell))?;
        moves::play(&mut line, &moves.replace('.', " "), 1).map(|()| line)
    };
    let shown = branch(&text("ply"), &text("variation"))?;
    if !options.variations {
        return Ok(shown.into());
    }
    let mut variations = Vec::new();
    for line in fields(&text("lines")).take(MOST_VARIATIONS) {
        let (ply, moves) =
            line.split_once(':').ok_or_else(|| Damage::unexpected(line).of("link"))?;
        variations.push(branch(ply, moves)?.moves().to_vec());
    }
    let has_shown = |line: &[Cell]| line.starts_with(shown.moves());
    if !has_shown(game.moves()) && !variations.iter().any(|line| has_shown(line)) {
        variations.push(shown.moves().to_vec());
    }
    Ok(Found { variations, seats: field("seats"), ..game.into() })
}
