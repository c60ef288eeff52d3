// SPDX-License-Identifier: MIT
//! Connections to PostgreSQL, none of which can hold a request up for long.

use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Object, Runtime};
use tokio::time::timeout;
use tokio_postgres::config::SslMode;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{Result, StoreError};

const CONNECTIONS: usize = 8;
const PATIENCE: Duration = Duration::from_secs(5);

/// A commit must be durable whatever the database's default. Plans must use the indexes, in the order of the
/// rows given, even if they were made while the table was empty. A frozen server must not keep a lock
/// on a row. The advisory lock keeps a restore and a server apart.
const SESSION: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s';
    SELECT pg_advisory_lock_shared(hashtext('seabattle in use'))";

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        // The database's own details may quote a row, and with it a fleet.
        error.as_db_error().map_or_else(|| Self::of(&error), |error| Self(error.message().into()))
    }
}

#[derive(Clone)]
pub(super) struct Pool {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
    pool: deadpool_postgres::Pool,
}

impl Pool {
    pub(super) fn new(url: &str) -> Result<Self> {
        let mut config: Config = url.parse()?;
        config.connect_timeout(PATIENCE).keepalives_idle(PATIENCE * 6);
        // TLS always checks the certificate, which a local database's would fail, so it must be asked for.
        let mut roots = rustls::RootCertStore::empty();
        if config.get_ssl_mode() == SslMode::Require {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        } else {
            config.ssl_mode(SslMode::Disable);
        }
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but the alternative takes minutes to build"
        )]
        let tls = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let tls = MakeRustlsConnect::new(tls);
        let set_up = Hook::async_fn(|client: &mut deadpool_postgres::ClientWrapper, _| {
            Box::pin(async move { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let builder = deadpool_postgres::Pool::builder(Manager::new(config.clone(), tls.clone()));
        let pool = builder.max_size(CONNECTIONS).runtime(Runtime::Tokio1).post_create(set_up).build();
        Ok(Self { config, tls, pool: pool.map_err(|error| StoreError::of(&error))? })
    }

    /// Runs one statement as a transaction of its own, so no lock ever waits on this process.
    pub(super) async fn query(&self, sql: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>> {
        let client = self.connection().await?;
        let rows =
            timeout(PATIENCE, async { client.query(&client.prepare_cached(sql).await?, values).await }).await;
        let Ok(rows) = rows else {
            drop(Object::take(client));
            return Err(no_answer());
        };
        Ok(rows?)
    }

    pub(super) async fn connection(&self) -> Result<Object> {
        timeout(PATIENCE, self.pool.get()).await.map_err(|_| no_answer())?.map_err(|error| match error {
            deadpool_postgres::PoolError::Backend(error) => error.into(),
            error => StoreError::of(&error),
        })
    }
}

fn no_answer() -> StoreError {
    StoreError("the database does not answer".into())
}
