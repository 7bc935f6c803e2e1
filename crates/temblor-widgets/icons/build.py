"""Makes src/lucide/data.rs from the icons of Lucide.

    npm pack lucide-static && tar xzf lucide-static-*.tgz
    python build.py package/icon-nodes.json

Each icon's shapes are joined into one SVG path, with its numbers rounded to hundredths.
"""

import json
import re
import sys
from pathlib import Path

NUMBER = re.compile(r"[\s,]*([-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?)")
FLAG = re.compile(r"[\s,]*([01])")
ARGUMENTS = dict(m=2, l=2, h=1, v=1, c=6, s=4, q=4, t=2, a=7, z=0)


def segments(data):
    """Each command with its numbers. The first move is absolute, so that paths can be joined."""
    found = []
    for command, text in re.findall(r"([A-Za-z])([^A-DF-Za-df-z]*)", data):
        at = 0
        while True:
            numbers = []
            for index in range(ARGUMENTS[command.lower()]):
                match = (FLAG if command in "Aa" and index in (3, 4) else NUMBER).match(text, at)
                numbers, at = numbers + [float(match[1])], match.end()
            found.append((command if found else "M", numbers))
            command = {"M": "L", "m": "l"}.get(command, command)
            if not text[at:].strip():
                break
    return found


def path_of(tag, given):
    size = lambda name, otherwise=0: float(given.get(name, otherwise))
    if tag == "path":
        return given["d"]
    if tag == "line":
        return f"M{size('x1')} {size('y1')}L{size('x2')} {size('y2')}"
    if tag in ("polyline", "polygon"):
        return "M" + given["points"] + "Z" * (tag == "polygon")
    if tag in ("circle", "ellipse"):
        rx, ry = size("rx", size("r")), size("ry", size("r"))
        return f"M{size('cx') - rx} {size('cy')}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"
    width, height = size("width"), size("height")
    rx, ry = min(size("rx", size("ry")), width / 2), min(size("ry", size("rx")), height / 2)
    turn = lambda x, y: f"a{rx} {ry} 0 0 1 {x * rx} {y * ry}" if rx else ""
    across, down = width - 2 * rx, height - 2 * ry
    return (f"M{size('x') + rx} {size('y')}h{across}{turn(1, 1)}v{down}{turn(-1, 1)}"
            f"h{-across}{turn(-1, -1)}v{-down}{turn(1, -1)}Z")


def written(command, numbers):
    texts = (re.sub(r"^(-?)0\.", r"\1.", f"{round(number, 2) + 0:g}") for number in numbers)
    return command + " ".join(texts).replace(" -", "-")


lines = ["// Made by icons/build.py from Lucide, which is under the licence in LICENSE-LUCIDE.", "icons! {"]
for name, shapes in sorted(json.loads(Path(sys.argv[1]).read_text()).items()):
    data = "".join(written(*segment) for shape in shapes for segment in segments(path_of(*shape)))
    name = name.replace("-", "_")
    lines.append(f'    {name.upper()} "{name}" "{data}"')
Path(__file__).parent.parent.joinpath("src/lucide/data.rs").write_text("\n".join(lines + ["}", ""]))
