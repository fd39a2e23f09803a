//! Keeps the cache in step with IndexedDB, and tells the other tabs what this one has stored.
//!
//! The database has one store, in which a file's path is the key of its bytes.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode,
};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::cache::{self, Batch};
use super::{REFUSED, cause_of, key, migration};
use crate::archive::Files;

const NAME: &str = "gullet-projects";
const VERSION: u32 = 1;
const STORE: &str = "files";

thread_local! {
    /// Safari drops the connections of a tab that has been hidden for long, so one that fails is made anew.
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
    /// What other tabs have stored, and this one has not read yet.
    static NEWS: RefCell<Batch> = const { RefCell::new(Batch::new()) };
    static IS_SYNCING: Cell<bool> = const { Cell::new(false) };
    static IS_SYNC_DUE: Cell<bool> = const { Cell::new(false) };
    /// Whether the cache has had all that the database holds.
    static IS_LOADED: Cell<bool> = const { Cell::new(false) };
}

/// Reads every project into memory. A page calls this once, before it uses any of their files.
pub async fn open_database() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let paths = serde_json::from_str::<Batch>(&event.data().as_string().unwrap_or_default());
        NEWS.with_borrow_mut(|news| news.extend(paths.unwrap_or_default()));
        try_again();
    });
    let listener = listener.into_js_value();
    OTHER_TABS.with(|it| it.iter().for_each(|it| it.set_onmessage(Some(listener.unchecked_ref()))));

    // Without knowing what the database holds, a write could replace a project that is in it.
    IS_LOADED.set(read_all().await.map(cache::replace_all).is_ok());
    let moved = migration::copy_from_local_storage();
    sync().await;
    if cache::is_all_stored() {
        migration::remove_from_local_storage(&moved);
    }
}

/// Soon stores all that is waiting. What is changed before the page next idles is one batch.
pub fn try_again() {
    IS_SYNC_DUE.set(true);
    if !IS_SYNCING.get() {
        spawn_local(sync());
    }
}

async fn sync() {
    if IS_SYNCING.replace(true) {
        return;
    }
    loop {
        IS_SYNC_DUE.set(false);
        for batch in cache::take_batches() {
            let result = if IS_LOADED.get() { write(&batch).await } else { Err(REFUSED) };
            cache::finish(&batch, result.inspect_err(|_| drop(CONNECTION.take())));
        }
        let news = NEWS.take();
        if !news.is_empty() && read(&news).await.is_err() {
            CONNECTION.take();
            NEWS.with_borrow_mut(|later| later.extend(news));
        }
        if !IS_SYNC_DUE.get() {
            return IS_SYNCING.set(false);
        }
    }
}

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
    let database = match CONNECTION.with_borrow(Clone::clone) {
        Some(database) => database,
        None => {
            let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
            request.on_upgrade_needed(|event| {
                // If this fails, so does every transaction, and that is reported.
                _ = event
                    .database()
                    .map(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
            });
            Rc::new(request.await?)
        }
    };
    let transaction = database.transaction(&[STORE], mode)?;
    CONNECTION.set(Some(database));
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

async fn read_all() -> Result<Files, idb::Error> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(None, None)?.await?;
    let values = store.get_all(None, None)?.await?;
    let file =
        |(key, value): (&JsValue, &JsValue)| Some((key.as_string()?.into(), bytes_of(value)));
    Ok(keys.iter().zip(&values).filter_map(file).collect())
}

/// The cache gets them all at once, so that no frame sees half of a batch.
async fn read(paths: &Batch) -> Result<(), idb::Error> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await?;
    let mut files: Vec<(PathBuf, _)> = Vec::new();
    for path in paths {
        files.push((path.clone(), store.get(JsValue::from(key(path)))?.await?));
    }
    files.into_iter().for_each(|(path, value)| cache::update(path, value.as_ref().map(bytes_of)));
    Ok(())
}

fn bytes_of(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

async fn write(batch: &Batch) -> Result<(), &'static str> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await.map_err(|_| REFUSED)?;
    let request = |path: &PathBuf| match (JsValue::from(key(path)), cache::get(path)) {
        (key, Some(bytes)) => store.put(&Uint8Array::from(&bytes[..]), Some(&key)).map(drop),
        (key, None) => store.delete(key).map(drop),
    };
    if batch.iter().try_for_each(request).is_err() {
        transaction.abort().ok();
        return Err(REFUSED);
    }
    if !transaction.await.is_ok_and(|outcome| outcome.is_committed()) {
        return Err(cause_of(store.transaction().error().as_ref()));
    }
    let news = JsValue::from(serde_json::to_string(batch).unwrap_or_default());
    OTHER_TABS.with(|it| it.iter().for_each(|tabs| _ = tabs.post_message(&news)));
    Ok(())
}
