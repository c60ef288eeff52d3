# SPDX-License-Identifier: MIT

## Клавиши

term-space = Пробел
term-key-move = выбор
term-key-steer = двигать
term-key-choose = принять
term-key-by-number = по номеру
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
term-key-hint = подсказка
term-key-again = сыграть ещё

## Меню

term-new-game = Новая игра
term-continue = Продолжить
term-settings = Настройки
term-quit = Выйти
term-cancel = Отмена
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
term-custom-about = Своё море, свой флот, свой порядок ходов.
term-opponent-title = Выберите соперника
term-two-players = Вдвоём
term-two-players-about = По очереди за клавиатурой, не подглядывая.
term-one-screen = Один экран
term-one-screen-about = Вдвоём и рядом: оба флота скрыты.
term-base = За основу
term-size = Море
term-fleet = Флот
term-fleet-drawn = пять любых лодок
term-fleet-about = Цифра добавляет корабль такой длины (0 — десять), Backspace убирает.
term-contact = Корабли
term-contact-touch = можно вплотную
term-contact-apart = только порознь
term-turn = Ход
term-turn-one = один выстрел
term-turn-again = до промаха
term-turn-salvo = залп
term-sinking = Потопленный корабль
term-sinking-ship = только назван
term-sinking-wreck = виден на поле

## Сохранения

term-seek = Введите название или выберите ниже
term-no-saves = Сохранений пока нет.
term-no-such-save = Сохранения «{ $name }» нет.
term-column-name = Название
term-column-rules = Правила
term-column-progress = Положение
term-column-date = Сохранено
term-date-format = %d.%m.%Y %H:%M
term-versus = { $one } — { $two }
term-progress-placing = расстановка
term-progress-battle = ход { $turn }, флот { $one }:{ $two }
term-progress-won = победа: { $name }
term-damaged = повреждено
term-delete-title = Удалить «{ $name }»?
term-delete = Удалить насовсем
term-open-title = Открыть файл
term-open-about = Введите путь к партии, например выгруженной из браузера, или перетащите файл сюда. Она станет сохранением, а сам файл не изменится.
term-saved-in = Каждый ход сохраняется в этом файле; он откроется и в браузере:
term-unsaved = Не удаётся сохранить партию: { $cause }. Играть можно дальше.
term-renamed = Сохранение изменено в другом окне. Эта партия теперь называется «{ $name }».
term-saves-unreadable = Не удаётся прочитать список сохранений: { $cause }.
term-cannot-read = Не удаётся прочитать файл: { $cause }.
term-cannot-delete = Не удаётся удалить сохранение: { $cause }.
term-disk-full = диск заполнен
term-disk-read-only = диск только для чтения
term-disk-denied = нет прав доступа
term-disk-no-file = такого файла нет

## Настройки

term-layout = Два моря
term-layout-side-by-side = рядом
term-layout-stacked = одно над другим
term-gridlines = Сетка
term-language = Язык (Language)
term-language-name = русский
term-speed = Анимация
term-speed-slow = медленная
term-speed-normal = обычная
term-speed-fast = быстрая
term-speed-instant = выключена
term-bell = Звонок
term-symbols = Символы
term-on = вкл.
term-off = выкл.
term-settings-damaged = Файл настроек повреждён, поэтому действуют обычные настройки.
term-settings-newer = Настройки сохранены другой версией, поэтому действуют обычные.
term-settings-unsaved = Не удаётся сохранить настройки: { $cause }.

## Статистика

term-statistics = Статистика
term-statistics-empty = Доиграйте партию с компьютером, и она появится здесь.
term-statistics-about = Рекорд и среднее — это выстрелы в победах без подсказок.
term-statistics-damaged = Не удаётся прочитать статистику в { $file }: { $cause }.
term-statistics-unsaved = Не удаётся вести статистику: { $cause }.
term-column-level = Уровень
term-column-games = Партии
term-column-wins = Победы
term-column-best = Рекорд
term-column-mean = Среднее

## Расстановка

term-place = Поставьте корабль: { $ship } ({ cells }).
term-start-boat = Лодка { $number } из { $count }: нажмите пробел там, где она начнётся.
term-end-boat = Дойдите до другого конца лодки и нажмите пробел.
term-fleet-ready = Флот расставлен. Нажмите Enter, когда будете готовы.
term-hand-off = Теперь за клавиатурой { $name }
term-hand-off-place = Когда соперник отвернётся, нажмите Enter и расставьте свой флот.
term-hand-off-fire = Когда соперник отвернётся, нажмите Enter и сделайте свой ход.
term-waiting-for-fleet = { $name } расставляет флот…

