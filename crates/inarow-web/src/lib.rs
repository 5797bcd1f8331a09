//! The web page of inarow, and the engine as WebAssembly.

#[cfg(not(target_family = "wasm"))]
pub mod page;
#[cfg(target_family = "wasm")]
mod self_test;
#[cfg(target_family = "wasm")]
pub mod wasm;
