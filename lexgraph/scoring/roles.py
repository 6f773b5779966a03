"""What a token does in its sentence, as bits, so that one array holds the roles of a whole batch."""

CONTENT = 1 << 0  # a word that no list of the grammar holds
FUNCTION = 1 << 1
ADDRESS = 1 << 2  # a URL, an e-mail address or an @name

# These part a text.
PAUSE, CONJUNCTION, HASH, SYMBOL, STOP = (1 << bit for bit in range(3, 8))

# Each of these has a scope. A late negator only follows its word, as Turkish "değil" does.
NEGATOR, LATE_NEGATOR, LESSENER, INTENSIFIER, EXCESS, LIMIT, WISH = (1 << bit for bit in range(8, 15))
CONTRAST, CONCESSION, CONDITIONAL, STANDARD, REQUEST, COUNTERFACTUAL = (1 << bit for bit in range(15, 21))

# What a token may be besides.
QUESTION, EXCLAMATION, ADJECTIVE, COPULA, CLITIC = (1 << bit for bit in range(21, 26))
DENIAL = 1 << 26  # a negator that a second one cancels
COMPLAINT = 1 << 27  # a negator or word of excess that counts even alone
WORKING = 1 << 28  # a failure when it is negated
AMBIGUOUS = 1 << 29  # its neighbours tell whether it is the lexicon's word
CAPITALISED, BEFORE_NAME, BAD = (1 << bit for bit in range(30, 33))  # what such a neighbour may be
CONCORD = 1 << 33  # a phrase with its own negator, which another only repeats: "ain't no good"

MARKS = ADJECTIVE - PAUSE  # all from the pause to the exclamation
CLAUSE_END = PAUSE | CONJUNCTION | STOP | SYMBOL | CONTRAST | CONCESSION
