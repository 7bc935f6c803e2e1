use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Clicked, Context, Description, Emits, Event, PartState, Theme, View, Widget,
    properties,
};

use crate::{ButtonKind, Icon, part};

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
    changes: Changes,
}

#[properties]
impl IconButton {
    /// A [quiet](ButtonKind::Quiet) button. The label is for screen readers.
    pub fn new(label: impl Into<String>, icon: Icon) -> Self {
        Self { label: label.into(), icon, kind: ButtonKind::Quiet, changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The icon.
    #[property(paint, no_builder)]
    pub fn icon(&self) -> &Icon;

    /// How much it stands out.
    #[property(paint)]
    pub fn kind(&self) -> ButtonKind;

    fn state(&self) -> PartState {
        self.kind.state() | PartState::ICON_ONLY
    }
}

impl Emits<Clicked> for IconButton {}

impl Widget for IconButton {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let side = view.instant_appearance(part::BUTTON, self.state()).size.height;
        Size::new(side, side)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let look = view.appearance(part::BUTTON, view.part_state() | self.state());
        look.paint(canvas, view.rect());
        // The icon grows with a large button, but does not shrink with a small one.
        let room = view.content_rect();
        let most = room.size().min_side();
        let side = (most / 2.0).max(view.theme().icon_size).min(most);
        let middle = (room.center().x, look.inside(room).center().y);
        let square = Rect::from_center_size(middle, (side, side));
        self.icon.paint_scaled(view, canvas, square, look.color);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::BUTTON, self.state()).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(self.label());
    }
}
