//! Each toast is an overlay of its own, which lifts itself over the newer ones.

use std::time::Duration;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Align, Anchor, Behavior, Changes, Clicked, Context, Description, Event, Flow, Hit, IntoNode,
    Key, Modality, Overlay, PartState, Position, Style, Theme, Transform, Transition, TreeError,
    View, Widget,
};

use super::pile;
use super::{Parts, Toast, ToastKind};
use crate::overlays::Dismissed;
use crate::phrase;
use crate::shared::keep_real_time;
use crate::{Button, Icon, IconButton, Label, part};

const MOVE_TIME: Duration = Duration::from_millis(180);

impl ToastKind {
    /// Its icon, and the state that gives the icon its colour.
    pub(crate) fn icon(self) -> (Icon, PartState) {
        match self {
            Self::Info => (Icon::Info, PartState::ANY),
            Self::Success => (Icon::Success, PartState::SUCCESS),
            Self::Warning => (Icon::Warning, PartState::WARNING),
            Self::Error => (Icon::Error, PartState::DANGER),
        }
    }
}

impl Toast {
    fn add_parts(cx: &mut Context) -> Result<Parts, TreeError> {
        let (id, space, ui) = (cx.id(), cx.theme().spacing, cx.ui_mut());
        ui.restyle(id, |style| {
            style.padding = space.small.into();
            style.gap = space.tiny;
        });
        let text = Label::new("").grow(1.0).margin((0.0, 0.0, space.small, 0.0));
        Ok(Parts {
            text: ui.try_insert_part(id, 0, text)?,
            action: ui.try_insert_part(id, 1, Button::new(""))?,
            close: ui.try_insert_part(id, 2, IconButton::new("", Icon::Close))?,
        })
    }

    /// Keeps it in the pile while it is visible, and says whether it is in front. One that waits
    /// further back has no clock and no parts yet, so that it costs little.
    fn line_up(&mut self, cx: &mut Context) -> bool {
        let id = cx.id();
        if !cx.ui().is_visible(id) {
            pile::leave(cx);
            // A stowed node would not hear that it has been made visible.
            cx.ui_mut().set_stowed(id, false);
            return false;
        }
        pile::join(cx);
        let is_in_front = pile::is_in_front(cx);
        if !is_in_front {
            cx.ui_mut().set_stowed(id, true);
        } else if !std::mem::replace(&mut self.has_clock, true) {
            keep_real_time(cx);
        }
        is_in_front
    }

