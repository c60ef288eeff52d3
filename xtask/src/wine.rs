// SPDX-License-Identifier: MIT
//! `cargo xtask wine`: builds the game for Windows, and plays it under Wine.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use seabattle_testkit::Process;
use xshell::{Cmd, Shell, cmd};

use crate::binary::target_folder;
use crate::programs::{find_program, system_packages};
use crate::toolchain::{SPARE_VERSION, cache};

const TARGET: &str = "x86_64-pc-windows-gnu";
const LINKER: &str = "x86_64-w64-mingw32-gcc";
/// Rust's programs draw random bytes from a library that Debian 12's Wine lacks. This one asks Windows's older call.
const RANDOM_LIBRARY: &str = "#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }";
const PATIENCE: Duration = Duration::from_secs(60);
/// Long enough that two keys are neither a paste nor a held key.
const KEY_PAUSE: Duration = Duration::from_secs(1);

pub(crate) fn check(shell: &Shell) -> anyhow::Result<()> {
    if ["wine", LINKER].into_iter().any(|program| find_program(program).is_none()) {
        system_packages(shell, &["wine", "wine64", "gcc-mingw-w64-x86-64-win32"])?;
    }
    let program = build(shell)?;
    let home = shell.create_temp_dir()?;
    shell.change_dir(home.path());
    shell.copy_file(program, "seabattle.exe")?;
    cmd!(shell, "{LINKER} -shared -o bcryptprimitives.dll -x c -").stdin(RANDOM_LIBRARY).run()?;
    shell.set_var("SEABATTLE_HOME", ".");
    shell.set_var("SEABATTLE_DATABASE", "server.sqlite");
    shell.set_var("WINEPREFIX", shell.create_dir(cache().join("wine"))?);
    shell.set_var("WINEDEBUG", "-all,err+module");
    shell.set_var("LC_ALL", "C.UTF-8");
    // Otherwise Wine offers to download .NET and a browser.
    shell.set_var("WINEDLLOVERRIDES", "mscoree,mshtml=");
    console_game(shell)?;
    saved_game(shell)?;
    online_game(shell)?;
    system_language(shell)?;
    full_screen_game(shell)?;
    println!("The console, a saved game, an online game, the system's language and pasting work under Wine.");
    Ok(())
}

fn build(shell: &Shell) -> anyhow::Result<PathBuf> {
    let folder = target_folder(shell).join("windows");
    let build = cargo_build(shell)?.args(["--locked", "--package", "seabattle", "--target", TARGET]);
    build.arg("--target-dir").arg(&folder).env("SEABATTLE_WEB", "skip").run()?;
    Ok(folder.join(TARGET).join("debug/seabattle.exe"))
}

/// As for the browser game, micromamba comes first because some machines' rustup cannot fetch a target.
fn cargo_build(shell: &Shell) -> anyhow::Result<Cmd<'_>> {
    if find_program("micromamba").is_none() {
        cmd!(shell, "rustup target add {TARGET}").run()?;
        return Ok(cmd!(shell, "cargo build"));
    }
    // conda-forge has no standard library for this target, so cargo builds it, all but two start-up objects.
    let toolchain = cache().join(format!("rust-windows-{SPARE_VERSION}"));
    let (bin, rustlib) = (toolchain.join("bin"), toolchain.join("lib/rustlib"));
    if !rustlib.join("src").exists() {
        cmd!(shell, "micromamba create --yes --quiet --prefix {toolchain} --channel conda-forge")
            .args(["rust", "rust-src"].map(|name| format!("{name}={SPARE_VERSION}")))
            .run()?;
    }
    let objects = shell.create_dir(rustlib.join(TARGET).join("lib"))?;
    for source in shell.read_dir(rustlib.join("src/rust/library/rtstartup"))? {
        cmd!(shell, "{bin}/rustc --target {TARGET} --emit obj --out-dir {objects} {source}")
            .env("RUSTC_BOOTSTRAP", "1")
            .run()?;
    }
    let path = format!("{}:{}", bin.display(), shell.var("PATH")?);
    Ok(cmd!(shell, "{bin}/cargo build -Zbuild-std").env("PATH", path).env("RUSTC_BOOTSTRAP", "1"))
}

fn play_to_the_end(console: Cmd) -> anyhow::Result<String> {
    Ok(console.stdin("random\r\n".repeat(500)).read()?)
}

