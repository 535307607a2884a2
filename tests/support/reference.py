"""The public names, as docs/reference.md lists them."""

import re

from support import ROOT

PAGE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", PAGE, re.MULTILINE | re.DOTALL))


def entries(section):
    """For each name: how it is written, whether it is imported, and its members."""
    found = {}
    for first, members in re.findall(r"^\|([^|]*)\|([^|]*)\|", section, re.MULTILINE):
        if head := re.match(r" (\*?)`((\w+).*?)`", first):
            found[head[3]] = entry = head[2], not head[1], []
        if found:
            entry[2].extend(re.findall(r"`(.*?)`", members))
    return found
