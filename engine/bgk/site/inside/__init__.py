"""The Python that only an exported site runs, in its worker."""
