"""A private OpenSearch on loopback, installed from conda-forge with its own Java."""

import asyncio
import os
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

import msgspec
import psutil
from filelock import FileLock
from platformdirs import user_data_path

from ...core.errors import EngineError

HOST = "127.0.0.1"
PORT = 9200
HEAP_MB = 1024
PEER_OFFSET = 100  # Nodes talk to each other this far above their HTTP port.

_PACKAGE = "opensearch=3.5"
_START_SECONDS = 300
_STOP_SECONDS = 60


def default_folder() -> Path:
    """The default folder of the program and its data. Root's home is avoided: the engine runs as another user."""
    return Path("/var/lib/termclue/engine") if _is_root() else user_data_path("termclue") / "engine"


@dataclass(frozen=True)
class Health:
    """A cluster's health, as a running node reports it."""

    status: str
    number_of_nodes: int


@dataclass(frozen=True)
class LocalNode:
    """One node. The nodes of a folder share the installed program, and each port has its own data."""

    folder: Path
    port: int = PORT

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def files(self) -> Path:
        """The folder of this node's data, configuration and log."""
        return self.folder.resolve() / f"node-{self.port}"

    @property
    def log(self) -> Path:
        return self.files / "console.log"

    @property
    def is_installed(self) -> bool:
        return (self._home / "plugins").is_dir()

    def process(self) -> psutil.Process | None:
        """The running node. A process that has merely inherited its id does not count."""
        with suppress(FileNotFoundError, ValueError, psutil.Error):
            process = psutil.Process(int(self._pid_file.read_text()))
            if self._data_option in process.cmdline():
                return process
        return None

    def health(self) -> Health | None:
        """The state of the cluster, or nothing while the node is not ready to answer."""
        connection = HTTPConnection(HOST, self.port, timeout=5)
        try:
            connection.request("GET", "/_cluster/health?wait_for_status=yellow&wait_for_events=languid&timeout=2s")
            return msgspec.json.decode(connection.getresponse().read(), type=Health)
        except (OSError, HTTPException, msgspec.DecodeError):
            return None
        finally:
            connection.close()

    def start(self, heap_mb: int = HEAP_MB, join: int | None = None) -> None:
        """Installs and starts the node if need be, and waits for it. `join` is the port of a node to cluster with."""
        if os.name != "posix":
            raise EngineError("the private engine needs Linux or macOS; use docker-compose.yml instead")
        self.files.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"):
            if not self.is_installed:
                self._install()
            if not self.process():
                self._launch(heap_mb, join)
            self._await()

    def stop(self) -> bool:
        """Stops the node and keeps its data. False if it was not running."""
        process = self.process()
        if not process:
            return False
        process.terminate()
        deadline = time.monotonic() + _STOP_SECONDS
        while self.process():
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.1)
        self._pid_file.unlink(missing_ok=True)
        return True

    @property
    def _program(self) -> Path:
        return self.folder.resolve() / "program"

    @property
    def _home(self) -> Path:
        return self._program / "libexec" / "opensearch"

    @property
    def _pid_file(self) -> Path:
        return self.files / "pid"

    @property
    def _data_option(self) -> str:
        return f"-Epath.data={self.files / 'data'}"

    def _install(self) -> None:
        try:
            import rattler
        except ImportError:
            raise EngineError(
                "the private engine needs the `engine` extra",
                cli_advice='in termclue\'s folder, run: pip install ".[engine]"',
            ) from None

        async def install() -> None:
            system = rattler.VirtualPackage.detect()
            records = await rattler.solve(["conda-forge"], [_PACKAGE], virtual_packages=system)
            await rattler.install(records, self._program, show_progress=False)

        try:
            asyncio.run(install())
        except Exception as error:  # rattler's errors have no common base.
            raise EngineError(f"cannot install {_PACKAGE} from conda-forge: {error}") from error
        (self._home / "plugins").mkdir()  # The package lacks it. Made last, it also marks a whole install.

    def _launch(self, heap_mb: int, join: int | None) -> None:
        for port in (self.port, self.port + PEER_OFFSET):
            try:
                socket.create_server((HOST, port)).close()
            except OSError as error:
                raise EngineError(f"cannot listen on port {port}; choose another with --port") from error
        self._lay_out(heap_mb)
        environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            "OPENSEARCH_JAVA_HOME": str(self._program / "lib" / "jvm"),
            "OPENSEARCH_PATH_CONF": str(self.files / "config"),
            "OPENSEARCH_TMPDIR": str(self.files / "tmp"),
            # The start script splits the options of jvm.options at spaces, while Java itself reads quotes here.
            "JDK_JAVA_OPTIONS": shlex.quote(f"-Djava.io.tmpdir={self.files / 'tmp'}"),
        }
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                [self._home / "bin" / "opensearch", self._data_option, *self._options(join)],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **_account(),
            )
        self._pid_file.write_text(str(process.pid))

    def _lay_out(self, heap_mb: int) -> None:
        """Makes the folders that the node writes to, with the program's configuration and our Java options."""
        folders = [self.files / name for name in ("config", "data", "logs", "tmp")]
        for folder in folders:
            folder.mkdir(exist_ok=True)
        config = self.files / "config"
        shutil.rmtree(config)  # The node's user may have changed it, and root must not write through its links.
        shutil.copytree(self._home / "config", config)
        # The stock options log garbage collection and dump the heap into the program's own folder.
        stock = (config / "jvm.options").read_text().splitlines()
        options = [line for line in stock if not any(name in line for name in ("gc.log", "HeapDump", "java.io.tmpdir"))]
        (config / "jvm.options").write_text("\n".join([*options, f"-Xms{heap_mb}m", f"-Xmx{heap_mb}m", ""]))
        if account := _account():
            for folder in folders:
                os.chown(folder, account["user"], account["group"])
            if subprocess.run(["test", "-r", config / "jvm.options"], check=False, **account).returncode:
                raise EngineError(
                    f"OpenSearch refuses to run as root, and the user nobody cannot read {self.folder}; "
                    "choose another with --folder"
                )

    def _options(self, join: int | None) -> list[str]:
        first = join or self.port
        settings = {
            "cluster.name": f"termclue-{first}",
            "node.name": f"node-{self.port}",
            "node.roles": "data" if join else "cluster_manager,data",
            "path.logs": self.files / "logs",
            "network.host": HOST,
            "http.port": self.port,
            "transport.port": self.port + PEER_OFFSET,
            "discovery.seed_hosts": f"{HOST}:{first + PEER_OFFSET}",
            "cluster.initial_cluster_manager_nodes": f"node-{first}",
            "cluster.routing.allocation.disk.threshold_enabled": "false",  # A laptop's disk is often 90% full.
        }
        return [f"-E{name}={value}" for name, value in settings.items()]

    def _await(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not self.health():
            time.sleep(0.5)
            if not self.process():
                raise EngineError(f"the engine stopped while starting; see {self.log}")
            if time.monotonic() > deadline:
                self.stop()
                raise EngineError(f"the engine was not ready after {_START_SECONDS} seconds; see {self.log}")


def _is_root() -> bool:
    return os.name == "posix" and os.geteuid() == 0


def _account() -> dict[str, Any]:
    """The arguments that make a subprocess of root's run as `nobody`."""
    if not _is_root():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
