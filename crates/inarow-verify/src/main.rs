//! `inarow-verify FILE [--output json]`.
#![forbid(unsafe_code)]

use std::process::ExitCode;

use inarow_verify::{Claim, verify_file};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (file, as_json) = match &arguments[..] {
        [file] if file != "--help" => (file, false),
        [file, option, form] if option == "--output" && form == "json" => (file, true),
        _ => return fail(2, "usage: inarow-verify FILE [--output json]"),
    };
    let claim = match verify_file(file.as_ref(), &|| true) {
        Err(error) => return fail(2, &format!("cannot read {file:?}: {error}")),
        Ok(Err(fault)) => return fail(1, &format!("not proven: {fault}")),
        Ok(Ok(claim)) => claim,
    };
    let Claim { game, width, height, win, rule, position, to_move, outcome, entries, .. } = claim;
    if as_json {
        print!(r#"{{"game":"{game}","size":"{width}x{height}","win":{win},"rule":"{rule}","#);
        print!(r#""position":"{position}","to_move":"{to_move}","outcome":"{outcome}","#);
        println!(r#""entries":{entries}}}"#);
    } else {
        println!(
            "{game} {width}x{height}, {win} in a row, {rule}\n{}",
            position.replace('/', "\n")
        );
        println!("proven: a {outcome} for {to_move}, who is to move; {entries} entries");
    }
    ExitCode::SUCCESS
}

fn fail(status: u8, message: &str) -> ExitCode {
    eprintln!("{message}");
    status.into()
}
