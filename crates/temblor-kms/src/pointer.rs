//! The mouse pointer, which is drawn into the upright picture and so turns with it.

use temblor_core::paint::{DeviceRect, Point};
use temblor_core::{CursorIcon, Surface};

/// Rows of `#` for the outline and `.` for the inside, and the pixel that points.
#[derive(PartialEq)]
struct Shape(&'static [&'static str], (i32, i32));

#[rustfmt::skip]
const ARROW: Shape = Shape(&[
    "#",
    "##",
    "#.#",
    "#..#",
    "#...#",
    "#....#",
    "#.....#",
    "#......#",
    "#.......#",
    "#........#",
    "#.........#",
    "#......#####",
    "#...#..#",
    "#..##..#",
    "#.#  #..#",
    "##   #..#",
    "      #..#",
    "      #..#",
    "       ##",
], (0, 0));

#[rustfmt::skip]
const BEAM: Shape = Shape(&[
    "### ###",
    "#..#..#",
    "###.###",
    "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#", "  #.#",
    "###.###",
    "#..#..#",
    "### ###",
], (3, 8));

/// How and where the pointer shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    shape: &'static Shape,
    area: DeviceRect,
    zoom: i32,
}

impl Pose {
    /// `position` is in device pixels.
    pub(crate) fn new(position: Point, icon: CursorIcon, scale: f64) -> Self {
        let shape = if icon == CursorIcon::Text { &BEAM } else { &ARROW };
        let (Shape(rows, (left, top)), zoom) = (shape, scale.round().max(1.0) as i32);
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32;
        let area = DeviceRect::new(0, 0, width * zoom, rows.len() as i32 * zoom);
        let area = area.translate(position.x as i32 - left * zoom, position.y as i32 - top * zoom);
        Self { shape, area, zoom }
    }

    fn pixel(&self, x: i32, y: i32) -> Option<u32> {
        let row = self.shape.0[((y - self.area.y0) / self.zoom) as usize];
        match row.as_bytes().get(((x - self.area.x0) / self.zoom) as usize)? {
            b'#' => Some(0xff00_0000),
            b'.' => Some(0xffff_ffff),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct DrawnPointer {
    pose: Option<Pose>,
    /// The index and the value of each pixel that it hides.
    hidden: Vec<(usize, u32)>,
}

impl DrawnPointer {
    pub(crate) fn pose(&self) -> Option<Pose> {
        self.pose
    }

    /// Leaves the picture as the app last drew it.
    pub(crate) fn erase(&mut self, surface: &mut Surface) {
        for (index, pixel) in self.hidden.drain(..) {
            surface.pixels[index] = pixel;
        }
    }

    /// Draws it, and adds to `damage` if it has changed.
    pub(crate) fn draw(
        &mut self,
        surface: &mut Surface,
        pose: Option<Pose>,
        damage: &mut Vec<DeviceRect>,
    ) {
        let former = std::mem::replace(&mut self.pose, pose);
        if former != pose {
            damage.extend([former, pose].into_iter().flatten().map(|pose| pose.area));
        }
        let Some(pose) = pose else { return };
        let area =
            pose.area.intersect(DeviceRect::new(0, 0, surface.width as i32, surface.height as i32));
        for (x, y) in (area.y0..area.y1).flat_map(|y| (area.x0..area.x1).map(move |x| (x, y))) {
            if let Some(pixel) = pose.pixel(x, y) {
                let index = y as usize * surface.width as usize + x as usize;
                self.hidden.push((index, std::mem::replace(&mut surface.pixels[index], pixel)));
            }
        }
    }
}
