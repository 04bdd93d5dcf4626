"""A hand's record as the rules replay it."""

from games.contract import Json, Played, Setup


def played(body: Json) -> Played:
    setup = Setup(body["rules_version"], body["rules"], body["options"], body["deal"]["lot"])
    stacks = {each["seat"]: each["stack_before"] for each in body["players"]}
    actions = [(each["seat"], each["action"]) for each in body["actions"]]
    occasion = body["opened_at"], body["match_id"], body["hand_number"]
    return Played(setup, stacks, body["deal"]["deck"], body["carried_in"], actions, *occasion)
