# SPDX-License-Identifier: MIT

title = Морской бой
player = Игрок { $number }
decimal-point = ,
thousands-separator = {" "}
cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}

## Корабли

class-carrier = Авианосец
class-battleship = Линкор
class-cruiser = Крейсер
class-submarine = Подлодка
class-destroyer = Эсминец
class-patrol-boat = Сторожевик
class-boat = Катер
class-super-carrier = Суперавианосец
class-dreadnought = Дредноут
class-u-boat = Субмарина
class-neutrashimy = Неустрашимый
class-sentinel = Страж
ship-of-length = { $length ->
    [1] Однопалубник
    [2] Двухпалубник
    [3] Трёхпалубник
    [4] Четырёхпалубник
    [5] Пятипалубник
   *[other] { $length }-палубник
}

## Уровни

level-cadet = Юнга
level-cadet-about = Стреляет почти наугад. Для самых маленьких.
level-sailor = Матрос
level-sailor-about = Играет как большинство людей.
level-captain = Капитан
level-captain-about = Высчитывает, где поместятся ваши корабли.
level-admiral = Адмирал
level-admiral-about = Взвешивает все расстановки и думает наперёд.

## Правила

preset-russian = Русские
preset-russian-about = Десять кораблей, и все порознь. Попал — стреляй ещё.
preset-junior = Детские
preset-junior-about = Короткая игра с крупными клетками.
preset-classic = Западные
preset-classic-about = Пять кораблей, по выстрелу за ход.
preset-sail = Парусные
preset-sail-about = Пять кораблей. Попал — стреляй ещё.
preset-salvo = Залп
preset-salvo-about = Сколько кораблей на плаву, столько и выстрелов.
preset-boats = Лодки
preset-boats-about = Нарисуйте пять лодок любой длины.
preset-console = Консольные
preset-console-about = Пять кораблей порознь, по выстрелу за ход.
preset-boxed = Настольные
preset-boxed-about = Как в коробке: при попадании называют корабль.
preset-armada = Армада
preset-armada-about = Пятнадцать кораблей в большом море, с оружием.
preset-arsenal = Арсенал
preset-arsenal-about = Десять кораблей, сонар, бомба и торпеда.
custom-rules = Свои правила
rules-title = { $columns }×{ $rows }, корабли { $lengths }
rules-title-drawn = { $columns }×{ $rows }, свои лодки

rule-fleet = Море — { $columns } на { $rows }. Каждый прячет { $count ->
    [one] один корабль длиной { $lengths }.
    [few] { $count } корабля длиной { $lengths }.
   *[many] { $count } кораблей длиной { $lengths }.
}
rule-drawn = Море — { $columns } на { $rows }. Первый игрок рисует пять лодок любой длины, второй расставляет такие же.
rule-touch = Корабли могут стоять вплотную.
rule-corners = Корабли могут касаться углами, но не бортами.
rule-apart = Корабли не должны касаться друг друга, даже углами.
rule-one = Стреляйте по очереди, по одному выстрелу.
rule-again = Попали — стреляйте ещё раз. Промахнулись — ход переходит.
rule-salvo = В каждом залпе столько выстрелов, сколько у вас кораблей на плаву.
rule-volley = В каждом залпе { $count } { $count ->
    [one] выстрел.
    [few] выстрела.
   *[many] выстрелов.
}
rule-ship = Когда корабль тонет, вы узнаёте какой, но не видите, где он стоял.
rule-wreck = Когда корабль тонет, видны его обломки.
rule-ring = Когда корабль тонет, видны его обломки, а вода вокруг отмечается сама.
rule-silent = О потоплении не сообщают: это просто попадание. Вы узнаете только, что потоплен весь флот.
rule-named = При каждом попадании называют корабль.
rule-weapons = Оружие применяют вместо выстрела. У каждого есть: { $stock }.

## Оружие

weapon-sonar = Сонар
weapon-sonar-about = Сонар узнаёт, есть ли корабль в квадрате три на три.
weapon-bomb = Бомба
weapon-bomb-about = Бомба бьёт по клетке и четырём соседним.
weapon-torpedo = Торпеда
weapon-torpedo-about = Торпеда идёт от берега по строке или столбцу до первого попадания.
weapon-count = { $weapon } ×{ $count }
no-weapons = Без оружия
heading-right = вправо
heading-down = вниз
heading-left = влево
heading-up = вверх
strike-at = { $weapon }: { $cell }
strike-torpedo = Торпеда из { $cell } { $heading }
sonar-yes = Сонар у { $cell }: там корабль!
sonar-no = Сонар у { $cell }: только вода
torpedo-missed = Торпеда никого не встретила

