// SPDX-License-Identifier: MIT
//! Connections to PostgreSQL, none of which can hold a request up for long.

use deadpool_postgres::{Hook, HookError, Manager, Object, Runtime};
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, Row};

use super::connector::{Connector, PATIENCE};
use crate::{Result, StoreError};

const CONNECTIONS: usize = 8;

/// A commit must be durable whatever the database's default. Plans must use the indexes, in the order of the
/// rows given, even if they were made while the table was empty. A frozen server must not keep a lock
/// on a row. The advisory lock keeps a restore and a server apart.
const SESSION: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s';
    SELECT pg_advisory_lock_shared(hashtext('seabattle in use'))";

#[derive(Clone)]
pub(super) struct Pool {
    pub(super) connector: Connector,
    pool: deadpool_postgres::Pool,
}

impl Pool {
    pub(super) fn new(url: &str) -> Result<Self> {
        let connector = Connector::new(url)?;
        let set_up = Hook::async_fn(|client: &mut deadpool_postgres::ClientWrapper, _| {
            Box::pin(async move { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let manager = Manager::from_connect(Config::new(), connector.clone(), Default::default());
        let builder = deadpool_postgres::Pool::builder(manager);
        let pool = builder.max_size(CONNECTIONS).runtime(Runtime::Tokio1).post_create(set_up).build();
        Ok(Self { connector, pool: pool.map_err(|error| StoreError::of(&error))? })
    }

    /// Runs one statement as a transaction of its own, so no lock ever waits on this process.
    pub(super) async fn query(&self, sql: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>> {
        let client = self.connection().await?;
        let rows =
            timeout(PATIENCE, async { client.query(&client.prepare_cached(sql).await?, values).await }).await;
        if rows.is_err() {
            drop(Object::take(client));
        }
        Ok(rows??)
    }

    pub(super) async fn connection(&self) -> Result<Object> {
        timeout(PATIENCE, self.pool.get()).await?.map_err(|error| match error {
            deadpool_postgres::PoolError::Backend(error) => error.into(),
            error => StoreError::of(&error),
        })
    }
}
