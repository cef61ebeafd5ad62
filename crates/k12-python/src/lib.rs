//! The module `kangarootwelve._native`. The doc comments on its items are Python's docstrings, and
//! `python/kangarootwelve/_native.pyi` has their types.

mod addresses;
mod arguments;
mod batch;
mod buffer;
mod bytes;
mod call;
mod file;
mod fork;
mod hasher;
mod index;
mod long_work;
mod memory;
mod messages;
mod objects;
mod pool;
mod reader;
mod shared;
mod update;

use pyo3::prelude::*;

// `shared` and `pool` rely on the GIL to keep a fork from happening while they hold a lock.
#[pymodule(gil_used = true)]
mod _native {
    use pyo3::panic::PanicException;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::hash_many;
    #[pymodule_export]
    use crate::bytes::to_bytes;
    #[pymodule_export]
    use crate::hasher::{
        Hasher, HopMac, hopmac128, hopmac256, kt128, kt256, m14, turboshake128, turboshake256,
    };
    #[pymodule_export]
    use crate::index::{Index, IndexBuilder};
    #[pymodule_export]
    use crate::reader::Reader;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // PyO3 needs this class to fetch any error, and may have no memory to make it by then.
        module.py().get_type::<PanicException>();
        crate::memory::refill(module.py())?;
        #[cfg(unix)]
        crate::fork::start_counting()?;
        if cfg!(unix) {
            crate::pool::end_idle_before_forks(module.py())?;
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
