"""The type that the `picture()` methods of mazes, games and positions return."""


class SvgPicture(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<SVG picture of {len(self):,} characters>"
