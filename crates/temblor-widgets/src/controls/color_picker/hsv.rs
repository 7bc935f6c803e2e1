use temblor_core::paint::Color;

/// A colour as a picker holds it. Unlike a [`Color`], it remembers its hue through greys.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hsv {
    /// In degrees.
    pub hue: f64,
    pub saturation: f64,
    pub brightness: f64,
    pub alpha: u8,
}

impl Hsv {
    /// The most vivid colour of a hue.
    pub(super) fn pure(hue: f64) -> Color {
        Self { hue, saturation: 1.0, brightness: 1.0, alpha: u8::MAX }.color()
    }

    pub(super) fn color(self) -> Color {
        let channel = |sextant: f64| {
            let turn = (sextant + self.hue / 60.0) % 6.0;
            let loss = turn.min(4.0 - turn).clamp(0.0, 1.0);
            (255.0 * self.brightness * (1.0 - self.saturation * loss)).round() as u8
        };
        Color::rgba(channel(5.0), channel(3.0), channel(1.0), self.alpha)
    }

    /// Becomes `color`, and keeps whatever that leaves open.
    pub(super) fn set(&mut self, color: Color) {
        self.alpha = color.a;
        if self.color() == color {
            return;
        }
        let [r, g, b] = [color.r, color.g, color.b].map(|channel| f64::from(channel) / 255.0);
        let most = r.max(g).max(b);
        let spread = most - r.min(g).min(b);
        self.brightness = most;
        if most > 0.0 {
            self.saturation = spread / most;
        }
        if spread > 0.0 {
            let sextant = match most {
                _ if most == r => (g - b) / spread,
                _ if most == g => (b - r) / spread + 2.0,
                _ => (r - g) / spread + 4.0,
            };
            self.hue = 60.0 * sextant.rem_euclid(6.0);
        }
    }
}
