use temblor_paint::Size;
use temblor_raster::{Renderer, Scene};

use crate::NodeId;
use crate::Ui;
use crate::inspector::Inspector;
use crate::passes::access::AccessState;
use crate::passes::pointer::PointerState;
use crate::ui::FocusState;

/// The most device pixels along either side of a window.
pub const MAX_WINDOW_SIDE: u32 = 16_384;

/// What a window is shown on, as its driver reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Display {
    /// The width in device pixels.
    pub width: u32,
    /// The height in device pixels.
    pub height: u32,
    /// Device pixels per logical pixel.
    pub scale: f64,
    /// Frames per second, if known. Motion too fast to see at that rate is slowed.
    pub refresh_rate: Option<f64>,
}

impl Display {
    /// This many device pixels, at scale 1 and with no refresh rate.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, scale: 1.0, refresh_rate: None }
    }

    /// Enough device pixels for a logical size at `scale`.
    pub fn logical(size: impl Into<Size>, scale: f64) -> Self {
        let pixels = (size.into() * scale).round();
        Self { scale, ..Self::new(pixels.width as u32, pixels.height as u32) }
    }

    /// The size in logical pixels.
    pub fn logical_size(&self) -> Size {
        Size::new(self.width.into(), self.height.into()) / self.scale
    }
}

/// All that the tree keeps for one window.
pub(crate) struct Viewport {
    pub window: NodeId,
    pub display: Display,
    pub renderer: Renderer,
    /// Fills the renderer's place while its scene is lifted out. It is kept, as a new one allocates.
    pub stand_in_scene: Option<Scene>,
    pub pointer: PointerState,
    pub focus: FocusState,
    /// `None` while no screen reader listens.
    pub access: Option<AccessState>,
    pub inspector: Option<Box<Inspector>>,
    /// The nodes that the record pass has to visit.
    pub dirty: Vec<NodeId>,
    /// The nodes that layout has to start from.
    pub unarranged: Vec<NodeId>,
    /// What waits for a node to get its first place.
    pub after_layout: Vec<(NodeId, Deferred)>,
    /// The overlays that are showing, from the bottom up.
    pub overlays: Vec<NodeId>,
    /// The open popups, each with whether its anchor was in view when last checked.
    pub popups: Vec<(NodeId, bool)>,
    /// The nodes that wait for a frame.
    pub animating: Vec<NodeId>,
    /// Whether a frame is due though no node is dirty.
    pub frame_due: bool,
}

impl Viewport {
    pub(crate) fn new(window: NodeId) -> Self {
        Self {
            window,
            display: Display::new(0, 0),
            renderer: Renderer::default(),
            stand_in_scene: None,
            pointer: PointerState::default(),
            focus: FocusState::default(),
            access: None,
            inspector: None,
            dirty: Vec::new(),
            unarranged: Vec::new(),
            after_layout: Vec::new(),
            overlays: Vec::new(),
            popups: Vec::new(),
            animating: Vec::new(),
            frame_due: true,
        }
    }
}

type Deferred = Box<dyn FnOnce(&mut Ui)>;
