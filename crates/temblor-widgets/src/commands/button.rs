use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Clicked, Context, Description, Emits, Event, Handle, Invalidates, PartState,
    Theme, View, Widget, properties,
};

use super::{Action, ActionState};
use crate::overlays::menu::shortcut_name;
use crate::{Caption, Icon, Tooltip, part, phrase};

/// A button that shows an [`Action`] and invokes it, for a [`Toolbar`](crate::Toolbar) or anywhere else.
///
/// It shows the action's icon, or its name if it has none. Its tooltip has the name and the shortcut.
/// It is disabled, checked and hidden as the action is. A click leaves the focus where it was.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let quit = ui.add(ui.root(), Action::running("Quit", Ui::quit).with_icon(Icon::Close));
/// ui.add(ui.root(), ActionButton::new(quit).labelled());
/// ```
#[must_use]
pub struct ActionButton {
    action: Option<Handle<Action>>,
    labelled: bool,
    /// The action as it was at the last update.
    state: Option<ActionState>,
    /// Whether the action has the node hidden, and whether disabled. The app's own calls hold until
    /// the action changes these.
    imposed: (bool, bool),
    caption: Caption,
    tooltip: Option<Handle<Tooltip>>,
    changes: Changes,
}

#[properties]
impl ActionButton {
    /// A button for this action.
    pub fn new(action: Handle<Action>) -> Self {
        Self { action: Some(action), ..Self::default() }
    }

    /// The action that it shows.
    #[property(nothing, no_key, no_builder)]
    pub fn action(&self) -> Option<Handle<Action>>;

    /// Whether it shows the action's name beside its icon.
    #[property(layout)]
    pub fn is_labelled(&self) -> bool;

    fn icon(&self) -> Option<&Icon> {
        self.state.as_ref()?.icon.as_ref()
    }

    fn checked(&self) -> Option<bool> {
        self.state.as_ref()?.checked
    }

    fn is_icon_only(&self) -> bool {
        self.icon().is_some() && !self.labelled
    }

    fn kind(&self) -> PartState {
        PartState::ANY.with(PartState::ICON_ONLY, self.is_icon_only())
    }

    fn icon_room(&self, theme: &Theme) -> f64 {
        self.icon().map_or(0.0, |_| theme.icon_size + theme.spacing.small)
    }

    fn tooltip_text(&self, view: &View) -> String {
        let name = self.caption.text();
        match self.state.as_ref().and_then(|state| state.shortcut) {
            Some(keys) => {
                let values = [("name", name), ("keys", &shortcut_name(keys, view))];
                view.translate(phrase::NAME_AND_KEYS, &values)
            }
            None if self.is_icon_only() => name.to_owned(),
            None => String::new(),
        }
    }

    fn follow_action(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let state = self.action.and_then(|action| ActionState::watch(ui, action, id));
        let is_hidden = self.action.is_some() && state.is_none();
        let is_disabled = state.as_ref().is_some_and(|state| !state.is_enabled);
        let (was_hidden, was_disabled) =
            std::mem::replace(&mut self.imposed, (is_hidden, is_disabled));
        if is_hidden != was_hidden {
            ui.set_visible(id, !is_hidden);
        }
        if is_disabled != was_disabled {
            ui.set_disabled(id, is_disabled);
        }
        let had_icon = self.icon().is_some();
        self.changes.set(&mut self.state, state, Invalidates::Paint);
        let name = self.state.as_ref().map_or("", |state| &state.name);
        if had_icon != self.icon().is_some()
            || (name != self.caption.text() && !self.is_icon_only())
        {
            self.changes.note(Invalidates::Layout);
        }
        self.caption.set_text(name);
    }
}

/// A blank button, which has no action until [`set_action`](ActionButton::set_action) gives it one.
impl Default for ActionButton {
    fn default() -> Self {
        Self {
            action: None,
            labelled: false,
            state: None,
            imposed: (false, false),
            caption: Caption::new("").aligned(TextAlign::Center),
            tooltip: None,
            changes: Changes::default(),
        }
    }
}

impl Emits<Clicked> for ActionButton {}

impl Widget for ActionButton {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::LEAVES_FOCUS | Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        self.follow_action(cx);
        let (id, text) = (cx.id(), self.tooltip_text(cx));
        let ui = cx.ui_mut();
        if self.changes.since_update() == Invalidates::Layout {
            super::toolbar::measure_again(ui, id);
        }
        match self.tooltip.and_then(|tooltip| ui.get_mut(tooltip)) {
            Some(tooltip) => tooltip.set_text(text),
            None => self.tooltip = ui.try_insert_part(id, 0, Tooltip::new(text)).ok(),
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Activate => {
                if let Some(action) = self.action {
                    cx.ui_mut().activate(action);
                }
                cx.emit(Clicked);
            }
            Event::LocaleChanged => self.update(cx),
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let look = view.instant_appearance(part::TOOL_BUTTON, self.kind());
        if self.is_icon_only() {
            return Size::new(look.size.height, look.size.height);
        }
        let text = self.caption.measure_as(view, &look.text);
        look.around(Size::new(self.icon_room(&view.theme()) + text.width.ceil(), text.height))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        Caption::baseline(view, &view.instant_appearance(part::TOOL_BUTTON, self.kind()), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let state = view.part_state() | self.kind();
        let state = state.with(PartState::CHECKED, self.checked() == Some(true));
        let look = view.appearance(part::TOOL_BUTTON, state);
        look.paint(canvas, view.rect());
        let (theme, mut room) = (view.theme(), view.content_rect());
        if !self.is_icon_only() {
            room = look.inside(room);
            let text = Rect { x0: room.x0 + self.icon_room(&theme), ..room };
            self.caption.paint_as(view, canvas, text, &look);
            room.x1 = room.x1.min(room.x0 + theme.icon_size);
        }
        if let Some(icon) = self.icon() {
            icon.paint(view, canvas, room, look.color);
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::TOOL_BUTTON, self.kind()).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(self.caption.text());
        if let Some(checked) = self.checked() {
            description.set_toggled(checked.into());
        }
        if let Some(shortcut) = self.state.as_ref().and_then(|state| state.shortcut) {
            description.set_keyboard_shortcut(shortcut.to_string());
        }
    }
}
