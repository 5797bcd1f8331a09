use std::time::Duration;

use inarow::{Position, Rules};

use super::{Brain, Heard, Reply, Terms};

/// The answers of a brain that plays as fast as it can to a script whose lines end in `;`.
fn talk(script: &str) -> Vec<String> {
    let (mut brain, mut said) = (Brain::new(1), Vec::new());
    for line in ["INFO timeout_turn 0"].into_iter().chain(script.split(';')) {
        let heard = Heard { line: format!("{line}\r\n"), ..Heard::default() };
        let mut speak = |lines: &str| said.extend(lines.lines().map(String::from));
        match brain.hear(heard, &mut speak) {
            Reply::Silence => {}
            Reply::Line(lines) => speak(&lines),
            Reply::End => break,
        }
    }
    said
}

/// The same without the messages, from a brain that searches 20,000 nodes.
fn answers(script: &str) -> Vec<String> {
    let said = talk(&format!("INFO timeout_turn 600000;INFO max_node 20000;{script}"));
    said.into_iter().filter(|line| !line.starts_with("MESSAGE") && line != "OK").collect()
}

fn turn_time(infos: &[&str]) -> Duration {
    let mut terms = Terms::default();
    infos.iter().for_each(|info| terms.note(info));
    terms.limits(&Position::new(Rules::GOMOKU)).time.unwrap()
}

#[test]
fn opens_in_the_centre_and_is_silent_after_the_end() {
    assert_eq!(talk("START 15;;INFO folder C:\\x y;begin;END;ABOUT"), ["OK", "7,7"]);
}

#[test]
fn wins_and_blocks_on_an_oblong_board() {
    let row = "BOARD;15,1,A;0,0,B;16,1,A;0,2,B;17,1,A;2,5,B;18,1,A;19,1,B;DONE";
    for (a, b) in [("1", "2"), ("2", "1")] {
        let board = row.replace(",A", &format!(",{a}")).replace(",B", &format!(",{b}"));
        assert_eq!(talk(&format!("RECTSTART 20,6;{board}")), ["OK", "14,1"]);
    }
}

#[test]
fn takes_moves_back_and_restarts() {
    let said = talk("START 9;BEGIN;TAKEBACK 4,4;TAKEBACK 4,4;PLAY 4,4;TURN 4,4;RESTART;BEGIN");
    let no_stone = "ERROR there is no stone on 4,4";
    let taken = "ERROR 4,4 is already taken";
    assert_eq!(said, ["OK", "4,4", "OK", no_stone, "4,4", taken, "OK", "4,4"]);
}

#[test]
fn refuses_with_the_cause_and_one_line() {
    for (script, cause) in [
        ("BEGIN", "send START first"),
        ("BOARD;1,1,1;DONE", "send START first"),
        ("START 27", "27x27 is out of range"),
        ("START", "expected a number"),
        ("START 15;TURN 15,0", "not on the 15x15 board"),
        ("START 15;TURN -1,0", "expected 2 numbers"),
        ("START 15;INFO rule 2;BEGIN", "rule 2 is not supported"),
        ("INFO rule 8;START 15;TURN 1,1", "rule 8 is not supported"),
        ("START 15;INFO thread_num 5000;BEGIN", "5000 threads are out of range"),
        ("START 15;SWAP2BOARD;7,7;DONE", "from 3 or 5 stones"),
        ("START 15;YXNBEST 0", "a number from 1"),
        ("START 15;INFO max_memory 1000;BEGIN", "max_memory 1000 is too small"),
        ("START 15;INFO timeout_turn soon;BEGIN", "timeout_turn takes a number"),
        ("START 15;BOARD;1,1,3;2,2,1;DONE", "field 3 on 1,1"),
        ("START 15;BOARD;1,1,1;2,2,1;DONE", "cannot be the brain's turn"),
        ("START 1;TURN 0,0", "the game is over"),
    ] {
        let said: Vec<_> = talk(script).into_iter().filter(|answer| answer != "OK").collect();
        let refused = matches!(&said[..], [it] if it.starts_with("ERROR ") && it.contains(cause));
        assert!(refused, "{script}: {said:?}");
    }
}

