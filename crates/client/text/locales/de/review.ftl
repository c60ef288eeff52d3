# SPDX-License-Identifier: MIT

review-title = Analyse
review-shots-of = { $player }: { $shots ->
    [one] ein Schuss
   *[other] { $shots } Schüsse
}, { $hits ->
    [one] ein Treffer
   *[other] { $hits } Treffer
}
review-stars = { $stars ->
    [one] Ein Stern
   *[other] { $stars } Sterne
} von 3
review-lost = Kosten
review-luck = Glück
review-skill-about = Können: { $skill }%. Fehler kosteten { $shots } Schüsse.
review-luck-about = Glück: { $shots } Schüsse.
review-costliest = Die teuersten Fehler
review-no-mistakes = Kein Schuss war teuer.
review-step = Schuss { $number }: { $cell } kostete { $shots } Schüsse, denn { $reason }. { $best } war besser.
review-step-best = Schuss { $number }: { $cell } – besser ging es nicht.
review-step-close = Schuss { $number }: { $cell } war fast so gut wie { $best }.
review-no-room = dort passt kein Schiff hin
review-wound-left = ein Treffer war noch offen
review-ring = ein Ring hätte es verraten können
review-less-useful = das brachte wenig
review-step-weapon = Schuss { $number }: { $weapon } auf { $cell }. Waffen bleiben unbewertet.
review-echo = Echo
review-no-echo = Kein Echo
review-column-shot = Schuss
review-column-chance = Chance
review-column-best = Bester
review-column-answer = Antwort
review-estimated = Kosten, Glück und manche Chancen sind geschätzt.
review-hinted = In diesem Spiel gab es Tipps.
review-unfinished = Das Spiel läuft noch, darum gibt es noch keine Analyse.
review-cannot-load = { $file } lässt sich nicht öffnen. { $cause }

odds-exact = Passende Aufstellungen: { $layouts }
odds-estimate = Passende Aufstellungen: etwa { $layouts }. Die Chancen sind geschätzt; --exact zählt genau.
odds-best = Bester Schuss: { $cell } ({ $chance }%)
odds-sinking-unexpected = diese Regeln verraten das Versenken nicht; schreib „treffer“
odds-name-missing = diese Regeln nennen das getroffene Schiff; ergänze seine Nummer, etwa: schiff 3
odds-name-unexpected = diese Regeln nennen das getroffene Schiff nicht
odds-cleared = Die ganze Flotte ist versenkt.
