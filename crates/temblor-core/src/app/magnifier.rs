//! Enlarges a window that is drawn on a pixel grid.

use temblor_paint::DeviceRect;
use temblor_raster::Surface;

/// One window's picture at the resolution of the art.
#[derive(Default)]
pub(super) struct Magnifier {
    pixels: Vec<u32>,
    /// The size of the last surface, and how much it was enlarged.
    last: (u32, u32, u32),
    /// How many frames in a row have had those.
    steady_frames: u8,
    damage: Vec<DeviceRect>,
}

impl Magnifier {
    /// Has `draw` bring the small picture up to date, and copies the regions that it names to `surface`.
    pub(super) fn show(
        &mut self,
        surface: Surface,
        factor: u32,
        draw: impl FnOnce(Surface, &mut Vec<DeviceRect>),
    ) -> &[DeviceRect] {
        let Surface { pixels, width, height, age } = surface;
        let needed = u64::from(width) * u64::from(height);
        assert!(
            pixels.len() as u64 >= needed,
            "a {width}x{height} surface needs more than {} pixels",
            pixels.len()
        );
        if std::mem::replace(&mut self.last, (width, height, factor)) != self.last {
            self.steady_frames = 0;
        }
        // The small picture is never older than the surface. Given the surface's age, the renderer
        // names all that the surface has missed.
        let age = if age <= self.steady_frames { age } else { 0 };
        self.steady_frames = self.steady_frames.saturating_add(1);
        let (columns, rows) = (width.div_ceil(factor), height.div_ceil(factor));
        self.pixels.resize(columns as usize * rows as usize, 0);
        self.damage.clear();
        draw(
            Surface { pixels: &mut self.pixels, width: columns, height: rows, age },
            &mut self.damage,
        );

        let [width, height, columns, factor] =
            [width, height, columns, factor].map(|it| it as usize);
        for region in &mut self.damage {
            let [x0, y0, x1, y1] =
                [region.x0, region.y0, region.x1, region.y1].map(|it| it as usize);
            let (left, right) = (x0 * factor, (x1 * factor).min(width));
            for y in y0..y1 {
                let (small, first) = (&self.pixels[y * columns..][x0..x1], y * factor * width);
                for (run, &pixel) in
                    pixels[first + left..first + right].chunks_mut(factor).zip(small)
                {
                    run.fill(pixel);
                }
                for row in y * factor + 1..((y + 1) * factor).min(height) {
                    pixels.copy_within(first + left..first + right, row * width + left);
                }
            }
            let [x0, y0, x1, y1] =
                [left, y0 * factor, right, (y1 * factor).min(height)].map(|it| it as i32);
            *region = DeviceRect::new(x0, y0, x1, y1);
        }
        &self.damage
    }
}
