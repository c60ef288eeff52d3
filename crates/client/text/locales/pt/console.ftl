# SPDX-License-Identifier: MIT

console-place = { $player }, posicione seus navios no tabuleiro
console-ask-ship = { $ship } ({ cells }), digite as coordenadas:
console-hand-off = Aperte Enter e passe a vez ao outro jogador
console-your-turn = { $player }, é a sua vez:
console-miss = Água!
console-hit = Acertou um navio!
console-sunk = Afundou um navio!
console-won = Você afundou o último navio e venceu. Parabéns!
console-error = Erro! { $cause } Tente de novo:

console-ask-boat = Barco { $number } (qualquer tamanho), digite as coordenadas:
console-salvo = Sua rajada é de { cells }; digite tudo numa só linha.
console-charted = Você tem vantagem: os pontos marcam a água onde não há navios.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Falta afundar: { $ships }.
console-own-ships = Seus navios restantes: { $ships }.
console-sunk-ship = Foi ao fundo: { $ship }.
console-hit-ship = Navio atingido: { $ship }.
console-numbered-ship = { $ship } número { $number }
console-wounds = { $ship } tem danos em { $cells }.
console-silent-ships = Os navios afundam em segredo. A frota inteira é: { $ships }.
console-silent-hits = Casas da frota que você acertou: { $hits } de { $decks }.
console-silent-own = Casas atingidas na sua frota: { $hits } de { $decks }.
console-weapons = Suas armas: { $stock }.
console-enemy-weapons = Armas do rival: { $stock }.
console-echo = O sonar ouve um navio no quadrado em volta de { $cell }.
console-no-echo = O sonar só encontra água no quadrado em volta de { $cell }.
console-echo-among = Segundo o sonar, há navio em pelo menos uma destas casas: { $cells }.
console-torpedo-water = O torpedo encontra água em { $cells }.
console-torpedo-missed = Ele não acerta nada.
console-enemy-strike = { $player } usa uma arma. { $strike }.
console-enemy-shot = { $player } atira em { $cell }: { $answer }.
console-lost = Seu último navio afundou. Desta vez, { $player } venceu. Bela batalha!
console-resigned = { $loser } desistiu. { $winner } venceu.
console-winner = { $winner } venceu esta partida.
console-fleet = { $player }. Tiros: { $shots }. Acertos: { $hits } ({ $accuracy }%). Navios restantes: { $ships }.
console-practice-start = A partida começou!
console-practice-shoot = Dê um tiro!
console-not-a-cell = Uma casa é a letra da coluna e o número da linha, como B3.
console-no-such-cell = Isso fica fora do mar: colunas de { $first } a { $last }, linhas de 1 a { $size }.
console-line-too-long = A linha é longa demais.
console-not-utf8 = A linha não é texto UTF-8.
console-no-room = Assim não sobra espaço para os outros navios.
console-nothing-to-undo = Nenhum navio foi posicionado ainda.
console-cannot-save = Aviso: a partida continua, mas não pode ser salva: { $cause }
console-cannot-load = não é possível abrir { $file }: { $cause }
console-save-exists = { $file } já existe; use --load para continuar a partida ou escolha outro nome
console-by-link = um duelo por link continua no jogo em tela cheia; use `seabattle open`
console-needs-program = esta partida é contra um programa, e um arquivo nunca o inicia; acrescente --vs e o comando dele
console-has-no-program = esta partida não é de uma pessoa contra um programa, por isso não aceita --vs
console-program-failed = { $player } não pode continuar: { $cause }
console-program-saved = A partida está salva em { $file }. Corrija o programa e continue com --load e --vs.

console-words-help = help ? ajuda
console-words-random = random sortear aleatório aleatorio
console-words-undo = undo desfazer
console-words-ships = ships fleet navios frota
console-words-resign = resign desistir desisto
console-words-quit = quit exit sair
console-words-sonar = sonar
console-words-bomb = bomb bomba
console-words-torpedo = torpedo
console-words-right = right direita
console-words-down = down baixo
console-words-left = left esquerda
console-words-up = up cima

console-words-miss = miss missed water splash água agua errou errei
console-words-hit = hit wounded acertou acertei acerto atingido
console-words-sunk = sunk sank sink kill killed dead destroyed afundou afundei afundado
console-words-yes = yes sim
console-words-no = no não nao
console-words-ship = ship navio
console-words-filler = na e

console-help-place = Digite as duas pontas do navio, como A1 A3, ou uma casa, se ele só tiver uma. “sortear” posiciona o resto, “desfazer” retira o último navio.
console-help-fire = Digite uma casa, como B3. “sortear” atira ao acaso.
console-help-ships = “navios” lista os navios restantes.
console-help-sonar = Para o sonar, digite o centro do quadrado, como “sonar { $cell }”.
console-help-bomb = Para a bomba, digite onde ela cai, como “bomba { $cell }”.
console-help-torpedo = Para o torpedo, digite a casa da costa e depois direita, esquerda, cima ou baixo, como “torpedo { $cell } direita”.
console-help-echo = O ponto de interrogação marca as casas de um quadrado onde o sonar ouviu um navio.
console-help-leave = “desistir” entrega a partida, “sair” fecha o jogo. No tabuleiro: ~ água ou névoa, O navio, X acerto, M tiro na água, . água livre.

console-odds-line = linha { $line }: { $cause }
console-odds-cannot-read = não é possível ler { $file }
console-odds-too-large = o texto tem mais de 1 MB: não é uma posição
console-odds-not-utf8 = a linha não é texto UTF-8
console-odds-no-rules = uma posição começa pelas regras, como: rules classic
console-odds-second-rules = uma posição tem uma só linha rules
console-odds-unknown-preset = as regras começam por um destes nomes: russian, junior, classic, sail, salvo, boats, console, boxed, armada ou arsenal
console-odds-unknown-setting = uma alteração é size=, fleet=, contact=, turn=, sinking=, hits= ou weapons=, mais o valor
console-odds-bad-value = { $setting } deve ser { $setting ->
    [contact] touch, corners ou apart
    [turn] one, again, salvo ou um número de 2 a 9
    [sinking] ship, wreck ou silent
    [hits] plain ou named
    [weapons] none ou uma lista como sonar:2,bomb:1,torpedo:1, com 0 a 9 de cada
   *[fleet] drawn ou os tamanhos dos navios, como 4,3,2
}
console-odds-not-a-cell = uma casa é a letra da linha e o número da coluna, como B4
console-odds-other-alphabet = a letra da linha é de outro alfabeto
console-odds-off-the-sea = a casa fica fora do mar
console-odds-not-a-ship = um navio é indicado pelas duas pontas, na mesma linha ou coluna
console-odds-not-an-answer = depois da casa vem “água”, “acertou”, “afundou”, “sonar sim” ou “sonar não”
console-odds-which-length = mais de um navio pode ter afundado ali; acrescente o tamanho, como: afundou { $example }
console-odds-which-ends = mais de um navio pode ter afundado ali; acrescente as pontas, como: afundou { $example }
console-odds-repeated = essa casa já teve resposta
console-odds-fleet-sunk = a frota inteira já afundou
console-odds-not-afloat = não resta nenhum navio assim
console-odds-wreck-unexpected = estas regras não revelam as casas de um navio afundado
console-odds-wreck-misplaced = os destroços devem ter o tamanho do navio, incluir esta casa e ficar sobre acertos que não sejam de outros destroços
console-odds-no-layout = nenhuma formação da frota dá essas respostas
