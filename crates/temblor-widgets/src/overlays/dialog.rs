use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Point, RoundedRect, Size, Vec2};
use temblor_core::{
    Anchor, Behavior, Changed, Changes, Context, Description, Direction, Emits, Event, Handle, Hit,
    IntoNode, Key, Length, Modality, Overlay, PartState, Position, Scroller, Spacing, Style, Theme,
    TwoWay, View, Widget, properties,
};

use super::Dismissed;
use crate::shared::keep_real_time;
use crate::{Label, Rejected, part};

/// A card in the middle of the window. While it is visible, nothing behind it reacts.
///
/// Its children go in a column under its title. Escape hides it, and emits [`Changed`] and
/// [`Dismissed`]. A press beside it, and Escape if it is [`insistent`](Self::insistent), emit
/// [`Rejected`].
///
/// [`two_way`](IntoNode::two_way) ties whether it is visible to a signal, which Escape then clears.
/// [`visible_if`](IntoNode::visible_if) cannot write back, so there a handler of [`Dismissed`] has to
/// make the condition false. Otherwise the dialog returns when the condition is next checked.
///
/// It is never larger than the window, and scrolls if its children are. It keeps real time, so its
/// effects and timers run while the app is paused.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let about = ui.add(ui.root(), Button::new("About"));
/// let dialog = ui.add(ui.root(), Dialog::new("About").hidden());
/// ui.add(dialog, Label::new("Version 1.0"));
/// let close = ui.add(dialog, Button::new("Close").align_self(Align::End));
/// ui.on(about, move |ui, _: &Clicked| ui.set_visible(dialog, true));
/// ui.on(close, move |ui, _: &Clicked| ui.set_visible(dialog, false));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Dialog {
    title: String,
    insistent: bool,
    /// The message that screen readers speak as it opens, if it is there only to give one.
    alert: Option<String>,
    /// Whether its node is visible, as of the last update.
    is_open: bool,
    /// What a tied signal has asked for, until the next update passes it on to the node.
    should_open: Option<bool>,
    heading: Option<Handle<Label>>,
    /// An overlay of its own, so that it stays still whatever moves the card.
    scrim: Option<Handle<Scrim>>,
    /// Whether it has been raised since it was last shown.
    is_showing: bool,
    scroller: Scroller,
    changes: Changes,
}

#[properties]
impl Dialog {
    /// A dialog that shows as soon as it is added, unless it is [`hidden`](IntoNode::hidden).
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            insistent: false,
            alert: None,
            is_open: true,
            should_open: None,
            heading: None,
            scrim: None,
            is_showing: false,
            changes: Changes::default(),
            scroller: Scroller::new(),
        }
    }

    /// The heading.
    #[property(description, no_builder)]
    pub fn title(&self) -> &str;

    /// Whether Escape leaves it open.
    #[property(nothing)]
    pub fn is_insistent(&self) -> bool;

    pub(super) fn alerting(self, message: &str) -> Self {
        Self { alert: Some(message.to_owned()), ..self }
    }

    /// Adds the title and the scrim if it lacks them, and brings the title up to date.
    fn update_parts(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self.heading.is_none_or(|heading| !ui.contains(heading)) {
            self.heading = ui.try_insert_part(id, 0, Label::new("").heading(2)).ok();
        }
        if self.scrim.is_none_or(|scrim| !ui.contains(scrim)) {
            let overlay = Overlay { anchor: Anchor::Window, modality: Modality::Passive };
            self.scrim = ui.try_insert_part(id, 0, Scrim.overlay(overlay)).ok();
            ui.raise(id);
        }
        if let Some(heading) = self.heading {
            ui[heading].set_text(&self.title);
            ui.set_visible(heading, !self.title.is_empty());
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.update_parts(cx);
        let id = cx.id();
        for overlay in self.scrim.map(Handle::id).into_iter().chain([id]) {
            cx.ui_mut().raise(overlay);
        }
        self.is_showing = true;
        self.scroller.jump(Vec2::ZERO);
        self.scroller.move_children(cx);
        cx.request_layout();
    }

    /// An arrow key moves the focus if there is anywhere to go, and otherwise scrolls.
    fn press_arrow(&mut self, cx: &mut Context, key: Key) {
        let direction = match key {
            // The keys have changed places, and the focus moves across the window.
            Key::Left if cx.is_mirrored() => Direction::Right,
            Key::Right if cx.is_mirrored() => Direction::Left,
            Key::Left => Direction::Left,
            Key::Right => Direction::Right,
            Key::Up => Direction::Up,
            Key::Down => Direction::Down,
            _ => return,
        };
        let id = cx.id();
        if cx.ui_mut().move_focus(id, direction) {
            cx.consume();
        } else if self.scroller.press_key(key) {
            self.scroller.move_children(cx);
            cx.consume();
        }
    }
}

