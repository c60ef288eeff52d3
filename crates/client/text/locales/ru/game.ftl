# SPDX-License-Identifier: MIT

## Меню

cancel = Отмена
continue = Продолжить
settings = Настройки
statistics = Статистика
two-players = Вдвоём
puzzles = Головоломки
puzzle-daily = Головоломка дня
rules = Правила
level = Уровень
language = Язык (Language)
speed = Скорость анимации
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Сразу
column-letters = Буквы над столбцами

## Свои правила

setting-size = Размер моря
setting-columns = Столбцы
setting-rows = Строки
setting-weapons = Оружие
named-hits = При попадании называют корабль
setting-fleet = Флот
setting-contact = Корабли
setting-turn = Ход — это
setting-sinking = Когда корабль тонет, видно
value-touch = Можно вплотную
value-corners = Только углами
value-apart = Только порознь
value-one = Один выстрел
value-again = До промаха
value-salvo = Залп
value-volley = { $count } { $count ->
    [one] выстрел
    [few] выстрела
   *[many] выстрелов
}
value-ship = Какой он
value-wreck = Где он стоял
value-silent = Ничего
value-ship-about = Потопленный корабль называют
value-wreck-about = Потопленный корабль показывают
value-silent-about = О потоплении молчат

## Сохранения и статистика

no-saves = Сохранений пока нет.
needs-its-program = Эта партия с программой не окончена. Её можно доиграть так: `seabattle console --load ФАЙЛ --vs КОМАНДА`.
versus = { $one } — { $two }
progress-placing = расстановка
progress-battle = ход { $turn }, флот { $one }:{ $two }
progress-damaged = повреждено
progress-asking = узнаём…
progress-no-answer = нет ответа
progress-resigning = сдаёмся…
progress-expired = срок истёк
unopenable-game = Партия, которую не открыть
cannot-open = Эту партию не открыть. { $cause }
delete-question = Удалить «{ $name }»?
delete-question-invitation = Отозвать приглашение «{ $name }»?
delete-question-resign = Сдаться и удалить партию «{ $name }»?
delete = Удалить
no-such-save = Сохранения «{ $name }» нет.
saves-unreadable = Не удаётся прочитать список сохранений: { $cause }.
cannot-read = Не удаётся прочитать файл: { $cause }.
cannot-write = Не удаётся записать файл: { $cause }.
unsaved = Не удаётся сохранить партию: { $cause }. Играть можно дальше.
seat-unsaved = Не удаётся сохранить ваше место: { $cause }. Не выходите из игры.
renamed = Сохранение изменено в другом окне. Эта партия теперь называется «{ $name }».
changed-elsewhere = Эту партию продолжили в другой вкладке. Вот как она выглядит теперь.
statistics-empty = Доиграйте партию — и она появится здесь.
statistics-about = Рекорд и среднее — это выстрелы в победах без подсказок.
statistics-unsaved = Не удаётся вести статистику. { $cause }
statistics-games = Игр
statistics-wins = Побед
statistics-best = Рекорд
statistics-mean = Среднее
score = { $wins } : { $losses }
online-friend = { $name }, по сети
online-others = Остальные по сети

## Расстановка

place-ship = { $ship }, { cells }, { $direction ->
    [down] вниз
   *[across] вправо
}
draw-start = Коснитесь начала лодки
draw-end = Теперь коснитесь её конца
fleet-ready = Флот готов!
fleet-sent = Отправляем ваш флот…
waiting-for-fleet = { $name } расставляет флот…
hand-off-place = Ваша очередь прятать флот. Чур, не подглядывать!
hand-off-fire = Ваша очередь стрелять. Чур, не подглядывать!

## Бой

