"""A ruleset's expressions as phrases, for a `Wording` to put in anyone's language. `me` is the reader."""
