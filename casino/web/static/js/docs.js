// Starts Swagger UI on /docs. With no validator, it contacts no other host.

import { randomHex } from "./core/util.js";

/* global SwaggerUIBundle */

/** @typedef {(...values: any[]) => unknown} Action One of Swagger UI's, which has no types. */

/** Swagger UI would take an error's `#code` for one of its tags, and rewrite the address. */
const keepErrorLinks = {
  statePlugins: {
    layout: {
      wrapActions: {
        parseDeepLinkHash: (/** @type {Action} */ parse) => (/** @type {string} */ hash) =>
          parse(document.getElementById(hash.slice(1))?.closest(".problems") ? "" : hash),
      },
    },
  },
};

/**
 * Of a list of 150 rows or more, Swagger UI draws only those in view, where the browser's search
 * and a screen reader miss the rest. So each tag is given a list of its own.
 */
const drawEveryOperation = {
  wrapComponents: {
    operations:
      (/** @type {unknown} */ List, /** @type {any} */ ui) => (/** @type {any} */ props) => {
        const tags = props.specSelectors.taggedOperations();
        return [...tags.keys()].map((key, index) => {
          const taggedOperations = () => tags.slice(index, index + 1);
          const specSelectors = { ...props.specSelectors, taggedOperations };
          return ui.React.createElement(List, { ...props, key, specSelectors });
        });
      },
  },
};

const SIGN_UP = "/v1/players";
const SIGN_IN = "/v1/tokens";

const newAccount = () => ({ name: `Player ${randomHex().slice(0, 8)}`, password: randomHex() });

/** A name can be taken only once, so the spec's own would work for just the first reader. */
const uniqueAccount = {
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (/** @type {Action} */ update) => (/** @type {any} */ spec) => {
          const account = newAccount();
          for (const path of [SIGN_UP, SIGN_IN]) {
            const body = spec.paths?.[path]?.post.requestBody; // The staff's specs have neither.
            if (body) body.content["application/json"].example = account;
          }
          return update(spec);
        },
        // After a sign-up, offer to sign in to that account, and to sign up for another.
        setResponse:
          (/** @type {Action} */ show, /** @type {any} */ ui) =>
          (/** @type {string} */ path, /** @type {string} */ method, /** @type {any} */ answer) => {
            show(path, method, answer);
            if (path !== SIGN_UP || answer.status !== 201) return;
            const used = JSON.parse(ui.specSelectors.requestFor(path, method).get("body"));
            if (used.password) fill(ui, SIGN_IN, used);
            fill(ui, SIGN_UP, newAccount());
          },
      },
    },
  },
};

/**
 * @param {any} ui
 * @param {string} path
 * @param {object} body
 */
function fill(ui, path, body) {
  const pathMethod = [path, "post"];
  ui.oas3Actions.setRequestBodyValue({ value: JSON.stringify(body, null, 2), pathMethod });
  // Or else opening the operation would bring its example back.
  ui.oas3Actions.setRetainRequestBodyValueFlag({ value: true, pathMethod });
}

const user = new URLSearchParams(location.search).get("for");

SwaggerUIBundle({
  url: user ? `/openapi.json?for=${encodeURIComponent(user)}` : "/openapi.json",
  dom_id: "#reference",
  validatorUrl: null,
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  plugins: [() => keepErrorLinks, () => drawEveryOperation, () => uniqueAccount],
});
