"""The constants of `diffuse`, by stage. All languages share them. See docs/methods.md."""

SURE, FAINT = 0.75, 0.3  # evidence is sure from the first, and counts for nothing under the second
VOCABULARY = 2000  # words; fewer cannot teach the encoder, and what is assumed of a vocabulary counts half

# 1. Seeds: label propagation. A node takes this share of its value from its neighbours.
WIDE = 0.99
TOLERANCE = 0.02  # of the solver's residual
NEUTRAL_SHARE, CLEAR_AT = 0.65, 0.95  # quantiles; most words of a vocabulary are neutral, and lean positive
SUSPECT_FOLDS = 4
CORE_SHARE = 0.01  # of the words in use, for each sign

# 2. Glosses: rounds of ridge regression from a gloss's words to its value, and a shorter propagation.
ROUNDS = 2
NEAR = 0.9
PENALTY = 1.0  # of every ridge regression
STEM_LENGTH = 7  # letters; cutting words short joins inflected forms in any language
EMPHASIS = 3.0  # what the intensifiers in a gloss add to feeling, where being an emotion adds 1

# 3. Usage and connotation.
ENGLISH_SHARE = 0.5  # of the axes, at most
FEELING_TAUGHT = 3.0  # the weight of the dictionary's feeling beside |value| in what usage learns
DICTIONARY_WEIGHT = 0.65  # where usage and connotation each weigh 1
CONNOTATION_GAIN = 2.7  # a mean of many words is nearer zero than any of them

# 4. Scale.
SIZE, BY_FEELING = 0.66, 2.2  # strength is SIZE * exp(BY_FEELING * feeling)
BAR, VERY_COMMON = 0.25, 4.5  # a faint plus shrinks on a thing or an act, and above this Zipf frequency
RELIABILITY = 12.0  # log odds for the mean of the evidence
CLASS_SHARE = 0.2  # of a word's senses, for it to name a group of people or to be a slur
SLUR = -0.6
MUTED = 0.09  # what grammar words, names and groups keep of their polarity

# 5. People's values: the gap between given and computed spreads to the neighbourhood.
REACH = 0.95
PLAIN_SEED = 0.5  # what a seed of ±1 stands for, where the computed value lacks its sign
SMALLEST_SHIFT = 0.01