    fn update_parts(&mut self, cx: &mut Context) {
        let is_whole = |Parts { text, action, close }| {
            [text.id(), action.id(), close.id()].iter().all(|&part| cx.ui().contains(part))
        };
        if !self.parts.is_some_and(is_whole) {
            self.parts = Self::add_parts(cx).ok();
        }
        let dismiss = cx.translate(phrase::DISMISS, &[]);
        if let (Some(Parts { text, action, close }), ui) = (self.parts, cx.ui_mut()) {
            ui[close].set_label(dismiss);
            ui[text].set_text(&self.text);
            ui[action].set_text(self.action().unwrap_or_default());
            ui.set_visible(action, self.action.is_some());
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.is_dropped {
            if !std::mem::replace(&mut self.leaving, true) {
                cx.emit(Dismissed);
            }
            let id = cx.id();
            return cx.ui_mut().remove(id);
        }
        if self.line_up(cx) {
            self.update_parts(cx);
        }
        self.take_place(cx);
    }

    fn take_place(&mut self, cx: &mut Context) {
        let id = cx.id();
        if !cx.ui().is_visible(id) {
            return;
        }
        let place = pile::place(cx);
        cx.ui_mut().set_stowed(id, place.is_none());
        let Some(place) = place else {
            // One that has to make room has its whole time when its turn comes again.
            if self.motion.take().is_some() && !self.leaving {
                self.needs_timer = true;
                cx.set_alarm(None);
            }
            return;
        };
        let start = (Transition::new(0.0, MOVE_TIME), Transition::new(0.0, MOVE_TIME));
        let (opacity, lift) = self.motion.get_or_insert(start);
        opacity.go_to(cx, if self.leaving { 0.0 } else { 1.0 });
        lift.go_to(cx, place);
        self.animate(cx);
        // Only after layout is it known whether there is room for it.
        if self.heights.is_some() && std::mem::take(&mut self.needs_announcing) {
            cx.ui_mut().announce(id, self.text());
        }
        if std::mem::take(&mut self.needs_timer) {
            self.start_time(cx);
        }
    }

    fn start_time(&self, cx: &mut Context) {
        if !self.leaving {
            let due = self.duration.map(|duration| cx.now().saturating_add(duration));
            cx.set_alarm(due);
        }
    }

    fn animate(&mut self, cx: &mut Context) {
        let Some((opacity, lift)) = &mut self.motion else { return };
        opacity.step(cx);
        lift.step(cx);
        let (id, scale, ui) = (cx.id(), cx.scale(), cx.ui_mut());
        let lift = (lift.value() * scale).round() / scale;
        ui.set_opacity(id, opacity.value());
        ui.set_transform(id, Transform::IDENTITY.moved(0.0, -lift));
    }

    /// It fades, and an alarm removes it, as frames may not come to a hidden window.
    fn leave(&mut self, cx: &mut Context, event: impl std::any::Any) {
        if !std::mem::replace(&mut self.leaving, true) {
            cx.emit(event);
            self.take_place(cx);
            let fades = self.motion.is_some_and(|(opacity, _)| opacity.is_moving());
            let due = cx.now() + if fades { MOVE_TIME } else { Duration::ZERO };
            cx.set_alarm(due);
        }
    }
}

impl Widget for Toast {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let anchor = Anchor::InWindow(Vec2::new(0.5, 1.0));
        Style {
            position: Position::Overlay(Overlay { anchor, modality: Modality::Floating }),
            flow: Flow::Row,
            align: Align::Center,
            min_width: 280.0.into(),
            max_width: 440.0.into(),
            ..Style::default()
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        if self.scroller.scroll_children(cx, event) {
            return;
        }
        match event {
            Event::Attached => {
                cx.scroll_overflow();
                self.line_up(cx);
            }
            Event::StateChanged | Event::LocaleChanged if !self.is_dropped => self.refresh(cx),
            Event::Detached => pile::leave(cx),
            Event::ForgetVisitor => {
                self.is_dropped = true;
                cx.request_update();
            }
            Event::LaidOut => {
                let port = cx.rect().inflate(0.0, -cx.theme().card_radius / 2.0);
                self.scroller.fit_overflow(cx, port);
                let heights = (cx.size().height, cx.ui().display(id).logical_size().height);
                if self.heights.replace(heights) != Some(heights) {
                    pile::rearrange(cx);
                    cx.request_frame();
                }
            }
            Event::Frame => self.take_place(cx),
            Event::PointerLeft => self.start_time(cx),
            Event::Alarm if self.leaving => cx.ui_mut().remove(id),
            Event::Alarm => {
                let focus_inside = cx.ui().has_focus_within(id);
                if cx.is_hovered() || focus_inside {
                    // No sooner than this, or a toast of no duration would ring without end.
                    let due = cx.now() + Duration::from_secs(1);
                    cx.set_alarm(due);
                } else {
                    self.leave(cx, Dismissed);
                }
            }
            Event::KeyDown(press) if press.key == Key::Escape => {
                self.leave(cx, Dismissed);
                cx.consume();
            }
            Event::Emitted { source, event } if event.is::<Clicked>() => {
                match self.parts {
                    Some(parts) if parts.action.id() == *source => self.leave(cx, Clicked),
                    Some(parts) if parts.close.id() == *source => self.leave(cx, Dismissed),
                    _ => return,
                }
                cx.consume();
            }
            _ => {}
        }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let state = self.kind.icon().1;
        let [look, icon] = [part::TOAST, part::TOAST_ICON].map(|it| theme.appearance(it, state));
        Insets { x0: look.padding.x0 + theme.spacing.medium + icon.size.width, ..look.padding }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (icon, state) = self.kind.icon();
        let state = state | view.passive_state(part::TOAST);
        let [look, mark] = [part::TOAST, part::TOAST_ICON].map(|it| view.appearance(it, state));
        look.paint(canvas, view.rect());
        let room = look.inside(view.rect());
        let x0 = room.x0 + view.theme().spacing.medium;
        icon.paint_as(view, canvas, Rect { x0, x1: x0 + mark.size.width, ..room }, &mark);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.scroller.hit_or(point, Hit::BehindChildren)
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::TOAST, self.kind.icon().1).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Status);
    }
}
