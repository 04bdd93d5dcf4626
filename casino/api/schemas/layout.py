"""A table for a client that has never heard of its game."""

from marshmallow import fields

from games.fields import Shape, card, flag, many, nested, seat, text, whole


class LayoutRow(Shape):
    """Cards that lie together."""

    name = text("What the game's `dealing_order` calls it.")
    label = text()
    cards = many(card(nullable=True), "In the order that they were dealt; null while face down.")
    seat = seat("Whose they are; null for the dealer's side or the middle.", nullable=True)
    note = text("Such as the name of the hand that they make. It may be empty.")
    counting = many(card(), "Those of them to pick out.")


class LayoutFact(Shape):
    label = text()
    chips = whole("If it is coins on the table, how many.", nullable=True)
    seat = seat("Whom it is about, if anyone.", nullable=True)
    text = text("The value, in words. If it is empty, show the label alone.")


class LayoutPayout(Shape):
    label = text()
    pays = text()
    won = flag("This hand was paid by this line.")


class LayoutStack(Shape):
    seat = seat()
    stack = whole()


class Layout(Shape):
    """The table, in a form that is the same for every game. Show all its words as text."""

    rows = many(LayoutRow)
    facts = many(LayoutFact)
    stacks = many(LayoutStack, "The chips in front of each seat.")
    prompt = text("What the player to act is deciding. It may be empty.")
    actions = fields.Dict(
        fields.String(),
        fields.String(),
        required=True,
        metadata={"description": "The words for a button, by the action's type, where given."},
    )
    pay_table = many(LayoutPayout)
    arranged = flag("The game arranged it. Otherwise it is drawn from the game's schemas.")


LAYOUT = nested(Layout, "Absent if the game has its own table, or no `table`.", optional=True)
