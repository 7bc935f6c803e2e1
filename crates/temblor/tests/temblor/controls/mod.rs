//! The controls, each by pointer, keyboard and screen reader.

mod buttons;
mod color_picker;
mod dropdown;
mod edits;
mod every_control;
mod long_content;
mod looks;
mod number_input;
mod progress;
mod radio_group;
mod slider;
mod toggles;
