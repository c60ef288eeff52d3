# SPDX-License-Identifier: MIT

## Везде

web-back = Назад
web-close = Закрыть
web-cancel = Отмена
web-menu = Меню
web-mute = Без звука
web-less = Меньше: { $what }
web-more = Больше: { $what }
web-title-your-turn = ● Ваш ход · Морской бой
web-cannot-save = Браузер сейчас не даёт сохранять. Играть можно, но если закрыть страницу, партия пропадёт.
web-damaged-settings = Сохранённые настройки не читаются, поэтому включены обычные.
web-cannot-open = Эту партию не открыть. { $cause }
web-changed-elsewhere = Эту партию продолжили в другой вкладке. Вот как она выглядит теперь.

## Меню

web-play-computer = Играть с компьютером
web-two-players = Вдвоём
web-play-online = По сети
web-continue = Продолжить
web-how-to-play = Как играть
web-statistics = Статистика
web-settings = Настройки
web-level = Уровень
web-rules = Правила
web-more-options = Имена и прочее
web-name-of = Имя игрока { $number }
web-table-mode = Игра на столе
web-table-mode-about = Двое играют на одном экране. Оба флота скрыты, и передавать устройство не нужно.

## Настройки

web-theme = Оформление
web-theme-navy = Флот
web-theme-chart = Старая карта
web-speed = Скорость анимации
web-speed-slow = Медленно
web-speed-normal = Обычно
web-speed-fast = Быстро
web-speed-instant = Сразу
web-speed-about = Любой выстрел можно пропустить касанием.
web-show-hand = Рука-подсказка
web-allow-online = Игра по сети
web-allow-online-about = Если выключить, игра не свяжется ни с одним сервером.

## Свои правила

web-sea-size = Размер моря
web-fleet = Флот
web-drawn = Рисовать лодки самим
web-contact = Корабли
web-turn = Ход — это
web-sinking = Когда корабль тонет, видно
web-value-touch = Можно вплотную
web-value-apart = Только порознь
web-value-one = Один выстрел
web-value-again = До промаха
web-value-salvo = Залп
web-value-ship = Какой он
web-value-wreck = Где он стоял
web-use-rules = Играть по этим правилам

## Как играть

web-help-rules = Правила: { $rules }
web-help-hide = Спрячьте корабли
web-help-place = Коснитесь моря или перетащите на него корабль. Коснитесь корабля ещё раз, чтобы повернуть, или бросьте кубик — он расставит всё сам.
web-help-draw = Коснитесь одного конца лодки, потом другого — или проведите от края до края.
web-help-contact = Следите за соседями
web-help-fire = Цельтесь и стреляйте
web-help-aim = Коснитесь клетки в море соперника, чтобы прицелиться. Коснитесь её ещё раз или нажмите «Огонь!».
web-help-salvo = Отметьте по клетке на каждый выстрел и нажмите «Огонь!». Чтобы снять отметку, коснитесь её.
web-help-answers = Мимо или в цель
web-help-splash = Всплеск — это промах, огонь — попадание.
web-help-sink = Подбейте все клетки — и корабль утонет
web-help-win = Победа
web-help-win-about = Побеждает тот, кто первым потопит весь чужой флот.
web-help-keys = С клавиатуры
web-help-keys-about = Tab переходит между морями и кнопками, стрелки — по клеткам. Enter или пробел ставит корабль, целится и стреляет. R поворачивает корабль, F стреляет, Escape пропускает выстрел.

## Сохранения и статистика

web-saved-games = Сохранённые партии
web-no-games = Сохранённых партий пока нет.
web-damaged-game = Партия, которую не открыть
web-placing = Расстановка
web-shots-fired = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
web-export-game = Сохранить в файл: { $game }
web-delete-game = Удалить: { $game }
web-delete = Удалить
web-delete-question = Удалить эту партию насовсем?
web-import = Открыть из файла
web-android-app = Скачать приложение для Android
web-export-about = Файл партии открывается и в терминале. В нём записаны оба флота, поэтому партия, выгруженная до конца игры, получает пометку.
web-no-statistics = Доиграйте партию с компьютером — и она появится здесь.
web-statistics-about = Рекорд и среднее — это выстрелы, которые ушли на победу без подсказок.
web-games = Игр
web-wins = Побед
web-best = Рекорд
web-mean = Среднее

