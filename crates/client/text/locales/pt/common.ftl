# SPDX-License-Identifier: MIT

title = Batalha naval
player = Jogador { $number }
decimal-point = ,
thousands-separator = .
cells = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
}

class-carrier = Porta-aviões
class-battleship = Couraçado
class-cruiser = Cruzador
class-submarine = Submarino
class-destroyer = Destróier
class-patrol-boat = Patrulheiro
class-boat = Bote
class-super-carrier = Porta-aviões XL
class-dreadnought = Dreadnought
class-u-boat = U-Boat
class-neutrashimy = Destemido
class-sentinel = Sentinela
ship-of-length = Barco de { $length }

level-cadet = Cadete
level-cadet-about = Atira quase ao acaso. Para os pequenos.
level-sailor = Marujo
level-sailor-about = Joga como a maioria.
level-captain = Capitão
level-captain-about = Calcula onde seus navios cabem.
level-admiral = Almirante
level-admiral-about = Avalia todas as formações e pensa adiante.

preset-russian = Russa
preset-russian-about = Dez navios separados. Quem acerta atira de novo.
preset-junior = Júnior
preset-junior-about = Partida curta, com casas grandes.
preset-classic = Clássica
preset-classic-about = Cinco navios, um tiro por vez.
preset-sail = Veleiros
preset-sail-about = Cinco navios. Quem acerta atira de novo.
preset-salvo = Rajada
preset-salvo-about = Um tiro para cada navio que lhe resta.
preset-boats = Barcos
preset-boats-about = Desenhe cinco barcos como quiser.
preset-console = Console
preset-console-about = Cinco navios separados, um tiro por vez.
preset-boxed = Tabuleiro
preset-boxed-about = Como na caixa: cada acerto revela o navio.
preset-armada = Armada
preset-armada-about = Quinze navios num mar enorme, com armas.
preset-arsenal = Arsenal
preset-arsenal-about = Dez navios, com sonar, bomba e torpedo.
custom-rules = Suas regras
rules-title = { $columns }×{ $rows }, navios { $lengths }
rules-title-drawn = { $columns }×{ $rows }, barcos livres

rule-fleet = O mar tem { $columns } por { $rows }. Cada lado esconde { $count ->
    [one] { $count } navio de tamanho { $lengths }.
   *[other] { $count } navios, de tamanhos { $lengths }.
}
rule-drawn = O mar tem { $columns } por { $rows }. O primeiro jogador desenha cinco barcos de qualquer tamanho, e o segundo posiciona cinco iguais.
rule-touch = Os navios podem ficar lado a lado.
rule-corners = Os navios podem se tocar nos cantos, mas não ficar lado a lado.
rule-apart = Os navios não podem se tocar, nem nos cantos.
rule-one = Cada um dá um tiro na sua vez.
rule-again = Quem acerta atira de novo. Quem erra passa a vez.
rule-salvo = Na sua vez, dê um tiro para cada navio que lhe resta.
rule-volley = Na sua vez, dê { $count ->
    [one] { $count } tiro.
   *[other] { $count } tiros juntos.
}
rule-ship = Quando um navio afunda, você sabe qual foi, mas não onde estava.
rule-wreck = Quando um navio afunda, você vê os destroços.
rule-ring = Quando um navio afunda, você vê os destroços, e a água em volta fica marcada.
rule-silent = Afundar um navio é anunciado como acerto. Você só fica sabendo quando a frota toda afunda.
rule-named = Cada acerto revela qual navio foi atingido.
rule-weapons = Uma arma é usada no lugar de um tiro. Cada lado tem: { $stock }.

weapon-sonar = Sonar
weapon-sonar-about = O sonar diz se há navio num quadrado de três por três.
weapon-bomb = Bomba
weapon-bomb-about = A bomba atinge uma casa e as quatro vizinhas.
weapon-torpedo = Torpedo
weapon-torpedo-about = O torpedo sai da costa e segue por uma linha ou coluna até acertar um navio.
weapon-count = { $weapon } ×{ $count }
no-weapons = Sem armas
heading-right = para a direita
heading-down = para baixo
heading-left = para a esquerda
heading-up = para cima
strike-at = { $weapon } em { $cell }
strike-torpedo = Torpedo de { $cell }, { $heading }
sonar-yes = Sonar em { $cell }: há um navio ali!
sonar-no = Sonar em { $cell }: só água
torpedo-missed = O torpedo só encontrou água

