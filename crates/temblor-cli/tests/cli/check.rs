//! `check`, `schema`, and what all the commands share.

use std::process::Stdio;

use crate::sandbox::{CARD, Sandbox};

#[test]
fn check_reports_every_file_and_fails_if_any_is_bad() {
    let sandbox = Sandbox::with(CARD);
    assert_eq!(sandbox.run("check scene.json").status, 0);

    sandbox.write("bad.json", &CARD.replace("times", "tims"));
    let outcome = sandbox.run("check bad.json gone.json scene.json");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, "scene.json: ok\n"));
    for part in [
        "unknown key `tims`; did you mean `times`?",
        "bad.json:14:62",
        "in root.children[0].children[2] (shaker `no`)",
        "cannot read the scene",
        "gone.json",
    ] {
        assert!(outcome.stderr.contains(part), "{part} is not in:\n{}", outcome.stderr);
    }
}

#[test]
fn an_error_is_short_and_has_a_place_whatever_the_file_holds() {
    let long_line = format!("{{\"title\":\"{}\",\"format\":\"x\"}}", "é".repeat(100_000));
    for text in ["", "\n", "{", "{\"a\r", "[\u{1b}[2J]", &long_line] {
        let outcome = Sandbox::with(text).run("check scene.json");
        assert_eq!(outcome.status, 1, "{outcome:?}");
        assert!(
            outcome.stderr.contains("scene.json:1:") && outcome.stderr.len() < 1000,
            "{outcome:?}"
        );
        assert!(!outcome.stderr.contains('\u{1b}'));
    }
}

#[test]
fn the_example_scenes_are_valid() {
    let examples =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/scenes")).unwrap();
    let scenes = examples
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "json"));
    let output = Sandbox::with(CARD).command("check").args(scenes).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_schema_is_json_whose_references_all_lead_somewhere() {
    let text = Sandbox::with(CARD).run("schema").stdout;
    let schema: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(schema["definitions"]["type.shaker"]["properties"]["duration_ms"]["default"], 400);
    for reference in text.split("\"$ref\": \"#").skip(1) {
        assert!(schema.pointer(reference.split('"').next().unwrap()).is_some());
    }
}

#[test]
fn help_and_version_succeed_and_bad_usage_exits_with_2() {
    let sandbox = Sandbox::with(CARD);
    assert_eq!(sandbox.run("--version").stdout, format!("temblor {}\n", env!("CARGO_PKG_VERSION")));
    assert!(sandbox.run("render --help").stdout.contains("--event <MS:ACTION:ID>"));
    for arguments in ["", "chek scene.json", "check", "render scene.json", "run"] {
        let outcome = sandbox.run(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn a_reader_that_stops_early_is_no_failure() {
    let sandbox = Sandbox::with(CARD);
    for arguments in
        ["schema", "check scene.json", "render scene.json --out a.gif --event 0:shake:no --trace"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            sandbox.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
    assert!(sandbox.read("a.gif").starts_with(b"GIF89a"));
}

#[test]
fn a_missing_font_family_is_a_warning_and_the_scene_is_still_drawn() {
    let label = r#""type": "label","#;
    let sandbox =
        Sandbox::with(&CARD.replace(label, r#""type": "label", "font_family": "No Such Sans","#));
    let outcome = sandbox.run("check scene.json");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "scene.json: 1 warning\n"));
    for part in ["warning: the font family `No Such Sans`", "`Noto Sans`", "scene.json:11:45"] {
        assert!(outcome.stderr.contains(part), "{part} is not in:\n{}", outcome.stderr);
    }
    let rendered = sandbox.run("render scene.json --out a.png");
    assert_eq!((rendered.status, rendered.stderr), (0, outcome.stderr));
    let plain = Sandbox::with(CARD);
    plain.render("--out a.png");
    assert!(sandbox.read("a.png") == plain.read("a.png"));
}
