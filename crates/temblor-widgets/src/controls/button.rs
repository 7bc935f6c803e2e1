use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Insets, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Clicked, Context, Description, Emits, Event, Invalidates, PartState, Theme,
    View, Widget, properties,
};

use crate::shared::Caption;
use crate::{Icon, part};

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
        self.icon.as_ref().map_or(0.0, |_| theme.icon_size + theme.spacing.small)
    }
}

impl ButtonKind {
    pub(crate) fn state(self) -> PartState {
        match self {
            Self::Normal => PartState::ANY,
            Self::Primary => PartState::PRIMARY,
            Self::Danger => PartState::DANGER,
            Self::Quiet => PartState::QUIET,
        }
    }
}

impl Emits<Clicked> for Button {}

impl Widget for Button {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        // Only under a skin can one kind of button be larger than another.
        if self.changes.since_update() == Invalidates::Paint && cx.theme().skins(part::BUTTON) {
            cx.request_layout();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let theme = view.theme();
        let look = view.instant_appearance(part::BUTTON, self.kind.state());
        let text = self.caption.measure_as(view, &look.text);
        let natural = look.around(Size::new(self.icon_room(&theme) + text.width, text.height));
        let least = natural.width - text.width + Self::WIDEST_TEXT * look.text.size;
        let most = max_width.map_or(f64::INFINITY, |most| most.max(least));
        Size::new(natural.width.min(most), natural.height)
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::BUTTON, self.kind.state());
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, look) =
            (view.theme(), view.appearance(part::BUTTON, view.part_state() | self.kind.state()));
        look.paint(canvas, view.rect());
        // Where the button is too narrow, the text takes from the padding before it is cut short.
        let give = (look.padding.x0.min(look.padding.x1) - theme.spacing.tiny).max(0.0);
        let (content, Insets { x0, y0, x1, y1 }) = (view.content_rect(), look.padding);
        let mut room = content - Insets { x0: x0 - give, y0, x1: x1 - give, y1 };
        if let Some(icon) = &self.icon {
            let text = self.caption.measure_as(view, &look.text);
            let x0 = room.x0 + (room.width() - self.icon_room(&theme) - text.width).max(0.0) / 2.0;
            let place = Rect { x0, x1: room.x1.min(x0 + theme.icon_size), ..room };
            icon.paint(view, canvas, place, look.color);
            room.x0 += self.icon_room(&theme);
        }
        self.caption.paint_as(view, canvas, room, &look);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::BUTTON, self.kind.state()).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(self.text());
    }
}
