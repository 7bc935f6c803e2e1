//! Tells the format of a picture from its first bytes.

use super::BitmapError;

/// A format that can be decoded to pixels.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Png,
    Jpeg,
    Gif,
    WebP,
    Bmp,
    Ico,
}

/// The first bytes of formats that cannot be decoded, so that an error can name them.
const REFUSED: [(&[u8], &str); 16] = [
    (b"II*\0", "TIFF"),
    (b"MM\0*", "TIFF"),
    (b"II+\0", "TIFF"),
    (b"MM\0+", "TIFF"),
    (b"\xff\x0a", "JPEG XL"),
    (b"\0\0\0\x0cJXL ", "JPEG XL"),
    (b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (b"\xff\x4f\xff\x51", "JPEG 2000"),
    (b"%PDF", "PDF"),
    (b"%!PS", "PostScript"),
    (b"8BPS", "Photoshop"),
    (b"gimp xcf", "GIMP"),
    (b"icns", "ICNS"),
    (b"DDS ", "DDS"),
    (b"qoif", "QOI"),
    (b"v/1\x01", "OpenEXR"),
];

pub(super) const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";

impl Format {
    pub(super) fn of(bytes: &[u8]) -> Result<Self, BitmapError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [0xff, 0xd8, ..] => Ok(Self::Jpeg),
            [b'G', b'I', b'F', b'8', ..] => Ok(Self::Gif),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok(Self::WebP),
            [b'B', b'M', ..] => Ok(Self::Bmp),
            // A cursor is an icon of type 2. Both list at least one picture.
            [0, 0, 1 | 2, 0, 1..=255, 0, ..] => Ok(Self::Ico),
            _ => Err(refusal(bytes)),
        }
    }
}

fn refusal(bytes: &[u8]) -> BitmapError {
    // Leaving out all but visible ASCII skips a byte order mark, and reads UTF-16 too.
    let visible = bytes.iter().take(1024).filter(|byte| byte.is_ascii_graphic());
    let text: Vec<u8> = visible.map(u8::to_ascii_lowercase).collect();
    let format = if let Some((_, name)) = REFUSED.iter().find(|it| bytes.starts_with(it.0)) {
        name
    } else if let [_, _, _, _, b'f', b't', b'y', b'p', rest @ ..] = bytes {
        // HEIC and AVIF share their container with video, and list the brands that they follow.
        let brands = rest.as_chunks::<4>().0.iter().take(8);
        let name = |brand: &[u8; 4]| match brand {
            b"avif" | b"avis" => Some("AVIF"),
            b"heic" | b"heix" | b"hevc" => Some("HEIC"),
            _ => None,
        };
        brands.filter_map(name).next().unwrap_or("MP4 or HEIF")
    } else if text.starts_with(b"<!doctypehtml") || text.starts_with(b"<html") {
        "HTML"
    } else if text.starts_with(b"<") || bytes.starts_with(GZIP_SIGNATURE) {
        return BitmapError::Vector;
    } else {
        return BitmapError::UnknownFormat;
    };
    BitmapError::Unsupported { format }
}
