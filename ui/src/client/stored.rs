//! A value that a screen stores on the device, under a key.

use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::{
    Error, Result,
    games::quick::{GetStored, SetStored, StoredKey},
};
use yew::prelude::*;

use super::{send, use_failures};

pub struct Stored<T> {
    /// This is `None` until the value has been read. It changes only once a write has reached the disk.
    pub value: Option<Result<Option<Rc<T>>>>,
    pub set: Callback<T>,
    pub clear: Callback<()>,
}

#[hook]
pub fn use_stored<T>(key: StoredKey) -> Stored<T>
where
    T: Serialize + DeserializeOwned + 'static,
{
    let (value, failures) = (use_state(|| None), use_failures());
    let (set_loaded, set_saved) = (value.setter(), value.setter());
    use_effect_with(key, move |&key| {
        let parse = |json: String| {
            serde_json::from_str(&json).map(Rc::new).map_err(|it| Error::DataDamaged { detail: it.to_string() })
        };
        send(GetStored { key }, move |json| set_loaded.set(Some(json.and_then(|json| json.map(parse).transpose()))));
    });
    let write = use_callback(key, move |new: Option<T>, &key| {
        let (json, set_saved, failures) =
            (new.as_ref().and_then(|it| serde_json::to_string(it).ok()), set_saved.clone(), failures.clone());
        send(SetStored { key, json }, move |result| {
            if failures.check(result).is_some() {
                set_saved.set(Some(Ok(new.map(Rc::new))));
            }
        });
    });
    let callbacks = use_memo(write, |write| (write.reform(Some), write.reform(|()| None)));
    Stored { value: (*value).clone(), set: callbacks.0.clone(), clear: callbacks.1.clone() }
}
