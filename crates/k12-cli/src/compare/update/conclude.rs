//! The last step of an update: the verdicts that had to wait until every file had been seen.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::departed::Likeness;
use super::scope::Reach;
use super::{Findings, Updater, follow, is_edit, lock, marked_corrupt, path_of};
use crate::compare::Sink;
use crate::report::{Failure, Finding, Verdict};

/// What the user should be told besides the verdicts.
#[derive(Default)]
pub(crate) struct Remarks {
    /// How many names are gone from folders that this update is not about.
    pub(crate) gone_elsewhere: u64,
    /// `--accept missing` was not applied, since some file or folder could not be read.
    pub(crate) kept_for_blind_spot: bool,
    /// It was not applied to the missing files of other folders.
    pub(crate) kept_elsewhere: bool,
    /// The names to which `--accept` was not applied, since a corrupt file seems to have come from them.
    pub(crate) kept_originals: Vec<PathBuf>,
    /// The folders to which `--accept missing` was not applied, since no listed file is left in them.
    pub(crate) deserted_folders: Vec<PathBuf>,
    /// The names of `--accept-file` that are neither listed nor under the folders.
    pub(crate) unknown_files: Vec<PathBuf>,
}

impl Updater<'_> {
    pub(crate) fn conclude(mut self, sink: Sink) -> Result<Remarks, Failure> {
        // Damage is recognized by what the lines said before this run, so it is looked for first.
        self.pair_moved()?;
        self.judge_suspects(sink)?;
        let mut remarks = Remarks::default();
        self.judge_changed(&mut remarks, sink)?;
        self.follow_moved(sink)?;
        self.judge_missing(&mut remarks, sink)?;
        Ok(Remarks { unknown_files: self.accepted.never_met(), ..remarks })
    }

    fn pair_moved(&mut self) -> Result<(), Failure> {
        let Findings { table, departed, moved, .. } = &mut self.findings;
        for likeness in [Likeness::BaseName, Likeness::Nothing] {
            departed.regroup(likeness, &lock(table));
            moved.for_each(|file, id| {
                *id = id.or_else(|| departed.take(&file, likeness).map(|id| id as u32));
                Ok(())
            })?;
        }
        Ok(())
    }

    fn judge_suspects(&mut self, sink: Sink) -> Result<(), Failure> {
        let Findings { table, departed, suspects, .. } = &mut self.findings;
        let table = &mut *lock(table);
        suspects.for_each(|file, ()| {
            let path = path_of(&file);
            let original = departed.damaged_original(&file, table);
            let Some(id) = original.or_else(|| departed.possible_original(&file, table)) else {
                table.push(&file);
                return sink(Finding::File(&path, Verdict::New(None)));
            };
            let line = table.get(id);
            // If a duplicate has taken this file's line, the duplicate's own line is free in its stead.
            let freed =
                if departed.claim(id) { Some(id) } else { departed.take(&line, Likeness::Nothing) };
            freed.into_iter().for_each(|id| table.remove(id));
            let old = path_of(&table.get(freed.unwrap_or(id)));
            table.note_move(&old, &path);
            let is_accepted = self.accepted.has(&path);
            table.push(&if is_accepted { file } else { marked_corrupt(line, &file) });
            sink(finding(&path, Verdict::Corrupt(Some(old)), is_accepted))
        })
    }

    fn judge_changed(&mut self, remarks: &mut Remarks, sink: Sink) -> Result<(), Failure> {
        let Findings { table, departed, changed, .. } = &mut self.findings;
        let table = &mut *lock(table);
        // What seems to be an edit may be another listed file, damaged, that was moved over this one.
        departed.forget_base_names(table);
        let (mut original_of_each, mut originals) = (Vec::new(), HashSet::new());
        changed.for_each(|file, &mut id| {
            let original = departed.damaged_original(&file, table);
            if let Some(original) = original.filter(|&original| original != id as usize)
                && !self.accepted.has(&path_of(&file))
            {
                originals.insert(original);
                // A later run may not read this file, or may find it touched. The mark ties the two lines.
                if departed.is_free(original) {
                    let mut line = table.get(original);
                    line.details.damage = Some(file.digest.clone());
                    table.set(original, &line);
                }
            }
            original_of_each.push(original.map(|id| id as u32));
            Ok(())
        })?;
        let mut original_of_each = original_of_each.into_iter();
        changed.for_each(|file, &mut id| {
            let id = id as usize;
            let (line, path) = (table.get(id), path_of(&file));
            let original = original_of_each.next().flatten();
            let verdict = match (is_edit(&line, &file), original) {
                (true, None) => Verdict::Edited,
                (true, Some(id)) => Verdict::Corrupt(Some(path_of(&table.get(id as usize)))),
                (false, _) => Verdict::Corrupt(None),
            };
            let is_edited = matches!(verdict, Verdict::Edited);
            let mut is_accepted = self.accepted.has(&path);
            if !is_accepted && is_edited && self.settings.consent.to_edited {
                match originals.contains(&id) {
                    true => remarks.kept_originals.push(path.clone()),
                    false => is_accepted = true,
                }
            }
            if is_accepted {
                table.set(id, &file);
            } else if !is_edited {
                table.set(id, &marked_corrupt(line, &file));
            }
            sink(finding(&path, verdict, is_accepted))
        })
    }

    fn follow_moved(&mut self, sink: Sink) -> Result<(), Failure> {
        let Findings { table, moved, .. } = &mut self.findings;
        let table = &mut *lock(table);
        moved.for_each(|file, &mut id| {
            let Some(id) = id else {
                table.push(&file);
                return sink(Finding::File(&path_of(&file), Verdict::New(None)));
            };
            let old = follow(id as usize, &file, table);
            sink(Finding::File(&path_of(&file), Verdict::MovedFrom(old)))
        })
    }

    fn judge_missing(&mut self, remarks: &mut Remarks, sink: Sink) -> Result<(), Failure> {
        let Findings { table, departed, has_listed_file, has_blind_spot, .. } = &self.findings;
        let table = &mut *lock(table);
        let present_damage: HashSet<_> = (table.corrupt_lines())
            .filter(|&id| !departed.is_free(id))
            .map(|id| table.get(id).details.damage)
            .collect();
        for id in departed.free_lines() {
            let line = table.get(id);
            let path = path_of(&line);
            let (reach, mut is_accepted) = (self.scope.reach(&path), self.accepted.has(&path));
            match reach {
                Reach::Excluded if !is_accepted => continue,
                // It may be on a disk that is not mounted. `renames` says when that is unlikely.
                Reach::Outside if !is_accepted && !line.details.is_missing => {
                    remarks.gone_elsewhere += 1;
                    continue;
                }
                _ if is_accepted || !self.settings.consent.to_missing => {}
                _ if *has_blind_spot => remarks.kept_for_blind_spot = true,
                _ if present_damage.contains(&line.details.damage) => {
                    remarks.kept_originals.push(path.clone());
                }
                // One file that was copied from a disk before it was unplugged looks like a rename too.
                Reach::Outside => remarks.kept_elsewhere = true,
                Reach::Inside(root) if !has_listed_file[root] => {
                    let folder = &self.settings.folders[root];
                    if !remarks.deserted_folders.contains(folder) {
                        remarks.deserted_folders.push(folder.clone());
                    }
                }
                _ => is_accepted = true,
            }
            if is_accepted {
                table.remove(id);
            }
            sink(finding(&path, Verdict::Gone, is_accepted))?;
        }
        Ok(())
    }
}

fn finding(path: &Path, verdict: Verdict, is_accepted: bool) -> Finding<'_> {
    if is_accepted { Finding::Accepted(path, verdict) } else { Finding::File(path, verdict) }
}
