//! The fonts that are built in. `fonts/build.py` makes these files.

/// The family of text that names none.
pub(super) const FAMILY: &str = "Inter";
/// The family that the generic name `monospace` stands for.
#[cfg(feature = "monospace")]
pub(super) const MONOSPACE: &str = "JetBrains Mono";

/// The faces of [`FAMILY`]: regular, bold, italic, bold italic, medium and semi-bold.
pub(crate) static FACES: &[&[u8]] = &[
    include_bytes!("../../fonts/Inter-Regular.ttf"),
    include_bytes!("../../fonts/Inter-Bold.ttf"),
    #[cfg(feature = "italics")]
    include_bytes!("../../fonts/Inter-Italic.ttf"),
    #[cfg(feature = "italics")]
    include_bytes!("../../fonts/Inter-BoldItalic.ttf"),
    include_bytes!("../../fonts/Inter-Medium.ttf"),
    include_bytes!("../../fonts/Inter-SemiBold.ttf"),
];

#[cfg(feature = "monospace")]
static MONOSPACE_FACES: [&[u8]; 2] = [
    include_bytes!("../../fonts/JetBrainsMono-Regular.ttf"),
    include_bytes!("../../fonts/JetBrainsMono-Bold.ttf"),
];

/// The bundled families that any text falls back to, in the order that they are tried.
pub(super) const FALLBACKS: &[&str] = &[
    FAMILY,
    #[cfg(feature = "noto-sans")]
    super::noto_sans::FAMILY,
];

/// Every bundled face, with [`FACES`] first.
pub(super) fn all_faces() -> impl Iterator<Item = &'static [u8]> {
    let faces = FACES.iter().copied();
    #[cfg(feature = "monospace")]
    let faces = faces.chain(MONOSPACE_FACES);
    #[cfg(feature = "noto-sans")]
    let faces = faces.chain(super::noto_sans::FACES);
    faces
}
