// SPDX-License-Identifier: MIT
//! Thinking and sound synthesis, off the page's thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use js_sys::Float32Array;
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
enum Job {
    Think(seabattle_session::Job),
    /// Gives samples at a rate: of an effect, or with no cue, of the theme's background.
    Sound(Option<Cue>, Voice, u32),
}

/// Starts a job that is no [`Job`], but an order that only the puzzles' part can read.
const PUZZLE: &str = "puzzle ";
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Does one job for the worker's script. The result is `undefined` if its part has not arrived, and it must be asked again.
#[wasm_bindgen]
pub async fn work(job: String) -> JsValue {
    match job.strip_prefix(PUZZLE) {
        Some(order) => run_order(order.into()).await.map_or(JsValue::NULL, JsValue::from),
        None => run_job(job).await.unwrap_or_default(),
    }
}

#[wasm_split(solver, fallible)]
fn run_job(job: String) -> Result<JsValue, NotLoaded> {
    Ok(match serde_json::from_str(&job) {
        Ok(Job::Think(job)) => serde_json::to_string(&job.run()).map_or(JsValue::NULL, JsValue::from),
        Ok(Job::Sound(cue, voice, rate)) => {
            let effect = |cue| Some(seabattle_sound::effect(cue, voice, rate));
            let samples = cue.map_or_else(|| seabattle_sound::ambience(voice, rate), effect);
            Float32Array::from(samples.unwrap_or_default().as_slice()).into()
        }
        Err(_) => JsValue::NULL,
    })
}

#[wasm_split(puzzles, fallible)]
fn run_order(order: String) -> Result<String, NotLoaded> {
    let checked = serde_json::from_str(&order).and_then(|order: Order| serde_json::to_string(&order.run()));
    Ok(checked.unwrap_or_default())
}

type Reply = Box<dyn FnOnce(JsValue)>;

struct Waiting {
    job: String,
    /// A job that a player waits for goes first, and says if it is held up.
    on_delay: Option<fn()>,
    reply: Reply,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    /// The first job is being done.
    jobs: VecDeque<Waiting>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

pub(crate) fn start() {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&parts::address("worker.js"), &options) else { return };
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
    // An empty job has it fetch the solver while the player places a fleet.
    submit(String::new(), None, Box::new(drop));
}

/// Asks for a result that a player is waiting for.
pub(crate) fn ask(job: seabattle_session::Job, then: fn(Done), on_delay: fn()) {
    let read = |json: JsValue| serde_json::from_str(&json.as_string()?).ok();
    submit(json(&Job::Think(job)), Some(on_delay), Box::new(move |json| read(json).map_or((), then)));
}

/// The worker fetches the puzzles' part for itself. If it cannot, the page does the work, since it has the part already.
pub(crate) fn ask_for_puzzle(order: Order, then: impl FnOnce(Result<Checked, Refusal>) + 'static) {
    let job = format!("{PUZZLE}{}", json(&order));
    let read = |json: JsValue| serde_json::from_str(&json.as_string()?).ok();
    submit(job, Some(|| {}), Box::new(move |json| then(read(json).unwrap_or_else(|| order.run()))));
}

/// Asks for sound, which waits behind everything else.
pub(crate) fn ask_for_samples(
    cue: Option<Cue>,
    voice: Voice,
    rate: u32,
    then: impl FnOnce(Float32Array) + 'static,
) {
    submit(
        json(&Job::Sound(cue, voice, rate)),
        None,
        Box::new(move |samples| samples.dyn_into().map_or((), then)),
    );
}

fn json(job: &impl Serialize) -> String {
    serde_json::to_string(job).unwrap_or_default()
}

fn submit(job: String, on_delay: Option<fn()>, reply: Reply) {
    let was_idle = QUEUE.with_borrow_mut(|Queue { jobs, .. }| {
        let place = if on_delay.is_some() { jobs.len().min(1) } else { jobs.len() };
        jobs.insert(place, Waiting { job, on_delay, reply });
        jobs.len() == 1
    });
    if was_idle {
        begin_next();
    }
}

fn begin_next() {
    QUEUE.with_borrow(|Queue { worker, jobs }| {
        let Some(Waiting { job, .. }) = jobs.front() else { return };
        if worker.as_ref().is_none_or(|worker| worker.post_message(&job.into()).is_err()) {
            let job = job.clone();
            set_timeout(|| parts::spawn(async { finish(work(job).await) }), Duration::ZERO);
        }
    });
}

fn finish(result: JsValue) {
    let done = QUEUE.with_borrow_mut(|queue| queue.jobs.pop_front());
    begin_next();
    let Some(Waiting { job, on_delay, reply }) = done else { return };
    if result.is_undefined() {
        on_delay.inspect(|tell| tell());
        set_timeout(move || submit(job, on_delay, reply), RETRY_AFTER);
    } else {
        reply(result);
    }
}
