"""The constants of scales. All concepts and languages share them. See docs/scales.md."""

# A sense stays if it fits the other seeds this nearly as well as the seed's best sense does.
SENSE_FIT = 0.65
LEAST_FIT = 0.3  # a cosine; seeds that are less alike than this have no say in each other's senses
TRANSLATIONS, TRANSLATION_FIT = 2, 0.9  # words for a seed at most, and how near the best the second must be
BY_CONCEPT = 1.5  # what the mean of all seeds weighs in a translation, beside the seed itself

# Label propagation: the share of its value that a node takes from its neighbours.
NEAR, WIDE = 0.9, 0.99  # for a category, and for a scale with two ends

# A category.
CLEAR_RANK = 500  # the dictionary's evidence is measured against that of the word at this rank
OPPOSED = -0.3  # a word with less is an antonym
TAUGHT = 1 / 3  # of usage: the share of what the graph taught, beside the direction of the seeds
RIVALS_MEAN, RIVALS_LEAD = 0.25, 0.5  # what a word loses of its rivals' mean, and of the best one's lead
COMMONEST = 100  # words; they are in every text, and say nothing of it
HEAD, COMMON = 300, 3.0  # past this many words, only dictionary forms of this Zipf frequency join
FULL_RANK, LIST = 10, 1_500  # the words at these ranks have the values 1 and 0

# A scale with two ends: the weights of a word's kind, such as animal or feeling, and of its links.
BY_KIND, BY_LINKS = 4.0, 0.5
KIND_SMOOTHING = 20  # words
SPREAD = 2.0  # standard deviations for tanh(1)

# Answers. A word moves with an answered one if their cosine is above this.
ALIKE = 0.6
GROUP_SEEDS = 0.3  # where this share of the seeds name groups of people, such words may join
