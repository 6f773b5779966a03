"""A folder of text files or documents: a text a file."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph import limits, progress
from lexgraph.corpora import documents
from lexgraph.errors import InputError, first_few
from lexgraph.files.inputs import optional_step, plain_suffix, read_lines

PLAIN_SUFFIXES = (".txt", ".text", ".md", "")


def is_document(file: Path) -> bool:
    return file.suffix.lower() in documents.READERS


def text_files_in(folder: Path) -> list[Path]:
    """Those in subfolders too, sorted. Hidden files and folders are passed over, as are Word's locks."""
    found = sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
    texts = [path for path in found if plain_suffix(path) in PLAIN_SUFFIXES or is_document(path)]
    if not texts:
        cure = "A table or a JSON file is given by its own path."
        raise InputError(folder, None, "holds no .txt, .docx or .pdf files.", cure)
    for document in filter(is_document, texts):  # before any text is scored
        documents.library_for(document)
    if others := sorted(set(found) - set(texts)):
        named = first_few(list(map(str, others)), 1)
        progress.warn(f"Left out {named}: of a folder, only text, Word and PDF files are read.")
    return texts


def whole_texts(files: list[Path], encoding: str | None, title: str | None) -> Iterator[tuple[Path, str]]:
    with optional_step(title, len(files)) as advance:
        for file in files:
            parts, size = [], 0
            lines = (line for _, line in read_lines(file, encoding))
            for part in documents.document_parts(file) if is_document(file) else lines:
                parts.append(part)
                if (size := size + len(part)) > limits.LINE_LENGTH:
                    cause = f"is longer than the limit of {limits.LINE_LENGTH:,} characters a text."
                    raise InputError(file, None, cause, "If it holds a text a line, give it by its own path.")
            if not (text := "".join(parts).strip("\n")).strip() and is_document(file):
                progress.warn(f"{file} holds no text. If it is a scan, it needs text recognition first.")
            yield file, text
            advance(1)
