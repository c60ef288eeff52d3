# SPDX-License-Identifier: MIT

puzzle-rules = Há uma frota escondida no mar. Cada número diz quantas casas de navio há na linha ou coluna. Os navios são retos e nunca se tocam, nem nos cantos.
puzzle-first = Primeiro enigma
puzzle-of-date = Enigma de { $date }
puzzle-new = Novo enigma
puzzle-size = Tamanho
puzzle-difficulty = Nível
puzzle-grade-easy = Fácil
puzzle-grade-medium = Médio
puzzle-grade-hard = Difícil
puzzle-about-easy = Conte as casas e cerque os navios de água.
puzzle-about-medium = Pense onde cabem os navios que faltam.
puzzle-about-hard = Faça uma suposição e veja o que dá errado.
puzzle-score = Resolvidos: { $count }.
puzzle-best = Melhor tempo: { $time }.
puzzle-solved-in = resolvido em { $time }
puzzle-marked = casas marcadas: { $count }
puzzle-open = Abrir enigma recebido
puzzle-making = Escondendo a frota…
puzzles-unsaved = Não é possível salvar o enigma, mas você pode continuar. { $cause }
puzzle-changed-elsewhere = Este enigma continuou em outra janela. Veja como ele está agora.

puzzle-link-foreign = Não há enigma nesse link.
puzzle-link-newer = Este link é de uma versão mais nova. Atualize o jogo para abri-lo.
puzzle-link-damaged = Este link está cortado ou danificado. Peça-o de novo.
puzzle-no-solution = Este enigma não tem solução, por isso não pode ser jogado.
puzzle-many-solutions = Este enigma tem mais de uma solução, por isso não pode ser jogado.
puzzle-too-hard = Uma busca rápida não confirmou que este enigma tem uma só solução, por isso ele não pode ser jogado.
puzzle-out-of-reach = Não foi possível criar um enigma assim. Escolha outro tamanho ou nível.
puzzle-file-line = Linha { $line }: { $cause }
puzzle-file-too-large = o arquivo tem mais de 1 MB.
puzzle-file-not-utf8 = isto não é texto UTF-8.
puzzle-file-no-rules = um enigma começa pelas regras, como: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = num enigma, os navios ficam separados. Acrescente contact=apart às regras.
puzzle-file-one-line = um enigma deve ter exatamente uma linha começada por “{ $word }”.
puzzle-file-counts = o total de números deve ser { $expected }, não { $found }.
puzzle-file-not-a-count = o { $place }º número deve ser um inteiro de 0 a { $most }.
puzzle-file-other-alphabet = a letra da linha não é do mesmo alfabeto da primeira pista.
puzzle-file-off-the-sea = a casa fica fora do mar.
# The reader of puzzle files knows no Portuguese.
puzzle-file-not-a-given = uma pista é uma casa seguida de water, boat, top, bottom, left, right ou middle.
puzzle-file-given-twice = essa casa já tem uma pista diferente.

puzzle-goal = Ache a frota. Aperte uma casa uma vez para água e duas para navio.
puzzle-full-but-wrong = Todas as casas estão marcadas, mas há um erro. “Conferir” mostra qual.
puzzle-all-right = Sem erros até agora.
puzzle-solved = Resolvido!
puzzle-your-time = Seu tempo: { $time }.
puzzle-hints-taken = { $count ->
    [0] Você não usou dicas.
    [one] Você usou { $count } dica.
   *[other] Você usou { $count } dicas.
}
puzzle-hint = Dica
puzzle-take-step = Marcar
puzzle-share = Enviar este enigma
puzzle-share-code = Um amigo pode colar isto em “Enigmas”, no navegador, no app ou no terminal.
puzzle-lesson-goal = Ache a frota!
puzzle-lesson-count = Aperte o número para completar a fileira.
puzzle-lesson-ship = Aperte a casa duas vezes.
puzzle-lesson-water = Aperte cada casa uma vez.
puzzle-lesson-again = Aperte de novo.

