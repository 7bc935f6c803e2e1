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
    Changed, Context, Description, Emits, Event, Handle, IntoNode, NodeId, Submitted, TreeError,
    View, Widget,
};

use crate::{FocusLeft, Painter, Panel, Rejected, Slider, TextInput};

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
    /// The colour that the code was last written or typed for.
    coded: Option<Color>,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    plane: Handle<Plane>,
    hue: Handle<Slider>,
    opacity: Handle<Slider>,
    swatch: Handle<Painter<Color>>,
    code: Handle<TextInput>,
}

impl ColorPicker {
    /// A picker that starts at `color`. The label is for screen readers.
    pub fn new(label: impl Into<String>, color: Color) -> Self {
        let mut hsv = Hsv::default();
        hsv.set(color);
        Self { label: label.into(), hsv, translucent: false, parts: None, coded: None }
    }

    /// Lets the user change the opacity too.
    pub fn translucent(self) -> Self {
        Self { translucent: true, ..self }
    }

    /// The colour.
    pub fn value(&self) -> Color {
        self.hsv.color()
    }

    /// Changes the colour.
    pub fn set_value(&mut self, color: Color) {
        self.hsv.set(color);
    }

    /// Whether the user can change the opacity.
    pub fn is_translucent(&self) -> bool {
        self.translucent
    }

    /// Sets whether the user can change the opacity.
    pub fn set_translucent(&mut self, translucent: bool) {
        self.translucent = translucent;
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// The colour of a code, with or without its `#`, if this picker can take it.
    fn parse(&self, code: &str) -> Option<Color> {
        let color: Color = format!("#{}", code.trim().trim_start_matches('#')).parse().ok()?;
        (self.translucent || [u8::MAX, self.hsv.alpha].contains(&color.a)).then_some(color)
    }

    fn part_emitted(&mut self, cx: &mut Context, parts: Parts, source: NodeId, event: &dyn Any) {
        let (ui, before) = (cx.ui(), self.value());
        let (entered, mut refused) = (event.is::<Submitted>() || event.is::<FocusLeft>(), false);
        if source == parts.plane.id() {
            self.hsv = ui[parts.plane].0;
        } else if source == parts.hue.id() {
            self.hsv.hue = ui[parts.hue].value();
        } else if source == parts.opacity.id() {
            self.hsv.alpha = (ui[parts.opacity].value() * 2.55).round() as u8;
        } else if source == parts.code.id() {
            let typed = self.parse(ui[parts.code].text());
            self.hsv.set(typed.unwrap_or(before));
            self.coded = (!entered).then_some(self.value());
            refused = entered && typed.is_none();
        } else {
            return;
        }
        self.update(cx);
        cx.consume();
        if self.value() != before {
            cx.emit(Changed);
        }
        if refused {
            cx.emit(Rejected);
        } else if event.is::<Submitted>() {
            cx.emit(Submitted);
        }
    }
}

impl Parts {
    fn add(cx: &mut Context) -> Result<Self, TreeError> {
        let (id, theme, ui) = (cx.id(), cx.theme(), cx.ui_mut());
        let mut hue = Slider::new("Hue", 0.0..=360.0);
        hue.set_spectrum((0..=6).map(|sextant| Hsv::pure(60.0 * f64::from(sextant))));
        let swatch = Painter::with_data("", Color::BLACK, |&color, view, canvas| {
            let theme = view.theme();
            let outline = view.size().to_rounded_rect(theme.radius);
            if color.a < u8::MAX {
                paint_checkers(view, canvas, outline);
            }
            canvas.fill(outline, color);
            canvas.border(outline, theme.border_width, theme.colors.border);
        });

        let (small, side) = (theme.spacing.small, theme.control_height);
        let row = Panel::row().gap(small).margin((0.0, theme.spacing.tiny, 0.0, 0.0));
        let plane = Plane(Hsv::default()).grow(1.0).margin((0.0, 0.0, 0.0, small));
        let row = ui.try_insert(id, 0, row)?;
        Ok(Self {
            code: ui.try_insert(row, 0, TextInput::new("Hex code").width(96.0).grow(1.0))?,
            swatch: ui.try_insert(row, 0, swatch.size(side, side))?,
            opacity: ui.try_insert(id, 0, Slider::new("Opacity", 0.0..=100.0))?,
            hue: ui.try_insert(id, 0, hue)?,
            plane: ui.try_insert(id, 0, plane)?,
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
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn update(&mut self, cx: &mut Context) {
        if !self.parts.is_some_and(|parts| parts.all_remain(cx)) {
            (self.parts, self.coded) = (Parts::add(cx).ok(), None);
        }
        let (Some(parts), color) = (self.parts, self.value()) else { return };
        cx.request_paint();
        let ui = cx.ui_mut();
        ui[parts.plane].0 = self.hsv;
        ui[parts.hue].set_value(self.hsv.hue);
        ui.set_visible(parts.opacity, self.translucent);
        ui[parts.opacity].set_value(f64::from(color.a) / 2.55);
        ui[parts.opacity].set_spectrum([0, u8::MAX].map(|a| Color { a, ..color }));
        *ui[parts.swatch].data_mut() = color;
        if self.coded.replace(color) != Some(color) {
            ui[parts.code].set_text(color.to_string());
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let (Event::Emitted { source, event }, Some(parts)) = (event, self.parts)
            && parts.all_remain(cx)
        {
            self.part_emitted(cx, parts, *source, *event);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Group);
        description.set_label(self.label());
        description.set_value(self.value().to_string());
    }
}