#[test]
fn goes_on_after_what_it_does_not_know() {
    let said = talk("START 15;PROBOARD;DONE;INFO rule 9;INFO rule 0;BEGIN;ABOUT");
    assert!(said[1].starts_with("UNKNOWN") && said[2].starts_with("UNKNOWN"));
    assert_eq!(said[3], "7,7");
    assert!(said[4].starts_with(r#"name="inarow", version=""#));
}

#[test]
fn keeps_within_the_turn_and_the_game() {
    let ms = Duration::from_millis;
    assert!((ms(450)..ms(480)).contains(&turn_time(&["timeout_turn 500", "timeout_match 0"])));
    assert!(turn_time(&["timeout_turn 30000", "timeout_match 180000", "time_left 900"]) < ms(60));
    assert!(turn_time(&["timeout_turn 30000", "timeout_match 9000"]) < ms(600));
    assert!(turn_time(&["timeout_turn 500", "time_left 2147483647"]) > ms(450));
    assert_eq!(turn_time(&["time_left -20"]), Duration::ZERO);
}

#[test]
fn plays_by_the_rule_that_the_manager_names() {
    // The brain could fill the gap in a row of six, and the opponent has a four.
    let own = "2,7,1;3,7,1;4,7,1;6,7,1;7,7,1";
    let board = format!("BOARD;{own};0,0,2;1,0,2;2,0,2;3,0,2;14,14,2;DONE");
    for (rule, wanted) in [(0, "5,7"), (1, "4,0"), (4, "4,0")] {
        assert_eq!(answers(&format!("START 15;INFO rule {rule};{board}")), [wanted], "{rule}");
    }
}

#[test]
fn opens_by_swap2_and_plays_on() {
    let stones = |line: &String| line.split(' ').count();
    assert_eq!(stones(&answers("START 15;SWAP2BOARD;DONE")[0]), 3);
    let as_x = answers("START 15;SWAP2BOARD;7,7;0,0;7,8;DONE;TURN 14,14");
    assert!(as_x[0] == "SWAP" && stones(&as_x[1]) == 1, "{as_x:?}");
    let as_o = answers("START 15;SWAP2BOARD;0,0;7,7;14,0;7,8;0,14;DONE;TURN 14,14");
    assert_eq!(as_o.iter().map(stones).collect::<Vec<_>>(), [1, 1]);
    let said = talk("start 15 15;yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2;yxswap2step1");
    assert!(said[1].starts_with("MESSAGE SWAP2 ") && said.last().unwrap().contains(" MOVE3 "));
}

#[test]
fn yixin_board_names_the_row_first_and_gets_the_forbidden_cells() {
    let stones = "6,15,1;0,0,2;6,16,1;0,2,2;5,17,1;0,4,2;4,17,1;0,6,2";
    let script = format!(
        "INFO rule 2;INFO max_node -1;start 20 12;yxboard;{stones};done;yxshowforbid;yxstop"
    );
    assert_eq!(answers(&script), ["FORBID 0617."]);
    // After its own move as o, the cells are those of the opponent.
    let stones = "6,5,2;0,0,1;6,6,2;0,2,1;5,7,2;0,4,1;4,7,2";
    assert_eq!(
        answers(&format!(
            "INFO rule 2;start 15 15;yxboard;{stones};done;yxshowforbid;play 14,14;yxshowforbid"
        )),
        ["FORBID .", "14,14", "FORBID 0607."]
    );
}

#[test]
fn yixin_board_hears_of_the_search_and_of_the_best_moves() {
    let three = "INFO timeout_turn 600000;start 15 15;yxboard;7,6,2;0,0,1;7,7,2;0,14,1;7,8,2;done";
    let said = talk(&format!("{three};INFO max_depth 3;begin"));
    assert!(said[said.len() - 2].starts_with("MESSAGE depth 3, score "), "{said:?}");
    assert!(said.contains(&format!("MESSAGE REALTIME BEST {}", said[said.len() - 1])));
    let said = talk(&format!("{three};INFO max_node 60000;yxnbest 2"));
    let mut listed: Vec<_> =
        said.iter().filter_map(|it| it.split_once(": ")?.1.split(' ').next()).collect();
    listed.sort_unstable();
    assert_eq!(listed, ["f8", "j8"]);
    assert!(["7,5", "7,9"].contains(&said.last().unwrap().as_str()));
}

#[test]
fn yixin_board_names_the_row_first_after_start_with_one_number_too() {
    // The brain has four on the top row, a15 to d15.
    let four = "0,0,1;9,1,2;0,1,1;9,3,2;0,2,1;9,5,2;0,3,1;9,7,2";
    for script in [
        format!("yxshowinfo;START 15;board;{four};done"),
        format!("start 15;yxboard;{four};done;yxquerydatabaseallt;0,0;done;begin"),
    ] {
        let said = talk(&script);
        assert!(!said.iter().any(|it| it.starts_with("UNKNOWN")), "{said:?}");
        assert!(said[said.len() - 2].ends_with(": e15"), "{said:?}");
        assert_eq!(said[said.len() - 1], "0,4");
    }
    assert_eq!(answers("start 15;play 2,9;yxstop;takeback 2,9"), ["2,9"]);
}
