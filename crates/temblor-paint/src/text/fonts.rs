use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, GenericFamily, SourceCache};
use parley::{FontContext, FontFamilyName, LayoutContext};
use rustc_hash::FxHashMap;

use super::cache::ShapeCache;
use super::fallback::LastResorts;
use super::glyphs::{DrawableCache, InkCache};
use super::plain::PlainStyles;
use super::unwrapped::Unwrapped;
use super::{FontData, bundled, fallback, woff};
use crate::Color;

/// The fonts that text is set in: the bundled ones, those that the app loads, and the system's.
///
/// A character comes from the first font that can draw it, in this order: the style's family, Inter,
/// Noto Sans, the loaded fonts, the system's. The system's fonts are not looked at until one is needed.
///
/// ```
/// # use temblor_paint::text::{Fonts, TextStyle};
/// # let bytes = notosans::BOLD_TTF;
/// let mut fonts = Fonts::new();
/// let family = fonts.load(bytes)?;
/// let style = TextStyle::default().family(family);
/// # Ok::<(), temblor_paint::text::FontError>(())
/// ```
pub struct Fonts {
    pub(super) context: FontContext,
    pub(super) scratch: LayoutContext<Option<Color>>,
    pub(super) shapes: ShapeCache<Arc<Unwrapped>>,
    pub(super) plain: PlainStyles,
    pub(super) inks: InkCache,
    pub(super) drawable: DrawableCache,
    /// The bundled faces, then each loaded file.
    files: Vec<Blob<u8>>,
    /// The first family of each file that was loaded, by the file's length and hash.
    loaded: FxHashMap<(usize, u64), String>,
    /// The bundled families, then the loaded ones.
    own_families: Vec<String>,
    system: SystemFonts,
    last_resorts: LastResorts,
    generation: u64,
    is_smooth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SystemFonts {
    Forbidden,
    NotScanned,
    Scanned,
}

/// Bytes that hold no font, or one that is too large.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FontError(&'static str);

impl FontError {
    pub(super) const DAMAGED: Self = Self(
        "not a TrueType, OpenType or WOFF font (.ttf, .otf, .ttc, .woff or .woff2), or a damaged one",
    );
    const PACKED: Self = Self("a WOFF font has to be unpacked, so load it with `Ui::load_font`");
    pub(super) const TOO_LARGE: Self = Self("the unpacked font is over the limit of 128 MiB");
}

impl Fonts {
    /// The most that a WOFF or WOFF2 file may unpack to.
    pub const MAX_UNPACKED_BYTES: u64 = 128 << 20;

    /// The bundled font, with fallback to the system's.
    pub fn new() -> Self {
        let files = Vec::from_iter(bundled::all_faces().map(|face| Blob::new(Arc::new(face))));
        let collection = collect(&files, SystemFonts::NotScanned);
        Self {
            context: FontContext { collection, source_cache: SourceCache::default() },
            scratch: LayoutContext::new(),
            shapes: ShapeCache::default(),
            plain: PlainStyles::default(),
            inks: InkCache::default(),
            drawable: DrawableCache::default(),
            files,
            loaded: FxHashMap::default(),
            own_families: bundled::FALLBACKS.iter().map(|&name| name.to_owned()).collect(),
            system: SystemFonts::NotScanned,
            last_resorts: LastResorts::default(),
            generation: 0,
            is_smooth: true,
        }
    }

    /// Adds the fonts in a TrueType, OpenType, WOFF or WOFF2 file, and returns the name of the first
    /// one's family. Loading the same file again changes nothing.
    pub fn load(&mut self, bytes: impl Into<Vec<u8>>) -> Result<String, FontError> {
        self.load_once(bytes.into(), |bytes| woff::unpack(bytes).map(Blob::from))
    }

    /// As [`load`](Self::load), for a TrueType or OpenType file from `include_bytes!`.
    ///
    /// The file is not copied, and a program that loads fonts only in this way carries no WOFF decoder.
    pub fn load_static(&mut self, bytes: &'static [u8]) -> Result<String, FontError> {
        self.load_once(bytes, |bytes| {
            if bytes.starts_with(b"wOF") {
                return Err(FontError::PACKED);
            }
            Ok(Blob::new(Arc::new(bytes)))
        })
    }

