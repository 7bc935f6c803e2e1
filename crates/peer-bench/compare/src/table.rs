//! The results, set against Temblor's targets.

use std::collections::BTreeMap;

/// How many times faster than the fastest peer Temblor has to be in a case.
fn speed_target(case: &str) -> Option<f64> {
    if scene::rows::FAMILY.cases.contains(&case) {
        return Some(ROWS_TARGET);
    }
    if let Some(scene) = case.strip_suffix("-threads") {
        return speed_target(scene).map(|target| target.min(THREADS_TARGET));
    }
    let mut targets = DASHBOARD_TARGETS.iter().chain(&WIDE_TARGETS);
    targets.find(|target| target.0 == case).map(|target| target.1)
}

/// With threads on, the lead has to be the same as without, or this.
const THREADS_TARGET: f64 = 2.0;
const WIDE_TARGETS: [(&str, f64); 16] = [
    ("chart", 3.0),
    ("scatter", 5.0),
    ("gauges", 2.0),
    ("blobs", 1.0),
    ("sprites", 4.0),
    ("sprites-turning", 2.0),
    ("photo-zoom", 2.5),
    ("gradient", 2.0),
    ("glass-shake", 8.0),
    ("fade", 6.0),
    ("resize", 5.0),
    ("many-labels", 8.0),
    ("photo-list", 25.0),
    ("rebuild", 4.0),
    ("widget-table", 5.0),
    ("widget-table-pane", 5.0),
];

/// Frosted glass has no peer. It has to hold 60 frames a second on half a core.
const FROSTED_MICROS: f64 = 1e6 / 120.0;

const ROWS_TARGET: f64 = 2.0;
const DASHBOARD_TARGETS: [(&str, f64); 13] = [
    ("shake-panel-int", 15.0),
    ("shake-panel-int-565", 10.0),
    ("shake-screen-int", 10.0),
    ("shake-panel-frac", 5.0),
    ("shake-screen-frac", 3.0),
    ("shake-rotate", 20.0),
    ("one-label", 10.0),
    ("idle-redraw", 30.0),
    ("full-repaint", 2.5),
    ("first-frame", 1.5),
    ("shake-panel-int-start", 1.0),
    ("shake-screen-int-start", 1.0),
    ("scroll", 5.0),
];

/// A larger tree or window may cost this much more than a smaller one.
const GROWTH_TARGET: f64 = 1.25;
const GROWTH_CASES: [(&str, &str); 3] = [
    ("one-label-10x", "one-label"),
    ("shake-panel-int-10x", "shake-panel-int"),
    ("scroll-4k", "scroll-small"),
];

#[derive(Clone, Copy)]
pub struct Measurement {
    pub median_us: f64,
    pub stale_px: Option<u64>,
    pub peak_rss_kib: Option<u64>,
}

/// By case and variant: the lowest median of all rounds, and the worst of the rest.
#[derive(Default)]
pub struct Results(BTreeMap<String, BTreeMap<String, Measurement>>);

impl Results {
    pub fn add(&mut self, variant: &str, case: &str, new: Measurement) {
        let kept = self.0.entry(case.into()).or_default().entry(variant.into()).or_insert(new);
        kept.median_us = kept.median_us.min(new.median_us);
        kept.stale_px = kept.stale_px.max(new.stale_px);
        kept.peak_rss_kib = kept.peak_rss_kib.max(new.peak_rss_kib);
    }

    fn get(&self, variant: &str, case: &str) -> Option<Measurement> {
        self.0.get(case)?.get(variant).copied()
    }

    fn fastest_peer(&self, case: &str) -> Option<(&str, f64)> {
        let all = self.0.get(case.trim_end_matches("-start"))?.iter();
        let peers = all.filter(|(variant, _)| !["temblor", "memcpy"].contains(&variant.as_str()));
        peers
            .map(|(variant, it)| (variant.as_str(), it.median_us))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Prints Markdown, and tells whether every target was met.
    pub fn print<'a>(&self, cases: impl Iterator<Item = &'a str>) -> bool {
        let mut all_met = true;
        let mut verdict = |met: bool| {
            all_met &= met;
            if met { "" } else { " MISSED" }
        };
        println!(
            "| Case | Temblor, µs | Fastest peer, µs | Times faster | Target | Memory copy, µs | Stale pixels | Peak MiB |"
        );
        println!("| --- | ---: | --- | ---: | ---: | ---: | ---: | ---: |");
        for case in cases {
            let Some(ours) = self.get("temblor", case) else { continue };
            let peer = self.fastest_peer(case);
            // Doing nothing is quicker than the clock can tell.
            let ratio = peer.filter(|_| case != "idle").map(|(_, time)| time / ours.median_us);
            let target = speed_target(case).zip(ratio);
            let cells = [
                Some(format!("`{case}`")),
                Some(micros(ours.median_us)),
                peer.map(|(variant, time)| format!("{} {variant}", micros(time))),
                ratio.map(|ratio| format!("{ratio:.1}")),
                target.map(|(target, ratio)| format!("{target}{}", verdict(ratio >= target))),
                self.get("memcpy", case).map(|copy| micros(copy.median_us)),
                ours.stale_px.map(|stale| format!("{stale}{}", verdict(stale == 0))),
                ours.peak_rss_kib.map(|kib| format!("{:.1}", kib as f64 / 1024.0)),
            ];
            println!("| {} |", cells.map(Option::unwrap_or_default).join(" | "));
        }

        let limits = self.limits();
        if !limits.is_empty() {
            println!("\n| Ratio | Measured | At most |\n| --- | ---: | ---: |");
        }
        for (what, ratio, limit) in limits {
            println!("| {what} | {ratio:.2} | {limit}{} |", verdict(ratio <= limit));
        }
        all_met
    }

    fn limits(&self) -> Vec<(String, f64, f64)> {
        let growth = GROWTH_CASES.into_iter().filter_map(|(large, small)| {
            let ratio =
                self.get("temblor", large)?.median_us / self.get("temblor", small)?.median_us;
            Some((format!("Time of `{large}` to `{small}`"), ratio, GROWTH_TARGET))
        });
        let peak = |variant, case| self.get(variant, case)?.peak_rss_kib;
        let worst = DASHBOARD_TARGETS.iter().filter_map(|(case, _)| peak("temblor", case)).max();
        let memory = [
            ("`one-label`", peak("temblor", "one-label"), 1.25),
            ("any dashboard case with a target", worst, 2.0),
        ];
        let memory = memory.into_iter().filter_map(|(cases, ours, limit)| {
            let ratio = ours? as f64 / peak("slint", "one-label")? as f64;
            Some((format!("Peak memory in {cases} to Slint's in `one-label`"), ratio, limit))
        });
        let frosted = self.get("temblor", "frosted-shake").map(|it| {
            (
                "Time of `frosted-shake` to half a frame at 60 Hz".into(),
                it.median_us / FROSTED_MICROS,
                1.0,
            )
        });
        growth.chain(memory).chain(frosted).collect()
    }
}

fn micros(time: f64) -> String {
    let decimals = if time < 1.0 { 2 } else { usize::from(time < 100.0) };
    format!("{time:.decimals$}")
}
