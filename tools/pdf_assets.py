"""Build what the page needs to write a PDF: the library, and fonts with common characters only."""

import shutil
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from tools.common import (
    ASSETS,
    CACHE,
    MODULES,
    compiled_from,
    digest,
    run,
    wheel,
    write_pack,
    zipped,
)

_WHEELS = {
    "fpdf2-2.9.0-py3-none-any.whl": "e57f9eb183",
    "fonttools-4.69.1-py3-none-any.whl": "20e9dfac71",
}
_LATIN = MODULES / "@expo-google-fonts/nunito/600SemiBold/Nunito_600SemiBold.ttf"
_CHINESE = MODULES / "@expo-google-fonts/noto-sans-sc/500Medium/NotoSansSC_500Medium.ttf"
_LIBRARY = CACHE / "pdf-library"

# fontTools is large. This script writes a small PDF in our fonts and lists the modules that were
# imported, so that only those are shipped.
_LIST_MODULES = """
import pathlib, sys, warnings
library, listing, *fonts = sys.argv[1:]
sys.path.insert(0, library)
warnings.simplefilter("ignore")  # It misses Pillow, which lines and text do not need.
from fpdf import FPDF
pdf = FPDF()
pdf.add_page()
for font in fonts:
    pdf.add_font(fname=font)
    pdf.set_font(pathlib.Path(font).stem)
    pdf.text(10, 10, "ni\\xf1o")
pdf.output()
pathlib.Path(listing).write_text(" ".join(sys.modules))
"""


def add_fonts() -> None:
    (ASSETS / "fonts").mkdir()
    for font in _fonts():
        shutil.copy(font, ASSETS / "fonts")


def add_pdf_writer() -> None:
    listing = _cache_folder() / "modules.txt"
    if not listing.exists():
        run(sys.executable, "-S", "-B", "-c", _LIST_MODULES, _library(), listing, *_fonts())
    used = set(listing.read_text().split())
    files = {
        file.relative_to(_LIBRARY).as_posix(): file for file in sorted(_library().rglob("*.py"))
    }
    sources = {
        name: file.read_bytes()
        for name, file in files.items()
        if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in used
    }
    write_pack("pdf", zipped(compiled_from("writer", sources)))


def pdf_licences() -> list[str]:
    files = sorted(_library().glob("*.dist-info/licenses/*"))
    return [f"{file.parents[1].stem}\n\n{file.read_text('utf-8')}" for file in files]


@cache
def _library() -> Path:
    """Unpack the wheels of fpdf2 and fontTools, and give their folder."""
    shutil.rmtree(_LIBRARY, ignore_errors=True)
    for name, pinned_digest in _WHEELS.items():
        with ZipFile(wheel(name, pinned_digest)) as archive:
            archive.extractall(_LIBRARY)
    return _LIBRARY


@cache
def _cache_folder() -> Path:
    """Give a folder for slow results. Its name changes whenever this file or a font does."""
    folder = CACHE / f"fonts-{digest([Path(__file__), _LATIN, _CHINESE])}"
    folder.mkdir(exist_ok=True)
    return folder


def _fonts() -> list[Path]:
    """Give the fonts, reduced to the characters that we ship."""
    fonts = {"latin": (_LATIN, "0-2bff"), "chinese": (_CHINESE, _chinese_characters())}
    for name, (source, characters) in fonts.items():
        if not (target := _cache_folder() / f"{name}.ttf").exists():
            (wanted := target.with_suffix(".txt")).write_text(characters)
            subset = "import sys; sys.path.insert(0, sys.argv.pop(1)); import fontTools.subset as s"
            flags = ("--no-hinting", "--layout-features=", "--drop-tables+=GSUB,GPOS,GDEF,BASE")
            files = (source, f"--unicodes-file={wanted}", f"--output-file={target}")
            run(sys.executable, "-S", "-B", "-c", f"{subset}; s.main()", _library(), *files, *flags)
    return [_cache_folder() / f"{name}.ttf" for name in fonts]


def _chinese_characters() -> str:
    """List the code points of GB 2312 and the frequent part of Big5, with kana, Greek and signs."""
    codes = ["370-3ff", "2000-27bf", "3000-312f", "ff00-ffef"]
    for code in range(0x4E00, 0xA000):
        is_frequent = b"\xa4\x40" <= chr(code).encode("big5", "ignore") <= b"\xc6\x7e"
        if is_frequent or chr(code).encode("gb2312", "ignore"):
            codes.append(f"{code:x}")
    return ",".join(["20-ff", *codes])
