//! A sheet of A4 about one player. It has no script, and all of the player's text stays text.

use inarow::Rules;
use inarow::words::{Say, Voice, say};

use super::board::board_svg;
use super::mistakes::Mistake;

/// The mistakes that are drawn.
const DRAWN: usize = 6;
const STYLE: &str = "@page{size:A4;margin:15mm}\
    body{font:10pt/1.35 sans-serif;max-width:180mm;margin:auto;overflow-wrap:anywhere}\
    h1{font-size:15pt;margin-bottom:0}h2{font-size:12pt}\
    table{border-collapse:collapse}th,td{padding:2pt 6pt;text-align:right;border-bottom:1px solid #bbb}\
    pre{font-size:8pt;white-space:pre-wrap;border-left:2px solid #888;padding-left:6pt}\
    section{display:grid;grid-template-columns:repeat(3,1fr);gap:4mm}\
    figure{margin:0;break-inside:avoid;font-size:9pt}svg{width:auto;max-width:100%;height:44mm}";

pub(super) struct Page<'a> {
    pub(super) name: &'a str,
    pub(super) rules: Rules,
    /// Its heading and its rows.
    pub(super) table: Vec<Vec<String>>,
    pub(super) lines: Vec<String>,
    /// A forfeit with what was printed, or another reading.
    pub(super) note: Option<&'a str>,
    pub(super) mistakes: &'a [Mistake],
}

impl Page<'_> {
    pub(super) fn html(&self, voice: Voice) -> String {
        let row = |(index, cells): (usize, &Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            format!("<tr>{}</tr>", cells.iter().map(|it| element(tag, it)).collect::<String>())
        };
        let mut body = element("h1", self.name) + &element("p", &self.rules.say(voice));
        body += &format!(
            "<table>{}</table>",
            self.table.iter().enumerate().map(row).collect::<String>()
        );
        body.extend(self.lines.iter().map(|it| element("p", it)));
        body.extend(self.note.map(|it| element("pre", it)));
        if !self.mistakes.is_empty() {
            body += &element("h2", &say!(voice, "judge-smallest"));
            body += &element("p", &say!(voice, "judge-legend"));
            body += &format!("<section>{}</section>", self.figures(voice));
        }
        let (language, title) = (voice.language, element("title", self.name));
        format!(
            "<!doctype html>\n<html lang=\"{language}\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width\">{title}<style>{STYLE}</style></head>\
             <body>{body}</body></html>\n"
        )
    }

    /// Those on the fullest boards, which are easiest to follow by hand. A slower win comes last.
    fn figures(&self, voice: Voice) -> String {
        let mut mistakes: Vec<&Mistake> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|it| (it.size == "slower win", it.game.position().empty_cells()));
        let figure = |it: &&Mistake| {
            let board = board_svg(it.game.position(), &it.cells.1, it.cells.0, voice);
            let question =
                format!("{} {}", it.game.position().diagram(), it.game.position().to_move());
            // The line to paste into the program, where it is short enough to type.
            let question = (it.rules().cells() <= 64).then(|| element("code", &question));
            let caption = element("div", &it.caption) + &question.unwrap_or_default();
            format!("<figure>{board}<figcaption>{caption}</figcaption></figure>")
        };
        mistakes.iter().take(DRAWN).map(figure).collect()
    }
}

fn element(tag: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let text = text.replace(|it: char| it.is_control() && !"\n\t".contains(it), "\u{fffd}");
    format!("<{tag}>{text}</{tag}>")
}
