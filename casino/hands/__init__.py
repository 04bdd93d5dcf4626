"""One hand of any game, in either format: dealing, turns, storage, proofs and voiding."""
