//! `hash_many`.

use kangarootwelve::internal::mac_many_rayon;
use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac, Domain, Unsupported};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arguments::{self, natural, value_error};
use crate::bytes::Bytes;
use crate::hasher::Hasher;
use crate::long_work::{self, SLICE_LEN};
use crate::pool::Pool;
use crate::update::State;
use crate::{memory, messages, objects};

/// Even an empty message is one block of work. So a slice has at most 25,000, and their lists stay small.
const BLOCK_LEN: usize = 168;

/// Return each message's digest. For short messages this is several times as fast as a loop.
///
/// The messages may be any iterable of buffers, or the rows of an array. `algorithm` names a hash function,
/// such as "kt256". `custom`, `threads` and `domain` are as for that function, and `length` is as for `digest`.
///
/// For HopMAC's tags, give a `key`: "kt128" then stands for `hopmac128`, and "kt256" for `hopmac256`.
#[pyfunction]
#[pyo3(signature = (messages, algorithm = "kt128", custom = Bytes::EMPTY, length = None, threads = 1, *, domain = 0x1F, key = None))]
#[pyo3(
    text_signature = "(messages, algorithm='kt128', custom=b'', length=None, threads=1, *, domain=31, key=None)"
)]
pub(crate) fn hash_many<'py>(
    messages: &Bound<'py, PyAny>,
    algorithm: &str,
    custom: Bytes<'py>,
    length: Option<isize>,
    threads: isize,
    domain: i64,
    key: Option<Bytes<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let py = messages.py();
    memory::refill(py)?;
    let (algorithm, domain) = (arguments::algorithm(algorithm)?, arguments::domain(domain)?);
    // The iterable could change either of these between two slices.
    let custom = custom.to_frozen(py)?;
    let key = key.map(|key| key.to_frozen(py)).transpose()?;
    let function = Function {
        algorithm,
        domain,
        custom: custom.as_bytes(),
        key: key.as_ref().map(|key| key.as_bytes()),
    };
    function.check().map_err(value_error)?;
    let mut batch = Batch {
        function,
        custom: custom.clone().into(),
        length: length.map_or(Ok(algorithm.digest_len()), |length| natural("length", length))?,
        threads: natural("threads", threads)?,
        waiting: Vec::new(),
        work: 0,
        digests: objects::empty_list(py)?,
    };
    messages::for_each(messages, |message| batch.add(message))?;
    batch.flush()?;
    Ok(batch.digests)
}

/// What each message goes through.
#[derive(Clone, Copy)]
struct Function<'a> {
    algorithm: Algorithm,
    domain: Domain,
    custom: &'a [u8],
    key: Option<&'a [u8]>,
}

impl Function<'_> {
    /// Fails if the algorithm lacks a parameter that was given. An empty batch shows that.
    fn check(self) -> Result<(), Unsupported> {
        if self.key.is_some() {
            AnyHopMac::new(self.algorithm, &[])?;
        }
        Self { key: None, ..self }.hash(&[], &mut [])
    }

    fn hash(self, messages: &[&[u8]], outputs: &mut [&mut [u8]]) -> Result<(), Unsupported> {
        match self.key {
            None => self.algorithm.hash_many(messages, self.domain, self.custom, outputs),
            Some(key) => AnyHopMac::mac_many(self.algorithm, key, messages, self.custom, outputs),
        }
    }

    fn hash_rayon(self, messages: &[&[u8]], outputs: &mut [&mut [u8]]) -> Result<(), Unsupported> {
        match self.key {
            None => self.algorithm.hash_many_rayon(messages, self.domain, self.custom, outputs),
            Some(key) => mac_many_rayon(self.algorithm, key, messages, self.custom, outputs),
        }
    }

    fn key_len(self) -> usize {
        self.key.map_or(0, <[u8]>::len)
    }

    fn start(self) -> Result<State, Unsupported> {
        Ok(match self.key {
            None => State::Hash(AnyHasher::with_domain(self.algorithm, self.domain)?.into()),
            Some(key) => State::Mac(AnyHopMac::new(self.algorithm, key)?.into()),
        })
    }
}

struct Batch<'a, 'py> {
    function: Function<'a>,
    /// The same bytes as `function.custom`, in the type that a hasher needs.
    custom: Bytes<'py>,
    length: usize,
    threads: usize,
    /// Messages wait until they make a slice of work, after which signals are looked for.
    waiting: Vec<Bytes<'py>>,
    work: usize,
    digests: Bound<'py, PyList>,
}

impl<'py> Batch<'_, 'py> {
    fn add(&mut self, message: Bytes<'py>) -> PyResult<()> {
        let work = [message.len(), self.custom.len(), self.length]
            .into_iter()
            .fold(BLOCK_LEN, usize::saturating_add);
        if work > SLICE_LEN {
            self.flush()?;
            return self.hash_alone(&message);
        }
        self.waiting.push(message);
        self.work += work;
        if self.work > SLICE_LEN { self.flush() } else { Ok(()) }
    }

    /// A hasher can be interrupted, and so long a message fills the vectors alone.
    fn hash_alone(&mut self, message: &[u8]) -> PyResult<()> {
        let (py, function) = (self.digests.py(), self.function);
        memory::refill(py)?;
        let state =
            long_work::at_once(py, function.key_len(), || function.start()).map_err(value_error)?;
        let hasher = Hasher::new(py, state, message, &self.custom, self.threads as isize)?;
        self.digests.append(hasher.digest(py, Some(self.length as isize))?)
    }

    fn flush(&mut self) -> PyResult<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let py = self.digests.py();
        memory::refill(py)?;
        let Self { function, length, .. } = *self;
        let messages: Vec<&[u8]> = self.waiting.iter().map(|bytes| &**bytes).collect();
        let mut buffer = Vec::new();
        memory::make_room(py, &mut buffer, messages.len() * length)?;
        buffer.resize(messages.len() * length, 0);
        let mut outputs: Vec<_> = buffer.chunks_mut(length.max(1)).collect();
        outputs.resize_with(messages.len(), Default::default);

        let pool = Pool::take(py, self.threads, self.work as u64);
        let outcome = long_work::at_once(py, self.work + function.key_len(), || match &pool {
            Some(pool) => pool.rayon.install(|| function.hash_rayon(&messages, &mut outputs)),
            None => function.hash(&messages, &mut outputs),
        });
        if let Some(pool) = pool {
            pool.give_back(py);
        }
        outcome.map_err(value_error)?;

        outputs.iter().try_for_each(|digest| self.digests.append(objects::bytes(py, digest)?))?;
        self.waiting.clear();
        self.work = 0;
        py.check_signals()
    }
}
