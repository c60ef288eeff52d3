// SPDX-License-Identifier: MIT
//! The thread that owns the database. All the writes that arrive during one commit share the next.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::file::Database;
use super::journal::Journal;
use crate::{Result, StoreError};

const LARGEST_GROUP: usize = 1024;
/// A commit costs as much processor time as many moves, so once groups are this large they are spaced this far apart.
const BUSY_GROUP: usize = 16;
const BUSY_PACE: Duration = Duration::from_millis(2);
/// With no write for this long, there is time to shorten the journal.
const IDLE: Duration = Duration::from_secs(5);

type Read = dyn FnOnce(&Connection, &Journal) + Send;

enum Job {
    Read(Box<Read>),
    Write(Box<dyn Write>),
}

trait Write: Send {
    fn run(&mut self, db: &Connection, journal: &mut Journal) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Pending<T, F> {
    work: Option<F>,
    result: T,
    reply: oneshot::Sender<Result<T>>,
}

impl<T: Send, F: FnOnce(&Connection, &mut Journal) -> rusqlite::Result<T> + Send> Write for Pending<T, F> {
    fn run(&mut self, db: &Connection, journal: &mut Journal) -> rusqlite::Result<()> {
        self.work.take().map_or(Ok(()), |work| work(db, journal).map(|result| self.result = result))
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        let Self { result, reply, .. } = *self;
        let _ = reply.send(committed.map(|()| result));
    }
}

pub(super) struct Worker {
    /// Unbounded, but each connection to the server waits for its one job.
    jobs: mpsc::Sender<Job>,
    /// Declared last: the thread ends once `jobs` is dropped.
    _thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Worker {
    pub(super) fn start(database: Database) -> Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("sqlite".into()).spawn(move || work(database, &queue))?;
        Ok(Self { jobs, _thread: Joined(Some(thread)) })
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &Journal) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |db: &Connection, journal: &Journal| {
            drop(reply.send(work(db, journal).map_err(StoreError::from)))
        };
        self.run(Job::Read(Box::new(job)), answer).await
    }

    pub(super) async fn write<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &mut Journal) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.run(Job::Write(Box::new(Pending { work: Some(work), result: T::default(), reply })), answer)
            .await
    }

    async fn run<T>(&self, job: Job, answer: oneshot::Receiver<Result<T>>) -> Result<T> {
        // If the thread has gone, the job is dropped and the wait below fails.
        let _ = self.jobs.send(job);
        answer.await.unwrap_or_else(|_| Err(StoreError("the database thread has stopped".into())))
    }
}

fn work(mut database: Database, queue: &mpsc::Receiver<Job>) {
    let (mut writes, mut written_at) = (Vec::new(), Instant::now());
    while let Ok(first) = queue.recv() {
        // Reads come first, so they see nothing uncommitted and go on working on a full disk.
        for job in [first].into_iter().chain(queue.try_iter().take(LARGEST_GROUP)) {
            match job {
                Job::Read(read) => read(&database.connection, &database.journal),
                Job::Write(write) => writes.push(write),
            }
        }
        if !writes.is_empty() {
            written_at = Instant::now();
        } else if database.journal.is_empty() || written_at.elapsed() < IDLE {
            continue;
        }
        let committed = commit(&mut database, &mut writes).map_err(StoreError::from);
        database.journal.end_group(committed.is_ok());
        let is_busy = writes.len() >= BUSY_GROUP;
        writes.drain(..).for_each(|write| write.answer(committed.clone()));
        if is_busy {
            thread::sleep(BUSY_PACE.saturating_sub(written_at.elapsed()));
        }
    }
}

fn commit(
    Database { connection, journal, .. }: &mut Database,
    writes: &mut [Box<dyn Write>],
) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    writes.iter_mut().try_for_each(|write| write.run(&transaction, journal))?;
    journal.shorten(&transaction, writes.is_empty())?;
    transaction.commit()
}
