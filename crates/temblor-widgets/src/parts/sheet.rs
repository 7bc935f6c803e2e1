use temblor_core::Theme;
use temblor_core::paint::{Canvas, RoundedRect};

/// Paints the raised surface that menus, tooltips, toasts and dialogs are written on.
pub(crate) fn paint_sheet(theme: &Theme, canvas: &mut Canvas, outline: RoundedRect) {
    if !outline.rect().is_zero_area() {
        canvas.shadow(outline, theme.overlay_shadow);
        canvas.fill(outline, theme.colors.surface);
        canvas.border(outline, theme.border_width, theme.colors.border);
    }
}
