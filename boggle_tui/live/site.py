"""The host's HTTP side: the page from a fixed table, and who may open the socket."""

import json
from http import HTTPStatus
from importlib.resources import files

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from boggle_tui.language.catalogue import language
from boggle_tui.live.addresses import SOCKET_PATH, origin_of

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Site:
    def __init__(self, language_code: str, public_url: str | None) -> None:
        self._public_origin = public_url and origin_of(public_url)
        self._files = _page_files(language(language_code).base_code)

    def respond(self, _: ServerConnection, request: Request) -> Response | None:
        """None lets the socket open."""
        name = request.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == SOCKET_PATH:
            return None if self._may_connect(request.headers) else _refusal(HTTPStatus.FORBIDDEN)
        if name in self._files:
            return _response(HTTPStatus.OK, name.rpartition(".")[2], self._files[name])
        return _refusal(HTTPStatus.NOT_FOUND)

    def _may_connect(self, headers: Headers) -> bool:
        """A terminal sends no origin, and a browser must be on our own page."""
        hosts = headers.get_all("Host")
        ours = {f"{scheme}://{host.lower()}" for scheme in ("http", "https") for host in hosts}
        origins = {origin.lower() for origin in headers.get_all("Origin")}
        return origins <= {*ours, self._public_origin}


def _page_files(language_code: str) -> dict[str, bytes]:
    folder = files("boggle_tui.live") / "page"
    table = {
        file.name: file.read_bytes()
        for file in folder.iterdir()
        if file.name.rpartition(".")[2] in _TYPES
    }
    phrases = {file.name: file for file in (folder / "phrases").iterdir()}
    own = phrases.get(f"{language_code}.json", phrases["en.json"])
    compact = json.dumps(json.loads(own.read_bytes()), ensure_ascii=False)
    return {**table, "phrases.json": compact.encode()}


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, "txt", f"{status.phrase}\n".encode())


def _response(status: HTTPStatus, ending: str, body: bytes) -> Response:
    headers = {
        "Content-Type": _TYPES[ending],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)
