//! Finds the files that only look like damaged copies, since they were unpacked or generated together.
//!
//! Two releases of a package may give all their files one time, and many of them the same names and
//! sizes too. A folder that has really been copied is told from that by its sound files.

use std::collections::HashMap;

use super::witnesses::Witnesses;
use crate::compare::update::observations::Observations;
use crate::compare::update::storage::Id;

/// For each file, whether it shares its time with another content, in a folder where no file is a sound
/// copy. `in_doubt` is in order.
pub(super) fn files_in_batches(
    seen: &Observations,
    witnesses: &Witnesses,
    in_doubt: &[Id],
) -> Vec<bool> {
    let has_twin = |id: Id| witnesses.by_name_and_size.find_with_time(seen.get(id)).is_some();
    let is_sound = |id: Id| {
        in_doubt.binary_search(&id).is_err()
            || witnesses.by_content_and_name.find_with_time(seen.get(id)).is_some()
    };
    let with_twin = in_doubt.iter().filter(|&&id| has_twin(id));
    let mut folders: HashMap<_, _> =
        with_twin.map(|&id| (seen.get(id).folder, Vec::new())).collect();
    if !folders.is_empty() {
        for id in seen.files() {
            if let Some(files) = folders.get_mut(seen.get(id).folder) {
                files.push(id);
            }
        }
    }

    let mut in_batches = vec![false; seen.files().len()];
    for mut files in folders.into_values().filter(|files| !files.iter().any(|&id| is_sound(id))) {
        files.sort_by_cached_key(|&id| seen.get(id).time);
        for pair in files.windows(2) {
            let (first, second) = (seen.get(pair[0]), seen.get(pair[1]));
            let are_together = first.time.zip(second.time).is_some_and(|(a, b)| a.is_near(b));
            if are_together && !first.has_content_of(second) {
                for &id in pair {
                    in_batches[seen.index(id)] = true;
                }
            }
        }
    }
    in_batches
}
