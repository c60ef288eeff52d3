# SPDX-License-Identifier: MIT

drills = Treinos
drills-about = Posições das suas partidas em que havia um tiro melhor.
drills-done = Por enquanto não há treinos. Jogue mais, e seus erros mais caros virão para cá.
drills-over = Esse foi o último treino. Os que você não resolveu de primeira vão voltar.
drill-title = Treino { $number } de { $count }
drill-retry = Treinar a posição
drill-ask = Onde você atiraria?
drill-right = { $cell } é um bom tiro!
drill-wrong = { $cell } custa { $shots } de tiro, pois { $reason }.
drill-again = Tente outra casa.
drill-best = { $cell } é melhor.
drill-next = Próximo

form-title = Sua habilidade, sem a sorte
form-now = Habilidade: { $now }%.
form-change = Habilidade: { $now }% ultimamente, { $before }% antes.
form-about = 0% é atirar às cegas, e 100% é o Almirante. Partidas com dicas não contam.

memory-title = A memória do Almirante
memory-switch = O Almirante aprende meus hábitos
memory-about = Ele só aprende com partidas concluídas, e tudo fica neste aparelho.
memory-games = O Almirante { $count ->
    [0] não se lembra de partidas suas
    [one] se lembra de { $count } partida sua
   *[other] se lembra de { $count } partidas suas
}.
memory-hiding = Onde você esconde
memory-looking = Onde procura primeiro
memory-wipe = Fazer esquecer
memory-wipe-question = Fazer o Almirante esquecer seus hábitos?
