"""`db`: the workspace's private server."""

from typing import TYPE_CHECKING

from lexgraph.cli import options
from lexgraph.cli.app import db_app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, print_json, say
from lexgraph.folders import home_folder

if TYPE_CHECKING:
    from lexgraph.server.private import PrivateServer


def _server() -> "PrivateServer":
    from lexgraph.server.private import PrivateServer

    return PrivateServer(home_folder())


@db_app.command()
def start(as_json: options.Json = False) -> None:
    """Start the private server. Other commands do so by themselves."""
    _server().start()
    _print_private(as_json)


@db_app.command()
def stop() -> None:
    """Stop the private server. Its data stays."""
    say("Stopped the private server." if _server().stop() else "The private server is not running.")


@db_app.command()
def status(as_json: options.Json = False, uri: options.Uri = None) -> None:
    """Say whether the server runs, and where."""
    with open_workspace(uri) as workspace:
        if workspace.is_private:
            _print_private(as_json)
        else:
            _print({"state": "running", "uri": workspace.graph.connection.uri}, as_json)


def _print_private(as_json: bool) -> None:
    server = _server()
    facts: dict[str, object] = {"state": "stopped"}
    if state := server.status():
        facts = {"state": "running" if state.ready else "starting", "pid": state.pid, "uri": state.uri}
        facts |= {"browser": state.browser, "user": "neo4j", "password_file": server.password_file}
    _print({**facts, "home": server.home}, as_json)


def _print(facts: dict[str, object], as_json: bool) -> None:
    if as_json:
        print_json(facts)
        return
    for name, value in facts.items():
        out.print(plain(f"{name.replace('_', ' '):14}{value}"), soft_wrap=True)
