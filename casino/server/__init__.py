"""The process: gunicorn's master and workers, probes, metrics and housekeeping."""
