"""Running the service: health, metrics, logs, housekeeping and the server process."""
