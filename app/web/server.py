"""Running the app on a socket."""

import os
import socket
import threading
from contextlib import suppress
from functools import partial

import uvicorn

from ...core.errors import ProjectError, TermclueError
from ...language.analyzers import ENGLISH
from ...store.protocol import Store
from ..project import Project
from ..services.translation.completion import complete
from . import look_ups
from .application import create_app
from .guard import is_loopback


class Server:
    """The HTTP server. It listens from the moment it is made, so that its address can be shown before it runs."""

    def __init__(
        self,
        project: Project,
        host: str = "127.0.0.1",
        port: int = 0,
        token: str | None = None,
        *,
        workers: int = 0,
        allow_private: bool = False,
    ) -> None:
        if not token and not is_loopback(host):
            raise ProjectError(f"others could reach {host or 'every address'}, so it needs a token")
        self._project, self._socket = project, _listen(host, port)
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._socket.getsockname()[1]}"
        self._app = create_app(project, token, workers=workers, allow_private=allow_private)
        config = uvicorn.Config(self._app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Answers requests until it is interrupted or stopped."""
        with self._socket, suppress(KeyboardInterrupt):
            with suppress(TermclueError):  # The app says what is wrong, and offers to mend it.
                store = self._project.store
                if self._app.state.pool.size:
                    threading.Thread(target=self._warm_up, args=(store,), daemon=True).start()
            self._server.run([self._socket])

    def stop(self) -> None:
        """Makes `run` return, from another thread."""
        self._server.should_exit = True

    def _warm_up(self, store: Store) -> None:
        """Loads what the first requests would wait for. Any failure is reported to those requests."""
        with suppress(TermclueError):
            self._app.state.pool.start(partial(look_ups.one, self._project, "case study"))
            complete(store, "", ENGLISH, 1)


def _listen(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's algorithm off only where TCP is named; left on, it holds each answer back for 40 ms.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows the option would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        raise ProjectError(f"cannot listen on {host}, port {port}: {error.strerror}; see --host and --port") from error
    return listener
