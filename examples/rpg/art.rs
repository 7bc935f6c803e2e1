//! The game's pictures. Each letter of a drawing is one pixel, in a colour of the palette.

use temblor::prelude::*;

use super::data::Item;

fn color(letter: u8) -> Color {
    Color::hex(match letter {
        b'k' => 0x14122b,
        b'w' => 0xf4f1ff,
        b's' => 0xaab4d8,
        b'S' => 0x6b74a3,
        b'f' => 0xf5c396,
        b'r' => 0xe5484d,
        b'R' => 0x9c2b45,
        b'b' => 0x4f8ff0,
        b'B' => 0x2f55b0,
        b'y' => 0xffc93c,
        b'o' => 0xff8a3c,
        b'n' => 0x9a6238,
        b'N' => 0x5e3a2c,
        b'g' => 0x7de08a,
        b'G' => 0x3f9d62,
        b't' => 0xa99a94,
        b'T' => 0x7a6c74,
        b'u' => 0x51485c,
        _ => return Color::TRANSPARENT,
    })
}

/// A drawing, and where its top left corner goes.
type Layer = (&'static [&'static str], i32, i32);

fn pixel(layers: &[Layer], x: u32, y: u32) -> Color {
    let of_layer = |&(rows, left, top): &Layer| {
        let row = rows.get(usize::try_from(y as i32 - top).ok()?)?;
        Some(color(*row.as_bytes().get(usize::try_from(x as i32 - left).ok()?)?))
    };
    layers.iter().rev().filter_map(of_layer).find(|it| it.a > 0).unwrap_or(Color::TRANSPARENT)
}

/// Puts frames side by side. Each is made of layers, from the back to the front.
fn sheet(side: u32, frames: &[&[Layer]]) -> SpriteSheet {
    let art = Bitmap::from_fn(side * frames.len() as u32, side, |x, y| {
        pixel(frames[(x / side) as usize], x % side, y)
    });
    SpriteSheet::grid(art, side, side).expect("the cells fit the art")
}

const KNIGHT: &[&str] = &[
    "..kkkk......",
    ".krrrrk.....",
    "kRrkkkkkk...",
    "kRkswwwssk..",
    ".kkswwssssk.",
    "..ksskkkkkk.",
    "..kSskfkfkk.",
    "..kSskffffk.",
    "..kkSSkkkk..",
    ".kRkswbbbsk.",
    "kRRkSkbybkk.",
    "kRRksskybsk.",
    "kRRkkkBBBk..",
    ".kRkNNyNNk..",
];
const KNIGHT_LEGS: &[&str] = &["...kBBkBBk..", "...ksSksSk..", "...kSSkkSSk.", "...kkkk.kkk."];
const BLADE_UP: &[&str] =
    &["..k..", ".kwk.", ".kwk.", ".kwk.", ".ksk.", ".ksk.", ".ksk.", "kyyyk", ".kfk.", "..k.."];
const BLADE_OUT: &[&str] =
    &["..k.........", ".kykkkkkkkk.", "kfyssswwwwwk", ".kykkkkkkkk.", "..k........."];

pub fn knight() -> SpriteSheet {
    let legs: Layer = (KNIGHT_LEGS, 2, 20);
    let frames: [&[Layer]; 4] = [
        &[legs, (KNIGHT, 2, 6), (BLADE_UP, 12, 9)],
        &[legs, (KNIGHT, 2, 7), (BLADE_UP, 12, 10)],
        &[legs, (KNIGHT, 1, 6), (BLADE_UP, 11, 4)],
        &[legs, (KNIGHT, 3, 7), (BLADE_OUT, 12, 15)],
    ];
    clips(sheet(24, &frames))
}

const GOLEM: &[&str] = &[
    ".......kkkkkkk.......",
    "......kgGgttttk......",
    ".....ktGtttttTTk.....",
    ".....kkkktkkktTk.....",
    "...kkkyoktyoktTkkkk..",
    "..kggkttttttTTukgGgk.",
    ".ktGtktkkkkkTTuktGtTk",
    ".ktttkTTTTTTTuuktttTk",
    ".kttTTkkkkkkkkkTttTuk",
    "..kTTTttttottttTTTuk.",
    "...kkTttttyottTTukk..",
    "....kTtttoyytTTTuk...",
    "....kTTtttotoTTuuk...",
    ".....kTTToTTTTuuk....",
    ".....kuTTTTTuuuuk....",
];
const GOLEM_LEGS: &[&str] = &[".kuuuk.kuuuk", ".kTtTk.kTTuk", "kttTTkktTTuk", "kkkkkkkkkkkk"];
const FIST: &[&str] = &[".kkkk.", "kttTTk", "kttTuk", "kTTTuk", "kTuuuk", ".kkkk."];

