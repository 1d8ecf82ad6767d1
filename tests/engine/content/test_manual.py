import re
from pathlib import Path

import pytest

from engine.content.manual import format_reference

ROOT = Path(__file__).parents[3]


def test_the_format_reference_says_what_the_schemas_do():
    """If this fails: python -m engine.content.manual > docs/formats.md"""
    assert (ROOT / "docs/formats.md").read_text(encoding="utf-8") == format_reference()


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_every_link_in_the_manual_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-").replace("`", "") for heading in headings]
