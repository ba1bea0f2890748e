"""Applies the edits that docs/analysts.md prints."""

import re

from shop import ROOT

PAGE = (ROOT / "docs/analysts.md").read_text()
FILE_OR_CODE = re.compile(r"`([\w/]+\.(?:sql|yml))`[^`]*?:\n|```(diff|sql)\n(.*?)```", re.DOTALL)


def follow(shop, heading, page=PAGE):
    """Apply each code block of a section to the file named before it, and return the files."""
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    section = section.replace("your `vars:`", "your vars")
    files = set()
    path = None
    for named, language, code in FILE_OR_CODE.findall(section):
        if named:
            path = named
            continue
        files.add(path)
        if language == "sql":
            (shop.folder / path).write_text(code)
        else:
            lines = code.splitlines(keepends=True)
            old, new = ("\n" + "".join(line[1:] for line in lines if line[0] != other) for other in "+-")
            shop.edit(path, old, new)
    return files