## Клетки и ответы

mark-unknown = неизвестно
mark-water = вода
mark-ship = корабль
mark-miss = мимо
mark-ring = пусто
mark-hit = ранен
mark-sunk = потоплен
answer-sunk = { $ship } идёт ко дну
answer-named = попадание, { $ship }

## Проверка запечатанного флота

fair-proven = Честная игра: флот не двигался, и все ответы были верны.
fair-broken-seal = Нечестная игра: это не тот флот, что был запечатан.
fair-illegal-fleet = Нечестная игра: запечатанный флот нарушает правила.
fair-false-answer = Нечестная игра: на один из выстрелов ответили неправду.

## Ошибки

error-not-a-cell = Клетка — это буква строки и номер столбца, например Б3.
error-other-alphabet = На этом поле русские буквы, от { $first } до { $last }.
error-no-such-cell = Такой клетки нет: строки — от { $first } до { $last }, столбцы — от 1 до { $size }.
error-not-two-ends = Назовите оба конца корабля, например А1 А3.
error-bent = Корабль должен стоять прямо: вдоль строки или столбца.
error-no-such-ship = Все корабли уже расставлены.
error-wrong-length = Не та длина: у этого корабля { cells }.
error-off-the-sea = Корабль выходит за край моря.
error-overlaps = Здесь уже стоит другой корабль.
error-touches = Слишком близко: корабли не должны касаться.
error-size = Сторона моря — от { $least } до { $most } клеток.
error-ship-count = Во флоте может быть от 1 до { $most } кораблей.
error-ship-length = В этом море длина корабля — от 1 до { $size } клеток.
error-too-tight = Расставить такой флот не удалось. Увеличьте море или уменьшите флот.
error-no-fit = Флот не помещается в море { $columns } на { $rows }{ $contact ->
    [apart] , если корабли не касаются.
    [corners] , если корабли касаются только углами.
   *[touch] .
}
error-volley-size = В залпе может быть от { $least } до { $most } выстрелов.
error-stock-size = Оружия каждого вида может быть не больше { $most }.
error-silent-but-named = Нельзя молчать о потоплении, если при попадании называют корабль: его выдадут названия.
error-silent-but-salvo = Нельзя молчать о потоплении, если выстрелов столько, сколько кораблей: его выдаст их число.
error-weapons-in-volley = Оружие заменяет одиночный выстрел, поэтому с залпами не сочетается.
error-no-weapon = Такого оружия не осталось.
error-not-from-shore = Торпеду пускают от берега в море.
error-nothing-unknown = Там всё уже известно. Прицельтесь в другое место.
error-game-over = Игра уже окончена.
error-already-placed = Флот уже расставлен.
error-boats-not-drawn = Первый игрок ещё не нарисовал лодки.
error-fleet-size = Во флоте { $count ->
    [one] должен быть один корабль.
    [few] должно быть { $count } корабля.
   *[many] должно быть { $count } кораблей.
}
error-fleets-not-placed = Сначала нужно расставить оба флота.
error-out-of-turn = Сейчас ход соперника.
error-stale-turn = Этот ход уже сделан.
error-shot-count = Назовите ровно { $count ->
    [one] одну клетку.
    [few] { $count } клетки.
   *[many] { $count } клеток.
}
error-shot-off-the-sea = Выстрел за краем моря.
error-tried = Клетка { $cell } уже открыта. Выберите другую.
error-named-twice = Клетка { $cell } названа дважды.
error-no-repeats = По этим правилам повторять выстрел нельзя.
error-false-chart = Разведанные клетки не совпадают с водой, положенной по форе.

## Сохранения, которые не открываются

record-too-large = Файл больше 1 МБ — таких сохранений не бывает.
record-cut-short = Файл обрывается, не дойдя до конца.
record-not-a-record = Этот файл — не партия «Морского боя».
record-newer = Партия сохранена в более новой версии. Обновите игру, чтобы открыть её.
record-not-utf8 = Этот файл — не партия «Морского боя»: он не в кодировке UTF-8.
record-damaged = Файл повреждён в строке { $line }.
record-unknown-setting = В этой версии нет правила «{ $name }». Обновите «Морской бой», чтобы открыть партию.
record-illegal-move = Ход { $number } нарушает правила. { $cause }
