"""The public names, as docs/reference.md lists them."""

import re

from support import ROOT

PAGE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", PAGE, re.MULTILINE | re.DOTALL))


def entries(section):
    """For each name, how it is written, whether it is imported, and its members after a colon."""
    found = {}
    for item in re.findall(r"^- (.*(?:\n  .*)*)", section, re.MULTILINE):
        heads, _, members = item.partition(": ")
        for star, head, name in re.findall(r"(\*?)`((\w+).*?)`", heads):
            found[name] = head, not star, re.findall(r"`(.*?)`", members)
    return found
