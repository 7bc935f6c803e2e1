//! Widgets that take an action or a value from the user, or show one.

mod button;
mod caption;
mod checkbox;
mod dropdown;
mod icon_button;
mod posture;
mod progress_bar;
mod quantity;
mod slider;
mod switch;

pub use button::{Button, ButtonKind};
pub(crate) use caption::Caption;
use caption::SideLabel;
pub use checkbox::Checkbox;
pub use dropdown::Dropdown;
pub use icon_button::IconButton;
pub(crate) use posture::Posture;
pub use progress_bar::ProgressBar;
use quantity::Quantity;
pub use slider::Slider;
pub use switch::Switch;

/// How far a finger may wander, in logical pixels, and still be tapping.
pub(crate) const TOUCH_SLOP: f64 = 6.0;