you = Вы
your-fleet = Ваш флот
enemy-waters = Воды соперника
waters-of = Море: { $name }
your-turn = Ваш ход
turn-of = { $name }, ваш ход
is-aiming = { $name } целится…
aimed = { $cell }: коснитесь ещё раз
aimed-finely = { $cell }: поправьте или стреляйте
salvo-left = Отметьте ещё { $count ->
    [one] один выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = Залп готов
salvo-full = Все выстрелы отмечены. Коснитесь отметки, чтобы снять её.
mark-more = Сначала отметьте ещё { $count ->
    [one] одну клетку.
    [few] { $count } клетки.
   *[many] { $count } клеток.
}
hint-best = Адмирал стрелял бы в { $cells }
hint-strike = Совет адмирала — { $strike }
hint-question = Взять подсказку? Партия получит пометку, что сыграна с помощью.
fires-at = { $name } стреляет в { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Сдаться
resign-question = Сдаться в этой партии?
resign-question-to = { $name }, сдаться в этой партии?

## Конец партии

victory = Победа!
defeat = Не в этот раз
wins-game = Побеждает { $name }!
you-won = Вы победили! Весь флот соперника потоплен.
you-lost = На этот раз побеждает { $name }. Вы храбро сражались!
fleet-sunk = Весь флот потоплен, и побеждает { $name }. Оба сражались храбро.
you-resigned = Вы сдались. Впереди ещё много сражений.
your-time-ran-out = Ваше время вышло. Впереди ещё много сражений.
resigned = { $loser } сдаётся, и побеждает { $name }.
time-ran-out = { $loser } не успевает с ходом, и побеждает { $name }.
assisted = Партию выгружали в файл до её конца.
no-shots = С этой стороны не было ни одного выстрела.
judging = Считаем шансы

## По сети

allow-online = Игра по сети
online-is-off = Игра по сети выключена в настройках.
your-name = Ваше имя
invite = Позвать друга
quick-match = Быстрая игра
others-waiting = Вас уже ждут
play-computer-instead = Сыграть пока с компьютером
try-again = Попробовать ещё раз
change-code = Исправить код
say-something = Сказать
said = { $name }: «{ $phrase }»

## Игроки

portrait-boy = Мальчик
portrait-girl = Девочка
portrait-toddler = Малыш
portrait-teen = Подросток
portrait-man = Мужчина
portrait-woman = Женщина
portrait-grandpa = Дедушка
portrait-grandma = Бабушка
portrait-cat = Кот
portrait-dog = Пёс
portrait-parrot = Попугай
portrait-octopus = Осьминог
players = Игроки
who-is-playing = Кто играет?
portrait = Портрет
player-name = Имя
player-new = Новый игрок
player-remove = Удалить этого игрока
player-remove-question = Удалить игрока «{ $name }» вместе со статистикой?
history = Сыгранные партии
export-everything = Выгрузить всё
import-everything = Загрузить всё
export-everything-about = В одном файле — игроки, статистика, партии и места в сетевых играх, поэтому никому его не давайте. Загрузка добавляет к тому, что уже есть.
cannot-import = Этот файл не удаётся загрузить. { $cause }
players-full = Игроков может быть не больше { $most }. Сначала удалите одного.
players-unsaved = Не удаётся сохранить игроков. { $cause }
custom-rules-full = Правила выбраны, но хранить можно не больше { $most } наборов. Удалите один, чтобы сохранить эти.
imported = Перенесено. Игроков: { $players }, партий: { $games }.
import-too-large = Файл больше { $most } МБ — таких выгрузок не бывает.

## Фора

is-even-game = Игра на равных.
head-start = Фора
head-start-none = Без форы.
head-start-more = Больше форы: { $name }
even-game = Игра на равных
even-game-about = После каждой партии фора сдвигается в пользу проигравшего.
hints-for = Подсказки: { $name }
odds = Шансы
a-friend = Друг
invite-whom = С кем
head-start-of = Фору получает { $name }: { cells }.
head-start-next = { $count ->
    [0] Следующая партия — без форы.
   *[other] В следующей партии { $name } получит фору: { cells }.
}
with-head-start = { $what } с форой
scouting = Разведка! Фору получает { $name }
