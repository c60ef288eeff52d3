# SPDX-License-Identifier: MIT

# «Скасувати» is too long for the button.
cancel = Назад
continue = Продовжити
settings = Параметри
statistics = Статистика
two-players = Удвох
puzzles = Головоломки
puzzle-daily = Головоломка дня
rules = Правила
level = Рівень
language = Мова (Language)
speed = Темп анімації
speed-slow = Повільно
speed-normal = Помірно
speed-fast = Швидко
speed-instant = Миттєво
column-letters = Літери над стовпцями

setting-size = Розмір моря
setting-columns = Стовпці
setting-rows = Рядки
setting-weapons = Зброя
named-hits = Називати поранений корабель
setting-fleet = Флот
setting-contact = Кораблі
setting-turn = Хід — це
setting-sinking = Коли корабель тоне, видно
value-touch = Можна впритул
value-corners = Лише кутами
value-apart = Лише нарізно
value-one = Один постріл
value-again = До промаху
value-salvo = Залп
value-volley = { $count } { $count ->
    [one] постріл
    [few] постріли
   *[many] пострілів
}
value-ship = Який саме
value-wreck = Уламки
value-silent = Нічого
value-ship-about = Потоплений корабель називають
value-wreck-about = Потоплений корабель показують
value-silent-about = Про потоплення мовчать

no-saves = Збережень поки що немає.
needs-its-program = Цю партію проти програми не завершено. Дограти її можна так: `seabattle console --load ФАЙЛ --vs КОМАНДА`.
versus = { $one } — { $two }
progress-placing = розстановка
progress-battle = хід { $turn }, флот { $one }:{ $two }
progress-damaged = пошкоджено
progress-asking = питаємо…
progress-no-answer = без відповіді
progress-resigning = здаємося…
progress-expired = термін минув
unopenable-game = Партія, яка не відкривається
cannot-open = Ця партія не відкривається. { $cause }
delete-question = Видалити «{ $name }»?
delete-question-invitation = Відкликати запрошення «{ $name }»?
delete-question-resign = Здатися й видалити партію «{ $name }»?
delete = Видалити
no-such-save = Збереження «{ $name }» немає.
saves-unreadable = Не вдається прочитати список збережень: { $cause }.
cannot-read = Не вдається прочитати файл: { $cause }.
cannot-write = Не вдається записати файл: { $cause }.
unsaved = Не вдається зберегти партію: { $cause }. Можете грати далі.
seat-unsaved = Не вдається зберегти ваше місце: { $cause }. Не виходьте з гри.
renamed = Збереження змінено в іншому вікні, тож ця партія тепер зветься «{ $name }».
changed-elsewhere = Цю партію продовжили в іншій вкладці. Ось якою вона є зараз.
statistics-empty = Дограйте партію, і вона з’явиться тут.
statistics-about = Рекорд і середнє — це постріли в партіях, виграних без допомоги.
statistics-unsaved = Не вдається зберегти статистику. { $cause }
statistics-games = Ігор
statistics-wins = Перемог
statistics-best = Рекорд
statistics-mean = Середнє
score = { $wins } : { $losses }
online-friend = { $name }, онлайн
online-others = Інші онлайн

place-ship = { $ship }, { cells }, { $direction ->
    [down] вниз
   *[across] вправо
}
draw-start = Торкніться початку човна
draw-end = Тепер торкніться його кінця
fleet-ready = Флот готовий!
fleet-sent = Надсилаємо ваш флот…
waiting-for-fleet = { $name } розставляє флот…
hand-off-place = Ваша черга ховати флот. Усім іншим — не підглядати!
hand-off-fire = Ваша черга стріляти. Усім іншим — не підглядати!

