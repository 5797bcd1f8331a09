//! The engine as WebAssembly, with its scripts and the files that it loads late.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{Files, checkout, sources, target, without_types};

const TARGET: &str = "wasm32-unknown-unknown";

const FLAGS: [&str; 3] = [
    "-Ctarget-feature=+simd128",
    // A search on 26x26 goes hundreds of plies deep.
    "-Clink-arg=-zstack-size=4194304",
    "--cfg=inarow_late_data",
];

/// What `inarow_late_data` leaves out of the module: the name beside it, and the source.
const LATE: [(&str, &str); 2] = [
    ("connect4.book", "inarow-solver/src/book/connect4-7x6-4.book"),
    ("gomoku.network", "inarow/src/player/eval/network/weights.bin"),
];

/// The folder `engine`.
pub(crate) fn engine() -> Result<Files> {
    let mut output = Bindgen::new()
        .input_bytes("inarow", compile()?)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut files = without_types(sources("engine")?);
    files.insert("wasm.js".into(), output.js().into());
    files.insert("inarow.wasm".into(), output.wasm_mut().emit_wasm());
    for (name, source) in LATE {
        files.insert(name.into(), fs::read(checkout().join("crates").join(source))?);
    }
    Ok(files.into_iter().map(|(name, content)| (format!("engine/{name}"), content)).collect())
}

fn compile() -> Result<Vec<u8>> {
    let asked = Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]).output();
    if !Path::new(String::from_utf8(asked?.stdout)?.trim()).exists() {
        run(Command::new("rustup").args(["target", "add", TARGET]))
            .with_context(|| format!("this needs Rust's standard library for {TARGET}"))?;
    }
    let target = std::path::absolute(target())?;
    let module = target.join(TARGET).join("wasm/inarow_web.wasm");
    run(Command::new("cargo")
        .args(["rustc", "--package=inarow-web", "--crate-type=cdylib", "--profile=wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&target)
        .current_dir(checkout())
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f")))?;
    Ok(fs::read(module)?)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