fn console_game(shell: &Shell) -> anyhow::Result<()> {
    let game = play_to_the_end(cmd!(shell, "wine seabattle.exe console --rules russian --vs captain"))?;
    ensure!(
        game.contains("Ships left: 0.") && !game.contains("Error"),
        "the console game went wrong:\n{game}"
    );
    Ok(())
}

fn saved_game(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "wine seabattle.exe console --rules russian --vs cadet --save игра.json")
        .stdin("random\r\nrandom\r\nquit\r\n")
        .read()?;
    let begun = shell.read_file("игра.json")?;
    let game = play_to_the_end(cmd!(shell, "wine seabattle.exe console --load игра.json"))?;
    ensure!(game.contains("Ships left: 0."), "the saved game was not finished:\n{game}");
    ensure!(shell.read_file("игра.json")?.len() > begun.len(), "the later moves were not saved");
    Ok(())
}

fn online_game(shell: &Shell) -> anyhow::Result<()> {
    let serve = cmd!(shell, "wine seabattle.exe serve --listen 127.0.0.1:0 --log error");
    let (_server, address) = Process::serve(&mut serve.into())?;
    let second = cmd!(shell, "timeout 60 wine seabattle.exe serve --listen 127.0.0.1:0");
    let refusal = second.ignore_status().read_stderr()?;
    ensure!(refusal.contains("another server is using it"), "a second server said: {refusal}");

    let url = format!("http://{address}");
    let start = |player: Cmd| Process::start(&mut Command::from(player));
    let mut host = start(cmd!(shell, "wine seabattle.exe host {url} --rules russian --bot captain"))?;
    let invitation = host.read_line()?;
    let mut guest = start(cmd!(shell, "wine seabattle.exe join {invitation} --bot sailor"))?;
    let mut endings = [host.read_line()?, guest.read_line()?];
    endings.sort();
    ensure!(endings == ["lost", "won"], "the online game ended with {endings:?}");
    Ok(())
}

/// Wine takes its language from `LC_ALL`, and the game must learn it with no such variable, as on Windows.
fn system_language(shell: &Shell) -> anyhow::Result<()> {
    shell.write_file("bare.bat", "@set LC_ALL=\r\n@set LC_MESSAGES=\r\n@set LANG=\r\n@seabattle.exe\r\n")?;
    for (locale, words) in [("ru_RU.UTF-8", "нужен терминал"), ("en_GB.UTF-8", "needs a terminal")]
    {
        let refusal =
            cmd!(shell, "wine cmd /c bare.bat").env("LC_ALL", locale).ignore_status().read_stderr()?;
        ensure!(refusal.contains(words), "in {locale} the game said: {refusal}");
    }
    Ok(())
}

fn full_screen_game(shell: &Shell) -> anyhow::Result<()> {
    let game = "stty cols 100 rows 30 && exec wine seabattle.exe";
    let mut terminal = Command::from(cmd!(shell, "script --quiet --command {game} /dev/null"))
        .stdin(Stdio::piped())
        .stdout(File::create(shell.current_dir().join("screen"))?)
        .spawn()?;
    let result = paste_and_save(shell, terminal.stdin.as_mut().context("its input is piped")?);
    terminal.kill()?;
    terminal.wait()?;
    result
}

/// Wine's console garbles the picture, so the proof is the name of the saved game.
fn paste_and_save(shell: &Shell, keyboard: &mut ChildStdin) -> anyhow::Result<()> {
    wait_for("Quit", || Ok(String::from_utf8_lossy(&shell.read_binary_file("screen")?).contains("Quit")))?;
    // As keys, the first paste would choose Quit, and the second would leave its field at the line's end.
    for keys in ["4\r", "1", "Маша и папа\r", "2", "\r", "3", "2"] {
        std::thread::sleep(KEY_PAUSE);
        keyboard.write_all(keys.as_bytes()).context("the full-screen game ended early")?;
    }
    let save = "saves/Маша и папа2.json";
    wait_for(save, || Ok(shell.path_exists(save)))
}

fn wait_for(what: &str, is_there: impl Fn() -> anyhow::Result<bool>) -> anyhow::Result<()> {
    let deadline = Instant::now() + PATIENCE;
    while !is_there()? {
        ensure!(Instant::now() < deadline, "in the full-screen game, {what:?} never appeared");
        std::thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}