/// Whether it is visible.
impl TwoWay<bool> for Dialog {
    fn read_value(&self) -> bool {
        self.should_open.unwrap_or(self.is_open)
    }

    fn write_value(&mut self, is_open: bool) {
        self.should_open = Some(is_open);
    }
}

impl Emits<Changed> for Dialog {}
impl Emits<Dismissed> for Dialog {}
impl Emits<Rejected> for Dialog {}

impl Widget for Dialog {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FADES | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let anchor = Anchor::InWindow(Vec2::new(0.5, 0.5));
        let position = Position::Overlay(Overlay { anchor, modality: Modality::Modal });
        let spacing = Theme::light().spacing;
        Style { position, padding: spacing.huge.into(), gap: spacing.large, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if let Some(should_open) = self.should_open.take() {
            ui.set_visible(id, should_open);
        }
        self.is_open = ui.is_visible(id);
        self.update_parts(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        if self.scroller.scroll_children(cx, event) {
            return;
        }
        match event {
            Event::Attached => {
                self.is_open = cx.ui().is_visible(id);
                keep_real_time(cx);
                cx.scroll_overflow();
                let spacing = cx.theme().spacing;
                cx.ui_mut().restyle(id, |style| fill_in(style, &self.initial_style(), spacing));
                if cx.ui().is_shown(id) {
                    self.enter(cx);
                }
            }
            Event::StateChanged if !cx.ui().is_shown(id) => self.is_showing = false,
            Event::StateChanged if !self.is_showing => self.enter(cx),
            Event::LaidOut => {
                // The bars stay clear of the rounded corners.
                let port = cx.rect().inflate(0.0, -cx.theme().card_radius / 2.0);
                self.scroller.fit_overflow(cx, port);
            }
            Event::KeyDown(press) if press.modifiers.is_empty() && self.scroller.can_scroll() => {
                self.press_arrow(cx, press.key)
            }
            Event::Dismiss if self.insistent => cx.emit(Rejected),
            Event::Dismiss => {
                cx.ui_mut().commit_edits(id);
                cx.ui_mut().set_visible(id, false);
                self.is_open = false;
                cx.emit(Changed);
                cx.emit(Dismissed);
            }
            Event::PointerDown(pointer) if !cx.rect().contains(pointer.position) => {
                cx.emit(Rejected)
            }
            _ => {}
        }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        theme.appearance(part::DIALOG, PartState::ANY).padding
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::DIALOG, view.part_state() & PartState::DISABLED)
            .paint(canvas, view.rect());
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.scroller.hit_or(point, Hit::BehindChildren)
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::DIALOG, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Dialog);
        description.set_label(self.title());
        if let Some(message) = &self.alert {
            description.set_role(Role::AlertDialog);
            description.set_description(message.as_str());
        }
        self.scroller.describe(description);
    }
}

/// Gives a dialog the theme's spacing and its usual width, where its builders have not set them.
fn fill_in(style: &mut Style, initial: &Style, spacing: Spacing) {
    if style.padding == initial.padding {
        style.padding = spacing.huge.into();
    }
    if style.gap == initial.gap {
        style.gap = spacing.large;
    }
    if [style.width, style.min_width, style.max_width] == [Length::Auto; 3] {
        (style.min_width, style.max_width) = (280.0.into(), 480.0.into());
    }
}

/// The shade over all that is behind a dialog.
#[derive(Debug)]
struct Scrim;

impl Widget for Scrim {
    fn behavior(&self) -> Behavior {
        Behavior::FADES
    }

    /// The scrim comes and goes with its dialog. It has the dialog updated then, so that a tied signal
    /// hears of the app's `set_visible`.
    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::StateChanged = event {
            let dialog = cx.parent();
            cx.ui_mut().request_update(dialog);
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::SCRIM, PartState::ANY).paint(canvas, view.rect());
    }
}
