use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Rect, RoundedRect, Size};
use temblor_core::{Behavior, Clicked, Context, Description, Emits, Event, Theme, View, Widget};

use crate::{ButtonKind, Icon};

/// A square button that shows only an [`Icon`]. It emits [`Clicked`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let play = ui.add(ui.root(), IconButton::new("Play", Icon::Play));
/// ui.on(play, move |ui, _: &Clicked| ui[play].set_icon(Icon::Pause));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct IconButton {
    label: String,
    icon: Icon,
    kind: ButtonKind,
}

impl IconButton {
    /// A [quiet](ButtonKind::Quiet) button. The label is for screen readers.
    pub fn new(label: impl Into<String>, icon: Icon) -> Self {
        Self { label: label.into(), icon, kind: ButtonKind::Quiet }
    }

    /// Sets how much it stands out.
    pub fn with_kind(self, kind: ButtonKind) -> Self {
        Self { kind, ..self }
    }

    /// The icon.
    pub fn icon(&self) -> &Icon {
        &self.icon
    }

    /// Replaces the icon.
    pub fn set_icon(&mut self, icon: Icon) {
        self.icon = icon;
    }

    /// How much it stands out.
    pub fn kind(&self) -> ButtonKind {
        self.kind
    }

    /// Changes how much it stands out.
    pub fn set_kind(&mut self, kind: ButtonKind) {
        self.kind = kind;
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }
}

impl Emits<Clicked> for IconButton {}

impl Widget for IconButton {
    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let side = view.theme().control_height;
        Size::new(side, side)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let ink = self.kind.paint_face(view, canvas, self.outline(&view.theme(), view.size()));
        // The icon grows with a large button, but does not shrink with a small one.
        let room = view.content_rect();
        let most = room.size().min_side();
        let side = (most / 2.0).max(Icon::SIZE).min(most);
        let square = Rect::from_center_size(room.center(), (side, side));
        self.icon.paint_scaled(view, canvas, square, ink);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(self.label());
    }
}
