# SPDX-License-Identifier: MIT

title = Морський бій
player = Гравець { $number }
decimal-point = ,
thousands-separator = {" "}
cells = { $count ->
    [one] { $count } клітинка
    [few] { $count } клітинки
   *[many] { $count } клітинок
}

class-carrier = Авіаносець
class-battleship = Лінкор
class-cruiser = Крейсер
class-submarine = Субмарина
class-destroyer = Есмінець
class-patrol-boat = Сторожовик
class-boat = Катер
class-super-carrier = Суперавіаносець
class-dreadnought = Дредноут
# «Підводний човен» is too long, and «Субмарина» is taken.
class-u-boat = У-бот
class-neutrashimy = Безстрашний
class-sentinel = Вартовий
ship-of-length = { $length ->
    [1] Однопалубник
    [2] Двопалубник
    [3] Трипалубник
    [4] Чотирипалубник
    [5] П’ятипалубник
   *[other] { $length }-палубник
}

level-cadet = Юнга
level-cadet-about = Стріляє майже навмання. Для найменших.
level-sailor = Матрос
level-sailor-about = Грає, як більшість людей.
level-captain = Капітан
level-captain-about = Вираховує, де вмістяться ваші кораблі.
level-admiral = Адмірал
level-admiral-about = Зважує всі розстановки й думає наперед.

# Ukrainians know these rules as the ordinary game from a school exercise book, not as another country's.
preset-russian = Шкільні
preset-russian-about = Десять кораблів, усі нарізно. Влучили — стріляйте ще.
preset-junior = Дитячі
preset-junior-about = Коротка гра з великими клітинками.
preset-classic = Західні
preset-classic-about = П’ять кораблів, один постріл за хід.
preset-sail = Вітрила
preset-sail-about = П’ять кораблів. Влучили — стріляйте ще.
preset-salvo = Залп
preset-salvo-about = Скільки кораблів на плаву, стільки й пострілів.
preset-boats = Човни
preset-boats-about = Намалюйте п’ять будь-яких човнів.
preset-console = Консольні
preset-console-about = П’ять кораблів нарізно, один постріл за хід.
preset-boxed = Настільні
preset-boxed-about = Як у коробці: поранений корабель називають.
preset-armada = Армада
preset-armada-about = П’ятнадцять кораблів у великому морі, зі зброєю.
preset-arsenal = Арсенал
preset-arsenal-about = Десять кораблів, сонар, бомба й торпеда.
custom-rules = Свої правила
rules-title = { $columns }×{ $rows }, кораблі { $lengths }
rules-title-drawn = { $columns }×{ $rows }, свої човни

rule-fleet = Море — { $columns } на { $rows }. Кожен ховає { $count ->
    [one] { $count } корабель завдовжки { $lengths }.
    [few] { $count } кораблі завдовжки { $lengths }.
   *[many] { $count } кораблів завдовжки { $lengths }.
}
rule-drawn = Море — { $columns } на { $rows }. Перший гравець малює п’ять човнів будь-якої довжини, а другий розставляє такі самі.
rule-touch = Кораблі можуть стояти впритул.
rule-corners = Кораблі можуть торкатися кутами, але не бортами.
rule-apart = Кораблі не можуть торкатися навіть кутами.
rule-one = Стріляйте по черзі, по одному разу.
rule-again = Влучили — стріляйте ще раз. Мимо — хід переходить.
rule-salvo = За хід ви робите стільки пострілів, скільки маєте кораблів на плаву.
rule-volley = Кожен хід — це залп: { $count } { $count ->
    [one] постріл.
    [few] постріли.
   *[many] пострілів.
}
rule-ship = Коли корабель тоне, ви дізнаєтеся, який саме, але не бачите, де він стояв.
rule-wreck = Коли корабель тоне, видно його уламки.
rule-ring = Коли корабель тоне, видно його уламки, а воду довкола гра позначає сама.
rule-silent = Про потоплення мовчать: це просто влучання. Вам скажуть, лише коли потоне весь флот.
rule-named = Після кожного влучання називають корабель.
rule-weapons = Зброю застосовують замість пострілу. Кожен має: { $stock }.

weapon-sonar = Сонар
weapon-sonar-about = Сонар показує, чи є корабель у квадраті три на три.
weapon-bomb = Бомба
weapon-bomb-about = Бомба накриває клітинку й чотири сусідні.
weapon-torpedo = Торпеда
weapon-torpedo-about = Торпеда мчить від берега рядком або стовпцем, доки не влучить у корабель.
weapon-count = { $weapon } ×{ $count }
no-weapons = Без зброї
heading-right = вправо
heading-down = вниз
heading-left = вліво
heading-up = вгору
strike-at = { $weapon } на { $cell }
strike-torpedo = Торпеда з { $cell } { $heading }
sonar-yes = Сонар на { $cell }: там корабель!
sonar-no = Сонар на { $cell }: лише вода
torpedo-missed = Торпеда нікого не зачепила

