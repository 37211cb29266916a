"""Pao De Kuai's help and command."""
