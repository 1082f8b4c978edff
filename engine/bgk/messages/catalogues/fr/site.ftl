site-fetching = On va chercher le jeu…
site-starting = On installe la table…
site-on-disk =
    Un navigateur ne peut pas ouvrir ce jeu directement depuis le disque.
    Il faut mettre tout son dossier sur un site web. Ou bien lancer « python -m http.server » dans ce dossier, puis ouvrir http://localhost:8000/
site-not-fetched = Il manque une partie du jeu. Vérifie la connexion, puis recharge la page.
site-failed = Le jeu s'est arrêté. Si cela recommence, essaie un navigateur plus récent, ou préviens son auteur.
site-try-again = Réessayer
site-detail = Détails
site-other-tab = Cette partie est maintenant ouverte dans un autre onglet.
site-play-here = Jouer ici
site-not-kept = Ce navigateur ne peut pas garder la partie. Enregistre-la, dans le menu Plus, avant de quitter la page.
