//! `render`.

use crate::sandbox::{CARD, Sandbox, card_edge};

fn with_shaker(keys: &str) -> Sandbox {
    Sandbox::with(&CARD.replace(r#""times": 4"#, keys))
}

/// How long each frame of a GIF shows, in hundredths of a second.
fn delays(bytes: &[u8]) -> Vec<u16> {
    let frames = gif::DecodeOptions::new().read_info(bytes).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn a_click_starts_the_shake_at_its_own_time_and_the_picture_comes_back() {
    let sandbox = Sandbox::with(CARD);
    sandbox.render("--out frames --at 0,100,200,133.5,500 --event 100:click:go");
    assert_eq!(
        [0, 1, 2, 3, 4].map(|number| card_edge(&sandbox.frame("frames", number))),
        [100, 112, 109, 94, 100]
    );
    assert_eq!(sandbox.read("frames/frame-0000.png"), sandbox.read("frames/frame-0004.png"));
    assert_eq!(sandbox.list("frames").len(), 5);
}

#[test]
fn the_trace_has_each_event_at_its_own_time_between_frames() {
    let flags = "--out frames --at 1000 --event 600:disable:no --event 0:click:go --event 512.5:shake:no --trace";
    let lines = [
        r#"{"at_ms":0,"id":"go","event":"click"}"#,
        r#"{"at_ms":0,"id":"no","event":"started"}"#,
        r#"{"at_ms":400,"id":"no","event":"finished","reason":"completed"}"#,
        r#"{"at_ms":512.5,"id":"no","event":"started"}"#,
        r#"{"at_ms":600,"id":"no","event":"finished","reason":"stopped"}"#,
    ];
    assert_eq!(Sandbox::with(CARD).render(flags).lines().collect::<Vec<_>>(), lines);
}

#[test]
fn random_shakes_give_the_same_bytes_each_time_and_at_any_frame_rate() {
    let sandbox =
        with_shaker(r#""waveform": "walk", "amplitude_y": 5, "max_angle": 3, "enabled": true"#);
    for flags in
        ["--out a.gif", "--out b.gif", "--out many --at 0,10,50,120", "--out one.png --at 120"]
    {
        sandbox.render(flags);
    }
    assert!(delays(&sandbox.read("a.gif")).len() > 15);
    assert!(sandbox.read("a.gif") == sandbox.read("b.gif"));
    assert!(sandbox.read("one.png") == sandbox.read("many/frame-0003.png"));
    assert!(sandbox.read("one.png") != sandbox.read("many/frame-0002.png"));
}

#[test]
fn scale_enlarges_the_picture_and_a_full_repaint_gives_the_same() {
    let sandbox = Sandbox::with(CARD);
    let flags = "--at 0,30,100,400 --event 0:shake:no --scale 1.25";
    sandbox.render(&format!("--out partial {flags}"));
    sandbox.render(&format!("--out full --full-repaint {flags}"));
    assert_eq!(
        (sandbox.frame("full", 0).width(), card_edge(&sandbox.frame("full", 0))),
        (500, 140)
    );
    for number in 0..4 {
        let [partial, full] =
            ["partial", "full"].map(|folder| sandbox.frame(folder, number).to_rgba());
        assert!(partial.iter().zip(&full).all(|(a, b)| a.abs_diff(*b) <= 2));
    }
}

#[test]
fn under_reduced_motion_nothing_moves_and_the_events_are_the_same() {
    let sandbox = Sandbox::with(CARD);
    let flags = "--out frames --at 50,100,150,500 --event 0:shake:no --trace";
    assert_eq!(sandbox.render(flags), sandbox.render(&format!("{flags} --reduced-motion")));
    let rest = sandbox.frame("frames", 3);
    for frame in [0, 1, 2].map(|number| sandbox.frame("frames", number)) {
        assert!((0..200).all(|x| frame.color_at(x, 180) == frame.color_at(399 - x, 180)));
        assert!(frame.pixels() != rest.pixels());
    }
}

#[test]
fn a_gif_lasts_until_the_scene_rests_or_for_its_duration() {
    let sandbox = Sandbox::with(CARD);
    sandbox.render("--out new/rests.gif --event 200:shake:no");
    assert!((62..=66).contains(&delays(&sandbox.read("new/rests.gif")).iter().sum::<u16>()));
    sandbox.render("--out cut.GIF --event 0:shake:no --duration 200 --fps 20");
    assert_eq!(delays(&sandbox.read("cut.GIF")), [5; 4]);
    sandbox.render("--out still.gif");
    assert_eq!(delays(&sandbox.read("still.gif")).len(), 1);
}

#[test]
fn a_scene_with_no_size_fits_its_root() {
    let sandbox = Sandbox::with(
        r#"{ "format": 1, "root": { "type": "panel", "padding": 5, "children": [{ "type": "panel", "size": [50, 20] }] } }"#,
    );
    sandbox.render("--out frames --at 0");
    assert_eq!(sandbox.frame("frames", 0).size(), (60.0, 30.0).into());
}

#[test]
fn bad_flags_exit_with_2_name_the_cause_and_write_nothing() {
    let sandbox = with_shaker(r#""preset": "handheld""#);
    for (flags, cause) in [
        ("--out d", "--at"),
        ("--out d --at -5", "a number of milliseconds"),
        ("--out d --at 0,NaN", "a number of milliseconds"),
        ("--out a.gif --at 0", "--duration"),
        ("--out a.png --at 0,1", "one frame"),
        ("--out a.gif --fps 0", "from 0.01 to 1000"),
        ("--out a.png --scale 0", "from 0.01 to 100"),
        ("--out a.png --scale 100", "40000x30000 picture is too large"),
        ("--out a.gif --duration 86400000", "the limit is 50000"),
        ("--out a.gif --event 0:shake:no", "has not come to rest"),
        ("--out a.gif --event shake", "MS:ACTION:ID"),
        ("--out a.gif --event 0:shak:no", "did you mean `shake`?"),
        ("--out a.gif --event 0:click:crad", "did you mean `card`?"),
        ("--out a.gif --event 0:shake:go", "its target must be a shaker"),
        ("--out a.gif --event 0:set:go", "takes only a target"),
        ("--out a.gif --event 0:click:no", "cannot be clicked"),
        ("--out a.png --event 200:click:go", "--event 200:click:go: it comes after the last frame"),
        ("--out d --at 50,0 --event 50.5:shake:no", "50.5:shake:no: it comes after the last frame"),
        ("--out a.gif --duration 200 --event 190:click:go", "which is at 180 ms"),
        ("--out a.png --event 0:hide:card --event 0:click:go", "0:click:go: it is hidden"),
        (
            "--out a.gif --event 0:remove:card --event 9:shake:no",
            "9:shake:no: the scene has removed",
        ),
    ] {
        let outcome = sandbox.run(&format!("render scene.json {flags}"));
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{flags}: {outcome:?}");
    }
    assert_eq!(sandbox.list("."), ["scene.json"]);
}

#[test]
fn a_render_that_fails_leaves_the_old_frames() {
    let sandbox = Sandbox::with(CARD);
    std::fs::create_dir_all(sandbox.path("frames/frame-0001.png")).unwrap();
    sandbox.write("frames/frame-0000.png", "old");
    let outcome = sandbox.run("render scene.json --out frames --at 0,1");
    assert!(
        outcome.status == 1 && outcome.stderr.contains("frame-0001.png: it is not a file"),
        "{outcome:?}"
    );
    assert_eq!(sandbox.read("frames/frame-0000.png"), b"old");
    assert_eq!(sandbox.list("frames").len(), 2);
}

#[test]
fn a_circle_of_actions_is_cut_with_a_warning() {
    let circle = r#""duration_ms": 0, "on": { "finished": [{ "do": "shake", "target": "no" }] }"#;
    let outcome = with_shaker(circle).run("render scene.json --out a.gif --event 0:shake:no");
    assert!(
        outcome.status == 0 && outcome.stderr.contains("(shaker `no`) keeps causing itself"),
        "{outcome:?}"
    );
}

#[test]
fn the_sign_in_example_refuses_an_empty_password() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/scenes/sign-in.json");
    let trace = Sandbox::with(&std::fs::read_to_string(path).unwrap())
        .render("--out a.png --at 500 --event 0:click:go --trace");
    assert!(
        trace.contains(r#""id":"no","event":"finished""#) && !trace.contains("signed_in"),
        "{trace}"
    );
}

#[test]
fn a_shorter_render_deletes_the_later_frames_of_a_longer_one_and_no_other_file() {
    let sandbox = Sandbox::with(CARD);
    sandbox.render("--out frames --duration 400");
    let mut retouched = Vec::new();
    sandbox.frame("frames", 15).write_png(&mut retouched).unwrap();
    std::fs::write(sandbox.path("frames/frame-0015.png"), &retouched).unwrap();
    std::fs::copy(sandbox.path("frames/frame-0012.png"), sandbox.path("frames/frame-12.png"))
        .unwrap();

    let outcome = sandbox.run("render scene.json --out frames --duration 200");
    assert!(outcome.status == 0 && outcome.stderr.contains("frame-0015.png"), "{outcome:?}");
    assert_eq!(sandbox.list("frames")[9..], ["frame-0009.png", "frame-0015.png", "frame-12.png"]);

    let outcome = sandbox.run("render scene.json --out frames --duration 300");
    assert!(outcome.status == 1 && outcome.stderr.contains("frame-0015.png would pass for"));
    assert_eq!(
        (sandbox.list("frames").len(), sandbox.read("frames/frame-0015.png")),
        (12, retouched)
    );
}

#[test]
fn a_click_that_a_dialog_takes_is_reported() {
    let scene = CARD.replace(
        r#"{ "type": "label","#,
        r#"{ "type": "dialog", "id": "ask" }, { "type": "label","#,
    );
    let outcome = Sandbox::with(&scene).run("render scene.json --out a.png --event 0:click:go");
    assert!(outcome.status == 0 && outcome.stderr.contains("0:click:go: another widget covers it"));
}

#[test]
fn the_picture_follows_the_scenes_locale_and_not_the_machines() {
    let scene = r#"{ "format": 1, "size": [240, 120], "root": { "type": "panel", "children": [
        { "type": "label", "text": "直骨、かな 한글 مرحبا", "font_size": 20 },
        { "type": "number_input", "label": "Mass", "value": 0.5, "size": [140, 32] }
    ] } }"#;
    let draw = |scene: &str, machine: &str| {
        let sandbox = Sandbox::with(scene);
        let mut command = sandbox.command("render scene.json --out frames --at 0");
        command.envs(["LANG", "LANGUAGE", "LC_ALL", "FC_LANG"].map(|name| (name, machine)));
        assert!(command.output().unwrap().status.success());
        sandbox.frame("frames", 0)
    };
    let usual = draw(scene, "C");
    for machine in ["ar_EG.UTF-8", "de_DE.UTF-8", "zh_CN.UTF-8", "zh_TW.UTF-8", "ko_KR.UTF-8"] {
        assert!(draw(scene, machine) == usual, "{machine}");
    }
    for locale in ["ar-EG", "de", "zh-TW"] {
        let scene = scene.replace(r#""root""#, &format!(r#""locale": "{locale}", "root""#));
        let own = draw(&scene, "C");
        assert!(own != usual && own == draw(&scene, "ko_KR.UTF-8"), "{locale}");
    }
}
