//! Widgets that take an action or a value from the user, or show one.

mod badge;
mod button;
mod checkbox;
mod choices;
mod color_picker;
mod dropdown;
mod edit;
mod icon_button;
mod link;
mod number_input;
mod one_of;
mod progress_bar;
mod quantity;
mod radio_group;
mod segmented_control;
mod slider;
mod spinner;
mod switch;

pub use badge::{Badge, BadgeBuilder, BadgeKind};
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
pub use segmented_control::{SegmentedControl, SegmentedControlBuilder};
pub use slider::{RangeSlider, RangeSliderBuilder, Slider, SliderBuilder};
pub use spinner::{Spinner, SpinnerBuilder};
pub use switch::{Switch, SwitchBuilder};
