use temblor_core::NodeId;
use temblor_core::paint::Rect;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::Ime;
use winit::window::Window;

/// Keeps the system's input method on while text is being typed, with its box beside the caret.
#[derive(Default)]
pub(super) struct InputMethod {
    field: Option<NodeId>,
    area: Option<Rect>,
    composing: bool,
}

impl InputMethod {
    pub(super) fn observe(&mut self, event: &Ime) {
        self.composing = matches!(event, Ime::Preedit(text, _) if !text.is_empty());
        // It starts with no place, and may not have been ready when it was given one.
        if *event == Ime::Enabled {
            self.area = None;
        }
    }

    /// `typing` is the widget that takes text, and its caret in device pixels.
    pub(super) fn follow(&mut self, window: &Window, typing: Option<(NodeId, Rect)>) {
        let (field, area) = typing.unzip();
        if field != self.field {
            // Turning it off drops a composition, which must not follow the focus to another field.
            if self.field.is_some() && (field.is_none() || self.composing) {
                window.set_ime_allowed(false);
                self.field = None;
            }
            if field.is_some() && self.field.is_none() {
                window.set_ime_allowed(true);
            }
            *self = Self { field, ..Self::default() };
        }
        if std::mem::replace(&mut self.area, area) != area
            && let Some(area) = area
        {
            let size = PhysicalSize::new(area.width(), area.height());
            window.set_ime_cursor_area(PhysicalPosition::new(area.x0, area.y0), size);
        }
    }
}
