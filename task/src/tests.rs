use std::thread::yield_now;

use eframe::egui::Context;
use serde::{Deserialize, Serialize};

use super::*;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Count {
    To(u32),
    OnceThenCrash,
    OnceThenWait,
    SecondsOfBudget,
}

impl Request for Count {
    type Reply = u32;

    fn answer(self, worker: &Worker<u32>) {
        worker.send(1);
        match self {
            Self::To(last) => (2..=last).for_each(|number| worker.send(number)),
            Self::OnceThenCrash => panic!("out of fingers"),
            Self::SecondsOfBudget => {
                let time = worker.budget(std::time::Duration::from_secs(1)).time;
                worker.send(time.map_or(0, |time| time.as_secs() as u32));
            }
            Self::OnceThenWait => {
                while !worker.monitor.is_cancelled() {
                    yield_now();
                }
            }
        }
    }
}

fn ask_until(task: &mut Task<Count>, request: &Count, is_there: fn(&Task<Count>) -> bool) {
    let window = Context::default();
    task.ask(Some(request.clone()), &window);
    while !is_there(task) {
        yield_now();
        task.ask(Some(request.clone()), &window);
    }
}

#[test]
fn replies_belong_to_the_latest_request() {
    let mut task = Task::default();
    ask_until(&mut task, &Count::OnceThenWait, |task| task.reply().is_some());
    ask_until(&mut task, &Count::To(3), |task| !task.is_running());
    assert_eq!((task.replies(), task.fault()), (&[1, 2, 3][..], None));
    task.ask(None, &Context::default());
    assert_eq!(task.reply(), None);
}

#[test]
fn a_crash_is_reported_after_the_replies_before_it() {
    let mut task = Task::start(Count::OnceThenCrash);
    ask_until(&mut task, &Count::OnceThenCrash, |task| !task.is_running());
    assert_eq!((task.replies(), task.fault()), (&[1][..], Some("out of fingers")));
}

#[test]
fn a_stopped_task_keeps_its_replies_until_it_is_let_go() {
    let mut task = Task::default();
    ask_until(&mut task, &Count::OnceThenWait, |task| task.reply().is_some());
    task.set_stopped(true);
    task.ask(Some(Count::OnceThenWait), &Context::default());
    assert_eq!((task.is_running(), task.was_stopped(), task.replies()), (false, true, &[1][..]));
    task.set_stopped(false);
    task.ask(Some(Count::OnceThenWait), &Context::default());
    assert!(task.is_running());
}

#[test]
fn searching_longer_multiplies_the_time_until_the_request_changes() {
    let mut task = Task::default();
    for seconds in [1, 4, 16] {
        ask_until(&mut task, &Count::SecondsOfBudget, |task| !task.is_running());
        assert_eq!(task.replies(), [1, seconds]);
        task.search_longer(&Context::default());
    }
    task.ask(None, &Context::default());
    ask_until(&mut task, &Count::SecondsOfBudget, |task| !task.is_running());
    assert_eq!(task.replies(), [1, 1]);
}

#[test]
fn the_workers_shares_hold_each_item_once() {
    let monitor = &gullet_solver::Monitor::default();
    let worker = |number| Worker::<()> {
        monitor,
        time_factor: 1,
        memory: None,
        place: [number, 3],
        send: &|_| {},
    };
    let shares = [0, 1, 2].map(|number| worker(number).share(1..=7));
    assert_eq!(shares, [vec![1, 4, 7], vec![2, 5], vec![3, 6]]);
}
