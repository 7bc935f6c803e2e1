mod hsv;
mod look;
mod plane;

use std::any::Any;

use hsv::Hsv;
pub(super) use look::{paint_checkers, paint_loupe};
use plane::Plane;
use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Color};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Handle, IntoNode, Invalidates,
    Key, NodeId, PartState, Submitted, TreeError, View, Widget, properties,
};

use super::edit::Typing;
use crate::phrase;
use crate::shared::line_height;
use crate::{FocusLeft, Painter, Panel, Rejected, Slider, TextInput, part};

/// Picks a colour by its shade and hue, or by its hex code.
///
/// It emits [`Changed`] for each new colour, [`Submitted`] when a drag or an entry ends, and
/// [`Rejected`] for a code that is no colour.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let tint = ui.add(ui.root(), ColorPicker::new("Tint", Color::hex(0xff7e5f)).translucent());
/// ui.on(tint, move |ui, _: &Changed| println!("{}", ui[tint].value()));
/// ```
#[derive(Debug)]
#[must_use]
pub struct ColorPicker {
    label: String,
    hsv: Hsv,
    translucent: bool,
    parts: Option<Parts>,
    /// The colour whose code was last written into the field.
    written: Option<Color>,
    typing: Option<Typing<Hsv>>,
    changes: Changes,
}

/// What ends the typing of a code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Enter,
    /// The focus moved, or a command is about to run.
    MovedOn,
    Escape,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    plane: Handle<Plane>,
    hue: Handle<Slider>,
    opacity: Handle<Slider>,
    swatch: Handle<Painter<Color>>,
    code: Handle<TextInput>,
}

