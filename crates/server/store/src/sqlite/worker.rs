// SPDX-License-Identifier: MIT
//! The thread that owns the database. All the writes that arrive during one commit share the next.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::file::Database;
use super::moves::Moves;
use crate::{Result, StoreError};

const LARGEST_GROUP: usize = 1024;
/// A commit costs as much processor time as many moves, so once groups are this large they are spaced this far apart.
const BUSY_GROUP: usize = 16;
const BUSY_PACE: Duration = Duration::from_millis(2);
/// A server that has had nothing to commit for this long has time to spare.
const LULL: Duration = Duration::from_millis(100);

type Read = dyn FnOnce(&Connection, &mut Moves) + Send;

enum Job {
    Read(Box<Read>),
    Write(Box<dyn Write>),
}

trait Write: Send {
    fn run(&mut self, db: &Connection, moves: &mut Moves) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Pending<T, F> {
    work: Option<F>,
    result: T,
    reply: oneshot::Sender<Result<T>>,
}

impl<T: Send, F: FnOnce(&Connection, &mut Moves) -> rusqlite::Result<T> + Send> Write for Pending<T, F> {
    fn run(&mut self, db: &Connection, moves: &mut Moves) -> rusqlite::Result<()> {
        self.work.take().map_or(Ok(()), |work| work(db, moves).map(|result| self.result = result))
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
        work: impl FnOnce(&Connection, &mut Moves) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |db: &Connection, moves: &mut Moves| {
            drop(reply.send(work(db, moves).map_err(StoreError::from)))
        };
        self.run(Job::Read(Box::new(job)), answer).await
    }

    pub(super) async fn write<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &mut Moves) -> rusqlite::Result<T> + Send + 'static,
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
    let (mut writes, mut moves, mut committed_at) = (Vec::new(), Moves::default(), Instant::now());
    while let Ok(first) = queue.recv() {
        // Reads come first, so they see nothing uncommitted and go on working on a full disk.
        for job in [first].into_iter().chain(queue.try_iter().take(LARGEST_GROUP)) {
            match job {
                Job::Read(read) => read(&database.connection, &mut moves),
                Job::Write(write) => writes.push(write),
            }
        }
        if writes.is_empty() {
            continue;
        }
        let (started, is_busy) = (Instant::now(), writes.len() >= BUSY_GROUP);
        let is_at_leisure = committed_at.elapsed() > LULL;
        let committed = commit(&mut database.connection, &mut moves, &mut writes, is_at_leisure)
            .map_err(StoreError::from);
        committed_at = Instant::now();
        if committed.is_err() {
            moves = Moves::default();
        }
        writes.drain(..).for_each(|write| write.answer(committed.clone()));
        if is_busy {
            thread::sleep(BUSY_PACE.saturating_sub(started.elapsed()));
        }
    }
}

fn commit(
    connection: &mut Connection,
    moves: &mut Moves,
    writes: &mut [Box<dyn Write>],
    is_at_leisure: bool,
) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    writes.iter_mut().try_for_each(|write| write.run(&transaction, moves))?;
    moves.file_oldest(&transaction, is_at_leisure)?;
    transaction.commit()
}
