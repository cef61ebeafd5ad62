//! The list and its history, in memory and on the disk. Nothing here gives a verdict on a file.

mod history;
mod line;
mod list;
mod load;
mod locate;
mod table;

pub(super) use self::history::{Event, History};
pub(super) use self::line::Line;
pub(crate) use self::list::List;
pub(super) use self::list::has_relative_name;
pub(crate) use self::load::{MAX_DIGEST_LEN, load};
pub(super) use self::table::{Id, Table};
