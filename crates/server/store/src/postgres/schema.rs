// SPDX-License-Identifier: MIT
//! Creates the tables, and brings them up to date.

use deadpool_postgres::{GenericClient, Object};

use crate::{Result, StoreError};

const MIGRATIONS: [&str; 2] =
    [include_str!("../../migrations/postgres/1.sql"), include_str!("../../migrations/postgres/2.sql")];

/// 0 if there are no tables yet. One that is too new is refused.
pub(super) async fn version(client: &impl GenericClient) -> Result<usize> {
    if client.query_one("SELECT to_regclass('migrations') IS NULL", &[]).await?.try_get(0)? {
        return Ok(0);
    }
    let found = client.query_one("SELECT coalesce(max(version), 0) FROM migrations", &[]).await?;
    match found.try_get::<_, i32>(0)? as usize {
        found if found > MIGRATIONS.len() => Err(StoreError::newer_schema(found, MIGRATIONS.len())),
        found => Ok(found),
    }
}

/// With nothing to do, it needs no right to create anything.
pub(super) async fn migrate(client: &mut Object) -> Result<()> {
    if version(client).await? == MIGRATIONS.len() {
        return Ok(());
    }
    let transaction = client.transaction().await?;
    // Servers that start together take turns.
    let prepare = "SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('seabattle'));
                   CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)";
    transaction.batch_execute(prepare).await?;
    for (version, migration) in (1..).zip(MIGRATIONS).skip(version(&transaction).await?) {
        transaction.batch_execute(&format!("{migration} INSERT INTO migrations VALUES ({version})")).await?;
    }
    Ok(transaction.commit().await?)
}
