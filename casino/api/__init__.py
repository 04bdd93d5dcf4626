"""All of HTTP: the request pipeline, the spec, and each subject's routes and schemas."""
