# SPDX-License-Identifier: MIT

## Выбор

puzzle-rules = В море спрятан флот. Каждое число — это сколько палуб в строке или столбце. Корабли прямые и не касаются друг друга даже углами.
puzzle-first = Первая головоломка
puzzle-of-date = Головоломка дня { $date }
puzzle-new = Новая головоломка
puzzle-size = Размер
puzzle-difficulty = Сложность
puzzle-grade-easy = Лёгкая
puzzle-grade-medium = Средняя
puzzle-grade-hard = Трудная
puzzle-about-easy = Считайте палубы и окружайте корабли водой.
puzzle-about-medium = Думайте, куда поместятся оставшиеся корабли.
puzzle-about-hard = Предположите, что в клетке, и найдите противоречие.
puzzle-score = Решено: { $count }.
puzzle-best = Лучшее время: { $time }.
puzzle-solved-in = решена за { $time }
puzzle-marked = отмечено клеток: { $count }
puzzle-open = Открыть присланную
puzzle-making = Прячем флот…
puzzles-unsaved = Головоломку не удаётся сохранить, но играть можно. { $cause }
puzzle-changed-elsewhere = Эту головоломку продолжили в другом окне. Вот как она выглядит теперь.

## Головоломки, которые нельзя открыть

puzzle-link-foreign = В этой ссылке нет головоломки.
puzzle-link-newer = Эта ссылка из более новой версии. Обновите «Морской бой», чтобы открыть её.
puzzle-link-damaged = Ссылка оборвана или повреждена. Попросите прислать её ещё раз.
puzzle-no-solution = У этой головоломки нет решения, поэтому играть в неё нельзя.
puzzle-many-solutions = У этой головоломки несколько решений, поэтому играть в неё нельзя.
puzzle-too-hard = Не удалось быстро проверить, одно ли решение у этой головоломки, поэтому играть в неё нельзя.
puzzle-out-of-reach = Такую головоломку составить не удалось. Выберите другой размер или сложность.
puzzle-file-line = Строка { $line }: { $cause }
puzzle-file-too-large = файл больше 1 МБ.
puzzle-file-not-utf8 = текст не в кодировке UTF-8.
puzzle-file-no-rules = головоломка начинается с правил, например: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = корабли в головоломке не касаются. Добавьте к правилам contact=apart.
puzzle-file-one-line = в головоломке должна быть ровно одна строка со словом «{ $word }».
puzzle-file-counts = чисел должно быть { $expected }, а не { $found }.
puzzle-file-not-a-count = число № { $place } должно быть целым, от 0 до { $most }.
puzzle-file-other-alphabet = буква из другого алфавита, чем у первой клетки.
puzzle-file-off-the-sea = клетка за краем моря.
puzzle-file-not-a-given = нужна клетка и слово «вода», «катер», «верх», «низ», «лево», «право» или «середина».
puzzle-file-given-twice = для этой клетки уже указано другое.

## Игра

puzzle-goal = Найдите флот. Одно нажатие на клетку — вода, два — корабль.
puzzle-full-but-wrong = Все клетки отмечены, но где-то ошибка. Проверка покажет где.
puzzle-all-right = Пока ошибок нет.
puzzle-solved = Решено!
puzzle-your-time = Ваше время — { $time }.
puzzle-hints-taken = { $count ->
    [0] Без подсказок.
   *[other] Подсказок: { $count }.
}
puzzle-hint = Подсказка
puzzle-take-step = Отметить
puzzle-share = Поделиться головоломкой
puzzle-share-code = Друг может вставить это в разделе «Головоломки»: в браузере, приложении или терминале.
puzzle-lesson-goal = Найдите флот!
puzzle-lesson-count = Нажмите на число, чтобы заполнить линию.
puzzle-lesson-ship = Нажмите на клетку дважды.
puzzle-lesson-water = Нажмите на каждую клетку один раз.
puzzle-lesson-again = Нажмите на неё ещё раз.

## Названия клеток и чисел. Линия всегда стоит после предлога «в»

puzzle-in-row = строке { $first }–{ $last }
puzzle-in-column = столбце { $first }–{ $last }
puzzle-count = { $count } в { $line }
puzzle-count-met = набрано
puzzle-count-broken = не сходится
puzzle-cell-given = дано
puzzle-cell-supposed = предположение
puzzle-cell-wrong = ошибка
puzzle-cell-target = следующий шаг
puzzle-part-boat = катер
puzzle-part-top = верхний конец
puzzle-part-bottom = нижний конец
puzzle-part-left = левый конец
puzzle-part-right = правый конец
puzzle-part-middle = середина корабля

