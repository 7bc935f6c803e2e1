//! Builds and runs every peer, and prints how Temblor compares. Arguments narrow it to some cases.

mod table;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use table::{Measurement, Results};

/// Cargo's arguments for each program, and the variants that it runs.
const PROGRAMS: [(&str, &[&str]); 5] = [
    ("temblor-peer", &["temblor"]),
    ("slint-peer", &["slint", "slint-clip"]),
    ("slint-peer --no-default-features --features baked", &["slint-baked", "slint-baked-clip"]),
    ("iced-peer", &["iced", "iced-tuned"]),
    ("skia-peer", &["tiny-skia"]),
];

/// Builds one package on its own, so that no features are shared between peers.
fn build(package: &str, name: &str) -> PathBuf {
    let output = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["build", "--release", "--message-format=json-render-diagnostics", "-p"])
        .args(package.split(' '))
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo runs");
    assert!(output.status.success(), "{package} does not build; see README.md for what it needs");
    let built =
        json_lines(&output.stdout).find_map(|line| line["executable"].as_str().map(PathBuf::from));
    let built = built.expect("the package has a program");
    // Both Slint configurations build to the same path.
    let copy = built.with_file_name(format!("compare-{name}{}", std::env::consts::EXE_SUFFIX));
    std::fs::copy(built, &copy).expect("the target folder is writable");
    copy
}

fn json_lines(bytes: &[u8]) -> impl Iterator<Item = Value> {
    serde_json::Deserializer::from_slice(bytes)
        .into_iter()
        .map(|line| line.expect("a line of JSON"))
}

fn measure(program: &Path, variant: &str, case: &str, results: &mut Results) {
    let output = Command::new(program).args([variant, case]).output().expect("the peer runs");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() || complaint.contains("has no case"),
        "{variant} {case}: {complaint}"
    );
    for line in json_lines(&output.stdout) {
        let case = line["case"].as_str().expect("a case");
        let median_us = line["median_us"].as_f64().expect("a time");
        let (stale_px, peak_rss_kib) = (line["stale_px"].as_u64(), line["peak_rss_kib"].as_u64());
        results.add(variant, case, Measurement { median_us, stale_px, peak_rss_kib });
    }
}

fn takes_part(variant: &str, case: &str) -> bool {
    match variant {
        "temblor" => true,
        // These are set against the peers' ordinary frames.
        _ if case.ends_with("-start") => false,
        // Fonts loaded at run time are the like for like.
        _ if case == "first-frame" => !variant.contains("baked"),
        // Without its tuning, iced takes seconds for such a frame.
        "iced" => !case.starts_with("shake-screen") && !case.starts_with("scroll"),
        _ => true,
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|case| !scene::CASES.contains(&case.as_str())) {
        eprintln!("there is no case {unknown}; the cases are {}", scene::CASES.join(", "));
        std::process::exit(2);
    }
    let cases = scene::CASES
        .into_iter()
        .filter(|case| wanted.is_empty() || wanted.iter().any(|it| it == case));
    let programs = PROGRAMS.map(|(package, variants)| (build(package, variants[0]), variants));

    let mut results = Results::default();
    for round in 1..=scene::setting("ROUNDS", 3) {
        for case in cases.clone() {
            eprintln!("round {round}: {case}");
            for (program, variants) in &programs {
                for variant in variants.iter().filter(|variant| takes_part(variant, case)) {
                    measure(program, variant, case, &mut results);
                }
            }
        }
        measure(&programs[4].0, "memcpy", "all", &mut results);
    }
    if !results.print(cases) {
        std::process::exit(1);
    }
}
