// SPDX-License-Identifier: MIT
//! Thinking and sound synthesis, off the page's thread.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::{Float32Array, Function};
use leptos::prelude::set_timeout;
use seabattle_play::Cue;
use seabattle_session::Done;
use seabattle_session::puzzles::{Checked, Order, Refusal};
use seabattle_sound::Voice;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::listen;
use super::parts::{self, NotLoaded};

#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    Think(seabattle_session::Job),
    /// Gives samples at a rate: of an effect, or with no cue, of the theme's background.
    Sound(Option<Cue>, Voice, u32),
    /// An order, as JSON that only the puzzles' part can read.
    Puzzle(String),
}

/// Does one job for the worker's script.
#[wasm_bindgen]
pub fn work(job: &str, reply: Function) {
    run(job, Box::new(move |result| drop(reply.call1(&JsValue::NULL, &result))));
}

/// The reply comes later if the job's part must first be fetched.
fn run(job: &str, reply: Reply) {
    let json = match serde_json::from_str(job) {
        Ok(Job::Think(job)) => serde_json::to_string(&job.run()),
        Ok(Job::Sound(cue, voice, rate)) => {
            let effect = |cue| Some(seabattle_sound::effect(cue, voice, rate));
            let samples = cue.map_or_else(|| seabattle_sound::ambience(voice, rate), effect);
            return reply(Float32Array::from(samples.unwrap_or_default().as_slice()).into());
        }
        Ok(Job::Puzzle(order)) => {
            return parts::spawn(async move {
                reply(run_order(order).await.map_or(JsValue::NULL, JsValue::from))
            });
        }
        Err(error) => Err(error),
    };
    reply(json.map_or(JsValue::NULL, JsValue::from));
}

#[wasm_split(puzzles, fallible)]
fn run_order(order: String) -> Result<String, NotLoaded> {
    let checked = serde_json::from_str(&order).and_then(|order: Order| serde_json::to_string(&order.run()));
    Ok(checked.unwrap_or_default())
}

type Reply = Box<dyn FnOnce(JsValue)>;

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    /// The first job is being done.
    jobs: VecDeque<(String, Reply)>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

pub(crate) fn start(app_folder: &str) {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&format!("{app_folder}worker.js"), &options) else { return };
    listen(&worker, "message", |event| finish(event.unchecked_into::<MessageEvent>().data()));
    listen(&worker, "error", |_| {
        if QUEUE.with_borrow_mut(|queue| queue.worker.take()).is_some() {
            begin_next();
        }
    });
    // The worker gets the compiled module, so it neither downloads nor compiles it again.
    if worker.post_message(&wasm_bindgen::module()).is_ok() {
        QUEUE.with_borrow_mut(|queue| queue.worker = Some(worker));
    }
}

/// Asks for a result that a player is waiting for.
pub(crate) fn ask(job: seabattle_session::Job, then: fn(Done)) {
    let read = |json: JsValue| serde_json::from_str(&json.as_string()?).ok();
    submit(&Job::Think(job), true, Box::new(move |json| read(json).map_or((), then)));
}

/// The worker fetches the puzzles' part for itself. If it cannot, the page does the work, since it has the part already.
pub(crate) fn ask_for_puzzle(order: Order, then: impl FnOnce(Result<Checked, Refusal>) + 'static) {
    let job = Job::Puzzle(serde_json::to_string(&order).unwrap_or_default());
    let read = |json: JsValue| serde_json::from_str(&json.as_string()?).ok();
    submit(&job, true, Box::new(move |json| then(read(json).unwrap_or_else(|| order.run()))));
}

/// Asks for sound, which waits behind everything else.
pub(crate) fn ask_for_samples(job: &Job, then: impl FnOnce(Float32Array) + 'static) {
    submit(job, false, Box::new(move |samples| samples.dyn_into().map_or((), then)));
}

fn submit(job: &Job, is_urgent: bool, reply: Reply) {
    let job = serde_json::to_string(job).unwrap_or_default();
    let was_idle = QUEUE.with_borrow_mut(|Queue { jobs, .. }| {
        jobs.insert(if is_urgent { jobs.len().min(1) } else { jobs.len() }, (job, reply));
        jobs.len() == 1
    });
    if was_idle {
        begin_next();
    }
}

fn begin_next() {
    QUEUE.with_borrow(|Queue { worker, jobs }| {
        let Some((job, _)) = jobs.front() else { return };
        if worker.as_ref().is_none_or(|worker| worker.post_message(&job.into()).is_err()) {
            let job = job.clone();
            set_timeout(move || run(&job, Box::new(finish)), std::time::Duration::ZERO);
        }
    });
}

fn finish(result: JsValue) {
    let done = QUEUE.with_borrow_mut(|queue| queue.jobs.pop_front());
    begin_next();
    if let Some((_, reply)) = done {
        reply(result);
    }
}
