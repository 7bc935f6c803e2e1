use temblor_core::accesskit::Role;
use temblor_core::paint::text::{TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Size};
use temblor_core::{Description, Theme, View, Widget};

/// A tooltip on the screen, in the theme's colours turned about.
pub(super) struct Bubble {
    pub text: TextLayout,
}

impl Bubble {
    const WIDEST_TEXT: f64 = 280.0;

    fn text_style(theme: &Theme) -> TextStyle {
        theme.text.clone().size(theme.text.size * 0.9)
    }

    fn frame(theme: &Theme) -> Size {
        Size::new(theme.spacing.small, theme.spacing.tiny) * 2.0
    }
}

impl Widget for Bubble {
    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let theme = view.theme();
        let room = max_width.map_or(f64::MAX, |width| width - Self::frame(&theme).width + 0.01);
        let (window, frame) = (view.ui().display(view.id()).logical_size(), Self::frame(&theme));
        let mut size_within = |widest: f64| {
            let room = Some(room.min(widest).max(0.0));
            self.text.measure(view.fonts(), &Self::text_style(&theme), room) + frame
        };
        // A tooltip cannot be scrolled, so one that would be too tall takes the window's width.
        let usual = size_within(Self::WIDEST_TEXT);
        if usual.height > window.height { size_within(window.width - frame.width) } else { usual }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let (outline, frame) = (view.size().to_rounded_rect(theme.radius), Self::frame(&theme));
        canvas.shadow(outline, theme.card_shadow);
        canvas.fill(outline, theme.colors.text);
        let room = Some((outline.width() - frame.width + 0.01).max(0.0));
        let text = self.text.shape(view.fonts(), &Self::text_style(&theme), room);
        canvas.text(&text, (frame / 2.0).to_vec2().to_point(), theme.colors.background);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Tooltip);
        description.set_label(self.text.text());
    }
}
