# SPDX-License-Identifier: MIT

tournament = Tournoi
tournament-numbered = Tournoi { $code }
tournament-round = Ronde { $round } sur { $rounds }
tournament-results = Tableau final
tournament-standings = Tableau
tournament-players = { $count ->
    [one] { $count } joueur inscrit.
   *[other] { $count } joueurs inscrits.
}
tournament-too-few = { tournament-players } Il en faut au moins { $fewest }.
tournament-wait = Tu participes, { $name } ! La ronde { $round } se lancera ici toute seule.
tournament-playing = { $count ->
    [one] Encore { $count } partie en cours.
   *[other] Encore { $count } parties en cours.
}
tournament-others-playing = { tournament-playing } Ta prochaine se lancera ici toute seule.
tournament-your-place = Le tournoi est fini. Ton rang : { $place } sur { $count }.
tournament-over = Le tournoi est fini.
tournament-place = Rang
tournament-opponents = Vict. des rivaux
tournament-margin = Écart de touchés
tournament-ties = À égalité, on compte les victoires des rivaux, puis l’écart entre touchés réussis et subis, puis l’ordre d’inscription.
tournament-away = hors ligne
tournament-computer = L’ordinateur
tournament-gone = Forfait
tournament-start = Lancer la ronde { $round }
tournament-end-round = Clore la ronde
tournament-end-question = Clore la ronde maintenant ? Dans chaque partie, qui a le plus de touchés gagne.
tournament-finish = Finir plus tôt
tournament-finish-question = Finir le tournoi avec le tableau actuel ?
tournament-leave = Quitter le tournoi
tournament-leave-question = Quitter le tournoi et perdre ta place ?
tournament-full = Le tournoi a déjà { $most } joueurs : il est complet.
tournament-nobody = Trop peu de joueurs pour une ronde.
tournament-not-organiser = C’est réservé à l’organisateur.
tournament-removed = Cet appareil ne participe plus à ce tournoi.
progress-organising = tu l’organises
progress-entered = tu y participes
progress-over = terminé
delete-question-tournament = Oublier « { $name } » ? Cet appareil ne pourra plus y revenir.
