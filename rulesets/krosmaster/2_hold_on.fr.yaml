bgk: 1

names:
  Hold on tight: "Accroche-toi bien"

texts:
  "Tag again, but now anyone next to you may grab you as you go. You learn to lock and to dodge.":
    "On rejoue à chat, mais cette fois tes voisins peuvent te retenir quand tu pars. Tu apprends à tacler et à esquiver."
