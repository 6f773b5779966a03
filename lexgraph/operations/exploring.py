"""Cypher, and Neo4j Browser."""

from collections.abc import Mapping
from typing import Any

from lexgraph import progress
from lexgraph.errors import Call, LexgraphError
from lexgraph.files.languages import LanguageName
from lexgraph.graph.held_scales import require_scale
from lexgraph.graph.queries import Rows, run_query, saved_queries, saved_query
from lexgraph.graph.runs import last_run
from lexgraph.graph.words import require_form
from lexgraph.operations.current_lexicon import followed_by_current
from lexgraph.operations.edits import noticing_edits
from lexgraph.operations.session import Session
from lexgraph.server import browser


def query(session: Session, cypher: str, parameters: Mapping[str, Any], write: bool) -> Rows:
    values = dict(parameters)
    if saved := saved_query(cypher):
        lang = session.code(values.get("lang"))
        cypher, values = saved.cypher, saved.parameters({**values, "lang": lang})
        if "word" in values:
            try:
                values["word"] = require_form(session.graph, values["word"], lang, session.source_names(lang))
            except LexgraphError as error:
                progress.note("{} {}", *error.message_parts)
    if write:
        with (
            session.writing() as graph,
            followed_by_current(session, session.languages(), any_word=True),
            noticing_edits(graph),
        ):
            return run_query(graph, cypher, values, write=True)
    pending = [source.unfinished for source in session.sources() if source.state != "complete"]
    runs = (last_run(session.graph, lang) for lang in session.languages())
    for message in (*pending, *(run.unfinished for run in runs if run and not run.complete)):
        progress.warn(message)
    rows = run_query(session.graph, cypher, values, write=False)
    if saved and not rows:
        progress.note("{}", saved.why_empty)
    return rows


def browser_url(
    session: Session, word: str | None, lang: LanguageName | None, scale: str | None = None
) -> str:
    if not session.is_private:
        cure = "Open your server's own Browser, and paste the output of {} and {}."
        pasted = Call("browse", style=True), Call("query", "neighbourhood", show=True)
        raise LexgraphError("Only the private server's Browser can be opened.", cure, *pasted)
    if word is None and lang is None and len(session.languages()) != 1:
        return browser.browser_url(session.server.start(), None)
    values: dict[str, str | int] = {"lang": (code := session.code(lang)), "most": browser.MOST_DRAWN}
    if word is not None:
        values["word"] = require_form(session.graph, word, code, session.source_names(code))
    saved = saved_queries()["seeds" if word is None else "neighbourhood"]
    if scale:
        values["scale"] = require_scale(session.graph, code, scale).name
        saved = saved_queries()["scale-words" if word is None else "scale-neighbours"]
    rows = run_query(session.graph, saved.cypher, saved.parameters(values), write=False)
    if note := rows[0].get("note") if rows else saved.why_empty:
        progress.note("{}", note)
    return browser.browser_url(session.server.start(), saved.with_values(values))
