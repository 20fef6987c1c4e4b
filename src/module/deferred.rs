//! Parts of a module that are decoded when first needed, so that a large assembly opens at once.

use std::sync::{Arc, LazyLock};

use crate::diagnostic::Result;

type Decode<T> = Box<dyn FnOnce() -> Result<Arc<T>> + Send>;

pub struct Deferred<T>(LazyLock<Result<Arc<T>>, Decode<T>>);

impl<T: Send + 'static> Deferred<T> {
    pub fn new(decode: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self(LazyLock::new(Box::new(|| decode().map(Arc::new))))
    }

    pub fn ready(value: T) -> Self {
        Self::new(|| Ok(value))
    }

    pub fn get(&self) -> Result<&Arc<T>> {
        self.0.as_ref().map_err(Clone::clone)
    }
}