pub fn golem() -> SpriteSheet {
    let legs: Layer = (GOLEM_LEGS, 8, 24);
    let frames: [&[Layer]; 4] = [
        &[legs, (GOLEM, 3, 9), (FIST, 2, 18), (FIST, 20, 18)],
        &[legs, (GOLEM, 3, 10), (FIST, 2, 20), (FIST, 20, 20)],
        &[legs, (GOLEM, 4, 9), (FIST, 3, 7), (FIST, 21, 7)],
        &[legs, (GOLEM, 2, 11), (FIST, 0, 22), (FIST, 15, 22)],
    ];
    clips(sheet(28, &frames))
}

fn clips(sheet: SpriteSheet) -> SpriteSheet {
    let idle = sheet.with_clip("idle", SpriteClip::new(0..2).fps(2.5));
    let attack = SpriteClip::new([2, 2, 2, 3, 3, 3]).fps(10.0);
    idle.and_then(|it| it.with_clip("attack", attack)).expect("the sheet has these frames")
}

pub fn item(item: Item) -> Bitmap {
    let rows: &[&str] = match item {
        Item::Sword => &[
            ".......kkk",
            "......kwwk",
            ".....kwwsk",
            ".k..kwwsk.",
            "kykkwwsk..",
            ".kywwsk...",
            "..kysk....",
            ".knkyk....",
            "knk.kyk...",
            "kk...k....",
        ],
        Item::Pick => &[
            "..kkkkk...",
            ".kwwssskk.",
            "..kkkksnnk",
            ".....knssk",
            "....knkkSk",
            "...knk.kSk",
            "..knk..kSk",
            ".knk...kSk",
            "kNk.....k.",
            "kk........",
        ],
        Item::Potion => &[
            "...kkkk...",
            "...knnk...",
            "...kssk...",
            "..kswssk..",
            ".ksssssSk.",
            "krwrrrrRRk",
            "krwrrrrRRk",
            "krrrrrRRRk",
            ".kRRRRRRk.",
            "..kkkkkk..",
        ],
        Item::Feather => &[
            "......kkkk",
            "....kkwwwk",
            "...kwwwbsk",
            "..kwwwbssk",
            "..kwwbssk.",
            ".kwwbsskk.",
            ".kwbsskk..",
            ".kbkkk....",
            "kbk.......",
            "kk........",
        ],
    };
    Bitmap::from_fn(10, 10, |x, y| pixel(&[(rows, 0, 0)], x, y))
}

/// A mountain pass at dusk, 320 by 120 pixels.
pub fn backdrop() -> Bitmap {
    const SKY: [u32; 6] = [0x1f1a45, 0x33245c, 0x56306e, 0x8c4174, 0xc75f6e, 0xee9368];
    let speck = |x: u32, y: u32| {
        (x * 7919 + y * 104_729).wrapping_mul(2_654_435_761).rotate_left(13).wrapping_mul(40_503)
            >> 16
    };
    let ridge = |x: u32, period: f64, shift: f64| {
        let zigzag = |at: f64| (at.fract() - 0.5).abs() * 2.0;
        zigzag(f64::from(x) / period + shift) + 0.3 * zigzag(f64::from(x) * 2.7 / period)
    };
    Bitmap::from_fn(320, 120, |x, y| {
        let (height, is_even) = (f64::from(y), (x + y) % 2 == 0);
        Color::hex(match y {
            98 => 0x6b5a7e,
            99.. if speck(x / 3, y) % 23 == 0 => 0x54466a,
            99.. => 0x3d3354,
            _ if height > 70.0 + 16.0 * ridge(x, 61.0, 0.1) => 0x2b2348,
            _ if height > 44.0 + 27.0 * ridge(x, 113.0, 0.3) => 0x473163,
            _ if Point::new(x.into(), height).distance(Point::new(158.0, 56.0)) < 13.5 => 0xffdca0,
            ..34 if speck(x, y) % 260 == 0 => 0xd0d6f2,
            // The bands of the sky meet in a checker.
            _ => SKY[((y + if is_even { 3 } else { 0 }) as usize / 13).min(5)],
        })
    })
}
