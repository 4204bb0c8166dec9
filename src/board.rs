//! A board on which moves are played one at a time.

/// Discs on any number of pegs, with moves that are made or refused.
///
/// ```
/// use hanoi::{Board, IllegalMove};
///
/// let mut board = Board::tower(3, 4, 0);
/// assert_eq!(board.play(0, 3), Ok(1));
/// assert_eq!(board.play(0, 3), Err(IllegalMove::OntoSmallerDisc));
/// assert_eq!(board.top(0), Some(2));
/// assert_eq!(board.stacks, [vec![3, 2], vec![], vec![], vec![1]]);
/// assert_eq!(board.position(), Some(vec![3, 0, 0]));
/// ```
#[doc(alias("simulate"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs on each peg, from the bottom. You may set up any stacks, with equal discs too.
    pub stacks: Vec<Vec<usize>>,
}

impl Board {
    /// A board of `pegs` pegs, with all the discs on `peg`. O(`discs` + `pegs`).
    ///
    /// # Panics
    /// Unless `peg` is below `pegs`.
    pub fn tower(discs: usize, pegs: usize, peg: usize) -> Self {
        assert!(peg < pegs, "a peg must be below the number of pegs");
        let mut stacks = vec![Vec::new(); pegs];
        stacks[peg] = (1..=discs).rev().collect();
        Self { stacks }
    }

    /// A board of `pegs` pegs, with disc d on peg `position[d - 1]`. O(discs + `pegs`).
    ///
    /// # Panics
    /// Unless every peg is below `pegs`.
    pub fn from_position(position: &[usize], pegs: usize) -> Self {
        let mut heights = vec![0; pegs];
        for &peg in position {
            assert!(peg < pegs, "a peg must be below the number of pegs");
            heights[peg] += 1;
        }
        let mut stacks: Vec<Vec<usize>> = heights.into_iter().map(Vec::with_capacity).collect();
        for (index, &peg) in position.iter().enumerate().rev() {
            stacks[peg].push(index + 1);
        }
        Self { stacks }
    }

    /// The top disc of `peg`, if there is such a peg and it is not empty. O(1).
    pub fn top(&self, peg: usize) -> Option<usize> {
        self.stacks.get(peg)?.last().copied()
    }

    /// The disc that a move would take, or why the move is not legal. O(1).
    pub fn check(&self, from: usize, to: usize) -> Result<usize, IllegalMove> {
        if from.max(to) >= self.stacks.len() {
            return Err(IllegalMove::NoSuchPeg);
        }
        if from == to {
            return Err(IllegalMove::SamePeg);
        }
        let disc = self.top(from).ok_or(IllegalMove::EmptyPeg)?;
        if self.top(to).is_some_and(|below| below < disc) {
            return Err(IllegalMove::OntoSmallerDisc);
        }
        Ok(disc)
    }

    /// Makes a move and returns its disc. A move that is not legal changes nothing. O(1).
    pub fn play(&mut self, from: usize, to: usize) -> Result<usize, IllegalMove> {
        let disc = self.check(from, to)?;
        self.stacks[from].pop();
        self.stacks[to].push(disc);
        Ok(disc)
    }

    /// The peg of disc 1, 2, and so on. O(discs + pegs).
    ///
    /// It is `None` if a disc is missing, is repeated or lies on a smaller one.
    pub fn position(&self) -> Option<Vec<usize>> {
        let discs = self.stacks.iter().map(Vec::len).sum();
        let mut peg_of = vec![None; discs];
        for (peg, stack) in self.stacks.iter().enumerate() {
            if stack.windows(2).any(|pair| pair[0] < pair[1]) {
                return None;
            }
            for disc in stack {
                let index = disc.checked_sub(1)?;
                *peg_of.get_mut(index)? = Some(peg);
            }
        }
        peg_of.into_iter().collect()
    }
}

/// Why a board refuses a move.
///
/// ```
/// let reason = hanoi::Board::tower(2, 3, 0).check(1, 2).unwrap_err();
/// assert_eq!(reason.to_string(), "the peg has no disc to take");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// One of the two pegs is not on the board.
    NoSuchPeg,
    /// The two pegs are the same.
    SamePeg,
    /// The first peg holds no disc.
    EmptyPeg,
    /// The top disc of the second peg is smaller than the one that would move.
    OntoSmallerDisc,
}

impl std::fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::NoSuchPeg => "there is no such peg",
            Self::SamePeg => "the disc would stay on its peg",
            Self::EmptyPeg => "the peg has no disc to take",
            Self::OntoSmallerDisc => "the disc would lie on a smaller one",
        })
    }
}

impl std::error::Error for IllegalMove {}
