//! The widget that shows the ruler and the tracks, and scrolls and zooms them.

use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{CursorIcon, accesskit};

use super::input::Drag;
use super::layout::{Grip, LEAD, REACH, ROW, RULER, Scale, Sheet};
use crate::studio::model::Edit;
use crate::studio::sequence::{Part, milliseconds};

/// The pixels for a millisecond: from an hour across the window to a few milliseconds.
const ZOOM_RANGE: (f64, f64) = (0.0001, 20.0);
/// What an empty or very short sequence is fitted as.
const LEAST_SPAN: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Tracks {
    pub sheet: Option<Rc<Sheet>>,
    pub selected: Option<Part>,
    pub playhead: Option<Duration>,
    pub drag: Option<Drag>,
    pub hovered: Option<(Part, Grip)>,
    pub scroller: Scroller,
    /// The pixels for a millisecond. With `None`, the next layout fits the sequence.
    zoom: Option<f64>,
    /// The selection and the playhead, when they were last scrolled into view.
    revealed: (Option<Part>, Option<Duration>),
}

/// What the tracks ask of the studio.
#[derive(Clone, Debug)]
pub(super) enum Request {
    Select(Option<Part>),
    /// An edit that is part of a drag, or of a run of key presses.
    Adjust(Box<Edit>),
    Finish,
    Cancel,
    /// Puts the playhead at a time, or with `None` at rest.
    Seek(Option<Duration>),
    TogglePlay,
    /// Adds a keyframe at the playhead, to the track that this clip is in.
    AddKeyframe(Part),
    Duplicate(Part),
    Remove(Part),
}

impl From<Edit> for Request {
    fn from(edit: Edit) -> Self {
        Self::Adjust(Box::new(edit))
    }
}

impl Tracks {
    pub(super) fn scale(&self) -> Scale {
        let origin = self.scroller.port().origin() + Vec2::new(LEAD, 0.0) - self.scroller.offset();
        Scale { origin, pixels_per_ms: self.zoom.unwrap_or(1.0) }
    }

    pub(super) fn fit(&mut self) {
        self.zoom = None;
    }

    /// Zooms about a place across the widget, or else about the playhead.
    pub(super) fn zoom_by(&mut self, factor: f64, about: Option<f64>) {
        let (port, scale) = (self.scroller.port(), self.scale());
        let about = about.unwrap_or(scale.x(self.playhead.unwrap_or_default()));
        let about = about.min(port.x1).max(port.x0 + LEAD);
        self.zoom = Some((scale.pixels_per_ms * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1));
        let shift = self.scale().x(scale.time_at(about)) - about;
        let offset = self.scroller.offset() + Vec2::new(shift, 0.0);
        self.measure_content(port, offset.x);
        self.scroller.jump(offset);
    }

    /// The view stays where it is when the sequence gets shorter, so the content reaches past `offset`.
    fn measure_content(&mut self, port: Rect, offset: f64) {
        let Some(sheet) = &self.sheet else { return };
        let span = milliseconds(sheet.timeline.span()) * self.scale().pixels_per_ms;
        let spare = if span + 2.0 * LEAD > port.width() { port.width() / 2.0 } else { 0.0 };
        let width = (span + 2.0 * LEAD + spare).max(offset + port.width());
        self.scroller.fit(port, Size::new(width, sheet.tracks.len() as f64 * ROW + 8.0));
    }

    pub(super) fn arrange(&mut self, cx: &mut Context) {
        let (Some(sheet), size) = (self.sheet.clone(), cx.size()) else { return };
        let names = (size.width * 0.26).clamp(72.0, 168.0).round();
        let port = Rect::new(names, RULER, size.width.max(names), size.height.max(RULER));
        if self.zoom.is_none() && port.width() > 4.0 * LEAD {
            // The room after the last step is for adding more.
            let span = milliseconds(sheet.timeline.span().max(LEAST_SPAN)) * 1.2;
            self.zoom =
                Some(((port.width() - 2.0 * LEAD) / span).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1));
            self.scroller.jump(Vec2::ZERO);
        }
        self.measure_content(port, self.scroller.offset().x);
        let former = std::mem::replace(&mut self.revealed, (self.selected, self.playhead));
        if self.drag.is_none() {
            let scale = Scale { origin: Point::new(LEAD, 0.0), ..self.scale() };
            let is_new =
                |&(_, part): &(_, Part)| Some(part) == self.selected && Some(part) != former.0;
            if let Some((track, part)) = sheet.parts().find(is_new) {
                self.scroller.reveal(sheet.rect(scale, track, part).inflate(LEAD, 4.0));
            }
            if let Some(time) = self.playhead.filter(|&time| Some(time) != former.1) {
                let (x, y) = (scale.x(time), self.scroller.offset().y);
                self.measure_content(port, (x + LEAD - port.width()).max(self.scroller.offset().x));
                self.scroller.reveal(Rect::new(x - LEAD, y, x + LEAD, y));
            }
        }
        cx.request_paint();
    }
}

impl Emits<Request> for Tracks {}

impl Widget for Tracks {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING
    }

    fn update(&mut self, cx: &mut Context) {
        // The sheet and the selection are set one after the other, and a hover outlives an edit.
        let sheet = self.sheet.clone();
        let is_gone = |part: Part| !sheet.iter().flat_map(|it| it.parts()).any(|it| it.1 == part);
        self.selected.take_if(|&mut part| is_gone(part));
        self.hovered.take_if(|&mut (part, _)| is_gone(part));
        self.arrange(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => self.arrange(cx),
            Event::Wheel(wheel) if wheel.modifiers.contains(Modifiers::COMMAND) => {
                self.zoom_by((-wheel.delta.y / 400.0).exp(), Some(wheel.position.x));
                cx.request_paint();
                cx.consume();
            }
            _ => self.input(cx, event),
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if let Some(sheet) = &self.sheet {
            self.paint_sheet(sheet, view, canvas);
        }
        self.scroller.paint(view, canvas);
        if view.shows_focus() {
            view.paint_inner_focus_ring(canvas, view.rect().to_rounded_rect(0.0));
        }
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        match self.hovered {
            Some((_, Grip::Begin | Grip::End)) => Some(CursorIcon::EwResize),
            Some((_, Grip::Whole)) => Some(CursorIcon::Grab),
            None => self.scroller.cursor(point),
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        self.scroller.describe(description);
        description.set_role(accesskit::Role::ListBox);
        description.set_label("Steps");
        let Some(sheet) = &self.sheet else { return };
        description.set_description(sheet.summary());
        for (key, (track, part)) in (0..).zip(sheet.parts()) {
            let mut option = accesskit::Node::new(accesskit::Role::ListBoxOption);
            option.set_label(sheet.name(track, part));
            option.set_description(sheet.times(part));
            option.set_selected(self.selected == Some(part));
            option.add_action(accesskit::Action::Click);
            let rect = sheet.rect(self.scale(), track, part);
            let rect = rect.inflate((REACH - rect.width()).max(0.0), 0.0);
            let id = description.add_part(key, rect, option);
            if self.selected == Some(part) {
                description.set_active_descendant(id);
            }
        }
    }
}
