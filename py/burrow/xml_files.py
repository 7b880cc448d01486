"""Parse XML into a tree, and refuse a document that is nested too deeply."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from burrow.messages import InputError
from burrow.text_files import MAX_NESTING


class _ShallowBuilder(TreeBuilder):
    """A tree builder that limits the depth, and drops the namespace from each tag."""

    _depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise InputError("error.too_deep", high=MAX_NESTING)
        return super().start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def parse_xml(content: str) -> Element:
    parser = XMLParser(target=_ShallowBuilder())
    try:
        parser.feed(content.strip())
        root: Element = parser.close()
    except ParseError as error:
        raise InputError("error.xml_syntax", line=error.position[0]) from None
    return root
