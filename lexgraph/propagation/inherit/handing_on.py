"""The loop of `inherit`: one Cypher statement, repeated until no share in a rating is waiting."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lexgraph import progress
from lexgraph.errors import Call, LexgraphError
from lexgraph.graph.gateway import Job
from lexgraph.graph.rated_synsets import RatedForm, synsets_spoken_for
from lexgraph.graph.rating_means import by_form, mean_of, rated_senses
from lexgraph.model import RatedWord
from lexgraph.propagation.levels import Stepper, open_spread
from lexgraph.propagation.task import Outcome, Task


class _StartingRating(NamedTuple):
    """A rated sense, or with no `sense` a rated word."""

    form: str
    sense: str
    value: RatedWord
    gloss: str | None = None


def require_ratings(task: Task) -> None:
    if not task.ratings:
        cause = f"`inherit` starts from ratings, and {task.language.code} has none."
        cure = "Add some with {}, or {} a Pattern lexicon."
        raise LexgraphError(cause, cure, Call("annotate.import_"), Call("ingest"))


def propagate(task: Task) -> Outcome:
    graph, language = task.graph, task.language
    # The paper lost a point to een, in and op, which are adjectives too, but seldom.
    function_words = sorted({*language.function_words, *language.negators})
    with progress.step("Handing ratings on", len(task.words)) as advance:
        graph.write_batches(
            Job("propagate/inherit/store_ratings", _starting_ratings(task), {"lang": language.code})
        )
        graph.write("propagate/inherit/note_function_words", lang=language.code, forms=function_words)
        open_spread(task, depth=task.settings["depth"], function_words=function_words)
        stepper = Stepper(task, graph.write, advance)
        stepper.step("inherit/start")
        while stepper.step("inherit/next_level")["waiting"]:
            pass
        graph.write("propagate/inherit/to_senses")
    return Outcome({})


def _starting_ratings(task: Task) -> list[dict[str, Any]]:
    """The rows of store_ratings.cypher. A word whose one rating names no sense has one row for both."""
    senses = list(_rated_senses(task))
    rated_forms = [each for _, each in senses]
    synsets: dict[_StartingRating, set[str]] = {rating: set() for rating, _ in senses}
    for at, _, id in synsets_spoken_for(task.graph, task.language.code, task.sources, rated_forms):
        synsets[senses[at][0]].add(id)
    corrected = {
        form: task.ratings.get(form, RatedWord(0))._replace(polarity=polarity, reliability=1.0)
        for form, polarity in task.corrections.items()
    }
    values = sorted((task.ratings | corrected).items())
    words = dict.fromkeys(_StartingRating(form, "", value) for form, value in values if form in task.words)
    return [
        {
            **each.value._asdict(),
            "number": number,
            "form": each.form,
            "word": each in words,
            "synsets": sorted(synsets.get(each, ())),
            "millionths": round(each.value.reliability * 1e6),
        }
        for number, each in enumerate(dict.fromkeys([*synsets, *words]))
    ]


def _rated_senses(task: Task) -> Iterator[tuple[_StartingRating, RatedForm]]:
    """A correction replaces the polarity of its word's rated senses, or else rates the whole word."""
    rated = by_form(rated_senses(task.graph, task.language.code))
    for form in sorted(rated.keys() | task.corrections.keys()):
        correction = task.corrections.get(form)
        for sense in rated.get(form, ()):
            value = mean_of([sense])
            if correction is not None:
                value = value._replace(polarity=correction, reliability=1.0)
            yield (
                _StartingRating(form, sense.sense, value, sense.gloss),
                RatedForm(form, sense.synset, sense.pos),
            )
        if form not in rated:
            yield _StartingRating(form, "", RatedWord(task.corrections[form])), RatedForm(form, None, None)
