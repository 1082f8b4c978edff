driver-no-chance = Le hasard n'a rien à décider pour l'instant.
driver-no-throw = Ce n'est pas le moment de lancer les dés.
driver-held = Les règles ont changé, et des coups sont mis de côté. La partie attend qu'on les reprenne ou qu'on les efface.
driver-fault = Il rencontre une erreur : { $fault }.

driver-start = Départ
driver-series = { SERIES($items) }
driver-bot = { $bot ->
    [random] robot étourdi
    [easy] robot facile
    [normal] robot normal
    [hard] robot difficile
    [greedy] robot pressé
    [mcts-easy] robot débutant
    [mcts] robot malin
    [mcts-hard] robot champion
   *[other] robot { $bot }
}

driver-set-aside = Cette partie vient d'un ancien bgk, et son coup n° { $number } sur { $total } n'est plus permis. Ce coup et les suivants sont mis de côté, et gardés chaque fois qu'on enregistre la partie.

driver-bare = { BARE($thing) }
driver-one-of = { OR($things) }
driver-one-of-many = { $count } possibilités
driver-none-of = tout sauf { $things }
driver-column = { BARE($column) } : { $clue }
driver-hidden-at = invisible, cherche par ici : { OR($places) }
driver-hidden-widely = invisible, { $count } cachettes possibles

driver-out-of-reach = Tu ne peux pas aller jusqu'à { $place }.
driver-out-of-reach-after = Après { $after }, tu ne peux pas aller jusqu'à { $place }.
driver-no-way = Tu ne peux pas prendre ce chemin.
driver-stops-short = Tu t'arrêtes avant { $place }.
driver-incident = { $when ->
    [leaving] En quittant { $place } :
   *[entering] Sur { $place } :
} { $what ->
    [dice] on lance les dés.
    [told] { $text }
   *[unknown] il peut se passer quelque chose.
}
driver-way = par { SERIES($places) }
driver-way-clear = Il ne se passe rien en chemin.
driver-which-way = { $count ->
    [one] Il se passe quelque chose sur le chemin de { $place }. Tu y vas ?
   *[other] Quel chemin prends-tu jusqu'à { $place } ?
}