## Бой

term-you = Вы
term-your-fleet = Ваш флот
term-enemy-waters = Море соперника
term-fleet-of = Флот: { $name }
term-series = Счёт { $one }:{ $two }
term-your-turn = Ваш ход.
term-turn-of = Стреляет { $name }.
term-aimed-at = Цель: { $cell }
term-click-again = Щёлкните по { $cell } ещё раз, чтобы выстрелить.
term-aiming = { $name } целится…
term-firing = { $name } → { $cell }
term-report = { $name } → { $cell }: { $answer }.
term-marked = Отмечено { $count } из { $due }.
term-salvo-ready = Залп готов. Enter — огонь!
term-salvo-full = Все выстрелы отмечены. Enter — огонь; пробел на метке снимает её.
term-mark-more = Сначала отметьте ещё { $count ->
    [one] одну клетку.
    [few] { $count } клетки.
   *[many] { $count } клеток.
}
term-hint-about = Шансы найти корабль, в процентах; !! — наверняка. ★ — лучший выстрел.
term-resume = Вернуться в игру
term-resign = Сдаться
term-resign-title = Сдаться в этой партии?
term-resign-title-to = { $name }, сдаться в этой партии?
term-main-menu = Главное меню

## Конец партии

term-victory = Победа
term-won = Вы победили! Весь флот соперника потоплен.
term-lost = На этот раз побеждает { $name }. Вы храбро сражались!
term-winner = Побеждает { $name }! Оба сражались храбро.
term-you-resigned = Вы сдались. Впереди ещё много сражений.
term-your-time-ran-out = Ваше время вышло. Впереди ещё много сражений.
term-resigned = { $loser } сдаётся, и побеждает { $name }.
term-time-ran-out = { $loser } не успевает с ходом, и побеждает { $name }.
term-score-shots = { $name }: { $shots ->
    [one] { $shots } выстрел
    [few] { $shots } выстрела
   *[many] { $shots } выстрелов
}
term-score-hits = { $hits } в цель ({ $accuracy }%), потоплено { $sunk } из { $ships }
term-assisted = Запись выгружали до конца партии, так что флоты можно было подсмотреть.

## Разбор

term-key-review = разбор
term-key-step = выстрел
term-key-costliest = ошибки
term-key-other-side = другая сторона
term-reviewing = Взвешиваем каждый выстрел…
term-no-shots = Выстрелов не было, разбирать нечего.
term-costly = № { $number }: { $cell } ({ $chance }%) вместо { $best } ({ $best_chance }%)

## По сети

term-online = Игра по сети
term-key-online = по сети
term-key-say = сказать
term-key-withdraw = отозвать
term-key-decline = отказаться
term-key-wait-elsewhere = меню (приглашение останется)
term-online-play = Игра по сети
term-online-is-off = Игра по сети выключена в настройках.
term-invite = Пригласить друга
term-invite-about = Получить ссылку и код для друга.
term-join = Войти в игру
term-join-about = У вас есть ссылка или код.
term-quick = Быстрая игра
term-quick-about = С тем, кто тоже ждёт соперника.
term-server-title = Сервер
term-server-about = Введите адрес, который показывает `seabattle serve`, например 192.168.1.5:8080.
term-link-about = Введите или вставьте ссылку. Если сервер тот же, что и в прошлый раз, хватит кода.
term-player-title = Ваше имя
term-player-about = Его увидит соперник. Оставьте поле пустым, и имя придумается само.
term-clock-title = Время на ход
term-code = Код:
term-waiting-for-friend = Игра начнётся, когда друг войдёт.
term-say = Сказать
term-said = { $name }: «{ $phrase }»
term-your-clock = Ваше время: { $time }
term-their-clock = Время ({ $name }): { $time }
term-no-hints-online = В игре по сети подсказок нет.
term-seat-kept = Место останется за вами: партия будет в меню «Продолжить».
term-seat-unsaved = Не удаётся сохранить ваше место: { $cause }. Не выходите из игры.
term-watching-link = Для зрителей: { $link }
term-online-with = По сети: { $name }
term-progress-asking = узнаём…
term-progress-unknown = нет ответа
term-progress-expired = срок истёк
