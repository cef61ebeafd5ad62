//! What `kangarootwelve` and the tests need. Any release may change it.

pub use keccak_p::internal::{MAX_WIDTH, Upcoming, width};

pub use crate::hasher::{hash, hash_many};
pub use crate::rope::Rope;
pub use crate::saved::{Algorithm, Contents, save_tree};
pub use crate::side_by_side::{Goal, Job, run};
pub use crate::sponge::{Params, Sponge};
