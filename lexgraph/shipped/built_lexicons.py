"""Which lexicon a command means."""

from collections.abc import Sequence
from pathlib import Path

from lexgraph.errors import Arg, Call, LexgraphError, Message
from lexgraph.files.languages import Language, LanguageName, load_language
from lexgraph.folders import lexicons_folder, scales_folder
from lexgraph.shipped import SHIPPED_LEXICON


def built_languages(home: Path) -> list[str]:
    return sorted(file.stem for file in lexicons_folder(home).glob("[!.]*.tsv"))


def current_file(lang: LanguageName | None, home: Path) -> tuple[Path, Language]:
    """The workspace's own, and for English otherwise the one in the package."""
    built = built_languages(home)
    if lang is None and len(built) > 1:
        raise LexgraphError(
            f"The workspace has lexicons for {', '.join(built)}.", "Choose one with {}.", Arg("lang")
        )
    language = load_language(lang or (built[0] if built else "en"), home)
    if language.code not in built:
        if language.base_code == "en" and "en" not in built:
            return SHIPPED_LEXICON, language
        cure = Message("Run {}, or give {}.", Call("build", lang=language.code), Arg("lexicon"))
        raise LexgraphError(f"The workspace has no lexicon for {language.code}.", cure)
    return lexicons_folder(home) / f"{language.code}.tsv", language


def built_scales(home: Path, lang: str) -> list[str]:
    return sorted(file.stem for file in scales_folder(home, lang).glob("[!.]*.tsv"))


def language_of_scales(lang: LanguageName | None, names: Sequence[str], home: Path) -> Language:
    """If none is named, the one language that has these scales, or else the one that `score` would take."""
    if lang is not None:
        return load_language(lang, home)
    folders = sorted(scales_folder(home, "").glob("*/"))
    having = [each.name for each in folders if not set(names).isdisjoint(built_scales(home, each.name))]
    if len(having) > 1:
        raise LexgraphError(
            f"The workspace has such a scale for {', '.join(having)}.", "Choose one with {}.", Arg("lang")
        )
    return load_language(having[0], home) if having else current_file(None, home)[1]
