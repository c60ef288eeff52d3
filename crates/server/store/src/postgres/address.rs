// SPDX-License-Identifier: MIT
//! Reads a `postgres://` address as libpq does. The driver's own reader refuses most settings for TLS.
//!
//! An address holds a password, so no error quotes a value from it, except the name of a file.

use std::collections::BTreeMap;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

use crate::{Result, StoreError};

/// What stands in for each setting that an address leaves out.
const VARIABLES: [(&str, &str); 10] = [
    ("host", "PGHOST"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];
const LOCAL_HOST: &str = match (cfg!(unix), cfg!(target_os = "linux")) {
    (true, true) => "/var/run/postgresql",
    (true, false) => "/tmp",
    (false, _) => "localhost",
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

/// Who may vouch for the server.
pub(super) enum Roots {
    Unnamed,
    System,
    File(PathBuf),
}

pub(super) struct Address {
    pub(super) config: Config,
    pub(super) mode: Mode,
    pub(super) roots: Roots,
    /// `sslrootcert` is in the address itself, and not just in the environment.
    pub(super) names_roots: bool,
    pub(super) client_certificate: Option<PathBuf>,
    pub(super) client_key: Option<PathBuf>,
}

impl Address {
    pub(super) fn read(url: &str) -> Result<Self> {
        let mut settings = Settings::of(url)?;
        let names_roots = settings.0.contains_key("sslrootcert");
        settings.add_defaults();
        let roots = match settings.take("sslrootcert") {
            None => Roots::Unnamed,
            Some(name) if name == "system" => Roots::System,
            Some(file) => Roots::File(file.into()),
        };
        let mode = match (settings.take("sslmode").as_deref(), &roots) {
            (Some("verify-full"), _) | (None, Roots::System) => Mode::VerifyFull,
            (_, Roots::System) => {
                return Err(StoreError("sslrootcert=system needs sslmode=verify-full".into()));
            }
            (Some("disable"), _) => Mode::Disable,
            (Some("allow"), _) => Mode::Allow,
            (Some("prefer") | None, _) => Mode::Prefer,
            (Some("require"), _) => Mode::Require,
            (Some("verify-ca"), _) => Mode::VerifyCa,
            (Some(_), _) => {
                let modes = "disable, allow, prefer, require, verify-ca or verify-full";
                return Err(StoreError(format!("sslmode must be {modes}")));
            }
        };
        if settings.take("gssencmode").is_some_and(|mode| mode != "disable" && mode != "prefer") {
            return Err(StoreError("gssencmode must be disable or prefer".into()));
        }
        let [client_certificate, client_key] =
            ["sslcert", "sslkey"].map(|key| settings.take(key).map(From::from));
        Ok(Self { config: settings.into_config()?, mode, roots, names_roots, client_certificate, client_key })
    }
}

/// The address without its user, password and settings.
pub(crate) fn describe(url: &str) -> String {
    let mut settings = Settings::of(url).unwrap_or_default();
    settings.add_defaults();
    let [host, port, name] = ["host", "port", "dbname"].map(|key| settings.take(key).unwrap_or_default());
    // In a mistyped address, a password can stand where the port should, and its end before the host.
    let host = host.rsplit('@').next().unwrap_or_default();
    let port = port.parse::<u16>().map(|port| format!(":{port}")).unwrap_or_default();
    format!("postgres://{host}{port}/{name}")
}

/// By libpq's keywords. The values are bytes, since a password need not be text.
#[derive(Default)]
struct Settings(BTreeMap<String, Vec<u8>>);

impl Settings {
    fn of(url: &str) -> Result<Self> {
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let is_in_query = |before: &str| {
            before.split_once('/').is_some_and(|(_, end)| end.contains('?') && end.contains('='))
        };
        let (login, rest) =
            rest.split_once('@').filter(|(before, _)| !is_in_query(before)).unwrap_or(("", rest));
        let (user, password) = split(login, ':');
        let (rest, query) = split(rest, '?');
        let (servers, name) = split(rest, '/');
        let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();

        let mut settings = Self::default();
        let (hosts, ports) = (hosts.join(","), ports.join(","));
        for (key, value) in
            [("user", user), ("password", password), ("host", &hosts), ("port", &ports), ("dbname", name)]
        {
            settings.set(key, value);
        }
        for setting in query.split_terminator('&') {
            let is_keyword = |key: &str| {
                !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            };
            match setting.split_once('=') {
                Some(("ssl", "true")) => settings.set("sslmode", "require"),
                Some((key, value)) if is_keyword(key) => settings.set(key, value),
                _ => return Err(StoreError("each setting after the ? must be name=value".into())),
            }
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, encoded: &str) {
        if !encoded.is_empty() {
            self.0.insert(key.into(), percent_decode_str(encoded).collect());
        }
    }

    fn add_defaults(&mut self) {
        for (key, variable) in VARIABLES {
            if let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) {
                self.0.entry(key.into()).or_insert(value.into_encoded_bytes());
            }
        }
        let host = self.0.get("hostaddr").cloned().unwrap_or_else(|| LOCAL_HOST.into());
        self.0.entry("host".into()).or_insert(host);
    }

    fn take(&mut self, key: &str) -> Option<String> {
        self.0.remove(key).map(|value| String::from_utf8_lossy(&value).into())
    }

    /// The driver refuses by name any setting that it does not know.
    fn into_config(mut self) -> Result<Config> {
        let password = self.0.remove("password");
        let quoted = self.0.iter().map(|(key, value)| {
            format!("{key}='{}' ", String::from_utf8_lossy(value).replace('\\', r"\\").replace('\'', r"\'"))
        });
        let mut config: Config =
            quoted.collect::<String>().parse().map_err(|error| StoreError::of(&error))?;
        if let Some(password) = password {
            config.password(password);
        }
        Ok(config)
    }
}

fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((ipv6, port)) => (ipv6, port.trim_start_matches(':')),
        None => split(server, ':'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(url: &str) -> Config {
        Settings::of(url).unwrap().into_config().unwrap()
    }

    #[test]
    fn an_address_that_the_driver_reads_means_the_same() {
        for url in [
            "postgres://sea:p%40ss%ff@db.example:5433/g%27a%5Cmes?application_name=a%20b&connect_timeout=9",
            "postgresql://sea:a/b?c@[::1]:1,other:2/games?target_session_attrs=read-write",
            "postgres://sea@%2Frun%2Fpostgresql:5432/games?options=-c%20search_path%3Dsea&",
            "postgres:///games?host=/run/postgresql&user=sea&password=x",
        ] {
            assert_eq!(config(url), url.parse().unwrap(), "{url}");
        }
    }

    #[test]
    fn a_setting_overrides_the_front_of_the_address_and_may_hold_an_at_sign() {
        let expected = "host=b port=2 dbname=games user=sea@cloud".parse().unwrap();
        assert_eq!(config("postgres://a:1/games?host=b&port=2&user=sea@cloud"), expected);
    }
}
