"""The viewer's choices for watching. Start-up needs these, but not `playback`."""

# A speed is a power of two: at speed 3, a run takes 8 steps a second.
FASTEST = 16


class PlaybackSettings:
    """What the viewer has chosen. It holds for later runs too. None means not chosen."""

    def __init__(self) -> None:
        self.speed: int | None = None
        self.shows_costs: bool | None = None

    def choose_speed(self, speed: int) -> None:
        self.speed = speed

    def choose_costs(self, is_shown: bool) -> None:
        self.shows_costs = is_shown
