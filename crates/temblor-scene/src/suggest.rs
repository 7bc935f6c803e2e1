//! Messages for names that are not known.

/// Longer names are cut, so that neither a message nor the search for the nearest name grows with them.
const LONGEST: usize = 48;

/// The nearest name is sought among no more than this many.
const MOST_COMPARED: usize = 10_000;

/// `text` in backticks, shortened, with its control characters spelled out.
pub(crate) fn quoted(text: &str) -> String {
    let visible = |symbol: char| match symbol.is_control() {
        true => symbol.escape_default().to_string(),
        false => symbol.to_string(),
    };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    let rest = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{shown}{rest}`")
}

/// How alike two names are, from 0 to 1, whatever their case.
pub(crate) fn likeness(one: &str, other: &str) -> f64 {
    let fold = |name: &str| name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let (one, other) = (fold(one), fold(other));
    // The first is good at slips of the finger, and the second at a missing end such as `_ms`.
    strsim::normalized_damerau_levenshtein(&one, &other)
        .midpoint(strsim::jaro_winkler(&one, &other))
}

/// Names at least this alike are taken for a misspelling.
pub(crate) const MISSPELT: f64 = 0.65;

/// Says that `name` is not a known `what`, and which of `valid` is nearest.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> String {
    let scored = valid
        .into_iter()
        .take(MOST_COMPARED)
        .map(|candidate| (likeness(name, candidate), candidate));
    let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)));
    let advice = match nearest {
        None => "there are none".to_owned(),
        Some((_, near)) if near.to_lowercase() == name.to_lowercase() => {
            format!("names are case-sensitive, so write {}", quoted(near))
        }
        Some((score, near)) if score >= MISSPELT => format!("did you mean {}?", quoted(near)),
        Some((_, near)) => format!("the nearest is {}", quoted(near)),
    };
    format!("unknown {what} {}; {advice}", quoted(name))
}
