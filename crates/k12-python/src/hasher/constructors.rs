//! The functions that make a hasher. Like hashlib's, they take `usedforsecurity` and ignore it.

use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac};
use pyo3::prelude::*;

use super::{Hasher, HopMac};
use crate::arguments::{self, value_error};
use crate::bytes::Bytes;
use crate::update::State;
use crate::{long_work, memory};

macro_rules! tree {
    ($name:ident, $algorithm:ident, $summary:literal) => {
        #[doc = $summary]
        ///
        /// Different `custom` strings give unrelated functions. Long input uses up to `threads` threads,
        /// or with 0 one for each core.
        #[pyfunction]
        #[pyo3(signature = (data = Bytes::EMPTY, custom = Bytes::EMPTY, threads = 1, *, usedforsecurity = true))]
        #[pyo3(text_signature = "(data=b'', custom=b'', threads=1, *, usedforsecurity=True)")]
        pub(crate) fn $name(
            py: Python<'_>,
            data: Bytes,
            custom: Bytes,
            threads: isize,
            #[pyo3(from_py_with = arguments::truth)] usedforsecurity: bool,
        ) -> PyResult<Hasher> {
            let _ = usedforsecurity;
            memory::refill(py)?;
            Hasher::new(py, State::Hash(Box::new(AnyHasher::new(Algorithm::$algorithm))), &data, &custom, threads)
        }
    };
}

tree!(kt128, Kt128, "Return a KT128 hasher, which has 128 bits of security.");
tree!(kt256, Kt256, "Return a KT256 hasher, which has 256 bits of security.");
tree!(m14, M14, "Return a MarsupilamiFourteen hasher, which is KT256 with two more rounds.");

macro_rules! turboshake {
    ($name:ident, $algorithm:ident, $summary:literal) => {
        #[doc = $summary]
        ///
        /// Different `domain` bytes, from 0x01 to 0x7F, give unrelated functions.
        #[pyfunction]
        #[pyo3(signature = (data = Bytes::EMPTY, domain = 0x1F, *, usedforsecurity = true))]
        #[pyo3(text_signature = "(data=b'', domain=31, *, usedforsecurity=True)")]
        pub(crate) fn $name(
            py: Python<'_>,
            data: Bytes,
            domain: i64,
            #[pyo3(from_py_with = arguments::truth)] usedforsecurity: bool,
        ) -> PyResult<Hasher> {
            let _ = usedforsecurity;
            memory::refill(py)?;
            let hasher = AnyHasher::with_domain(Algorithm::$algorithm, arguments::domain(domain)?);
            Hasher::new(
                py,
                State::Hash(hasher.map_err(value_error)?.into()),
                &data,
                &Bytes::EMPTY,
                1,
            )
        }
    };
}

turboshake!(turboshake128, TurboShake128, "Return a TurboSHAKE128 hasher.");
turboshake!(turboshake256, TurboShake256, "Return a TurboSHAKE256 hasher.");

macro_rules! hopmac {
    ($name:ident, $algorithm:ident, $summary:literal) => {
        #[doc = $summary]
        ///
        /// The key may have any length, and needs as many random bits as the security that you want.
        #[pyfunction]
        #[pyo3(signature = (key, data = Bytes::EMPTY, custom = Bytes::EMPTY, threads = 1))]
        #[pyo3(text_signature = "(key, data=b'', custom=b'', threads=1)")]
        pub(crate) fn $name<'py>(
            py: Python<'py>,
            key: Bytes,
            data: Bytes,
            custom: Bytes,
            threads: isize,
        ) -> PyResult<Bound<'py, HopMac>> {
            memory::refill(py)?;
            let key = &*key;
            let mac =
                long_work::at_once(py, key.len(), || AnyHopMac::new(Algorithm::$algorithm, key));
            let state = State::Mac(Box::new(mac.map_err(value_error)?));
            HopMac::around(py, Hasher::new(py, state, &data, &custom, threads)?)
        }
    };
}

hopmac!(hopmac128, Kt128, "Return a hasher for HopMAC128, the MAC on KT128.");
hopmac!(hopmac256, Kt256, "Return a hasher for HopMAC256, the MAC on KT256.");
