//! The real sizes of Wayland's outputs. winit gives a size that is not rotated, and a scale that is
//! rounded up to a whole number.

use smithay_client_toolkit::output::{OutputHandler, OutputInfo, OutputState};
use smithay_client_toolkit::registry::{ProvidesRegistryState, RegistryState};
use smithay_client_toolkit::{delegate_output, delegate_registry, registry_handlers};
use temblor_core::paint::Size;
use wayland_client::globals::registry_queue_init;
use wayland_client::protocol::wl_output::{Transform, WlOutput};
use wayland_client::{Connection, QueueHandle};

use crate::platform::Screen;

/// A screen that fits within every output, as the compositor chooses which of them a window opens on.
pub(crate) fn smallest_wayland_output() -> Option<Screen> {
    let connection = Connection::connect_to_env().ok()?;
    let (globals, mut events) = registry_queue_init(&connection).ok()?;
    let all = OutputState::new(&globals, &events.handle());
    let mut outputs = Outputs { registry: RegistryState::new(&globals), all };
    events.roundtrip(&mut outputs).ok()?;
    let screens = outputs.all.outputs().filter_map(|output| screen(&outputs.all.info(&output)?));
    screens.reduce(|first, other| Screen { size: first.size.min(other.size), ..first })
}

fn screen(output: &OutputInfo) -> Option<Screen> {
    let to_size = |(width, height): (i32, i32)| Size::new(width.into(), height.into());
    let (across, down) = output.modes.iter().find(|mode| mode.current)?.dimensions;
    let is_turned = matches!(
        output.transform,
        Transform::_90 | Transform::_270 | Transform::Flipped90 | Transform::Flipped270
    );
    let pixels = to_size(if is_turned { (down, across) } else { (across, down) });
    // Only a compositor with the xdg-output protocol can have a fractional scale.
    let size = output.logical_size.map_or(pixels / f64::from(output.scale_factor), to_size);
    (pixels.area() > 0.0 && size.area() > 0.0)
        .then(|| Screen { size, scale: pixels.width / size.width })
}

struct Outputs {
    registry: RegistryState,
    all: OutputState,
}

impl OutputHandler for Outputs {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.all
    }

    fn new_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}

    fn update_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}

    fn output_destroyed(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
}

impl ProvidesRegistryState for Outputs {
    fn registry(&mut self) -> &mut RegistryState {
        &mut self.registry
    }

    registry_handlers![OutputState];
}

delegate_output!(Outputs);
delegate_registry!(Outputs);
