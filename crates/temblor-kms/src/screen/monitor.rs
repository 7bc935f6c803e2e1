//! Chooses a card's connector, a mode for it, and a controller that can drive it.

use std::fs::File;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::PathBuf;

use drm::control::connector::{self, State};
use drm::control::{Device, Mode, ModeFlags, ModeTypeFlags, ResourceHandle, crtc, property};
use temblor_core::ScreenRotation;

use super::one_of;
use crate::Error;
use crate::settings::{CONNECTOR, MODE, Settings};

pub(super) struct Card {
    pub file: File,
    pub path: PathBuf,
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl drm::Device for Card {}
impl Device for Card {}

impl Card {
    /// An object's property, and its value.
    pub(super) fn property(
        &self,
        object: impl ResourceHandle,
        name: &str,
    ) -> Option<(property::Handle, u64)> {
        let is_named =
            |id| self.get_property(id).is_ok_and(|it| it.name().to_bytes() == name.as_bytes());
        self.get_properties(object).ok()?.into_iter().find(|&(id, _)| is_named(id))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Monitor {
    pub connector: connector::Handle,
    pub controller: crtc::Handle,
    pub mode: Mode,
    pub rotation: ScreenRotation,
}

impl Monitor {
    /// `current` is kept for as long as it is connected.
    pub(super) fn choose(
        card: &Card,
        settings: &Settings,
        current: Option<connector::Handle>,
    ) -> Result<Self, Error> {
        let resources = card.resource_handles().map_err(Error::could_not("list the connectors"))?;
        let probed =
            resources.connectors().iter().filter_map(|&it| card.get_connector(it, true).ok());
        let mut connectors: Vec<_> =
            probed.filter(|it| it.interface() != connector::Interface::Writeback).collect();
        if let Some(name) = &settings.connector {
            let expected = one_of(connectors.iter().map(ToString::to_string));
            connectors.retain(|it| it.to_string() == *name);
            if connectors.is_empty() {
                return Err(Error::Setting { variable: CONNECTOR, value: name.clone(), expected });
            }
        }
        // Some connectors, such as composite video, cannot tell whether anything is there.
        let usable = connectors
            .iter()
            .filter(|it| it.state() != State::Disconnected && !it.modes().is_empty());
        let best =
            usable.min_by_key(|it| (it.state() != State::Connected, Some(it.handle()) != current));
        let Some(connector) = best else {
            let names: Vec<_> = connectors.iter().map(ToString::to_string).collect();
            let reason = format!(
                "nothing is connected to {} of {}",
                names.join(" or "),
                card.path.display()
            );
            return Err(Error::NoScreen { reason });
        };

        let encoder = |&handle: &_| card.get_encoder(handle).ok();
        let in_use =
            connector.current_encoder().as_ref().and_then(encoder).and_then(|it| it.crtc());
        let encoders = connector.encoders().iter().filter_map(encoder);
        let mut possible = encoders.flat_map(|it| resources.filter_crtcs(it.possible_crtcs()));
        let controller = in_use.or_else(|| possible.next());
        let controller = controller
            .ok_or_else(|| Error::could_not("find a controller for the screen")(connector))?;
        let rotation = match card.property(connector.handle(), "panel orientation") {
            Some((_, 1)) => ScreenRotation::By180,
            // These two say that the panel's left side is up, or its right.
            Some((_, 2)) => ScreenRotation::By270,
            Some((_, 3)) => ScreenRotation::By90,
            _ => ScreenRotation::None,
        };
        let mode = choose_mode(connector.modes(), settings.mode.as_deref())?;
        Ok(Self { connector: connector.handle(), controller, mode, rotation })
    }

    pub(super) fn refresh_rate(&self) -> Option<f64> {
        let Self { mode, .. } = self;
        let fields = if mode.flags().contains(ModeFlags::INTERLACE) { 2.0 } else { 1.0 };
        let pixels = f64::from(mode.hsync().2) * f64::from(mode.vsync().2);
        // A panel with a controller of its own has no timings, and reports a clock of 1.
        Some(f64::from(mode.clock()) * 1000.0 * fields / pixels)
            .filter(|rate| (10.0..1000.0).contains(rate))
    }
}

fn choose_mode(modes: &[Mode], wanted: Option<&str>) -> Result<Mode, Error> {
    let size = |mode: &Mode| format!("{}x{}", mode.size().0, mode.size().1);
    let name = |mode: &Mode| format!("{}@{}", size(mode), mode.vrefresh());
    let fitting =
        modes.iter().filter(|&mode| wanted.is_none_or(|it| it == size(mode) || it == name(mode)));
    // A mode from the kernel's command line comes before the monitor's own choice.
    let lacks = |mode: &Mode| {
        [ModeTypeFlags::USERDEF, ModeTypeFlags::PREFERRED].map(|it| !mode.mode_type().contains(it))
    };
    fitting.copied().min_by_key(lacks).ok_or_else(|| Error::Setting {
        variable: MODE,
        value: wanted.unwrap_or_default().into(),
        expected: one_of(modes.iter().map(name)),
    })
}
