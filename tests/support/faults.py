"""The built-in games, with a fault that a test can switch on."""

from dataclasses import replace

from games.caribbean_stud import CaribbeanStud
from games.holdem import Holdem


class _Faulty:
    fault = None

    def _fail_if(self, fault):
        if self.fault == fault:
            raise RuntimeError(f"An injected fault in {fault}.")

    def deal(self, *arguments):
        self._fail_if("deal")
        return super().deal(*arguments)

    def act(self, *arguments):
        self._fail_if("act")
        step = super().act(*arguments)
        if step.outcome and self.fault in ("overpay", "overdraw"):
            stacks = dict(step.outcome.stacks)
            stacks[0] += 10**7 if self.fault == "overpay" else -(10**7)
            return replace(step, outcome=replace(step.outcome, stacks=stacks))
        return step

    def view(self, *arguments):
        self._fail_if("view")
        return super().view(*arguments)


class FaultyStud(_Faulty, CaribbeanStud):
    def advise(self, *arguments):
        self._fail_if("advice")
        return super().advise(*arguments)


class FaultyHoldem(_Faulty, Holdem):
    def choose(self, *arguments):
        self._fail_if("computer")
        return (
            {"type": "raise", "to": 1} if self.fault == "nonsense" else super().choose(*arguments)
        )
