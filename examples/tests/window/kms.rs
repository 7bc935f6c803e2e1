//! The back end for a bare kernel, on emulated machines. Each boot is slow, so each test covers much.

use std::fs::File;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Display, PixelFormat, Scanout, ScreenLayout, ScreenRotation};

use crate::desktop::{HUP, Machine, TERM, assert_shows, becomes, eventually, form_after};

const SCREEN: (u32, u32) = (800, 480);
const ABORT: i32 = 6;
const KILL: i32 = 9;

// The kernel's numbers for events.
const KEY: i32 = 1;
const AXIS: i32 = 3;
const SLOT: i32 = 47;
const SLOT_X: i32 = 53;
const SLOT_Y: i32 = 54;
const TRACKING_ID: i32 = 57;

/// Its driver takes damage, by atomic commits.
fn with_virtio() -> Machine {
    let hardware = "-device virtio-gpu-pci,xres=800,yres=480,max_outputs=2";
    Machine::boot(hardware, "drivers=virtio_pci,virtio-gpu,virtio_input,psmouse")
}

fn upright() -> Display {
    Display::new(SCREEN.0, SCREEN.1)
}

/// A screen for four fingers, whose range is that of the pixels.
fn plug_touch_screen(machine: &mut Machine) {
    let (width, height) = SCREEN;
    machine.shell(&format!(
        "plug direct abs:{SLOT}:3 abs:{SLOT_X}:{width} abs:{SLOT_Y}:{height} abs:{TRACKING_ID}:9"
    ));
}

fn touch(machine: &mut Machine, finger: i32, place: impl Into<Point>) {
    let Point { x, y } = place.into();
    let values = [(SLOT, finger), (TRACKING_ID, finger), (SLOT_X, x as i32), (SLOT_Y, y as i32)];
    machine.send(&values.map(|(code, value)| [AXIS, code, value]));
}

fn lift(machine: &mut Machine, finger: i32) {
    machine.send(&[[AXIS, SLOT, finger], [AXIS, TRACKING_ID, -1]]);
}

fn power(machine: &mut Machine) -> String {
    machine.tell("echo power $(cat /sys/class/drm/card0-Virtual-1/dpms)");
    machine.expect_start("power ")
}

fn after_tap(mut headless: Harness<u32>, label: &str) -> Harness<u32> {
    headless.finger(0).touch(label);
    headless.finger(0).lift();
    headless.play_until_still();
    headless
}

#[track_caller]
fn assert_console_is_back(machine: &mut Machine, console: &Bitmap) {
    becomes(true, || machine.screenshot().pixels() == console.pixels());
}

/// Ends the probe in each of these ways, and sees the console come back.
fn assert_gives_console_back(
    machine: &mut Machine,
    endings: &[(&str, i32)],
    show: impl Fn(&mut Machine),
) {
    let console = machine.console();
    for &(ending, status) in endings {
        machine.start_probe("");
        show(machine);
        machine.tell(ending);
        assert_eq!(machine.finish_app(), status, "{ending}");
        assert_console_is_back(machine, &console);
    }
}