# Both are feminine, and always follow “na”.
puzzle-in-row = linha { $first }–{ $last }
puzzle-in-column = coluna { $first }–{ $last }
puzzle-count = { $count } na { $line }
puzzle-count-met = completa
puzzle-count-broken = impossível
puzzle-cell-given = pista
puzzle-cell-supposed = suposição
puzzle-cell-wrong = erro
puzzle-cell-target = próximo passo
puzzle-part-boat = bote de uma casa
puzzle-part-top = ponta de cima
puzzle-part-bottom = ponta de baixo
puzzle-part-left = ponta esquerda
puzzle-part-right = ponta direita
puzzle-part-middle = meio de um navio

puzzle-hint-mistakes = { $count ->
    [one] A marca em { $cell } está errada.
   *[other] Há { $count } marcas erradas, a começar por { $cell }.
}
puzzle-hint-gift = Daqui não sai nenhum raciocínio curto, então aí vai um presente: { $cell } é parte de um navio.
puzzle-hint-line-full = { $count ->
    [0] O número 0 diz que não há navio na { $line }: é tudo água.
   *[other] A conta já chegou a { $count } na { $line }, então o resto é água.
}
puzzle-hint-line-needed = Para chegar a { $count } na { $line }, toda casa livre ali deve ser navio.
puzzle-hint-corners = Os navios nunca se tocam, então uma casa na diagonal, como { $cell }, é água.
puzzle-hint-round = Os navios nunca se tocam, então há água em volta do que está em { $cell }.
puzzle-hint-end = { $cell } é a ponta de um navio, então ele continua em { $next }.
puzzle-hint-middle = { $cell } é o meio de um navio, e ele só cabe numa direção.
puzzle-hint-grow = O navio em { $run } continua: dos que faltam, todos os que cabem ali também cobrem { $next }.
puzzle-hint-stop = O navio em { $run } acaba aí: dos que faltam, nenhum que caiba ali chega a { $next }.
puzzle-hint-only-places = { $count ->
    [one] O maior navio que falta, de tamanho { $length }, só tem um lugar, sobre { $cell }.
   *[other] Os { $count } navios de tamanho { $length } que faltam só têm { $count } lugares, um deles sobre { $cell }.
}
puzzle-hint-shared = Onde quer que fique, o maior navio que falta, de tamanho { $length }, cobre { $cell }.
puzzle-hint-suppose-ship = Suponha que { $cell } é navio. Isso leva às marcas claras, e aí { $clash }. Logo, é água.
puzzle-hint-suppose-water = Suponha que { $cell } é água. Isso leva às marcas claras, e aí { $clash }. Logo, é navio.
puzzle-clash-over = há casas de navio demais na { $line }
puzzle-clash-short = falta espaço na { $line }
puzzle-clash-touching = dois navios se tocam em { $cell }
puzzle-clash-misshapen = o navio da pista em { $cell } não cabe
puzzle-clash-no-ship = não sobra navio para { $run }
puzzle-clash-no-room = um navio de tamanho { $length } fica sem lugar

term-puzzle-open-about = Cole o link ou o código de um enigma, ou indique o arquivo dele.
term-puzzle-keys-about = As setas também chegam aos números, onde Espaço completa a fileira. Com o mouse, arrastar pinta água e o botão direito marca navio.
term-key-water = água
term-key-ship = navio
term-key-redo = refazer
term-key-check = conferir
term-key-timer = relógio
term-key-share = enviar
term-key-new-puzzle = novo

web-puzzle-sea = Enigma
web-puzzle-fleet = Navios a achar
web-puzzle-ship-found = { cells }, achado
web-puzzle-ship-hidden = { cells }, falta achar
web-puzzle-redo = Refazer
web-puzzle-check = Conferir
web-puzzle-more = Mais
web-puzzle-timer = Mostrar relógio
web-puzzle-how = Arraste para pintar água. Toque num número para completar a fileira dele.
web-puzzle-keys = Teclas: as setas movem, Espaço marca, W é água, S é navio, U desfaz, R refaz, C confere e H dá uma dica.
web-puzzle-link = Link deste enigma
web-puzzle-go = Abrir
web-paper = No papel
web-paper-print = Imprimir
web-paper-what = O que imprimir
web-paper-duel = Folha de duelo
web-paper-others = Mais enigmas
web-paper-answers = Solução
web-paper-preview = Páginas a imprimir
web-paper-about-puzzles = Uma página de enigmas e outra com as soluções.
web-paper-about-duel = Uma página para dois jogadores: corte no tracejado.
