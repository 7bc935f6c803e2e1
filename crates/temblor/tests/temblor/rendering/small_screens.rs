//! Screens that are turned, or store their pixels in some other way.

use std::time::Duration;

use temblor::paint::DeviceRect;
use temblor::prelude::*;
use temblor::{Display, PixelFormat, PixelGrid, Scanout, ScreenLayout, ScreenRotation};

/// Neither side is a whole number of the converter's tiles.
const UPRIGHT: (u32, u32) = (150, 107);
/// What the memory holds before anything is written to it.
const UNTOUCHED: u8 = 0x5a;

/// An app on a screen of its own, with a card that shakes and a label that counts the frames.
struct Board {
    app: App<()>,
    label: Handle<Label>,
    scanout: Scanout,
    /// Whether it draws and converts in two calls.
    keeps_picture: bool,
    frames: u32,
}

impl Board {
    fn new(format: PixelFormat, rotation: ScreenRotation) -> Self {
        let mut ui = Ui::new();
        let card = Panel::column().background(Color::hex(0x3d7b9e)).radius(6.0).padding(8.0);
        let card = ui.add(ui.root(), card.at(20.0, 10.0).size(100.0, 70.0));
        ui.add(card, Button::new("Pay"));
        let shaker = ui.add(card, UIShaker::new());
        ui[shaker].set_enabled(true);
        let label = ui.add(ui.root(), Label::new("0").at(128.0, 88.0));

        let (width, height) = UPRIGHT;
        let (width, height) =
            if rotation.degrees().is_multiple_of(180) { UPRIGHT } else { (height, width) };
        let tight = ScreenLayout::new(width, height, format).rotation(rotation);
        let scanout = Scanout::new(tight.stride(tight.stride + 10));
        assert_eq!(scanout.layout().upright_size(), UPRIGHT);
        let mut app = App::new(ui, ());
        app.set_display(app.ui().root(), Display::new(UPRIGHT.0, UPRIGHT.1));
        Self { app, label, scanout, keeps_picture: false, frames: 0 }
    }

    fn memory(&self) -> Vec<u8> {
        vec![UNTOUCHED; self.scanout.layout().byte_length()]
    }

    fn draw(&mut self, memory: &mut [u8], age: u8) -> Vec<DeviceRect> {
        self.frames += 1;
        let now = Duration::from_millis(70) * self.frames;
        self.app.edit(now, |ui, _| ui[self.label].set_text(self.frames.to_string()));
        let window = self.app.ui().root();
        if !self.keeps_picture {
            return self.app.scan_out(window, now, &mut self.scanout, memory, age).damage.to_vec();
        }
        let frame = self.app.frame(window, now, self.scanout.surface());
        self.scanout.convert(frame.damage, memory, age).to_vec()
    }

    fn pixel<'a>(&self, memory: &'a [u8], (x, y): (u32, u32)) -> &'a [u8] {
        let layout = self.scanout.layout();
        let size = layout.format.bytes_per_pixel();
        &memory[y as usize * layout.stride + x as usize * size..][..size]
    }
}

fn every_screen() -> impl Iterator<Item = (PixelFormat, ScreenRotation)> {
    PixelFormat::ALL.into_iter().flat_map(|format| ScreenRotation::ALL.map(|it| (format, it)))
}

#[test]
fn a_rotated_frame_is_the_upright_one_turned_and_a_touch_finds_the_pixel_under_it() {
    let (width, height) = UPRIGHT;
    for (format, rotation) in every_screen() {
        let [(upright, expected), (turned, actual)] = [ScreenRotation::None, rotation].map(|it| {
            let mut board = Board::new(format, it);
            let mut memory = board.memory();
            board.draw(&mut memory, 0);
            (board, memory)
        });
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let place = match rotation {
                ScreenRotation::None => (x, y),
                ScreenRotation::By90 => (height - 1 - y, x),
                ScreenRotation::By180 => (width - 1 - x, height - 1 - y),
                ScreenRotation::By270 => (y, width - 1 - x),
            };
            assert_eq!(
                turned.pixel(&actual, place),
                upright.pixel(&expected, (x, y)),
                "{format:?} {rotation:?} at {x}, {y}"
            );
            let center = |(x, y): (u32, u32)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
            assert_eq!(turned.scanout.layout().to_upright(center(place)), center((x, y)));
        }
    }
}

