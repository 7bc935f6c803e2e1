//! Rows on the clipboard, as spreadsheets have them: a line for each row, with tabs between the cells.
//!
//! A spreadsheet runs a cell that starts with `=`, `+`, `-` or `@` as a formula. Rows often hold text
//! that strangers wrote, so such a cell is copied with an apostrophe before it, which marks it as text.

use temblor_core::{Context, Event, Shortcut, Ui};

use super::{Selection, delimited};
use crate::phrase;

/// A larger copy would stop the app for seconds, and no spreadsheet would take it.
const MOST_CELLS: usize = 2_000_000;
const MOST_BYTES: usize = 64 << 20;

/// The user asked to copy rows, and the clipboard is as it was. The selection had over two million
/// cells or 64 MiB of text, or the system refused it. Screen readers have announced that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyRefused;

/// Whether the event asks a view that has this selection to copy it. The app's own shortcut comes first.
pub(super) fn is_copy(cx: &Context, event: &Event, selection: &Selection) -> bool {
    let is_shortcut = matches!(event, Event::KeyDown(press) if Shortcut::command('c').matches(press) && !cx.ui().is_shortcut(cx.id(), press));
    is_shortcut && cx.is_focused() && !selection.is_empty()
}

/// Copies `width` cells of each of `rows`, under a line of `titles` if there are any.
pub(super) fn copy(
    cx: &mut Context,
    titles: &[&str],
    (rows, width): (&Selection, usize),
    cell: impl Fn(&Ui, usize, usize) -> String,
) {
    let write = |ui: &Ui| {
        let mut text = String::new();
        for (index, title) in titles.iter().enumerate() {
            write_cell(&mut text, title, index + 1 == titles.len());
        }
        for (row, index) in rows.iter().flat_map(|row| (0..width).map(move |index| (row, index))) {
            write_cell(&mut text, &cell(ui, row, index), index + 1 == width);
            if text.len() > MOST_BYTES {
                return None;
            }
        }
        // A last line that is empty would be lost without its line break.
        if !text.ends_with("\n\n") {
            text.pop();
        }
        Some(text)
    };
    let text = (rows.len().saturating_mul(width) <= MOST_CELLS).then(|| write(cx.ui())).flatten();
    if !text.is_some_and(|text| cx.ui_mut().clipboard().set_text(&text)) {
        let (id, news) = (cx.id(), cx.translate(phrase::ROWS_NOT_COPIED, &[]));
        cx.ui_mut().announce(id, news);
        cx.emit(CopyRefused);
    }
    cx.consume();
}

/// The cells of pasted text, without the apostrophes that copying adds.
pub(super) fn read(text: &str) -> Vec<Vec<String>> {
    let mut rows = delimited::read(text, '\t');
    for cell in rows.iter_mut().flatten().filter(|it| it.starts_with('\'') && is_formula(it)) {
        cell.remove(0);
    }
    rows
}

fn write_cell(text: &mut String, cell: &str, is_last: bool) {
    match is_formula(cell) {
        true => delimited::write_field(text, &format!("'{cell}"), '\t'),
        false => delimited::write_field(text, cell, '\t'),
    }
    text.push(if is_last { '\n' } else { '\t' });
}

/// Whether a cell would run as a formula. Its own apostrophes are looked past, so that a paste can
/// tell them from the one that was added.
fn is_formula(cell: &str) -> bool {
    let cell = cell.trim_start_matches(|it: char| it == '\'' || it.is_whitespace());
    let is_number = |digits: &str| {
        let is_part =
            |it: char| it.is_ascii_digit() || it.is_whitespace() || ".,%$€£¥".contains(it);
        digits.chars().all(is_part)
            || (digits.starts_with(|it: char| it.is_ascii_digit()) && digits.parse::<f64>().is_ok())
    };
    cell.starts_with(['=', '@'])
        || cell.strip_prefix(['+', '-']).is_some_and(|rest| !is_number(rest))
}
