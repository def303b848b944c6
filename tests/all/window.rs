//! The real program in a real window, on a private X server. These need Xvfb and xdotool, and fail
//! where those are missing.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use backlot::internals::motifs::WallFinish;
use backlot::internals::stage::load_stage;
use kurbo::Point;
use tempfile::TempDir;

use crate::desk::positions;
use crate::town::{stage_of, wall, write_project};

const BACKLOT: &str = env!("CARGO_BIN_EXE_backlot");
const TINT: u32 = 0xC0_20_A0;

/// Killed with SIGKILL when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Screen {
    _server: Process,
    display: String,
    home: TempDir,
}

#[track_caller]
fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Screen {
    /// With a project whose one wall fills the middle of the canvas.
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        write_project(
            home.path(),
            &stage_of([wall((0.0, -400.0), (640.0, 640.0), WallFinish::Paint, TINT)]),
        );
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x800x24",
                "-fbdir",
            ])
            .arg(home.path());
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let passed_on =
            std::env::vars().filter(|(name, _)| ["PATH", "WGPU_BACKEND"].contains(&name.as_str()));
        command.env_clear().envs(passed_on).current_dir(self.home.path());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            self.command("xdotool").args(words.split(' ')).output().expect("xdotool is installed");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn title(&self) -> String {
        self.xdotool("search --name Backlot getwindowname")
    }

    /// From the server's frame buffer, which is an XWD file.
    fn color_at(&self, x: usize, y: usize) -> u32 {
        let dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let header = |field: usize| u32::from_be_bytes(dump.as_chunks().0[field]) as usize;
        let pixel = header(0) + 12 * header(19) + y * header(12) + x * 4;
        u32::from_le_bytes(dump[pixel..pixel + 4].try_into().unwrap()) & 0xFF_FF_FF
    }

    fn open(&self, renderer: &str) -> Process {
        let editor = Process(
            self.command(BACKLOT)
                .args(["content/stages/town.scene", "--renderer", renderer])
                .spawn()
                .unwrap(),
        );
        until("the stage's title", || self.title().starts_with("town.scene").then_some(()));
        self.xdotool("search --name Backlot windowfocus --sync");
        editor
    }

    /// By 160 pixels, which are 320 units.
    fn drag_the_wall_down(&self) {
        until("the wall", || (self.color_at(580, 300) == TINT).then_some(()));
        self.xdotool(
            "mousemove 580 300 key s mousedown 1 mousemove 580 400 mousemove 580 460 mouseup 1",
        );
        until("the wall to be drawn lower", || {
            (self.color_at(580, 300) != TINT && self.color_at(580, 600) == TINT).then_some(())
        });
    }

    fn save_and_expect_the_wall_moved(&self) {
        self.xdotool("key ctrl+s");
        let file = self.home.path().join("content/stages/town.scene");
        until("the save", || {
            (positions(&load_stage(&file).unwrap().value) == [Point::new(0.0, -80.0)]).then_some(())
        });
    }
}

