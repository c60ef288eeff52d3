// SPDX-License-Identifier: MIT
//! Opens one connection, with TLS or without, in the order that `sslmode` gives.

use std::error::Error as _;
use std::io;
use std::time::Duration;

use futures_util::future::BoxFuture;
use rustls::CertificateError;
use tokio::task::JoinHandle;
use tokio::time::error::Elapsed;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::error::SqlState;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::{Address, Mode};
use super::tls;
use crate::{Result, StoreError};

pub(super) const PATIENCE: Duration = Duration::from_secs(5);

type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        // The database's own details may quote a row, and with it a fleet.
        let Self(cause) =
            error.as_db_error().map_or_else(|| Self::of(&error), |error| Self(error.message().into()));
        match tls_fault(&error) {
            Some(rustls::Error::InvalidCertificate(
                CertificateError::UnknownIssuer | CertificateError::Other(_),
            )) => Self(format!(
                "{cause}; sslrootcert=FILE names the authority that signed it, or the certificate itself"
            )),
            _ => Self(cause),
        }
    }
}

impl From<Elapsed> for StoreError {
    fn from(_: Elapsed) -> Self {
        Self("the database does not answer".into())
    }
}

fn tls_fault(error: &Error) -> Option<&rustls::Error> {
    error.source()?.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
}

/// The server turned this login down. Its `pg_hba.conf` may have another answer with TLS, or without.
fn is_refusal(error: &Error) -> bool {
    error.code().is_some_and(|state| state.code().starts_with("28"))
}

#[derive(Clone)]
pub(super) struct Connector {
    first: Config,
    second: Option<Config>,
    tls: MakeRustlsConnect,
}

impl Connector {
    pub(super) fn new(url: &str) -> Result<Self> {
        let mut address = Address::read(url)?;
        address.config.connect_timeout(PATIENCE).keepalives_idle(PATIENCE * 6);
        // PostgreSQL has no TLS on a Unix socket.
        if !address.config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_))) {
            address.mode = Mode::Disable;
        }
        let (first, second) = match address.mode {
            Mode::Disable => (SslMode::Disable, None),
            Mode::Allow => (SslMode::Disable, Some(SslMode::Prefer)),
            Mode::Prefer => (SslMode::Prefer, Some(SslMode::Disable)),
            Mode::Require | Mode::VerifyCa | Mode::VerifyFull => (SslMode::Require, None),
        };
        let with = |mode| address.config.clone().ssl_mode(mode).clone();
        Ok(Self {
            first: with(first),
            second: second.map(with),
            tls: MakeRustlsConnect::new(tls::config(&address)?),
        })
    }

    pub(super) async fn open(&self) -> Result<(Client, Connection), Error> {
        match (self.first.connect(self.tls.clone()).await, &self.second) {
            (Err(first), Some(second)) if is_refusal(&first) || tls_fault(&first).is_some() => {
                // "No entry in pg_hba.conf" says less than whatever stopped the other try.
                let is_unlisted = first.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION);
                second
                    .connect(self.tls.clone())
                    .await
                    .map_err(|second| if is_unlisted { second } else { first })
            }
            (opened, _) => opened,
        }
    }
}

impl deadpool_postgres::Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        Box::pin(async {
            let (client, connection) = self.open().await?;
            // Its failure reaches whoever next uses the client.
            Ok((client, tokio::spawn(async { drop(connection.await) })))
        })
    }
}