const ENDINGS: [(&str, i32); 6] = [
    ("echo quit >&3", 0),
    ("kill $app", 128 + TERM),
    ("kill -HUP $app", 128 + HUP),
    ("echo panic >&3", 101),
    ("echo abort >&3", 128 + ABORT),
    ("echo exit >&3", 3),
];

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn the_machine_boots_into_the_kiosk_which_answers_a_touch_and_keys() {
    let machine = &mut with_virtio();
    let console = machine.console();
    machine.tell("start TEMBLOR_ROTATION=90 kiosk");
    plug_touch_screen(machine);
    let next_picture = |machine: &mut Machine, former: &Bitmap, name: &str| {
        let picture = eventually(name, || {
            Some(machine.screenshot()).filter(|it| it.pixels() != former.pixels()).ok_or(())
        });
        picture.write_png(File::create(Machine::folder().join(name)).unwrap()).unwrap();
        picture
    };
    let first = next_picture(machine, &console, "kiosk-first.png");
    touch(machine, 0, (700.0, 240.0));
    lift(machine, 0);
    machine.press_keys("tab a");
    next_picture(machine, &first, "kiosk-touched.png");
    machine.tell("kill $app");
    assert_eq!(machine.finish_app(), 128 + TERM);
    assert_console_is_back(machine, &console);
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn the_screen_equals_the_headless_picture_after_touches_and_an_unplugged_finger_presses_nothing() {
    let machine = &mut with_virtio();
    machine.start_probe("");
    let at_first = form_after(0, upright());
    let button = at_first.bounds("Sign in").center();
    assert_shows(&at_first, || machine.screenshot());

    plug_touch_screen(machine);
    touch(machine, 1, (300.0, 400.0));
    machine.expect("down Primary at 300");
    touch(machine, 0, button);
    lift(machine, 0);
    machine.expect("finished");
    lift(machine, 1);
    let tapped = after_tap(at_first, "Sign in");
    assert_shows(&tapped, || machine.screenshot());

    touch(machine, 0, button);
    becomes(false, || machine.screenshot().pixels() == tapped.screenshot().pixels());
    machine.shell("unplug");
    assert_shows(&tapped, || machine.screenshot());

    // A resistive screen, which the kernel itself releases as it goes.
    machine.shell("plug key:330 abs:0:800 abs:1:480");
    machine.send(&[[AXIS, 0, button.x as i32], [AXIS, 1, button.y as i32], [KEY, 330, 1]]);
    becomes(false, || machine.screenshot().pixels() == tapped.screenshot().pixels());
    machine.shell("unplug");
    assert_shows(&tapped, || machine.screenshot());

    plug_touch_screen(machine);
    machine.tell_app("blank");
    becomes("Off", || power(machine));
    touch(machine, 0, button);
    lift(machine, 0);
    becomes("On", || power(machine));
    assert_shows(&tapped, || machine.screenshot());

    let rate: f64 =
        machine.ask_app("refresh-rate").trim_matches(|it: char| !it.is_numeric()).parse().unwrap();
    let frames: f64 = machine.ask_app("frames").parse().unwrap();
    assert!((1.0..=rate + 3.0).contains(&frames), "{frames} frames in a second at {rate} Hz");
    becomes("asleep", || {
        let count = "$(grep ctxt /proc/$app/task/*/status)";
        machine.tell(&format!(r#"before={count}; sleep 2; [ "$before" = "{count}" ] && echo it is asleep || echo it is awake"#));
        machine.expect_start("it is ")
    });
    machine.tell_app("timer");
    machine.expect("timer rang");
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn keyboards_mice_and_gamepads_work_the_app_and_not_the_console() {
    let machine = &mut with_virtio();
    let console = machine.console();
    // With a program on the console, that would show whatever reached it.
    machine.shell("exec 5</dev/tty1");
    machine.start_probe("XKB_DEFAULT_LAYOUT=de,ru XKB_DEFAULT_OPTIONS=grp:caps_toggle");

    let at_rest = form_after(0, upright());
    machine.qemu("mouse_move 0 100");
    let changed = |picture: &Bitmap| {
        let (expected, places) =
            (at_rest.screenshot(), (0..SCREEN.1).flat_map(|y| (0..SCREEN.0).map(move |x| (x, y))));
        places
            .filter(|&(x, y)| picture.color_at(x, y) != expected.color_at(x, y))
            .collect::<Vec<_>>()
    };
    becomes(Some((400, 340)), || changed(&machine.screenshot()).first().copied());
    machine.qemu("mouse_move -100 5");
    becomes(Some((300, 345)), || changed(&machine.screenshot()).first().copied());
    assert!(
        changed(&machine.screenshot()).iter().all(|&(x, y)| x < 312 && y < 364),
        "it leaves no trail"
    );
    machine.qemu("mouse_button 2");
    machine.qemu("mouse_button 0");
    machine.expect("down Secondary at 300");
    machine.qemu("mouse_move 0 0 -1");
    machine.expect("wheel 0 60 shift=false");
    machine.tell_app("cursor off");
    assert_shows(&at_rest, || machine.screenshot());

    // The keys are named by their places on an American keyboard.
    machine.tell_app("notes");
    machine.expect("notes are ready");
    machine.press_keys("shift-y equal e alt_r-q kp_7");
    machine.expect("notes Zé@7");
    machine.press_keys("caps_lock l f ctrl-a ctrl-c end ctrl-v");
    machine.expect("notes Zé@7даZé@7да");
    // The kernel repeats the keys of this keyboard, as it does those on USB.
    machine.qemu("device_add virtio-keyboard-pci");
    machine.shell("until [ $(ls -l /proc/$app/fd | grep -c /dev/input) = 3 ]; do sleep 0.1; done");
    machine.qemu("sendkey backspace 3000");
    machine.expect("notes Zé@7даZé@7");

    machine.tell_app("focus-password");
    machine.shell("plug key:304 key:545");
    for (button, value) in [(545, 1), (545, 0), (304, 1), (304, 0)] {
        machine.send(&[[KEY, button, value]]);
    }
    machine.expect("finished");

    machine.tell_app("refuse-one-close");
    machine.ask_app("display");
    machine.press_keys("ctrl-alt-backspace");
    machine.expect("close refused");
    machine.press_keys("ctrl-alt-backspace");
    machine.expect("quitting");
    assert_eq!(machine.finish_app(), 0);
    assert_console_is_back(machine, &console);
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn each_rotation_turns_the_picture_and_the_touches() {
    // This driver takes plain page flips. The kernel is told that the panel is mounted on its side.
    let command_line = "drivers=bochs video=Virtual-1:800x480,panel_orientation=right_side_up";
    let machine = &mut Machine::boot("-device VGA,xres=800,yres=480", command_line);
    let (width, height) = (f64::from(SCREEN.0), f64::from(SCREEN.1));
    let mirrored = "TEMBLOR_CALIBRATION='-1 0 1 0 1 0'";
    for (variables, degrees, scale) in [
        (String::new(), 90, 1.0),
        ("TEMBLOR_ROTATION=180 TEMBLOR_SCALE=1.5".into(), 180, 1.5),
        (format!("TEMBLOR_ROTATION=270 {mirrored}"), 270, 1.0),
    ] {
        let on_screen = |Point { x, y }| match degrees {
            90 => Point::new(width - y, x),
            180 => Point::new(width - x, height - y),
            _ => Point::new(y, height - x),
        };
        let size = if degrees == 180 { SCREEN } else { (SCREEN.1, SCREEN.0) };
        let read_upright = |machine: &mut Machine| {
            let screen = machine.screenshot();
            Bitmap::from_fn(size.0, size.1, |x, y| {
                let Point { x, y } = on_screen(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
                screen.color_at(x as u32, y as u32)
            })
        };
        machine.start_probe(&variables);
        let at_first = form_after(0, Display { scale, ..Display::new(size.0, size.1) });
        assert_shows(&at_first, || read_upright(machine));

        // Near the button's corner, so that a touch which is mirrored misses it.
        let corner = at_first.bounds("Sign in").origin() + Vec2::new(8.0, 8.0);
        let place = on_screen((corner.to_vec2() * scale).to_point());
        plug_touch_screen(machine);
        touch(
            machine,
            0,
            if degrees == 270 { Point::new(width - place.x, place.y) } else { place },
        );
        lift(machine, 0);
        machine.expect("finished");
        assert_shows(&after_tap(at_first, "Sign in"), || read_upright(machine));
        machine.shell("unplug; kill $app");
        machine.finish_app();
    }

    // A screen whose axes are swapped, and which reports half as far along one of them.
    machine.tell("start TEMBLOR_ROTATION=0 calibrate");
    plug_touch_screen(machine);
    for (x, y) in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8)] {
        touch(machine, 0, (y / 2.0 * width, x * height));
        lift(machine, 0);
    }
    let printed = machine.expect_start("TEMBLOR_CALIBRATION=").replace("-0.000", "0.000");
    assert_eq!(printed, r#""0.000 1.000 0.000 2.000 0.000 0.000""#);
}

/// Waits until a screen of 16 bits shows the headless picture, dithered.
#[track_caller]
fn assert_shows_dithered(machine: &mut Machine, headless: &Harness<u32>, rotation: ScreenRotation) {
    let layout = ScreenLayout::new(800, 600, PixelFormat::Rgb565).rotation(rotation);
    let (mut scanout, mut expected) = (Scanout::new(layout), vec![0; layout.byte_length()]);
    scanout.surface().pixels.copy_from_slice(headless.screenshot().pixels());
    scanout.convert(&[], &mut expected, 0);
    let word = |pixel: &u32| {
        ((pixel >> 8 & 0xf800 | pixel >> 5 & 0x7e0 | pixel >> 3 & 0x1f) as u16).to_le_bytes()
    };
    becomes(true, || {
        machine.screenshot().pixels().iter().flat_map(word).eq(expected.iter().copied())
    });
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn with_no_kms_the_framebuffer_is_drawn_on_and_the_console_comes_back_after_each_ending() {
    // The firmware sets 800x600 in 16 bits, and no driver is loaded.
    let machine = &mut Machine::boot("-device VGA", "vga=0x314");
    let stuck = ("echo hang-at-end >&3; sleep 3; kill $app", 128 + TERM);
    let at_rest = form_after(0, Display::new(800, 600));
    assert_gives_console_back(machine, &[&ENDINGS[..], &[stuck]].concat(), |machine| {
        assert_shows_dithered(machine, &at_rest, ScreenRotation::None);
    });

    machine.start_probe("TEMBLOR_ROTATION=270");
    machine.shell("echo This must not show. >/dev/tty1");
    machine.tell_app("submit");
    machine.expect("finished");
    machine.shell("echo Nor this. >/dev/tty1");
    let submitted = form_after(1, Display::new(600, 800));
    assert_shows_dithered(machine, &submitted, ScreenRotation::By270);

    // This screen cannot be turned off.
    machine.tell_app("blank");
    let black = Color::BLACK.to_pixel();
    becomes(true, || machine.screenshot().pixels().iter().all(|&pixel| pixel == black));
    machine.press_keys("tab");
    assert_shows_dithered(machine, &submitted, ScreenRotation::By270);
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn a_driver_that_prefers_16_bits_gets_them_dithered() {
    let machine = &mut Machine::boot("-device cirrus-vga", "drivers=cirrus");
    machine.start_probe("TEMBLOR_MODE=800x600 TEMBLOR_ROTATION=90");
    machine.tell_app("submit");
    machine.expect("finished");
    assert_shows_dithered(machine, &form_after(1, Display::new(600, 800)), ScreenRotation::By90);
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn kms_gives_the_console_back_and_follows_windows_and_monitors() {
    let machine = &mut with_virtio();
    let at_rest = form_after(0, upright());
    let killed = ("kill -KILL $app", 128 + KILL);
    let blank = (
        "echo blank >&3; until grep -q Off /sys/class/drm/card0-Virtual-1/dpms; do sleep 0.1; done; kill $app",
        128 + TERM,
    );
    assert_gives_console_back(machine, &[&ENDINGS[..], &[killed, blank]].concat(), |machine| {
        assert_shows(&at_rest, || machine.screenshot());
    });

    machine.start_probe("");
    machine.tell_app("second-window");
    becomes(false, || machine.screenshot().pixels() == at_rest.screenshot().pixels());
    machine.tell_app("close-newest");
    assert_shows(&at_rest, || machine.screenshot());

    let connect = |machine: &mut Machine, first, second| {
        machine.shell(&format!(
            "cd /sys/class/drm; echo {first} >card0-Virtual-1/status; \
             echo {second} >card0-Virtual-2/status; echo change >card0/uevent"
        ));
    };
    connect(machine, "off", "on");
    becomes("1024x768", || machine.ask_app("display"));
    connect(machine, "off", "off");
    machine.tell_app("submit");
    machine.expect("finished");
    connect(machine, "detect", "off");
    assert_shows(&form_after(1, upright()), || machine.screenshot());
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn each_error_says_what_to_do() {
    let machine = &mut Machine::boot("-device VGA", "");
    let assert_fails = |machine: &mut Machine, line: &str, words: &str| {
        machine.tell(&format!("{line} </dev/null"));
        let error = machine.expect_start("Error: ");
        assert!(error.contains(words), "{line}: {error}");
    };
    assert_fails(machine, "probe", "no /dev/fb0. Connect one and load its driver");
    machine.shell("load bochs");
    assert_fails(machine, "su visitor -c probe", "/dev/dri/card0. Run `usermod -aG video USER`");
    machine.shell("chmod 666 /dev/dri/card0");
    assert_fails(machine, "su visitor -c probe", "/dev/input/event0. Run `usermod -aG input USER`");
    assert_fails(
        machine,
        "TEMBLOR_SCREEN=/dev/null probe",
        "one of these: /dev/dri/card0, /dev/fb0",
    );
    assert_fails(machine, "TEMBLOR_CONNECTOR=HDMI-A-1 probe", "one of these: Virtual-1");
    assert_fails(machine, "TEMBLOR_MODE=123x45 probe", "800x600@60");
    assert_fails(
        machine,
        "XKB_DEFAULT_LAYOUT=elvish probe",
        "a layout in /usr/share/X11/xkb/symbols",
    );
    machine.shell("rm /usr/lib/*/libxkbcommon.so.0");
    assert_fails(machine, "XKB_DEFAULT_LAYOUT=de probe", "apt install libxkbcommon0");

    machine.start_probe("TEMBLOR_MODE=800x600");
    assert_fails(machine, "probe", "another program has the screen at /dev/dri/card0");
    machine.tell("echo 1 >/sys/class/drm/card0/device/remove");
    machine.expect("quitting");
    assert!(machine.expect_start("Error: ").contains("display was lost"));
}

#[test]
#[ignore = "`bash .ci/platforms kms` runs it"]
fn the_first_program_is_at_most_7_mb_and_12_mib_resident() {
    let machine = &mut with_virtio();
    machine.tell("start first-program");
    let mut headless = form_after(0, upright());
    assert_shows(&headless, || machine.screenshot());
    machine.press_keys("tab a tab ret");
    headless.keys("Tab");
    headless.type_text("a");
    headless.keys("Tab Enter");
    headless.play_until_still();
    assert_shows(&headless, || machine.screenshot());

    machine
        .tell("echo bytes $(stat -c %s /bin/first-program); grep -E 'VmHWM|Rss' /proc/$app/status");
    let bytes: u32 = machine.expect_start("bytes ").parse().unwrap();
    let [peak, own, files, shared] = ["VmHWM:", "RssAnon:", "RssFile:", "RssShmem:"].map(|name| {
        machine.expect_start(name).trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    });
    let figures = format!(
        "{bytes} bytes, and at most {peak:.1} MiB resident: {own:.1} of its own, {files:.1} of files and {shared:.1} shared"
    );
    println!("{figures}");
    assert!(bytes <= 7_000_000 && peak <= 12.0, "{figures}");
}
