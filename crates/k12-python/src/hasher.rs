//! The hashers, and the functions that make them.

mod constructors;
mod pickle;

use kangarootwelve::{Algorithm, AnyHasher};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple, PyType};

pub(crate) use self::constructors::*;
use crate::arguments::{self, natural, value_error};
use crate::bytes::Bytes;
use crate::file;
use crate::long_work::MIN_LEN;
use crate::reader::{Reader, squeeze};
use crate::shared::Shared;
use crate::update::{self, State};
use crate::{memory, objects};

/// An incremental hasher, like those of hashlib. `kt128` and its siblings make one.
///
/// Threads may share it. Each update is taken whole or not at all, even if it is interrupted.
#[pyclass(frozen, subclass, weakref, module = "kangarootwelve")]
pub(crate) struct Hasher {
    state: Shared<State>,
    algorithm: Algorithm,
    is_keyed: bool,
    /// `None` is the empty string, which is all that TurboSHAKE can have.
    custom: Option<Py<PyBytes>>,
    threads: usize,
}

impl Hasher {
    #[inline]
    pub(crate) fn new(
        py: Python<'_>,
        mut state: State,
        data: &[u8],
        custom: &Bytes,
        threads: isize,
    ) -> PyResult<Self> {
        let (algorithm, is_keyed) = match &state {
            State::Hash(hasher) => (hasher.algorithm(), false),
            State::Mac(mac) => (mac.algorithm(), true),
        };
        if !algorithm.is_tree() && !custom.is_empty() {
            return Err(value_error(kangarootwelve::Unsupported::Customization));
        }
        let threads = natural("threads", threads)?;
        let custom = if custom.is_empty() { None } else { Some(custom.to_frozen(py)?.unbind()) };
        update::update(py, &mut state, data, threads)?;
        Ok(Self { state: Shared::new(state), algorithm, is_keyed, custom, threads })
    }

    fn name(&self) -> &'static str {
        match (self.is_keyed, self.algorithm) {
            (true, Algorithm::Kt128) => "hopmac128",
            (true, _) => "hopmac256",
            (false, algorithm) => algorithm.name(),
        }
    }

    fn custom(&self, py: Python<'_>) -> &[u8] {
        self.custom.as_ref().map_or(&[], |custom| custom.as_bytes(py))
    }

    /// Gives `finish` the state and the customization string.
    #[inline]
    fn finish<R: Send>(
        &self,
        py: Python<'_>,
        finish: impl FnOnce(&State, &[u8]) -> R + Send,
    ) -> PyResult<R> {
        let custom = self.custom(py);
        if custom.len() < MIN_LEN {
            return self.state.read(py, |state| finish(state, custom));
        }
        let state = self.state.read(py, State::clone)?;
        Ok(py.detach(|| finish(&state, custom)))
    }
}

#[inline(always)]
fn output(state: &State, custom: &[u8]) -> kangarootwelve::Reader {
    match state {
        State::Hash(hasher) if custom.is_empty() => hasher.finalize_xof(),
        State::Hash(hasher) => {
            hasher.finalize_custom_xof(custom).expect("`new` checked the string")
        }
        State::Mac(mac) => mac.finalize_custom_xof(custom),
    }
}

