"""The text of a Word or a PDF document. The libraries come with the extra `documents`."""

import logging
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.inputs import check_unpacked

_BROKEN_WORD = re.compile(r"(?<=[^\W\d])-\n(?=[^\W\d])")


def _word_paragraphs(docx: Any, file: Path) -> Iterator[str]:
    def inside(part: Any) -> Iterator[str]:
        for block in part.iter_inner_content():
            if not hasattr(block, "rows"):
                yield block.text + "\n"
            for row in getattr(block, "rows", ()):
                for cell in dict.fromkeys(row.cells):  # a merged cell is listed for each of its columns
                    yield from inside(cell)

    with ZipFile(file) as archive:
        check_unpacked(file, file.stat().st_size, sum(each.file_size for each in archive.infolist()))
    return inside(docx.Document(str(file)))


def _pdf_pages(pypdf: Any, file: Path) -> Iterator[str]:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each slip that it mends
    return (_BROKEN_WORD.sub("", page.extract_text()) + "\n" for page in pypdf.PdfReader(file).pages)


READERS: dict[str, tuple[str, Callable[[Any, Path], Iterator[str]]]] = {
    ".docx": ("docx", _word_paragraphs),
    ".pdf": ("pypdf", _pdf_pages),
}


def library_for(file: Path) -> Any:
    try:
        return import_module(READERS[file.suffix.lower()][0])
    except ImportError:
        cure = "Run pip install 'lexgraph[documents]', or save it as plain text."
        raise InputError(file, None, "is a document that needs another library.", cure) from None


def document_parts(file: Path) -> Iterator[str]:
    try:
        yield from READERS[file.suffix.lower()][1](library_for(file), file)
    except LexgraphError:
        raise
    except Exception as error:  # these libraries' errors have many bases
        cure = "Save it again without a password, or as plain text."
        raise InputError(file, None, f"cannot be read ({error}).", cure) from None
