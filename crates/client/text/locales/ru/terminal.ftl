# SPDX-License-Identifier: MIT

## Клавиши

term-space = Пробел
term-enter = Enter
term-escape = Esc
term-key-move = выбор
term-key-steer = двигать
term-key-choose = принять
term-key-by-number = по номеру
term-key-by-letter = по букве
term-key-statistics = статистика
term-key-back = назад
term-key-next = дальше
term-key-change = изменить
term-key-play = играть
term-key-delete = удалить
term-key-open = открыть файл
term-key-menu = меню
term-key-put = поставить или взять
term-key-draw = начать или закончить лодку
term-key-rub-out = стереть
term-key-rotate = повернуть
term-key-next-ship = другой корабль
term-key-random = случайно
term-key-undo = отменить
term-key-clear = очистить
term-key-ready = готово
term-key-take-over = я на месте
term-key-aim = прицел
term-key-fire = огонь
term-key-mark = метка
term-key-skip = дальше
term-key-weapon = оружие
term-key-hint = подсказка
term-key-rules = правила
term-key-again = сыграть ещё
term-key-odds = шансы в подсказке
term-key-type-cell = ввести клетку
term-key-as-space = как пробел на этой клетке
term-key-lineup = фора
term-key-help = помощь
term-key-leave = уйти
term-key-quit = выйти из программы
term-key-vi = стрелки, как в vi
term-key-quick-start = как в прошлый раз
term-key-players = игроки

## Меню

term-new-game = Новая игра
term-quit = Выйти
term-help = Помощь
term-quick-start = Сразу в бой: { $game }
term-menu-hint = Нажмите цифру от 1 до { $last } или выберите стрелками и нажмите Enter.
term-too-long = Больше символов не поместится: предел — { $most }.
term-too-small = Окно слишком маленькое. Увеличьте его.
term-too-low = Окно низкое, поэтому моря стоят рядом.
term-too-narrow = Окно узкое: одно море над другим.
term-no-terminal = Для полноэкранной игры нужен терминал. Чтобы играть построчно, запустите `seabattle console`.
term-no-terminal-online = Для полноэкранной игры нужен терминал. Добавьте --bot LEVEL, чтобы играл компьютер, или запустите `seabattle console`.

## Новая игра

term-name-title = Название партии
term-name-about = Введите любое название или нажмите Enter, чтобы оставить это. Под ним сохраняется каждый ход.
term-name-default = Партия { $number }
term-name-taken = Сохранение «{ $name }» уже есть
term-overwrite = Перезаписать
term-overwrite-about = Оно пропадёт с началом новой игры.
term-continue-that = Продолжить ту партию
term-rules-title = Выберите правила
term-rules-hint = Нажмите клавишу, указанную в строке, или стрелки и Enter.
term-custom-about = Своё море, свой флот, свой порядок ходов.
term-opponent-title = Выберите соперника
term-two-players-about = По очереди за клавиатурой, не подглядывая.
term-one-screen = Один экран
term-one-screen-about = Вдвоём и рядом: оба флота скрыты.
term-base = За основу
term-fleet-drawn = Пять любых лодок
term-fleet-about = Цифра добавляет корабль такой длины (0 — десять), + удлиняет его, Backspace убирает.
term-size-about = Столбцы и строки ниже можно задать порознь.
term-plain-hits = При попадании корабль не называют.
term-stock-about = Столько есть у каждого; оружие применяют вместо выстрела.
term-seat-name = Имя игрока { $number }
term-seat-name-about = Оно запомнится для следующих партий. Поле можно оставить пустым.

## Игроки

term-key-add = новый игрок
term-key-rename = переименовать
term-key-portrait = портрет
term-key-remove = удалить
term-key-export = выгрузить всё
term-key-import = загрузить всё
term-players-about = ✓ — тот, кто сейчас играет. У каждого своя статистика, а уровень и правила — как в его последней новой игре.
term-player-name-about = Игрока без имени зовут так же, как его портрет.
term-player-taken = Игрок по имени «{ $name }» уже есть.
term-players-damaged = Не удаётся прочитать игроков в { $file }. { $cause }
term-export-about = Введите путь к новому файлу. В нём видны оба флота, поэтому неоконченные партии получат пометку о выгрузке.
term-import-about = Введите путь к файлу или перетащите его сюда. Файл из терминальной игры заодно заменит настройки своими.
term-file-taken = Такой файл уже есть
term-exported = Всё выгружено в { $file }
term-cannot-export = Ничего не выгружено: не удаётся прочитать игроков или статистику. { $cause }

## Фора

