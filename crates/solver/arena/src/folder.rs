// SPDX-License-Identifier: MIT
//! Finds the bots among whatever else a folder holds.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fs, io};

use seabattle_os::read_file;
use seabattle_protocol::Level;

use crate::entrant::{Entrant, Launch, Member};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Runs a script with its folder searched last. Python would search it first, and then one pupil's `random.py` would
/// break everyone's `import random`.
const RUN_SCRIPT: &str = "import sys; sys.path.append(sys.path.pop(0)); del sys.argv[0]; \
                          import runpy; runpy.run_path(sys.argv[0], run_name='__main__')";
const INTERPRETERS: [(&str, &[&str]); 4] = [
    ("py", &[PYTHON, "-B", "-c", RUN_SCRIPT]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("jar", &["java", "-jar"]),
];
/// How a compiled program starts on Linux and on macOS.
const BINARY_MARKS: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// Which file starts a project of several.
const MAIN_FILES: [&str; 2] = ["bot", "main"];

/// What is named for a league.
#[derive(Clone, Debug)]
pub enum Nominee {
    Member(Member),
    Folder(PathBuf),
}

impl FromStr for Nominee {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let path = Path::new(text);
        if let Ok(level) = text.parse::<Level>() {
            Ok(Self::Member(Entrant::Level(level).into()))
        } else if path.is_dir() {
            Ok(Self::Folder(path.into()))
        } else if let Some(launch) = launch_file(path) {
            Ok(Self::Member(Member { name: text.into(), ..member(path, launch) }))
        } else {
            text.parse().map(|entrant: Entrant| Self::Member(entrant.into()))
        }
    }
}

/// A folder's files and subfolders, in the order of their names. Hidden ones are in neither list.
#[derive(Debug, Default)]
pub struct Folder {
    pub bots: Vec<Member>,
    pub passed_over: Vec<String>,
}

impl Folder {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut folder = Self::default();
        for path in visible_entries(path)? {
            match if path.is_dir() { launch_project(&path) } else { launch_file(&path) } {
                Some(launch) => folder.bots.push(member(&path, launch)),
                None => folder.passed_over.push(file_name(&path)),
            }
        }
        Ok(folder)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn member(path: &Path, launch: Launch) -> Member {
    Member { name: file_name(path), short_name: file_name(path), entrant: Entrant::Program(launch) }
}

/// A leading underscore hides `__pycache__`, `__MACOSX`, and a module that the bots share.
fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !file_name(path).starts_with(['.', '_']));
    paths.sort();
    Ok(paths)
}

/// A subfolder's only program, or else its main file.
fn launch_project(folder: &Path) -> Option<Launch> {
    let paths = visible_entries(folder).ok()?;
    let programs: Vec<_> =
        paths.iter().filter_map(|path| Some((path.file_stem()?, launch_file(path)?))).collect();
    let main = |name| programs.iter().find(|(stem, _)| stem.eq_ignore_ascii_case(name));
    let chosen = if programs.len() == 1 { programs.first() } else { MAIN_FILES.into_iter().find_map(main) };
    chosen.map(|(_, launch)| launch.clone())
}

/// The executable bit tells nothing: mail loses it, and a memory stick gives it to every file.
fn launch_file(path: &Path) -> Option<Launch> {
    let path = std::path::absolute(path).ok().filter(|path| path.is_file())?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let start = read_file(&path, 256).unwrap_or_default();
    let is_binary = extension.is_empty() && BINARY_MARKS.iter().any(|mark| start.starts_with(mark));
    let interpreter: Vec<OsString> = match INTERPRETERS.iter().find(|(known, _)| extension == *known) {
        Some((_, words)) => words.iter().map(OsString::from).collect(),
        None if is_binary || (cfg!(windows) && extension == "exe") => Vec::new(),
        None => {
            let first_line = String::from_utf8_lossy(start.strip_prefix(b"#!")?);
            first_line.lines().next()?.split_whitespace().map(OsString::from).collect()
        }
    };
    let folder = path.parent().map(Path::to_owned);
    let mut words = interpreter.into_iter().chain([path.into()]);
    Some(Launch { program: words.next()?, arguments: words.collect(), folder })
}
