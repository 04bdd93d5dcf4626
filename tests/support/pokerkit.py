"""An exported hand, replayed by pokerkit."""

from pokerkit import CheckingOrCalling, CompletionBettingOrRaisingTo, Folding

_VERBS = {Folding: "f", CheckingOrCalling: "cc", CompletionBettingOrRaisingTo: "cbr"}


def in_pokerkit(history):
    """Its last state. Raises `ValueError` if pokerkit refuses an action.

    pokerkit mends a history that is out of turn with checks and folds of its own, so the moves that
    it made are compared too. It may add one check, by the only player who has chips (H9).
    """
    *_, state = history
    assert not state.status
    written = [move[:2] for move in map(str.split, history.actions) if move[1] in _VERBS.values()]
    made = [op for op in state.operations if type(op) in _VERBS]
    if len(made) == len(written) + 1 and getattr(made[-1], "amount", None) == 0:
        made.pop()
    assert [[f"p{op.player_index + 1}", _VERBS[type(op)]] for op in made] == written
    return state
