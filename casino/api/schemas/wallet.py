OWED = "Winnings from voided hands, to be repaid as committed coins come back."