you = Ви
your-fleet = Ваш флот
enemy-waters = Море суперника
waters-of = Море: { $name }
your-turn = Ваш хід
turn-of = { $name }, ваш хід
is-aiming = { $name } цілиться…
aimed = { $cell }: торкніться ще раз
aimed-finely = { $cell }: уточніть або стріляйте
salvo-left = Позначте ще { $count ->
    [one] { $count } постріл
    [few] { $count } постріли
   *[many] { $count } пострілів
}
salvo-left-of = { $name }: { salvo-left }
salvo-ready = Залп готовий
salvo-full = Усі постріли позначено. Торкніться позначки, щоб зняти її.
mark-more = Спершу позначте ще { $count ->
    [one] { $count } клітинку.
    [few] { $count } клітинки.
   *[many] { $count } клітинок.
}
hint-best = Адмірал стріляв би в { $cells }
hint-strike = Адмірал радить: { $strike }
hint-question = Узяти підказку? Партію буде позначено як зіграну з допомогою.
fires-at = { $name } стріляє в { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Здатися
resign-question = Здатися в цій партії?
resign-question-to = { $name }, здаєтеся в цій партії?

victory = Перемога!
defeat = Не цього разу
wins-game = Перемагає { $name }!
you-won = Ви перемогли! Увесь флот суперника потоплено.
you-lost = Цього разу перемагає { $name }. Гарний бій, капітане!
fleet-sunk = Увесь флот потоплено, тож перемагає { $name }. Обидві сторони билися хоробро.
you-resigned = Ви здалися. Попереду ще багато боїв.
your-time-ran-out = Ваш час вичерпано. Попереду ще багато боїв.
resigned = { $loser } здається, тож перемагає { $name }.
time-ran-out = { $loser } не встигає з ходом, тож перемагає { $name }.
assisted = З допомогою: партію експортовано до завершення.
no-shots = З цього боку не було жодного пострілу.
judging = Рахуємо шанси

allow-online = Гра онлайн
online-is-off = Гру онлайн вимкнено в параметрах.
your-name = Ваше ім’я
invite = Гукнути друга
quick-match = Швидка гра
others-waiting = Хтось уже чекає на гру
play-computer-instead = Зіграти з комп’ютером
try-again = Спробувати ще раз
change-code = Змінити код
say-something = Сказати щось
said = { $name }: «{ $phrase }»

portrait-boy = Хлопчик
portrait-girl = Дівчинка
portrait-toddler = Малюк
portrait-teen = Підліток
portrait-man = Чоловік
portrait-woman = Жінка
portrait-grandpa = Дідусь
portrait-grandma = Бабуся
portrait-cat = Кіт
portrait-dog = Пес
portrait-parrot = Папуга
portrait-octopus = Восьминіг
players = Гравці
who-is-playing = Хто грає?
portrait = Портрет
player-name = Ім’я
player-new = Новий гравець
player-remove = Видалити гравця
player-remove-question = Видалити гравця «{ $name }» разом зі статистикою?
history = Зіграні партії
export-everything = Експортувати все
import-everything = Імпортувати все
export-everything-about = В одному файлі — гравці, статистика, партії та місця в іграх онлайн, тож нікому його не давайте. Імпорт додає їх до того, що вже є.
cannot-import = Не вдається імпортувати цей файл. { $cause }
players-full = Гравців може бути щонайбільше { $most }. Спершу видаліть когось.
players-unsaved = Не вдається зберегти гравців. { $cause }
custom-rules-full = Ці правила діють, але наборів можна зберегти лише { $most }. Видаліть один, щоб зберегти цей.
imported = Імпортовано. Гравців: { $players }, партій: { $games }.
import-too-large = Файл більший за { $most } МБ, а експорт таким не буває.

is-even-game = Гра на рівних.
head-start = Фора
head-start-none = Без фори.
head-start-more = Більше фори: { $name }
even-game = Гра на рівних
even-game-about = Після кожної партії фора змінюється на користь того, хто програв.
hints-for = Підказки: { $name }
odds = Шанси
a-friend = Друг
invite-whom = З ким
head-start-of = { $name } має фору: { cells }.
head-start-next = { $count ->
    [0] Наступна партія — без фори.
   *[other] У наступній партії { $name } матиме фору: { cells }.
}
with-head-start = { $what } з форою
scouting = Розвідка! { $name } отримує фору
