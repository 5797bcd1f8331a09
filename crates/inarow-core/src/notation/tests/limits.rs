//! What a huge or hostile text may cost, and what of it may reach a terminal.

use inarow_words::{Language, Voice};
use strum::VariantNames;

use crate::notation::Reader;
use crate::notation::error::Fault;
use crate::notation::testing::{assert_like, file, options};
use crate::{Record, Rules};

const C4: Rules = Rules::CONNECT4;

#[test]
fn only_a_bounded_part_of_a_value_is_kept() {
    let many = format!("[{}]", "{},".repeat(50_000));
    assert_like(file(C4, format!(r#"{{"log":{many},"moves":"48","size":"8x7"}}"#)), &["48"]);
    assert_like(file(C4, format!(r#"{{"board":{many}}}"#)), &["1: 500000 values"]);
    assert_like(file(C4, format!(r#"{{"steps":{many}}}"#)), &["1: 500000 values"]);
    assert_like(file(C4, format!(r#"{{"board":"{}"}}"#, "x/".repeat(40_000))), &["1: 64 KB"]);
    assert_like(file(C4, format!("1. 4 4\n{}", "2. 4 4\n".repeat(2000))), &["1: 4000 values"]);
}

#[test]
fn no_control_character_gets_through() {
    let is_clean = |text: &str| !text.contains(char::is_control);
    for code in ["\u{1b}[2J", "\u{9b}2J", "\\u001b[2J"] {
        for form in [
            "44@",
            "x.@/.../...",
            "moves,@\n44",
            "a@,b@\n1,44",
            "(;GM[@])",
            "(;RU[@])",
            "(;SZ[3]PB[@];B[aa])",
            r#"{"moves":"44","game":"@"}"#,
            r#"{"moves":"44","size":"@"}"#,
            r#"{"moves":"44","to_move":"@"}"#,
            r#"{"moves":["@"]}"#,
        ] {
            let text = form.replace('@', code);
            assert!(
                Record::parse(C4, &text).err().is_none_or(|it| is_clean(&it.to_string())),
                "{text:?}"
            );
            assert!(file(C4, &text).iter().all(|it| is_clean(it)), "{text:?}");
            for entry in
                Reader::whole(C4, text.as_bytes(), options(|it| it.any_game = true)).flatten()
            {
                assert!(is_clean(&entry.text) && is_clean(&entry.title), "{text:?}");
            }
        }
    }
}

#[test]
fn every_fault_has_a_sentence() {
    let voice = Voice::from(Language::ENGLISH);
    let groups = [
        ("input", Fault::VARIANTS),
        ("input", crate::notation::error::Damage::VARIANTS),
        ("rules", crate::RulesError::VARIANTS),
        ("illegal", crate::IllegalMove::VARIANTS),
    ];
    for (group, kinds) in groups {
        // These two have their own groups.
        for kind in kinds.iter().filter(|kind| !["rules", "illegal"].contains(kind)) {
            assert!(voice.has(&format!("{group}-{kind}")), "{group}-{kind}");
        }
    }
}
