//! The web page of inarow.

/// The files of the page. A debug build reads them from the checkout, so edits show at once.
#[derive(rust_embed::Embed)]
#[folder = "page"]
#[exclude = "*.d.ts"]
pub struct Page;
