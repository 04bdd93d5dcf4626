"""Measuring the computer player against simple opponents."""
