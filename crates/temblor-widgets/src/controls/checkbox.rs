use temblor_core::accesskit::{Role, Toggled};
use temblor_core::paint::{Affine, BezPath, Canvas, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates, View, Widget,
    properties,
};

use crate::parts::{InteractionState, SideLabel};

/// A box to tick, with its label beside it. It emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let remember = ui.add(ui.root(), Checkbox::new("Remember me").checked());
/// ui.on(remember, move |ui, _: &Changed| println!("{}", ui[remember].is_checked()));
/// ```
#[must_use]
pub struct Checkbox {
    label: SideLabel,
    state: Toggled,
    changes: Changes,
}

#[properties]
impl Checkbox {
    const SIDE: f64 = 18.0;

    /// An empty box.
    pub fn new(label: impl Into<String>) -> Self {
        let label = SideLabel::new(label, Size::new(Self::SIDE, Self::SIDE));
        Self { label, state: Toggled::False, changes: Changes::default() }
    }

    /// The text beside it.
    #[property(layout, via = label.text, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is ticked.
    #[property(value, two_way)]
    pub fn is_checked(&self) -> bool {
        self.state == Toggled::True
    }

    /// Ticks or clears it.
    pub fn set_checked(&mut self, checked: bool) {
        self.changes.set(&mut self.state, checked.into(), Invalidates::Paint);
    }

    /// Whether it shows a dash instead.
    #[property(paint, scene_set = |it, mixed| match mixed {
        true => it.set_mixed(),
        false => it.set_checked(it.is_checked()),
    })]
    pub fn is_mixed(&self) -> bool {
        self.state == Toggled::Mixed
    }

    /// Shows a dash, for a box that stands for several others which disagree. A press then ticks it.
    pub fn set_mixed(&mut self) {
        self.state = Toggled::Mixed;
    }

    /// Starts it [mixed](Self::set_mixed).
    pub fn mixed(mut self) -> Self {
        self.set_mixed();
        self
    }
}

impl Emits<Changed> for Checkbox {}

impl Widget for Checkbox {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
            | Behavior::OWN_FOCUS_RING
            | Behavior::YIELDS_ENTER
            | Behavior::SELF_CONTAINED
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            self.set_checked(!self.is_checked());
            cx.emit(Changed);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.label.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, state, room) = (view.theme(), InteractionState::of(view), view.content_rect());
        if room.is_zero_area() {
            return;
        }
        let square = self.label.paint(view, canvas, room);
        let outline = square.to_rounded_rect(theme.radius * 2.0 / 3.0);
        if self.state == Toggled::False {
            canvas.fill(outline, state.field(&theme.colors));
            canvas.border(outline, theme.border_width, state.edge(&theme.colors));
        } else {
            let dash = [(5.0, 9.0), (13.0, 9.0)];
            let tick = [(4.75, 9.25), (7.75, 12.25), (13.25, 6.0)];
            let points = if self.is_mixed() { &dash[..] } else { &tick[..] };
            let mut mark = BezPath::new();
            mark.move_to(points[0]);
            points[1..].iter().for_each(|&point| mark.line_to(point));
            canvas.fill(outline, state.accent(&theme.colors));
            let mark = Affine::translate(square.origin().to_vec2()) * mark;
            canvas.stroke(mark, 2.0, theme.colors.on_accent);
        }
        if view.shows_focus() {
            view.paint_focus_ring(canvas, outline);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::CheckBox);
        description.set_label(self.label());
        description.set_toggled(self.state);
    }
}
