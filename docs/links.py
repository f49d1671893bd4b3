"""A Markdown extension, so that one page reads well both on a git host and on the site.

The site holds only docs/. So there, a link that leaves docs/ is changed:

    a line that is only "Source: LINK"       the file itself, folded if it is long
    a line that is only "The handout: LINK"  the handout itself
    another link to a handout                its page in docs/handouts/
    any other                                its text
"""

import re
from pathlib import Path

from markdown import Extension
from markdown.preprocessors import Preprocessor

ROOT = Path(__file__).resolve().parent.parent
LINK = re.compile(r"\[([^\]]+)\]\((?:\.\./)((?:\.\./)*)((?:naivebayes|examples|tests)/[^)]*)\)")
HANDOUT = re.compile(r"examples/assignments/(\w+)/handout\.md")


def on_the_site(line):
    kind, _, rest = line.partition(": ")
    if kind not in ("Source", "The handout") or not (link := LINK.fullmatch(rest)):
        return [LINK.sub(replacement, line)]
    path = link[3]
    include = f'--8<-- "{path}"'
    if kind == "The handout":
        return [include]
    if (ROOT / path).read_text(encoding="utf-8").count("\n") <= 70:
        return [f'```python title="{path}"', include, "```"]
    return [f'??? abstract "{path}"', "", "    ```python", f"    {include}", "    ```"]


def replacement(link):
    text, up, path = link.groups()
    handout = HANDOUT.fullmatch(path)
    return f"[{text}]({up}handouts/{handout[1]}.md)" if handout else text


class Links(Preprocessor):
    def run(self, lines):
        return [new for line in lines for new in on_the_site(line)]


class LinksExtension(Extension):
    def extendMarkdown(self, md):
        md.preprocessors.register(Links(md), "links", 40)  # before pymdownx.snippets


def makeExtension():
    return LinksExtension()
