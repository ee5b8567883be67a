"""The host's HTTP side: the page from a fixed table, and who may open the socket."""

import html
import re
from http import HTTPStatus
from importlib.resources import files

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from boggle_tui.live.addresses import SOCKET_PATH, origin_of
from boggle_tui.live.page_language import index_blanks, page_language, page_phrases

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# A name or an IPv4 address, and a port. A policy has no way to write any other host.
_POLICY_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")


class Site:
    """Answers a room's HTTP requests, with the page in each browser's language or the room's."""

    def __init__(self, language_code: str, public_url: str | None) -> None:
        self._public_origin = public_url and origin_of(public_url)
        self._files = _page_files()
        self._room_language = language_code

    def set_language(self, language_code: str) -> None:
        self._room_language = language_code

    def respond(self, _connection: ServerConnection, request: Request) -> Response | None:
        """The file or the error that answers a request, or None to let its socket open."""
        name = request.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == SOCKET_PATH:
            return None if self._may_connect(request.headers) else _error(HTTPStatus.FORBIDDEN)
        if name in ("index.html", "phrases.json"):
            return self._translated(name, request)
        if name in self._files:
            ending = name.rpartition(".")[2]
            return _response(HTTPStatus.OK, ending, self._files[name], self._policy(request))
        return _error(HTTPStatus.NOT_FOUND)

    def _translated(self, name: str, request: Request) -> Response:
        """The page or its phrases, in the language that suits the browser."""
        code = page_language(request.headers.get_all("Accept-Language"), self._room_language)
        if name == "index.html":
            blanks = {blank: html.escape(text) for blank, text in index_blanks(code).items()}
            ending, body = "html", self._files[name].decode().format_map(blanks).encode()
        else:
            ending, body = "json", page_phrases(code, self._room_language)
        response = _response(HTTPStatus.OK, ending, body, self._policy(request))
        response.headers.update({"Content-Language": code, "Vary": "Accept-Language"})
        return response

    def _may_connect(self, headers: Headers) -> bool:
        """Whether the request is from our own page, or from a terminal, which has no origin."""
        hosts = headers.get_all("Host")
        ours = {f"{scheme}://{host.lower()}" for scheme in ("http", "https") for host in hosts}
        origins = {origin.lower() for origin in headers.get_all("Origin")}
        return origins <= {*ours, self._public_origin}

    def _policy(self, request: Request) -> str:
        """The page's security policy. It names the socket, which Safari 15 omits from 'self'."""
        hosts = [host.lower() for host in request.headers.get_all("Host")]
        hosts.append((self._public_origin or "").partition("://")[2])
        sockets = [f"ws://{host} wss://{host}" for host in hosts if _POLICY_HOST.fullmatch(host)]
        return " ".join([f"{_POLICY}; connect-src 'self'", *sockets])


def _page_files() -> dict[str, bytes]:
    """Each of the page's files, by its name."""
    folder = files("boggle_tui.live") / "page"
    return {
        file.name: file.read_bytes()
        for file in folder.iterdir()
        if file.name.rpartition(".")[2] in _TYPES
    }


def _error(status: HTTPStatus) -> Response:
    return _response(status, "txt", f"{status.phrase}\n".encode())


def _response(status: HTTPStatus, ending: str, body: bytes, policy: str = _POLICY) -> Response:
    headers = {
        "Content-Type": _TYPES[ending],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)