    fn load_once<Bytes: AsRef<[u8]>>(
        &mut self,
        bytes: Bytes,
        unpack: impl FnOnce(Bytes) -> Result<Blob<u8>, FontError>,
    ) -> Result<String, FontError> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes.as_ref());
        let key = (bytes.as_ref().len(), hash);
        if let Some(family) = self.loaded.get(&key) {
            return Ok(family.clone());
        }
        let file = unpack(bytes)?;
        let collection = &mut self.context.collection;
        let mut families = collection.register_fonts(file.clone(), None);
        families.sort_by_key(|(_, faces)| faces.iter().map(|face| face.index()).min());
        let names: Vec<String> = families
            .iter()
            .filter_map(|(id, _)| collection.family_name(*id).map(str::to_owned))
            .collect();
        let first = names.first().ok_or(FontError::DAMAGED)?.clone();
        for name in names {
            if !self.own_families.contains(&name) {
                self.own_families.push(name);
            }
        }
        self.files.push(file);
        self.loaded.insert(key, first.clone());
        self.start_generation();
        Ok(first)
    }

    /// Whether `name` is a family that is loaded, bundled, generic (as `monospace` is) or installed.
    ///
    /// Case is ignored. An installed family counts only while the system's fonts are allowed.
    pub fn has_family(&mut self, name: &str) -> bool {
        let is_known = |fonts: &mut Self| fonts.context.collection.family_id(name).is_some();
        GenericFamily::parse(name).is_some()
            || is_known(self)
            || (self.scan_system() && is_known(self))
    }

    /// The names of the bundled families and the loaded ones, in the order that they are tried.
    pub fn families(&self) -> &[String] {
        &self.own_families
    }

    /// Allows or forbids the system's fonts. Without them, text looks the same on every machine.
    pub fn set_system_fallback(&mut self, allowed: bool) {
        if allowed == (self.system == SystemFonts::Forbidden) {
            self.system = if allowed { SystemFonts::NotScanned } else { SystemFonts::Forbidden };
            self.context.collection = collect(&self.files, self.system);
            self.start_generation();
        }
    }

    /// Whether the edges of glyphs are smoothed, as they are at first.
    pub(super) fn is_smooth(&self) -> bool {
        self.is_smooth
    }

    /// With `false`, each pixel of a glyph is either ink or blank, as in pixel art.
    pub fn set_smooth(&mut self, smooth: bool) {
        if std::mem::replace(&mut self.is_smooth, smooth) != smooth {
            self.start_generation();
        }
    }

    /// Whether some text has needed the system's fonts, so that they were scanned.
    pub fn has_scanned_system(&self) -> bool {
        self.system == SystemFonts::Scanned
    }

    /// A number that changes whenever text shaped before may now look different.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Drops the texts that are kept to save shaping them again, such as those that a user has typed.
    pub fn forget_texts(&mut self) {
        self.shapes = ShapeCache::default();
        self.plain.forget_texts();
        // The shaper's working memory still holds the last text.
        self.scratch = LayoutContext::new();
    }

    fn start_generation(&mut self) {
        self.generation += 1;
        self.shapes = ShapeCache::default();
        self.plain = PlainStyles::default();
        self.last_resorts = LastResorts::default();
    }

    /// Scans the system's fonts if that is allowed and still to do, and tells whether it did.
    pub(super) fn scan_system(&mut self) -> bool {
        let is_due = self.system == SystemFonts::NotScanned;
        if is_due {
            self.system = SystemFonts::Scanned;
            // A new collection, because the old one remembers having found no fallback.
            self.context.collection = collect(&self.files, self.system);
            self.last_resorts = LastResorts::default();
        }
        is_due
    }

    /// The families to try for text in `family`, ahead of the system's fallback.
    pub(super) fn stack(&mut self, family: Option<&str>) -> Vec<FontFamilyName<'static>> {
        let named = |name: &str| FontFamilyName::Named(name.to_owned().into());
        let first = family.map(|name| {
            #[cfg(feature = "monospace")]
            let name = if name == "monospace" { bundled::MONOSPACE } else { name };
            if self.context.collection.family_id(name).is_none() {
                self.scan_system();
            }
            GenericFamily::parse(name).map_or_else(|| named(name), FontFamilyName::Generic)
        });
        first.into_iter().chain(self.own_families.iter().map(|name| named(name))).collect()
    }

    /// Whether this is a face of the default family, which can draw every glyph that it has.
    pub(super) fn is_bundled(&self, font: &FontData) -> bool {
        self.files[..bundled::FACES.len()].iter().any(|file| file.id() == font.data.id())
    }

    /// The regular and the bold face of a font that can draw all of `text`, trying `preferred` first.
    #[cfg(feature = "svg")]
    pub(crate) fn faces_with_all(
        &mut self,
        text: &str,
        preferred: &[FontData],
    ) -> Option<[FontData; 2]> {
        use super::{TextStyle, drawable::can_draw_all, font_runs};
        let has_all = |font: &FontData| can_draw_all(font.data.data(), font.index, text);
        let mut style = TextStyle::default();
        if !preferred.iter().any(has_all) {
            style = style.family(self.last_resorts.family_with_all(
                &mut self.context,
                &self.own_families,
                text,
            )?);
        }
        let [regular, bold] = [style.clone(), style.bold()].map(|style| {
            font_runs(self, text, &style)?.into_iter().filter_map(|(_, font)| font).find(has_all)
        });
        regular.map(|regular| [regular.clone(), bold.unwrap_or(regular)])
    }

    /// Any family that can draw `character`.
    pub(super) fn last_resort(&mut self, character: char) -> Option<String> {
        self.last_resorts.family_with(&mut self.context, &self.own_families, character)
    }
}

fn collect(files: &[Blob<u8>], system: SystemFonts) -> Collection {
    let system_fonts = system == SystemFonts::Scanned;
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts });
    for file in files {
        collection.register_fonts(file.clone(), None);
    }
    if system_fonts {
        fallback::prefer_noto_sans(&mut collection);
    }
    collection
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts")
            .field("families", &self.own_families)
            .field("system", &self.system)
            .finish_non_exhaustive()
    }
}
