//! From an SVG's text to resvg's tree, with the pictures that are embedded in it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use resvg::usvg::{self, ImageHrefResolver, ImageKind};
use rustc_hash::FxHashMap;

use super::expansion::{self, MAX_DEPTH, MAX_ELEMENTS};
use super::fonts::SvgFonts;
use super::{error, source};
use crate::text::Fonts;
use crate::{Bitmap, BitmapError, Color};

/// How deep SVG pictures may be embedded in each other.
const MAX_EMBEDDING: usize = 4;

pub(super) struct Parsed {
    pub(super) tree: usvg::Tree,
    /// Whether it mentions `currentColor`.
    pub(super) uses_color: bool,
    /// Whether it has characters that the bundled font lacks.
    pub(super) uses_fallback: bool,
}

pub(super) fn parse(text: &str, color: Color, fonts: &mut Fonts) -> Result<Parsed, BitmapError> {
    let mut parser = Parser {
        fonts,
        uses_fallback: false,
        embedding: 0,
        size: expansion::Size::default(),
        pixels_left: Bitmap::MAX_PIXELS,
        bitmaps: FxHashMap::default(),
    };
    let uses_color = text.contains("currentColor");
    let tree = parser.tree(text, uses_color.then_some(color))?;
    Ok(Parsed { tree, uses_color, uses_fallback: parser.uses_fallback })
}

/// What a file shares with the pictures in it, the limits among them.
struct Parser<'a> {
    fonts: &'a mut Fonts,
    uses_fallback: bool,
    embedding: usize,
    size: expansion::Size,
    pixels_left: u64,
    /// Each embedded bitmap's file, and the plain PNG that resvg gets in its place.
    bitmaps: FxHashMap<Arc<Vec<u8>>, Arc<Vec<u8>>>,
}

impl Parser<'_> {
    fn tree(&mut self, text: &str, color: Option<Color>) -> Result<usvg::Tree, BitmapError> {
        let document = source::parse_xml(text)?;
        let root = document.root_element();
        if root.tag_name().name() != "svg" {
            return Err(error(format!("its root is `{}`, not `svg`", root.tag_name().name())));
        }
        self.size.add(&document)?;
        let mut fonts = SvgFonts::default();
        let mut edits = fonts.choose(&document, self.fonts);
        self.uses_fallback |= fonts.is_needed;
        edits.extend(color.and_then(|color| source::set_color(root, color)));
        if edits.is_empty() {
            return self.convert(&document, &fonts);
        }
        drop(document);
        self.convert(&source::parse_xml(&source::edited(text, edits))?, &fonts)
    }

    fn convert(
        &mut self,
        document: &usvg::roxmltree::Document<'_>,
        font: &SvgFonts,
    ) -> Result<usvg::Tree, BitmapError> {
        // resvg leaves out a picture that it does not get, so the first failure is kept here.
        let state = Mutex::new((self, None));
        let resolve = |picture: Result<Arc<Vec<u8>>, BitmapError>| {
            let (parser, failure) = &mut *state.lock().ok()?;
            if failure.is_some() {
                return None;
            }
            picture.and_then(|file| parser.embedded(file)).map_err(|it| *failure = Some(it)).ok()
        };
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, file, _, _| resolve(Ok(file))),
            resolve_string: Box::new(|name, _, _| {
                let message = format!("it refers to `{name}`, but only embedded pictures are read");
                resolve(Err(error(message)))
            }),
        };
        let options = usvg::Options { max_depth: MAX_DEPTH, ..usvg::Options::default() };
        let resolvers = usvg::Resolvers { image_href, font };
        // resvg panics on some lines of text whose spans form different ligatures.
        let convert = AssertUnwindSafe(|| usvg::Tree::from_xmltree(document, &options, &resolvers));
        let tree = catch_unwind(convert).map_err(|_| error("the SVG library failed on it"))?;
        drop(resolvers);
        let failure = state.into_inner().ok().and_then(|(_, failure)| failure);
        match (failure, tree) {
            (Some(failure), _) => Err(failure),
            (_, Err(usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached))) => {
                let limits = format!("{MAX_ELEMENTS} elements or {MAX_DEPTH} levels");
                Err(error(format!("it is over the limit of {limits}")))
            }
            (_, tree) => tree.map_err(error),
        }
    }

    /// resvg would decode a bitmap with no limit, ignore its profile and orientation, and leave it
    /// out in silence if it were broken. So it is decoded here, and passed on as a plain PNG.
    fn embedded(&mut self, file: Arc<Vec<u8>>) -> Result<ImageKind, BitmapError> {
        if let Some(png) = self.bitmaps.get(&file) {
            return Ok(ImageKind::PNG(png.clone()));
        }
        match Bitmap::decode_within(&file, self.pixels_left) {
            Ok(bitmap) => {
                self.pixels_left -= bitmap.pixels().len() as u64;
                let mut png = Vec::new();
                bitmap.write_png_with(&mut png, png::Compression::Fastest)?;
                Ok(ImageKind::PNG(self.bitmaps.entry(file).or_insert(Arc::new(png)).clone()))
            }
            Err(BitmapError::Vector) if self.embedding < MAX_EMBEDDING => {
                self.embedding += 1;
                let tree = source::text_of(&file).and_then(|text| self.tree(&text, None));
                self.embedding -= 1;
                tree.map(ImageKind::SVG)
            }
            Err(BitmapError::Vector) => Err(error(format!(
                "it is over the limit of {MAX_EMBEDDING} SVGs within each other"
            ))),
            Err(cause) => Err(error(format!("a picture in it cannot be shown: {cause}"))),
        }
    }
}
