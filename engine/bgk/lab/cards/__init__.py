"""The strength of each card, measured by giving it or withholding it in games with the same luck."""