## Подсказки

puzzle-hint-mistakes = { $count ->
    [1] Отметка на { $cell } неверна.
   *[other] Неверных отметок: { $count }, первая — на { $cell }.
}
puzzle-hint-gift = Короткого рассуждения здесь нет, поэтому вот подарок: на { $cell } стоит корабль.
puzzle-hint-line-full = { $count ->
    [0] Число 0 значит, что в { $line } кораблей нет: там только вода.
   *[other] В { $line } уже есть все палубы ({ $count }), остальное — вода.
}
puzzle-hint-line-needed = Чтобы набрать { $count } в { $line }, нужны все свободные клетки.
puzzle-hint-corners = Корабли не касаются, поэтому наискосок от палубы, как на { $cell }, — вода.
puzzle-hint-round = Корабли не касаются, поэтому вокруг корабля на { $cell } — вода.
puzzle-hint-end = { $cell } — конец корабля, значит, он продолжается на { $next }.
puzzle-hint-middle = { $cell } — середина корабля, а место для него есть только в одном направлении.
puzzle-hint-grow = Корабль на { $run } должен расти: любой оставшийся, который туда подходит, займёт и { $next }.
puzzle-hint-stop = Корабль на { $run } дальше не идёт: ни один оставшийся, который туда подходит, не займёт { $next }.
puzzle-hint-only-places = { $count ->
    [1] Самому длинному из оставшихся кораблей ({ $length }) есть только одно место: через { $cell }.
   *[other] Кораблей длины { $length } осталось { $count }, и мест для них столько же. Одно из них — на { $cell }.
}
puzzle-hint-shared = Где бы ни стоял самый длинный из оставшихся кораблей ({ $length }), он займёт { $cell }.
puzzle-hint-suppose-ship = Пусть на { $cell } корабль. Тогда верны бледные отметки, и { $clash }. Значит, там вода.
puzzle-hint-suppose-water = Пусть на { $cell } вода. Тогда верны бледные отметки, и { $clash }. Значит, там корабль.
puzzle-clash-over = в { $line } слишком много палуб
puzzle-clash-short = в { $line } не хватает места
puzzle-clash-touching = у { $cell } корабли касаются
puzzle-clash-misshapen = кораблю на { $cell } нет места
puzzle-clash-no-ship = для { $run } не остаётся корабля
puzzle-clash-no-room = кораблю длины { $length } нет места

## Терминал

term-puzzle-open-about = Вставьте ссылку или код головоломки либо укажите файл с ней.
term-puzzle-keys-about = Стрелками можно дойти и до чисел: там пробел заполняет остаток линии. Мышью воду можно закрашивать, а правая кнопка ставит корабль.
term-key-water = вода
term-key-ship = корабль
term-key-redo = вернуть
term-key-check = проверка
term-key-timer = таймер
term-key-share = поделиться
term-key-new-puzzle = новая

## Браузер

web-puzzle-sea = Головоломка
web-puzzle-fleet = Какие корабли искать
web-puzzle-ship-found = { cells }, найден
web-puzzle-ship-hidden = { cells }, ещё не найден
web-puzzle-redo = Вернуть
web-puzzle-check = Проверить
web-puzzle-more = Ещё
web-puzzle-timer = Показывать время
web-puzzle-how = Проведите по клеткам, чтобы закрасить воду. Нажмите на число, чтобы заполнить остаток линии.
web-puzzle-keys = Клавиши: стрелки, пробел, W — вода, S — корабль, U — отменить, R — вернуть, C — проверить, H — подсказка.
web-puzzle-link = Ссылка на головоломку
web-puzzle-go = Открыть
web-paper = На бумаге
web-paper-print = Напечатать
web-paper-what = Что напечатать
web-paper-duel = Поля для боя
web-paper-others = Другие
web-paper-answers = Ответы
web-paper-preview = Страницы для печати
web-paper-about-puzzles = Страница головоломок, а ответы — на отдельной.
web-paper-about-duel = Одна страница на двоих: разрежьте её по пунктиру.
