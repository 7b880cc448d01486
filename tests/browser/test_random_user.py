import os
import random
from pathlib import Path

ACT = Path(__file__).with_suffix(".js").with_stem("random_user").read_text()
LINKS = [
    "#/mines",
    "#/mines?size=6x6&mines=9&noguess=1",
    "#/mines?b=32&m=hg",
    "#/maze",
    "#/maze?size=7x7&grid=circle&fog=1&strikes=1",
    "#/maze?size=9x9&algorithm=scatter&watch=1",
    "#/maze?size=300x300",
    "#/maze?size=0x0",
    "#/maze?level=1",
    "#/maze?level=58",
    "#/maze?size=9x9&weave=100&watch=1",
    "#/mines?daily=2026-01-05",
    "#/journey",
    "#/print?count=2",
    "#/home",
    "#/calendar",
    "#/lessons?lesson=chain",
    "#/maze?size=6x6&terrain=30&solver=a-star&step=9",
    "paste",
    "#/code",
    "#/gallery?grid=triangle",
]
KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Escape", *"nhporu+-12"]


def test_hundreds_of_random_actions_end_without_an_error(desktop):
    page, dice = desktop.visit(), random.Random(int(os.environ.get("BURROW_SEED", "1")))
    page.evaluate("() => { window.print = () => {}; }")
    history = []
    for turn in range(300):
        link = (
            LINKS[turn // 13 % len(LINKS)] if turn % 13 == 0 else None
        )  # So that each is reached.
        chances = {"choice": dice.random(), "pick": dice.random(), "link": link, "keys": KEYS}
        history.append(page.evaluate(ACT, chances))
        if history[-1] == "pointer":
            page.mouse.move(dice.randrange(700, 900), dice.randrange(200, 600))
            page.mouse.down()
            page.mouse.move(dice.randrange(600, 1000), dice.randrange(200, 600))
            page.mouse.up()
        assert not desktop.problems, "\n".join(map(str, [*history[-8:], *desktop.problems]))
    assert sum(map(bool, history)) > 225
    assert set(LINKS) <= set(history)
