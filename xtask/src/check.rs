// SPDX-License-Identifier: MIT
//! Every check that CI runs, quickest first.

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::binary::{build, target_folder};
use crate::programs::find_program;
use crate::{setup, web_toolchain};

pub(crate) fn everything(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "node browser-tests/node_modules/@biomejs/biome/bin/biome ci --error-on-warnings").run()?;
    cmd!(shell, "node browser-tests/node_modules/typescript/bin/tsc --project browser-tests").run()?;
    let toolchain = web_toolchain::install(shell)?;
    let for_page = |subcommand| {
        let mut cargo = toolchain.cargo(subcommand, "web", &target_folder(shell));
        cargo.current_dir(shell.current_dir());
        cargo
    };
    let is_clean = for_page("clippy").args(["--", "--deny", "warnings"]).status()?.success();
    ensure!(is_clean, "clippy found faults in the browser game");
    // Optimising the page takes one core for minutes, so the rest is linted meanwhile, which needs no built page.
    let mut page = for_page("build").spawn()?;
    let linted = cmd!(
        shell,
        "cargo clippy --locked --workspace --all-targets --features=seabattle-fuzz/target -- --deny warnings"
    )
    .env("SEABATTLE_WEB", "skip")
    .run();
    ensure!(page.wait()?.success(), "the browser game did not compile");
    linted?;
    // The page is tested as players get it, so that one build also gives its weight.
    let _page = shell.push_env("SEABATTLE_WEB", "release");
    cmd!(shell, "cargo test --locked --workspace").run()?;
    playwright(shell, "weight", &[])?;
    in_browser(shell, &[])
}

pub(crate) fn in_browser(shell: &Shell, arguments: &[String]) -> anyhow::Result<()> {
    playwright(shell, "tests", arguments)
}

pub(crate) fn bench_web(shell: &Shell) -> anyhow::Result<()> {
    // Only the page is measured, so the server need not be optimised.
    let _page = shell.push_env("SEABATTLE_WEB", "release");
    playwright(shell, "bench", &[])
}

fn playwright(shell: &Shell, project: &str, arguments: &[String]) -> anyhow::Result<()> {
    let (binary, chromium) = (build(shell, "dev")?, setup::chromium(shell)?);
    let other_engines = setup::other_engines(shell)?;
    let _folder = shell.push_dir("browser-tests");
    let run =
        cmd!(shell, "node node_modules/@playwright/test/cli.js test --project={project} {arguments...}");
    let browsers = [("CHROMIUM", chromium), ("HEADLESS_CHROMIUM", find_program(setup::HEADLESS_CHROMIUM))];
    let browsers = browsers.into_iter().filter_map(|(name, path)| Some((name, path?)));
    Ok(run.env("SEABATTLE", binary).envs(browsers).envs(other_engines).run()?)
}
