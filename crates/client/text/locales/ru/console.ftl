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
console-sunk-ship = Ко дну идёт { $ship }.
console-enemy-shot = { $player } стреляет в { $cell }: { $answer }.
console-lost = Ваш последний корабль потоплен. На этот раз побеждает { $player }. Хороший был бой!
console-resigned = { $loser } сдаётся. Побеждает { $winner }.
console-winner = В этой партии побеждает { $winner }.
console-fleet = { $player }. Выстрелов: { $shots }. Попаданий: { $hits } ({ $accuracy }%). Кораблей осталось: { $ships }.
console-practice-start = Игра начинается!
console-practice-shoot = Стреляйте!
console-line-too-long = Слишком длинная строка.
console-not-utf8 = Строка не в кодировке UTF-8.
console-no-room = Тогда не останется места для других кораблей.
console-nothing-to-undo = Ещё не поставлено ни одного корабля.
console-cannot-save = Внимание: игра продолжается, но сохранить её не удаётся: { $cause }
console-cannot-load = не удаётся открыть { $file }: { $cause }
console-save-exists = файл { $file } уже есть; продолжите игру с --load или выберите другое имя

console-words-help = help ? помощь справка
console-words-random = random случайно наугад
console-words-undo = undo отмена
console-words-resign = resign сдаюсь сдаться
console-words-quit = quit exit выход

console-help-place = Назовите оба конца корабля, например А1 А3, а для однопалубного — одну клетку. «случайно» расставит остальные, «отмена» уберёт последний.
console-help-fire = Назовите клетку, например Б3. «наугад» — выстрел в случайную клетку.
console-help-leave = «сдаюсь» — сдаться, «выход» — выйти. На поле: ~ вода или туман, O корабль, X попадание, M промах, . пустая вода.
