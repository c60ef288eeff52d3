// SPDX-License-Identifier: MIT
//! Where a server is, and the links that lead to its games.

use std::fmt;
use std::str::FromStr;

use seabattle_protocol::{Code, SOCKET_PATH};
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};
use thiserror::Error;

const MAX_ADDRESS_BYTES: usize = 300;
/// Room for an address, a code and the message round them, in a field that takes a link.
pub const MAX_LINK_CHARS: usize = 1000;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum LinkError {
    #[error("a server's address looks like https://sea.example or http://192.168.1.5:8080")]
    NotAnAddress,
    #[error("an invitation ends with # and a code of 8 digits, or 12 for watching")]
    NotACode,
    #[error("a code alone does not say which server it is for; give the whole link")]
    NoServer,
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NotAnAddress => message!("online-link-not-an-address"),
            LinkError::NotACode => message!("online-link-not-a-code"),
            LinkError::NoServer => message!("online-link-no-server"),
        }
    }
}

/// A server's page, such as `https://example.org/sea`: `http` or `https`, and no final slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl Address {
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https")
    }

    /// The scheme, host and port.
    pub fn origin(&self) -> &str {
        self.0.match_indices('/').nth(2).map_or(&self.0, |(path, _)| &self.0[..path])
    }

    /// Whether this address means "this device", so that nobody else can use it.
    pub fn is_loopback(&self) -> bool {
        let (host, _) = split_port(self.origin().rsplit('/').next().unwrap_or_default());
        matches!(host, "localhost" | "[::1]" | "0.0.0.0") || (host.starts_with("127.") && is_numeric(host))
    }

    pub fn socket_url(&self) -> String {
        format!("ws{}{SOCKET_PATH}", &self.0["http".len()..])
    }
}

fn split_port(authority: &str) -> (&str, Option<&str>) {
    match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, Some(port)),
        _ => (authority, None),
    }
}

fn is_numeric(host: &str) -> bool {
    host.starts_with('[') || host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// Takes `ws` for `http`. With no scheme, an address that looks like a home server's is `http`.
impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let (host, port) = split_port(&authority);
        let is_home = port.is_some() || is_numeric(host) || !host.contains('.') || host.ends_with(".local");
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if is_home => "http",
            "" | "https" | "wss" => "https",
            _ => return Err(LinkError::NotAnAddress),
        };
        let is_made_of =
            |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(numbers) => numbers.contains(':') && is_made_of(numbers, ":."),
            None => !host.is_empty() && is_made_of(host, ".-_"),
        };
        let is_port = port.is_none_or(|port| port.parse::<u16>().is_ok() && is_made_of(port, ""));
        let path = path.trim_end_matches("/index.html").trim_end_matches('/');
        let address = format!("{scheme}://{authority}{path}");
        let is_sound = is_host && is_port && is_made_of(path, "/.-_~%") && address.len() <= MAX_ADDRESS_BYTES;
        if is_sound { Ok(Self(address)) } else { Err(LinkError::NotAnAddress) }
    }
}

impl TryFrom<String> for Address {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A way into a game, for a player or a watcher. It prints as its link, `URL/#CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub server: Address,
    pub code: Code,
}

impl Invitation {
    /// Reads a link, or a code alone for the `usual` server, with or without words round it.
    pub fn read(text: &str, usual: Option<&Address>) -> Result<Self, LinkError> {
        let linked = text.match_indices('#').find_map(|(at, _)| {
            let (word, after) = (text[..at].rsplit(char::is_whitespace).next()?, &text[at + 1..]);
            let scheme = word
                .split_once("://")
                .map(|(lead, _)| lead.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
            let start = scheme.or(word.find(|c: char| c.is_alphanumeric() || c == '['));
            Some((
                &word[start.unwrap_or(word.len())..],
                codes(after.split(char::is_alphabetic).next()?).next()?,
            ))
        });
        // In a link that has lost its code, no other number is one.
        let alone = if text.contains("://") { None } else { codes(text).next().map(|code| ("", code)) };
        let (server, code) = linked.or(alone).ok_or(LinkError::NotACode)?;
        let server =
            if server.is_empty() { usual.cloned().ok_or(LinkError::NoServer)? } else { server.parse()? };
        Ok(Self { server, code })
    }
}

/// The runs of digits in a text that make a code, spaced or not.
fn codes(text: &str) -> impl Iterator<Item = Code> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != '-');
    runs.filter_map(|run| run.split_whitespace().next()?.parse().or_else(|_| run.parse()).ok())
}

impl FromStr for Invitation {
    type Err = LinkError;

    fn from_str(link: &str) -> Result<Self, LinkError> {
        Self::read(link, None)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/#{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_write_it() {
        for (text, socket, is_loopback) in [
            ("192.168.1.5:8080", "ws://192.168.1.5:8080/ws", false),
            (" Sea.Example/Games/ ", "wss://sea.example/Games/ws", false),
            ("wss://127.example/index.html?x#1", "wss://127.example/ws", false),
            ("HTTP://localhost:80/", "ws://localhost:80/ws", true),
            ("ws://127.0.0.1:9/a", "ws://127.0.0.1:9/a/ws", true),
            ("[::1]", "ws://[::1]/ws", true),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!((address.socket_url().as_str(), address.is_loopback()), (socket, is_loopback));
            assert_eq!(address.to_string().parse(), Ok(address));
        }
        for text in ["", "http://", "ftp://a.b", "javascript:alert(1)", "a b", "a:99999", "me@a.b", "a/\x1b"]
        {
            assert_eq!(text.parse::<Address>(), Err(LinkError::NotAnAddress), "{text}");
        }
    }

    #[test]
    fn an_invitation_is_a_link_or_a_code_for_the_usual_server() {
        let usual = "http://home:8080".parse().ok();
        let link = |text| Invitation::read(text, usual.as_ref()).map(|invitation| invitation.to_string());
        assert_eq!(link("https://sea.example/x/#12345678.").unwrap(), "https://sea.example/x/#12345678");
        assert_eq!(link(" 1234 5678 ").unwrap(), "http://home:8080/#12345678");
        assert_eq!(link("#123456789012").unwrap(), "http://home:8080/#123456789012");
        for text in [
            "Play with me: https://a.b/#12345678 at 5!",
            "Играем #2? «https://a.b/#12345678» 5 минут",
            "(a.b/#1234-5678)",
            "link:https://a.b/#12345678 1830",
        ] {
            assert_eq!(link(text).unwrap(), "https://a.b/#12345678", "{text}");
        }
        assert_eq!(link("myhttp.example/#12345678").unwrap(), "https://myhttp.example/#12345678");
        assert_eq!(link("The code is 1234 5678, see you at 5").unwrap(), "http://home:8080/#12345678");
        assert_eq!(link("https://sea.example/"), Err(LinkError::NotACode));
        assert_eq!("12345678".parse::<Invitation>(), Err(LinkError::NoServer));
    }
}
