// SPDX-License-Identifier: MIT
//! All the requests that arrive during one statement share the next.

use std::iter::{from_fn, once};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

use crate::{Result, StoreError};

const LARGEST_GROUP: usize = 1024;

pub(super) struct Groups<Request, Answer>(mpsc::UnboundedSender<(Request, oneshot::Sender<Result<Answer>>)>);

impl<Request: Send + 'static, Answer: Send + 'static> Groups<Request, Answer> {
    /// `run` answers each request of a group, in order, and starts at most once in each `pace`. Its task ends when
    /// this is dropped.
    pub(super) fn start<F>(pace: Duration, run: impl Fn(Vec<Request>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Answer>>> + Send,
    {
        let (sender, mut queue) = mpsc::unbounded_channel();
        let groups = Self(sender);
        tokio::spawn(async move {
            let mut next = Instant::now();
            while let Some(first) = queue.recv().await {
                if Instant::now() < next && queue.len() < LARGEST_GROUP {
                    sleep_until(next).await;
                } else {
                    // Tasks that were woken together with the first get to ask too.
                    yield_now().await;
                }
                next = Instant::now() + pace;
                let group = once(first).chain(from_fn(|| queue.try_recv().ok())).take(LARGEST_GROUP);
                let (requests, replies): (_, Vec<_>) = group.unzip();
                match run(requests).await {
                    Ok(answers) => {
                        replies.into_iter().zip(answers).for_each(|(reply, it)| drop(reply.send(Ok(it))))
                    }
                    Err(error) => replies.into_iter().for_each(|reply| drop(reply.send(Err(error.clone())))),
                }
            }
        });
        groups
    }

    pub(super) async fn ask(&self, request: Request) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send((request, reply));
        answer.await.unwrap_or_else(|_| Err(StoreError("the database's task has stopped".into())))
    }
}
