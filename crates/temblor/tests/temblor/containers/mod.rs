mod scroll_view;
mod tabs;
