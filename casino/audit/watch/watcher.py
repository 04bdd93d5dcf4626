"""One look at the casino: check its key and checkpoint, and copy what is new."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

from casino.audit.verify.reader import CannotJudge, VerificationFailure
from casino.audit.watch import histories, restores
from casino.audit.watch.client import CasinoClient, Unavailable, Withheld
from casino.audit.watch.faults import Cause, Fault, FolderUnusable, StandingFault, against
from casino.audit.watch.folder import FAULT_REPORT, Folder
from casino.audit.watch.signed import KEY, Signed, key_and_note
from casino.audit.watch.state import DAMAGE, Altered, OtherHistory, Position, State, is_disk_trouble
from casino.core.clock import system_clock, timestamp
from casino.core.signed_note import BadNote, PublicKey
from casino.core.words import plural
from casino.journal.records import RestoredBody

COMPARED = 500
"""Records of the copy that are fetched again in one look, to see that the casino still has them."""
_COMPARE_EVERY = 60
"""Seconds."""
_CERTAIN = Cause.FORK, Cause.NEW_KEY, Cause.CHANGED_COPY
"""Any other might come of a damaged state or download, or of a restore between two requests."""


@dataclass
class Watcher:
    casino: CasinoClient
    folder: Folder
    say: Callable[[str], None]
    sandbox: bool = False
    expected_key: PublicKey | None = None
    accepted_key: PublicKey | None = None

    def __post_init__(self) -> None:
        self._compare_at = time.monotonic()
        self._compared = 0
        """So that a second look, with a new state, compares the records that the first did."""
        self._evidence: dict[str, bytes] = {}

    def catch_up(self) -> Signed:
        """Gives the copy's checkpoint. A `Fault` is for `record`."""
        self._require_no_standing_fault()
        self.finish_update()
        try:
            return self._look(trust_state=True)
        except Fault as fault:
            if fault.cause in _CERTAIN:
                raise
            self.say(f"Checking again from the start, to be sure of this: {fault}")
        except DAMAGE as damage:
            if is_disk_trouble(damage):
                raise
        self.finish_update()
        self.folder.new_records.unlink(missing_ok=True)
        held = self._look(trust_state=False)
        self.say("A second check, which trusted nothing saved, found no fault.")
        return held

    def finish_update(self) -> None:
        for line in self.folder.apply():
            self.say(line)

    def record(self, fault: Fault) -> list[str]:
        """Keeps the evidence, and gives the report."""
        report = [f"FAILED. {fault}", f"Found at {timestamp(system_clock())}."]
        if fault.proof:
            report.append("To see it again, run in the watch's folder:")
            option = " --sandbox" if self.sandbox else ""
            report += [f"  {each}{option * ('casino verify' in each)}" for each in fault.proof]
        try:
            self.folder.keep_fault(report, self._evidence | fault.evidence)
        except OSError as trouble:
            return [*report, f"The evidence could not be kept: {trouble.strerror}."]
        return [*report, f"The evidence is in {self.folder.fault}. Your copy was left as it was."]

    def _require_no_standing_fault(self) -> None:
        if not (fault := self.folder.fault).exists():
            return
        report = ["FAILED. An earlier run found a fault."]
        with suppress(OSError):
            report = (fault / FAULT_REPORT).read_text(errors="replace").splitlines() or report
        with suppress(OSError, ValueError):
            offered = PublicKey.read((fault / f"casino-{KEY}").read_text().strip())
            if report[0].startswith(f"FAILED. {Cause.NEW_KEY}.") and self._is_accepted(offered):
                self.folder.drop_fault()
                return
        raise StandingFault(
            *report, f"This fault stands until you move {fault} away. Nothing new was checked."
        )

    def _look(self, *, trust_state: bool) -> Signed:
        self._evidence = {}
        pinned, held = self.folder.pinned_key(), self.folder.held()
        self._require_expected(pinned)
        self._evidence = held.files("held-") if held else {}
        with closing(State(self.folder, sandbox=self.sandbox)) as state:
            if held is None:
                state.start_again(Position())
            elif not (trust_state and state.take_up(held)):
                self.say(f"Replaying the {plural(held.size, 'record')} of your copy.")
                state.rebuild(held, self._compared)
            try:
                return self._follow(state, pinned, held)
            except Withheld as reason:
                raise Fault(Cause.SHRANK, f"The casino has signed more, but {reason}.") from None

    def _follow(self, state: State, pinned: PublicKey | None, held: Signed | None) -> Signed:
        key = self.casino.key()
        try:
            note = self.casino.checkpoint()
        except Unavailable as refusal:
            # It signs nothing once it finds a record changed in its database.
            if held and key == held.key and refusal.status == 503:
                with suppress(Unavailable):
                    self._compare(state)
            raise
        latest = self._open(key, note, pinned or self.expected_key)
        if pinned is None:
            self.folder.pin(key)
            self.say(f"Pinned the casino's key: {key}")
        # A checkpoint that was seen before an interruption must hold too.
        if (goal := self.folder.goal()) and goal.key == key and goal != latest:
            held = self._advance(state, held, goal)
        held = self._advance(state, held, latest)
        self._compare(state)
        return held

    def _open(self, key: PublicKey, note: str, known: PublicKey | None) -> Signed:
        self._evidence |= key_and_note(key, note, "casino-")
        if known and key.key != known.key and not self._is_accepted(key):
            raise Fault(
                Cause.NEW_KEY,
                f"The casino's key is now {key}, in place of {known}. Unless its operator tells you"
                " so themselves, this is another casino or an impostor. If they do, run again with"
                " --accept-key and the key that they give you.",
                {f"held-{KEY}": f"{known}\n".encode()},
            )
        try:
            return Signed.open(key, note)
        except BadNote as fault:
            proof = [f"casino verify log.ndjson {against('casino')}"]
            detail = f"The casino's checkpoint {fault}."
            raise Fault(Cause.FALSE_SIGNATURE, detail, proof=proof) from None

    def _require_expected(self, pinned: PublicKey | None) -> None:
        expected = self.expected_key
        if pinned and expected and pinned.key != expected.key and not self._is_accepted(pinned):
            raise FolderUnusable(
                f"--key is not the key that this folder has pinned, {pinned}. To change that, use"
                " --accept-key."
            )

    def _is_accepted(self, key: PublicKey) -> bool:
        """A restore renames a key, so its 32 bytes are what count."""
        return self.accepted_key is not None and self.accepted_key.key == key.key

    def _advance(self, state: State, held: Signed | None, goal: Signed) -> Signed:
        self._evidence |= (held.files("held-") if held else {}) | goal.files("casino-")
        if held and goal.key == held.key and goal.size <= held.size:
            if (goal.size, goal.root) == (held.size, held.root):
                return held
            raise histories.not_larger(self.folder, held, goal)
        if self.folder.goal() != goal:
            self.folder.aim_for(goal)
        kept = state.end
        if held and goal.key != held.key:
            kept = restores.shared_part(self.casino, self.folder.log, state, goal.size)
        have = kept.records + self.folder.resume_download(kept.records)
        with self.folder.new_records.open("ab") as file:
            file.writelines(self.casino.records(have, goal.size))
        is_untouched = held is None or state.copy_is_untouched()
        if kept != state.end:
            state.start_again(kept)
        restored = self._check_new_records(state, held, goal)
        if held and (restored or goal.key != held.key):
            self._check_new_origin(held, goal, kept, restored)
            notice = self._notice(held, goal, kept, restored)
            self.folder.end_origin(held, "restore" if restored else "key", kept.offset, notice)
        self.folder.accept(*kept)
        state.save()
        self.finish_update()
        state.save(stamp=is_untouched)
        if count := goal.size - kept.records:
            self.say(
                f"Verified and copied {plural(count, 'new record')}, up to record {goal.size}."
            )
        return goal

    def _check_new_records(
        self, state: State, held: Signed | None, goal: Signed
    ) -> dict[int, RestoredBody]:
        kept = state.end.records
        try:
            restored = state.add(self.folder.new_records)
            state.require_signed(goal)
        except CannotJudge:
            raise
        except VerificationFailure as failure:
            if held and held.key == goal.key and isinstance(failure, OtherHistory):
                self.say("The casino's log does not go on from your copy. Fetching all of it.")
                if fault := histories.in_whole_log(self.casino, self.folder, held, goal):
                    raise fault from None
            cause = Cause.REWRITTEN if isinstance(failure, Altered) else Cause.BAD_RECORD
            raise self._fault_in_new_records(cause, str(failure), kept) from None
        return restored

    def _check_new_origin(
        self, held: Signed, goal: Signed, kept: Position, restored: dict[int, RestoredBody]
    ) -> None:
        key = goal.key
        # --accept-key may be left in place, and must then excuse no later change of name.
        accepted = key.key != held.key.key or key == self.accepted_key
        why = restores.falsehood(held, key, kept.records, restored, accepted=accepted)
        if key.key == held.key.key and key in self.folder.ended_keys():
            why = f"The casino signs again as {key.name}, which had ended."
        if why:
            fault = self._fault_in_new_records(Cause.FALSE_RESTORE, why, kept.records)
            ours = f"head -n {held.size} log.ndjson | casino verify - {against('held')}"
            fault.proof = [ours, *fault.proof]
            raise fault

    def _fault_in_new_records(self, cause: Cause, detail: str, kept: int) -> Fault:
        records = self.folder.new_records
        start = f"head -n {kept} log.ndjson | cat - " if kept else "cat "
        proof = f"{start}fault/{records.name} | casino verify - {against('casino')}"
        return Fault(cause, detail, {records.name: records}, [proof])

    def _notice(
        self, held: Signed, goal: Signed, kept: Position, restored: dict[int, RestoredBody]
    ) -> Iterator[str]:
        if restored:
            yield from restores.notice(self.folder.log, held, kept, restored)
        if goal.key.key == held.key.key:
            yield f"The log's origin is now {goal.key.name}."
        else:
            yield f"The casino's key is now {goal.key}, in place of {held.key}."

    def _compare(self, state: State) -> None:
        if time.monotonic() < self._compare_at:
            return
        if not state.end.records:
            self.casino.head()  # So that a refused token shows at once.
        self._compared = state.compared
        for after, lines in state.next_to_compare(COMPARED):
            histories.compare(self.casino, after, lines)
        self._compare_at = time.monotonic() + _COMPARE_EVERY
