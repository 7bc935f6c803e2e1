//! Fields in lines of text, quoted as spreadsheets quote them.
//!
//! CSV readers skip empty lines. On the clipboard an empty line is an empty cell, and skipping it
//! would move every later value up a row.

/// Adds a field, in quotes if it holds the separator, a line break or a quote.
pub(super) fn write_field(line: &mut String, field: &str, separator: char) {
    if field.contains([separator, '"', '\n', '\r']) {
        line.extend(["\"", &field.replace('"', "\"\""), "\""]);
    } else {
        line.push_str(field);
    }
}

/// The fields of each line. A line break after the last line starts no other.
pub(super) fn read(text: &str, separator: char) -> Vec<Vec<String>> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let ends = [separator, '\n', '\r'];
    while !(rest.is_empty() && line.is_empty()) {
        let whole = quoted(rest).filter(|(_, after)| after.is_empty() || after.starts_with(ends));
        let (field, after) = whole.unwrap_or_else(|| {
            let (field, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            (field.into(), after)
        });
        line.push(field);
        rest = after.strip_prefix(separator).unwrap_or_else(|| {
            lines.push(std::mem::take(&mut line));
            after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default()
        });
    }
    lines
}

/// The field in quotes that the text starts with, and what comes after it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut field, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (piece, after) = rest.split_once('"')?;
        field.push_str(piece);
        let Some(onward) = after.strip_prefix('"') else { return Some((field, after)) };
        field.push('"');
        rest = onward;
    }
}