mark-unknown = oculta
mark-water = água
mark-ship = navio
# Not plain “água”: a screen reader must tell a miss from water that nobody has fired at.
mark-miss = na água
mark-ring = água livre
mark-hit = acertou
mark-sunk = afundou
answer-sunk = { $ship } afundou
answer-named = acertou ({ $ship })

fair-proven = Jogo limpo: a frota não se moveu, e toda resposta foi verdadeira.
fair-broken-seal = Jogo sujo: esta não é a frota que foi lacrada.
fair-illegal-fleet = Jogo sujo: a frota lacrada viola as regras.
fair-false-answer = Jogo sujo: um tiro teve resposta falsa.

error-not-a-cell = Uma casa é a letra da linha e o número da coluna, como B3.
error-other-alphabet = Este tabuleiro usa letras latinas, de { $first } a { $last }.
error-no-such-cell = Isso fica fora do mar: linhas de { $first } a { $last }, colunas de 1 a { $size }.
error-not-two-ends = Indique as duas pontas do navio, como A1 A3.
error-bent = O navio deve ficar reto, numa só linha ou coluna.
error-no-such-ship = Todos os navios já estão no mar.
error-wrong-length = Tamanho errado: este navio tem { cells }.
error-off-the-sea = O navio não cabe todo no mar.
error-overlaps = Já há outro navio nesse lugar.
error-touches = Perto demais: os navios não podem se tocar.
error-size = O mar tem de { $least } a { $most } casas de lado.
error-ship-count = Uma frota tem de 1 a { $most } navios.
error-ship-length = Neste mar, um navio tem de 1 a { $size } casas.
error-too-tight = Não foi possível encaixar a frota. Aumente o mar ou diminua a frota.
error-no-fit = A frota não cabe num mar de { $columns } por { $rows }{ $contact ->
    [apart] {" "}com os navios separados.
    [corners] {" "}com contato só nos cantos.
   *[touch] .
}
error-volley-size = Uma rajada tem de { $least } a { $most } tiros.
error-stock-size = Cada lado tem no máximo { $most } de cada arma.
error-silent-but-named = Não dá para afundar em segredo se cada acerto revela o navio: os nomes contariam tudo.
error-silent-but-salvo = Não dá para afundar em segredo com um tiro por navio: o número de tiros contaria tudo.
error-weapons-in-volley = Uma arma é usada no lugar de um único tiro, por isso não combina com rajadas.
error-no-weapon = Você não tem mais essa arma.
error-not-from-shore = O torpedo sai da costa e segue mar adentro.
error-nothing-unknown = Tudo ali já foi revelado. Mire em outro lugar.
error-game-over = A partida acabou.
error-already-placed = A frota já está posicionada.
error-boats-not-drawn = O primeiro jogador ainda não desenhou os barcos.
error-fleet-size = A frota deve ter { $count ->
    [one] { $count } navio.
   *[other] { $count } navios.
}
error-fleets-not-placed = Antes é preciso posicionar as duas frotas.
error-out-of-turn = É a vez do outro jogador.
error-stale-turn = Essa jogada já foi feita.
error-shot-count = Indique exatamente { cells }.
error-shot-off-the-sea = O tiro cai fora do mar.
error-tried = A casa { $cell } já foi revelada. Escolha outra.
error-named-twice = A casa { $cell } aparece duas vezes.
error-no-repeats = Estas regras não permitem repetir tiros.
error-false-chart = As casas reveladas não são a água prevista pela vantagem.

record-too-large = O arquivo tem mais de 1 MB: não é uma partida salva.
record-cut-short = O arquivo está incompleto.
record-not-a-record = O arquivo não é uma partida deste jogo.
record-newer = A partida foi salva numa versão mais nova. Atualize o jogo para abri-la.
record-not-utf8 = O arquivo não é texto UTF-8, logo não é uma partida de Batalha naval.
record-damaged = O arquivo está danificado na linha { $line } ({ $detail }).
record-unknown-setting = Esta versão não tem a regra “{ $name }”. Atualize o jogo para abrir a partida.
record-illegal-move = A jogada { $number } viola as regras. { $cause }
