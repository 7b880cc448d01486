"""A lesson's worked example, which the player reads before the drills."""

from burrow.messages import text
from burrow.web.control.commands import Command, Message
from burrow.web.lessons.mode import ExerciseMode, Learner, ModeScreen
from burrow.web.mines.screen_parts import Notes

# The proofs of these lessons cover only half of the pattern, so an extra slide shows all of it.
_WITH_EXTRA_SLIDE = ("1-2-1", "1-2-2-1", "reduction")


class Reading(ExerciseMode):
    @property
    def last_slide(self) -> int:
        return super().last_slide + (self.settings.lesson in _WITH_EXTRA_SLIDE)

    def offers(self) -> dict[str, Command]:
        offers, drill = super().offers(), self.settings.next_drill()
        if self.is_at_end:
            offers["next"] = drill
        else:
            # The H key sends `aside`, and should press whichever button is in the middle.
            offers["try_it"] = offers["aside"] = drill
            offers["next"] = Reading(self.settings, self.solved, self.next_slide)
        if self.slide:
            offers["previous"] = Reading(self.settings, self.solved, self.slide - 1)
        return offers

    def first_notes(self, learner: Learner) -> Notes:
        return Notes(Message(text(f"lesson.{self.settings.lesson}.about"), "note"), {})

    def screen_part(self, learner: Learner) -> ModeScreen:
        label = "your_turn" if self.is_at_end else "next"
        return super().screen_part(learner)._replace(middle_button="try_it", next_label=label)
