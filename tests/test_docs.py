import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}  # An example may go on from the last.
    content = page.read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", content, re.DOTALL):
        exec(example, names)
    targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', content)
    assert [target for target in targets if not (page.parent / target).exists()] == []
