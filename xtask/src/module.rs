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
    ("connect4.book", "book/connect4-7x6-4.book"),
    ("gomoku.network", "player/eval/network/weights.bin"),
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
        files.insert(name.into(), fs::read(checkout().join("crates/inarow/src").join(source))?);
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
    let map = module.with_extension("map");
    run(Command::new("cargo")
        .args(["rustc", "--package=inarow-web", "--crate-type=cdylib", "--profile=wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&target)
        .args(["--", &format!("-Clink-arg=-Map={}", map.display())])
        .current_dir(checkout())
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f")))?;
    without_legacy_encodings(fs::read(module)?, &fs::read_to_string(map)?)
}

/// Zeroes the tables of `encoding_rs` for Big5, Shift JIS and the like, where the linker's `map`
/// has them. The reader decodes only UTF-8 and UTF-16, but the linker cannot see that, and they
/// would take a tenth of the first move's megabyte.
fn without_legacy_encodings(mut module: Vec<u8>, map: &str) -> Result<Vec<u8>> {
    let is_table = |line: &&str| line.contains(":(.rodata.") && line.contains("11encoding_rs4data");
    for line in map.lines().filter(is_table) {
        let mut numbers = line.split_whitespace().map(|it| usize::from_str_radix(it, 16));
        let (Some(offset), Some(size)) = (numbers.nth(1), numbers.next()) else { continue };
        module[offset?..][..size?].fill(0);
    }
    Ok(module)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
