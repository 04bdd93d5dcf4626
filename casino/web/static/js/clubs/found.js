// Founding a club. A guest sets a password in the same form.

import { loadMe } from "../account/me.js";
import { useNewPassword } from "../account/new-password.js";
import { api } from "../core/api.js";
import { navigate, screenSignal } from "../core/router.js";
import { useProfile } from "../core/standing.js";
import { randomHex } from "../core/util.js";
import { backHeading, submitButton } from "../ui/buttons.js";
import { div, h, p } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useMemo } from "../ui/hooks.js";
import { clubPath } from "./club.js";

/** @type {View} */
export const foundClubScreen = async () => h(FoundClub, { first: await loadMe() });

/** @param {{first: Me}} props */
function FoundClub({ first }) {
  const me = useProfile() ?? first;
  const [passwordField, savePassword] = useNewPassword(me);
  /** A name keeps its key, so that pressing again after a lost answer finds the club that it made. */
  const keys = useMemo(() => /** @type {Map<string, string>} */ (new Map()), []);

  /** @param {Json} values */
  async function found({ name }) {
    const visit = screenSignal();
    if (!me.protected) await savePassword();
    if (!keys.has(name)) keys.set(name, randomHex());
    const club = await api("post", "/v1/clubs", { body: { name }, key: keys.get(name) });
    if (!visit.aborted) navigate(clubPath(club.id), { replace: true });
  }

  return div(
    "page narrow",
    backHeading("/", h("h1", {}, "Found a club")),
    p("", "A club gives your group one lasting link, private tables and a record of every night."),
    h(
      Form,
      { submit: found, class: "panel" },
      h(Field, {
        name: "name",
        label: "Club name",
        hint: "2 to 24 characters. Anyone who has the club's link will see it.",
        codes: ["name_taken"],
        required: true,
        autocomplete: "off",
        autofocus: true,
        dir: "auto",
      }),
      !me.protected && [
        p(
          "",
          "You need a password to own a club. Without one, the club would lose its owner if this ",
          "browser forgot you.",
        ),
        passwordField,
      ],
      submitButton(me.protected ? "Found the club" : "Save password and found the club"),
    ),
  );
}
