# SPDX-License-Identifier: MIT

console-place = { $player }, расставьте корабли на поле
console-ask-ship = { $ship } ({ cells }) — введите координаты:
console-hand-off = Нажмите Enter и передайте ход другому игроку
console-your-turn = { $player }, ваш ход:
console-miss = Мимо!
console-hit = Попадание!
console-sunk = Корабль потоплен!
console-won = Вы потопили последний корабль и победили. Поздравляем!
console-error = Ошибка! { $cause } Попробуйте ещё раз:

console-ask-boat = Лодка { $number } (любой длины) — введите координаты:
console-salvo = В вашем залпе { cells }; назовите их одной строкой.
console-charted = У вас фора: точками отмечена вода, где кораблей нет.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Осталось потопить: { $ships }.
console-own-ships = Ваши корабли на плаву: { $ships }.
console-sunk-ship = Ко дну идёт { $ship }.
console-hit-ship = Это { $ship }.
console-numbered-ship = { $ship } номер { $number }
console-wounds = { $ship }: попадания в { $cells }.
console-silent-ships = О потоплении не сообщают. Весь флот: { $ships }.
console-silent-hits = Вы поразили клеток: { $hits } из { $decks }.
console-silent-own = В вашем флоте поражено клеток: { $hits } из { $decks }.
console-weapons = Ваше оружие: { $stock }.
console-enemy-weapons = Оружие соперника: { $stock }.
console-echo = Сонар слышит корабль в квадрате вокруг { $cell }.
console-no-echo = В квадрате вокруг { $cell } сонар находит только воду.
console-echo-among = По данным сонара, корабль стоит хотя бы на одной из клеток { $cells }.
console-torpedo-water = Торпеда проходит по воде: { $cells }.
console-torpedo-missed = Она никого не встретила.
console-enemy-strike = { $player } применяет оружие. { $strike }.
console-enemy-shot = { $player } стреляет в { $cell }: { $answer }.
console-lost = Ваш последний корабль потоплен. На этот раз побеждает { $player }. Хороший был бой!
console-resigned = { $loser } сдаётся. Побеждает { $winner }.
console-winner = В этой партии побеждает { $winner }.
console-fleet = { $player }. Выстрелов: { $shots }. Попаданий: { $hits } ({ $accuracy }%). Кораблей осталось: { $ships }.
console-practice-start = Игра начинается!
console-practice-shoot = Стреляйте!
console-not-a-cell = Клетка — это буква столбца и номер строки, например Б3.
console-no-such-cell = Такой клетки нет: столбцы — от { $first } до { $last }, строки — от 1 до { $size }.
console-line-too-long = Слишком длинная строка.
console-not-utf8 = Строка не в кодировке UTF-8.
console-no-room = Тогда не останется места для других кораблей.
console-nothing-to-undo = Ещё не поставлено ни одного корабля.
console-cannot-save = Внимание: игра продолжается, но сохранить её не удаётся: { $cause }
console-cannot-load = не удаётся открыть { $file }: { $cause }
console-save-exists = файл { $file } уже есть; продолжите игру с --load или выберите другое имя
console-by-link = дуэль по ссылке идёт только в полноэкранной игре; запустите `seabattle open`
console-needs-program = это партия с программой, а файл никогда её не запускает; добавьте --vs и её команду
console-has-no-program = это не партия человека с программой, поэтому --vs не нужен
console-program-failed = { $player } не может продолжать: { $cause }
console-program-saved = Партия сохранена в { $file }. Исправьте программу и продолжите игру с --load и --vs.

console-words-help = help ? помощь справка
console-words-random = random случайно наугад
console-words-undo = undo отмена
console-words-ships = ships fleet корабли флот
console-words-resign = resign сдаюсь сдаться
console-words-quit = quit exit выход
console-words-sonar = sonar сонар эхолот гидролокатор
console-words-bomb = bomb бомба
console-words-torpedo = torpedo торпеда
console-words-right = right вправо направо
console-words-down = down вниз
console-words-left = left влево налево
console-words-up = up вверх наверх
console-words-miss = мимо промах промазал промазала пусто вода
console-words-hit = ранил ранила ранен ранение попал попала попадание подбил подбила подбит
console-words-sunk = убил убила убит потопил потопила потоплен утопил утопила утонул уничтожен
console-words-yes = да есть
console-words-no = нет пусто
console-words-ship = корабль
console-words-filler = и

console-help-place = Назовите оба конца корабля, например А1 А3, а для однопалубного — одну клетку. «случайно» расставит остальные, «отмена» уберёт последний.
console-help-fire = Назовите клетку, например Б3. «наугад» — выстрел в случайную клетку.
console-help-ships = «корабли» — список кораблей на плаву.
console-help-sonar = Для сонара назовите середину квадрата, например «сонар { $cell }».
console-help-bomb = Для бомбы назовите клетку, например «бомба { $cell }».
console-help-torpedo = Для торпеды назовите клетку у берега и направление — вправо, влево, вверх или вниз, например «торпеда { $cell } вправо».
console-help-echo = Вопросительный знак — клетка квадрата, в котором сонар услышал корабль.
console-help-leave = «сдаюсь» — сдаться, «выход» — выйти. На поле: ~ вода или туман, O корабль, X попадание, M промах, . пустая вода.

## Позиции, которые не принимает `seabattle odds`

console-odds-line = строка { $line }: { $cause }
console-odds-cannot-read = не удалось прочитать { $file }
console-odds-too-large = текст больше 1 МБ — таких позиций не бывает
console-odds-not-utf8 = текст не в кодировке UTF-8
console-odds-no-rules = позиция начинается с правил, например: rules russian
console-odds-second-rules = в позиции может быть только одна строка rules
console-odds-unknown-preset = сначала назовите правила: russian, junior, classic, sail, salvo, boats, console, boxed, armada или arsenal
console-odds-unknown-setting = поправка к правилам — это size=, fleet=, contact=, turn=, sinking=, hits= или weapons= и значение
console-odds-bad-value = { $setting } — это { $setting ->
    [contact] touch, corners или apart
    [turn] one, again, salvo или число от 2 до 9
    [sinking] ship, wreck или silent
    [hits] plain или named
    [weapons] none или запас, например sonar:2,bomb:1,torpedo:1, от 0 до 9 каждого
   *[fleet] drawn или длины кораблей, например 4,3,2
}
console-odds-not-a-cell = клетка — это буква и число, например Б4
console-odds-other-alphabet = буква из другого алфавита, чем в первом ответе
console-odds-off-the-sea = клетка за краем моря
console-odds-not-a-ship = корабль задают два его конца в одной строке или одном столбце
console-odds-not-an-answer = после клетки пишется «мимо», «ранил», «убил», «сонар да» или «сонар нет»
console-odds-which-length = здесь могли утонуть разные корабли; добавьте длину, например: убил { $example }
console-odds-which-ends = здесь могли утонуть разные корабли; добавьте концы корабля, например: убил { $example }
console-odds-repeated = ответ для этой клетки уже был
console-odds-fleet-sunk = весь флот уже потоплен
console-odds-not-afloat = такого корабля нет на плаву
console-odds-wreck-unexpected = по этим правилам клетки потопленного корабля не называют
console-odds-wreck-misplaced = обломки должны быть длиной с корабль, включать эту клетку и лежать на попаданиях, не занятых другими обломками
console-odds-no-layout = ни одна расстановка флота не даёт таких ответов
