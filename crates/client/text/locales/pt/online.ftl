# SPDX-License-Identifier: MIT

online-connecting = Conectando…
online-reconnecting = Sem conexão. Reconectando… Sua vaga está guardada.
online-reconnecting-unseated = Sem conexão. Reconectando…
online-resigning = Sem conexão. Sua desistência será enviada depois.
online-watching = Você só assiste.
online-awaiting-players = A partida começa quando o segundo jogador chegar…
online-you-are = Você joga como { $name }.
online-inviting = Envie o link ao seu amigo ou dite o código.
online-seeking = Esperando outro jogador…
online-local-link = Este link só abre neste computador. Inicie o servidor com --lan para a rede de casa, ou use um túnel para outra cidade.
online-no-clock = Sem limite
online-clock-seconds = { $count } s por vez
online-clock-minutes = { $count } min por vez
online-clock-hours = { $count ->
    [one] { $count } hora por vez
   *[other] { $count } horas por vez
}
online-hours-left = { $hours } h { $minutes } min

online-present = { $name } está aqui
online-away = { $name } está ausente. A partida espera.
online-away-on-clock = { $name } está ausente. O relógio não para.
online-left = { $name } saiu.
online-rematch-offered = Esperando { $name } aceitar…
online-rematch-invited = { $name } quer jogar de novo.

online-progress-inviting = Esperando um amigo
online-progress-your-move = Sua vez
online-progress-their-move = Vez do rival
online-progress-won = Vitória
online-progress-lost = Derrota

online-phrase-hello = Olá!
online-phrase-good-luck = Boa sorte!
online-phrase-nice-shot = Belo tiro!
online-phrase-oops = Opa!
online-phrase-one-moment = Um momento…
online-phrase-good-game = Boa partida!
# “Obrigado” would have to agree with the speaker.
online-phrase-thanks = Valeu!
online-phrase-bye = Tchau!

# Every adjective has one form for both genders, so that it agrees with any animal.
online-generated-name = { $animal } { $adjective }
online-adjective-0 = Valente
online-adjective-1 = Veloz
online-adjective-2 = Alegre
online-adjective-3 = Genial
online-adjective-4 = Forte
online-adjective-5 = Gentil
online-adjective-6 = Ágil
online-adjective-7 = Feliz
online-adjective-8 = Paciente
online-adjective-9 = Detetive
online-adjective-10 = Brilhante
online-adjective-11 = Polar
online-animal-0 = Baleia
online-animal-1 = Golfinho
online-animal-2 = Caranguejo
online-animal-3 = Morsa
online-animal-4 = Polvo
online-animal-5 = Pinguim
online-animal-6 = Foca
online-animal-7 = Albatroz
online-animal-8 = Narval
online-animal-9 = Lagosta
online-animal-10 = Pelicano
online-animal-11 = Lula

online-link-not-an-address = Um endereço de servidor é assim: https://sea.example ou 192.168.1.5:8080.
online-link-not-a-code = Um código tem 8 dígitos, 9 para torneios ou 12 para assistir. Confira o código ou o link.
online-link-no-server = O código sozinho não diz qual é o servidor. Digite o link inteiro.
online-unreachable = O servidor não responde. Confira o endereço e a sua conexão.
online-garbled = Este servidor não é de Batalha naval, ou é de outra versão.
online-dishonest = Jogo sujo: o servidor disse algo que não pode ser verdade.
online-malformed = O servidor não conseguiu ler uma mensagem ({ $detail }).
online-too-large = Uma mensagem era grande demais para o servidor.
online-old-client = O servidor é mais novo que este jogo. Atualize o jogo ou recarregue a página.
online-old-server = O servidor é mais antigo que este jogo e precisa ser atualizado.
online-unknown-code = Não há partida com este código. Confira os dígitos ou peça um novo convite.
online-seats-taken = Esta partida já tem dois jogadores.
online-too-many-watchers = Não cabem mais espectadores nesta partida.
online-only-watching = Nesta partida você só assiste, não joga.
online-not-now = Não é possível fazer isso agora.
online-gone = Esta partida foi cancelada ou expirou.
online-replaced = Esta partida está aberta em janelas demais.
online-too-many-games = Sua rede abriu partidas demais. Tente de novo em alguns minutos.
online-too-many-guesses = Sua rede enviou muitos códigos errados. Tente de novo em alguns minutos.
online-server-full = O servidor está cheio. Por favor, tente de novo em alguns minutos.
online-too-fast = Mais devagar, por favor.
online-store-failed = O servidor não consegue salvar agora. Nada se perdeu; tentando de novo…
