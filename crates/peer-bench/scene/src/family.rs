//! The families of cases, and the command line that every peer has.

use std::process::Command;

use crate::{DASHBOARD, rows, wide};

/// Cases that share a scene.
#[derive(Clone, Copy, PartialEq)]
pub struct Family {
    pub name: &'static str,
    pub cases: &'static [&'static str],
}

/// Every family, in the order of the report.
pub const FAMILIES: [Family; 6] =
    [DASHBOARD, rows::FAMILY, wide::DRAWINGS, wide::THREADED, wide::INTERFACES, wide::TABLES];

/// One peer's part in one family.
pub struct Runner {
    pub(crate) family: Family,
    pub(crate) supports: fn(case: &str) -> bool,
    /// Times a case, and prints its line of JSON.
    pub(crate) run: fn(variant: &str, case: &str),
}

/// Runs `<variant> [case]`. Without a case, runs each one in a process of its own.
pub fn run(variant: &str, runners: &[Runner]) {
    let mut supported = runners.iter().flat_map(|runner| {
        let cases = runner.family.cases.iter().filter(|case| (runner.supports)(case));
        cases.map(move |&case| (runner, case))
    });
    let Some(wanted) = std::env::args().nth(2) else {
        for (_, case) in supported {
            assert!(this_program(variant, case).status().expect("child").success());
        }
        return;
    };
    match supported.find(|&(_, case)| case == wanted) {
        Some((runner, case)) => (runner.run)(variant, case),
        None => panic!("{variant} has no case {wanted}"),
    }
}

pub(crate) fn this_program(variant: &str, case: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("own path"));
    command.args([variant, case]);
    command
}
