# The recommended rules, with every warning made an error.
extends: [recommended-strict]
rules:
  info-license: off
  info-license-strict: off
telemetry: off
