"""Spreadsheets. A sheet becomes CSV text, then a grid of cells, then rows by their ids."""
