//! `inarow-api` for a worker's JavaScript. `engine/wasm.d.ts` has the same names.

use std::time::Duration;

use inarow::book::Book;
use inarow::player::{load_advisor, load_network};
use inarow::{Cancel, Rules, SolverOptions, strategy};
use inarow_api::{Effort, Engine, Refused, Request};
use wasm_bindgen::prelude::*;

// These lie beside the module, so that the first move need not wait for them.
const BOOK: &str = "connect4.book";
const ADVISOR: &str = "connect4.network";
const NETWORK: &str = "gomoku.network";
const STRATEGIES: [(Rules, &str); 2] =
    [(Rules::CONNECT4, "connect4.cert"), (Rules::GOMOKU, "gomoku.cert")];

#[wasm_bindgen(raw_module = "./asker.js")]
extern "C" {
    fn report(line: &str);
    #[wasm_bindgen(js_name = mustStop)]
    fn must_stop() -> bool;
}

/// Reads a request, if it is for one of a module's routes.
type Parse = fn(&str, &[u8]) -> Result<Request, Refused>;

/// Answers one request after another.
#[wasm_bindgen]
pub struct Answerer {
    parse: Parse,
    engine: Engine,
}

impl Answerer {
    /// One for the requests that `parse` reads, whose searches take `seconds` at most.
    pub fn new(parse: Parse, seconds: u32, table_bytes: u32) -> Self {
        let options = SolverOptions::default().with_memory(table_bytes.into());
        Self { parse, engine: Engine::new(options, Duration::from_secs(seconds.into()), 1) }
    }
}

#[wasm_bindgen]
impl Answerer {
    /// Takes one of the files that [`files_for_search`](Self::files_for_search) names.
    pub fn add(&mut self, name: &str, content: Vec<u8>) -> Result<(), JsError> {
        match name {
            BOOK => self.engine.set_book(Book::from_bytes(content)?),
            ADVISOR if load_advisor(&content) => {}
            NETWORK if load_network(&content) => {}
            _ if strategy::load(&content) => {}
            _ => return Err(JsError::new(&format!("{name} is damaged"))),
        }
        Ok(())
    }

    /// The last answer to a request, or its refusal.
    pub fn answer(&self, route: &str, body: &str) -> String {
        let cancel = Cancel::asking(must_stop);
        (self.parse)(route, body.as_bytes())
            .and_then(|request| {
                request.answer(&self.engine, &cancel, &mut |line| report(&line.to_string()))
            })
            .unwrap_or_else(|refused| refused.json())
            .to_string()
    }

    /// The files that would help with a request, or nothing if it is no search.
    #[wasm_bindgen(js_name = filesForSearch)]
    pub fn files_for_search(&self, route: &str, body: &str) -> Option<Vec<String>> {
        let request = (self.parse)(route, body.as_bytes()).ok()?;
        let mut files = match request.rules() {
            Some(rules) if rules == Rules::CONNECT4 => vec![BOOK.to_owned(), ADVISOR.to_owned()],
            Some(rules) if rules.gravity() && rules.win() == 4 => vec![ADVISOR.to_owned()],
            Some(rules) if !rules.gravity() && rules.win() == 5 => vec![NETWORK.to_owned()],
            _ => Vec::new(),
        };
        // With dropped stones the solver needs no strategy, and the first move should not wait for it.
        let is_wanted =
            |rules: Rules| !rules.gravity() || matches!(route, "strategy" | "certificate");
        let strategy =
            STRATEGIES.iter().find(|it| request.rules() == Some(it.0) && is_wanted(it.0));
        files.extend(strategy.map(|it| it.1.to_owned()));
        (request.effort() != Effort::Quick).then_some(files)
    }
}

/// Whether the engine gives right answers in this browser.
#[wasm_bindgen(js_name = passesSelfTest)]
pub fn passes_self_test() -> bool {
    crate::self_test::passes()
}