#[test]
fn partial_repaint_equals_full_on_each_screen_with_one_buffer_or_several() {
    for ((format, rotation), count) in every_screen().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        let [mut partial, mut full] = [(); 2].map(|()| Board::new(format, rotation));
        let mut buffers = vec![partial.memory(); count];
        full.keeps_picture = true;
        for frame in 0..12 {
            partial.keeps_picture = frame >= 7;
            let (memory, mut expected) = (&mut buffers[frame % count], full.memory());
            partial.draw(memory, count as u8);
            full.app.forget_pixels(full.app.ui().root());
            full.draw(&mut expected, 0);
            assert!(
                *memory == expected,
                "{format:?} {rotation:?}, frame {frame} of {count} buffers"
            );
        }
    }
}

#[test]
fn the_inspector_and_a_pixel_grid_reach_a_turned_screen() {
    let changes: [fn(&mut Ui); 2] =
        [|ui| ui.set_inspecting(ui.root(), true), |ui| ui.set_pixel_grid(PixelGrid::Zoom(2))];
    for change in changes {
        let [at_once, in_two_calls] = [false, true].map(|keeps_picture| {
            let mut board = Board::new(PixelFormat::Rgb565, ScreenRotation::By90);
            let mut memory = board.memory();
            board.keeps_picture = keeps_picture;
            board.draw(&mut memory, 1);
            change(board.app.ui_mut());
            board.draw(&mut memory, 1);
            memory
        });
        assert!(at_once == in_two_calls);
    }
}

#[test]
fn only_damage_is_converted_and_the_gaps_between_rows_are_left_alone() {
    for (format, rotation) in every_screen() {
        let mut board = Board::new(format, rotation);
        let (layout, mut memory) = (board.scanout.layout(), board.memory());
        // The shake is over after these, and only the label changes.
        (0..12).for_each(|_| _ = board.draw(&mut memory, 1));
        let mut gaps = memory.chunks_exact(layout.stride).map(|row| &row[layout.stride - 10..]);
        assert!(gaps.all(|gap| gap == [UNTOUCHED; 10]));

        let mut memory = board.memory();
        let written = board.draw(&mut memory, 1);
        let area: u64 = written.iter().map(|it| it.area()).sum();
        assert!((1..=32 * 32).contains(&area), "{written:?}");
        for (x, y) in (0..layout.height).flat_map(|y| (0..layout.width).map(move |x| (x, y))) {
            let pixel = DeviceRect::new(0, 0, 1, 1).translate(x as i32, y as i32);
            if !written.iter().any(|it| it.contains(pixel)) {
                assert!(board.pixel(&memory, (x, y)).iter().all(|&byte| byte == UNTOUCHED));
            }
        }
    }
}

#[test]
fn each_format_has_its_bytes_in_the_order_of_its_name() {
    use PixelFormat::*;
    // Sixteen bits hold this colour exactly, as the levels 1, 4 and 3.
    let (red, green, blue) = (0x08, 0x10, 0x18);
    let expected: [(_, &[u8]); 9] = [
        (Bgra8, &[blue, green, red, 0xff]),
        (Rgba8, &[red, green, blue, 0xff]),
        (Argb8, &[0xff, red, green, blue]),
        (Abgr8, &[0xff, blue, green, red]),
        (Bgr8, &[blue, green, red]),
        (Rgb8, &[red, green, blue]),
        (Rgb565, &[0x83, 0x08]),
        (Rgb565Be, &[0x08, 0x83]),
        (Bgr565, &[0x81, 0x18]),
    ];
    for (format, bytes) in expected {
        let mut scanout = Scanout::new(ScreenLayout::new(17, 9, format));
        let mut memory = vec![0; scanout.layout().byte_length()];
        scanout.surface().pixels.fill(u32::from_be_bytes([0xff, red, green, blue]));
        scanout.convert(&[], &mut memory, 0);
        assert_eq!(memory, bytes.repeat(17 * 9), "{format:?}");
    }
}

#[test]
fn a_screen_with_no_pixels_and_damage_outside_the_screen_write_nothing() {
    for rotation in ScreenRotation::ALL {
        let mut empty =
            Scanout::new(ScreenLayout::new(0, 0, PixelFormat::Rgb565).rotation(rotation));
        assert_eq!(empty.convert(&[DeviceRect::EVERYTHING], &mut [], 0), []);
        let mut board = Board::new(PixelFormat::Rgb565, rotation);
        let mut memory = board.memory();
        board.keeps_picture = true;
        board.draw(&mut memory, 0);
        let outside =
            [DeviceRect::new(i32::MIN, i32::MIN, 0, 0), DeviceRect::new(150, 0, i32::MAX, 9)];
        assert_eq!(board.scanout.convert(&outside, &mut memory, 1), []);
    }
}

#[test]
#[should_panic = "count it in bytes"]
fn a_stride_in_pixels_is_refused() {
    Scanout::new(ScreenLayout::new(320, 240, PixelFormat::Rgb565).stride(320));
}
