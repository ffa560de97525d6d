//! Victory by continuous fours (VCF).
//!
//! A four has only one reply, so a long sequence of them is cheap to search. The sequence wins if
//! its last four cannot be blocked.

use super::search::{Engine, Scope, Search, Stopped};
use super::table::Entry;

const MAX_FOURS: u8 = 8;
const MAX_QUICK_FOURS: u8 = 12;
/// Changes the key, to keep this search's failures apart from alpha-beta's entries.
const FAILURE: u64 = 0x5851_f42d_4c95_7f2d;

/// The mover wins by this many fours, starting at this cell.
#[derive(Clone, Copy)]
pub struct Vcf {
    pub cell: usize,
    pub fours: u8,
}

impl<E: Engine> Search<'_, E> {
    /// The shortest VCF, by iterative deepening. If the work passes `limit`, a quick one.
    pub(super) fn shortest_vcf(&mut self, limit: u64) -> Result<Option<Vcf>, Stopped> {
        for max_fours in 1..=MAX_FOURS {
            self.vcf_was_cut = false;
            let found = self.vcf(max_fours, Scope::Every, limit)?;
            if found.is_some() || !self.vcf_was_cut {
                return Ok(found);
            }
        }
        self.quick_vcf()
    }

    /// A VCF, if a short search of the promising fours finds one.
    #[inline]
    pub fn quick_vcf(&mut self) -> Result<Option<Vcf>, Stopped> {
        let limit = self.engine.work() + E::QUICK_VCF_WORK;
        self.vcf(MAX_QUICK_FOURS, Scope::Promising { after: None }, limit)
    }

    fn vcf(&mut self, max_fours: u8, scope: Scope, limit: u64) -> Result<Option<Vcf>, Stopped> {
        if let Some(cell) = self.engine.winning_cell(self.engine.mover()) {
            return Ok(Some(Vcf { cell, fours: 0 }));
        }
        if !self.engine.may_have_fours() {
            return Ok(None);
        }
        let key = self.engine.key() ^ FAILURE;
        let has_failed = || {
            self.table
                .get(key)
                .is_some_and(|entry| entry.depth >= max_fours)
        };
        if max_fours == 0 || self.engine.work() > limit || scope == Scope::Every && has_failed() {
            self.vcf_was_cut = true;
            return Ok(None);
        }

        let (first, mut found) = (self.fours.len(), None);
        self.engine.list_fours(scope, &mut self.fours);
        for index in first..self.fours.len() {
            let cell = self.fours[index];
            let fours = self.after(cell, |search| search.defend(cell, max_fours, scope, limit))?;
            found = fours.map(|fours| Vcf { cell, fours });
            if found.is_some() {
                break;
            }
        }
        self.fours.truncate(first);
        if found.is_none() && scope == Scope::Every && self.engine.work() <= limit {
            self.table.put(
                key,
                Entry {
                    depth: max_fours,
                    ..Entry::default()
                },
            );
        }
        Ok(found)
    }

    /// Blocks the four that was just played, and returns how many fours win, counting that one.
    fn defend(
        &mut self,
        four: usize,
        max_fours: u8,
        scope: Scope,
        limit: u64,
    ) -> Result<Option<u8>, Stopped> {
        let defender = self.engine.mover();
        let (None, Some(block)) = (
            self.engine.winning_cell(defender),
            self.engine.winning_cell(!defender),
        ) else {
            return Ok(None);
        };
        if !self.engine.can_block(block) {
            return Ok(Some(1));
        }
        let scope = match scope {
            Scope::Every => Scope::Every,
            Scope::Promising { .. } => Scope::Promising { after: Some(four) },
        };
        let rest = self.after(block, |search| search.vcf(max_fours - 1, scope, limit))?;
        Ok(rest.map(|rest| rest.fours + 1))
    }
}
