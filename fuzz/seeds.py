"""Writes the first inputs of each parser into a folder of its own, under the folder given."""

import hashlib
import json
import subprocess
import sys
import tomllib
import zlib
from pathlib import Path

corpus, cli = Path(sys.argv[1]), sys.argv[2]


def seed(parser: str, content: bytes | str) -> None:
    data = content.encode() if isinstance(content, str) else content
    (corpus / parser).mkdir(parents=True, exist_ok=True)
    (corpus / parser / hashlib.sha1(data).hexdigest()).write_bytes(data)


def run(*arguments: str) -> str:
    return subprocess.run([cli, *arguments], check=True, capture_output=True, text=True).stdout


def toml(value: object) -> str:
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items() if v is not None)
            + "}"
        )
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


for golden in Path("crates/catalog/tests/golden").glob("*.replay"):
    report = json.loads(run("verify", "--json", str(golden)))
    game, mode = report["game"], report["mode"]
    short = corpus / "short.replay"
    corpus.mkdir(parents=True, exist_ok=True)
    run("bot", game, "--mode", mode, "--max-ticks", "300", "--record", str(short))
    file = short.read_bytes()
    end = 16 + int.from_bytes(file[12:16], "little")
    body = zlib.decompress(file[end + 12 : -4], wbits=-15)
    seed("replay", file)
    seed("replay", file[16:end] + b"\n" + body)
    stored, _ = json.JSONDecoder().raw_decode(
        body[body.index(b'{"rules"') :].decode(errors="ignore")
    )
    for key, value in stored["rules"].items():
        if value is not None:
            seed("setup", f"{game} {mode}\n{key} = {toml(value)}")


def small_quest() -> str:
    """The built-in quest's last region, cut down to fit the fuzzer's longest input."""
    rules = tomllib.loads(Path("crates/games/sword/rules/quest.toml").read_text())
    region = rules["quest"]["region"][-1]
    region["rooms"] = region["rooms"][:1]
    rules["quest"]["region"] = [region]
    rules["timing"]["spawn_mark"] = 1
    rooms = [*region["rooms"], region["rest"], region["lair"]]
    rules["room"] = {name: rules["room"][name] for name in rooms}
    rules["upgrade"] = {"keen-edge": rules["upgrade"]["keen-edge"]}
    rules["weapon"] = {"sword": rules["weapon"]["sword"]}
    rules["enemy"] = {k: v for k, v in rules["enemy"].items() if k not in ("toad", "king")}
    del rules["feat"], rules["vow"]
    clips, named = rules.pop("clip"), toml(rules) + '"idle" "hurt"'
    rules["clip"] = {name: clip for name, clip in clips.items() if f'"{name}"' in named}
    return toml(rules)


seed("setup", f"sword quest\nrules = {small_quest()}")
for level in Path("crates/games/snake/levels").iterdir():
    seed("levels", level.read_bytes())
for pieces in Path("crates/games/cubes/sets").iterdir():
    for piece in tomllib.loads(pieces.read_text())["piece"]:
        seed("slices", "|".join(piece["slices"]))
seed("slices", "＃ｏ＃\r\n　＃")
for ticks in ["0", "500", "2000"]:
    seed(
        "fumen", json.loads(run("bot", "blocks", "--max-ticks", ticks, "--json"))["state"]["fumen"]
    )
seed("fumen", "https://example.org/?v115@vhATLJ")
seed("fumen", "v110@neI3qbAoUBABBAAA7eAA4G")
seed("fumen", json.loads(run("pc", "[S]IOTLJZTOIJ", "--json"))["solution"])
seed("script", "0press left # on\nwait 10\np2 tap hold\nrelease left\nwait 500ms")
seed("script", "1tap up\nwait 2s")
seed("script", "2aim 120.5\ntap drop")

# A hello, a report, a ping, a plan, a start and a part of custom rules.
messages = [
    b"\0\1\0\0\2\x08KQ7M3XPD\0\0",
    b"\1\0\x0c\2\0\0\1\3\1\1",
    b"\2\x64\x10",
    b"\6\5\5snake\4duel\0\0\0\0\1\0",
    b"\6\x0a",
    b"\6\6\0\2{}",
]
for message in messages:
    seed("protocol", message)
    seed("room", bytes([4, len(message)]) + message)
seed("room", b"\4\2\6\x0b" + b"".join(bytes([12, len(it)]) + it for it in messages[3:5]))
