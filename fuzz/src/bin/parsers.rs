// SPDX-License-Identifier: MIT
//! libFuzzer's entry point, for the parser that `SEABATTLE_PARSER` names. One program serves them all, so that it
//! is linked once.

#![no_main]

use std::sync::LazyLock;

use seabattle_fuzz::{Check, check_named};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let name = std::env::var("SEABATTLE_PARSER").unwrap_or_default();
    check_named(&name).expect("SEABATTLE_PARSER names a folder of fuzz/seeds")
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHECK(input);
});
