use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Anchor, Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, Hit,
    Modality, NodeId, Overlay, PartState, Position, Scroller, Side, Style, Theme, Ui, View, Widget,
    properties,
};

use super::Dismissed;
use crate::part;
use crate::shared::keep_real_time;

/// A card that opens beside its parent, above the rest of the window.
///
/// It stays inside the window, and scrolls if its children are too large. It takes the focus as it
/// opens, and gives it back as it closes. It closes on Escape, on a press outside it and its parent,
/// when the focus goes elsewhere, and when its parent goes out of reach. It then emits [`Changed`]
/// and [`Dismissed`]. Its children keep their state while it is closed.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let is_open = ui.signal(false);
/// let filters = Popup::new("Filters").two_way(is_open).padding(12.0).gap(8.0);
/// let button = Button::new("Filter")
///     .when(move |ui, _: &Clicked| ui[is_open] ^= true)
///     .with_children(filters.with_children((Checkbox::new("Unread"), Checkbox::new("Starred"))));
/// ui.add(ui.root(), button);
/// ```
#[derive(Debug)]
#[must_use]
pub struct Popup {
    pub(super) label: String,
    pub(super) open: bool,
    anchor: Anchor,
    takes_focus: bool,
    /// Whether it was open at the last update.
    is_showing: bool,
    /// Whether it has yet to find something to focus since it opened.
    seeks_focus: bool,
    watches_focus: bool,
    /// Whether the focus has gone elsewhere since the last update.
    is_abandoned: bool,
    pub(super) scroller: Scroller,
    changes: Changes,
}

#[properties]
impl Popup {
    /// A closed popup that opens below its parent. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            open: false,
            anchor: Anchor::Beside(Side::Bottom, Theme::light().spacing.tiny),
            takes_focus: true,
            is_showing: false,
            seeks_focus: false,
            watches_focus: false,
            is_abandoned: false,
            changes: Changes::default(),
            scroller: Scroller::new(),
        }
    }

    /// Leaves the focus where it is on opening, as suggestions under a text field do.
    pub fn leaving_focus(self) -> Self {
        Self { takes_focus: false, ..self }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is open.
    #[property(nothing, value, two_way)]
    pub fn is_open(&self) -> bool;

    /// Where it goes.
    #[property(nothing, no_key)]
    pub fn anchor(&self) -> Anchor;

    /// Whether it takes the focus as it opens.
    #[property(nothing, no_builder)]
    pub fn takes_focus(&self) -> bool;

    /// Moves the node to the anchor.
    pub(super) fn place(&self, cx: &mut Context) {
        let id = cx.id();
        cx.ui_mut().restyle(id, |style| style.position = self.position());
    }

    /// The part through which the content scrolls, which keeps the bars clear of the rounded corners.
    pub(super) fn port(view: &View) -> Rect {
        view.rect().inflate(0.0, -view.theme().spacing.tiny)
    }

    fn position(&self) -> Position {
        Position::Overlay(Overlay { anchor: self.anchor, modality: Modality::Popup })
    }

    fn show_or_hide(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if !self.open && ui.has_focus_within(id) {
            ui.commit_edits(id);
        }
        ui.set_stowed(id, !self.open);
        if std::mem::replace(&mut self.is_showing, self.open) != self.open {
            self.seeks_focus = self.open && self.takes_focus;
            self.seek_focus(cx);
            cx.request_layout();
        }
    }

    /// With nothing inside to focus, it is only known after layout whether the popup itself scrolls.
    fn seek_focus(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self.seeks_focus {
            ui.focus(id);
            self.seeks_focus = !ui.has_focus_within(id);
        }
    }

    fn dismiss(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.open) {
            self.show_or_hide(cx);
            cx.emit(Changed);
            cx.emit(Dismissed);
        }
    }

    /// As [`Widget::event`], for a popup that is inside a `W`. `inner` reaches it there.
    pub(super) fn event_in<W: Widget>(
        &mut self,
        cx: &mut Context,
        event: &Event,
        inner: fn(&mut W) -> &mut Self,
    ) {
        let id = cx.id();
        match event {
            Event::Attached => {
                keep_real_time(cx);
                cx.scroll_overflow();
                cx.ui_mut().set_stowed(id, !self.open);
                if !std::mem::replace(&mut self.watches_focus, true) {
                    cx.ui_mut()
                        .on_focus(id, move |ui, within| Self::notice_focus(ui, id, within, inner));
                }
            }
            Event::LaidOut => {
                let port = Self::port(cx);
                self.scroller.fit_overflow(cx, port);
                if self.seeks_focus {
                    let now = cx.now();
                    cx.set_alarm(now);
                }
            }
            Event::Alarm => {
                self.seek_focus(cx);
                self.seeks_focus = false;
            }
            Event::Dismiss => self.dismiss(cx),
            _ => _ = self.scroller.scroll_children(cx, event),
        }
    }

    /// A press on the parent moves the focus there, and is the parent's to deal with.
    fn notice_focus<W: Widget>(
        ui: &mut Ui,
        id: NodeId,
        is_within: bool,
        inner: fn(&mut W) -> &mut Self,
    ) {
        let is_near = ui.parent(id).is_some_and(|parent| ui.has_focus_within(parent));
        let has_left = !is_within && !is_near && ui.focused(id).is_some();
        if let Some(widget) = ui.downcast::<W>(id).filter(|_| has_left) {
            let popup = inner(&mut ui[widget]);
            popup.is_abandoned = popup.open;
        }
    }
}

impl Emits<Changed> for Popup {}
impl Emits<Dismissed> for Popup {}

impl Widget for Popup {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        // A press between its children must not take the focus away from them.
        Behavior::LEAVES_FOCUS | Behavior::FADES | self.scroller.behavior() | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { position: self.position(), ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_abandoned) {
            self.dismiss(cx);
        }
        self.place(cx);
        self.show_or_hide(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.event_in::<Self>(cx, event, |popup| popup);
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        theme.appearance(part::POPUP, PartState::ANY).padding
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::POPUP, PartState::ANY).paint(canvas, view.rect());
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint_focus_ring(view, canvas);
        self.scroller.paint(view, canvas);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::POPUP, PartState::ANY).outline(size.to_rect())
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.scroller.hit(point)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.scroller.cursor(point)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Dialog);
        description.set_label(&*self.label);
        self.scroller.describe(description);
    }
}
