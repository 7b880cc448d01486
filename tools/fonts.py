"""Build the fonts of the printed pages: each is cut down to the characters that we ship.

`paper/fonts.py` says how they are used.
"""

import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tools.common import ASSETS, CACHE, MODULES, digest, run
from tools.pdf_writer import library


class Font(NamedTuple):
    package: str
    file: str  # Its family and its weight.
    characters: str  # Ranges of hexadecimal code points.
    is_shaped: bool = False  # Whether it keeps the rules by which glyphs join and marks are placed.

    @property
    def source(self) -> Path:
        weight = self.file.partition("_")[2]
        return MODULES / "@expo-google-fonts" / self.package / weight / f"{self.file}.ttf"


# This script cuts a font down, and lists the code points that are left.
_SUBSET = """
import pathlib, sys
library, source, target, *flags = sys.argv[1:]
sys.path.insert(0, library)
from fontTools import subset, ttLib
subset.main([source, f"--output-file={target}", "--no-hinting", *flags])
pathlib.Path(target + ".txt").write_text(repr(sorted(ttLib.TTFont(target).getBestCmap())))
"""
_UNSHAPED = ("--layout-features=", "--drop-tables+=GSUB,GPOS,GDEF,BASE")


def _chinese_characters() -> str:
    """List GB 2312 and the frequent parts of Big5 and of Shift JIS, with kana and signs."""
    codes = ["20-ff", "2000-27bf", "3000-312f", "ff00-ffef"]
    for code in range(0x4E00, 0xA000):
        big5, shift_jis = (chr(code).encode(name, "ignore") for name in ("big5", "shift_jis"))
        is_frequent = b"\xa4\x40" <= big5 <= b"\xc6\x7e" or b"\x88\x9f" <= shift_jis <= b"\x98\x72"
        if is_frequent or chr(code).encode("gb2312", "ignore"):
            codes.append(f"{code:x}")
    return ",".join(codes)


def _capitals() -> str:
    """List the alphabets of Europe and Vietnam without their small letters, and some signs."""
    codes = (*range(0x20, 0x530), *range(0x1E00, 0x2060), *range(0x20A0, 0x20C0))
    return ",".join(f"{code:x}" for code in codes if chr(code).upper() == chr(code))


@cache
def _fonts() -> dict[str, Font]:
    """The two largest come first, so that the others are made beside them."""
    return {
        "chinese": Font("noto-sans-sc", "NotoSansSC_500Medium", _chinese_characters()),
        "korean": Font("noto-sans-kr", "NotoSansKR_500Medium", "20,3130-318f,ac00-d7a3"),
        # Nunito has a few Greek letters for mathematics, which would not match the others.
        "latin": Font("nunito", "Nunito_600SemiBold", "20-36f,400-200b,200e-2bff"),
        "greek": Font(
            "noto-sans", "NotoSans_600SemiBold", "20,180-52f,1e00-1fff,2010-205e,20a0-214f"
        ),
        "capitals": Font("noto-sans", "NotoSans_700Bold", _capitals(), is_shaped=True),
        "arabic": Font(
            "noto-sans-arabic", "NotoSansArabic_600SemiBold", "20,600-6ff,750-77f,200c", True
        ),
        "hebrew": Font("noto-sans-hebrew", "NotoSansHebrew_600SemiBold", "20,590-5ff", True),
        "devanagari": Font(
            "noto-sans-devanagari", "NotoSansDevanagari_600SemiBold", "20,900-97f", True
        ),
        "thai": Font("noto-sans-thai", "NotoSansThai_600SemiBold", "20,e00-e7f", True),
        "emoji": Font("noto-emoji", "NotoEmoji_600SemiBold", "20,2190-2bff,1f000-1faff", True),
    }


def font_paths() -> dict[str, str]:
    """Give the path of each font among the assets, and of the list of their characters."""
    return {name: f"fonts/{name}.ttf" for name in _fonts()} | {
        "characters": "fonts/characters.json"
    }


def add_fonts() -> None:
    # Cutting is slow, so its results are kept until this file or a font changes.
    folder = (
        CACHE / f"fonts-{digest([Path(__file__), *(font.source for font in _fonts().values())])}"
    )
    folder.mkdir(exist_ok=True)
    library()
    with ThreadPoolExecutor(2) as pool:
        classes = dict(
            zip(_fonts(), pool.map(lambda name: _cut(name, folder), _fonts()), strict=True)
        )
    shutil.copytree(folder, ASSETS / "fonts", ignore=shutil.ignore_patterns("*.txt"))
    (ASSETS / font_paths()["characters"]).write_bytes(
        json.dumps(classes, ensure_ascii=False).encode()
    )


def _cut(name: str, folder: Path) -> str:
    """Write a font into the folder, and give a regular expression for one of its characters."""
    font, target = _fonts()[name], folder / f"{name}.ttf"
    if not (listing := folder / f"{name}.ttf.txt").exists():
        (wanted := folder / f"{name}-wanted.txt").write_text(font.characters)
        flags = (f"--unicodes-file={wanted}", *(() if font.is_shaped else _UNSHAPED))
        run(sys.executable, "-S", "-B", "-c", _SUBSET, library(), font.source, target, *flags)
    ranges = []
    for _, run_of_codes in groupby(
        enumerate(json.loads(listing.read_text())), lambda p: p[1] - p[0]
    ):
        first, *rest = (re.escape(chr(code)) for _, code in run_of_codes)
        ranges.append(f"{first}-{rest[-1]}" if rest else first)
    return f"[{''.join(ranges)}]"
