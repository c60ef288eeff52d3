// SPDX-License-Identifier: MIT
//! Why a position was refused, in any language.

use seabattle_odds::{PositionError, PositionFault};
use seabattle_rules::{AnswerLineError, Contradiction, NotationError, RuleTextError};
use seabattle_text::{Message, message};

pub(super) fn explain(PositionError { line, fault }: PositionError) -> Message {
    let cause = match fault {
        PositionFault::NoRules => message!("console-odds-no-rules"),
        PositionFault::SecondRules => message!("console-odds-second-rules"),
        PositionFault::Rules(error) => in_rules(error),
        PositionFault::Answer(AnswerLineError::Notation(error)) => in_notation(error),
        PositionFault::Answer(AnswerLineError::NotAnAnswer) => message!("console-odds-not-an-answer"),
        PositionFault::Answer(AnswerLineError::Untrue(contradiction)) => untrue(contradiction),
        PositionFault::WhichLength { example } => message!("console-odds-which-length", example = example),
        PositionFault::WhichEnds { example } => message!("console-odds-which-ends", example = example),
    };
    message!("console-odds-line", line = line, cause = cause)
}

fn in_rules(error: RuleTextError) -> Message {
    match error {
        RuleTextError::UnknownPreset => message!("console-odds-unknown-preset"),
        RuleTextError::UnknownSetting => message!("console-odds-unknown-setting"),
        RuleTextError::BadValue { setting, .. } => message!("console-odds-bad-value", setting = setting),
        RuleTextError::Unplayable(error) => error.into(),
    }
}

/// A game's own messages name the language's row letters, which a position need not use.
fn in_notation(error: NotationError) -> Message {
    match error {
        NotationError::NotACell | NotationError::NotOneCell => message!("console-odds-not-a-cell"),
        NotationError::OtherAlphabet => message!("console-odds-other-alphabet"),
        NotationError::OffTheSea => message!("console-odds-off-the-sea"),
        NotationError::NotTwoEnds | NotationError::Bent => message!("console-odds-not-a-ship"),
    }
}

fn untrue(contradiction: Contradiction) -> Message {
    match contradiction {
        Contradiction::OffTheSea => message!("console-odds-off-the-sea"),
        Contradiction::Repeated => message!("console-odds-repeated"),
        Contradiction::FleetSunk => message!("console-odds-fleet-sunk"),
        Contradiction::NotAfloat => message!("console-odds-not-afloat"),
        Contradiction::WreckUnexpected => message!("console-odds-wreck-unexpected"),
        Contradiction::WreckMissing | Contradiction::WreckMisplaced => {
            message!("console-odds-wreck-misplaced")
        }
        Contradiction::SinkingUnexpected => message!("odds-sinking-unexpected"),
        Contradiction::NameMissing => message!("odds-name-missing"),
        Contradiction::NameUnexpected => message!("odds-name-unexpected"),
        Contradiction::NoLayout | Contradiction::FalseReport => message!("console-odds-no-layout"),
    }
}
