"""The paper that the player's printer most likely has."""

from burrow.paper.page_setup import PAPERS
from burrow.web.control.host import Host

_LETTER_COUNTRIES = ("-US", "-CA", "-MX")


def usual_paper(host: Host) -> str:
    if (chosen := host.preferences.get("paper")) in PAPERS:
        return chosen
    return "letter" if host.locale.endswith(_LETTER_COUNTRIES) else "a4"
