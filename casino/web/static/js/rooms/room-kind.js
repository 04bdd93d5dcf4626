// What kind of table a room is, for those who are in it.

import { api } from "../core/api.js";
import { textLink } from "../ui/buttons.js";
import { named, p } from "../ui/elements.js";
import { useLoad } from "../ui/hooks.js";

/** @param {Room} room */
export const isQuickMatch = ({ visibility, listed, house_table }) =>
  visibility === "public" && !listed && !house_table;

/** @param {Room} room For the table's bar. */
export const kindLabel = ({ house_table, listed }) =>
  house_table ? "House table" : listed && "Public room";

/** @param {{room: Room}} props Nothing, for a private room or a Quick Match. */
export function RoomKind({ room: { house_table, listed, club_id } }) {
  // A guest at a club's table is not a member, and has no page of the club to go to.
  const { value: club } = useLoad(
    async (signal) =>
      club_id &&
      (await api("get", "/v1/me/clubs", { signal })).items.find(({ id }) => id === club_id),
    [club_id],
  );
  if (house_table) {
    return p("hint", "This is one of the house's tables. It has no host, and any adult may sit.");
  }
  if (listed) return p("hint", "This room is public: it is in the lobby, and any adult may sit.");
  if (!club_id) return null;
  const words = club
    ? ["A table of ", textLink(`/club/${club_id}`, named(club.name))]
    : "A club's table";
  return p("hint", words, ".");
}
