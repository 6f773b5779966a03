"""Why a word got its score, in words."""

from dataclasses import replace
from typing import Any

from lexgraph.graph.gateway import Graph
from lexgraph.model import NEUTRAL_BELOW, Run
from lexgraph.model.records import GOES_WITH
from lexgraph.propagation.diffuse.tuning import FAINT
from lexgraph.propagation.explanation import Explanation
from lexgraph.propagation.reasons import read_reasons

COUNTERS = "senses and linked words that speak for each sign"
VISIBLE = 0.005  # with two decimals
_EVIDENCE = ("dictionary_polarity", "usage_polarity", "connotation_polarity")
_MUTED = {
    "grammar": "It is a function word, negator or intensifier in the language file, so it is kept neutral.",
    "name": "It is written as a name, so it keeps little of its polarity.",
    "group": "It names a group of people, or is used like a word that does, so it is kept neutral.",
    "slur": "The dictionary marks it as a word of abuse, so it is negative.",
}


def explain(graph: Graph, run: Run, form: str) -> Explanation:
    paths, pulls, word = read_reasons(graph, run, form)
    pulls = [pull for pull in pulls if pull.amount]
    evidence = {key: word[key] for key in (*_EVIDENCE, "used_like") if key in word}
    company = graph.value(
        "read/goes_with", form=form, lang=run.lang, sources=run.source_names, rule=GOES_WITH
    )
    why = Explanation(COUNTERS, paths, pulls, goes_with=company, **evidence)
    if word.get("distance") == 0:
        return replace(
            why, remarks=["Its value was given. The pulls show what its neighbours would make of it."]
        )
    if "stages" not in word:
        return why
    is_corrected = any(row[0] == form for row in graph.value("read/corrected_polarities", lang=run.lang))
    from_links, after_rounds, *_ = word["stages"]
    moved, with_glosses = abs(after_rounds - from_links), run.settings["glosses"]
    share = moved / (moved + abs(from_links)) if with_glosses and (moved or from_links) else None
    return replace(why, gloss_share=share, remarks=_remarks(word, with_glosses, is_corrected))


def _remarks(word: dict[str, Any], with_glosses: bool, is_corrected: bool) -> list[str]:
    from_links, after_rounds, scaled, by_seeds, by_corrections = word["stages"]
    links = f"The links gave it {from_links:+.2f}" if "distance" in word else "No link leads here from a seed"
    rounds = "the graph's glosses" if with_glosses else "the rounds that follow"
    rounds += " and connotation" * ("connotation_polarity" in word)
    dictionary, usage = word.get("dictionary_polarity"), word.get("usage_polarity")
    remarks = [f"{links}, and {rounds} made it {after_rounds:+.2f}, on a scale of -1 to 1."]
    if dictionary is None and usage is not None:
        remarks = ["No dictionary gives it a value, so usage decides."]
    elif dictionary is not None and abs(dictionary - after_rounds) >= NEUTRAL_BELOW:
        remarks.append(f"With its senses weighed by how often they are meant, it is {dictionary:+.2f}.")
    said = [word[key] for key in _EVIDENCE if key in word]
    if min(said, default=0) <= -FAINT and max(said) >= FAINT:
        remarks.append("These kinds of evidence disagree, which lowers its reliability.")
    both = "Together they give" if len(said) > 1 else "That gives"
    remarks.append(f"{both} a polarity of {scaled:+.2f}, allowing for the strength of its feeling.")
    if is_corrected:
        return [*remarks, "Its correction replaces that."]
    if "muted" in word:
        return [*remarks, _MUTED[word["muted"]]]
    if abs(by_seeds) > VISIBLE:
        remarks.append(f"The values given for seeds and rated words nearby moved it by {by_seeds:+.2f}.")
    if abs(by_corrections) > VISIBLE:
        remarks.append(f"Corrections nearby moved it by {by_corrections:+.2f}.")
    return remarks