## Расстановка

web-place-fleet = Расставьте флот
web-place-ship = { $ship }, { cells }, { $direction ->
    [down] вниз
   *[across] вправо
}
web-berth = { $ship }, { cells }, осталось поставить: { $left }
web-draw-start = Коснитесь начала лодки
web-draw-end = Теперь коснитесь её конца
web-boats-drawn = { $drawn } из { $all }
web-fleet-ready = Флот готов!
web-rotate = Поворот
web-undo = Отменить
web-clear = Убрать
web-random = Случайно
web-ready = Готово

## Передача хода

web-hand-off-place = Ваша очередь прятать флот. Чур, не подглядывать!
web-hand-off-fire = Ваша очередь стрелять. Чур, не подглядывать!
web-take-over = Это я

## Бой

web-battle = Бой
web-your-fleet = Ваш флот
web-enemy-waters = Воды соперника
web-waters-of = Море: { $name }
web-ships-of = Корабли: { $name }
web-ship-afloat = { $ship }, { cells }, на плаву
web-ship-sunk = { $ship }, { cells }, на дне
web-cell-last = последний выстрел
web-cell-aimed = под прицелом
web-cell-best = лучший выстрел
web-fire = Огонь!
web-your-turn = Ваш ход
web-turn-of = { $name }, ваш ход
web-is-aiming = { $name } целится…
web-aimed = { $cell }: коснитесь ещё раз
web-salvo-left = Отметьте ещё { $count ->
    [one] один выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
web-salvo-ready = Залп готов
web-salvo-full = Все выстрелы отмечены. Коснитесь отметки, чтобы снять её.
web-fires-at = { $name } стреляет в { $cell }…
web-result = { $cell }: { $answer }
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Подсказка
web-hint-best = Адмирал стрелял бы в { $cells }
web-resign = Сдаться
web-resign-question = Сдаться в этой партии?
web-resign-question-to = { $name }, сдаться в этой партии?

## Конец партии

web-victory = Победа!
web-defeat = Не в этот раз
web-defeat-about = Хороший был бой, капитан. В следующий раз повезёт!
web-wins-game = Побеждает { $name }!
web-fleet-sunk = Весь флот потоплен.
web-resigned = { $name } сдаётся.
web-out-of-time = { $name }: время вышло.
web-shots = Выстрелы
web-hits = Попадания
web-accuracy = Точность
web-ships-left = Уцелело кораблей
web-series = Счёт по партиям
web-assisted = Партию выгружали в файл до её конца.
web-play-again = Ещё раз

## Разбор

web-whose-shots = Чьи выстрелы
web-no-shots = С этой стороны не было ни одного выстрела.
web-odds-map = Шансы перед выстрелом
web-judging = Считаем шансы
web-earlier-shot = Предыдущий выстрел
web-later-shot = Следующий выстрел
web-step-answer = { $step } Итог: { $answer }.

## По сети

web-your-name = Ваше имя
web-any-name = Любой морской зверь
web-server = Игровой сервер
web-server-about = У этой копии игры нет своего сервера. Укажите его адрес или вставьте приглашение ниже.
web-new-game = Новая партия
web-clock = Часы
web-invite = Позвать друга
web-quick-match = Быстрая игра
web-quick-match-about = Быстрая игра найдёт того, кто выбрал те же правила. Незнакомые не увидят вашего имени.
web-have-invitation = Меня пригласили
web-code-or-link = Код или ссылка
web-join = Войти
web-invitation-link = Ссылка для игры
web-watching-link = Ссылка для зрителей
web-qr-code = Ссылка в виде QR-кода
web-copy = Скопировать: { $what }
web-copied = Скопировано.
web-is-placing = { $name } расставляет корабли…
web-say = Сказать
web-said = { $name }: { $phrase }
web-online-is-off = Игра по сети выключена в настройках.
web-insecure-server = Страница открыта по HTTPS, и браузер пускает её только на серверы с HTTPS. Откройте адрес самого сервера.
