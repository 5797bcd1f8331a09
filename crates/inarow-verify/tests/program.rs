//! The checker as a program of its own.

use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The exit status and the output for a certificate with this last entry.
fn check(name: &str, entry: &str) -> (Option<i32>, String) {
    let mut file = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let claim = "game tictactoe\nsize 3x3\nwin 3\nrule freestyle\nposition .../ox./...\nto_move x";
    write!(file, "inarow certificate 1\n{claim}\noutcome win\n{entry}\nstrategy x 0\n").unwrap();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, file.finish().unwrap()).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_inarow-verify"));
    let output = program.arg(path).args(["--output", "json"]).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_gives_the_fields_of_inarow_verify() {
    let fields = concat!(
        r#"{"game":"tictactoe","size":"3x3","win":3,"rule":"freestyle","#,
        r#""position":".../ox./...","to_move":"x","outcome":"win","entries":1}"#,
    );
    assert_eq!(check("true", "fours a1 b1"), (Some(0), format!("{fields}\n")));
}

#[test]
fn it_names_the_play_on_which_a_false_claim_fails() {
    let (status, text) = check("false", "fours a1");
    assert!(status == Some(1) && text.starts_with("not proven: after a1 c3: "), "{text}");
}
