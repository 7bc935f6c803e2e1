//! Small pictures at any fraction of a pixel and any angle.
//!
//! A copy of the picture gets a frame of empty pixels. Filtering then softens its edges, so no
//! outline has to be rasterised, and the same loops serve as for a layer.

use std::sync::Arc;

use temblor_paint::{Affine, Bitmap, DeviceRect, Rect, Sampling};

use super::reduced::{Reduced, Reductions, reduction};
use crate::blit::{Blend, Blitter, Walk};
use crate::grid::{Source, Target};
use crate::space;

/// A larger picture is not worth a copy: its edges are a small part of the work.
const LARGEST: u64 = 512 * 512;

/// A picture with ink at its edge that is enlarged by more than this would look blurred there.
const MOST_ENLARGED: f64 = 1.34;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sprite {
    picture: Arc<Reduced>,
    walk: Walk,
}

impl Sprite {
    /// `part` of a bitmap as a sprite, with the pixels that it can touch, unless it does not suit.
    /// `to_bitmap` leads from device space to the bitmap's pixels.
    pub(crate) fn new(
        (bitmap, part): (&Bitmap, DeviceRect),
        to_bitmap: Affine,
        reductions: &mut Reductions,
    ) -> Option<(Self, DeviceRect)> {
        if part.area() > LARGEST {
            return None;
        }
        let (factors, to_picture) = reduction(part, to_bitmap, Sampling::Smooth);
        let picture = reductions.share(bitmap, part, factors);
        if !picture.has_whole_cells() {
            return None;
        }
        let (framed, to_device) = (framed(&picture), to_picture.inverse());
        let (least, most) = space::stretch(to_device);
        if least < 0.5 || most > if framed.had_a_margin { 1e3 } else { MOST_ENLARGED } {
            return None;
        }
        let extent = match framed.ink.is_empty() {
            true => DeviceRect::EMPTY,
            // These are the centres of the pixels that lie within half a source pixel of the ink.
            false => {
                let reach = to_device.transform_rect_bbox(Rect::from(framed.ink).inflate(0.5, 0.5));
                DeviceRect::covering(reach.inflate(-0.499, -0.499))
            }
        };
        let walk = Walk::new(to_picture, (extent.x0, extent.y0));
        Some((Self { picture, walk }, extent))
    }

    pub(crate) fn draw(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        let Framed { pixels, rect, .. } = framed(&self.picture);
        blitter.resample(target, area, (Source::new(pixels, *rect), &self.walk), Blend::PLAIN);
    }
}

fn framed(picture: &Reduced) -> &Framed {
    picture.framed.get_or_init(|| Framed::new(picture.source()))
}

/// The inked part of a picture, with two empty pixels all round.
#[derive(Debug)]
pub(super) struct Framed {
    pixels: Vec<u32>,
    rect: DeviceRect,
    ink: DeviceRect,
    /// Whether the picture's own outermost pixels are empty.
    had_a_margin: bool,
}

impl Framed {
    fn new(source: Source<'_>) -> Self {
        let inked_part = |y| {
            let row = source.span(0, y, source.rect.width() as usize);
            let x0 = row.iter().position(|&pixel| pixel != 0)?;
            let x1 = row.iter().rposition(|&pixel| pixel != 0)? + 1;
            Some(DeviceRect::new(x0 as i32, y, x1 as i32, y + 1))
        };
        let ink =
            (0..source.rect.y1).filter_map(inked_part).fold(DeviceRect::EMPTY, DeviceRect::union);
        let rect = ink.inflate(2);
        // The spare pixels let the last row be read in whole blocks.
        let mut pixels = vec![0; rect.area() as usize + 2 * crate::blit::block::WIDEST];
        Blitter::default().copy(&mut Target::new(&mut pixels, rect), ink, source);
        Self { pixels, rect, ink, had_a_margin: source.rect.inflate(-1).contains(ink) }
    }
}
