"""Telling emoticons, emoji and written laughter in a text."""

import regex

# Each pattern, with the spelling under which a lexicon lists what it matches.
_FACES = {
    r"</3|&lt;/3": "</3",
    r"(?:<|&lt;)3++(?![\d.,]?\d)": "<3",
    r"[:;=]['’]?[-^o]?[(\[]++(?!\w)": ":(",
    r"[:=][-^]?[/\\|Ss@](?![\w/\\])": ":/",
    r"[:;=]['’]?[-^o]?(?:[)\]]++|D++|\*)(?!\w)": ":)",
    r"[:;=][-^]?[Pp]++(?!\w)": ":P",
    r"\^[_.-]*+\^|\\o/|^\(-?[:;]$|\b[xX]D++\b": "^_^",
    r"-[_.]++-|>[_.]<|\bT_T\b|;_;|^\)-?:$|^D:$": "-_-",
    r"\b(?i:a?(?:ha){2,20}h?|(?:he){2,20}|(?:hi){2,20}|(?:ja){3,20})\b": "haha",
    r"\b(?i:(?:rs){2,20}|k{4,40}|lo(?:o{3,9})?l|lmf?ao|rofl)\b": "lol",
}
_SPELLED_STARTS = (
    "xd",
    "aha",
    "haha",
    "hehe",
    "hihi",
    "jaja",
    "rsrs",
    "kkk",
    "lol",
    "loo",
    "lmao",
    "lmfao",
    "rofl",
)

# Variation selectors, skin tones and gender signs change the picture and not the feeling.
_VARIATION = regex.compile(r"\u200d[♀♂]|[\ufe0e\ufe0f\p{Emoji_Modifier}]")
_PICTURE = r"[\p{Extended_Pictographic}☻][\ufe0e\ufe0f\p{Emoji_Modifier}]*+"

PATTERN = "|".join([rf"{_PICTURE}(?:\u200d{_PICTURE})*+", *_FACES])


def may_be_symbol(letters: str) -> bool:
    """False for most runs of letters, which spares them the pattern."""
    return letters.lower().startswith(_SPELLED_STARTS)


def plain_symbol(symbol: str) -> str:
    return symbol if symbol.isascii() else _VARIATION.sub("", symbol)


def usual_symbol(symbol: str) -> str:
    """`:)` for `:-)))`, and of emoji that are joined into one picture, the first."""
    return next((usual for face, usual in _FACES.items() if regex.fullmatch(face, symbol)), symbol[0])
