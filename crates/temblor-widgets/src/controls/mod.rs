//! Widgets that take an action or a value from the user, or show one.

mod button;
mod checkbox;
mod choices;
mod color_picker;
mod dropdown;
mod edit;
mod icon_button;
mod link;
mod number_input;
mod progress_bar;
mod quantity;
mod radio_group;
mod slider;
mod spinner;
mod switch;

pub use button::{Button, ButtonBuilder, ButtonKind};
pub use checkbox::{Checkbox, CheckboxBuilder};
use choices::Choices;
pub use color_picker::{ColorPicker, ColorPickerBuilder};
pub use dropdown::{Dropdown, DropdownBuilder};
pub use icon_button::{IconButton, IconButtonBuilder};
pub use link::{Link, LinkBuilder};
pub use number_input::{NumberInput, NumberInputBuilder};
pub use progress_bar::{ProgressBar, ProgressBarBuilder};
use quantity::Quantity;
pub use radio_group::{RadioGroup, RadioGroupBuilder};
pub use slider::{Slider, SliderBuilder};
pub use spinner::{Spinner, SpinnerBuilder};
pub use switch::{Switch, SwitchBuilder};
