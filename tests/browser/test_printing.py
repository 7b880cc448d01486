import io
import zipfile

import pypdfium2
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.books.paper import fonts_on, margins_of, words_on


def printed(page):
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))


def test_a_book_is_previewed_printed_and_written_as_a_pdf_even_offline(regular):
    page = regular.visit("#/print")
    regular.wait_until_installed()
    regular.press("Young children")
    regular.field("Puzzles").fill("3")
    regular.field("Title").press_sequentially("<i>Año 迷宫")
    expect(page.locator("#preview .leaf")).to_have_count(4)
    expect(page.locator("#preview .leaf").last).to_contain_text("<i>Año 迷宫 · Answers")
    online = pypdfium2.PdfDocument(regular.download("Download PDF"))
    assert [set(fonts_on(leaf)) for leaf in online] == [{True}] * 4
    assert words_on(online[0]) == "<i>Año 迷宫 Name 1 Help the mole find its way home! 1"
    assert [tuple(map(round, leaf.get_size())) for leaf in printed(page)] == [(612, 792)] * 4

    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    regular.reload()
    offline = pypdfium2.PdfDocument(regular.download("Download PDF"))
    assert offline[2].render().to_pil() == online[2].render().to_pil()
    assert "burrow-chinese" in page.evaluate("[...document.fonts].map(font => font.family)")


def test_a_name_a_joined_script_a_qr_code_and_pictures_are_made_in_the_page(desktop):
    page = desktop.visit(
        "#/print?preset=minefields&count=1&seed=1&qr=1&site=example.org&title=Σοφία"
    )
    plain = pypdfium2.PdfDocument(desktop.download("Download PDF"))
    (code,) = zxingcpp.read_barcodes(plain[0].render(scale=3).to_pil())
    desktop.press("A name")
    desktop.field("Names or greetings, with commas between").fill("Zoë")
    desktop.field("Title").fill("متاهة 🎉")
    pdf = pypdfium2.PdfDocument(desktop.download("Download PDF"))
    assert set("متاهة") < set(words_on(pdf[0]))
    assert pdf[0].get_width() > pdf[0].get_height()
    before = page.locator("#preview").inner_html()
    page.locator('[data-number="1"]').click()
    desktop.press("Replace")
    desktop.says("Puzzle 1 is replaced")
    page.get_by_text("Single puzzles").click()
    archive = zipfile.ZipFile(io.BytesIO(desktop.download("PNG files")))
    assert page.locator("#preview").inner_html() != before
    assert Image.open(archive.open("answers/001.png")).width > 2500
    desktop.follow(code.text.removeprefix("https://example.org"))
    desktop.press("Hint", "Why?")
    expect(page.locator(".proof-tools")).to_be_visible()


def test_the_browsers_print_gives_the_puzzle_on_show_and_nothing_stale(desktop):
    page = desktop.visit("#/maze?size=12x12&seed=1")
    page.evaluate("() => { window.print = () => {}; }")
    desktop.press("Options", "Print")
    desktop.field("Answer key on separate pages").check()
    desktop.press("Print…")
    expect(page.locator("#print .leaf")).to_have_count(2)
    assert [words_on(leaf) for leaf in printed(page)] == ["1", "Answers 2"]
    page.keyboard.press("Control")
    (leaf,) = printed(page)
    assert 10 < margins_of(leaf)[0] < 14
    desktop.follow("#/mines?size=9x9&mines=10&seed=1")
    page.locator("#minefield td").nth(40).click()
    (leaf,) = printed(page)
    assert set(words_on(leaf)) & set("12345678 ") == set(words_on(leaf)) != set()
