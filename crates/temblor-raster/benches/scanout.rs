//! Converting a panel of 384x272 for a screen of 1920x1080, which is turned or has another format.

use divan::Bencher;
use temblor_paint::DeviceRect;
use temblor_raster::{PixelFormat, Scanout, ScreenLayout, ScreenRotation};

fn main() {
    divan::main();
}

fn convert(bencher: Bencher, format: PixelFormat, rotation: ScreenRotation) {
    let (width, height) =
        if rotation.degrees().is_multiple_of(180) { (1920, 1080) } else { (1080, 1920) };
    let layout = ScreenLayout::new(width, height, format).rotation(rotation);
    let (mut scanout, mut memory) = (Scanout::new(layout), vec![0; layout.byte_length()]);
    scanout.surface().pixels.fill(0xff33_5577);
    scanout.convert(&[], &mut memory, 0);
    let panel = [DeviceRect::new(768, 264, 1152, 536)];
    bencher.bench_local(|| scanout.convert(&panel, &mut memory, 1).len());
}

#[divan::bench(args = ScreenRotation::ALL, sample_count = 500)]
fn two_bytes(bencher: Bencher, rotation: ScreenRotation) {
    convert(bencher, PixelFormat::Rgb565, rotation);
}

#[divan::bench(args = ScreenRotation::ALL, sample_count = 500)]
fn three_bytes(bencher: Bencher, rotation: ScreenRotation) {
    convert(bencher, PixelFormat::Bgr8, rotation);
}

#[divan::bench(args = ScreenRotation::ALL, sample_count = 500)]
fn four_bytes(bencher: Bencher, rotation: ScreenRotation) {
    convert(bencher, PixelFormat::Bgra8, rotation);
}
