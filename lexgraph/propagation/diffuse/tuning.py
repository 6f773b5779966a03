"""The constants of `diffuse`, by stage. All languages share them. See docs/methods.md."""

# 1. Seeds: label propagation. A node takes this share of its value from its neighbours.
WIDE = 0.99
WIDE_TOLERANCE = 0.005  # of the solver's residual
# In a whole vocabulary most words are neutral, and lean a little positive. These are quantiles.
ZERO_AT, NEUTRAL_SHARE, CLEAR_AT = 0.58, 0.6, 0.95
HALF_A_VOCABULARY = 2000  # linked nodes; those assumptions, and the glosses, then count half
SUSPECT_BELOW, CONTRADICTED_BELOW = 0.75, -0.3  # what the other nodes make of a seed of 1
SUSPECT_FOLDS = 4

# 2. Glosses: rounds of ridge regression from a gloss's words to its value, and a shorter propagation.
ROUNDS = 3
NEAR = 0.9
NEAR_TOLERANCE = 0.06
GLOSS_PENALTY = 1.0
GLOSS_TOLERANCE = 0.01
STEM_LENGTH = 7  # letters; cutting words short joins inflected forms in any language
PARAPHRASE = 0.4  # the weight of the values of the words that define an adjective
FAINT_GLOSS = 0.3  # and the sum of their sizes at which they count half
EXAMPLE_WEIGHT = 0.5
EXCESS = -3.0  # the verdict on an adjective that is defined as too much of something

# 3. Usual reading: a word's own node weighs this much beside its senses.
OWN_WEIGHT = 1.0

# 4. Usage: ridge regressions from word vectors to the dictionary's values.
USAGE_PENALTY = 3.0
FEWEST_TEACHERS = 2000  # common words in the dictionary
ENGLISH_SHARE = 0.5  # of another language's axes
OWN_MEANING = 0.5  # a form this far on the other side of zero is not averaged with its lemma's others
# Usage's share of a value: more for a common word on which the witnesses differ.
TRUST, TRUST_BY_GAP = 0.42, 0.2
CLEAR_COMPLAINT = -0.7  # outside English, usage cannot clear an adjective that the dictionary puts this low
COMMON_PHRASE = 4.0  # a phrase is encoded from this Zipf frequency,
POLAR_PHRASE = (0.2, 0.35)  # and counts more and more between these dictionary values

# 5. Scale: polarity grows as |value| ** STEEPNESS, times e to the sum of the terms below.
STEEPNESS = 2
BAR, VERY_COMMON = 0.29, 4.2  # shrinks a faint positive value, in full from one Zipf unit above this
SIZE, IF_POSITIVE = -0.52, 0.32
BY_GLOSSES, BY_USAGE, BY_LENGTH = 0.75, 3.4, 0.7
UNHEARD_FEELING = 0.25
ZIPF_RANGE = (2.5, 5.5)
EMPHASIS, FEELING = 8.0, 3.0  # what intensifiers in a gloss, and being an emotion, add to strength
STRENGTH_REACH = 0.7
STRENGTH_TAUGHT = 1.5  # the weight of that strength beside |value| in what usage learns
CLASS_SHARE = 0.2  # of a word's senses, for it to name a group of people, or to be a slur if usage agrees
SLUR_SHARE = 0.7  # for it to be a slur whatever usage says
UNFAMILIAR = -0.15  # the log of a vector's length; below it, usage cannot clear a slur
NO_GROUP_FROM = 0.55  # a word that is used as this polar is an opinion,
MOSTLY_GROUP = 0.5  # unless this share of its senses names a group
SLUR = -0.6
FAINTEST = 0.003  # below it, the sign of a word that only usage knows is a toss-up, and it gets no result
MUTED = 0.09  # what grammar words, names and groups keep of their polarity
RELIABILITY = (4.5, 4.5)  # log odds for the root of |value|, and for the witnesses' agreement

# 6. People's values: the gap between given and computed spreads to the neighbourhood.
PASSED_ON = 0.9  # of the gap, to a word's only sense; to one of several, times the root of its share
REACH = 0.95
REACH_TOLERANCE = 0.02
PLAIN_SEED = 0.5  # what a seed of ±1 stands for, where the computed value lacks its sign
SMALLEST_SHIFT = 0.01
