//! The engine as WebAssembly, with its scripts and the files that it loads late.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use inarow_web::page::Files;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{checkout, integrity, sources, target, without_types};

const TARGET: &str = "wasm32-unknown-unknown";

const FLAGS: [&str; 3] = [
    "-Ctarget-feature=+simd128",
    // A search on 26x26 goes hundreds of plies deep.
    "-Clink-arg=-zstack-size=4194304",
    "--cfg=inarow_late_data",
];

/// What `inarow_late_data` leaves out of the module: the name beside it, and the source.
const LATE: [(&str, &str); 5] = [
    ("gomoku.cert", "inarow-solver/src/shipped/gomoku-15x15.cert"),
    ("connect4.cert", "inarow-solver/src/shipped/connect4-7x6.cert"),
    ("connect4.book", "inarow-solver/src/book/connect4-7x6-4.book"),
    ("connect4.network", "inarow-solver/src/dropped/advisor/weights.bin"),
    ("gomoku.network", "inarow/src/player/eval/network/weights.bin"),
];

/// A file in `inarow-web/modules`, and the name of what it becomes.
type Module = (&'static str, &'static str);

pub(crate) const WHOLE: Module = ("whole", "inarow.wasm");
pub(crate) const PLAY: Module = ("play", "play.wasm");

/// The folder `engine`, with `modules`.
pub(crate) fn engine(modules: &[Module]) -> Result<Files> {
    let built = compile(modules)?;
    let (mut data, mut bindings) = (Files::new(), BTreeSet::new());
    for (source, name) in modules {
        let mut output = Bindgen::new()
            .input_bytes("inarow", fs::read(built.join(format!("{source}.wasm")))?)
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        bindings.insert(output.js().to_owned());
        data.insert((*name).into(), output.wasm_mut().emit_wasm());
    }
    ensure!(bindings.len() == 1, "the modules share wasm.js, but import or export other things");
    for (name, source) in LATE {
        data.insert(name.into(), fs::read(checkout().join("crates").join(source))?);
    }
    let mut files = without_types(sources("engine")?);
    files.insert("wasm.js".into(), String::from_iter(bindings).into());
    files.insert("files.js".into(), listing(&data).into());
    files.extend(data);
    Ok(files.into_iter().map(|(name, content)| (format!("engine/{name}"), content)).collect())
}

/// `files.js`. Each address is written out, since that is how bundlers find the files.
fn listing(data: &Files) -> String {
    let entry = |(name, content): (&String, &Vec<u8>)| {
        let url = format!(r#"new URL("./{name}", import.meta.url)"#);
        format!("  {name:?}: {{ url: {url}, integrity: {:?} }},\n", integrity(content))
    };
    format!("export const FILES = {{\n{}}};\n", data.iter().map(entry).collect::<String>())
}

/// Gives the folder in which the modules then lie.
fn compile(modules: &[Module]) -> Result<PathBuf> {
    let asked = Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]).output();
    if !Path::new(String::from_utf8(asked?.stdout)?.trim()).exists() {
        run(Command::new("rustup").args(["target", "add", TARGET]))
            .with_context(|| format!("this needs Rust's standard library for {TARGET}"))?;
    }
    let target = std::path::absolute(target())?;
    run(Command::new("cargo")
        .args(["build", "--package=inarow-web", "--profile=wasm"])
        .args(modules.iter().map(|(source, _)| format!("--example={source}")))
        .args(["--target", TARGET, "--target-dir"])
        .arg(&target)
        .current_dir(checkout())
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f")))?;
    Ok(target.join(TARGET).join("wasm/examples"))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
