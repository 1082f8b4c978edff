"""Resolves and types every name, and notes what each rule reads and writes, before any code is made."""
