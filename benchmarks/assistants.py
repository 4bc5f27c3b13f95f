"""How soon `termclue mcp` answers, and how long its replies to fifty terms are.

    python benchmarks/assistants.py PROJECT REPLIES

The replies are written to the folder REPLIES, as text and as compact JSON, for a model's tokenizer to count.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import anyio
import psutil
from mcp import Client, StdioServerParameters

from termclue import Project

HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}


def start(command: list[str]) -> tuple[float, float]:
    """The seconds until the reply to `initialize`, on the clock and of CPU."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as server:
        assert server.stdin
        assert server.stdout
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": HELLO}), file=server.stdin)
        assert "result" in json.loads(server.stdout.readline())
        return time.perf_counter() - began, sum(psutil.Process(server.pid).cpu_times()[:2])


async def write_replies(command: list[str], project: Project, folder: Path) -> None:
    """The replies of `translate` and `verify` for a seeded sample of the project's keywords."""
    keywords = {pair.forms[0].lower(): pair.forms[1] for pair in project.store.all_pairs()}
    terms = random.Random(1).sample(sorted(keywords), 50)
    pairs = [{"term": term, "translation": keywords[term]} for term in terms]
    async with Client(StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))) as client:
        for tool, arguments in (("translate", {"terms": terms}), ("verify", {"pairs": pairs})):
            result = await client.call_tool(tool, arguments)
            text, data = (
                result.content[0].text,
                json.dumps(result.structured_content, ensure_ascii=False, separators=(",", ":")),
            )
            (folder / f"{tool}.txt").write_text(text, "utf-8")
            (folder / f"{tool}.json").write_text(data, "utf-8")
            print(f"{tool}: {len(text):,} characters of text, {len(data):,} of JSON")


def main(project: str, replies: str) -> None:
    command = ["termclue", "--project", project, "mcp"]
    clock, cpu = map(median, zip(*(start(command) for _ in range(5)), strict=True))
    print(f"start: {clock:.2f} s, of which {cpu:.2f} s CPU")
    Path(replies).mkdir(parents=True, exist_ok=True)
    anyio.run(write_replies, command, Project(project), Path(replies))


if __name__ == "__main__":
    main(*sys.argv[1:])
