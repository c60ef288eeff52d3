// SPDX-License-Identifier: MIT
//! Why a shot was costly, drawn on its sea.

use ratatui::style::Style;
use seabattle_protocol::Mark;
use seabattle_session::Picture;
use seabattle_text::{Message, message};

use super::Board;
use crate::look::{Canvas, colour};

impl Board {
    /// Goes over a picture that is drawn already, and leaves its best shot on show.
    pub(crate) fn draw_reason(self, canvas: &mut Canvas, picture: &Picture) {
        let (unknown, bold) = (picture.unknown(), Style::new().fg(colour::TEXT).bold());
        // The ship that is imagined may be one that has been hit.
        let imagined = picture.ghost.map(|ghost| ghost.cells(self.size)).unwrap_or_default();
        for (cell, _) in picture.cells().filter(|&(cell, mark)| mark == Mark::Hit && imagined.contains(cell))
        {
            self.damage(canvas, cell);
        }
        for cell in picture.noted - picture.best {
            if unknown.contains(cell) {
                self.clear(canvas, cell, colour::WARM);
                self.symbol(canvas, cell, "~", bold);
            } else {
                self.enclose(canvas, cell, ["(", ")"], bold);
            }
        }
        picture.shunned.iter().for_each(|cell| self.symbol(canvas, cell, "/", bold));
        if !picture.noted.is_empty() {
            self.draw_tags(canvas, picture);
        }
    }
}

/// How to read the marks of a picture's reason. It is empty if there are none.
pub(crate) fn reason_legend(picture: &Picture) -> Message {
    match picture {
        Picture { ghost: Some(_), .. } => message!("term-legend-ring"),
        _ if !picture.shunned.is_empty() => {
            let gap = (picture.noted != picture.shunned).then(|| message!("term-legend-gap"));
            Message::Joined("   ", [message!("term-legend-no-room")].into_iter().chain(gap).collect())
        }
        _ if !picture.noted.is_empty() => message!("term-legend-wound"),
        _ => Message::default(),
    }
}
