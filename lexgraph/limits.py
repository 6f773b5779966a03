"""How large an input may be. Each limit is far above real use; docs/files.md lists them."""

WORD_LENGTH = 500  # characters; Neo4j's index refuses keys of about 8 kB
LINE_LENGTH = 16_000_000  # characters in a line, a table cell or an XML element
NESTING = 100  # levels of XML, JSON or HTML
SYNSET_SIZE = 1_000  # words that share a meaning; their edges grow with the square
SETTINGS_SIZE = 5_000_000  # bytes in a TOML file

# A packed file may grow this many times, once it has passed the free allowance of bytes.
UNPACKED_RATIO = 200
UNPACKED_ALLOWANCE = 50_000_000
