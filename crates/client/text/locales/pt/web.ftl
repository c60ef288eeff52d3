# SPDX-License-Identifier: MIT

web-back = Voltar
web-close = Fechar
web-menu = Menu
web-done = Pronto
web-mute = Sem som
web-less = Menos: { $what }
web-more = Mais: { $what }
web-title-your-turn = ● Sua vez · Batalha naval
web-cannot-save = O navegador não consegue salvar agora. Você pode continuar, mas a partida some se a página for fechada.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = Não foi possível ler as opções salvas, por isso valem as originais.
web-cannot-load = Esta parte do jogo não carregou. Confira a conexão e tente de novo.

web-play-computer = Contra o computador
web-first-game = Mar pequeno
web-play-online = Jogo online
web-how-to-play = Como jogar
web-players-about = Cada jogador tem seu nível, suas regras e suas estatísticas.
web-pass-device = De mão em mão
web-table-mode = Sobre a mesa

web-theme = Visual
web-theme-navy = Azul
web-theme-chart = Mapa antigo
web-speed-about = Um toque pula a animação do tiro.
web-show-hand = Mão que aponta
web-language-about = O botão no canto alterna entre os dois últimos idiomas.
web-allow-online-about = Se desligar, o jogo não se conecta a nenhum servidor.

web-drawn = Desenhar os barcos
web-square = Mar quadrado
web-volley = Vários tiros
web-volley-size = Tiros por vez
web-use-rules = Usar estas regras

web-help-rules = Regras: { $rules }
web-help-hide = Esconda os navios
web-help-place = Toque no mar ou arraste um navio até ele. Toque de novo no navio para girá-lo, ou deixe o dado posicionar todos.
web-help-draw = Toque numa ponta do barco e depois na outra, ou arraste de ponta a ponta.
web-help-contact = Atenção aos vizinhos
web-help-fire = Mire e atire
web-help-aim = Toque numa casa do mar inimigo para mirar. Toque de novo, ou aperte “Fogo!”, para atirar.
web-help-aim-finely = Toque numa casa do mar inimigo e ajuste a mira com as setas. Depois aperte “Fogo!”.
web-help-salvo = Toque numa casa para cada tiro e aperte “Fogo!”. Toque numa marca para retirá-la.
web-help-answers = Água ou acerto
web-help-splash = Se espirrar água, errou. Se pegar fogo, acertou.
web-help-sink = Acerte todas as casas, e o navio afunda
web-help-win = Vença
web-help-win-about = Vence quem afundar primeiro toda a frota inimiga.
web-help-keys = Com o teclado
web-help-keys-about = Tab passa pelos mares e botões, e as setas percorrem o mar. Enter ou Espaço posiciona, mira e atira. R gira o navio, F atira e Esc pula a animação do tiro. S, B e T escolhem o sonar, a bomba e o torpedo, que R também gira.

web-saved-games = Partidas salvas
web-export-game = Exportar: { $game }
web-delete-game = Apagar: { $game }
web-import = Importar partida
web-earlier-games = Mais antigas
web-another-device = Mudar para outro aparelho
web-android-app = Baixar o app para Android
web-export-about = Uma partida exportada também abre no terminal. O arquivo traz as duas frotas, por isso exportar antes do fim conta como ajuda.

web-placing = Preparação
web-place-fleet = Monte sua frota
web-berth = { $ship }, { cells }, a posicionar: { $left }
web-boats-drawn = { $drawn } de { $all }
web-rotate = Girar
web-undo = Desfazer
web-clear = Limpar
web-random = Sortear
web-ready = Pronto

web-take-over = Sou eu

web-battle = Batalha
web-ships-of = Navios: { $name }
web-ship-afloat = { $ship }, { cells }, navegando
web-ship-hit = { $ship }, { cells }, acertos: { $hits }
web-ship-sunk = { $ship }, { cells }, afundou
web-cell-last = último tiro
web-cell-aimed = na mira
web-cell-best = melhor tiro
web-cell-echo = o sonar ouviu um navio por aqui
web-cell-covered = ao alcance da arma
web-weapon = { $weapon }, restantes: { $count }
web-stock = Armas restantes: { $stock }.
web-nudge = Mirar { $heading }
web-fire = Fogo!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Dica

web-shots = Tiros
web-hits = Acertos
web-accuracy = Pontaria
web-ships-left = Navios restantes
web-series = Vitórias
web-play-again = Mais uma

web-whose-shots = Tiros de quem
web-odds-map = Chances antes do tiro
web-earlier-shot = Tiro anterior
web-later-shot = Próximo tiro
web-step-answer = { $step } Efeito: { $answer }.

web-any-name = Um bicho do mar
web-server = Servidor
web-server-about = Esta cópia do jogo não tem servidor próprio. Indique o endereço de um ou cole um convite abaixo.
web-new-game = Nova partida
web-clock = Tempo
web-quick-match-about = O jogo rápido encontra alguém que quer as mesmas regras. Desconhecidos nunca veem seu nome.
web-have-invitation = Tenho um convite
web-code-or-link = Código ou link
web-join = Entrar
web-invitation-link = Link para jogar
web-watching-link = Link para assistir
web-watchers = Convidar público
web-who-are-you = Qual é o seu nome?
web-keep-name = Usar o nome
web-qr-code = O link em código QR
web-copy = Copiar: { $what }
web-copied = Copiado.
web-insecure-server = Esta página veio por HTTPS, e o navegador só a deixa usar servidores HTTPS. Abra o endereço do próprio servidor.

web-share = Enviar
web-copy-text = Copiar
web-link-to-send = Link para enviar
web-text-to-share = Texto para enviar
web-send-result = Enviar resultado
web-open-link = Abrir
web-calendar = Calendário
web-earlier-month = Mês anterior
web-later-month = Próximo mês
web-play-day = Atacar este mar
web-look-again = Rever a partida
web-map = Mapa
web-cell-shunned = sem navio aqui
web-cell-noted = mostra o motivo

web-organise = Criar um torneio
web-organise-about = Para uma turma ou festa: de 3 a 256 jogadores entram com um código, e ninguém é eliminado. Esta tela mostra a tabela.
web-rounds = Rodadas
web-open-tournament = Abrir o torneio
web-join-at = Para entrar, aponte a câmera ou digite o código em “Jogo online”, no site { $address }
web-round-games = Partidas da rodada
web-download-results = Baixar os resultados
web-change-player = Alterar: { $name }
web-rename = Renomear
web-hand-over = Passar a vaga
web-hand-over-to = O novo aparelho entrou como
web-hand-over-about = Se o telefone descarregar, o jogador entra de novo com outro, e você passa para ele a vaga antiga, com os resultados.
web-remove-entrant = Remover do torneio
web-remove-entrant-question = Remover “{ $name }” do torneio?
web-podium = Pódio