mark-unknown = невідомо
mark-water = вода
mark-ship = корабель
mark-miss = мимо
mark-ring = чиста вода
mark-hit = влучно
mark-sunk = потонув
answer-sunk = { $ship } тоне
answer-named = поранено, { $ship }

fair-proven = Чесна гра: флот не рухався, і всі відповіді були правдиві.
fair-broken-seal = Нечесна гра: це не той флот, який було запечатано.
fair-illegal-fleet = Нечесна гра: запечатаний флот порушує правила.
fair-false-answer = Нечесна гра: відповідь на постріл була неправдива.

error-not-a-cell = Клітинка — це літера рядка й номер стовпця, наприклад Б3.
error-other-alphabet = На цьому полі українські літери, від { $first } до { $last }.
error-no-such-cell = Це поза морем: рядки — від { $first } до { $last }, стовпці — від 1 до { $size }.
error-not-two-ends = Назвіть обидва кінці корабля, наприклад А1 А3.
error-bent = Корабель має стояти рівно: уздовж рядка або стовпця.
error-no-such-ship = Усі кораблі вже розставлено.
error-wrong-length = Не та довжина: у цього корабля { cells }.
error-off-the-sea = Корабель виходить за межі моря.
error-overlaps = Тут уже стоїть інший корабель.
error-touches = Заблизько: кораблі не можуть торкатися.
error-size = Сторона моря — від { $least } до { $most } клітинок.
error-ship-count = У флоті може бути від 1 до { $most } кораблів.
error-ship-length = У цьому морі довжина корабля — від 1 до { $size } клітинок.
error-too-tight = Розставити такий флот не вдалося. Збільште море або зменште флот.
error-no-fit = Флот не вміщається в морі { $columns } на { $rows }{ $contact ->
    [apart] , якщо кораблі стоять нарізно.
    [corners] , якщо кораблі торкаються лише кутами.
   *[touch] .
}
error-volley-size = У залпі може бути від { $least } до { $most } пострілів.
error-stock-size = Зброї кожного виду може бути щонайбільше { $most }.
error-silent-but-named = Не вийде мовчати про потоплення, якщо поранений корабель називають: назви все викажуть.
error-silent-but-salvo = Не вийде мовчати про потоплення, якщо пострілів стільки, скільки кораблів: їхня кількість усе викаже.
error-weapons-in-volley = Зброя замінює один постріл, тому із залпами її не поєднати.
error-no-weapon = Такої зброї не лишилося.
error-not-from-shore = Торпеду пускають від берега в море.
error-nothing-unknown = Там усі клітинки вже відомі. Цільтеся деінде.
error-game-over = Гру вже завершено.
error-already-placed = Флот уже розставлено.
error-boats-not-drawn = Перший гравець ще не намалював човнів.
error-fleet-size = У флоті має бути { $count ->
    [one] { $count } корабель.
    [few] { $count } кораблі.
   *[many] { $count } кораблів.
}
error-fleets-not-placed = Спершу треба розставити обидва флоти.
error-out-of-turn = Зараз хід суперника.
error-stale-turn = Цей хід уже зроблено.
error-shot-count = Назвіть рівно { $count ->
    [one] { $count } клітинку.
    [few] { $count } клітинки.
   *[many] { $count } клітинок.
}
error-shot-off-the-sea = Постріл за межі моря.
error-tried = Клітинка { $cell } вже відома. Виберіть іншу.
error-named-twice = Клітинку { $cell } названо двічі.
error-no-repeats = За цими правилами повторювати постріл не можна.
error-false-chart = Розвідані клітинки — не та вода, яку має відкрити фора.

record-too-large = Файл більший за 1 МБ, а таких збережень не буває.
record-cut-short = Файл неповний.
record-not-a-record = Цей файл — не партія «Морського бою».
record-newer = Партію збережено в новішій версії. Оновіть гру, щоб її відкрити.
record-not-utf8 = Цей файл — не текст UTF-8, а отже, не партія «Морського бою».
record-damaged = Файл пошкоджено в рядку { $line } ({ $detail }).
record-unknown-setting = У цій версії немає правила «{ $name }». Оновіть гру, щоб відкрити партію.
record-illegal-move = Хід { $number } порушує правила. { $cause }
