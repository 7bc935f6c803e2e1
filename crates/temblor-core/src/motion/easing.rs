/// How progress is spread over the time of an animation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Easing {
    /// At a steady pace.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    #[default]
    Out,
    /// Starts and ends slowly.
    InOut,
}

impl Easing {
    /// The progress when `fraction` of the time has gone: 0 at the start, and 1 at the end.
    pub fn at(self, fraction: f64) -> f64 {
        let t = fraction.clamp(0.0, 1.0);
        match self {
            Self::Linear => t,
            Self::In => t.powi(3),
            Self::Out => 1.0 - (1.0 - t).powi(3),
            Self::InOut if t < 0.5 => 4.0 * t.powi(3),
            Self::InOut => 1.0 - 4.0 * (1.0 - t).powi(3),
        }
    }
}