#[properties]
impl ColorPicker {
    /// A picker that starts at `color`. The label is for screen readers.
    pub fn new(label: impl Into<String>, color: Color) -> Self {
        let mut hsv = Hsv::default();
        hsv.set(color);
        Self {
            label: label.into(),
            hsv,
            translucent: false,
            parts: None,
            written: None,
            typing: None,
            changes: Changes::default(),
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether the user can change the opacity.
    // `update` shows or hides the slider, and that asks for layout.
    #[property(nothing)]
    pub fn is_translucent(&self) -> bool;

    /// The colour.
    // The parts show the colour, and `update` hands it to them.
    #[property(description, value, two_way, no_builder)]
    pub fn value(&self) -> Color {
        self.hsv.color()
    }

    /// Changes the colour. A code that the user is typing stays, and wins when it is committed.
    pub fn set_value(&mut self, color: Color) {
        self.hsv.set(color);
        if let Some(typing) = &mut self.typing {
            typing.note_setter(self.hsv, |preview| preview.color() == color);
        }
    }

    /// The colour of the code in the field, if this picker can take it. The `#` is optional. A grey
    /// keeps the hue of `before`.
    fn typed(&self, view: &View, parts: Parts, mut before: Hsv) -> Option<Hsv> {
        let code = view.ui()[parts.code].text().trim().trim_start_matches('#');
        let color: Color = format!("#{code}").parse().ok()?;
        let is_allowed = self.translucent || [u8::MAX, before.alpha].contains(&color.a);
        before.set(color);
        is_allowed.then_some(before)
    }

    /// Takes a colour from the user.
    fn change(&mut self, cx: &mut Context, hsv: Hsv) {
        if std::mem::replace(&mut self.hsv, hsv).color() != hsv.color() {
            self.changes.note(Invalidates::Description);
            cx.emit(Changed);
        }
        self.update(cx);
    }

    fn follow_typing(&mut self, cx: &mut Context, parts: Parts) {
        let mut typing = self.typing.take().unwrap_or(Typing::new(self.hsv));
        let hsv = typing.preview(self.typed(cx, parts, typing.before));
        self.typing = Some(typing);
        self.change(cx, hsv);
    }

    /// Commits the typed code or gives it up whole. Every edit of the code ends here.
    fn end_edit(&mut self, cx: &mut Context, parts: Parts, ending: Ending) {
        let mut submits = ending == Ending::Enter;
        if let Some(Typing { before, .. }) = self.typing.take() {
            let typed =
                if ending == Ending::Escape { Some(before) } else { self.typed(cx, parts, before) };
            self.written = None;
            self.change(cx, typed.unwrap_or(before));
            if typed.is_none() {
                let reason = cx.translate(phrase::NOT_A_HEX_CODE, &[]);
                cx.ui_mut()[parts.code].set_error(reason);
                return cx.emit(Rejected);
            }
            submits |= self.value() != before.color();
        }
        if submits {
            cx.ui_mut()[parts.code].clear_error();
            cx.emit(Submitted);
        }
    }

    /// The field turns Enter, the loss of the focus and `CommitEdit` into these events.
    fn code_emitted(&mut self, cx: &mut Context, parts: Parts, event: &dyn Any) {
        if event.is::<Changed>() {
            self.follow_typing(cx, parts);
        }
        // A screen reader can edit a field that has no focus to lose.
        let is_unfocused_edit = event.is::<Changed>() && !cx.ui().has_focus(parts.code);
        if event.is::<Submitted>() {
            self.end_edit(cx, parts, Ending::Enter);
        } else if event.is::<FocusLeft>() || is_unfocused_edit {
            self.end_edit(cx, parts, Ending::MovedOn);
        }
    }

    fn part_emitted(&mut self, cx: &mut Context, parts: Parts, source: NodeId, event: &dyn Any) {
        if source == parts.code.id() {
            self.code_emitted(cx, parts, event);
            return cx.consume();
        }
        let (ui, mut hsv) = (cx.ui(), self.hsv);
        if source == parts.plane.id() {
            hsv = ui[parts.plane].hsv;
        } else if source == parts.hue.id() {
            hsv.hue = ui[parts.hue].value();
        } else if source == parts.opacity.id() {
            hsv.alpha = (ui[parts.opacity].value() * 2.55).round() as u8;
        } else {
            return;
        }
        // The user has gone on to another part, whose colour replaces any code that was being typed.
        if self.typing.take().is_some() {
            self.written = None;
        }
        self.change(cx, hsv);
        if event.is::<Submitted>() {
            cx.emit(Submitted);
        }
        cx.consume();
    }
}

impl Parts {
    fn name(self, cx: &mut Context) {
        let [hue, opacity, code] =
            [phrase::HUE, phrase::OPACITY, phrase::HEX_CODE].map(|it| cx.translate(it, &[]));
        let ui = cx.ui_mut();
        ui[self.hue].set_label(hue);
        ui[self.opacity].set_label(opacity);
        ui[self.code].set_label(code);
    }

    fn add(cx: &mut Context) -> Result<Self, TreeError> {
        let (id, theme, ui) = (cx.id(), cx.theme(), cx.ui_mut());
        let mut hue = Slider::new("", 0.0..=360.0);
        hue.set_spectrum((0..=6).map(|sextant| Hsv::pure(60.0 * f64::from(sextant))));
        let swatch = Painter::with_data("", Color::BLACK, |&color, view, canvas| {
            let frame = view.appearance(part::COLOR_FRAME, view.part_state() & PartState::DISABLED);
            let outline = frame.outline(view.rect());
            if color.a < u8::MAX {
                paint_checkers(view, canvas, outline);
            }
            canvas.fill(outline, color);
            frame.paint_shape(canvas, outline);
        });

        let (small, side) = (theme.spacing.small, theme.control_height);
        let row = Panel::row().gap(small).margin((0.0, theme.spacing.tiny, 0.0, 0.0));
        let plane = Plane::default().grow(1.0).margin((0.0, 0.0, 0.0, small));
        let row = ui.try_insert_part(id, 0, row)?;
        // Its height is fixed, so that a refusal does not move what is under the picker.
        let height = line_height(&theme.appearance(part::FIELD, PartState::ANY));
        let code = TextInput::new("").size(96.0, height).grow(1.0);
        Ok(Self {
            code: ui.try_insert_part(row, 0, code)?,
            swatch: ui.try_insert_part(row, 0, swatch.size(side, side))?,
            opacity: ui.try_insert_part(id, 0, Slider::new("", 0.0..=100.0))?,
            hue: ui.try_insert_part(id, 0, hue)?,
            plane: ui.try_insert_part(id, 0, plane)?,
        })
    }

    fn all_remain(self, view: &View) -> bool {
        let ids =
            [self.plane.id(), self.hue.id(), self.opacity.id(), self.swatch.id(), self.code.id()];
        ids.into_iter().all(|id| view.ui().contains(id))
    }
}

impl Emits<Changed> for ColorPicker {}
impl Emits<Submitted> for ColorPicker {}
impl Emits<Rejected> for ColorPicker {}

impl Widget for ColorPicker {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.parts.is_some_and(|parts| parts.all_remain(cx)) {
            (self.parts, self.written, self.typing) = (Parts::add(cx).ok(), None, None);
            if let Some(parts) = &self.parts {
                parts.name(cx);
            }
        }
        let (Some(parts), color) = (self.parts, self.value()) else { return };
        let ui = cx.ui_mut();
        ui[parts.plane].hsv = self.hsv;
        ui[parts.hue].set_value(self.hsv.hue);
        ui.set_visible(parts.opacity, self.translucent);
        ui[parts.opacity].set_value(f64::from(color.a) / 2.55);
        ui[parts.opacity].set_spectrum([0, u8::MAX].map(|a| Color { a, ..color }));
        *ui[parts.swatch].data_mut() = color;
        if self.typing.is_none() && self.written.replace(color) != Some(color) {
            ui[parts.code].set_text(color.to_string());
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let Some(parts) = self.parts.filter(|parts| parts.all_remain(cx)) else { return };
        match event {
            Event::Emitted { source, event } => self.part_emitted(cx, parts, *source, *event),
            Event::LocaleChanged => parts.name(cx),
            Event::ForgetVisitor => {
                (self.typing, self.written) = (None, None);
                cx.request_update();
            }
            Event::KeyDown(press) if press.key == Key::Escape && self.typing.is_some() => {
                self.end_edit(cx, parts, Ending::Escape);
                cx.consume();
            }
            _ => {}
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Group);
        description.set_label(self.label());
        description.set_value(self.value().to_string());
    }
}
