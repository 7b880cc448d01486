"""Build what the page needs to write a PDF: fpdf2, and segno for QR codes."""

import shutil
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from tools.common import (
    ASSETS,
    CACHE,
    compiled_from,
    digest,
    marshalled,
    run,
    wheel,
    write_pack,
)

_WHEELS = {
    "fpdf2-2.9.0-py3-none-any.whl": "e57f9eb183",
    "fonttools-4.69.1-py3-none-any.whl": "20e9dfac71",
    "segno-1.6.6-py3-none-any.whl": "28c7d081ed",
}
_LIBRARY = CACHE / "pdf-library"

# fontTools is large. This script writes a small PDF in our fonts and lists the modules that were
# imported, so that only those are shipped.
_LIST_MODULES = """
import pathlib, sys, warnings
library, listing, *fonts = sys.argv[1:]
sys.path.insert(0, library)
warnings.simplefilter("ignore")  # It misses Pillow, which lines and text do not need.
import fpdf, segno
pdf = fpdf.FPDF()
pdf.add_page()
for font in fonts:
    pdf.add_font(fname=font)
    pdf.set_font(pathlib.Path(font).stem)
    pdf.cell(text=" ")
pdf.output()
pathlib.Path(listing).write_text(" ".join(sys.modules))
"""


def add_pdf_writer() -> None:
    """Write the pack `pdf`. The fonts must be among the assets already."""
    fonts = sorted((ASSETS / "fonts").glob("*.ttf"))
    listing = CACHE / f"pdf-modules-{digest([Path(__file__), *fonts])}.txt"
    if not listing.exists():
        run(sys.executable, "-S", "-B", "-c", _LIST_MODULES, library(), listing, *fonts)
    used = set(listing.read_text().split())
    files = {
        file.relative_to(_LIBRARY).as_posix(): file for file in sorted(library().rglob("*.py"))
    }
    sources = {
        name: file.read_bytes()
        for name, file in files.items()
        if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in used
    }
    write_pack("pdf", marshalled(compiled_from("writer", sources)))


def pdf_licences() -> list[str]:
    files = sorted(library().glob("*.dist-info/licenses/*"))
    return [f"{file.parents[1].stem}\n\n{file.read_text('utf-8')}" for file in files]


@cache
def library() -> Path:
    """Unpack the wheels of fpdf2, fontTools and segno, and give their folder."""
    shutil.rmtree(_LIBRARY, ignore_errors=True)
    for name, pinned_digest in _WHEELS.items():
        with ZipFile(wheel(name, pinned_digest)) as archive:
            archive.extractall(_LIBRARY)
    return _LIBRARY
