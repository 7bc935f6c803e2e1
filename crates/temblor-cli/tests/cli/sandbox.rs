//! Runs the command in a folder of its own, with no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use temblor::paint::{Bitmap, Color};
use tempfile::TempDir;

/// A card at x = 100 whose button `go` starts the shaker `no`: 12 pixels, 4 times in 400 ms.
pub(crate) const CARD: &str = r##"{
  "format": 1,
  "size": [400, 300],
  "background": "#1e1e2e",
  "root": {
    "type": "panel",
    "children": [
      {
        "type": "panel", "id": "card", "at": [100, 80], "size": [200, 120], "background": "#313244",
        "children": [
          { "type": "label", "text": "Password, please" },
          { "type": "button", "id": "go", "text": "Sign in",
            "on": { "click": [{ "do": "shake", "target": "no" }] } },
          { "type": "shaker", "id": "no", "amplitude_x": 12, "times": 4 }
        ]
      }
    ]
  }
}"##;

pub(crate) struct Sandbox(TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// A folder that holds `scene.json`.
    pub(crate) fn with(scene: &str) -> Self {
        let sandbox = Self(tempfile::Builder::new().prefix("сцена 场景 ").tempdir().unwrap());
        sandbox.write("scene.json", scene);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The arguments are parted by spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_temblor"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env_remove("XDG_STATE_HOME");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Renders `scene.json`, which must go well, and gives what was printed.
    #[track_caller]
    pub(crate) fn render(&self, flags: &str) -> String {
        let outcome = self.run(&format!("render scene.json {flags}"));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
        outcome.stdout
    }

    pub(crate) fn frame(&self, folder: &str, number: usize) -> Bitmap {
        Bitmap::open(self.path(&format!("{folder}/frame-{number:04}.png"))).unwrap()
    }
}

/// Where the card's left edge is, in a picture of [`CARD`].
pub(crate) fn card_edge(picture: &Bitmap) -> u32 {
    let row = picture.height() * 3 / 5;
    (0..picture.width()).find(|&x| picture.color_at(x, row) == Color::hex(0x313244)).unwrap()
}
