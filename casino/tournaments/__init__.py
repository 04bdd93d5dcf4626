"""Scheduled tournaments as people meet them: organising, entering, following and finding one."""
