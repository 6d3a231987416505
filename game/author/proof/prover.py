"""Proving that an ending can always still be reached, or finding the playthrough after which it cannot.

It works back from the endings to the states that are safe, and then asks whether a game can come to any
other. A trap counts only once a real hero has been played into it.
"""

from collections.abc import Collection

from msgspec.structs import replace

from game.author.proof.attempt import Attempt
from game.author.proof.budget import Budget
from game.author.proof.model.number_limit import NumberBounds
from game.author.proof.model.step_rules import TooManyPlaces, build_model
from game.author.proof.replay.finder import Finder
from game.author.proof.states.fact_values import BLIND, PRECISIONS, Precision
from game.author.proof.states.facts import Fact
from game.author.proof.states.state_space import StateSpace
from game.author.proof.states.story_index import StoryIndex
from game.author.proof.verdict import Doubt, Trap, Verdict
from game.rules.switches import Switches
from game.story.scenario import Scenario

_PROOF_SHARE, _BLIND_SHARE = 0.8, 0.14  # of the whole budget


class Prover:
    def __init__(
        self, scenario: Scenario, switches: Switches, fixed: Collection[str], budget: Budget
    ) -> None:
        """The proof is for every setting of the switches that are not `fixed`."""
        self.scenario, self.switches, self.fixed, self.budget = scenario, switches, fixed, budget
        self.attempt: Attempt | None = None  # the latest attempt

    def prove(self) -> Verdict:
        traps: list[Trap] = []
        doubt = None
        with self.budget.share(_PROOF_SHARE, "Proving") as share:
            index = StoryIndex(self.scenario, self.budget)
            for precision in PRECISIONS:
                try:
                    self.attempt = attempt = self._begin(index, precision, {}, traps)
                    if caps := attempt.caps():
                        self.attempt = attempt = self._begin(index, precision, caps, traps)
                except TooManyPlaces as many:
                    kind = "recursion" if many.recurring else "large"
                    doubt = doubt or Doubt(kind, None, tuple(many.facts), tuple(many.recurring))
                    break
                if attempt.proves():
                    return Verdict(True)
                doubt = None if traps else attempt.doubt()
                if traps or not attempt.turns_on_numbers():
                    break
        if share.ran_out and not doubt and not traps:
            doubt = Doubt("large", facts=self.attempt.largest_facts() if self.attempt else ())
        if doubt and doubt.kind == "large" and self.proves_blind():
            return Verdict(True)
        if doubt:
            own = [fact for fact in doubt.facts if fact[0] != "var" or fact[1] in self.scenario.declared]
            doubt = replace(doubt, facts=tuple(own))
        return Verdict(False, tuple(traps), None if traps else doubt)

    def proves_blind(self) -> bool:
        """Return whether the story is sound whatever its variables' numbers are.

        Many stories have numbers that are too much work to follow, and a way on that needs none of them.
        """
        if not any(type(declared.value) is int for declared in self.scenario.variables.values()):
            return False
        with self.budget.share(_BLIND_SHARE, "Proving"):
            attempt = self._begin(StoryIndex(self.scenario, self.budget, differences=False), BLIND, {}, [])
            if attempt.proves():
                self.attempt = attempt
                return True
        return False

    def _begin(
        self, index: StoryIndex, precision: Precision, caps: dict[Fact, float], traps: list[Trap]
    ) -> Attempt:
        bounds = NumberBounds(index, caps)
        model = build_model(StateSpace(index, precision, self.budget), bounds)
        return Attempt(model, Finder(model, self.switches, self.fixed), traps)
