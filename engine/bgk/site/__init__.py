"""`bgk export`: the table as plain files. What runs in the browser is in `inside/`."""