#[pymethods]
impl Hasher {
    /// The name of the function that made it, such as "kt128".
    #[getter]
    fn get_name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        objects::string(py, self.name())
    }

    /// The default length of a digest: 32 or 64 bytes.
    #[getter]
    fn digest_size(&self) -> usize {
        self.algorithm.digest_len()
    }

    /// The sponge's rate: 168 or 136 bytes.
    #[getter]
    fn block_size(&self) -> usize {
        // The state has 200 bytes, and the capacity is as long as the default digest.
        200 - self.digest_size()
    }

    /// Append `data` to the message. Nothing marks where one update ends and the next begins.
    #[pyo3(signature = (data, /))]
    fn update(&self, py: Python<'_>, data: Bytes) -> PyResult<()> {
        update::update_shared(py, &self.state, &data, self.threads)
    }

    /// Append a file's contents, and return the hasher.
    ///
    /// Raise `OSError` if the file cannot be read, or if it changes meanwhile.
    fn update_file<'py>(
        this: Bound<'py, Self>,
        path: &Bound<'_, PyAny>,
    ) -> PyResult<Bound<'py, Self>> {
        file::update_shared(&this.get().state, path, this.get().threads)?;
        Ok(this)
    }

    /// Return the digest of the message so far. A shorter one is a prefix of a longer one.
    #[pyo3(signature = (length = None))]
    pub(crate) fn digest<'py>(
        &self,
        py: Python<'py>,
        length: Option<isize>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let length = length.map_or(Ok(self.digest_size()), |length| natural("length", length))?;
        PyBytes::new_with(py, length, |digest| {
            if length < MIN_LEN {
                // This spares a short digest the moves of the reader, which would add a tenth to its time.
                self.finish(py, |state, custom| output(state, custom).squeeze(digest))
            } else {
                squeeze(py, &mut self.finish(py, output)?, digest)
            }
        })
    }

    /// Return `digest(length)` in lower-case hex.
    #[pyo3(signature = (length = None))]
    fn hexdigest<'py>(
        &self,
        py: Python<'py>,
        length: Option<isize>,
    ) -> PyResult<Bound<'py, PyString>> {
        let digest = self.digest(py, length)?;
        // Unlike `bytes.hex`, this uses no table, since a digest may be secret.
        let digits = PyBytes::new_with(py, 2 * digest.as_bytes().len(), |digits| {
            base16ct::lower::encode(digest.as_bytes(), digits).map(drop).map_err(value_error)
        })?;
        PyString::from_bytes(py, digits.as_bytes())
    }

    /// Return a reader of the endless output for the message so far.
    fn reader(&self, py: Python<'_>) -> PyResult<Reader> {
        Ok(Reader(Shared::new(self.finish(py, output)?)))
    }

    /// Return an independent copy.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        memory::refill(py)?;
        let state = Shared::new(self.state.read(py, State::clone)?);
        let copy = Self {
            state,
            custom: self.custom.as_ref().map(|custom| custom.clone_ref(py)),
            ..*self
        };
        if self.is_keyed {
            HopMac::around(py, copy).map(Bound::into_any)
        } else {
            Bound::new(py, copy).map(Bound::into_any)
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let saved = self.state.read(py, |state| match state {
            State::Hash(hasher) => Ok(hasher.export_state()),
            State::Mac(_) => {
                Err(PyTypeError::new_err("cannot pickle a HopMac, since it holds its key"))
            }
        })??;
        let (name, saved, custom) = (self.name(), saved.as_ref(), self.custom(py));
        let checksum = pickle::checksum(py, name, saved, custom, self.threads as u64);
        let fields = [
            objects::string(py, name)?.into_any(),
            objects::bytes(py, saved)?.into_any(),
            objects::bytes(py, custom)?.into_any(),
            objects::integer(py, self.threads as u64)?,
            objects::bytes(py, &checksum)?.into_any(),
        ];
        let restore = objects::attribute(&py.get_type::<Self>(), "_restore_checked")?;
        objects::tuple(py, &[&restore, objects::tuple(py, &fields.each_ref())?.as_any()])
    }

    /// It has a name of its own, so that a pickle that loses its checksum cannot pass for an older one.
    #[classmethod]
    fn _restore_checked(
        class: &Bound<'_, PyType>,
        name: &str,
        saved: Bytes,
        custom: Bytes,
        threads: isize,
        checksum: Bytes,
    ) -> PyResult<Self> {
        if *checksum != pickle::checksum(class.py(), name, &saved, &custom, threads as u64) {
            return Err(value_error("the pickle is damaged: its checksum does not match"));
        }
        Self::_restore(class, name, saved, custom, threads)
    }

    /// The first release's pickles call this. They have no checksum but the saved state's own.
    #[classmethod]
    fn _restore(
        class: &Bound<'_, PyType>,
        name: &str,
        saved: Bytes,
        custom: Bytes,
        threads: isize,
    ) -> PyResult<Self> {
        let hasher =
            AnyHasher::import_state(arguments::algorithm(name)?, &saved).map_err(value_error)?;
        memory::refill(class.py())?;
        Self::new(class.py(), State::Hash(hasher.into()), &[], &custom, threads)
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        objects::string(py, &format!("<kangarootwelve.{} object>", self.name()))
    }
}

/// A hasher with a key. `hopmac128` and `hopmac256` make one.
#[pyclass(frozen, extends = Hasher, module = "kangarootwelve")]
pub(crate) struct HopMac;

impl HopMac {
    fn around(py: Python<'_>, hasher: Hasher) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, PyClassInitializer::from(hasher).add_subclass(Self))
    }
}

#[pymethods]
impl HopMac {
    /// Return whether `tag` equals `digest()`, in constant time. A tag of another length never does.
    fn verify(mac: &Bound<'_, Self>, tag: Bytes) -> PyResult<bool> {
        let tag = &*tag;
        mac.as_super().get().finish(mac.py(), |state, custom| {
            matches!(state, State::Mac(mac) if mac.verify_custom(tag, custom).is_ok())
        })
    }
}
