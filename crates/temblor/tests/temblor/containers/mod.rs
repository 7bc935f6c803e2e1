mod collapsible;
mod look;
mod screen_stack;
mod scroll_view;
mod splitter;
mod tabs;

pub(crate) use look::assert_looks;
