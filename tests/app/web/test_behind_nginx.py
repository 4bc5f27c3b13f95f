"""The app behind a real nginx with TLS, configured as `docs/web.md` says."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

TOKEN = "0123456789abcdef"
FRAME = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{ access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
scgi_temp_path .; {server} }}"""


@pytest.fixture
def proxied(serve, project, tmp_path):
    """A client of the proxy, which verifies its certificate."""
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("needs nginx: `apt-get install nginx-light`")
    api, authority = serve(project, TOKEN), trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    [server] = re.findall("```nginx(.+?)```", (Path(__file__).parents[3] / "docs/web.md").read_text("utf-8"), re.DOTALL)
    server = re.sub(r"/etc/ssl/\S+\.pem", str(tmp_path / "server.pem"), server)
    server = server.replace("listen 443", f"listen 127.0.0.1:{address[1]}").replace("http://127.0.0.1:8000", api.url)
    (tmp_path / "nginx.conf").write_text(FRAME.format(server=server))

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        while not is_listening(address):
            assert proxy.poll() is None
            time.sleep(0.05)
        api.url, api.verify = f"https://127.0.0.1:{address[1]}", str(tmp_path / "ca.pem")
        yield api
        proxy.terminate()


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def test_a_program_needs_the_token_and_can_send_more_than_any_other_body_may_hold(proxied):
    assert proxied.get("/api/about").status_code == 401
    proxied.headers["Authorization"] = f"Bearer {TOKEN}"
    megabytes = iter([b"x" * 2**20] * 25)
    assert proxied.post("/api/uploads?name=a.zip", data=megabytes).json()["size"] == 25 * 2**20
    decision = {"action": "accept", "term": "lighthouse"}
    assert proxied.post("/api/decisions", json=decision, headers={"Origin": proxied.url}).status_code == 200


def test_a_person_signs_in_once_decides_and_signs_out(tab, proxied, project):
    tab.goto(f"{proxied.url}/?term=lighthouse")
    tab.get_by_label("Token").fill("wrong")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("alert")).to_contain_text("not this server's token")
    tab.get_by_label("Token").fill(TOKEN)
    tab.keyboard.press("Enter")
    tab.get_by_role("button", name="Accept faro", exact=True).click()
    expect(tab.get_by_role("button", name="Take back faro")).to_be_visible()
    tab.reload()
    tab.get_by_role("button", name="Sign out").click()
    expect(tab.get_by_label("Token")).to_be_visible()
    assert tab.evaluate("localStorage.length") == 0
    assert [each.foreign for each in project.review.decisions()] == ["faro"]


def test_what_arrives_after_signing_out_is_not_remembered(tab, proxied):
    tab.goto(proxied.url)
    kept = tab.evaluate("""async () => {
        const { forgetEverything, preferences } = await import("/static/storage.js");
        preferences.set("recent", ["lighthouse"]);
        const before = localStorage.length;
        forgetEverything();
        preferences.set("recent", ["lighthouse"]);
        return [before, localStorage.length];
    }""")
    assert kept == [1, 0]
