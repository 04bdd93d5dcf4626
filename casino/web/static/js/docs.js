// Starts Swagger UI on /docs. With no validator, it contacts no other host.

/* global SwaggerUIBundle */

/** @typedef {(value: any) => unknown} Action One of Swagger UI's, which has no types. */

/** Swagger UI would take an error's `#code` for one of its tags, and rewrite the address. */
const leaveErrorLinks = {
  statePlugins: {
    layout: {
      wrapActions: {
        parseDeepLinkHash: (/** @type {Action} */ parse) => (/** @type {string} */ hash) =>
          parse(document.getElementById(hash.slice(1))?.closest(".problems") ? "" : hash),
      },
    },
  },
};

SwaggerUIBundle({
  url: "/openapi.yaml",
  dom_id: "#reference",
  validatorUrl: null,
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  plugins: [() => leaveErrorLinks],
});
