//! What a view says in place of its rows, or beside them: that there are none, that they are on their
//! way, or that they could not be had.

use temblor_core::accesskit::{Live, Node, Role};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Description, PartState, Phrase, Theme, View};

use super::Rows;
use crate::shared::{line_height, paint_line, thickness};
use crate::{part, phrase};

/// The accessibility part that holds the words.
const NOTICE: u64 = u64::MAX - 1;
const MOST_LINES: usize = 6;

#[derive(Default)]
pub(in crate::data) struct Notice {
    pub empty_text: String,
    pub is_loading: bool,
    pub error: String,
    /// What to say when there are no rows, if the app has given no text.
    pub usual_empty_text: Option<Phrase>,
    /// Whether there are records that a filter may be hiding, so that the app's text would be untrue.
    pub is_filtered: bool,
    /// How far the view's own sorting or filtering has come.
    pub progress: Option<f64>,
    /// Why that work failed.
    pub fault: Option<String>,
    layout: TextLayout,
}

impl Notice {
    fn failure(&self) -> Option<&str> {
        Some(&*self.error).filter(|error| !error.is_empty()).or(self.fault.as_deref())
    }

    fn is_busy(&self) -> bool {
        self.failure().is_none() && (self.is_loading || self.progress.is_some())
    }
}

impl Rows {
    /// The room below the rows in which a failure is told.
    pub(in crate::data) fn banner_height(&self, theme: &Theme) -> f64 {
        match self.notice.failure() {
            Some(_) if self.count > 0 => {
                line_height(&theme.appearance(part::LIST_NOTICE, PartState::DANGER))
            }
            _ => 0.0,
        }
    }

    /// The words, and where they go.
    fn words(&self, view: &View) -> Option<(String, Rect)> {
        let (notice, port) = (&self.notice, self.scroller.port());
        let words = match notice.failure() {
            Some(failure) if self.count > 0 => {
                let y1 = port.y1 + self.banner_height(&view.theme());
                return Some((failure.into(), view.snap(Rect { y0: port.y1, y1, ..port })));
            }
            Some(failure) => failure.into(),
            None if self.count > 0 => return None,
            None if notice.is_busy() => view.translate(phrase::ROWS_LOADING, &[]),
            None if notice.empty_text.is_empty() || notice.is_filtered => {
                view.translate(notice.usual_empty_text?, &[])
            }
            None => notice.empty_text.clone(),
        };
        Some((words, port))
    }

    pub(in crate::data) fn paint_notice(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (port, whole) = (self.scroller.port(), view.part_state() & PartState::DISABLED);
        if self.notice.is_busy() {
            let state = whole.with(PartState::QUIET, self.notice.progress.is_none());
            let look = view.instant_appearance(part::LIST_PROGRESS, state);
            let x1 = port.x0 + port.width() * self.notice.progress.unwrap_or(1.0);
            look.paint(
                canvas,
                view.snap(Rect { x1, y1: port.y0 + thickness(view, &look), ..port }),
            );
        }
        let Some((words, place)) = self.words(view) else { return };
        let state = whole.with(PartState::DANGER, self.notice.failure().is_some());
        let look = view
            .instant_appearance(part::LIST_NOTICE, state.with(PartState::QUIET, self.count == 0));
        let (outline, room) = (self.outline(&view.theme(), view.size()), look.inside(place));
        let layout = &mut self.notice.layout;
        layout.set_text(words);
        canvas.scoped(|canvas| {
            canvas.clip(outline);
            canvas.clip(place);
            look.paint(canvas, place);
            if self.count > 0 {
                layout.set_align(TextAlign::Start);
                return paint_line(view, canvas, layout, room, &look);
            }
            layout.set_align(TextAlign::Center);
            layout.set_max_lines(Some(MOST_LINES));
            let height = layout.measure(view.fonts(), &look.text, Some(room.width())).height;
            let text = layout.shape(view.fonts(), &look.text, Some(room.width()));
            look.paint_text(
                canvas,
                &text,
                (room.x0, room.y0 + (room.height() - height).max(0.0) / 2.0),
            );
        });
    }

    pub(super) fn describe_notice(&self, view: &View, description: &mut Description) {
        if self.notice.is_busy() {
            description.set_busy();
        }
        if let Some((words, place)) = self.words(view) {
            let role = if self.notice.failure().is_some() { Role::Alert } else { Role::Status };
            let mut notice = Node::new(role);
            notice.set_label(words);
            notice.set_live(Live::Polite);
            description.add_part(NOTICE, place, notice);
        }
    }
}
