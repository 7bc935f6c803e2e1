//! Builds and runs every peer, and prints how Temblor compares. Arguments narrow it to some cases or families.

mod table;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use scene::{DASHBOARD, FAMILIES, Family, rows, wide};
use serde_json::Value;
use table::{Measurement, Results};

/// One build of a peer.
struct Program {
    /// The package, and any further arguments for Cargo.
    package: &'static str,
    variants: &'static [&'static str],
    families: &'static [Family],
}

const PROGRAMS: [Program; 6] = [
    Program { package: "temblor-peer", variants: &["temblor"], families: &FAMILIES },
    Program {
        package: "slint-peer",
        variants: &["slint", "slint-clip"],
        families: &[DASHBOARD, rows::FAMILY, wide::INTERFACES, wide::TABLES],
    },
    Program {
        package: "slint-peer --no-default-features --features baked",
        variants: &["slint-baked", "slint-baked-clip"],
        families: &[DASHBOARD, rows::FAMILY, wide::TABLES],
    },
    Program { package: "iced-peer", variants: &["iced", "iced-tuned"], families: &[DASHBOARD] },
    Program { package: "skia-peer", variants: &["tiny-skia", "memcpy"], families: &[DASHBOARD] },
    Program {
        package: "vello-peer",
        variants: &["vello"],
        families: &[wide::DRAWINGS, wide::THREADED],
    },
];

impl Program {
    fn has(&self, case: &str) -> bool {
        self.families.iter().any(|family| family.cases.contains(&case))
    }
}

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
        // It runs all of its cases at once.
        "memcpy" => false,
        // The interfaces and the tables have nothing to clip.
        "slint-clip" if wide::INTERFACES.cases.contains(&case) => false,
        _ if variant.ends_with("-clip") && wide::TABLES.cases.contains(&case) => false,
        // These are set against the peers' ordinary frames.
        _ if case.ends_with("-start") => false,
        // Fonts loaded at run time are the like for like.
        _ if case == "first-frame" => !variant.contains("baked"),
        // Without its tuning, iced takes seconds for such a frame.
        "iced" => !case.starts_with("shake-screen") && !case.starts_with("scroll"),
        _ => true,
    }
}

/// The cases that `names` stand for, each a case or a family. With no names, that is every case.
fn chosen_cases(names: &[String]) -> Result<Vec<&'static str>, String> {
    let all =
        FAMILIES.iter().flat_map(|family| family.cases.iter().map(|&case| [family.name, case]));
    if let Some(unknown) = names.iter().find(|name| !all.clone().flatten().any(|it| it == *name)) {
        let known = FAMILIES.map(|family| format!("{}: {}", family.name, family.cases.join(", ")));
        return Err(format!(
            "there is no case or family {unknown}; they are\n{}",
            known.join("\n")
        ));
    }
    let is_named =
        |it: &[&str; 2]| names.is_empty() || names.iter().any(|name| it.contains(&name.as_str()));
    Ok(all.filter(is_named).map(|[_, case]| case).collect())
}

fn main() {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let cases = chosen_cases(&names).unwrap_or_else(|error| {
        eprintln!("{error}");
        std::process::exit(2);
    });
    let needed = PROGRAMS.iter().filter(|program| cases.iter().any(|case| program.has(case)));
    let built: Vec<_> = needed.map(|it| (it, build(it.package, it.variants[0]))).collect();

    let mut results = Results::default();
    for round in 1..=scene::setting("ROUNDS", 3) {
        for case in &cases {
            eprintln!("round {round}: {case}");
            for (program, path) in built.iter().filter(|(program, _)| program.has(case)) {
                for variant in program.variants.iter().filter(|variant| takes_part(variant, case)) {
                    measure(path, variant, case, &mut results);
                }
            }
        }
        for (_, path) in built.iter().filter(|(program, _)| program.variants.contains(&"memcpy")) {
            measure(path, "memcpy", "all", &mut results);
        }
    }
    if !results.print(cases.into_iter()) {
        std::process::exit(1);
    }
}
