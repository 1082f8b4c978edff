### « à » et « de » se contractent et s'élident d'eux-mêmes devant un nom : « au pont », « d'Erik ».

name-nothing = rien
name-secret = quelque chose de secret
name-secret-number = ?
name-secret-place = un endroit secret
name-none = aucun
name-yes = oui
name-no = non

name-comma = ,{ " " }
name-and = { $others } et { $last }
name-or = { $others } ou { $last }
name-series = { $others }, { $last }
name-several = { $count } { PLURAL($thing) }
name-times = { $thing } ({ $count })

name-seat = { $seat ->
    [red] Rouge
    [blue] Bleu
    [green] Vert
    [yellow] Jaune
    [purple] Violet
    [orange] Orange
    [white] Blanc
    [black] Noir
   *[other] Joueur { $number }
}
name-chance = le hasard
name-score = score
name-passed = épreuves réussies
name-flipped = { $direction } (retourné)
name-direction = { $direction ->
   *[north] nord
    [north_east] nord-est
    [east] est
    [south_east] sud-est
    [south] sud
    [south_west] sud-ouest
    [west] ouest
    [north_west] nord-ouest
    [forward] avant
    [forward_right] avant droit
    [right] droite
    [back_right] arrière droit
    [back] arrière
    [back_left] arrière gauche
    [left] gauche
    [forward_left] avant gauche
}

name-owned = { THE($thing) } de { $owner }
    .a = { A($thing) } de { $owner }
    .plural = { PLURAL($thing) } de { $owner }
    .bare = { BARE($thing) } de { $owner }
name-piece-at = { SORT($place) ->
    [cell] { $thing } ({ $place })
   *[other] { $thing } sur { $place }
}
name-unseen-piece = { THE($thing) } n° { $position } de { $place }

name-zone = { THE($thing) }
    .bare = { BARE($thing) }
name-zone-of = { THE($thing) } de { $owner }
name-zone-of-piece = { THE($thing) } de { THE($owner) }
name-zone-for = { THE($thing) } { BARE($key) }
    .bare = { BARE($thing) } { BARE($key) }
name-space = la case { $number }
    .bare = case { $number }
name-lane = { SORT($key) ->
    [player] { THE($thing) } de { $key }
   *[other] { THE($thing) } { BARE($key) }
}
    .bare = { BARE($thing) } { BARE($key) }
name-space-of-lane = la case { $number } de { $lane }
name-leg = { THE($thing) } entre { $start } et { $end }
name-row = la ligne { $key }
name-column = la colonne { $key }
name-cell-of = { $cell } chez { $owner }
name-edge = { name-direction } { $number }
name-turned = l'orientation
name-side = le côté

name-some-player = un joueur
name-end-of-play = la partie est finie
name-retry = un nouvel essai
name-end-of-match = la dernière aventure est finie
