"""Where a text's sentences start and end."""

import re
from collections.abc import Iterator

from lexgraph.files.languages import base_code
from lexgraph.text.web_text import without_tags

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")  # JSON may hold half an emoji, which the splitter refuses


def sentence_spans(text: str, lang: str | None) -> Iterator[tuple[int, int]]:
    """Without the spaces and HTML tags around them. A full stop after an abbreviation ends none."""
    from sentencex import get_sentence_boundaries

    shown = _HALF_A_PAIR.sub("?", without_tags(text, line_break="\n\n"))
    for found in get_sentence_boundaries(base_code(lang or "en"), shown):
        if sentence := found["text"].strip():
            start = shown.index(sentence, found["start_index"])
            yield start, start + len(sentence)
