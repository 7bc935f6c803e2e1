//! A renderer with a buffer of its own, and ways to look at it.

use std::cell::RefCell;

use slotmap::SlotMap;
use temblor_paint::text::{Fonts, ShapedText, TextLayout, TextStyle};
use temblor_paint::{Affine, Canvas, Color, DeviceRect, Rect};
use temblor_raster::{NodeId, Placement, Renderer, Scene, Surface};

pub(crate) const RED: Color = Color::hex(0xff0000);
pub(crate) const BLUE: Color = Color::hex(0x0000ff);

pub(crate) struct Stage {
    pub renderer: Renderer,
    pub pixels: Vec<u32>,
    pub root: NodeId,
    ids: SlotMap<NodeId, Vec<NodeId>>,
    size: (u32, u32),
}

impl Stage {
    /// A white window whose root shows its children.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let mut ids = SlotMap::with_key();
        let root = ids.insert(Vec::new());
        let mut renderer = Renderer::default();
        renderer.scene().set_background(Color::WHITE);
        renderer.scene().set_roots([root]);
        renderer.scene().record_content(root, Canvas::nested);
        let pixels = vec![0; (width * height) as usize];
        Self { renderer, pixels, root, ids, size: (width, height) }
    }

    /// A window that has drawn this and nothing else.
    pub(crate) fn showing(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut stage = Self::new(width, height);
        stage.add(stage.root, (0.0, 0.0), draw);
        stage.render();
        stage
    }

    pub(crate) fn scene(&mut self) -> &mut Scene {
        self.renderer.scene()
    }

    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        at: (f64, f64),
        draw: impl FnOnce(&mut Canvas),
    ) -> NodeId {
        let id = self.ids.insert(Vec::new());
        self.ids[parent].push(id);
        self.renderer.scene().set_children(parent, self.ids[parent].iter().copied());
        self.scene().record_content(id, draw);
        self.place(id, at);
        id
    }

    /// Adds a 120x80 card with enough on it to be worth a layer.
    pub(crate) fn add_card(&mut self, parent: NodeId, at: (f64, f64)) -> NodeId {
        self.add(parent, at, |canvas| {
            canvas
                .fill(Rect::new(0.0, 0.0, 120.0, 80.0).to_rounded_rect(8.0), Color::hex(0x313244));
            for line in 0..4 {
                canvas.text(
                    &shaped("Net bytes 0042", 13.0),
                    (8.0, 18.0 * f64::from(line)),
                    Color::WHITE,
                );
            }
            canvas.nested();
        })
    }

    pub(crate) fn place(&mut self, id: NodeId, at: (f64, f64)) {
        self.scene().set_placement(
            id,
            Placement { transform: Affine::translate(at), ..Placement::default() },
        );
    }

    /// Gives the node one wrapper, which prepares the canvas and then paints it.
    pub(crate) fn wrap(&mut self, id: NodeId, prepare: impl FnOnce(&mut Canvas)) {
        self.scene().record_wrappers(id, |canvas| {
            prepare(canvas);
            canvas.nested();
        });
    }

    pub(crate) fn render(&mut self) -> Vec<DeviceRect> {
        let (width, height) = self.size;
        self.renderer.render(Surface { pixels: &mut self.pixels, width, height, age: 1 }).to_vec()
    }

    pub(crate) fn full_repaint(&mut self) -> Vec<u32> {
        self.renderer.forget();
        self.pixels.fill(0xdead_beef);
        self.render();
        self.pixels.clone()
    }

    pub(crate) fn color(&self, x: u32, y: u32) -> Color {
        Color::from_pixel(self.pixels[(y * self.size.0 + x) as usize])
    }

    /// The rectangle around the pixels that are not white.
    pub(crate) fn inked(&self) -> DeviceRect {
        let inked = self.pixels.iter().zip(0..).filter(|&(&pixel, _)| pixel != u32::MAX);
        let width = self.size.0 as i32;
        let pixel = |at: i32| DeviceRect::new(0, 0, 1, 1).translate(at % width, at / width);
        inked.fold(DeviceRect::EMPTY, |all, (_, at)| all.union(pixel(at)))
    }

    /// How many pixels' worth of black ink there is.
    pub(crate) fn ink(&self) -> f64 {
        self.pixels.iter().map(|&pixel| 1.0 - f64::from(pixel as u8) / 255.0).sum()
    }
}

pub(crate) fn shaped(text: &str, size: f64) -> ShapedText {
    thread_local!(static FONTS: RefCell<Fonts> = RefCell::default());
    let style = TextStyle::default().size(size);
    FONTS.with_borrow_mut(|fonts| TextLayout::new(text).shape(fonts, &style, None))
}

/// The largest difference in any channel of any pixel.
pub(crate) fn difference(one: &[u32], other: &[u32]) -> u8 {
    assert_eq!(one.len(), other.len());
    if one == other {
        return 0;
    }
    let differing = one.iter().zip(other).filter(|(one, other)| one != other);
    let channels = differing.flat_map(|(a, b)| a.to_le_bytes().into_iter().zip(b.to_le_bytes()));
    channels.map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}
