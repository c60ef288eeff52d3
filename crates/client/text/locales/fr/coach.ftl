# SPDX-License-Identifier: MIT

drills = Exercices
drills-about = Des positions de tes propres parties où il y avait un meilleur tir.
drills-done = Plus d’exercice pour le moment. Joue, et tes choix les plus coûteux arriveront ici.
drills-over = C’était le dernier exercice. Ceux que tu n’as pas réussis du premier coup reviendront.
drill-title = Exercice { $number } sur { $count }
drill-retry = Rejouer ce tir
drill-ask = Où tirerais-tu ?
drill-right = { $cell } est un bon tir !
drill-wrong = { $cell } coûte { $shots } tir, car { $reason }.
drill-again = Essaie une autre case.
drill-best = { $cell } vaut mieux.
drill-next = Suivant

form-title = Ton talent, sans la chance
form-now = Talent : { $now } %.
form-change = Talent : { $now } % ces derniers temps, { $before } % avant.
form-about = 0 %, c’est le hasard ; 100 %, c’est l’Amiral. Les parties avec indices sont exclues.

memory-title = La mémoire de l’Amiral
memory-switch = L’Amiral retient mes manies
memory-about = Il n’apprend que des parties terminées, et tout reste sur cet appareil.
memory-games = L’Amiral a retenu { $count } de tes parties.
memory-hiding = Tes cachettes
memory-looking = Tes premiers tirs
memory-wipe = Tout oublier
memory-wipe-question = Faire oublier tes manies à l’Amiral ?
