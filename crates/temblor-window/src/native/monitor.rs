//! What a monitor says of itself, with the values that cannot be true left out.

use std::ops::RangeInclusive;

use temblor_core::paint::Size;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::platform::{self, Screen};

/// The size to assume where none is reported.
const USUAL_SIZE: Size = Size::new(1280.0, 720.0);
/// In hertz. Windows reports a monitor's default rate as 0 or 1, and virtual screens report anything.
const REAL_REFRESH_RATES: RangeInclusive<f64> = 10.0..=2000.0;

/// The monitor that a new window is likely to open on.
pub(super) fn likely(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())
}

/// The window's monitor. Wayland does not say which that is until the window has shown a frame.
pub(super) fn of(window: &Window) -> Option<MonitorHandle> {
    window.current_monitor().or_else(|| window.available_monitors().next())
}

/// The screen to fit a window to.
pub(super) fn screen(monitor: Option<&MonitorHandle>, is_wayland: bool) -> Screen {
    let reported = || {
        let (pixels, scale) = monitor.map(|monitor| (monitor.size(), monitor.scale_factor()))?;
        let size = Size::new(pixels.width.into(), pixels.height.into()) / usable_scale(scale);
        Some(Screen { size: if size.is_zero_area() { USUAL_SIZE } else { size }, scale })
    };
    let screen = is_wayland.then(platform::smallest_wayland_output).flatten().or_else(reported);
    let Screen { size, scale } = screen.unwrap_or(Screen { size: USUAL_SIZE, scale: 1.0 });
    Screen { size, scale: usable_scale(scale) }
}

/// A monitor that misreports its size in millimetres can have any scale at all.
pub(super) fn usable_scale(scale: f64) -> f64 {
    scale.clamp(0.1, 20.0)
}

pub(super) fn refresh_rate(monitor: Option<&MonitorHandle>) -> Option<f64> {
    in_hertz(monitor?.refresh_rate_millihertz()?)
}

fn in_hertz(millihertz: u32) -> Option<f64> {
    Some(f64::from(millihertz) / 1e3).filter(|rate| REAL_REFRESH_RATES.contains(rate))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refresh_rate_that_no_monitor_has_counts_as_unknown() {
        assert_eq!([0, 1_000, u32::MAX].map(in_hertz), [None; 3]);
        assert_eq!([23_976, 60_000, 540_000].map(in_hertz), [23.976, 60.0, 540.0].map(Some));
    }
}
