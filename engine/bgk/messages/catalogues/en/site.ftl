# An exported site. These are said where there is no engine to fill them in, so none has a variable.

site-fetching = Fetching the game…
site-starting = Setting the table…
site-on-disk =
    A browser cannot play this game straight from a disk.
    Put its whole folder on any web host. Or run “python -m http.server” in that folder, and open http://localhost:8000/
site-not-fetched = Part of the game could not be fetched. Check the connection, and load the page again.
site-failed = The game has stopped. If it stops again, try a newer browser, or tell its author.
site-try-again = Try again
site-detail = Details
site-other-tab = This game is now open in another tab.
site-play-here = Play here
site-not-kept = This browser cannot keep the game. Save it, under More, before you leave the page.
