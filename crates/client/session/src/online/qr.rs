// SPDX-License-Identifier: MIT

use qrcodegen::QrCodeEcc;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code as a square of modules, its light border included. Draw it dark on light in any theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    /// Top to bottom; `true` is dark.
    pub rows: Vec<Vec<bool>>,
}

impl QrCode {
    /// `None` if the text is too long for any QR code, which no address or invitation is.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let across = -QUIET_ZONE..code.size() + QUIET_ZONE;
        let row = |y| across.clone().map(|x| code.get_module(x, y)).collect();
        Some(Self { rows: across.clone().map(row).collect() })
    }

    /// Lines of block characters, two modules to a character, with ink for dark.
    pub fn half_blocks(&self) -> Vec<String> {
        let block = |pair: &[Vec<bool>], x: usize| match (pair[0][x], pair.get(1).is_some_and(|row| row[x])) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        self.rows.chunks(2).map(|pair| (0..pair[0].len()).map(|x| block(pair, x)).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_invitation_fits_a_small_terminal_with_its_border_and_finder() {
        let lines = QrCode::of("http://192.168.100.200:8080/#12345678").unwrap().half_blocks();
        assert_eq!((lines.len(), lines[0].as_str()), (19, " ".repeat(37).as_str()));
        assert!(lines[2].starts_with("    █▀▀▀▀▀█ ") && lines[2].ends_with(" █▀▀▀▀▀█    "));
    }
}
