"""The methods, one a folder, and the settings that a run gets."""

import pkgutil
from importlib import import_module
from pathlib import Path

from lexgraph.errors import Arg, LexgraphError, Message, quoted
from lexgraph.propagation.task import Method, Settings

NAMES = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
_SHARED = {"method": "diffuse", "depth": None}


def method_named(name: str) -> Method:
    if name not in NAMES:
        raise LexgraphError(f"{quoted(name)} is no method.", f"Use {', '.join(NAMES)}.")
    method: Method = import_module(f"lexgraph.propagation.{name}").METHOD
    return method


def choose_settings(options: Settings, last: Settings | None = None) -> Settings:
    """The last run's settings, or else the defaults, with each option given replacing its own."""
    owners = {key: name for name in NAMES for key in method_named(name).defaults}
    defaults = _SHARED | {key: method_named(name).defaults[key] for key, name in owners.items()}
    given = {key: value for key, value in options.items() if value is not None}
    settings = {**defaults, **(last or {}), **given}
    for key, value in given.items():
        if key not in defaults:
            raise LexgraphError(f"{quoted(key)} is no setting.", f"Use {', '.join(defaults)}.")
        if key in owners and value != defaults[key] and settings["method"] != owners[key]:
            cause = Message("{} is for {}.", Arg(key, value), Arg("method", owners[key]))
            raise LexgraphError(cause, "Give that too, or leave it out.")
    if (settings["depth"] or 0) < 0:
        raise LexgraphError("The depth cannot be negative.", "Give 0 or more.")
    method_named(settings["method"]).check(settings)
    return settings


def in_force(settings: Settings) -> Settings:
    """The method, with those of its settings that are not the default."""
    defaults = {"method": None, "depth": None, **method_named(settings["method"]).defaults}
    return {key: settings[key] for key, value in defaults.items() if settings.get(key, value) != value}


def describe(settings: Settings) -> Message:
    arguments = [Arg(*item) for item in in_force(settings).items()]
    return Message(" ".join(["{}"] * len(arguments)), *arguments)
