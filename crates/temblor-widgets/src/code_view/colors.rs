//! Keeps the colours of a code view's text, and has those of a long text worked out in the background.

use std::sync::Arc;

use temblor_core::paint::text::Span;
use temblor_core::{Context, NodeId, TaskContext, TaskId, ThemeColor, Ui};

use super::highlight::{highlight, highlight_lines};

/// A text of up to this size is coloured at once, so that it never shows plain.
const SHORT_TEXT_BYTES: usize = 2048;
/// The text beyond this stays plain. The grammars would keep a core busy for minutes.
const MOST_BYTES: usize = 2 << 20;
const LINES_PER_REPORT: usize = 200;

pub(super) type Spans = Vec<Span<ThemeColor>>;

#[derive(Default)]
pub(super) struct SyntaxColors {
    pub(super) spans: Spans,
    task: Option<TaskId>,
    is_up_to_date: bool,
}

impl SyntaxColors {
    /// Notes that the text or its language has changed.
    pub(super) fn forget(&mut self) {
        (self.spans, self.is_up_to_date) = (Vec::new(), false);
    }

    /// Starts on the colours if they are forgotten. `append` gets those that come later, with the view's id.
    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        language: &str,
        text: &Arc<String>,
        append: fn(&mut Ui, NodeId, Spans),
    ) {
        if std::mem::replace(&mut self.is_up_to_date, true) {
            return;
        }
        let (id, ui) = (cx.id(), cx.ui_mut());
        if let Some(task) = self.task.take() {
            ui.cancel_task(task);
        }
        if text.len() <= SHORT_TEXT_BYTES {
            self.spans = highlight(language, text);
        } else if cfg!(feature = "highlighting") && !language.is_empty() {
            let (language, text) = (language.to_owned(), Arc::clone(text));
            let work = move |task: &TaskContext| {
                let mut lines =
                    highlight_lines(&language, &text[..text.floor_char_boundary(MOST_BYTES)])
                        .peekable();
                while lines.peek().is_some() && !task.is_cancelled() {
                    let spans = lines.by_ref().take(LINES_PER_REPORT).flatten().collect();
                    task.report(move |ui| append(ui, id, spans));
                }
            };
            self.task = Some(ui.spawn(id, work, |_, _| {}));
        }
    }
}