term-lineup = { $players } · P — сменить
term-first-player = Первый игрок
term-second-player = Второй игрок
term-lineup-title = Фора и игроки
term-none = Нет
term-head-start-about = Столько пустых клеток у соперника открыто ещё до первого выстрела.
    ← { $left }
    → { $right }
term-seat-about = Чтобы добавить или переименовать игрока, нажмите P в главном меню.
term-hints-about = Можно ли этому игроку брать подсказки в игре с человеком.
term-friend-about = Для каждого друга запоминается фора после вашей последней партии.

## Сохранения

term-seek = Введите название или выберите ниже
term-column-name = Название
term-column-progress = Положение
term-column-date = Сохранено
term-date-format = %d.%m.%Y %H:%M
term-open-title = Открыть файл
term-open-about = Введите путь к партии, например выгруженной из браузера, или перетащите файл сюда. Она станет сохранением, а сам файл не изменится.
term-saved-in = Каждый ход сохраняется в этом файле; он откроется и в браузере:
term-cannot-delete = Не удаётся удалить сохранение: { $cause }.
term-disk-full = диск заполнен
term-disk-read-only = диск только для чтения
term-disk-denied = нет прав доступа
term-disk-no-file = такого файла нет
term-disk-no-folder = такой папки нет
term-disk-not-a-file = это папка или устройство

## Настройки

term-layout = Два моря
term-layout-side-by-side = Рядом
term-layout-stacked = Одно над другим
term-gridlines = Сетка
term-bell = Звонок
term-symbols = Символы
term-vi-keys = Клавиши vi (H J K L)
term-on = Вкл.
term-off = Выкл.
term-settings-damaged = { $file }: { $cause } Пока файл не исправлен, игра по сети выключена.
term-settings-kept = Повреждённые настройки сохранены в { $file }.
term-settings-unknown = { $file }: настройки «{ $name }» не существует, и она ни на что не влияет.
term-settings-newer = Настройки сохранены другой версией: они не действуют и не изменятся, а игра по сети выключена.
term-settings-unsaved = Не удаётся сохранить настройки: { $cause }.

## Статистика

term-statistics-damaged = Не удаётся прочитать статистику в { $file }. { $cause }
term-key-history = сыгранные партии
term-key-scores = счёт
term-key-whose = другой игрок
term-key-look = открыть
term-column-result = Итог
term-key-skill = мастерство
term-key-memory = память
term-key-drills = упражнения
term-key-forget = пусть забудет
term-key-other-map = другая карта
term-skill-empty = Доиграйте партию без подсказок, и здесь появится ваше мастерство.
term-drills = ► Упражнения из ваших партий: { $count }
term-memory-empty = Адмирал не помнит ни одной вашей партии.
term-memory-legend = Чем больше число, тем чаще вы там прячете или раньше ищете; !! — это 100.

## Расстановка

place-ship = Поставьте корабль: { $ship } ({ cells }).
draw-start = Лодка { $number } из { $count }: нажмите пробел там, где она начнётся.
draw-end = Дойдите до другого конца лодки и нажмите пробел.
fleet-ready = Флот расставлен. Нажмите Enter, когда будете готовы.
term-hand-off = Теперь за клавиатурой { $name }
term-hand-off-wait = Отпустите клавиши и немного подождите…
hand-off-place = Когда соперник отвернётся, нажмите Enter и расставьте свой флот.
hand-off-fire = Когда соперник отвернётся, нажмите Enter и сделайте свой ход.

## Бой

term-series = Счёт { $one }:{ $two }
aimed = Щёлкните по { $cell } ещё раз, чтобы выстрелить.
aimed-finely = Щёлкните по { $cell } ещё раз, чтобы выстрелить.
your-turn = Ваш ход. Цель: { $cell }
turn-of = Стреляет { $name }. Цель: { $cell }
hint-best = { $turn }
salvo-left = Ваш ход. Отмечено { $marked } из { $due }.
salvo-left-of = Стреляет { $name }. Отмечено { $marked } из { $due }.
fires-at = { $who } → { $cell }
shot-result = { $who } → { $cell }: { $answer }.
uses-weapon = { $who } → { $weapon }…
sonar-yes = { $who } → сонар у { $cell }: там корабль!
sonar-no = { $who } → сонар у { $cell }: только вода.
torpedo-missed = { $who } → торпеда: только вода.
salvo-ready = Залп готов. Enter — огонь!
salvo-full = Все выстрелы отмечены. Enter — огонь; пробел на метке снимает её.
term-odds-about = Шансы найти корабль, в процентах; !! — наверняка. ★ — лучший выстрел.
term-hint-about = ★ — хороший выстрел. O покажет шансы.
term-hint-weapon = ★ — куда целиться. Клавиша { $key } берёт это оружие.
term-weapon-in-hand = Пробел — применить, { $key } — убрать.
term-echo = эхо
term-no-echo = нет эха
term-legend-echo = ? на одной из этих клеток сонар услышал корабль
term-legend-named = ✕3 попадание в корабль, который во флоте помечен 3
term-hint-title = Первая подсказка
term-take-hint = Взять подсказку
term-no-hints-for = { $name } играет эту партию без подсказок.
term-type-cell = Введите клетку, например { $cell }, и нажмите Enter. Esc — назад.
term-resume = Вернуться в игру
term-main-menu = Главное меню

