"""The parts of the DOM that we use, as types.

Where a type says None, Pyodide gives `jsnull`. That is false too, so test it with `if`, not `is`.
"""

from collections.abc import Iterator
from typing import Protocol


class Rect(Protocol):
    left: float
    top: float
    width: float
    height: float


class Style(Protocol):
    cssText: str

    def setProperty(self, name: str, value: str) -> None: ...


class Elements(Protocol):
    def item(self, index: int) -> "Element": ...
    def __iter__(self) -> Iterator["Element"]: ...


class Element(Protocol):
    id: str
    lang: str
    title: str
    hidden: bool
    tagName: str
    className: str
    innerHTML: str
    textContent: str
    style: Style
    isConnected: bool
    clientWidth: int
    clientHeight: int
    scrollHeight: int
    scrollTop: float
    children: Elements
    parentElement: "Element"
    firstElementChild: "Element"
    lastElementChild: "Element"

    def getAttribute(self, name: str) -> str | None: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, is_on: bool) -> None: ...
    def querySelector(self, selector: str) -> "Element | None": ...
    def querySelectorAll(self, selector: str) -> Elements: ...
    def getElementsByTagName(self, tag: str) -> Elements: ...
    def closest(self, selector: str) -> "Element | None": ...
    def matches(self, selector: str) -> bool: ...
    def contains(self, other: "Element | None") -> bool: ...
    def append(self, child: "Element") -> None: ...
    def remove(self) -> None: ...
    def replaceChildren(self, *children: "Element") -> None: ...
    def insertAdjacentHTML(self, place: str, markup: str) -> None: ...
    def getBoundingClientRect(self) -> Rect: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    def scrollIntoView(self, options: object) -> None: ...
    def focus(self, options: object = None) -> None: ...
    def click(self) -> None: ...


class Field(Element, Protocol):
    """An input, a menu or a text area."""

    name: str
    type: str
    value: str
    checked: bool
    disabled: bool

    def select(self) -> None: ...


class Form(Element, Protocol):
    def reset(self) -> None: ...


class Details(Element, Protocol):
    open: bool


class Dialog(Element, Protocol):
    open: bool

    def showModal(self) -> None: ...
    def close(self) -> None: ...


class Row(Element, Protocol):
    rowIndex: int


class Cell(Element, Protocol):
    cellIndex: int


class Context(Protocol):
    """The 2D drawing context of a canvas."""

    fillStyle: str
    strokeStyle: str
    lineWidth: float
    lineCap: str
    imageSmoothingEnabled: bool
    imageSmoothingQuality: str

    def resetTransform(self) -> None: ...
    def setTransform(self, *matrix: float) -> None: ...
    def clearRect(self, *box: float) -> None: ...
    def fill(self, path: object) -> None: ...
    def stroke(self, path: object) -> None: ...
    def putImageData(self, image: object, x: int, y: int) -> None: ...
    def drawImage(self, canvas: "Canvas", *box: float) -> None: ...


class Canvas(Element, Protocol):
    width: int
    height: int

    def getContext(self, kind: str) -> Context: ...


class Document(Protocol):
    title: str
    hidden: bool
    body: Element
    documentElement: Element
    activeElement: Element | None

    def getElementById(self, name: str) -> Element: ...
    def querySelector(self, selector: str) -> Element | None: ...
    def querySelectorAll(self, selector: str) -> Elements: ...
    def elementFromPoint(self, x: float, y: float) -> Element | None: ...
    def execCommand(self, command: str) -> bool: ...


class DomEvent(Protocol):
    type: str
    target: Element
    cancelable: bool
    defaultPrevented: bool

    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...


class FieldEvent(Protocol):
    target: Field


class SubmitEvent(DomEvent, Protocol):
    submitter: Element | None


class _Modifiers(DomEvent, Protocol):
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool


class KeyEvent(_Modifiers, Protocol):
    key: str
    code: str
    repeat: bool


class MouseEvent(_Modifiers, Protocol):
    button: int
    buttons: int
    detail: int
    clientX: float
    clientY: float


class PointerEvent(MouseEvent, Protocol):
    pointerId: int
    pointerType: str
    isPrimary: bool


class WheelEvent(MouseEvent, Protocol):
    deltaY: float
    deltaMode: int


class CodeEditor(Protocol):
    """The object that `createEditor` in static/editor.js returns."""

    def read(self) -> str: ...
    def load(self, code: str) -> None: ...
    def replace(self, code: str) -> None: ...
    def showLine(self, line: int) -> None: ...
    def lightLine(self, line: int) -> None: ...
