import os
import shutil
import socket
import sys

import psutil
import pytest
from click.testing import CliRunner

from termclue.app.cli.main import main
from termclue.store.engine.connection import Connection
from termclue.store.engine.local import LocalNode, default_folder


def engine(action, node, *options):
    return CliRunner().invoke(main, ["engine", action, "--folder", node.folder, "--port", node.port, *options])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
def node(tmp_path):
    return LocalNode(tmp_path, free_port())


def test_with_no_engine_status_fails_and_stop_does_not(node):
    status, stop = engine("status", node), engine("stop", node)
    assert (status.exit_code, status.stdout) == (1, "The engine is not running.\n")
    assert (stop.exit_code, stop.stderr) == (0, "The engine was not running.\n")


@pytest.mark.parametrize("pid", [os.getpid(), "", "-1"], ids=["another process", "empty", "negative"])
def test_a_stale_process_id_is_not_taken_for_the_engine(node, pid):
    node.files.mkdir()
    (node.files / "pid").write_text(str(pid))
    assert node.process() is None


def test_a_missing_extra_is_named(node, monkeypatch):
    monkeypatch.setitem(sys.modules, "rattler", None)
    result = engine("start", node)
    assert result.exit_code == 1
    assert 'pip install ".[engine]"' in result.stderr


def test_a_busy_port_is_named(node):
    (node.folder / "program/libexec/opensearch/plugins").mkdir(parents=True)
    with socket.create_server(("127.0.0.1", node.port)):
        result = engine("start", node)
    assert result.exit_code == 1
    assert f"cannot listen on port {node.port}" in result.stderr


def test_only_a_running_node_can_be_joined(node):
    assert engine("start", node, "--join", free_port()).exit_code == 2


@pytest.mark.usefixtures("engine_url")
def test_a_node_starts_on_loopback_and_stops_in_a_folder_whose_name_has_a_space():
    if not LocalNode(default_folder()).is_installed:
        pytest.skip("`termclue engine start` has not installed OpenSearch")
    node = LocalNode(default_folder() / f"my engine {os.getpid()}", free_port())
    node.folder.mkdir()
    (node.folder / "program").symlink_to(default_folder() / "program")
    try:
        assert engine("start", node, "--heap", 384).stdout == f"{node.url}\n"
        process = node.process()
        listening = [socket_ for socket_ in process.net_connections() if socket_.status == psutil.CONN_LISTEN]
        assert all(socket_.laddr.ip.endswith("127.0.0.1") for socket_ in listening)
        assert process.uids().real != 0
        assert Connection(node.url).dialect == "opensearch"
        assert "already running" in engine("start", node).stderr
        assert f"Process: {process.pid}" in engine("status", node).stdout
        assert engine("stop", node).exit_code == 0
        assert engine("status", node).exit_code == 1
    finally:
        node.stop()
        shutil.rmtree(node.folder)
