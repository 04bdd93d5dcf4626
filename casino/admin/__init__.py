"""What operators do: void hands, act on accounts, close rooms, back up, restore and move."""
