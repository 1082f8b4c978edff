refusal-rule = Ce n'est permis que si { $rule }.
refusal-cost = Pas assez de { BARE($variable) } : il en faut { $cost }, et { $left ->
    [0] il n'en reste plus.
   *[other] il en reste { $left }.
}
refusal-limit = Pas plus { $most ->
    [1] d'une fois
   *[other] de { $most } fois
} par { $period ->
    [turn] tour.
    [round] manche.
   *[game] partie.
}
refusal-chosen-already = C'est déjà choisi.

refusal-typed = `{ $words }`
refusal-choices = { OR($choices) }
refusal-many-choices = { SERIES($choices) }, et ainsi de suite
refusal-try = { $problem } Essaie { $choices }.
refusal-ambiguous = Cela peut vouloir dire { $choices }.
refusal-no-such-dice = Tu ne peux garder que les dés que tu as obtenus.
refusal-usage = Ce coup s'écrit `{ $usage }`.
refusal-no-such-outcome = Ce résultat est impossible.
refusal-near-move = Le coup `{ $verb }` n'existe pas. Veux-tu dire `{ $near }` ?
refusal-no-such-move = Le coup `{ $verb }` n'existe pas. Il faut jouer { $choices }.
refusal-other-move = Tu ne peux pas jouer `{ $verb }` maintenant. Il faut jouer { $choices }.
refusal-not-now = Tu ne peux pas jouer `{ $verb }` maintenant.
refusal-no-such-choice = Tu ne peux pas choisir `{ $word }` ici.
refusal-at-word = À `{ $word }` : { $problem }
refusal-empty = Il manque le coup à jouer.

refusal-over = La partie est finie.
refusal-no-such-seat = Aucune place ne s'appelle { $seat }.
refusal-other-seat = Ce coup est celui de { $owner }, pas celui de { $seat }.
refusal-not-your-move = Ce n'est pas à { $seat } de jouer : on attend { $waiting }.
refusal-no-more-chance = Le hasard n'a plus rien à décider.
