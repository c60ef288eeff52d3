# SPDX-License-Identifier: MIT

daily-sea = Mar do dia
daily-title = Mar do dia, { $date }
day-of-month = { $month ->
    [1] { $day } de janeiro
    [2] { $day } de fevereiro
    [3] { $day } de março
    [4] { $day } de abril
    [5] { $day } de maio
    [6] { $day } de junho
    [7] { $day } de julho
    [8] { $day } de agosto
    [9] { $day } de setembro
    [10] { $day } de outubro
    [11] { $day } de novembro
   *[12] { $day } de dezembro
}
month-title = { $month ->
    [1] Janeiro { $year }
    [2] Fevereiro { $year }
    [3] Março { $year }
    [4] Abril { $year }
    [5] Maio { $year }
    [6] Junho { $year }
    [7] Julho { $year }
    [8] Agosto { $year }
    [9] Setembro { $year }
    [10] Outubro { $year }
    [11] Novembro { $year }
   *[12] Dezembro { $year }
}
# Three letters, since two would not tell quarta from quinta; the calendars have room for them.
weekdays = Seg Ter Qua Qui Sex Sáb Dom
daily-about = Todos atacam a mesma frota no mesmo dia, uma só vez. Você bate a meta do Almirante?
daily-shots = { $count ->
    [0] { $count } tiros
    [one] { $count } tiro
   *[other] { $count } tiros
}
daily-against-par = { daily-shots }, meta { $par } ({ $difference })
daily-given-up = Desistência: { daily-shots }
daily-late = Jogado em outro dia, por isso não conta na sequência.
daily-streak = { $count ->
    [0] Sequência: { $count } dias
    [one] Sequência: { $count } dia
   *[other] Sequência: { $count } dias
}
daily-played = O mar desse dia já foi jogado. { $score }.
delete-question-daily = Apagar “{ $name }” e desistir desse dia?
daily-share = Batalha naval, mar do dia { $date }
daily-tell = Conte aos amigos. Isto não revela nenhuma casa.
progress-attack = { daily-shots } até agora
logbook-unsaved = Sequências e estrelas não são salvas. { $cause }

voyage = Viagem
island-title = Ilha { $number }: { $idea }
island-not-reached = Vença primeiro as ilhas anteriores.
island-won = Vitória com { daily-shots }.
island-more-stars = Mais uma estrela com { daily-shots } ou menos.
island-easier = Da próxima vez será um pouco mais fácil.
island-reward = Novidade para seus navios: { $reward }!
next-island = Zarpar
voyage-done = Você venceu o Capitão. Fim da viagem!
out-of-shots = A munição acabou. Boa tentativa, comandante!
shots-left = { $count ->
    [0] Acabaram os tiros
    [one] Resta { $count } tiro
   *[other] Restam { $count } tiros
}
star-count = { $count ->
    [0] { $count } estrelas
    [one] { $count } estrela
   *[other] { $count } estrelas
}
shipyard = Bandeira e cor
reward-locked = { $reward }, por { star-count }
idea-aim = Primeiro tiro
idea-aim-about = Toque numa casa e atire
idea-follow = Siga a pista
idea-follow-about = Acertou! Tente uma casa ao lado
idea-line = Em linha reta
idea-line-about = Os navios são retos: siga na mesma direção
idea-ring = Contorno
idea-ring-about = Não há navios junto aos destroços
idea-hide = Às escondidas
idea-hide-about = O Cadete também atira. Ache os navios dele antes!
idea-scouts = Vigias
idea-scouts-about = Ali os vigias só viram água
idea-gaps = Pouco espaço
idea-gaps-about = Evite os vãos onde não cabe navio
idea-middle = Mar aberto
idea-middle-about = Navios longos têm mais espaço no meio
idea-sonar = O sonar
idea-sonar-about = O sonar escuta nove casas de uma vez
idea-again = Outro tiro
idea-again-about = Quem acerta atira de novo
idea-bomb = A bomba
idea-bomb-about = A bomba atinge cinco casas de uma vez
idea-chequer = Xadrez
idea-chequer-about = Basta atirar casa sim, casa não
idea-torpedo = O torpedo
idea-torpedo-about = O torpedo cruza o mar inteiro
idea-boats = Os botes
idea-boats-about = Afunde os grandes antes: os botes perdem espaço
idea-touching = Lado a lado
idea-touching-about = Aqui os navios se tocam. Siga cada acerto
idea-salvo = Rajada
idea-salvo-about = Marque três casas e atire
idea-echo = Ecos
idea-echo-about = Escute e procure onde o sonar ouviu um navio
idea-arsenal = O arsenal
idea-arsenal-about = Use todas as armas que tiver
idea-room = Esconderijos
idea-room-about = Atire onde os navios têm mais espaço
idea-everything = O Capitão
idea-everything-about = Use tudo o que você aprendeu
reward-paint-green = cor verde
reward-paint-pink = cor rosa
reward-paint-orange = cor laranja
reward-paint-purple = cor roxa
reward-paint-cyan = cor turquesa
reward-paint-gold = cor dourada
reward-flag-pennant = flâmula
reward-flag-stripes = bandeira listrada
reward-flag-chequers = bandeira xadrez
reward-flag-sun = bandeira com sol
reward-flag-rainbow = bandeira colorida
reward-flag-star = bandeira com estrela

by-link = Por link
link-about = Um duelo por mensagens, sem servidor. Esconda sua frota e envie um link; seu amigo joga e envia outro de volta.
link-no-seal = Por link, as frotas viajam nas mensagens, só embaralhadas e sem lacre: jogue com alguém de confiança.
link-challenge = Desafiar um amigo
your-friend = seu amigo
link-paste = Link ou código do seu amigo
link-site = Site para os links
link-site-about = Com o endereço de um site que tenha este jogo, você envia links. Sem ele, envia códigos para colar.
link-send-challenge = Envie isto ao seu amigo. A batalha começa quando o link dele chegar.
link-send-reply = Você afundou a frota com { daily-shots }. Envie isto de volta: agora joga { $name }, e o último link mostrará quem venceu.
link-send-surrender = Você desistiu. Envie isto de volta, e { $name } enfrentará os tiros que você deu.
link-send-finale = Envie isto, e { $name } verá a partida inteira. Ela também vai no link de uma revanche.
link-says-challenge = Desafio você na Batalha naval!
link-says-reply = Já fiz meu ataque na Batalha naval. Sua vez!
link-says-finale = Veja como acabou nossa Batalha naval!
link-says-paste = Cole esta mensagem no jogo, na opção “{ by-link }”.
progress-sent = esperando o link do amigo
link-no-volleys = Por link não se joga com rajadas. Escolha regras com um tiro de cada vez.
link-missing = Não há duelo neste texto. O código começa com “duel”, um número e um hífen.
link-cut = Este link foi cortado ou alterado no caminho. Copie a mensagem inteira e cole na opção “{ by-link }”, ou peça o link de novo.
link-newer = Este link é de uma versão mais nova. Atualize o jogo e abra o link de novo.
link-unplayable = Este link traz uma partida que viola as próprias regras ou exige uma versão mais nova.
link-own = Esse link é seu: quem deve abri-lo é o seu amigo. Aqui está a sua partida.
link-challenged = { $name } desafia você! Esconda sua frota, ataque e envie um link de volta.
link-again = Você já abriu este link. Veja como está a partida agora.
link-rematch-waits = Assim acabou a última partida. Seu amigo quer revanche: jogue de novo!
link-unknown = Este link encerra uma partida jogada em outro lugar. Cole-o na opção “{ by-link }” do navegador ou app em que você jogou.