## Конец партии

term-victory = Победа
term-score-shots = { $name }: { $shots ->
    [one] { $shots } выстрел
    [few] { $shots } выстрела
   *[many] { $shots } выстрелов
}
term-score-hits = { $hits } в цель ({ $accuracy }%), потоплено { $sunk } из { $ships }

## Разбор

term-key-review = разбор
term-key-step = выстрел
term-key-costliest = ошибки
term-key-other-side = другая сторона
term-key-ends = первый, последний
term-costly = № { $number }: { $cell } вместо { $best }, потеря { $shots }
term-key-try = переиграть
term-legend-no-room = / корабль не поместится
term-legend-gap = ~ остаток просвета
term-legend-wound = (✕) раненый корабль
term-legend-ring = + возможный корабль   ~ вода вокруг него
term-drill-shot = Выстрел { $number } заново
term-drill-known = Клетка { $cell } уже открыта. Попробуйте другую.

## По сети

term-online = Игра по сети
term-key-online = по сети
term-key-say = сказать
term-key-invite = позвать
term-key-invite-again = позвать снова
term-key-withdraw = отозвать
term-key-decline = отказаться
term-key-retry = повторить
term-key-change-code = исправить код
term-key-play-computer = сыграть с компьютером
term-key-name = ваше имя
term-key-wait-elsewhere = меню (приглашение останется)
term-key-standings = таблица
term-key-scroll = листать таблицу
term-column-opponents = Соперники
term-column-margin = Разница
term-invite-about = Получить ссылку и код для друга.
term-join = Войти в игру
term-join-about = У вас есть ссылка или код.
term-quick-about = С тем, кто тоже ждёт соперника.
term-others-waiting = Соперника ждут и с другими условиями. Нажмите цифру, чтобы сыграть.
term-server-title = Сервер
term-server-about = Введите адрес, который показывает `seabattle serve`, например 192.168.1.5:8080.
term-link-about = Введите или вставьте ссылку. Если сервер тот же, что и в прошлый раз, хватит кода.
term-player-about = Его увидит соперник, и здесь оно останется за вами. Оставьте поле пустым, и имя на эту партию придумается само.
term-clock-title = Время на ход
term-code = Код:
term-waiting-for-friend = Игра начнётся, когда друг войдёт.
term-your-clock = Ваше время: { $time }
term-their-clock = Время ({ $name }): { $time }
term-no-hints-online = В игре по сети подсказок нет.
term-seat-kept = Место останется за вами: партия будет в меню «Продолжить».
term-watching-link = Для зрителей: { $link }
term-online-with = По сети: { $name }

## Море дня, плавание и дуэли по ссылке

term-key-day = день
term-key-month = месяц назад, вперёд
term-key-today = сегодня
term-key-send = отправить
term-key-copy = копировать
term-key-paste = вставить ссылку
term-key-qr = QR-код
term-key-next-island = следующий остров
term-key-shipyard = флаги и краска
term-key-wear = выбрать или убрать
term-day-missed = Это море ещё можно сыграть, но серию это не вернёт.
term-day-to-come = Этот день ещё не наступил.
term-calendar-legend = ★ в свой день   ✓ позже   × не доиграно   · не сыграно
term-island-rival = соперник: { $name }
term-reward-to-earn = Эта награда будет вашей, когда у вас будет { star-count }.
term-lesson-hand = ★ стреляйте сюда
term-lesson-shunned = / сюда стрелять незачем
term-lesson-weapon = ★ { $weapon }: нажмите { $key }
idea-aim-about = Прицельтесь стрелками и нажмите пробел
term-copied = Скопировано, если терминал даёт программам доступ к буферу обмена.
term-select-text = Нажмите C, чтобы скопировать текст между линиями, или выделите его мышью.
term-paste-answer = Когда друг ответит, вставьте его сообщение прямо сюда.
term-paste-about = Вставьте сообщение целиком и нажмите Enter.
term-site-example = Адрес выглядит так: https://example.org/sea/
term-qr-too-large = Для этого QR-кода нужно окно { $columns }×{ $rows }.
