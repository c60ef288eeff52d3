# SPDX-License-Identifier: MIT

cancel = Cancelar
continue = Continuar
settings = Opções
statistics = Estatísticas
two-players = 2 jogadores
puzzles = Enigmas
puzzle-daily = Enigma do dia
rules = Regras
level = Nível
language = Idioma (Language)
speed = Ritmo da animação
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
speed-instant = Na hora
column-letters = Letras sobre as colunas

setting-size = Tamanho do mar
setting-columns = Colunas
setting-rows = Linhas
setting-weapons = Armas
named-hits = Acertos revelam o navio
setting-fleet = Frota
setting-contact = Navios
setting-turn = A jogada
setting-sinking = Afundar revela
value-touch = Podem se tocar
value-corners = Só nos cantos
value-apart = Separados
value-one = Um tiro
value-again = Até errar
value-salvo = Rajada
value-volley = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
value-ship = Qual navio
value-wreck = Os destroços
value-silent = Nada
value-ship-about = Afundar revela o navio
value-wreck-about = Afundar revela os destroços
value-silent-about = Afundam em segredo

no-saves = Não há partidas salvas.
needs-its-program = Esta partida contra um programa não acabou. Continue com `seabattle console --load ARQUIVO --vs COMANDO`.
versus = { $one } — { $two }
progress-placing = preparação
progress-battle = jogada { $turn }, frota { $one }:{ $two }
progress-damaged = danificado
progress-asking = buscando…
progress-no-answer = sem resposta
progress-resigning = desistindo…
progress-expired = expirou
unopenable-game = Uma partida que não abre
cannot-open = Essa partida não pode ser aberta. { $cause }
delete-question = Apagar “{ $name }”?
delete-question-invitation = Retirar o convite “{ $name }”?
delete-question-resign = Desistir e apagar a partida com “{ $name }”?
delete = Apagar
no-such-save = Não há partida salva “{ $name }”.
saves-unreadable = Não é possível listar as partidas salvas: { $cause }.
cannot-read = Não é possível ler o arquivo: { $cause }.
cannot-write = Não é possível gravar o arquivo: { $cause }.
unsaved = Não é possível salvar a partida: { $cause }. Você pode continuar.
seat-unsaved = Não é possível salvar sua vaga: { $cause }. Não saia desta partida.
renamed = Outra janela alterou esta partida, que agora está salva como “{ $name }”.
changed-elsewhere = Esta partida continuou em outra aba. Veja como ela está agora.
statistics-empty = Termine uma partida, e ela aparecerá aqui.
statistics-about = Recorde e média contam os tiros das vitórias sem ajuda.
statistics-unsaved = As estatísticas não são salvas. { $cause }
statistics-games = Jogos
statistics-wins = Vitórias
statistics-best = Recorde
statistics-mean = Média
score = { $wins } : { $losses }
online-friend = { $name }, online
online-others = Outros online

place-ship = { $ship }, { cells }, { $direction ->
    [down] vertical
   *[across] horizontal
}
draw-start = Toque onde o barco começa
draw-end = Agora toque onde ele acaba
fleet-ready = Frota pronta!
fleet-sent = Enviando sua frota…
waiting-for-fleet = { $name } está posicionando a frota…
hand-off-place = Sua vez de esconder a frota. Não vale espiar, pessoal!
hand-off-fire = Sua vez de atirar. Não vale espiar, pessoal!

you = Você
your-fleet = Sua frota
enemy-waters = Mar inimigo
waters-of = Mar: { $name }
your-turn = Sua vez
turn-of = { $name }, sua vez
is-aiming = { $name } está mirando…
aimed = { $cell }: toque de novo e atire
aimed-finely = { $cell }: ajuste ou atire
salvo-left = { $count ->
    [one] Marque mais { $count } tiro
   *[other] Marque mais { $count } tiros
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = Rajada pronta
salvo-full = Todos os tiros marcados. Toque numa marca para mudá-la.
mark-more = { $count ->
    [one] Antes, marque mais { $count } casa.
   *[other] Antes, marque mais { $count } casas.
}
hint-best = O Almirante atiraria em { $cells }
hint-strike = Dica do Almirante: { $strike }
hint-question = Usar uma dica? A partida ficará marcada como jogada com ajuda.
fires-at = { $name } atira em { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Desistir
resign-question = Desistir desta partida?
resign-question-to = { $name }, desistir desta partida?

victory = Vitória!
defeat = Não foi desta vez
wins-game = { $name } venceu!
you-won = Você venceu! Toda a frota inimiga afundou.
you-lost = { $name } venceu. Bela batalha, comandante!
fleet-sunk = A frota inteira afundou, e { $name } venceu. Bela batalha dos dois lados!
you-resigned = Você desistiu. Outras batalhas virão.
your-time-ran-out = Seu tempo acabou. Outras batalhas virão.
resigned = { $loser } desistiu, e { $name } venceu.
time-ran-out = { $loser } ficou sem tempo, e { $name } venceu.
assisted = Com ajuda: a partida foi exportada antes do fim.
no-shots = Este lado não deu nenhum tiro.
judging = Calculando chances

allow-online = Jogo online
online-is-off = O jogo online está desligado nas opções.
your-name = Seu nome
invite = Convidar amigo
quick-match = Jogo rápido
others-waiting = Há alguém querendo jogar
play-computer-instead = Jogar contra o computador
try-again = Tentar de novo
change-code = Mudar o código
say-something = Dizer algo
said = { $name }: “{ $phrase }”

portrait-boy = Menino
portrait-girl = Menina
portrait-toddler = Bebê
portrait-teen = Jovem
portrait-man = Homem
portrait-woman = Mulher
portrait-grandpa = Vovô
portrait-grandma = Vovó
portrait-cat = Gato
portrait-dog = Cão
portrait-parrot = Papagaio
portrait-octopus = Polvo
players = Jogadores
who-is-playing = Quem vai jogar?
portrait = Retrato
player-name = Nome
player-new = Novo jogador
player-remove = Remover este jogador
player-remove-question = Remover “{ $name }” e suas estatísticas?
history = Histórico
export-everything = Exportar tudo
import-everything = Importar tudo
export-everything-about = Um só arquivo guarda jogadores, estatísticas, partidas e vagas online, por isso não o passe a ninguém. Importar acrescenta ao que já existe.
cannot-import = Esse arquivo não pode ser importado. { $cause }
players-full = Só cabem { $most } jogadores. Remova um primeiro.
players-unsaved = Não é possível salvar os jogadores. { $cause }
custom-rules-full = Estas regras estão em uso, mas só cabem { $most } conjuntos. Apague um para salvá-las.
imported = Importado. Jogadores: { $players }, partidas: { $games }.
import-too-large = O arquivo tem mais de { $most } MB: não é uma exportação.

is-even-game = Jogo equilibrado.
head-start = Vantagem
head-start-none = Sem vantagem.
head-start-more = Mais para { $name }
even-game = Equilibrar
even-game-about = Depois de cada partida, a vantagem pende para quem perdeu.
hints-for = Dicas: { $name }
odds = Chances
a-friend = Amigo
invite-whom = Com
head-start-of = Vantagem para { $name }: { cells }.
head-start-next = { $count ->
    [0] Próxima partida: sem vantagem.
   *[other] Próxima partida: { cells } para { $name }.
}
with-head-start = { $what } com vantagem
scouting = Os vigias exploram o mar para { $name }
