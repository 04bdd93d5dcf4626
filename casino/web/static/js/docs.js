// Starts Swagger UI on /docs. With no validator, it contacts no other host.

/* global SwaggerUIBundle */
SwaggerUIBundle({
  url: "/openapi.yaml",
  dom_id: "#reference",
  validatorUrl: null,
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
});
