"""Format the lines of the benchmarks' table, each with whether it meets its target."""

# The columns are the name, our figure, the peer's figure, their ratio, the target and the verdict.
Line = tuple[str, str, str, str, str, str]


def amount(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def share(name: str, ours: float, theirs: float, unit: str, most: float | None) -> Line:
    """Make a line whose target is that our figure is at most `most` times the peer's."""
    ratio = ours / theirs
    target = ("", "") if most is None else (f"≤ {most:g}", verdict(ratio <= most))
    return name, amount(ours, unit), amount(theirs, unit), f"{ratio:.2f} of it", *target


def speed_up(name: str, ours: float, theirs: float, least: float) -> Line:
    """Make a line whose target is that we are at least `least` times as fast as the peer."""
    figures = amount(ours, "ms"), amount(theirs, "ms"), f"{theirs / ours:.1f} times faster"
    return name, *figures, f"≥ {least:g}", verdict(theirs / ours >= least)


def within(name: str, ours: float, unit: str, most: float) -> Line:
    """Make a line that has no peer, and whose target is that our figure is at most `most`."""
    return name, amount(ours, unit), "", "", f"≤ {most:g}", verdict(ours <= most)
