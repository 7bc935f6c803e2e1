use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use kurbo::{Rect, Size};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{
    self, Font, FontData, FontKey, FontResolver, FontStyle, Group, ImageHrefResolver, ImageKind,
    Node, Paint,
};

use super::decode::{check_size, read_file};
use super::{Bitmap, BitmapError};
use crate::text::BUNDLED_FACES;

/// A vector picture, which can be drawn at any size. Clones share it.
///
/// It reads no file or address that it names, and sets its text in the bundled font.
///
/// ```
/// # use temblor_paint::Svg;
/// let dot = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#;
/// let dot = Svg::decode(dot)?;
/// let bitmap = dot.render(dot.size().to_rect(), 64, 64)?;
/// # Ok::<(), temblor_paint::BitmapError>(())
/// ```
#[derive(Clone)]
pub struct Svg(Arc<usvg::Tree>);

impl Svg {
    /// The most pixels of a rendering, of a pattern's tile in it, and of a picture embedded in it.
    pub const MAX_PIXELS: u64 = 16 << 20;

    /// The largest file that [`open`](Self::open) reads.
    pub const MAX_FILE_BYTES: u64 = 16 << 20;

    /// Reads an SVG file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BitmapError> {
        Self::decode(&read_file(path.as_ref(), Self::MAX_FILE_BYTES)?)
    }

    /// Reads the bytes of an SVG file. A picture in it that cannot be shown is an error.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        let fault = OnceLock::new();
        let usual = ImageHrefResolver::default_data_resolver();
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|kind, data, options, resolvers| {
                let image = usual(kind, data, options, resolvers);
                check_embedded(image.as_ref()).map_err(|error| fault.set(error)).ok().and(image)
            }),
            resolve_string: Box::new(|name, _, _| {
                let message = format!("it refers to `{name}`, but only embedded pictures are read");
                _ = fault.set(BitmapError::Svg(message));
                None
            }),
        };
        // The parser recurses, and has to fit a small stack.
        let options = usvg::Options { max_depth: 128, ..usvg::Options::default() };
        let tree = usvg::Tree::from_data(
            bytes,
            &options,
            &usvg::Resolvers { image_href, font: &BundledFont },
        );
        let tree = tree.map_err(|error| BitmapError::Svg(error.to_string()))?;
        fault.into_inner().map_or(Ok(Self(Arc::new(tree))), Err)
    }

    /// Its natural size, in logical pixels.
    pub fn size(&self) -> Size {
        Size::new(self.0.size().width().into(), self.0.size().height().into())
    }

    /// Draws `part` of it, given within its natural size, stretched over this many pixels.
    pub fn render(&self, part: Rect, width: u32, height: u32) -> Result<Bitmap, BitmapError> {
        check_size(width, height, Self::MAX_PIXELS)?;
        let (across, down) = (f64::from(width) / part.width(), f64::from(height) / part.height());
        let transform = Transform::from_scale(across as f32, down as f32)
            .pre_translate(-part.x0 as f32, -part.y0 as f32);
        let Some(mut pixmap) = Pixmap::new(width, height).filter(|_| transform.is_finite()) else {
            return Ok(Bitmap::from_fn(width, height, |_, _| crate::Color::TRANSPARENT));
        };
        check_tiles(self.0.root(), transform)?;
        resvg::render(&self.0, transform, &mut pixmap.as_mut());
        let pixels = pixmap.data().as_chunks().0.iter();
        let pixels: Arc<[u32]> =
            pixels.map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect();
        Bitmap::from_pixels(width, height, pixels)
    }
}

/// The renderer would decode it with no limit, and leave it out in silence if it were broken.
fn check_embedded(image: Option<&ImageKind>) -> Result<(), BitmapError> {
    match image {
        Some(ImageKind::PNG(bytes) | ImageKind::JPEG(bytes)) => {
            Bitmap::decode_within(bytes, Svg::MAX_PIXELS).map(drop)
        }
        Some(ImageKind::SVG(_)) => Ok(()),
        _ => Err(BitmapError::Svg("a picture in it is not a whole PNG, JPEG or SVG".into())),
    }
}

/// The renderer draws a pattern's whole tile, however little of it shows.
fn check_tiles(group: &Group, transform: Transform) -> Result<(), BitmapError> {
    for node in group.children() {
        let mut transform = transform;
        if let Node::Path(path) = node {
            let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
            for paint in paints {
                let Some(Paint::Pattern(pattern)) = paint else { continue };
                let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
                let (width, height) = (pattern.rect().width() * x, pattern.rect().height() * y);
                check_size(width as u32, height as u32, Svg::MAX_PIXELS)?;
                check_tiles(pattern.root(), Transform::from_scale(x, y))?;
            }
            continue;
        }
        if let Node::Group(inner) = node {
            transform = transform.pre_concat(inner.transform());
            check_tiles(inner, transform)?;
        }
        let mut result = Ok(());
        node.subroots(|root| {
            if result.is_ok() {
                result = check_tiles(root, transform);
            }
        });
        result?;
    }
    Ok(())
}

struct BundledFont;

impl FontResolver for BundledFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let (bold, italic) = (font.weight() >= 600, font.style() != FontStyle::Normal);
        Some(FontKey(u64::from(bold) + 2 * u64::from(italic)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(face): FontKey) -> Option<FontData> {
        Some(FontData::new(*BUNDLED_FACES.get(face as usize)?, 0))
    }
}

impl fmt::Debug for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}x{} SVG", self.size().width, self.size().height)
    }
}
