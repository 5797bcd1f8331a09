//! The WebAssembly module that is just enough for a game, so that the first move loads less.
#![cfg(target_family = "wasm")]

use inarow_api::Request;
use inarow_web::wasm::Answerer;
use wasm_bindgen::prelude::*;

/// One whose searches take `seconds` at most.
#[wasm_bindgen]
pub fn answerer(seconds: u32, table_bytes: u32) -> Answerer {
    Answerer::new(Request::parse_for_play, seconds, table_bytes)
}