fn edit_and_quit(renderer: &str) {
    let screen = Screen::new();
    let mut editor = screen.open(renderer);
    screen.drag_the_wall_down();
    screen.save_and_expect_the_wall_moved();
    screen.xdotool("key ctrl+q");
    assert!(until("the editor to quit", || editor.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_wall_is_moved_and_saved_on_cpu() {
    edit_and_quit("vello-cpu");
}

#[test]
#[ignore = "needs Xvfb and a GPU"]
fn a_wall_is_moved_and_saved_on_strips() {
    edit_and_quit("vello-gpu");
}

#[test]
#[ignore = "needs Xvfb and a GPU"]
fn a_wall_is_moved_and_saved_on_compute() {
    edit_and_quit("vello");
}

#[test]
#[ignore = "needs Xvfb"]
fn work_that_was_killed_is_recovered() {
    let screen = Screen::new();
    let editor = screen.open("vello-cpu");
    screen.drag_the_wall_down();
    let recovery = screen.home.path().join(".local/share/backlot/recovery");
    until("an autosave", || {
        let files = fs::read_dir(&recovery)
            .ok()?
            .flatten()
            .flat_map(|folder| fs::read_dir(folder.path()).unwrap().flatten());
        files.map(|file| file.path()).find(|file| file.extension().is_some_and(|it| it == "json"))
    });
    drop(editor);
    until("the window to go", || screen.title().is_empty().then_some(()));

    let _editor = screen.open("vello-cpu");
    screen.xdotool("key Return");
    until("the recovered work", || screen.title().contains('•').then_some(()));
    screen.save_and_expect_the_wall_moved();
}

/// Vulkan's loader waits for ever on a list of drivers that is a pipe.
#[test]
#[ignore = "needs Xvfb and Vulkan's loader"]
fn after_a_driver_hangs_the_next_start_draws_without_it() {
    let screen = Screen::new();
    let home = screen.home.path();
    assert!(screen.command("mkfifo").arg("driver.json").status().unwrap().success());
    fs::create_dir_all(home.join(".config/backlot")).unwrap();
    fs::write(home.join(".config/backlot/preferences.json"), r#"{"renderer": "vello-gpu"}"#)
        .unwrap();
    let start = || {
        let mut command = screen.command(BACKLOT);
        command.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", home.join("driver.json"));
        Process(command.arg("content/stages/town.scene").spawn().unwrap())
    };
    let hung = start();
    // This returns once the loader has the other end, and then gives it nothing to read.
    let _pipe = fs::File::create(home.join("driver.json")).unwrap();
    drop(hung);

    let _editor = start();
    until("the stage's title", || screen.title().starts_with("town.scene").then_some(()));
    screen.xdotool("search --name Backlot windowfocus --sync");
    screen.drag_the_wall_down();
    screen.save_and_expect_the_wall_moved();
}

/// Keys are named by X11's numbers for their places: 35 is a US keyboard's `]`, and 34 its `[`.
#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn shortcuts_work_on_other_layouts() {
    let (s, backward, forward) = (39, 34, 35);
    for (layout, a, q) in
        [("ru", 38, 24), ("gr", 38, 24), ("il", 38, 24), ("de", 38, 24), ("fr", 24, 38)]
    {
        let screen = Screen::new();
        let back = wall((0.0, -400.0), (640.0, 640.0), WallFinish::Paint, TINT);
        let front = wall((0.0, -240.0), (640.0, 640.0), WallFinish::Paint, 0x20_C0_20);
        let file = write_project(screen.home.path(), &stage_of([back, front]));
        assert!(screen.command("setxkbmap").arg(layout).status().unwrap().success());
        let mut editor = screen.open("vello-cpu");
        let with_ctrl = |key: u32| screen.xdotool(&format!("keydown 37 key {key} keyup 37"));
        let await_order = |heights: [f64; 2]| {
            with_ctrl(s);
            let is_saved =
                || positions(&load_stage(&file).unwrap().value).iter().map(|at| at.y).eq(heights);
            until(&format!("{heights:?} on {layout}"), || is_saved().then_some(()));
        };
        // Hebrew has its brackets the other way round.
        let (backward, forward) =
            if layout == "il" { (forward, backward) } else { (backward, forward) };
        until("the wall", || (screen.color_at(580, 270) == TINT).then_some(()));
        screen.xdotool(&format!("mousemove 580 270 key {s} click 1"));
        with_ctrl(forward);
        await_order([-240.0, -400.0]);
        with_ctrl(backward);
        await_order([-400.0, -240.0]);
        with_ctrl(a);
        screen.xdotool("key Down");
        await_order([-399.0, -239.0]);
        with_ctrl(q);
        assert!(until("the editor to quit", || editor.0.try_wait().unwrap()).success());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_next_run_has_the_same_window_and_tab() {
    let screen = Screen::new();
    let mut editor = screen.open("vello-cpu");
    screen.xdotool("search --name Backlot windowsize --sync 900 650 windowmove --sync 120 70");
    screen.xdotool("mousemove 500 400 key ctrl+q");
    until("the editor to quit", || editor.0.try_wait().unwrap());

    let _editor =
        Process(screen.command(BACKLOT).args(["--renderer", "vello-cpu"]).spawn().unwrap());
    until("the stage's title", || screen.title().starts_with("town.scene").then_some(()));
    let geometry = screen.xdotool("search --name Backlot getwindowgeometry");
    assert!(geometry.contains("120,70") && geometry.contains("900x650"), "{geometry}");
}

#[test]
#[ignore = "needs Xvfb, D-Bus and python3-pyatspi"]
fn an_at_spi_client_reads_the_window_and_presses_a_button() {
    let screen = Screen::new();
    let client = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tools/screen_reader.py");
    let mut session = screen.command("dbus-run-session");
    let output = session
        .args(["--", "/usr/bin/python3"])
        .arg(client)
        .args([BACKLOT, "content/stages/town.scene"])
        .output()
        .unwrap();
    let heard = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{heard}{}", String::from_utf8_lossy(&output.stderr));
    for line in
        ["menu item: File", "page tab: town.scene", "canvas: Stage", "pressed: Edit Scenery"]
    {
        assert!(heard.lines().any(|heard| heard == line), "{line} is not in:\n{heard}");
    }
}

#[test]
fn without_a_display_the_editor_says_so_and_points_to_render() {
    let output = Command::new(BACKLOT).env_clear().output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && message.contains("no display")
            && message.contains("backlot render"),
        "{message}"
    );
}
