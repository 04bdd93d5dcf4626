// Signing up as a guest, or signing in with a password or a recovery code.

import { forgetErased, unconfirmedErasure } from "../account/me.js";
import { PasswordField } from "../account/password.js";
import { RecoveryForm, recoveryIsPending } from "../account/recovery-code.js";
import { api } from "../core/api.js";
import { isReturning, rejectedSession, setSession, wasSignedOut } from "../core/session.js";
import { stored } from "../core/storage.js";
import { randomHex } from "../core/util.js";
import { button, submitButton } from "../ui/buttons.js";
import { cardFan } from "../ui/cards.js";
import { div, h, p } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useState } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";

const ERASED_UNANSWERED =
  "No answer came, but the casino no longer knows this browser, as after an erasure. The browser has forgotten you too.";

const SIGNS_IN_APART =
  "Already playing in Safari? This app signs in separately. Set a password on your Account page there, then use it here.";

/** On an iPhone, such an app has storage of its own. */
const isHomeScreenApp = () => "standalone" in navigator && Boolean(navigator.standalone);

/** Kept until an answer comes, so that a retry after a lost answer gets the same account. */
const signUpKey = stored("sign-up", "");

/** @param {string} path Where the player was going. */
export function signInScreen(path) {
  const invited = path.startsWith("/join/");
  const erased = unconfirmedErasure();
  // Deferred, since forgetting the player rebuilds this screen.
  if (erased) queueMicrotask(() => (forgetErased(erased), notify(ERASED_UNANSWERED)));
  else retryRejectedSession();
  return div(
    "page entry",
    cardFan(["Ts", "Jh", "Qc", "Kd", "As"]),
    h("h1", {}, invited ? "A seat is waiting" : "Pull up a chair"),
    p(
      "lead",
      invited
        ? "You are invited to a game. Say who you are to join it."
        : "Cards with friends, or against the dealer. The coins are on the house.",
    ),
    wasSignedOut() && p("closed", "You have been signed out. Sign in, or start afresh."),
    isHomeScreenApp() && p("hint", SIGNS_IN_APART),
    h(WaysIn, {}),
  );
}

/** The words on the button that leads to each. */
const WAYS = {
  password: "I have a password",
  code: "I have a recovery code",
  guest: "I am new here",
};

/** @typedef {keyof typeof WAYS} Way */

/** @returns {Way} */
const firstWay = () => (recoveryIsPending() ? "code" : isReturning() ? "password" : "guest");

function WaysIn() {
  const [way, setWay] = useState(firstWay);
  const [name, setName] = useState(rejectedSession()?.player.name ?? "");
  const nameField = h(Field, {
    name: "name",
    label: "Your name",
    hint: way === "guest" && "2 to 24 characters. Other players will see it.",
    codes: ["name_taken"],
    required: true,
    autocomplete: "username",
    autofocus: true,
    value: name,
    onInput: ({ currentTarget }) => setName(currentTarget.value),
  });
  const others = /** @type {Way[]} */ (Object.keys(WAYS)).filter((each) => each !== way);
  return div(
    "panel stack",
    way === "guest" && h(Form, { submit: signUp }, nameField, submitButton("Play as a guest")),
    way === "password" &&
      h(
        Form,
        { submit: signIn },
        nameField,
        h(PasswordField, { name: "password", label: "Password" }),
        submitButton("Sign in"),
      ),
    way === "code" && h(RecoveryForm, { nameField }),
    way === "code" && p("hint", "No code? An operator of this casino can give you one."),
    others.map((each) => button(WAYS[each], () => setWay(each), "quiet", { key: each })),
  );
}

/** @param {Json} values */
async function signUp({ name }) {
  const key = signUpKey.get() || randomHex();
  signUpKey.set(key);
  const session = await api("post", "/v1/players", { body: { name }, key });
  signUpKey.set("");
  setSession(session);
}

/** @param {Json} values */
async function signIn({ name, password }) {
  setSession(await api("post", "/v1/tokens", { body: { name, password } }));
}

/** Tries a rejected token again on a later visit, in case the server's clock was wrong. */
async function retryRejectedSession() {
  const earlier = rejectedSession();
  if (!earlier || wasSignedOut()) return;
  const me = await api("get", "/v1/me", { token: earlier.token }).catch(() => null);
  if (me && rejectedSession()) setSession(earlier);
}
