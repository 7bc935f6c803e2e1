use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Color, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Clicked, Context, Description, Emits, Event, Palette, Theme, View, Widget,
    properties,
};

use crate::Icon;
use crate::parts::{Caption, InteractionState};

/// Emits [`Clicked`] when it is pressed.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let save = ui.add(ui.root(), Button::new("Save").primary());
/// ui.bind(save, Shortcut::command('s'));
/// ui.on(save, |_ui, _: &Clicked| println!("saved"));
/// ```
#[must_use]
pub struct Button {
    caption: Caption,
    icon: Option<Icon>,
    kind: ButtonKind,
    changes: Changes,
}

/// How much a [`Button`] stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonKind {
    /// An ordinary action.
    #[default]
    Normal,
    /// The main action of its screen, in the accent colour.
    Primary,
    /// An action that destroys something.
    Danger,
    /// A minor action, with no face until it is pointed at.
    Quiet,
}

#[properties]
impl Button {
    /// The most width that its text can claim, in font sizes. A longer text ends in an ellipsis before
    /// it pushes its neighbours out of the window.
    const WIDEST_TEXT: f64 = 16.0;

    /// An ordinary button.
    pub fn new(text: impl Into<String>) -> Self {
        let caption = Caption::new(text).aligned(TextAlign::Center);
        Self { caption, icon: None, kind: ButtonKind::Normal, changes: Changes::default() }
    }

    /// The text on it.
    #[property(layout, via = caption.text, no_builder, value)]
    pub fn text(&self) -> &str;

    /// How much it stands out.
    #[property(paint)]
    pub fn kind(&self) -> ButtonKind;

    /// An icon before the text.
    #[property(layout)]
    pub fn icon(&self) -> Option<&Icon>;

    /// Makes it [`ButtonKind::Primary`].
    pub fn primary(self) -> Self {
        self.with_kind(ButtonKind::Primary)
    }

    /// Makes it [`ButtonKind::Danger`].
    pub fn danger(self) -> Self {
        self.with_kind(ButtonKind::Danger)
    }

    /// Makes it [`ButtonKind::Quiet`].
    pub fn quiet(self) -> Self {
        self.with_kind(ButtonKind::Quiet)
    }

    fn icon_room(&self, theme: &Theme) -> f64 {
        self.icon.as_ref().map_or(0.0, |_| Icon::SIZE + theme.spacing.small)
    }
}

impl ButtonKind {
    /// Paints a button's face in its present state, and gives the colour for what goes on it.
    pub(crate) fn paint_face(
        self,
        view: &View,
        canvas: &mut Canvas,
        outline: RoundedRect,
    ) -> Color {
        let theme = view.theme();
        canvas.fill(outline, InteractionState::of(view).pick(self.faces(&theme.colors)));
        if self == Self::Normal {
            canvas.border(outline, theme.border_width, theme.colors.border);
        }
        match self {
            Self::Normal | Self::Quiet => theme.colors.text,
            Self::Primary => theme.colors.on_accent,
            Self::Danger => theme.colors.on_status,
        }
    }

    fn faces(self, colors: &Palette) -> [Color; 3] {
        match self {
            Self::Normal => [colors.control, colors.control_hover, colors.control_pressed],
            Self::Quiet => [Color::TRANSPARENT, colors.control_hover, colors.control_pressed],
            Self::Primary => [colors.accent, colors.accent_hover, colors.accent_pressed],
            Self::Danger => [0.0, 0.12, 0.24].map(|shift| colors.danger.mix(colors.text, shift)),
        }
    }
}

impl Emits<Clicked> for Button {}

impl Widget for Button {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::SELF_CONTAINED
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let theme = view.theme();
        let text = self.caption.measure(view);
        let frame = self.icon_room(&theme) + 2.0 * theme.spacing.large;
        let least = frame + Self::WIDEST_TEXT * theme.text.size;
        let width =
            (frame + text.width).min(max_width.map_or(f64::INFINITY, |most| most.max(least)));
        Size::new(width, text.height.max(theme.control_height))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let ink = self.kind.paint_face(view, canvas, self.outline(&theme, view.size()));
        let mut room = view.content_rect().inset((-theme.spacing.tiny, 0.0));
        if let Some(icon) = &self.icon {
            let spare = room.width() - self.icon_room(&theme) - self.caption.measure(view).width;
            let x0 = room.x0 + spare.max(0.0) / 2.0;
            icon.paint(view, canvas, Rect { x0, x1: room.x1.min(x0 + Icon::SIZE), ..room }, ink);
            room.x0 += self.icon_room(&theme);
        }
        self.caption.paint(view, canvas, room, ink);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(self.text());
    }
}
