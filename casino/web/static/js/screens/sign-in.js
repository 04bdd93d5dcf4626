// Signing up as a guest, by an invite if one is needed, or signing in with a password or a recovery code.

import { forgetErased, unconfirmedErasure } from "../account/me.js";
import { PasswordField } from "../account/password.js";
import { RecoveryForm, recoveryIsPending } from "../account/recovery-code.js";
import { api, failedWith } from "../core/api.js";
import { loadCode } from "../core/files.js";
import { showScreen } from "../core/router.js";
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

/** Whether signing up needs an invite (G4). */
let isClosed = document.body.dataset.signUp === "invited";
/** An invite that a sign-up was refused with. */
let refusedCode = "";

/**
 * @typedef {object} Welcome
 * @property {Content} title
 * @property {Content} lead
 * @property {() => void} [onEnter] Told when the visitor signs up or in here.
 */

/** @satisfies {Record<string, Welcome>} */
const WELCOMES = {
  anyone: {
    title: "Pull up a chair",
    lead: "Cards with friends, or against the dealer. The coins are on the house.",
  },
  room: {
    title: "A seat is waiting",
    lead: "You are invited to a game. Say who you are to join it.",
  },
  tournament: {
    title: "You are invited to a tournament",
    lead: "Say who you are, and then see its terms and enter.",
  },
  operator: {
    title: "You are invited",
    lead: "Choose a name to come in. The coins are on the house.",
  },
  stranger: {
    title: "You need an invite",
    lead: "This casino is for invited players. Ask someone who plays here to send you a link.",
  },
  dead: {
    title: "This invite no longer works",
    lead: "It has expired, been used or been replaced. Ask whoever sent it for a new link.",
  },
};

/** By the start of its address. @type {Record<string, Welcome>} */
const BY_LINK = { join: WELCOMES.room, "tournament-invite": WELCOMES.tournament };

const INVITE_PATH = /^\/(join|club-invite|tournament-invite|invite)\/(?:[\w-]+\/)?([\w-]+)$/;

/**
 * @param {string} path Where the player was going.
 * @param {AbortSignal} signal
 * @param {Welcome} [welcome] From a screen that has found the path's invite to be live.
 */
export async function signInScreen(path, signal, welcome) {
  const [, kind, code] = INVITE_PATH.exec(path) ?? [];
  const mayBeDead = code && !welcome && (isClosed || kind === "club-invite");
  const isDead = code === refusedCode || (mayBeDead && (await isDeadInvite(code, signal)));
  const mayEnter = !isClosed || (code && !isDead);
  const paste = mayEnter ? null : await loadCode(import("./paste-invite.js"));
  const byLink = code && (BY_LINK[kind] ?? WELCOMES.operator);
  const usual = byLink || (isClosed ? WELCOMES.stranger : WELCOMES.anyone);
  const { title, lead } = isDead ? WELCOMES.dead : (welcome ?? usual);
  const erased = unconfirmedErasure();
  // Deferred, since forgetting the player rebuilds this screen.
  if (erased) queueMicrotask(() => (forgetErased(erased), notify(ERASED_UNANSWERED)));
  else retryRejectedSession();
  return div(
    "page entry",
    cardFan(["Ts", "Jh", "Qc", "Kd", "As"]),
    h("h1", {}, title),
    p("lead", lead),
    wasSignedOut() && p("closed", "You have been signed out. Sign in, or start afresh."),
    isHomeScreenApp() && p("hint", SIGNS_IN_APART),
    h(WaysIn, { code, onEnter: welcome?.onEnter, instead: paste && h(paste.PasteInvite, {}) }),
  );
}

/**
 * When in doubt it is not, and signing up will tell.
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function isDeadInvite(code, signal) {
  // A sign-up whose answer was lost may be what spent it, and can still be sent again.
  if (isClosed && signUpKey.get()) return false;
  return api("get", "/v1/sign-up-invites/{code}", { path: { code }, signal, once: true }).then(
    () => false,
    (error) => failedWith(error, "not_found"),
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

/**
 * @param {object} props
 * @param {string} [props.code] Of the invite that the visitor came by.
 * @param {() => void} [props.onEnter]
 * @param {Content} props.instead What a newcomer gets in place of the name box, if they need an invite.
 */
function WaysIn({ code, onEnter, instead }) {
  /** @param {Schemas["Session"] | null} session */
  function enter(session) {
    if (!session) return;
    onEnter?.();
    setSession(session);
  }
  /** @param {Json} values */
  const join = async ({ name }) => enter(await signUp(name, code));
  /** @param {Json} values */
  const signIn = async ({ name, password }) =>
    enter(await api("post", "/v1/tokens", { body: { name, password } }));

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
    way === "guest" &&
      (instead ?? h(Form, { submit: join }, nameField, submitButton("Play as a guest"))),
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

/**
 * Null if the invite was refused, which the screen then says.
 * @param {string} name
 * @param {string} [invite]
 */
async function signUp(name, invite) {
  const earlier = signUpKey.get();
  const key = earlier || randomHex();
  signUpKey.set(key);
  try {
    const session = await api("post", "/v1/players", { body: { name, invite }, key });
    signUpKey.set("");
    return session;
  } catch (error) {
    if (failedWith(error, "name_taken", "invalid", "invite_required")) signUpKey.set(earlier);
    if (!failedWith(error, "invite_required")) throw error;
    [isClosed, refusedCode] = [true, invite ?? ""];
    await showScreen();
    return null;
  }
}

/** Tries a rejected token again on a later visit, in case the server's clock was wrong. */
async function retryRejectedSession() {
  const earlier = rejectedSession();
  if (!earlier || wasSignedOut()) return;
  const me = await api("get", "/v1/me", { token: earlier.token }).catch(() => null);
  if (me && rejectedSession()) setSession(earlier);
}
