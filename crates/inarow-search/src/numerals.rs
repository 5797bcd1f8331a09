//! Numbers as people write and read them.

/// A number as people write it: `−3`, `0.25`, `1/3`, `50%`, `-inf` or `∞`.
pub(crate) fn number(word: &str) -> Option<f64> {
    let word = word.trim().to_lowercase().replace(['−', '–'], "-");
    let (sign, size) =
        word.strip_prefix('-').map_or((1.0, word.trim_start_matches('+')), |it| (-1.0, it));
    let name = size.rsplit_once('.').filter(|it| it.0.starts_with(char::is_alphabetic));
    if ["inf", "infinity", "\\infty", "∞", "oo", "unendlich"]
        .contains(&name.map_or(size, |it| it.1))
    {
        return Some(sign * f64::INFINITY);
    }
    let plain = |text: &str| text.parse::<f64>().ok().filter(|_| !text.starts_with(['+', '-']));
    let size = match (size.split_once('/'), size.strip_suffix('%')) {
        (Some((above, below)), _) => plain(above)? / plain(below)?,
        (_, Some(percent)) => plain(percent)? / 100.0,
        _ => plain(size)?,
    };
    // Adding zero turns -0 into 0.
    size.is_finite().then_some(sign * size + 0.0)
}

/// A number with three decimals at most, or four digits where it is very small or large.
pub(crate) fn rounded(points: f64) -> String {
    let is_plain = (1.0..1e15).contains(&points.abs());
    let text = if is_plain { format!("{points:.3}") } else { format!("{points:.3e}") };
    let short = text.parse().map_or(text, |short: f64| format!("{short:?}"));
    short.trim_end_matches(".0").to_owned()
}

/// A number in full, unless that is too long for a card.
pub(crate) fn exact(points: f64) -> String {
    Some(points.to_string()).filter(|text| text.len() <= 11).unwrap_or_else(|| rounded(points))
}

/// A probability as a decimal number, or as a fraction where that is shorter.
pub(crate) fn probability_text(probability: f64) -> String {
    let decimal = probability.to_string();
    let fraction = (2..=1296).map(f64::from).find_map(|below| {
        let above = (probability * below).round();
        (above / below == probability).then(|| format!("{above}/{below}"))
    });
    fraction.filter(|_| decimal.len() > 6).unwrap_or(decimal)
}
