// SPDX-License-Identifier: MIT
//! The seeds are what the fuzzer starts from, and every input with which it has found a fault.

use std::fs;
use std::path::Path;

use seabattle_fuzz::check_named;

#[test]
fn every_seed_passes_its_check_and_is_refused_only_if_its_name_says_so() {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let folders: Vec<_> = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds")).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let check = check_named(&name(&folder)).unwrap();
        for seed in list(&folder) {
            let is_accepted = check(&fs::read(&seed).unwrap());
            assert_eq!(is_accepted, !name(&seed).starts_with("refused"), "{}", seed.display());
        }
    }
}
