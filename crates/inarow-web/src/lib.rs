//! The web page of inarow, and the engine as WebAssembly.

#[cfg(target_family = "wasm")]
pub mod wasm;

/// The files of the page. A debug build reads them from the checkout, so edits show at once.
#[cfg(not(target_family = "wasm"))]
#[derive(rust_embed::Embed)]
#[folder = "page"]
pub struct Page;
