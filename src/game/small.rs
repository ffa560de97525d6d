//! A game's marks on up to 64 cells, with no heap.

use crate::random::{Fraction, Random, mix};
use crate::words::{Bits, Shape, State, union};
use crate::{Cell, Player, Rules, Status};

#[derive(Clone)]
pub struct Small {
    shape: Shape,
    state: State,
    /// Whoever did not move last, even once the game is over.
    mover: Player,
    /// The same marks as `state`, for `Game::grid` to borrow.
    cells: [Cell; 64],
    history: [u8; 64],
    moves: u8,
}

impl Small {
    #[inline(always)]
    pub fn new(rules: Rules) -> Small {
        let shape = Shape::new(rules);
        Small {
            shape,
            state: State::new(&shape, [0; 2], rules.first()),
            mover: rules.first(),
            cells: [Cell::Empty; 64],
            history: [0; 64],
            moves: 0,
        }
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.shape.rules.cell_count()]
    }

    #[inline]
    pub fn history_len(&self) -> usize {
        self.moves.into()
    }

    #[inline]
    pub fn history_at(&self, index: usize) -> usize {
        self.history[index].into()
    }

    /// Adds a mark of the board that the game begins from.
    #[inline]
    pub fn set_up(&mut self, cell: usize, player: Player) {
        self.cells[cell] = player.mark();
        let mut words = [Player::X, Player::O].map(|player| self.marks(player));
        words[player as usize] |= 1 << cell;
        // Once a legal board is whole, the turn has changed as often as it has marks.
        self.mover = self.mover.other();
        self.state = State::new(&self.shape, words, self.mover);
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        cell < 64 && self.state.open >> cell & 1 == 1
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.state.open == 0
    }

    /// Where a piece comes to rest in a column that the board has, under gravity.
    #[inline]
    pub fn landing(&self, column: usize) -> Option<usize> {
        Bits(self.state.open & self.shape.first_column << column).next()
    }

    /// Marks an open cell, and says whether that wins.
    #[inline(always)]
    pub fn play(&mut self, cell: usize, player: Player) -> bool {
        // Both indices are below 64. The remainders show the compiler so.
        self.cells[cell % 64] = player.mark();
        self.history[usize::from(self.moves) % 64] = cell as u8;
        self.moves += 1;
        // The player had no line before, so any line is a new one.
        (self.state, self.mover) = (self.state.after(&self.shape, 1 << cell), player.other());
        let marks = self.state.theirs;
        self.shape.may_have_line(marks) && self.shape.has_line(marks)
    }

    #[inline]
    pub fn undo(&mut self) -> Option<(usize, Player)> {
        self.moves = self.moves.checked_sub(1)?;
        let cell = self.history_at(self.moves.into());
        let player = core::mem::take(&mut self.cells[cell]).player()?;
        (self.state, self.mover) = (self.state.before(&self.shape, 1 << cell), player);
        Some((cell, player))
    }

    #[inline(always)]
    pub fn marks(&self, player: Player) -> u64 {
        if player == self.mover {
            self.state.mine
        } else {
            self.state.theirs
        }
    }

    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        let marks = self.marks(player);
        // The first test is quick, but a line that was there already passes it too.
        cell < 64
            && self.shape.may_have_line(marks | 1 << cell)
            && self.winning_cells(player).0 >> cell & 1 == 1
    }

    #[inline]
    pub fn winning_cells(&self, player: Player) -> Bits {
        Bits(self.shape.completing(self.marks(player)) & !self.state.occupied())
    }

    #[inline]
    pub fn has_open_stretch(&self, player: Player) -> bool {
        union(self.shape.within(!self.marks(player.other()))) != 0
    }

    #[inline]
    pub fn key(&self) -> u64 {
        mix(self.marks(Player::X)) ^ self.marks(Player::O)
    }

    #[inline]
    pub fn legal_moves(&self, is_over: bool) -> LegalMoves {
        let (choices, cells_of_choice_0) = if self.shape.rules.has_gravity() {
            (
                self.shape.top_row() & !self.state.occupied(),
                self.shape.first_column,
            )
        } else {
            (self.state.open, 1)
        };
        LegalMoves {
            choices: Bits(if is_over { 0 } else { choices }),
            cells_of_choice_0,
            open: self.state.open,
        }
    }

    /// Plays on copies of the words, so there is nothing to undo.
    #[inline]
    pub fn playout(&self, mover: Player, random: Random) -> Status {
        if self.shape.rules.has_gravity() {
            // Drawing again at a full column is faster than keeping a list of the others.
            let (width, first_column) = (self.shape.rules.width(), self.shape.first_column);
            return self.play_out(mover, random, |open, fraction, random| {
                loop {
                    let landing = open & first_column << fraction.next_digit(width);
                    if landing != 0 {
                        return landing;
                    }
                    *fraction = random.fraction();
                }
            });
        }
        let (mut empty, mut left) = ([0; 64], 0);
        for cell in Bits(self.state.open) {
            empty[left] = cell as u8;
            left += 1;
        }
        self.play_out(mover, random, |_, fraction, _| {
            let drawn = fraction.next_digit(left);
            left -= 1;
            let last = empty[left];
            1 << core::mem::replace(&mut empty[drawn], last)
        })
    }

    /// `draw` is given the open cells, and picks one's bit.
    ///
    /// Looking for a line costs more than a move, so it looks only after every fourth move. If that
    /// shows a line, the earliest of the four moves to have made one decides. Say X has a line after
    /// the third and O after the fourth: X has won, and O's move would never have been played.
    #[inline(always)]
    fn play_out(
        &self,
        mover: Player,
        mut random: Random,
        mut draw: impl FnMut(u64, &mut Fraction, &mut Random) -> u64,
    ) -> Status {
        let mut state = self.state;
        while state.open != 0 {
            let (mut after_each, mut fraction) = ([0; 4], random.fraction());
            for after in &mut after_each {
                let bit = if state.open == 0 {
                    0
                } else {
                    draw(state.open, &mut fraction, &mut random)
                };
                state = state.after(&self.shape, bit);
                *after = state.theirs;
            }
            if self.shape.may_have_line(state.mine) || self.shape.may_have_line(state.theirs) {
                let wins = after_each.map(|marks| union(self.shape.winning(marks)) != 0);
                if wins.contains(&true) {
                    let mover_won = wins[0] | !wins[1] & wins[2];
                    return Status::Won(if mover_won { mover } else { mover.other() });
                }
            }
        }
        Status::Draw
    }
}

/// A choice is a cell, or under gravity a column. Each has exactly one open cell.
#[derive(Clone)]
pub struct LegalMoves {
    choices: Bits,
    cells_of_choice_0: u64,
    open: u64,
}

impl LegalMoves {
    #[inline]
    fn cell_of(&self, choice: usize) -> usize {
        (self.open & self.cells_of_choice_0 << choice).trailing_zeros() as usize
    }
}

impl Iterator for LegalMoves {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.choices.next().map(|choice| self.cell_of(choice))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.choices.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        self.choices.nth(n).map(|choice| self.cell_of(choice))
    }

    #[inline]
    fn count(self) -> usize {
        self.choices.count()
    }
}
