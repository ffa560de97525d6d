//! The one place where options, keys and flags become `Rules`.

use crate::types::Options;
use crate::{Player, Rule, Rules, RulesError};

/// Rules of which any may be left open, as a command's options or a file's keys leave them.
///
/// ```
/// use noughts::{PartialRules, Rules};
///
/// let options = PartialRules { game: Some(Rules::GOMOKU), ..PartialRules::sized(19, 19) };
/// assert_eq!(options.build()?.to_string(), "19x19,k=5");
///
/// let in_file = PartialRules { k: Some(4), ..PartialRules::default() };
/// assert!(in_file.under(options).is_err());
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PartialRules {
    /// A named game, which gives whatever the other fields leave open. Unless it has exact length or
    /// O first, those two stay open, since a game's name does not settle them.
    pub game: Option<Rules>,
    /// The number of columns.
    pub width: Option<usize>,
    /// The number of rows.
    pub height: Option<usize>,
    /// How many in a row win. By default, [`Rules::implied_k`].
    pub k: Option<usize>,
    /// Whether a run longer than k fails to win. By default it wins.
    pub exact_length: Option<bool>,
    /// Whether pieces fall. By default they do not.
    pub gravity: Option<bool>,
    /// Whether X has the limits of Black in renju. By default it has none.
    pub renju: Option<bool>,
    /// Who moves first. By default, X.
    pub first: Option<Player>,
}

impl PartialRules {
    /// A size, with all else left open.
    pub fn sized(width: usize, height: usize) -> PartialRules {
        PartialRules {
            width: Some(width),
            height: Some(height),
            ..PartialRules::default()
        }
    }

    /// The width and the height, if both are known.
    #[inline]
    pub fn size(&self) -> Option<(usize, usize)> {
        let known = self.expanded();
        known.width.zip(known.height)
    }

    /// These rules, with this width and height wherever they leave one open.
    #[must_use]
    #[inline]
    pub fn or_size(self, width: usize, height: usize) -> PartialRules {
        let known = self.expanded();
        PartialRules {
            width: known.width.or(Some(width)),
            height: known.height.or(Some(height)),
            ..known
        }
    }

    /// The same rules, with the named game's filled in.
    #[must_use]
    #[inline]
    pub fn expanded(self) -> PartialRules {
        let Some(game) = self.game else {
            return self;
        };
        let named = PartialRules::from(game);
        PartialRules {
            game: self.game,
            width: self.width.or(named.width),
            height: self.height.or(named.height),
            k: self.k.or(named.k),
            exact_length: (self.exact_length).or(named.exact_length.filter(|&is_on| is_on)),
            gravity: self.gravity.or(named.gravity),
            renju: self.renju.or(named.renju),
            first: (self.first).or(named.first.filter(|&first| first == Player::O)),
        }
    }

    /// All that an input states, together with all that the caller gave.
    ///
    /// # Errors
    ///
    /// [`RulesError::Conflict`] for the first rule on which the two disagree.
    pub fn under(mut self, given: PartialRules) -> Result<PartialRules, RulesError> {
        // An input that says "gomoku" agrees with a caller who asks for gomoku on another size.
        self.game.take_if(|game| Some(*game) == given.game);
        let (stated, given) = (self.expanded(), given.expanded());
        let size_of = |own: PartialRules, other: PartialRules| {
            let [width, height] = [own.width.or(other.width), own.height.or(other.height)];
            Rule::Size(width.unwrap_or(0), height.unwrap_or(0))
        };
        let other_size = |_| RulesError::Conflict {
            stated: size_of(stated, given),
            given: size_of(given, stated),
        };
        Ok(PartialRules {
            game: given.game.or(stated.game),
            width: agreed(stated.width, given.width, Rule::K).map_err(other_size)?,
            height: agreed(stated.height, given.height, Rule::K).map_err(other_size)?,
            k: agreed(stated.k, given.k, Rule::K)?,
            exact_length: agreed(stated.exact_length, given.exact_length, Rule::ExactLength)?,
            gravity: agreed(stated.gravity, given.gravity, Rule::Gravity)?,
            renju: agreed(stated.renju, given.renju, Rule::Renju)?,
            first: agreed(stated.first, given.first, Rule::First)?,
        })
    }

    /// The whole rules, with a default for each that is left open.
    ///
    /// # Errors
    ///
    /// [`RulesError`] if the size or k is missing or out of range, or does not suit renju.
    #[inline]
    pub fn build(self) -> Result<Rules, RulesError> {
        let known = self.expanded();
        let (width, height) = known.width.zip(known.height).ok_or(RulesError::NoSize)?;
        // A bad side is the deeper fault, so it is reported before a missing k.
        Rules::new(width, height, 1)?;
        let k = known.k.or(Rules::implied_k(width, height));
        Rules::new(width, height, k.ok_or(RulesError::NoK { width, height })?)?
            .with_exact_length_if(known.exact_length == Some(true))
            .with_gravity_if(known.gravity == Some(true))
            .with_first(known.first.unwrap_or(Player::X))
            .with_renju_if(known.renju == Some(true))
    }
}

fn agreed<T: Copy + PartialEq>(
    stated: Option<T>,
    given: Option<T>,
    rule: fn(T) -> Rule,
) -> Result<Option<T>, RulesError> {
    match (stated, given) {
        (Some(stated), Some(given)) if stated != given => Err(RulesError::Conflict {
            stated: rule(stated),
            given: rule(given),
        }),
        _ => Ok(stated.or(given)),
    }
}

/// Leaves nothing open.
impl From<Rules> for PartialRules {
    #[inline]
    fn from(rules: Rules) -> PartialRules {
        let Options {
            exact_length,
            gravity,
            renju,
        } = rules.options();
        PartialRules {
            game: Some(rules),
            width: Some(rules.width()),
            height: Some(rules.height()),
            k: Some(rules.k()),
            exact_length: Some(exact_length),
            gravity: Some(gravity),
            renju: Some(renju),
            first: Some(rules.first()),
        }
    }
}
